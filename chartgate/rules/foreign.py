"""Numbers that belong to a thing, a setting or a test, and to no measure of the patient."""

from collections.abc import Sequence

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.mention import Mention
from chartgate.rules.vocabulary import BREAKS, DETERMINERS, LINKS
from chartgate.text.view import Number
from chartgate.text.words import word_set

REACH = 7
_CIRCUMSTANCE = word_set("after with on under despite post since following before off to by for")
_LEADS_TO_OWNER = DETERMINERS | word_set("of in saline water ns fluid free sterile")
_NEW_SUBJECT = BREAKS | word_set(", and he she patient his her i we so then")
# These own even a number that has a measure's name: "pacer rate 60".
_OWNERS = word_set(
    "pacer pacemaker fridge refrigerator freezer warmer blanket thermostat bath dip dipstick "
    "urinalysis"
)


class ForeignNumbers:
    """A word is not foreign where it names a row of the flowsheet."""

    def __init__(self, clauses: Clauses, anchors: Sequence[Mention]) -> None:
        self._clauses = clauses
        self._anchored = {at for anchor in anchors for at in range(anchor.start, anchor.end)}

    def owns(self, number: Number) -> bool:
        clauses = self._clauses
        first = max(clauses.floor(number.at), number.at - REACH)
        for cue in clauses.cues(first, number.end + 4, "foreign"):
            if self._anchored.issuperset(range(cue.start, cue.end)):
                continue
            if self._precedes(cue, number) or self._follows(cue, number):
                return True
        return False

    def _precedes(self, cue: Cue, number: Number) -> bool:
        """As in "the warmer reads 41", but not "temp under the warmer is 36"."""
        clauses, gap = self._clauses, range(cue.end, number.at)
        words = clauses.tokens[cue.end : number.at]
        is_bracketed = words == [","] and clauses.word(number.end) == ")"
        if cue.end > number.at or not (is_bracketed or _NEW_SUBJECT.isdisjoint(words)):
            return False
        if any(at in clauses.number_end for at in gap):
            return False
        lead = clauses.tokens[max(clauses.floor(cue.start), cue.start - 3) : cue.start]
        is_circumstance = not _CIRCUMSTANCE.isdisjoint(lead)
        if not self._anchored.isdisjoint(gap):
            if words[-1] == "with" and clauses.word(cue.start).startswith(("flush", "irrigat")):
                return True
            return clauses.word(cue.start) in _OWNERS and not is_circumstance
        is_named = "it" in words or not self._anchored.isdisjoint(range(cue.start - 6, cue.start))
        return not (is_circumstance and is_named and words)

    def _follows(self, cue: Cue, number: Number) -> bool:
        """As in "a 10 cc balloon", but not "voided 200 mL sodium 134"."""
        clauses = self._clauses
        words = clauses.tokens[number.end : cue.start]
        if cue.start < number.end or not _LEADS_TO_OWNER.issuperset(words):
            return False
        at = cue.end
        while clauses.word(at) in LINKS and clauses.word(at) != "," and at < cue.end + 3:
            at += 1
        return bool(number.unit or words) and at not in clauses.number_end
