"""Searching and ordering the dictations."""

import json
import re
from sqlite3 import Connection
from typing import Any

from chartgate.service.requests import Search

PREVIEW_CHARACTERS = 160
# Active order keeps this share of the reviews for the random sample, which alone can calibrate.
RANDOM_SHARE = 0.2
_ORDERS = {"arrival": "seq", "newest": "seq DESC", "active": "uncertainty DESC, seq"}


def search(db: Connection, wanted: Search) -> tuple[int, list[dict[str, Any]]]:
    """How many dictations match, and one page of them."""
    values = wanted.model_dump() | {"phrases": _phrases(wanted.text)}
    filters = {
        "state = :state": wanted.state != "all",
        "critical": wanted.critical,
        "draw = 'random'": wanted.audit,
        "patient = :patient": wanted.patient is not None,
        # The plus keeps the order's index in use, so that a common word sorts nothing.
        "+seq IN (SELECT rowid FROM search WHERE search MATCH :phrases)": wanted.text.strip(),
    }
    where = " AND ".join(clause for clause, applies in filters.items() if applies) or "TRUE"
    (total,) = db.execute(f"SELECT count(*) FROM dictations WHERE {where}", values).fetchone()

    def select(extra: str, order: str, limit: int, offset: int = 0) -> list[int]:
        query = f"SELECT seq FROM dictations WHERE {where} AND {extra} ORDER BY {order}"
        return [seq for (seq,) in db.execute(f"{query} LIMIT {limit} OFFSET {offset}", values)]

    due = wanted.order == "active" and wanted.state == "open" and _sample_is_behind(db)
    pinned = select("draw = 'random'", "seq", 1) if due else []
    first = [] if wanted.offset else pinned
    rest = select(
        f"seq != {pinned[0] if pinned else 0}",
        _ORDERS[wanted.order],
        wanted.limit - len(first),
        max(wanted.offset - len(pinned), 0),
    )
    return total, [_entry(db, seq) for seq in first + rest]


def _phrases(text: str) -> str:
    """Each word as a quoted prefix, so that nothing typed is query syntax."""
    words = (" ".join(re.findall(r"[^\W_]+", word)) for word in text.split())
    return " ".join(f'"{word}"*' for word in words if word) or '""'


def _sample_is_behind(db: Connection) -> bool:
    reviewed, sampled = db.execute(
        "SELECT count(*), total(draw = 'random') FROM dictations WHERE state = 'reviewed'"
    ).fetchone()
    return bool(sampled < int(RANDOM_SHARE * (reviewed + 1)))


def _entry(db: Connection, seq: int) -> dict[str, Any]:
    row = db.execute(
        "SELECT id, received_at, state, pending, critical, draw = 'random' AS audit, fields,"
        " substr(transcript, 1, ?) AS preview FROM dictations JOIN contents USING (seq)"
        " WHERE seq = ?",
        (PREVIEW_CHARACTERS, seq),
    ).fetchone()
    return dict(row) | dict(json.loads(row["fields"]))
