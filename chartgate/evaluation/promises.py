"""What a gate promised, beside what labelled dictations show."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from chartgate.conformal import drift
from chartgate.conformal.gate import Category, Gate
from chartgate.conformal.monitor import audit
from chartgate.conformal.sampling import is_random
from chartgate.errors import InputError
from chartgate.evaluation.runs import Row, Run
from chartgate.evaluation.scoring import Entry, Match, Score


def check_promises(run: Run, gates: Iterable[Gate], gold: Mapping[str, Row]) -> dict[str, Any]:
    """Checks whichever of a model's gates gave the run its statuses."""
    said = [row for row in run.corrected.matches if row.id in run.answered]
    entries = [entry for row in said for entry, _ in row.predictions()]
    gate = next((gate for gate in gates if all(_follows(gate, e) for e in entries)), None)
    if gate is None:
        raise InputError(
            f"{run.name}: no gate of this model gives these statuses: "
            "evaluate the jsonl that `extract` wrote with it, or leave out --model"
        )
    audited = audit(
        gate,
        (
            [(entry.concept_id, right) for entry, right in row.predictions() if entry.accepted]
            for row in said
            if is_random(gold[row.id])
        ),
    )
    scores = [drift.dictation_score(e.confidence or 0 for e, _ in r.predictions()) for r in said]
    return {
        "kind": gate.kind,
        "risk": gate.risk,
        "confidence": gate.confidence,
        "categories": {category.name: _observed(category, said) for category in gate.categories},
        "audit": {"holds": audited.holds, **asdict(audited)},
        "drift": drift.drift_warning(gate.reference, scores),
    }


def _follows(gate: Gate, entry: Entry) -> bool:
    passes = not entry.flagged and gate.accepts(entry.concept_id, entry.confidence or 0)
    return entry.status is not None and entry.accepted == passes


def _observed(category: Category, matches: Iterable[Match]) -> dict[str, Any]:
    members = set(category.concept_ids)

    def inside(entries: Iterable[Entry]) -> tuple[Entry, ...]:
        return tuple(entry for entry in entries if entry.concept_id in members)

    score = Score(Match(row.id, inside(row.right), inside(row.wrong), ()) for row in matches)
    accepted, said = score.accepted_right + score.accepted_wrong, score.right + score.wrong
    return {
        "risk": category.risk,
        "threshold": category.threshold,
        "accepted": accepted,
        "error": score.accepted_error if accepted else None,
        "error_interval": score.interval("accepted_error") if accepted else None,
        "review_rate": 1 - accepted / said if said else None,
    }
