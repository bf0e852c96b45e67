"""An observation's code, value and unit in FHIR's terms."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from chartgate.formats.display import printable
from chartgate.formats.measures import BLOOD_PRESSURE, PAIN, UCUM_CODES, Measure, measure_of
from chartgate.schema.concept import Concept, Value, ValueType
from chartgate.schema.observation import Observation
from chartgate.schema.printing import pretty_unit
from chartgate.schema.row import LOINC
from chartgate.text.units import canonical_unit

Json = dict[str, Any]

FLOWSHEET_SYSTEM = "urn:chartgate:flowsheet"
UCUM = "http://unitsofmeasure.org"
_ABSENT_REASONS = "http://terminology.hl7.org/CodeSystem/data-absent-reason"


def unit_of(item: Observation, unit_rows: Sequence[Observation]) -> str | None:
    """Its own unit, or the one value of its unit row, or the only unit that its row has."""
    if item.value_type is not ValueType.NUMERIC:
        return None
    if item.unit:
        return item.unit
    stated = {str(row.value) for row in unit_rows if row.concept.unit_of == item.id}
    units = stated or set(item.concept.units)
    return _ucum(units.pop()) if len(units) == 1 else None


@lru_cache(maxsize=256)
def _ucum(unit: str) -> str:
    return unit if unit in UCUM_CODES else canonical_unit(unit) or unit


def coded_value(
    item: Observation, measure: Measure | None, unit: str | None
) -> tuple[Measure | None, Json]:
    """The measure that still applies, with `code` and `value[x]`.

    A LOINC code promises a kind of unit, so a value in an unknown one goes without the code.
    """
    if measure is BLOOD_PRESSURE:
        measure = None
    if isinstance(item.value, str) or item.value_type is not ValueType.NUMERIC:
        return measure, {"code": _code(item.concept, measure)} | _text_value(item)
    if measure and unit is None and measure.implied_unit:
        is_fraction = measure.units == ("%",) and item.value <= 1
        unit = None if is_fraction else measure.units[0]
    if measure and (unit not in measure.units or (measure is PAIN and not 0 <= item.value <= 10)):
        measure = None
    value = _quantity(item.value, unit)
    return measure, {"code": _code(item.concept, measure), "valueQuantity": value}


def component(measure: Measure, half: Observation | None) -> Json:
    """One half of a blood pressure panel."""
    if half is not None:
        code = _code(half.concept, measure)
        return {"code": code, "valueQuantity": _quantity(half.value, measure.units[0])}
    return {
        "code": {"coding": [_coding(LOINC, measure.codes[0])]},
        "dataAbsentReason": {"coding": [_coding(_ABSENT_REASONS, "unknown")]},
    }


def _code(concept: Concept, measure: Measure | None) -> Json:
    """Our LOINC codes, then those that the flowsheet's author gave, then the row's own id."""
    codings = [_coding(LOINC, code) for code in (measure.codes if measure else ())]
    codings += [
        _coding(system, code)
        for system, code in concept.codes.items()
        if system != LOINC or measure_of(concept) is None
    ]
    codings.append(_coding(FLOWSHEET_SYSTEM, concept.id))
    return {"coding": codings, "text": printable(concept.name)}


def _coding(system: str, code: str) -> Json:
    uri, token = _spelled(system, code)
    return {"system": uri, "code": token}


@lru_cache(maxsize=4096)
def _spelled(system: str, code: str) -> tuple[str, str]:
    return quote(printable(system), safe=":/?#[]@!$&'()*+,;=%"), " ".join(printable(code).split())


def _quantity(value: Value, unit: str | None) -> Json:
    quantity: Json = {"value": value}
    if unit:
        quantity["unit"] = printable(pretty_unit(unit) or unit.strip("{}"))
    if unit in UCUM_CODES:
        quantity |= {"system": UCUM, "code": unit}
    return quantity


def _text_value(item: Observation) -> Json:
    text = printable(str(item.value))
    if item.codes:
        codings = [_coding(c.system, c.code) | {"display": printable(c.term)} for c in item.codes]
        return {"valueCodeableConcept": {"coding": codings, "text": text}}
    if item.value_type is ValueType.STRING:
        return {"valueString": text}
    return {"valueCodeableConcept": {"text": text}}
