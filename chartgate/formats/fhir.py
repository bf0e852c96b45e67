"""A FHIR R4 Bundle of Observations."""

import re
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any

from chartgate.errors import InputError
from chartgate.formats.blood_pressure import Reading, pair_halves, split_reading
from chartgate.formats.display import flag_reason, printable
from chartgate.formats.fhir_values import Json, coded_value, component, unit_of
from chartgate.formats.jsonl import json_bytes
from chartgate.formats.layout import Layout, Options
from chartgate.formats.measures import BLOOD_PRESSURE, DIASTOLIC, SYSTOLIC, Measure, measure_of
from chartgate.schema.observation import Observation, Result
from chartgate.schema.row import LOINC

DICTATION_SYSTEM = "urn:chartgate:dictation"
_PROFILES = "http://hl7.org/fhir/StructureDefinition/"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_PATIENT_ID = re.compile(r"(?:Patient/)?([A-Za-z0-9.-]{1,64})")
_ABSOLUTE = re.compile(r"(?:https?://|urn:uuid:|urn:oid:)[!-~]+")


def bundle(
    observations: Iterable[Observation],
    *,
    patient: str | None,
    time: str | date | None,
    confirmed: bool | Callable[[Observation], bool] = False,
    include_review: bool = False,
    dictation_id: str = "",
) -> Json:
    """One dictation's Bundle. What a person has `confirmed` is `final`, the rest `preliminary`.

    Unconfirmed review items are left out unless asked for. So are patient and time, if None.
    """
    is_confirmed = confirmed if callable(confirmed) else lambda _: bool(confirmed)
    shared = _shared_elements(patient, time, dictation_id)
    entries: list[Json] = []
    for members, measure, content in _contents(
        list(observations), lambda o: include_review or o.status == "accepted" or is_confirmed(o)
    ):
        resource = _resource(members, measure, all(map(is_confirmed, members)), content | shared)
        name = [
            shared,
            len(entries),
            [(o.id, o.value, [s[:2] for s in o.evidence]) for o in members],
        ]
        full_url = uuid.uuid5(uuid.NAMESPACE_URL, json_bytes(name).decode()).urn
        entries.append({"fullUrl": full_url, "resource": resource})
    return {"resourceType": "Bundle", "type": "collection"} | (
        {"entry": entries} if entries else {}
    )


def fhir_time(time: object) -> str:
    """An ISO 8601 date, or date and time with its zone, as FHIR spells it."""
    text = time.isoformat() if isinstance(time, date) else str(time).strip()
    try:
        if len(text) <= len("2027-01-02") and not text.isdigit():
            return date.fromisoformat(text).isoformat()
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise InputError("the time must be ISO 8601, such as 2027-01-02T08:30:00+01:00") from None
    offset = moment.utcoffset()
    if offset is None or offset.total_seconds() % 60 or abs(offset.total_seconds()) > 14 * 3600:
        raise InputError("FHIR needs the time's zone, such as 2027-01-02T08:30:00+01:00 or ...Z")
    spelled = moment.isoformat()
    return spelled.replace("+00:00", "Z") if text.endswith("Z") else spelled


def patient_reference(patient: object) -> Json:
    """A FHIR id or URL is a reference. Any other text, such as "MRN 12/3", is an identifier."""
    if isinstance(patient, float) and patient.is_integer():
        patient = int(patient)
    if isinstance(patient, bool) or not isinstance(patient, str | int):
        raise InputError("the patient must be an id, as text")
    if not (text := printable(str(patient)).strip()):
        raise InputError("the patient is blank")
    if local := _PATIENT_ID.fullmatch(text):
        return {"reference": f"Patient/{local[1]}"}
    if _ABSOLUTE.fullmatch(text):
        return {"reference": text}
    return {"type": "Patient", "identifier": {"value": text}}


def check_options(options: Options) -> None:
    _shared_elements(options.patient, options.time, "")


def _shared_elements(patient: object, time: object, dictation_id: str) -> Json:
    elements: Json = {}
    if patient not in (None, ""):
        elements["subject"] = patient_reference(patient)
    if time not in (None, ""):
        elements["effectiveDateTime"] = fhir_time(time)
    if source := printable(dictation_id).strip():
        elements["derivedFrom"] = [{"identifier": {"system": DICTATION_SYSTEM, "value": source}}]
    return elements


def _contents(
    observations: list[Observation], wanted: Callable[[Observation], bool]
) -> Iterator[tuple[Sequence[Observation], Measure | None, Json]]:
    """Each resource's observations, measure, code and value.

    Pressures are paired before any is left out, so that leaving one out pairs no strangers.
    """
    charted = [item for item in observations if wanted(item)]
    unit_rows = [item for item in charted if item.concept.unit_of is not None]
    units = {id(item): unit_of(item, unit_rows) for item in observations}
    in_mmhg = [item for item in observations if units[id(item)] in ("mm[Hg]", None)]
    pairs = {id(half): reading for reading in pair_halves(in_mmhg) for half in reading if half}
    done: set[int] = set()
    measured = {item.id for item in charted if units[id(item)]}
    for item in charted:
        if id(item) in done or item.concept.unit_of in measured:
            continue
        if reading := pairs.get(id(item)):
            halves = [half if half and wanted(half) else None for half in reading]
            members = [half for half in halves if half]
            done.update(map(id, members))
            yield members, BLOOD_PRESSURE, _panel(Reading(*halves))
        elif units[id(item)] in ("mm[Hg]", None) and (reading := split_reading(item)):
            yield [item], BLOOD_PRESSURE, _panel(reading)
        else:
            yield [item], *coded_value(item, measure_of(item.concept), units[id(item)])


def _panel(reading: Reading) -> Json:
    halves = zip((SYSTOLIC, DIASTOLIC), reading, strict=True)
    return {
        "code": {
            "coding": [{"system": LOINC, "code": BLOOD_PRESSURE.codes[0]}],
            "text": "Blood pressure",
        },
        "component": [component(measure, half) for measure, half in halves],
    }


def _resource(
    members: Sequence[Observation], measure: Measure | None, confirmed: bool, content: Json
) -> Json:
    resource: dict[str, Any] = {"resourceType": "Observation"}
    profile = measure.profile if measure else None
    if profile and "subject" in content and "effectiveDateTime" in content:
        resource["meta"] = {"profile": [_PROFILES + profile]}
    resource["status"] = "final" if confirmed else "preliminary"
    if profile:
        resource["category"] = [{"coding": [{"system": _CATEGORIES, "code": "vital-signs"}]}]
    resource |= content
    if site := next((item.site for item in members if item.site), None):
        resource["bodySite"] = {"text": printable(site)}
    notes = [f"Time as dictated: {printable(item.time)}" for item in members if item.time]
    if not confirmed:
        notes += ["Awaits review" for item in members if item.status == "review"]
        notes += [flag_reason(flag) for item in members for flag in item.flags]
    if notes:
        resource["note"] = [{"text": note} for note in dict.fromkeys(notes)]
    return resource


def _render(result: Result, options: Options) -> bytes:
    entries = bundle(
        result.observations,
        patient=result.fields.get("patient", options.patient),
        time=result.fields.get("time", options.time),
        include_review=options.include_review,
        dictation_id=result.id,
    ).get("entry", ())
    return b",\n".join(map(json_bytes, entries))


_OPENING = b'{"resourceType":"Bundle","type":"collection"'
FHIR = Layout(_render, _OPENING + b',"entry":[\n', b",\n", b"\n]}\n", empty=_OPENING + b"}\n")
