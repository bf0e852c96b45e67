"""Reviewed dictations as labelled data, marked so that only a fair sample calibrates a gate."""

from collections.abc import Iterator
from sqlite3 import Connection, Row
from typing import Any

from chartgate.formats.jsonl import json_bytes
from chartgate.service import records
from chartgate.service.store import Store
from chartgate.service.users import User

EXPORT_BATCH = 100

# Reviewers choose what to open, and the gate chooses what they see. So a dictation counts as
# taken by arrival only if auto-accept was off and none before it, under its model, was passed over.
_MARKED = """
WITH sharing AS MATERIALIZED (
    SELECT id AS model, (
        SELECT min(seq) FROM dictations INDEXED BY dictations_unlabelled
        WHERE model = models.id AND draw = 'arrival' AND NOT gated AND NOT labelled
    ) AS passed_over
    FROM models WHERE flowsheet_key = (SELECT flowsheet_key FROM models WHERE id = :model)
)
SELECT id, seq, model, labelled, CASE
    WHEN draw != 'arrival' THEN draw
    WHEN gated OR seq > passed_over THEN 'active'
    ELSE 'arrival'
END AS chosen_by
FROM dictations CROSS JOIN sharing USING (model) WHERE state = 'reviewed'
"""


def count(db: Connection, model: str) -> Row:
    """Labels for this model's flowsheet: `total`, `calibrating`, and of those `since_fit`."""
    row: Row = db.execute(
        "SELECT count(*) AS total, count(*) FILTER (WHERE chosen_by != 'active') AS calibrating,"
        " count(*) FILTER (WHERE chosen_by != 'active' AND model = :model) AS since_fit"
        f" FROM ({_MARKED})",
        {"model": model},
    ).fetchone()
    return row


def export(store: Store, model: str, user: User) -> Iterator[bytes]:
    """JSONL for `fit`, of every finished dictation that shares this model's flowsheet."""
    with store.read() as db:
        marks = db.execute(f"{_MARKED} ORDER BY seq", {"model": model}).fetchall()
    # A slow download holds no transaction open.
    for start in range(0, len(marks), EXPORT_BATCH):
        with store.read() as db:
            batch = [
                (records.load(db, mark["id"], user), mark["chosen_by"])
                for mark in marks[start : start + EXPORT_BATCH]
            ]
        rows = (_row(record, chosen_by) for record, chosen_by in batch if record.sheet.finished)
        yield b"".join(json_bytes(row) + b"\n" for row in rows)


def _row(record: records.Record, chosen_by: str) -> dict[str, Any]:
    charted = (item.current for item in record.sheet.items if item.charted)
    entries = {(value.id, value.value): value.to_dict() for value in charted}
    kept = ("id", "name", "value_type", "value", "unit")
    return {
        "id": record.row["id"],
        "transcript": record.row["transcript"],
        **record.fields,
        "chosen_by": chosen_by,
        # An auto-accepted value that nobody checked is the model's own word.
        "labelled_by": "reviewer" if record.sheet.labelled else "model",
        "observations": [{key: e[key] for key in kept if key in e} for e in entries.values()],
    }
