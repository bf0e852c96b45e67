"""What `extract` says on standard error about a run."""

import random
from collections import Counter
from collections.abc import Sequence

from chartgate.cli.console import counted, say
from chartgate.conformal.drift import REFERENCE_SIZE, drift_warning
from chartgate.engine.batch import Outcome
from chartgate.tables import BadRow

_DEGRADED_SHOWN = 5


class Summary:
    """Counts outcomes in constant memory, and reports each failure as it comes."""

    def __init__(self) -> None:
        self.done = self.failed = self.degraded = self.accepted = self.review = self.reused = 0
        self.usage: Counter[str] = Counter()
        self._scores: list[float] = []
        self._random = random.Random(0)

    @property
    def rows(self) -> int:
        return self.done + self.failed

    def add(self, outcome: Outcome | BadRow, reused: bool = False) -> None:
        if isinstance(outcome, BadRow):
            self._fail(str(outcome))
        elif outcome.failure:
            self._fail(f"dictation {outcome.id}: {outcome.failure}")
        else:
            self.done += 1
            self.reused += reused
            self.accepted += outcome.accepted
            self.review += outcome.review
            self._sample(outcome.score)
            if outcome.usage and not reused:
                self.usage.update(outcome.usage)
            if outcome.degraded:
                self.degraded += 1
                if self.degraded <= _DEGRADED_SHOWN:
                    say(f"dictation {outcome.id}: without the LLM: {outcome.degraded}")

    def totals(self) -> str:
        parts = [f"{counted(self.accepted, 'observation')} accepted", f"{self.review:,} to review"]
        remarks = {
            "{:,} kept from an earlier run": self.reused,
            "{:,} without the LLM": self.degraded,
            "{:,} more failed": self.failed,
        }
        detail = ", ".join(text.format(count) for text, count in remarks.items() if count)
        dictations = counted(self.done, "dictation") + (f" ({detail})" if detail else "")
        return f"{dictations}: {', '.join(parts)}"

    def drift(self, reference: Sequence[float]) -> str | None:
        return drift_warning(reference, self._scores)

    def _fail(self, message: str) -> None:
        self.failed += 1
        say(message)

    def _sample(self, score: float) -> None:
        """A reservoir, so that every part of an archive counts alike."""
        if len(self._scores) < REFERENCE_SIZE:
            self._scores.append(score)
        elif (slot := self._random.randrange(self.done)) < REFERENCE_SIZE:
            self._scores[slot] = score
