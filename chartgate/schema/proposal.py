"""What a language model says about a dictation, before any of it is checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from chartgate.schema.concept import Value
from chartgate.schema.dictation import Dictation


@dataclass(frozen=True, slots=True)
class Proposal:
    """One value for one row, as the model spelled it."""

    concept_id: str
    value: Value
    quote: str | None = None
    confidence: float | None = None
    token_confidence: float | None = None  # Geometric mean of its token probabilities.
    agreement: float | None = None  # Share of samples that gave it.


@dataclass(frozen=True, slots=True)
class Reply:
    identity: str  # The model and prompt. A gate applies only to the identity it was fitted with.
    proposals: tuple[Proposal, ...] = ()
    failure: str | None = None  # Why all or part of the reply is missing.
    usage: Mapping[str, int] = field(default_factory=dict)


class Proposer(Protocol):
    """A live model or a recorded run. Safe to call from several threads."""

    def propose(self, dictation: Dictation) -> Reply: ...


@dataclass(frozen=True, slots=True)
class Verdict:
    score: int  # 0 (contradicted or absent) to 3 (stated outright).
    explanation: str


@dataclass(frozen=True, slots=True)
class Judgement:
    identity: str
    verdicts: Sequence[Verdict | None] = ()  # One for each claim, in order.
    failure: str | None = None
    usage: Mapping[str, int] = field(default_factory=dict)


class Judge(Protocol):
    """Scores claims against a dictation, in one call."""

    def judge(self, dictation: Dictation, claims: Sequence[Proposal]) -> Judgement: ...
