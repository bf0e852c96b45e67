"""Which numbers of a dictation could be readings, and how a measure would take one."""

import re
from collections.abc import Container, Iterator

from chartgate.rules.mention import Mention
from chartgate.rules.pack import Finding, Limits
from chartgate.text.numbers import number_value
from chartgate.text.units import OTHER, convert, readings_of
from chartgate.text.view import Number, View
from chartgate.text.words import word_set

ANY_UNIT = "*"  # For a row that names none.

_LABELS = word_set(
    "room bed bay chair day pod stage grade type lead extension ext # x times q every age "
    "aged week weeks number code class phase unit floor page"
)
_DATES = word_set("on since until dated due lmp dob")
_CLOCK = re.compile(r"(?:[01]\d|2[0-4]):?[0-5]\d|\d:[0-5]\d")
_CHANGES = word_set("by up down gained lost dropped increased decreased another extra")
_DIFFERENCE = re.compile(
    r"(?:(?:over|under|above|below) (?:his|her)|higher|lower(?! [a-z])|heavier|lighter"
    r"|(?:more|less) than|(?:up|down) since|times\b(?! \d)|baby|boy|girl)"
)
_SCHEDULED = word_set("due next meds medications pill dose check")
_EVENTS = word_set("coming came arrived saw seen visited called off given changed taken done")
_NUMBERED = word_set("drain jp tube")
_VALUE_FOLLOWS = re.compile(r"(?:was|were|is|:) \d")
_NOT_READINGS = word_set("+ st nd rd th")


def readable_numbers(view: View, taken: set[int], cells: Container[int] = ()) -> Iterator[Number]:
    """Without labels, clock times, denominators and amounts of change. A cell is no denominator."""
    tokens, after = view.tokens, 0
    for number in view.numbers:
        at = number.at
        previous = tokens[at - 1] if at else ""
        is_lower = previous == "/" and at not in cells
        is_part = at < after or is_lower or view.words(at - 2, at) == "out of"
        is_hour = _is_hour(view, number, after)
        after = max(after, number.end)
        is_label = previous in _LABELS or (previous in _DATES and view.words(at + 1, at + 2) == "/")
        is_label = is_label or (
            previous in _NUMBERED and not number.unit and 1 <= number.value <= 4
        )
        if at in taken or is_part or is_hour or is_label or number.unit == OTHER:
            continue
        is_change = previous in _CHANGES and view.words(at - 2, at - 1) not in ("threw", "brought")
        is_change = is_change or (
            bool(number.unit) and bool(_DIFFERENCE.match(view.words(number.end, number.end + 2)))
        )
        is_time = is_clock(tokens[at]) and not number.unit
        if is_change or (is_time and (tokens[at][0] == "0" or previous in ("since", "until"))):
            continue
        if number.unit or view.words(at + 1, at + 2) not in _NOT_READINGS:
            yield number._replace(value=-number.value) if _is_negative(view, at) else number


def is_clock(token: str) -> bool:
    return bool(_CLOCK.fullmatch(token))


def _is_hour(view: View, number: Number, last_end: int) -> bool:
    """As in "since seven", "38.2 at two" and "the pulse at ten was 88"."""
    previous = view.words(number.at - 1, number.at)
    if previous == "at" and (
        not _SCHEDULED.isdisjoint(view.tokens[max(0, number.at - 3) : number.at])
        or view.words(number.at - 4, number.at - 3) == "next"
    ):
        is_time = number.value in range(1, 13) or is_clock(view.tokens[number.at])
        return is_time and not number.unit
    if number.unit or not isinstance(number.value, int) or not 1 <= number.value <= 12:
        return False
    follows_a_number = last_end == number.at - 1 > 0
    lead = [
        w for w in view.tokens[max(0, number.at - 3) : number.at - 1] if w not in ("him", "her")
    ]
    is_event = not _EVENTS.isdisjoint(lead[-1:])
    began = view.words(number.at - 2, number.at - 1) in ("started", "began", "given", "woke")
    is_dated = began and view.words(number.end, number.end + 1) in ("this", "last", "in")
    has_value = _VALUE_FOLLOWS.match(view.text, view.offsets[number.end])
    return previous in ("since", "until", "till") or (
        previous == "at" and (follows_a_number or is_dated or is_event or bool(has_value))
    )


def _is_negative(view: View, at: int) -> bool:
    return view.words(at - 1, at) in ("minus", "negative")


def joined(view: View, number: Number, following: Number | None) -> Number | None:
    """Two numbers that are one: "thirty seven five" is 37.5, and "nine seven" is 97."""
    if not following or following.at != number.at + 1 or len(view.tokens[following.at]) != 1:
        return None
    first, second = view.tokens[number.at], view.tokens[following.at]
    if not first.isdigit():
        return None
    is_temperature = 34 <= number.value <= 42 or 95 <= number.value <= 107
    if is_temperature and following.unit in (None, "deg", "Cel", "[degF]"):
        return Number(number.at, following.end, number_value(f"{first}.{second}"), following.unit)
    if len(first) == 1:
        return Number(number.at, following.end, int(first + second), following.unit)
    return None


def takes_unit(finding: Finding, spoken: str | None) -> bool:
    return spoken is None or ANY_UNIT in finding.units or bool(units_meant(finding, spoken))


def units_meant(finding: Finding, spoken: str | None) -> tuple[str, ...]:
    allowed = tuple(finding.units)
    if ANY_UNIT in allowed:
        return (spoken or ANY_UNIT,)
    return allowed if spoken is None else readings_of(spoken, allowed)


def possible_units(finding: Finding, value: float, spoken: str | None) -> list[str]:
    """The units in which the measure could have this value."""
    meant = units_meant(finding, spoken)
    return [unit for unit in meant if within(finding, value, unit, "possible")]


def within(finding: Finding, value: float, unit: str, limit: str) -> bool:
    """Whether the value is inside one of the measure's `Limits`."""
    for known in sorted(finding.units, key=unit.__ne__):
        if (converted := value if known == ANY_UNIT else convert(value, unit, known)) is not None:
            low, high = finding.units[known][Limits._fields.index(limit)]
            return low <= converted <= high
    return True


def is_usual(reading: Mention) -> bool:
    finding, value = reading.rule.finding, float(reading.value)
    units = possible_units(finding, value, reading.unit)
    return any(within(finding, value, unit, "usual") for unit in units)


def is_tenths(number: Number) -> bool:
    return isinstance(number.value, float)
