"""How the model being served is doing."""

from sqlite3 import Connection
from typing import TYPE_CHECKING

from chartgate.conformal.betting import fewest_units
from chartgate.conformal.drift import drift_warning
from chartgate.conformal.gate import Gate
from chartgate.engine.categories import ROOM_FOR_ERRORS, GateOptions
from chartgate.service import audits, labels, models
from chartgate.service.replies import AuditCounts, Bound, Dashboard, LabelCounts, QueueCounts

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

DRIFT_WINDOW = 200


def dashboard(db: Connection, engine: "Engine", audit_share: float) -> Dashboard:
    model, gate = engine.model_id, engine.gate
    waiting = db.execute(
        "SELECT count(*) AS open, count(*) FILTER (WHERE critical) AS critical,"
        " count(*) FILTER (WHERE draw = 'random') AS audit FROM dictations WHERE state = 'open'"
    ).fetchone()
    extracted, auto_accepted = db.execute(
        "SELECT total(extracted), total(auto_accepted) FROM dictations WHERE model = ?", (model,)
    ).fetchone()
    audited = audits.outcomes(db, model)
    stopped_at = audits.stopped_at(db, model)
    return Dashboard(
        model=model,
        notices=list(engine.notices),
        auto_accept=models.auto_accept(db, engine),
        switched_on=models.switched_on(db),
        stopped_at=stopped_at,
        audit_share=audit_share,
        gate=Bound(risk=gate.risk, description=gate.describe()) if gate else None,
        drift=drift_warning(gate.reference, _recent_scores(db, model)) if gate else None,
        queue=QueueCounts(**waiting),
        extracted=extracted,
        auto_accepted=auto_accepted,
        audit=AuditCounts(
            dictations=len(audited),
            values=sum(map(len, audited)),
            wrong=sum(not right for outcomes in audited for _, right in outcomes),
        ),
        labels=_label_counts(db, model, gate, stopped=stopped_at is not None),
    )


def _recent_scores(db: Connection, model: str) -> list[float]:
    """Dictations picked for being hard would look like drift."""
    query = (
        "SELECT score FROM dictations WHERE model = ? AND draw != 'active'"
        " ORDER BY seq DESC LIMIT ?"
    )
    return [score for (score,) in db.execute(query, (model, DRIFT_WINDOW))]


def _label_counts(db: Connection, model: str, gate: Gate | None, stopped: bool) -> LabelCounts:
    """`needed` would open the nearest closed category, or calibrate a gate afresh."""
    have = labels.count(db, model)
    if gate is None or stopped:
        terms = gate or GateOptions()
        wanted = ROOM_FOR_ERRORS * fewest_units(terms.risk, 1 - terms.confidence)
    else:
        wanted = min(filter(None, (each.labels_needed for each in gate.categories)), default=0)
    needed = wanted - have["since_fit" if gate else "calibrating"]
    return LabelCounts(total=have["total"], calibrating=have["calibrating"], needed=max(needed, 0))
