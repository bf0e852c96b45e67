"""Units as people say and write them, in UCUM."""

import re
from functools import lru_cache

from chartgate.text.characters import fold
from chartgate.text.tokens import tokenize

_PER = "(?:/|per|an?|each|every)"
_MINUTE = f"{_PER} (?:min|mins|minute|m)"
_HOUR = f"{_PER} (?:h|hr|hour)"
_ML = "(?:mls?|ccs?|cc is|ml is|mils?|mills|millilit(?:er|re)s?|cubic centimet(?:er|re)s?|c cs?)"
_LITERS = "(?:l|liters?|lt)"
_DEGREES = "(?:degrees?|deg)"

DEGREES = "deg"  # Of temperature or of angle.
OTHER = "other"  # A number with this unit is a dose, an age, a distance or a count.

# The first that matches wins, so compound units come first.
_SPOKEN = {
    "mL/kg/h": f"{_ML} {_PER} (?:kg|kilo|kilogram) {_HOUR}",
    "L/min": f"{_LITERS} {_MINUTE}|lpm",
    "mL/min": f"{_ML} {_MINUTE}",
    "mL/h": f"{_ML} {_HOUR}",
    "/h": _HOUR,
    "{beats}/min": f"beats?(?! (?:of )?(?:clonus|v|vt|n?svt|run)\\b)(?: {_MINUTE})?",
    "{breaths}/min": f"(?:breaths?|respirations) {_MINUTE}|breaths|rpm|brpm",
    "/min": f"bpm|(?:times )?{_MINUTE}",
    "mm[Hg]": "mm ?hg|(?:mm|millimet(?:er|re)s?) (?:of )?mercury",
    "kPa": "kpa|kilopascals?",
    "Cel": f"(?:{_DEGREES} )?(?:celsius|centigrade|cel)|{_DEGREES} c|c(?! / d)",
    "[degF]": f"(?:{_DEGREES} )?(?:fahrenheit|degf)|{_DEGREES} f|f",
    DEGREES: _DEGREES,
    "%": "%",
    "mg/dL": f"(?:mg|milligrams) {_PER} (?:dl|deciliter)",
    "mmol/L": f"(?:mmol|millimoles?|millimolar)(?: {_PER} {_LITERS})?",
    "mL": _ML,
    "L": _LITERS,
    "[foz_us]": "oz|ounces?",
    "kg": "kgs?|kilos?|kilograms?",
    "[lb_av]": "lbs?|pounds?",
    "g": "grams?|gm",
    "cm": "cms?|centimet(?:er|re)s?",
    "mm": "mm|millimet(?:er|re)s?",
    "[in_i]": "inch(?:es)?",
    "[ft_i]": "ft|feet|foot",
    "m": r"met(?:er|re)s?|(?<=[012]\.\d\d )m",
    "kcal": "kcals?|(?:kilo)?calories|cals?",
    "s": "secs?|seconds?",
    "min": "mins?|minutes?",
    "h": "hours?|hrs|h",
    "d": "days?",
    "mg": "mg|milligrams?",
    "[iU]": "units?|iu",
    "{of10}": r"(?:out of|/|over|on) 10(?![^ ]| /)"
    r"|on (?:a|the) (?:(?:0|1) (?:to|-) 10 |pain )?scale",
    "{score}": "points?",
    OTHER: "years?|yrs?|months?|weeks?|wks?|mcg|micrograms?|mics|meq|gauge|g|french|fr|times|"
    "reps|staples|sutures|stitches|steps|laps|episodes?|packs?|tabs?|tablets?|doses?|puffs?|"
    r"quadrants|quads|am|pm|a\.m|p\.m|o clock|st|nd|rd|th|years old|person|people|pillows?|cmh2o|"
    "extremities|rails|side rails|bags?|cups?|quarters|thirds|(?<= 1 )(?:quarter|third)|"
    "packets?|bites|sips|stools?|falls|joules|miles|places|spots|areas|west|east|north|south",
}
_NAMES = list(_SPOKEN)
_UNIT = re.compile("(?:" + "|".join(f"({words})" for words in _SPOKEN.values()) + ")(?![^ ])")

# Each unit's kind, and its size in that kind's base unit.
_SIZES = {
    "mL": ("volume", 1),
    "L": ("volume", 1000),
    "[foz_us]": ("volume", 29.5735),
    "mL/min": ("flow", 1),
    "L/min": ("flow", 1000),
    "mL/h": ("flow", 1 / 60),
    "kg": ("mass", 1),
    "g": ("mass", 0.001),
    "[lb_av]": ("mass", 0.45359237),
    "cm": ("length", 1),
    "mm": ("length", 0.1),
    "m": ("length", 100),
    "[in_i]": ("length", 2.54),
    "s": ("time", 1),
    "min": ("time", 60),
    "h": ("time", 3600),
    "mm[Hg]": ("pressure", 1),
    "kPa": ("pressure", 7.50062),
    "%": ("share", 1),
    "1": ("share", 100),
    "mg/dL": ("glucose", 1),
    "mmol/L": ("glucose", 18.016),
}
# What a unit said in short may stand for: "2 liters" of oxygen.
_SHORT_FOR = {
    "L": ("L/min",),
    "mL": ("mL/h", "mL/min"),
    "{of10}": ("{score}",),
    "/h": ("mL/h",),
    "/min": ("mL/min",),
    "mL/h": ("mL",),
    "{beats}/min": ("/min",),
    "{breaths}/min": ("/min",),
    DEGREES: ("Cel", "[degF]"),
}
_WRITTEN = {
    "fraction": "1",
    "decimal": "1",
    "score": "{score}",
    "in": "[in_i]",
    "g": "g",
    "m": "m",
    "s": "s",
}


def unit_at(text: str, position: int) -> tuple[str, int] | None:
    """The unit that starts at `position` of a view's text, and its length in tokens."""
    found = _UNIT.match(text, position)
    if not found or not found.lastindex:
        return None
    return _NAMES[found.lastindex - 1], found[0].count(" ") + 1


@lru_cache(maxsize=1024)
def canonical_unit(written: str) -> str | None:
    """The UCUM code of a unit as a flowsheet writes it."""
    written = written.rstrip(".")
    if written in _SPOKEN or written in _SIZES:
        unit: str | None = written
    else:
        words = " ".join(tokenize(fold(written)[0])[0])
        found = _UNIT.fullmatch(words)
        unit = _WRITTEN.get(words) or (found and _NAMES[(found.lastindex or 0) - 1]) or None
    if unit in ("{beats}/min", "{breaths}/min"):
        return "/min"
    return None if unit == OTHER else unit


def readings_of(spoken: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    """The units that a spoken one may mean for a measure that takes `allowed`."""
    if spoken in allowed:
        return (spoken,)
    if short := tuple(unit for unit in _SHORT_FOR.get(spoken, ()) if unit in allowed):
        return short
    return (spoken,) if any(convert(1, spoken, unit) is not None for unit in allowed) else ()


def convert(value: float, unit: str, target: str) -> float | None:
    if unit == target:
        return value
    if (unit, target) == ("[degF]", "Cel"):
        return (value - 32) / 1.8
    if (unit, target) == ("Cel", "[degF]"):
        return value * 1.8 + 32
    if unit in _SIZES and target in _SIZES and _SIZES[unit][0] == _SIZES[target][0]:
        return value * _SIZES[unit][1] / _SIZES[target][1]
    return None
