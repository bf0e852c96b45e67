"""The append-only record of who did what, when, and under which model."""

import json
from sqlite3 import Connection, Row
from typing import Any

from chartgate.service.store import timestamp

Event = dict[str, Any]


def record(
    db: Connection,
    action: str,
    detail: dict[str, Any],
    *,
    user: str | None = None,
    model: str | None = None,
    dictation: str | None = None,
) -> None:
    db.execute(
        "INSERT INTO trail (at, user, model, dictation, action, detail) VALUES (?, ?, ?, ?, ?, ?)",
        (timestamp(), user, model, dictation, action, json.dumps(detail)),
    )


def of_dictation(db: Connection, dictation: str) -> list[Event]:
    rows = db.execute("SELECT * FROM trail WHERE dictation = ? ORDER BY number", (dictation,))
    return [_event(row) for row in rows]


def after(db: Connection, number: int, limit: int) -> list[Event]:
    rows = db.execute("SELECT * FROM trail WHERE number > ? ORDER BY 1 LIMIT ?", (number, limit))
    return [_event(row) for row in rows]


def _event(row: Row) -> Event:
    return dict(row) | {"detail": json.loads(row["detail"])}
