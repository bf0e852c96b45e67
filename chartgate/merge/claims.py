"""All the candidates for one value of one row."""

from collections.abc import Iterable
from typing import NamedTuple

from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Concept, Value, ValueType
from chartgate.schema.dictation import Label
from chartgate.schema.observation import Flag

# Lower is better evidence. An LLM's word does not turn an inference into a statement.
_RANKS = {
    Basis.RULE: 0,
    Basis.IMPLIED: 1,
    Basis.OWN_WORDS: 2,
    Basis.SUGGESTED: 3,
    Basis.LLM: 5,
    Basis.LEARNED: 6,
}
_PARTIAL_WORDS = 4


class Claim(NamedTuple):
    concept: Concept
    value: Value
    candidates: list[Candidate]  # The best evidence first.

    @property
    def label(self) -> Label:
        return Label(self.concept.id, self.value)

    @property
    def flags(self) -> tuple[Flag, ...]:
        """One clear statement settles a doubt about another, but an extreme value stays one."""
        flags = self.candidates[0].flags
        if len(self.candidates) > 1:
            flags += tuple(f for c in self.candidates for f in c.flags if f is Flag.CRITICAL)
        return tuple(dict.fromkeys(flags)) if len(flags) > 1 else flags


def rank(candidate: Candidate) -> int:
    if candidate.basis is Basis.OWN_WORDS and candidate.signals.get("own_coverage", 1) < 1:
        return _PARTIAL_WORDS
    return _RANKS[candidate.basis]


def group(candidates: Iterable[Candidate]) -> list[Claim]:
    claims: dict[tuple[Concept, Value], Claim] = {}
    for candidate in candidates:
        concept, value = candidate.concept, candidate.value
        key = (concept, str(value).casefold() if concept.value_type is ValueType.STRING else value)
        if key in claims:
            claims[key].candidates.append(candidate)
        else:
            claims[key] = Claim(concept, value, [candidate])
    for claim in claims.values():
        if len(claim.candidates) > 1:
            claim.candidates.sort(key=_order)
    return list(claims.values())


def _order(candidate: Candidate) -> tuple[int, bool, int]:
    standing = rank(candidate)
    return max(standing, 1), bool(candidate.flags), standing
