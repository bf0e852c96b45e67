"""Numbers with no name of their own, which go on with the measure in hand."""

import re
from collections.abc import Sequence

from chartgate.rules.anchors import Anchors, Group
from chartgate.rules.context import Context
from chartgate.rules.mention import Mention
from chartgate.rules.numerals import (
    is_tenths,
    is_usual,
)
from chartgate.rules.pack import Finding
from chartgate.rules.subjects import TRENDS, has_own_subject
from chartgate.rules.topics import Topics
from chartgate.rules.vocabulary import (
    BREAKS,
    COMPARISONS,
    MARKS,
    SUBJECTS,
)
from chartgate.schema.candidate import Mood
from chartgate.text.view import Number
from chartgate.text.words import word_set

MAX_CARRY = 24
_SERIES = word_set(", and then or this last 1 one the next finally a an")
_OCCASION = re.compile(
    r"(?:, )?(?:and )?(?:at|by|before) (?:breakfast|lunch|noon|dinner|supper|bedtime|midnight|rest)"
)
_MOVED = re.compile(r"(?:(?:came|come|is|went|back) (?:up|down)|recovered|improved|rose) to$")
# "Sats 91, put on 2 liters, now 95."
_FLOW, _SATURATION = "oxygen flow rate", "oxygen saturation"
_RESULT = (" now", " now at", " recheck", " he is", " she is")
_SETTINGS = word_set("with on by via before after without off")
# The patient's own value, after a limit or another's: "and she's only 37.6", "I counted 18".
_OWN_VALUE = re.compile(
    r"(?:(?:he|she|patient|it) (?:is|has been)(?: (?:only|still|really|actually|at|sitting|running"
    r"|holding|reading|just|about|right))+|(?:hers|his) (?:is|was|reads)(?: \w+)?|(?:he|she) says"
    r"|(?:i|we) (?:got|get|count|counted|measured|make it))(?: an?)?$"
)
_PERSON_IS = re.compile(r"\b(?:(?:he|she|patient) is|i am)(?: an?)?$")


class Carrier:
    def __init__(self, context: Context, anchors: Anchors, topics: Topics) -> None:
        self.context, self.anchors, self.topics = context, anchors, topics
        self.view, self.tokens = context.view, context.view.tokens
        self.last: Mention | None = None
        self.settled: set[Finding] = set()  # The measures that have a reading for the present.

    def note(self, reading: Mention) -> None:
        self.last = reading
        if not self._is_open(reading):
            self.settled.add(reading.rule.finding)

    def carry(self, number: Number, before: Sequence[Group]) -> Mention | None:
        """A bare number continues the measure in hand: "was 87, now 95"."""
        view, last = self.view, self.last
        anchors = before[0] if before else []
        if last and (not anchors or last.end >= anchors[0].end):
            anchors = [last]
        if not anchors or view.sentence_of[number.at] - view.sentence_of[anchors[0].end - 1] > 3:
            return None
        end = anchors[0].end
        if number.at - end > MAX_CARRY:
            return None
        clause = max(end, self.context.clauses.clause_start(number.at))
        is_corrected = any(
            end <= cue.start < number.at for cue in self.context.next_correction(end)
        )
        has_subject = has_own_subject(self.tokens, clause, number) or self.topics.between(
            clause, number.at
        )
        if has_subject and not is_corrected:
            return None
        is_goal = Mood.PLAN in anchors[0].rule.finding.admits
        lead = view.words(number.at - 5, number.at)
        is_own = is_goal and (_OWN_VALUE.search(lead) or _PERSON_IS.search(lead))
        if is_own and not is_corrected:
            groups = [g for g in before if Mood.PLAN not in g[0].rule.finding.admits]
        elif is_corrected:
            groups = [anchors, *before]
        else:
            groups = [anchors] if self._goes_on(anchors[0], number) else []
            has_moved = _MOVED.search(view.words(number.at - 3, number.at))
            if anchors[0].rule.finding.name == _FLOW and lead.endswith(_RESULT):
                groups += [g for g in before if g[0].rule.finding.name == _SATURATION]
            groups += [g for g in before if has_moved or g[0].rule.finding not in self.settled]
        readings = [
            found
            for group in groups
            if number.at - group[0].end <= MAX_CARRY + 4
            and (found := self.anchors.take(group, number))
        ]
        if not readings:
            return None
        if not is_corrected:
            readings.sort(key=lambda reading: self._is_named_next(reading, number))
        is_settled = is_corrected or readings[0].rule.finding in self.settled
        found = readings[0] if is_settled else max(readings, key=is_usual)
        unit = found.unit or (last.unit if last and last.rule is found.rule else None)
        return found._replace(start=number.at, end=number.end, unit=unit, borrowed=True)

    def _is_named_next(self, reading: Mention, number: Number) -> bool:
        """Whether the measure is about to get a number of its own."""
        return any(
            anchor.rule.finding is reading.rule.finding and anchor.start < number.end + 8
            for anchor in self.anchors.after(number.end)
        )

    def _goes_on(self, anchor: Mention, number: Number) -> bool:
        """Whether the number may be one more reading of the last measure."""
        if anchor is not self.last or self._is_open(anchor):
            return True
        gap = self.tokens[anchor.end : number.at]
        if (
            gap[:1] == ["at"] and gap[1:] and gap[1][0].isdigit()
        ):  # A time: "38.1 at 0800 and 37.4".
            gap = gap[2:]
        speakers = {self.view.sentence_at(at).speaker for at in (anchor.start, number.at)}
        is_series = bool(gap) and _SERIES.issuperset(gap) and anchor.value != 0
        is_series = is_series or bool(_OCCASION.fullmatch(" ".join(gap)))
        is_alike = isinstance(anchor.value, str) or 0.25 <= number.value / (anchor.value or 1) <= 4
        is_apart = not MARKS.isdisjoint(gap) and len(speakers) == 1
        is_lower_half = self.view.words(anchor.end - 2, anchor.end - 1) in ("/", "over")
        if (is_apart and not is_alike and number.value > 10) or (
            is_lower_half and gap == [","] and number.unit is None
        ):
            return False
        return (
            (is_alike and (is_series or bool(_OWN_VALUE.search(" ".join(gap[-7:])))))
            or self._is_said_again(anchor, number)
            or (is_alike and self._is_parallel(anchor, number, gap))
            or len(speakers) > 1
            or not TRENDS.isdisjoint(gap[-5:])
            or gap[-2:] in ([",", "was"], ["(", "was"])
            or Mood.NOW in self.context.at(number.at, number.end)
        )

    def _is_parallel(self, reading: Mention, number: Number, gap: list[str]) -> bool:
        """As in "70 on the finger, 98 on the ear", "was 120 and is 90", "a MAP of 60, he's 72"."""
        clauses = self.context.clauses
        following = clauses.word(number.end)
        if len(gap) < 2 or len(gap) > 8 or clauses.names_something(number.at - len(gap), number.at):
            return False
        if gap[-1] == "is" and following in ("", ".", ",", ";", "for", "on"):
            is_example = clauses.word((reading.number_at or 0) - 1) == "of"
            is_no_age = is_example or is_tenths(number)
            return gap[-2] in ("it", "and", "but") or (gap[-2] in SUBJECTS and is_no_age)
        return gap[0] in _SETTINGS and gap[-1] in (",", "and", "but") and following in _SETTINGS

    def _is_said_again(self, reading: Mention, number: Number) -> bool:
        """A like number, alone after an aside, replaces the last: "36.8, oh dear, 37.8"."""
        clauses, gap = self.context.clauses, self.tokens[reading.end : number.at]
        if not (2 < len(gap) <= 10 and gap[0] == gap[-1] == "," and BREAKS.isdisjoint(gap)):
            return False
        is_alone = clauses.word(number.end) in ("", ".", ";")
        is_near = 0.6 <= number.value / (float(reading.value) or 1) <= 1.7
        return is_alone and is_near and not clauses.names_something(reading.end, number.at)

    def _is_open(self, reading: Mention) -> bool:
        """Whether the present value of its measure is still to be said."""
        at = reading.start if reading.number_at is None else reading.number_at
        is_limit = self.context.clauses.word(at - 1) in COMPARISONS
        moods = self.context.at(at, at + 1).keys() - {Mood.NOW}
        return bool(is_limit or moods or self.context.shadow(at))
