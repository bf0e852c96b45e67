"""Giving each number to the measure that it belongs to, or to none."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby

from chartgate.rules.context import Context
from chartgate.rules.cues import Cue
from chartgate.rules.foreign import ForeignNumbers
from chartgate.rules.matcher import Matches
from chartgate.rules.mention import Mention
from chartgate.rules.numerals import joined, possible_units, readable_numbers, takes_unit, within
from chartgate.rules.pack import Finding, Rule
from chartgate.rules.vocabulary import BREAKS, DETERMINERS, JOINERS, LINKS, MARKS, SUBJECTS, VERBS
from chartgate.schema.candidate import Mood
from chartgate.text.view import Number, View
from chartgate.text.words import word_set

MAX_REACH = 16
MAX_CARRY = 24
COMPARISONS = word_set("over under above below than > < least most exceeds past between")
_TRENDS = word_set(
    "to from now then later recheck rechecked repeat back currently today again after next "
    "latest mine got getting down up post dropped fell rose climbed came went improved -"
)
_LEADS_IN = (
    (LINKS | VERBS | SUBJECTS | COMPARISONS | _TRENDS | BREAKS)
    | word_set(
        "and or with on in for minus negative near nearly almost maybe say says said mean "
        "meant make "
        "be running runs holding sitting hovering measuring measures totaling totaled totals total "
        "score scored scores scoring rates rating level value volume amount rate set stable steady "
        "elevated low high irregular regular good fine even out comes hit hits reached yielded "
        "sorry correction wait put him them morning time check being maintained maintaining "
        "output tonight "
        "afternoon evening night shift far last final counted count emptied hers one "
        "afterwards afterward overnight lying standing resting manually dumped drained"
    )
) - {"both", "all"}
_FOLLOWS = (
    (LINKS | BREAKS | JOINERS | SUBJECTS | VERBS | _TRENDS)
    | word_set("on in with when while which before yesterday earlier last by via per for s")
    | word_set(
        "right tonight overnight even exactly flat manually here instead not this since each"
    )
) - {"of", "/"}
_TO_ANCHOR = DETERMINERS | word_set("of on for via from in out by through per")
_COPULAS = word_set("is was of reads says weighs holds came comes totals scored")
_SERIES = word_set(", and then or this last 1 one the next finally a an")
_NO_SUBJECT = word_set(
    "patient monitor machine scale cuff result number mom dad guy lady one mr mrs"
)
_ONLY_ANCHOR = word_set("of from")
_NAMES_IT = re.compile(r"that (?:is|was)(?: the| his| her)?$")
_MOVED = re.compile(r"(?:(?:came|come|is|went|back) (?:up|down)|recovered|improved|rose) to$")
_SETTINGS = word_set("with on by via before after without off")
_GIVEN = word_set("saline ns lr water juice fluid fluids albumin contrast")
_CIRCUMSTANCE = word_set("under after off before despite")
# The patient's own value, after a limit or another's: "and she's only 37.6", "I counted 18".
_OWN_VALUE = re.compile(
    r"(?:(?:he|she|patient|it) (?:is|has been)(?: (?:only|still|really|actually|at|sitting|running"
    r"|holding|reading|just|about|right))+|(?:hers|his) (?:is|was|reads)(?: \w+)?|(?:he|she) says"
    r"|(?:i|we) (?:got|get|count|counted|measured|make it))(?: an?)?$"
)

_Group = list[Mention]  # Anchors on the same words.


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
        anchors = [anchor for anchor in matches.anchors if not _is_in_passing(view, anchor)]
        self.groups = [list(same) for _, same in groupby(anchors, lambda a: a[:2])]
        self.ends = [group[0].end for group in self.groups]
        self.used: set[int] = set()  # By their ends.
        self.spelled = [m for m in matches.mentions if m.number_at is not None]
        self.readings = list(self.spelled)
        self.taken = {
            at
            for mention in (*matches.mentions, *matches.anchors)
            if mention.number_at is not None or mention.end - mention.start <= 4
            if mention.number_at is not None or not _shares_numbers(view, mention)
            if mention.number_at is not None or not self._holds_anchor(mention)
            for at in range(mention.start, mention.end)
        }
        self.last: Mention | None = None
        self.settled: set[Finding] = set()  # The measures that have a reading for the present.
        self.foreign = ForeignNumbers(context.clauses, matches.anchors)

    def _holds_anchor(self, mention: Mention) -> bool:
        """Whether this names a measure and how it was taken, such as "apical 66"."""
        starts = self.context.clauses.anchor_starts
        return mention.rule.finding.quiet and mention.start in starts and not mention.rule.is_anchor

    def read(self) -> list[Mention]:
        numbers = list(readable_numbers(self.view, self.taken))
        found: list[Mention] = []
        spelled, done = iter(self.spelled), 0
        waiting = next(spelled, None)
        for index, number in enumerate(numbers):
            while waiting and waiting.start < number.at:
                self._note(waiting)
                waiting = next(spelled, None)
            if number.at < done or self.foreign.owns(number):
                continue
            whole = joined(
                self.view, number, numbers[index + 1] if index + 1 < len(numbers) else None
            )
            mention = self._bind(whole) if whole else None
            if whole and mention and _is_tenths(whole) == ("Cel" in mention.rule.finding.units):
                mention, done = mention._replace(doubtful=not _is_tenths(whole)), whole.end
            else:
                mention = self._bind(number)
            if mention:
                found.append(mention)
                self._note(mention)
        return found

    def _note(self, mention: Mention) -> None:
        """Marks the measure's anchors up to here as answered."""
        self.last = mention
        if not self._is_open(mention):
            self.settled.add(mention.rule.finding)
        for group in self._before(max(mention.end, (mention.number_at or 0) + 1)):
            if any(anchor.rule.finding is mention.rule.finding for anchor in group):
                self.used.add(group[0].end)

    def _before(self, position: int) -> list[_Group]:
        """The last few anchors, nearest first."""
        index = bisect_right(self.ends, position)
        return self.groups[max(0, index - 4) : index][::-1]

    def _bind(self, number: Number) -> Mention | None:
        if found := self._relabelled(number):
            return found
        sentence = self.view.sentence_at(number.at)
        before = self._before(number.at)
        floor = max(sentence.start, number.at - MAX_REACH)
        here = [g for g in before if g[0].end >= floor and g[0].start >= sentence.start]
        free = [group for group in here if group[0].end not in self.used]
        after, link = self._following(number)
        if after and number.unit and link & _ONLY_ANCHOR and (found := self._take(after, number)):
            return found
        if free and free[0] is here[0]:
            group = self._first_of_list(free, number)
            gap = self.tokens[free[0][0].end : number.at]
            if _LEADS_IN.issuperset(gap) and BREAKS.isdisjoint(gap) and not (after and "," in gap):
                is_tight = len(gap) <= 2 and not self._is_clock(number) and "and" not in gap
                if found := self._take(group, number, even_impossible=is_tight):
                    return found
        if after and (found := self._take(after, number)):
            return found
        if self._is_labelled_otherwise(number):
            return None
        for group in free if number.unit else free[:1] if free and free[0] is here[0] else ():
            if self._is_about(group, number) and (found := self._take(group, number)):
                return found
        return self._carried(number, before) or self._by_unit(number)

    def _relabelled(self, number: Number) -> Mention | None:
        """As in "heart rate 18, sorry, that's the resps"."""
        index = bisect_right(self.ends, number.end)
        if index == len(self.groups):
            return None
        group = self.groups[index]
        start, end = group[0][:2]
        is_named = _NAMES_IT.search(self.view.words(start - 3, start))
        is_alone = self.context.clauses.word(end) in ("", ".", ",")
        is_corrected = any(cue.start < start for cue in self._corrections(number.end))
        if is_named and is_alone and start - number.end < (12 if is_corrected else 5):
            found = self._take(group, number)
            return found and found._replace(start=start)
        return None

    def _first_of_list(self, free: Sequence[_Group], number: Number) -> _Group:
        """In "pulse and resps were 80 and 18", the first number is the first anchor's."""
        rest = self.tokens[number.end : number.end + 2]
        if len(rest) < 2 or rest[0] not in ("and", ",") or not rest[1][0].isdigit():
            return free[0]
        first = free[0]
        for group in free[1:]:
            gap = self.tokens[group[0].end : first[0].start]
            if not gap or not JOINERS.issuperset(gap):
                break
            first = group
        return first

    def _following(self, number: Number) -> tuple[_Group | None, set[str]]:
        """The anchor in "71 on the pulse ox", unless it has a number of its own."""
        index = bisect_right(self.ends, number.end)
        if index == len(self.groups):
            return None, set()
        group = self.groups[index]
        gap = self.tokens[number.end : group[0].start]
        described = number.unit and gap[:1] == ["of"] and len(gap) <= 5 and BREAKS.isdisjoint(gap)
        described = described and not ("," in gap and gap[1] in _GIVEN)
        is_linked = _TO_ANCHOR.issuperset(gap) and bool(number.unit or {"on", "for"} & set(gap))
        if self.context.clauses.word(number.at - 1) in ("the", "that") and gap[:1] in (
            ["was"],
            ["is"],
        ):
            is_linked = _TO_ANCHOR.issuperset(gap[1:])  # "The 300 was the bladder scan."
        if len(gap) > 5 or not (is_linked or (described and VERBS.isdisjoint(gap))):
            return None, set()
        start = bisect_left(self.view.numbers, (group[0].end,))
        for own in self.view.numbers[start : start + 1]:
            lead = self.tokens[group[0].end : own.at]
            if "," not in lead and LINKS.issuperset(lead) and self._take(group, own):
                return None, set()
        return group, set(gap)

    def _take(
        self, anchors: Iterable[Mention], number: Number, *, even_impossible: bool = False
    ) -> Mention | None:
        fitting = [
            anchor
            for anchor in anchors
            if takes_unit(anchor.rule.finding, number.unit)
            and (number.unit or not anchor.rule.inferred)
        ]
        if "set" in self.tokens[max(0, number.at - 3) : number.at - 1]:
            fitting = [a for a in fitting if a.rule.finding.domain != "vital signs"]
        possible = [a for a in fitting if possible_units(a.rule.finding, number.value, number.unit)]
        chosen = possible or (fitting if even_impossible else [])
        if not chosen:
            return None
        anchor = max(chosen, key=lambda a: a.rule.coverage)
        rivals = {a.rule.finding for a in chosen if a.rule.coverage == anchor.rule.coverage}
        return Mention(
            start=min(anchor.start, number.at),
            end=max(anchor.end, number.end),
            rule=anchor.rule,
            value=number.value,
            number_at=number.at,
            unit=number.unit,
            distance=max(number.at - anchor.end, anchor.start - number.end, 0),
            doubtful=len(rivals) > 1,
        )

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
        if not (previous in _LEADS_IN or previous[0] == "[" or self._ends_correction(at)):
            return True
        opens = number.end in self.context.clauses.thing_end
        return not (number.end == len(tokens) or opens or tokens[number.end] in _FOLLOWS)

    def _is_about(self, group: _Group, number: Number) -> bool:
        """Whether nothing else has become the subject since the anchor."""
        end = group[0].end
        clause = max(end, self.context.clauses.clause_start(number.at))
        if clause > end and self._has_own_subject(clause, number):
            return False
        own = {n for t in self.topics.between(group[0].start, end) for n in t.names}
        others = [t for t in self.topics.between(end, number.at) if not t.names & own]
        others = [t for t in others if _CIRCUMSTANCE.isdisjoint(self.tokens[t.start - 2 : t.start])]
        return not others or number.unit == "{of10}"

    def _has_own_subject(self, start: int, number: Number) -> bool:
        """A noun that is no anchor, then only linking words: "sodium is 131"."""
        words = self.tokens[start : number.at]
        nouns = [at for at, word in enumerate(words) if word.isalpha() and word not in _LEADS_IN]
        if not nouns or words[nouns[-1]].endswith(("ly", "ed", "ing")):
            return False
        if not _NO_SUBJECT.isdisjoint(words):
            return False
        if not _CIRCUMSTANCE.isdisjoint(self.tokens[max(0, start - 1) : start + nouns[-1]]):
            return False
        tail = words[nouns[-1] + 1 :]
        return SUBJECTS.isdisjoint(tail) and (not tail or not _COPULAS.isdisjoint(tail))

    def _carried(self, number: Number, before: Sequence[_Group]) -> Mention | None:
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
        is_corrected = any(end <= cue.start < number.at for cue in self._corrections(end))
        has_subject = self._has_own_subject(clause, number) or self.topics.between(
            clause, number.at
        )
        if has_subject and not is_corrected:
            return None
        is_goal = Mood.PLAN in anchors[0].rule.admits
        if is_goal and not is_corrected and _OWN_VALUE.search(view.words(number.at - 5, number.at)):
            groups = [g for g in before if Mood.PLAN not in g[0].rule.admits]
        elif is_corrected:
            groups = [anchors, *before]
        else:
            groups = [anchors] if self._goes_on(anchors[0], number) else []
            has_moved = _MOVED.search(view.words(number.at - 3, number.at))
            groups += [g for g in before if has_moved or g[0].rule.finding not in self.settled]
        readings = [
            found
            for group in groups
            if number.at - group[0].end <= MAX_CARRY + 4 and (found := self._take(group, number))
        ]
        if not readings:
            return None
        if not is_corrected:
            readings.sort(key=lambda reading: self._is_named_next(reading, number))
        is_settled = is_corrected or readings[0].rule.finding in self.settled
        found = readings[0] if is_settled else max(readings, key=_is_usual)
        unit = found.unit or (last.unit if last and last.rule is found.rule else None)
        return found._replace(start=number.at, end=number.end, unit=unit, borrowed=True)

    def _is_named_next(self, reading: Mention, number: Number) -> bool:
        """Whether the measure is about to get a number of its own."""
        index = bisect_right(self.ends, number.end)
        return any(
            anchor.rule.finding is reading.rule.finding and anchor.start < number.end + 8
            for group in self.groups[index : index + 1]
            for anchor in group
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
            or not _TRENDS.isdisjoint(gap[-5:])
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
            is_no_age = is_example or _is_tenths(number)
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

    def _ends_correction(self, at: int) -> bool:
        index = bisect_left(self.context.corrections, (at,))
        return index > 0 and self.context.corrections[index - 1].end == at

    def _corrections(self, start: int) -> Sequence[Cue]:
        index = bisect_left(self.context.corrections, (start,))
        return self.context.corrections[index : index + 1]

    def _by_unit(self, number: Number) -> Mention | None:
        clause = self.context.clauses.clause_start(number.at)
        if number.unit not in self.said_as or self._has_own_subject(clause, number):
            return None
        rules = self.said_as[number.unit]
        return self._take([Mention(number.at, number.end, rule, 0) for rule in rules], number)


def _is_in_passing(view: View, anchor: Mention) -> bool:
    """As "cathed" is in "the scan, which she was cathed for, was 640"."""
    if "," not in view.tokens[anchor.end : anchor.end + 4]:
        return False
    after, before = (
        view.words(anchor.end, anchor.end + 5),
        view.words(anchor.start - 6, anchor.start),
    )
    return bool(
        re.match(r"[a-z ]*, (?:was|is) ", f"{after} ")
        and re.search(r", (?:which|the one)[a-z ]*$", before)
    )


def _shares_numbers(view: View, mention: Mention) -> bool:
    """A number with a unit can serve two findings: "ate 50 %", "on 2 liters"."""
    index = bisect_left(view.numbers, (mention.start,))
    return any(number.unit for number in view.numbers[index : index + 1] if number.at < mention.end)


def _is_usual(reading: Mention) -> bool:
    finding, value = reading.rule.finding, float(reading.value)
    units = possible_units(finding, value, reading.unit)
    return any(within(finding, value, unit, "usual") for unit in units)


def _is_tenths(number: Number) -> bool:
    return isinstance(number.value, float)
