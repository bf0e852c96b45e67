"""The words that name measures in a dictation, and the reading that one makes of a number."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import groupby

from chartgate.rules.clauses import Clauses
from chartgate.rules.mention import Mention
from chartgate.rules.numerals import (
    is_clock,
    possible_units,
    takes_unit,
)
from chartgate.rules.vocabulary import (
    BREAKS,
    DETERMINERS,
    LINKS,
    VERBS,
)
from chartgate.text.view import Number, View
from chartgate.text.words import word_set

_TO_ANCHOR = DETERMINERS | word_set("of on for via from in out by through per")
_SOURCES = (["of"], ["from", "the"], ["out", "of", "the"])
# After any other word, "5 for pain" is a dose or a time.
_BEFORE_SCORE = word_set(". , ; : a an and is was says about") | {""}
_GIVEN = word_set("saline ns lr water juice fluid fluids albumin contrast")

Group = list[Mention]  # Anchors on the same words.


class Anchors:
    def __init__(self, clauses: Clauses, anchors: Iterable[Mention]) -> None:
        self.clauses, self.view, self.tokens = clauses, clauses.view, clauses.tokens
        named = [anchor for anchor in anchors if not _is_in_passing(self.view, anchor)]
        self.groups = [list(same) for _, same in groupby(named, lambda a: a[:2])]
        self.ends = [group[0].end for group in self.groups]

    def after(self, position: int) -> Group:
        """The next anchors, or none."""
        index = bisect_right(self.ends, position)
        return self.groups[index] if index < len(self.groups) else []

    def before(self, position: int) -> list[Group]:
        """The last few anchors, nearest first."""
        index = bisect_right(self.ends, position)
        return self.groups[max(0, index - 4) : index][::-1]

    def following(self, number: Number) -> tuple[Group | None, set[str]]:
        """The anchor in "71 on the pulse ox", unless it has a number of its own."""
        if not (group := self.after(number.end)):
            return None, set()
        gap = self.tokens[number.end : group[0].start]
        described = number.unit and gap[:1] == ["of"] and len(gap) <= 5 and BREAKS.isdisjoint(gap)
        described = described and not ("," in gap and gap[1] in _GIVEN)
        is_linked = _TO_ANCHOR.issuperset(gap) and bool(number.unit or {"on", "for"} & set(gap))
        if gap[:1] == ["for"] and not number.unit and group[0].rule.finding.domain == "pain":
            is_linked = is_linked and self.clauses.word(number.at - 1) in _BEFORE_SCORE
        if gap in _SOURCES and number.value >= 10:  # "Got 650 of urine."
            is_linked = is_linked or all("mL" in anchor.rule.finding.units for anchor in group)
        if self.clauses.word(number.at - 1) in ("the", "that") and gap[:1] in (
            ["was"],
            ["is"],
        ):
            is_linked = _TO_ANCHOR.issuperset(gap[1:])  # "The 300 was the bladder scan."
        if len(gap) > 5 or not (is_linked or (described and VERBS.isdisjoint(gap))):
            return None, set()
        start = bisect_left(self.view.numbers, (group[0].end,))
        for own in self.view.numbers[start : start + 1]:
            lead = self.tokens[group[0].end : own.at]
            if "," not in lead and LINKS.issuperset(lead) and self.take(group, own):
                return None, set()
        return group, set(gap)

    def take(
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
        if _may_be_a_time(self.view, number):
            fitting = [a for a in fitting if "mL" not in a.rule.finding.units]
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


def _may_be_a_time(view: View, number: Number) -> bool:
    """As in "bladder scan at four" and "voided at 1400", which give no volume."""
    if number.unit or view.words(number.at - 1, number.at) != "at":
        return False
    return number.value in range(1, 13) or is_clock(view.tokens[number.at])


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
