import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from chartgate.errors import InputError
from chartgate.formats.fhir import bundle
from chartgate.schema.observation import Code, Result

WHO = {"patient": "p1", "time": "2027-01-02T08:30:00+01:00"}


def resources(*observations, **options):
    return [entry["resource"] for entry in bundle(observations, **WHO | options).get("entry", ())]


def loinc(resource):
    return [c["code"] for c in resource["code"]["coding"] if c["system"] == "http://loinc.org"]


def readings(*observations):
    return [
        tuple(part.get("valueQuantity", {}).get("value") for part in panel["component"])
        for panel in resources(*observations)
    ]


@pytest.mark.parametrize(
    ("row", "value", "unit", "codes", "ucum"),
    [
        ("hr", 88, None, ["8867-4"], "/min"),
        ("rr", 18, "/min", ["9279-1"], "/min"),
        ("temp", 98.6, "[degF]", ["8310-5"], "[degF]"),
        ("sat", 94, "%", ["2708-6"], "%"),
        ("spo2", 94, "%", ["2708-6", "59408-5"], "%"),
        ("map", 70, None, ["8478-0"], "mm[Hg]"),
        ("weight", 150, "[lb_av]", ["29463-7"], "[lb_av]"),
        ("height", 170, "cm", ["8302-2"], "cm"),
        ("fio2", 40, "%", ["3150-0"], "%"),
        ("flow", 2, "L/min", ["3151-8"], "L/min"),
        ("gcs", 14, None, ["9269-2"], "{score}"),
        ("pain", 4, None, ["72514-3"], "{score}"),
        ("urine", 300, "mL", ["9187-6"], "mL"),
        ("fetal", 140, "/min", [], "/min"),
        ("weight", 80, None, [], None),
        ("weight", 12, "stone", [], None),
        ("fio2", 0.4, None, [], None),
        ("bp", 120, None, [], None),
    ],
)
def test_only_confirmed_codes_are_used(observe, row, value, unit, codes, ucum):
    (resource,) = resources(observe(row, value, unit=unit))
    assert loinc(resource) == codes
    assert resource["valueQuantity"]["value"] == value
    assert resource["valueQuantity"].get("code") == ucum
    assert resource["code"]["coding"][-1]["code"] == row


def test_a_rows_own_code_outranks_its_name(observe):
    pulse = observe("hr", 18)
    for code in ("9279-1", "0000-0"):
        concept = replace(pulse.concept, codes={"http://loinc.org": code})
        assert loinc(*resources(replace(pulse, concept=concept))) == [code]


def test_a_unit_row_joins_its_value(observe):
    (resource,) = resources(observe("temp", 37), observe("unit", "Celsius"))
    assert resource["valueQuantity"]["code"] == "Cel"


def test_terminology_codes_are_carried(observe):
    codes = (Code("http://example.org/terms", "U1", "Ulcer", 0.9),)
    (resource,) = resources(observe("wound", "ulcer", codes=codes, site="heel"))
    assert resource["valueCodeableConcept"]["coding"][0]["code"] == "U1"
    assert resource["bodySite"] == {"text": "heel"}


def test_only_a_person_makes_a_value_final(observe):
    both = observe("hr", 88), observe("rr", 40, status="review")

    def statuses(**options):
        return [resource["status"] for resource in resources(*both, **options)]

    assert statuses() == ["preliminary"]
    assert statuses(include_review=True) == ["preliminary", "preliminary"]
    assert statuses(confirmed=lambda item: item.id == "rr") == ["preliminary", "final"]
    assert statuses(confirmed=True) == ["final", "final"]


def test_a_panel_is_final_only_when_both_halves_are(observe):
    halves = observe("sys", 120, "120/80"), observe("dia", 80, "120/80")
    (panel,) = resources(*halves, confirmed=lambda item: item.id == "sys")
    assert panel["status"] == "preliminary"


def test_patient_and_time_are_never_invented(observe):
    (resource,) = resources(observe("hr", 88), patient=None, time=None)
    assert not {"subject", "effectiveDateTime", "issued", "meta"} & set(resource)


@pytest.mark.parametrize(
    ("patient", "subject"),
    [
        (12, {"reference": "Patient/12"}),
        ("Patient/12", {"reference": "Patient/12"}),
        ("../Group/1?a=b", {"type": "Patient", "identifier": {"value": "../Group/1?a=b"}}),
    ],
)
def test_patients(observe, patient, subject):
    assert resources(observe("hr", 88), patient=patient)[0]["subject"] == subject


@pytest.mark.parametrize(
    ("time", "spelled"),
    [
        ("2027-01-02", "2027-01-02"),
        ("2027-01-02 08:30Z", "2027-01-02T08:30:00Z"),
        (datetime(2027, 1, 2, tzinfo=UTC), "2027-01-02T00:00:00+00:00"),
    ],
)
def test_times(observe, time, spelled):
    assert resources(observe("hr", 88), time=time)[0]["effectiveDateTime"] == spelled


@pytest.mark.parametrize("time", ["2027-01-02T08:30", "01/02/2027", "today", 1798878600])
def test_an_unclear_time_is_refused_before_any_output(written, time):
    with pytest.raises(InputError, match="time"):
        written("fhir", time=time)


def test_a_rows_patient_outranks_the_default(result, written):
    rows = replace(result, fields={"patient": "own"}), Result("none", ""), replace(result, id="8")
    entries = json.loads(written("fhir", *rows, **WHO))["entry"]
    subjects = [entry["resource"]["subject"]["reference"] for entry in entries]
    assert subjects == ["Patient/own"] * 4 + ["Patient/p1"] * 4
    assert len({entry["fullUrl"] for entry in entries}) == 8


def test_an_empty_bundle_has_no_entry_list(written):
    assert json.loads(written("fhir", Result("1", ""))) == bundle([], **WHO)
    assert "entry" not in bundle([], **WHO)


TWO = "BP 120/80 lying and 90/60 standing"
SPOKEN = "one twenty over eighty, then ninety over sixty"
NAMED = "systolic 120 and the diastolic 80, later systolic 90, diastolic 60"


@pytest.mark.parametrize(
    ("text", "halves", "expected"),
    [
        (TWO, {120: "120/80", 90: "90/60", 60: "90/60", 80: "120/80"}, [(120, 80), (90, 60)]),
        (TWO, {120: "120", 90: "90", 60: "60", 80: "80"}, [(120, 80), (90, 60)]),
        (TWO, {120: TWO, 90: TWO, 60: TWO, 80: TWO}, [(120, 80), (90, 60)]),
        (TWO, {120: "120/80", 60: "90/60"}, [(120, None), (None, 60)]),
        (TWO, {120: "120", 60: "60"}, [(120, None), (None, 60)]),
        (TWO, {120: TWO, 60: TWO}, [(120, None), (None, 60)]),
        (TWO, {120: "120/80", 80: ""}, [(120, 80)]),
        (SPOKEN, {120: "one twenty over eighty", 80: "one twenty over eighty"}, [(120, 80)]),
        (SPOKEN, {120: SPOKEN, 60: SPOKEN}, [(120, None), (None, 60)]),
        (NAMED, {120: "systolic 120", 80: "diastolic 80"}, [(120, 80)]),
        (NAMED, {120: "systolic 120", 60: "diastolic 60"}, [(120, None), (None, 60)]),
    ],
)
def test_halves_of_different_readings_are_never_paired(observe, text, halves, expected):
    found = [observe("sys" if n > 80 else "dia", n, text, words) for n, words in halves.items()]
    assert readings(*found) == expected


def test_a_half_in_review_is_absent_and_leaves_no_stranger_in_its_place(observe):
    found = (
        observe("sys", 120, TWO, "120/80"),
        observe("dia", 80, TWO, "120/80", status="review"),
        observe("sys", 90, TWO, "90/60", status="review"),
        observe("dia", 60, TWO, "90/60"),
    )
    assert readings(*found) == [(120, None), (None, 60)]
    assert (
        resources(*found)[0]["component"][1]["dataAbsentReason"]["coding"][0]["code"] == "unknown"
    )


def test_a_single_blood_pressure_row(observe):
    found = observe("nibp", "120/80 mmHg"), observe("bp", 90, TWO, "90/60")
    assert readings(*found) == [(120, 80), (90, None)]
