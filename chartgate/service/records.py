"""A stored dictation, and the decisions that change it."""

import json
from dataclasses import dataclass
from sqlite3 import Connection, Row
from typing import TYPE_CHECKING, Any

from chartgate.service import audits, models, trail
from chartgate.service.refusals import Conflict, NotFound
from chartgate.service.requests import Decision
from chartgate.service.sheet import Sheet
from chartgate.service.users import Role, User

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine


@dataclass(frozen=True)
class Record:
    row: Row  # Of `dictations` and `contents`.
    fields: dict[str, str]
    history: list[trail.Event]  # The submission, then each decision.
    sheet: Sheet


def checks_all(draw: str) -> bool:
    """Whether a person must decide on the auto-accepted values too."""
    return draw != "arrival"


def progress(sheet: Sheet) -> dict[str, Any]:
    """The columns that the queue filters by."""
    return {
        "state": sheet.state,
        "pending": len(sheet.pending),
        "critical": sheet.critical,
        "labelled": sheet.labelled,
    }


def load(db: Connection, dictation_id: str, reader: User) -> Record:
    """To a client, another's dictation does not exist."""
    query = "SELECT * FROM dictations JOIN contents USING (seq) WHERE id = ?"
    row = db.execute(query, (dictation_id,)).fetchone()
    if row is None or not (reader.acts_as(Role.REVIEWER) or row["submitted_by"] == reader.name):
        raise NotFound("there is no such dictation")
    history = trail.of_dictation(db, dictation_id)
    sheet = Sheet(
        models.flowsheet(db, row["model"]),
        json.loads(row["extraction"]),
        checks_all(row["draw"]),
        [(event["action"], event["detail"]) for event in history[1:]],
    )
    return Record(row, json.loads(row["fields"]), history, sheet)


def decide(
    db: Connection, dictation_id: str, decision: Decision, user: User, engine: "Engine"
) -> Record:
    """Records a decision made on the latest revision, and refuses any other."""
    before = load(db, dictation_id, user)
    seq, model = before.row["seq"], before.row["model"]
    if decision.revision != before.row["revision"]:
        raise Conflict(
            f"{before.history[-1]['user']} changed this dictation meanwhile, so your decision was"
            " not saved; check it again"
        )
    detail = before.sheet.check(**decision.model_dump(exclude={"revision"}))
    trail.record(db, decision.action, detail, user=user.name, model=model, dictation=dictation_id)
    sheet = load(db, dictation_id, user).sheet
    db.execute(
        "UPDATE dictations SET revision = revision + 1, state = :state, pending = :pending,"
        " critical = :critical, labelled = :labelled WHERE seq = :seq",
        progress(sheet) | {"seq": seq},
    )
    if before.row["draw"] == "random" and (sheet.finished or before.sheet.finished):
        audits.update(db, seq, model, sheet)
        audits.stop_if_broken(db, engine)
    return load(db, dictation_id, user)


def changes(db: Connection, user: str, after: int, limit: int) -> list[Row]:
    """Decisions on one caller's dictations, oldest first."""
    return db.execute(
        "SELECT number, at, action, id FROM trail CROSS JOIN dictations ON dictation = id"
        " WHERE number > ? AND submitted_by = ? AND action != 'submit' ORDER BY number LIMIT ?",
        (after, user, limit),
    ).fetchall()
