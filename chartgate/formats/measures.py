"""The LOINC and UCUM codes that chartgate vouches for, and the rows that they belong to."""

import re
from functools import lru_cache
from typing import NamedTuple

from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.row import LOINC


class Measure(NamedTuple):
    codes: tuple[str, ...]
    units: tuple[str, ...]
    names: str  # Whole row names, parted by commas.
    profile: str | None = None  # For a vital sign.
    implied_unit: bool = False  # A number without a unit can only be in the first.
    takes_options: bool = False


_MMHG, _SCORE = ("mm[Hg]",), ("{score}",)


def _coma_scale(code: str, *parts: str) -> Measure:
    scales = ("gcs", "glasgow", "glasgow coma scale", "glasgow coma score")
    names = ",".join(f"{scale} {part}".strip() for scale in scales for part in parts)
    return Measure((code,), _SCORE, names, implied_unit=True, takes_options="total" not in parts)


BLOOD_PRESSURE = Measure(("85354-9",), _MMHG, "blood pressure,bp,nibp", "bp", True)
SYSTOLIC, DIASTOLIC = (
    Measure(
        (code,),
        _MMHG,
        f"{half},{half} bp,bp {half},{half} blood pressure,blood pressure {half},{half[0]}bp",
        "bp",
        True,
    )
    for half, code in (("systolic", "8480-6"), ("diastolic", "8462-4"))
)
PAIN = Measure(
    ("72514-3",), _SCORE, "pain score,pain score 0 10,pain 0 10,pain rating", implied_unit=True
)
_MEASURES = (
    Measure(("8867-4",), ("/min",), "heart rate,hr,pulse,pulse rate", "heartrate", True),
    Measure(
        ("9279-1",),
        ("/min",),
        "respiratory rate,respiration rate,resp rate,respirations,rr",
        "resprate",
        True,
    ),
    Measure(("8310-5",), ("Cel", "[degF]"), "temperature,temp,body temperature", "bodytemp"),
    Measure(("2708-6",), ("%",), "oxygen saturation,o2 saturation,o2 sat", "oxygensat", True),
    Measure(("2708-6", "59408-5"), ("%",), "pulse oximetry,pulse ox,spo2", "oxygensat", True),
    BLOOD_PRESSURE,
    SYSTOLIC,
    DIASTOLIC,
    Measure(("8478-0",), _MMHG, "mean arterial pressure,map", "vitalsigns", True),
    Measure(("29463-7",), ("kg", "[lb_av]"), "weight,body weight,patient weight", "bodyweight"),
    Measure(("8302-2",), ("cm", "[in_i]"), "height,body height,patient height", "bodyheight"),
    Measure(("3150-0",), ("%",), "fio2,fraction of inspired oxygen", implied_unit=True),
    Measure(("3151-8",), ("L/min",), "oxygen flow,oxygen flow rate,o2 flow,o2 flow rate"),
    _coma_scale("9269-2", "", "total"),
    _coma_scale("9267-6", "eye", "eye opening"),
    _coma_scale("9270-0", "verbal", "verbal response", "best verbal response"),
    _coma_scale("9268-4", "motor", "motor response", "best motor response"),
    PAIN,
    Measure(("9187-6",), ("mL",), "urine output"),
)
UCUM_CODES = frozenset(unit for measure in _MEASURES for unit in measure.units)

_BY_CODE = {measure.codes[-1]: measure for measure in _MEASURES}
_BY_NAME = {name: measure for measure in _MEASURES for name in measure.names.split(",")}


@lru_cache(maxsize=4096)
def measure_of(concept: Concept) -> Measure | None:
    """By the row's LOINC code if it has one, otherwise by its whole name."""
    code = concept.codes.get(LOINC)
    measure = _BY_CODE.get(code) if code else _named(concept.name)
    if measure is None or concept.value_type is ValueType.NUMERIC:
        return measure
    is_written_pressure = measure is BLOOD_PRESSURE and concept.value_type is ValueType.STRING
    return measure if measure.takes_options or is_written_pressure else None


def _named(name: str) -> Measure | None:
    """A bracket may only repeat the name, as in "Heart rate (HR)", or give a unit."""
    whole, outside, inside = (
        " ".join(re.findall(r"[^\W_]+", part.casefold()))
        for part in (name, *name.partition("(")[::2])
    )
    measure = _BY_NAME.get(outside)
    if measure and (_BY_NAME.get(inside) is measure or inside in _BRACKETED_UNITS):
        return measure
    return _BY_NAME.get(whole)


_BRACKETED_UNITS = ("", "bpm", "min", "mmhg", "c", "f", "kg", "lb", "cm", "in", "ml", "l min")
