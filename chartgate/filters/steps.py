"""The steps that a candidate passes, by the names under which they can be switched off."""

from collections.abc import Iterable

from chartgate.filters import ranges, vetoes
from chartgate.filters.scene import Removal, Scene, Step
from chartgate.schema.candidate import Candidate

RANGE = "physiological-range"
_STEPS: dict[str, Step] = {
    "rule-precedence": vetoes.rule_precedence,
    "speculative-diagnosis": vetoes.speculative_diagnosis,
    "context": vetoes.context,
    "mental-status": vetoes.mental_status,
    "numeric-context": vetoes.numeric_context,
    "emesis-context": vetoes.emesis_context,
    "units": ranges.settle_unit,
    RANGE: ranges.physiological_range,
    "inference": vetoes.inference,
}


class Filters:
    def __init__(self, disabled: frozenset[str]) -> None:
        self._steps = [(name, step) for name, step in _STEPS.items() if name not in disabled]

    def apply(
        self, candidates: Iterable[Candidate], scene: Scene, removed: list[Removal]
    ) -> list[Candidate]:
        """The candidates that pass. The others are added to `removed`."""
        kept = []
        for candidate in candidates:
            for name, step in self._steps:
                outcome = step(candidate, scene)
                if isinstance(outcome, str):
                    removed.append(Removal(candidate, name, outcome))
                    break
                candidate = outcome
            else:
                kept.append(candidate)
        return kept
