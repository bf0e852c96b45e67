"""Ages, lengths of time and counts, in a note or in a rubric's line."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from chartgate.text.units import convert, unit_at

_YEAR = 365.0
_DAYS = {
    "seconds?|secs?": 1 / 86400,
    "minutes?|mins?": 1 / 1440,
    "hours?|hrs?|h": 1 / 24,
    "days?|d|nights?": 1.0,
    "weeks?|wks?": 7.0,
    "fortnight": 14.0,
    "months?|mos?|mths?": _YEAR / 12,
    "years?|yrs?|y": _YEAR,
    "decades?": 10 * _YEAR,
}
_VAGUE = {"couple": (2, 2), "few": (2, 4), "several": (3, 6), "half": (0.5, 0.5), "twice": (2, 2)}
_NAMED_TIMES = {"day before yesterday": (2, 2), "yesterday": (1, 1), "last night": (0.5, 1)}
_TOLERANCE = 0.1  # Eight weeks are two months, and 4.5 kg are 10 pounds.
_MAX_AGE = 115

_NUMBER = r"\d{1,6}(?:\.\d{1,3})?"
_TIME = "|".join(_DAYS)
_AMOUNT = re.compile(
    rf"""(?<![^ ])(?:
      (?P<named>{"|".join(_NAMED_TIMES).replace(" ", "[ ]")})
    | (?:(?P<over>(?:more|longer|older|greater)[ ]than|at[ ]least|above|>(?:[ ]=)?)[ ]
        |(?P<under>(?:less|fewer|younger)[ ]than|under|below|<(?:[ ]=)?)[ ])?
      (?: (?P<low>{_NUMBER})(?:[ ](?:-|to|or)[ ](?P<high>{_NUMBER}))?
        | (?:a[ ])?(?P<vague>{"|".join(_VAGUE)})(?:[ ](?:of|an?))?
        | (?P<one>an?|last|past)(?=[ ](?:{_TIME})(?![^ ])) )
      (?:[ ](?P<time>{_TIME})(?P<half>[ ]and[ ]a[ ]half)?(?P<old>[ ](?:old|of[ ]age))?)?
    )(?![^ ])""",
    re.VERBOSE,
)
_BEFORE_ONE = ("for", "about", "x", "over", "nearly", "almost", "around", "lasts", "lasting")
_AFTER_TIME = ("ago", "back", "prior", "earlier", "before", "history", "later", "now", "of")
_SEXES = ("m", "f", "yom", "yof", "male", "female", "man", "woman")
_NOT_COUNTS = ("am", "pm", "a.m", "p.m", "st", "nd", "rd", "th", "s", "o")


class Amount(NamedTuple):
    kind: Literal["age", "time", "count"]
    low: float  # Years of age, days of time, or so many of `unit`.
    high: float
    start: int
    end: int
    unit: str | None = None

    def is_comparable(self, other: "Amount") -> bool:
        if self.kind != other.kind or not (self.unit and other.unit):
            return self.kind == other.kind
        return convert(1, other.unit, self.unit) is not None

    def agrees(self, other: "Amount") -> bool:
        if not self.is_comparable(other):
            return False
        low, high = other.low, other.high
        slack = _TOLERANCE if self.kind == "time" else 0.005 if self.kind == "count" else 0.0
        if self.unit and other.unit and self.unit != other.unit:
            low, high = (convert(value, other.unit, self.unit) or 0 for value in (low, high))
            slack = slack if self.unit in ("Cel", "[degF]") else _TOLERANCE
        return low <= self.high * (1 + slack) and high >= self.low * (1 - slack)


def read_amounts(tokens: Sequence[str]) -> Iterator[Amount]:
    text = " ".join(tokens)
    offsets = list(accumulate((len(token) + 1 for token in tokens), initial=0))
    for found in _AMOUNT.finditer(text):
        start, end = bisect_left(offsets, found.start()), bisect_left(offsets, found.end())
        before, after = tokens[start - 1] if start else "", "".join(tokens[end : end + 1])
        if found["named"]:
            yield Amount("time", *_NAMED_TIMES[found["named"]], start, end)
            continue
        low, high = _bounds(found)
        is_rate = found["one"] in ("a", "an") and not found["half"]
        if is_rate and before not in _BEFORE_ONE and after not in _AFTER_TIME:
            continue  # "Twice a day"
        days = next((n for unit, n in _DAYS.items() if re.fullmatch(unit, found["time"] or "")), 0)
        is_age = before in ("age", "aged") or (start < 12 and after in _SEXES and low <= _MAX_AGE)
        if found["old"] or (is_age and before not in ("temp", "fever", "of", "to")):
            years = days / _YEAR or 1
            yield Amount("age", low * years, high * years, start, end)
        elif days:
            yield Amount("time", low * days, high * days, start, end)
        elif found["low"] or found["vague"] in ("twice", "half"):
            is_scale = before == "/" or tokens[max(start - 2, 0) : start] == ["out", "of"]
            if not is_scale and after not in _NOT_COUNTS:
                unit, length = unit_at(text, offsets[end]) or (None, 0)
                unit = None if unit in ("other", "deg") else unit
                yield Amount("count", low, high, start, end + (length if unit else 0), unit)


def _bounds(found: re.Match[str]) -> tuple[float, float]:
    low, high = _VAGUE.get(found["vague"], (1.0, 1.0))
    if found["low"]:
        low, high = sorted((float(found["low"]), float(found["high"] or found["low"])))
    if found["half"]:
        low, high = low + 0.5, high + 0.5
    return 0 if found["under"] else low, math.inf if found["over"] else high
