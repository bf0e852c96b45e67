"""Giving each number to the measure that it belongs to, or to none."""

import re
from bisect import bisect_left

from chartgate.rules.anchors import Anchors, Group
from chartgate.rules.carrying import Carrier
from chartgate.rules.context import Context
from chartgate.rules.foreign import ForeignNumbers
from chartgate.rules.matcher import Matches
from chartgate.rules.mention import Mention
from chartgate.rules.numerals import (
    is_clock,
    is_tenths,
    joined,
    readable_numbers,
)
from chartgate.rules.pack import Rule
from chartgate.rules.series import read_series
from chartgate.rules.subjects import CIRCUMSTANCE, LEADS_IN, TRENDS, has_own_subject
from chartgate.rules.vocabulary import (
    BREAKS,
    JOINERS,
    LINKS,
    SUBJECTS,
    VERBS,
)
from chartgate.text.view import Number, View
from chartgate.text.words import word_set

MAX_REACH = 16
_FOLLOWS = (
    (LINKS | BREAKS | JOINERS | SUBJECTS | VERBS | TRENDS)
    | word_set("on in with when while which before yesterday earlier last by via per for s")
    | word_set(
        "out right tonight overnight even exactly flat manually here instead not this since each"
    )
) - {"of", "/"}
_ONLY_ANCHOR = word_set("of from")
_NAMES_IT = re.compile(r"that (?:is|was)(?: the| his| her)?$")
_RESULTS_IN = re.compile(
    r"(?:puts?|putting|brings?|bringing|leaves) (?:him|her) (?:\w+ )?(?:at|to)$"
)


def read_quantities(
    view: View, matches: Matches, context: Context, said_as: dict[str, list[Rule]]
) -> list[Mention]:
    """Mentions of measures, for the numbers that no pattern spelled out."""
    return _Binder(view, matches, context, said_as).read() if view.numbers else []


class _Binder:
    def __init__(
        self, view: View, matches: Matches, context: Context, said_as: dict[str, list[Rule]]
    ) -> None:
        self.view, self.tokens, self.context, self.said_as = view, view.tokens, context, said_as
        self.topics = matches.topics
        self.anchors = Anchors(context.clauses, matches.anchors)
        self.carrier = Carrier(context, self.anchors, matches.topics)
        self.used: set[int] = set()  # By their ends.
        self.spelled = [m for m in matches.mentions if m.number_at is not None]
        numbers = context.clauses.number_end.keys()
        self.taken = {
            at
            for mention in (*matches.mentions, *matches.anchors)
            if not numbers.isdisjoint(range(mention.start, mention.end))
            if mention.number_at is not None or mention.end - mention.start <= 4
            if mention.number_at is not None or not _shares_numbers(view, mention)
            if mention.number_at is not None or not self._holds_anchor(mention)
            for at in range(mention.start, mention.end)
        }
        self.foreign = ForeignNumbers(context.clauses, matches.anchors)

    def _holds_anchor(self, mention: Mention) -> bool:
        """Whether this names a measure and a detail of it: "apical 66", "pain 5, left hip"."""
        finding, starts = mention.rule.finding, self.context.clauses.anchor_starts
        is_detail = finding.quiet or not (finding.values or finding.units)
        return is_detail and mention.start in starts and not mention.rule.is_anchor

    def read(self) -> list[Mention]:
        series = read_series(self.anchors)
        numbers = list(readable_numbers(self.view, self.taken, series))
        found: list[Mention] = []
        spelled, done = iter(self.spelled), 0
        waiting = next(spelled, None)
        for index, number in enumerate(numbers):
            while waiting and waiting.start < number.at:
                self._note(waiting)
                waiting = next(spelled, None)
            if number.at < done or self.foreign.owns(number):
                continue
            if number.at in series:
                if reading := series[number.at]:
                    found.append(reading)
                    self._note(reading)
                continue
            whole = joined(
                self.view, number, numbers[index + 1] if index + 1 < len(numbers) else None
            )
            mention = self._bind(whole) if whole else None
            if whole and mention and is_tenths(whole) == ("Cel" in mention.rule.finding.units):
                mention, done = mention._replace(doubtful=not is_tenths(whole)), whole.end
            else:
                mention = self._bind(number)
            if mention:
                found.append(mention)
                self._note(mention)
        return found

    def _note(self, mention: Mention) -> None:
        """Marks the measure's anchors up to here as answered."""
        self.carrier.note(mention)
        for group in self.anchors.before(max(mention.end, (mention.number_at or 0) + 1)):
            if any(anchor.rule.finding is mention.rule.finding for anchor in group):
                self.used.add(group[0].end)

    def _bind(self, number: Number) -> Mention | None:
        if found := self._relabelled(number):
            return found
        sentence = self.view.sentence_at(number.at)
        before = self.anchors.before(number.at)
        floor = max(sentence.start, number.at - MAX_REACH)
        here = [g for g in before if g[0].end >= floor and g[0].start >= sentence.start]
        free = [group for group in here if group[0].end not in self.used]
        after, link = self.anchors.following(number)
        if (
            after
            and number.unit
            and link & _ONLY_ANCHOR
            and (found := self.anchors.take(after, number))
        ):
            return found
        if free and free[0] is here[0]:
            group = free[0]
            gap = self.tokens[group[0].end : number.at]
            if gap[:1] == ["at"] and len(gap) > 1 and is_clock(gap[1]):
                gap = gap[2:]
            if LEADS_IN.issuperset(gap) and BREAKS.isdisjoint(gap) and not (after and "," in gap):
                is_tight = len(gap) <= 2 and not self._is_clock(number) and "and" not in gap
                if found := self.anchors.take(group, number, even_impossible=is_tight):
                    return found
        if after and (found := self.anchors.take(after, number)):
            return found
        if self._is_labelled_otherwise(number):
            return None
        for group in free if number.unit else free[:1] if free and free[0] is here[0] else ():
            if self._is_about(group, number) and (found := self.anchors.take(group, number)):
                return found
        return self.carrier.carry(number, before) or self._by_unit(number)

    def _relabelled(self, number: Number) -> Mention | None:
        """As in "heart rate 18, sorry, that's the resps"."""
        if not (group := self.anchors.after(number.end)):
            return None
        start, end = group[0][:2]
        is_named = _NAMES_IT.search(self.view.words(start - 3, start))
        is_alone = self.context.clauses.word(end) in ("", ".", ",")
        is_corrected = any(cue.start < start for cue in self.context.next_correction(number.end))
        if is_named and is_alone and start - number.end < (12 if is_corrected else 5):
            found = self.anchors.take(group, number)
            return found and found._replace(start=start)
        return None

    def _is_clock(self, number: Number) -> bool:
        digits = self.tokens[number.at]
        is_time = len(digits) in (3, 4) and digits.isdigit() and int(digits[-2:]) < 60
        return is_time and not number.unit and self.tokens[number.at - 1] == "at"

    def _is_labelled_otherwise(self, number: Number) -> bool:
        """In "platelets 98" and "25 of metoprolol" it belongs to a thing that has no row."""
        tokens, at = self.tokens, number.at
        if number.unit:
            return False
        previous = tokens[at - 1] if at else "."
        if not (previous in LEADS_IN or previous[0] == "[" or self._ends_correction(at)):
            return True
        opens = number.end in self.context.clauses.thing_end
        return not (number.end == len(tokens) or opens or tokens[number.end] in _FOLLOWS)

    def _is_about(self, group: Group, number: Number) -> bool:
        """Whether nothing else has become the subject since the anchor."""
        end = group[0].end
        clause = max(end, self.context.clauses.clause_start(number.at))
        if clause > end and has_own_subject(self.tokens, clause, number):
            return False
        own = {n for t in self.topics.between(group[0].start, end) for n in t.names}
        others = [t for t in self.topics.between(end, number.at) if not t.names & own]
        others = [t for t in others if CIRCUMSTANCE.isdisjoint(self.tokens[t.start - 2 : t.start])]
        return not others or number.unit == "{of10}"

    def _ends_correction(self, at: int) -> bool:
        index = bisect_left(self.context.corrections, (at,))
        return index > 0 and self.context.corrections[index - 1].end == at

    def _by_unit(self, number: Number) -> Mention | None:
        clause = self.context.clauses.clause_start(number.at)
        if not number.unit and _RESULTS_IN.search(self.view.words(number.at - 4, number.at)):
            change = self.view.numbers[max(0, bisect_left(self.view.numbers, (number.at,)) - 1)]
            if number.at - change.end <= MAX_REACH:
                number, clause = number._replace(unit=change.unit), number.at
        if number.unit not in self.said_as or has_own_subject(self.tokens, clause, number):
            return None
        rules = self.said_as[number.unit]
        return self.anchors.take(
            [Mention(number.at, number.end, rule, 0) for rule in rules], number
        )


def _shares_numbers(view: View, mention: Mention) -> bool:
    """A number with a unit can serve two findings: "ate 50 %", "on 2 liters"."""
    index = bisect_left(view.numbers, (mention.start,))
    return any(number.unit for number in view.numbers[index : index + 1] if number.at < mention.end)
