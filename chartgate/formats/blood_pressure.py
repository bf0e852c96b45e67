"""Which systolic and diastolic values are one reading. In doubt, they are not."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from chartgate.formats.measures import BLOOD_PRESSURE, DIASTOLIC, SYSTOLIC, measure_of
from chartgate.schema.observation import Observation

_OVER = re.compile(r"/|\bover\b", re.IGNORECASE)
_WRITTEN = re.compile(r"(?<![\d.])(\d{2,3})\s*(?:/|over)\s*(\d{1,3})(?!\d)", re.IGNORECASE)
_NAMED = re.compile(r"systolic|diastolic|\b[sd]bp\b", re.IGNORECASE)
_MAX_GAP = len(" over ")
_MAX_NAMED_GAP = 20  # Too short for another reading to stand between.
_MAX_PAIRED = 200  # Pairing compares every half with every other.


class Reading(NamedTuple):
    """A half is None where the dictation does not give it."""

    systolic: Observation | None
    diastolic: Observation | None


def split_reading(item: Observation) -> Reading | None:
    """The reading in one "Blood pressure" row: "120/80", or a number that was said as systolic."""
    if measure_of(item.concept) is not BLOOD_PRESSURE:
        return None
    if isinstance(item.value, str):
        written = _WRITTEN.fullmatch(re.sub(r"(?i)mm ?hg$", "", item.value).strip())
        if written is None:
            return None
        return Reading(*(replace(item, value=int(half)) for half in written.groups()))
    said_first = any(systolic == item.value for systolic, _ in _written(item))
    return Reading(item, None) if said_first else None


def pair_halves(observations: Sequence[Observation]) -> list[Reading]:
    """Every systolic and diastolic value, each in exactly one reading."""
    tops = [item for item in observations if measure_of(item.concept) is SYSTOLIC]
    bottoms = [item for item in observations if measure_of(item.concept) is DIASTOLIC]
    tests: list[Callable[[Observation, Observation], bool]] = [_written_together, _said_together]
    if len(tops) == len(bottoms) == 1:
        tests.append(_each_named)
    readings = []
    for belong in tests if len(tops) + len(bottoms) <= _MAX_PAIRED else ():
        links = [
            (top, bottom)
            for top in tops
            for bottom in bottoms
            if _same_occasion(top, bottom) and belong(top, bottom)
        ]
        uses = Counter(id(half) for link in links for half in link)
        sure = [Reading(*link) for link in links if all(uses[id(half)] == 1 for half in link)]
        taken = {id(half) for reading in sure for half in reading}
        tops = [top for top in tops if id(top) not in taken]
        bottoms = [bottom for bottom in bottoms if id(bottom) not in taken]
        readings += sure
    readings += [Reading(top, None) for top in tops]
    return readings + [Reading(None, bottom) for bottom in bottoms]


def _same_occasion(top: Observation, bottom: Observation) -> bool:
    details = ((top.time, bottom.time), (top.site, bottom.site))
    return not any(one and other and one != other for one, other in details)


def _written(item: Observation) -> set[tuple[int, int]]:
    return {(int(a), int(b)) for span in item.evidence for a, b in _WRITTEN.findall(span.text)}


def _written_together(top: Observation, bottom: Observation) -> bool:
    return (top.value, bottom.value) in _written(top) & _written(bottom)


def _said_together(top: Observation, bottom: Observation) -> bool:
    """Their evidence overlaps or adjoins, and holds no second reading."""
    return any(
        first.start < second.end
        and second.start <= first.end + _MAX_GAP
        and _readings_in(first.text + " " + second.text[max(first.end - second.start, 0) :]) < 2
        and _readings_in(second.text) < 2
        for first in top.evidence
        for second in bottom.evidence
    )


def _readings_in(text: str) -> int:
    return max(len(_OVER.findall(text)), text.lower().count("systolic"))


def _each_named(top: Observation, bottom: Observation) -> bool:
    """As in "systolic 120 and the diastolic is 80", or one half was added by a reviewer."""
    spans = (*top.evidence, *bottom.evidence)
    if any(_readings_in(span.text) > 1 for span in spans):
        return False
    if not (top.evidence and bottom.evidence):
        return True
    gap = max(span.start for span in spans) - min(span.end for span in spans)
    named = all(_NAMED.search(span.text) for span in spans)
    return named and gap <= _MAX_NAMED_GAP and top.time == bottom.time
