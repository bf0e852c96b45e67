"""The steps that a candidate passes, by the names under which they can be switched off."""

from collections.abc import Callable, Iterable

from chartgate.filters import ranges, vetoes
from chartgate.filters.guesses import GUESSES
from chartgate.filters.scene import Removal, Scene, Step
from chartgate.rules.binding import Bindings
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Concept, ValueType

RANGE = "physiological-range"
_UNRULED = (*GUESSES, Basis.LLM)
_UNSPOKEN = (Basis.IMPLIED, Basis.SUGGESTED, Basis.LEARNED, Basis.LLM)


def _is_number(row: Concept, bindings: Bindings) -> bool:
    return row.value_type is ValueType.NUMERIC


def _is_diagnosis(row: Concept, bindings: Bindings) -> bool:
    return any(finding.name == "diagnosis" for finding in bindings.findings_of[row])


def _has_explicit(row: Concept, bindings: Bindings) -> bool:
    return any(finding.explicit for finding in bindings.findings_of[row])


# Each step, with the sources and the rows that it judges.
_STEPS: dict[str, tuple[Step, Iterable[Basis], Callable[[Concept, Bindings], bool]]] = {
    "rule-precedence": (vetoes.rule_precedence, GUESSES, lambda *_: True),
    "speculative-diagnosis": (vetoes.speculative_diagnosis, Basis, _is_diagnosis),
    "context": (vetoes.context, Basis, lambda *_: True),
    "mental-status": (vetoes.mental_status, _UNSPOKEN, _has_explicit),
    "numeric-context": (vetoes.numeric_context, _UNRULED, lambda *_: True),
    "emesis-context": (vetoes.emesis_context, _UNRULED, lambda row, b: row in b.topics_of),
    "units": (ranges.settle_unit, Basis, _is_number),
    RANGE: (ranges.physiological_range, Basis, _is_number),
}


class Filters:
    def __init__(self, disabled: frozenset[str]) -> None:
        self._disabled = disabled
        self._plans: dict[tuple[Concept, Basis], list[tuple[str, Step]]] = {}

    def apply(
        self, candidates: Iterable[Candidate], scene: Scene, removed: list[Removal]
    ) -> list[Candidate]:
        """The candidates that pass. The others are added to `removed`."""
        kept, plans = [], self._plans
        for candidate in candidates:
            kind = candidate.concept, candidate.basis
            if kind not in plans:
                plans[kind] = self._plan(*kind, scene.bindings)
            for name, step in plans[kind]:
                outcome = step(candidate, scene)
                if isinstance(outcome, str):
                    removed.append(Removal(candidate, name, outcome))
                    break
                candidate = outcome
            else:
                kept.append(candidate)
        if RANGE not in self._disabled:
            removed += _unsure_extremes(kept, removed, scene)
        return kept

    def _plan(self, row: Concept, basis: Basis, bindings: Bindings) -> list[tuple[str, Step]]:
        return [
            (name, step)
            for name, (step, sources, judges) in _STEPS.items()
            if name not in self._disabled and basis in sources and judges(row, bindings)
        ]


def _unsure_extremes(kept: list[Candidate], removed: list[Removal], scene: Scene) -> list[Removal]:
    """A misread context must not hide an emergency: these are listed, as impossible values are."""
    unsure = [
        Removal(candidate, RANGE, f"extreme, but read as {reason}")
        for candidate, step, reason in removed
        if step == "context" and ranges.is_unsure_extreme(candidate, scene)
    ]
    charted = {candidate.finding for candidate in kept} if unsure else ()
    return [removal for removal in unsure if removal.candidate.finding not in charted]
