"""What every source emits, before anything is decided."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from chartgate.schema.concept import Concept, Value
from chartgate.schema.observation import Flag

if TYPE_CHECKING:
    from chartgate.rules.pack import Finding


class Mood(StrEnum):
    """A context in which words stand."""

    NEGATED = "negated"
    HEDGED = "hedged"
    OTHER_PERSON = "other person"
    PAST = "past"
    EARLIER = "earlier"  # Holds unless something later is said.
    ONSET = "onset"  # As EARLIER, but usually still true: "admitted with".
    NOW = "now"
    PLAN = "plan"
    QUESTION = "question"
    ASIDE = "aside"
    RETRACTED = "retracted"


class Basis(StrEnum):
    """What kind of evidence a candidate rests on."""

    RULE = "rule"
    IMPLIED = "implied"  # Follows for certain from what a rule found.
    SUGGESTED = "suggested"
    OWN_WORDS = "own words"  # The flowsheet's.
    LEARNED = "learned"
    LLM = "llm"


Moods = Mapping[Mood, str]  # Each with the words that set it.
SOURCES = {Basis.OWN_WORDS: "lexicon", Basis.LEARNED: "lexicon", Basis.LLM: "llm"}
_VETOES = (Mood.RETRACTED, Mood.ASIDE, Mood.OTHER_PERSON, Mood.QUESTION, Mood.PLAN, Mood.PAST)


def vetoing_mood(moods: Moods, admits: tuple[str, ...]) -> Mood | None:
    """The mood, if any, in which the words chart nothing."""
    if moods:
        for mood in (*_VETOES, Mood.NEGATED):
            if mood in moods and mood not in admits:
                return mood
    return None


class Candidate(NamedTuple):
    concept: Concept
    value: Value
    start: int  # Tokens of the view. Without evidence, both are 0.
    end: int
    basis: Basis
    cue: str  # The rule or the words that gave it.
    moods: Moods
    finding: "Finding | None" = None
    meaning: Value | None = None  # The finding's value.
    unit: str | None = None
    number_at: int | None = None
    admits: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    signals: Mapping[str, float] = MappingProxyType({})
    support: tuple[tuple[int, int], ...] = ()  # The tokens of its subject and its denial.
    reasons: tuple[str, ...] = ()

    @property
    def source(self) -> str:
        return SOURCES.get(self.basis, "rules")

    @property
    def focus(self) -> int:
        """The token that carries its value: its number, or else its last word."""
        return self.end - 1 if self.number_at is None else self.number_at

    def is_apart(self, other: "Candidate") -> bool:
        return self.end <= other.start or other.end <= self.start

    def flagged(self, flag: Flag, reason: str) -> "Candidate":
        return self._replace(flags=(*self.flags, flag), reasons=(*self.reasons, reason))

    def changed(self, value: Value, reason: str) -> "Candidate":
        return self._replace(value=value, reasons=(*self.reasons, reason))
