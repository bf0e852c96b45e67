"""Bundles against HL7's own R4 JSON Schema, vital-signs profiles and value sets."""

import copy
import json
import os
from pathlib import Path

import pytest
from jsonschema import Draft6Validator

from chartgate.formats.fhir import bundle
from chartgate.schema.observation import Code, Flag

PROFILES = "http://hl7.org/fhir/StructureDefinition/"


class Definitions:
    def __init__(self, folder):
        def load(name):
            return json.loads((folder / name).read_bytes())

        entries = load("profiles-others.json")["entry"] + load("valuesets.json")["entry"]
        self.by_url = {entry["resource"].get("url"): entry["resource"] for entry in entries}
        self.json_schema = load("fhir.schema.json")["definitions"]

    def structure_problems(self, resource):
        root = {"$ref": f"#/definitions/{resource['resourceType']}"}
        validator = Draft6Validator(root | {"definitions": self.json_schema})
        return [error.message for error in validator.iter_errors(resource)]

    def profile_problems(self, resource, url):
        elements = {e["id"]: e for e in self.by_url[url]["snapshot"]["element"]}
        return list(self._children(resource, "Observation", elements))

    def _children(self, node, parent, elements):
        """Cardinality, fixed values, required bindings and slices of the elements under one."""
        for key, element in elements.items():
            above, _, last = key.rpartition(".")
            if above != parent:
                continue
            name, _, slice_name = last.partition(":")
            values = _values(node, name, element)
            if slice_name and not name.endswith("[x]"):
                values = [value for value in values if _in_slice(value, key, elements)]
            most = len(values) if element["max"] == "*" else int(element["max"])
            if not element["min"] <= len(values) <= most:
                yield f"{key}: {len(values)} present"
            for value in values:
                if value != _fixed(element, value) or not self._is_bound(value, element):
                    yield f"{key}: {value}"
                if isinstance(value, dict):
                    yield from self._children(value, key, elements)

    def _is_bound(self, value, element):
        binding = element.get("binding", {})
        if binding.get("strength") != "required":
            return True
        (include,) = self.by_url[binding["valueSet"].partition("|")[0]]["compose"]["include"]
        concepts = include.get("concept") or self.by_url[include["system"]]["concept"]
        code = value.get("code") if isinstance(value, dict) else value
        return code in [concept["code"] for concept in concepts]


def _fixed(element, default):
    return next((value for key, value in element.items() if key.startswith("fixed")), default)


def _values(node, name, element):
    names = [name]
    if name.endswith("[x]"):
        names = [name[:-3] + kind["code"][0].upper() + kind["code"][1:] for kind in element["type"]]
    found = [node[name] for name in names if name in node]
    return [item for value in found for item in (value if isinstance(value, list) else [value])]


def _in_slice(value, key, elements):
    """The profiles tell their slices apart by one fixed code."""
    code = next(
        element["fixedCode"]
        for path, element in elements.items()
        if path.startswith(f"{key}.") and "fixedCode" in element
    )
    holder = value["code"] if isinstance(value.get("code"), dict) else value
    return code in [coding["code"] for coding in holder.get("coding", [holder])]


@pytest.fixture(scope="module")
def definitions(unavailable):
    package = os.environ.get("CHARTGATE_FHIR_DEFINITIONS")
    if not package:
        unavailable("set CHARTGATE_FHIR_DEFINITIONS to the npm package @medplum/definitions")
    return Definitions(Path(package) / "dist" / "fhir" / "r4")


@pytest.fixture(scope="module")
def ward_round(observe):
    observations = [
        observe("hr", 32, status="review", flags=(Flag.CRITICAL,), time="at 0800"),
        observe("rr", 18),
        observe("temp", 37.2, unit="Cel"),
        observe("temp", 99, unit="[degF]"),
        observe("sat", 94),
        observe("spo2", 94),
        observe("sys", 120, "120/80", site="left arm"),
        observe("dia", 80, "120/80"),
        observe("sys", 90, "120/80, then 90 by palpation", "90 by palpation"),
        observe("map", 70),
        observe("weight", 150, unit="[lb_av]"),
        observe("height", 170, unit="cm"),
        observe("gcs", 14),
        observe("3", 40, unit="drops"),
        observe("sounds", "wheezes"),
        observe("wound", "red\x00"),
        observe("wound", "ulcer", codes=(Code("Ward terms", "U1", "Ulcer", 0.9),)),
    ]
    who = {"patient": "p1", "time": "2027-01-02T08:30:00Z", "dictation_id": "7"}
    return bundle(observations, include_review=True, **who)


def test_structure(definitions, ward_round):
    entries = [{"fullUrl": entry["fullUrl"]} for entry in ward_round["entry"]]
    assert definitions.structure_problems(ward_round | {"entry": entries}) == []
    for entry in ward_round["entry"]:
        assert definitions.structure_problems(entry["resource"]) == []


def test_vital_signs_meet_their_profiles(definitions, ward_round):
    met = set()
    for resource in (entry["resource"] for entry in ward_round["entry"]):
        for url in resource.get("meta", {}).get("profile", ()):
            assert definitions.profile_problems(resource, url) == []
            assert definitions.profile_problems(resource, PROFILES + "vitalsigns") == []
            for part in resource.get("component", [resource]):  # Invariants vs-2 and vs-3.
                assert ("valueQuantity" in part) != ("dataAbsentReason" in part)
            met.add(url.removeprefix(PROFILES))
    expected = "heartrate resprate bodytemp oxygensat bp vitalsigns bodyweight bodyheight"
    assert met == set(expected.split())


@pytest.mark.parametrize(
    ("profile", "spoil"),
    [
        ("heartrate", lambda r: r.pop("subject")),
        ("heartrate", lambda r: r.pop("effectiveDateTime")),
        ("heartrate", lambda r: r.update(status="accepted")),
        ("heartrate", lambda r: r["valueQuantity"].update(code="bpm")),
        ("heartrate", lambda r: r["code"]["coding"].pop(0)),
        ("bodytemp", lambda r: r["valueQuantity"].update(code="C")),
        ("bp", lambda r: r["component"].pop()),
        ("bp", lambda r: r["component"][0]["valueQuantity"].update(code="mmHg")),
    ],
)
def test_the_check_notices_a_breach(definitions, ward_round, profile, spoil):
    resource = next(
        copy.deepcopy(entry["resource"])
        for entry in ward_round["entry"]
        if entry["resource"]["meta"]["profile"] == [PROFILES + profile]
    )
    spoil(resource)
    assert definitions.profile_problems(resource, PROFILES + profile)
