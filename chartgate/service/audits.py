"""The random audit sample's outcomes, and the stop that they can force."""

import json
import logging
from sqlite3 import Connection
from typing import TYPE_CHECKING

from chartgate.conformal import monitor
from chartgate.service import trail
from chartgate.service.sheet import Sheet
from chartgate.service.store import timestamp

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

log = logging.getLogger("chartgate.service")


def update(db: Connection, seq: int, model: str, sheet: Sheet) -> None:
    """An audit counts while its dictation is finished. An amended one keeps its place."""
    if sheet.finished and (found := sheet.outcomes()):
        db.execute(
            "INSERT INTO audits (seq, model, outcomes) VALUES (?, ?, ?)"
            " ON CONFLICT (seq) DO UPDATE SET outcomes = excluded.outcomes",
            (seq, model, json.dumps(found)),
        )
    else:
        db.execute("DELETE FROM audits WHERE seq = ?", (seq,))


def outcomes(db: Connection, model: str) -> list[list[tuple[str, bool]]]:
    rows = db.execute("SELECT outcomes FROM audits WHERE model = ? ORDER BY number", (model,))
    return [json.loads(row["outcomes"]) for row in rows]


def stopped_at(db: Connection, model: str) -> str | None:
    query = "SELECT stopped_at FROM models WHERE id = ?"
    when: str | None = db.execute(query, (model,)).fetchone()[0]
    return when


def stop_if_broken(db: Connection, engine: "Engine") -> None:
    """The stop belongs to the model: no switch, undo or restart lifts it, only a refit."""
    model = engine.model_id
    if engine.gate is None or stopped_at(db, model):
        return
    audit = monitor.audit(engine.gate, outcomes(db, model))
    if not audit.holds:
        db.execute("UPDATE models SET stopped_at = ? WHERE id = ?", (timestamp(), model))
        detail = {"categories": audit.broken, "wrong": audit.wrong, "values": audit.accepted}
        trail.record(db, "stop_auto_accept", detail, model=model)
        log.warning("Auto-accept is stopped until a refit: audits show that the bound fails.")
