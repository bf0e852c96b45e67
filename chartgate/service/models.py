"""The model being served, the flowsheets of earlier ones, and whether auto-accept is in force."""

import hashlib
import json
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from sqlite3 import Connection
from typing import TYPE_CHECKING, Literal

from chartgate.schema.concept import Schema
from chartgate.schema.observation import Result
from chartgate.schema.reading import schema_from_rows
from chartgate.service import audits, trail
from chartgate.service.refusals import NotFound
from chartgate.service.store import Store

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

AutoAccept = Literal["on", "off", "stopped", "uncalibrated"]


class Serving:
    """Holds the engine. A request reads `engine` once, so a swap never splits it."""

    def __init__(self, store: Store, load: Callable[[], "Engine"]) -> None:
        self._store = store
        self._load = load
        self._swapping = threading.Lock()
        self.reload()

    def reload(self, user: str | None = None) -> None:
        """If the model does not load, the present one stays."""
        with self._swapping:
            engine = self._load()
            with self._store.write() as db:
                _register(db, engine, user)
                audits.stop_if_broken(db, engine)
            self.engine: Engine = engine


def auto_accept(db: Connection, engine: "Engine") -> AutoAccept:
    if engine.gate is None or not engine.gate.is_open:
        return "uncalibrated"
    if audits.stopped_at(db, engine.model_id):
        return "stopped"
    return "on" if switched_on(db) else "off"


def held_back(result: Result, status: AutoAccept) -> Result:
    """Everything goes to review unless auto-accept is on."""
    if status == "on" or not result.accepted:
        return result
    values = tuple(replace(value, status="review") for value in result.observations)
    return replace(result, observations=values)


def switched_on(db: Connection) -> bool:
    return bool(db.execute("SELECT auto_accept FROM serving").fetchone()[0])


def switch(db: Connection, enabled: bool, user: str, model: str) -> None:
    db.execute("UPDATE serving SET auto_accept = ?", (enabled,))
    trail.record(db, "switch_auto_accept", {"enabled": enabled}, user=user, model=model)


def flowsheet(db: Connection, model: str) -> Schema:
    row = db.execute("SELECT flowsheet FROM models WHERE id = ?", (model,)).fetchone()
    if row is None:
        raise NotFound("this store has never served such a model")
    return _parsed(row["flowsheet"])


@lru_cache(maxsize=16)
def _parsed(rows: str) -> Schema:
    return schema_from_rows(json.loads(rows))


def _register(db: Connection, engine: "Engine", user: str | None) -> None:
    rows = [replace(row, domain=engine.domain(row)).to_dict() for row in engine.schema]
    allowed = sorted(
        (row.id, row.name, row.value_type, sorted(row.options)) for row in engine.schema
    )
    key = hashlib.sha256(json.dumps(allowed).encode()).hexdigest()
    db.execute(
        "INSERT OR IGNORE INTO models VALUES (?, ?, ?, NULL)",
        (engine.model_id, json.dumps(rows), key),
    )
    (previous,) = db.execute("SELECT model FROM serving").fetchone()
    if previous != engine.model_id:
        db.execute("UPDATE serving SET model = ?", (engine.model_id,))
        trail.record(db, "swap_model", {"previous": previous}, user=user, model=engine.model_id)
