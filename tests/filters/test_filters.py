"""Each named step does its job, says why, and stops when it is switched off."""

import pytest

from chartgate import Config, Engine
from chartgate.engine.config import CORRECTIONS, FILTERS
from chartgate.llm.recorded import RecordedRun
from chartgate.schema.reading import schema_from_rows


def row(name, *options, kind="SINGLE_SELECT", **fields):
    return {"id": name, "name": name, "value_type": kind, "value_enum": list(options), **fields}


SCHEMA = schema_from_rows(
    [
        row("Heart rate", kind="NUMERIC"),
        row("Heart rate unit", "bpm", "Hz"),
        row("Respirations", kind="NUMERIC"),
        row("Temperature", kind="NUMERIC"),
        row("Weight", kind="NUMERIC", unit="kg"),
        row("Nausea", "Yes", "No"),
        row("Dyspnea", "None", "Mild", "Moderate", "Severe"),
        row("Facial droop", "left facial droop", "right facial droop"),
        row("Mental status", "forgets limitations", "aware of own ability"),
        row("Hygiene assistance", "Independent", "Assisted", "Dependent"),
        row("Outlook", "hopeful", "bleak"),
        row("Urine appearance", "dark", "cloudy", kind="MULTI_SELECT"),
        row("Emesis color", "dark green", "yellow"),
        row("Breathing pattern", "labored", "nonlabored", "shallow", kind="MULTI_SELECT"),
        row("Gastrointestinal symptoms", "nausea", "vomiting", kind="MULTI_SELECT"),
        row("Secondary diagnosis", kind="STRING"),
        row("PO intake", kind="STRING"),
    ]
)


def extract(text, proposal=None, **settings):
    entries = (
        [dict(zip(("id", "value", "quote"), proposal, strict=False), confidence=0.95)]
        if proposal
        else []
    )
    llms = (
        [RecordedRun([{"id": "1", "model": "test", "observations": entries}])] if proposal else []
    )
    config = Config(explain=True, merge="llm-first", **settings)
    return Engine.from_schema(SCHEMA, llms=llms, config=config).extract(text)


def found(result, name, source=None):
    return [o for o in result.observations if o.name == name and source in (None, *o.sources)]


VETOES = {
    "context": ("His wife is nauseated.", ("Nausea", "Yes", "nauseated")),
    "speculative-diagnosis": (
        "Possible pneumonia.",
        ("Secondary diagnosis", "pneumonia", "pneumonia"),
    ),
    "mental-status": ("He is forgetful.", ("Mental status", "forgets limitations", "forgetful")),
    "orphan-unit": ("Counted in bpm.", ("Heart rate unit", "bpm", "bpm")),
    "physiological-range": ("Pulse 880.", ("Heart rate", 880, "Pulse 880")),
    "numeric-context": ("Respirations 44.", ("Heart rate", 44, "44")),
    "emesis-context": ("Her emesis was dark green.", ("Urine appearance", "dark", "dark")),
    "grounding": (
        "Right facial droop.",
        ("Facial droop", "left facial droop", "Right facial droop"),
    ),
}
FIXES = {
    "breathing-pattern": (
        "Breath is labored.",
        ("Breathing pattern", "breath is labored", "labored"),
        ["labored"],
    ),
    "dyspnea-severity": (
        "Labored breathing.",
        ("Dyspnea", "Severe", "Labored breathing"),
        ["Severe"],
    ),
    "assistance": (
        "We bathe him.",
        ("Hygiene assistance", "fully dependent", "We bathe him"),
        ["Dependent"],
    ),
    "string-cleaning": ("Drank 150 mLs.", ("PO intake", "150 mLs", "150 mLs"), ["150"]),
    "multi-select-conjunctions": (
        "Nausea and vomiting.",
        ("Gastrointestinal symptoms", "nausea and vomiting", "Nausea and vomiting"),
        ["nausea", "vomiting"],
    ),
}


@pytest.mark.parametrize("step", FILTERS)
def test_a_filter_vetoes_with_its_reason(step):
    text, proposal = VETOES[step]
    result = extract(text, proposal)
    assert proposal[:2] not in [(o.id, o.value) for o in result.observations]
    assert [
        item
        for item in result.removed
        if (item.step, item.name) == (step, proposal[0]) and item.reason
    ]
    assert proposal[1] in [
        o.value for o in found(extract(text, proposal, disabled={step}), proposal[0])
    ]


@pytest.mark.parametrize("step", CORRECTIONS)
def test_a_correction_repairs_with_its_reason(step):
    text, proposal, expected = FIXES[step]
    corrected = found(extract(text, proposal), proposal[0], "llm")
    assert sorted(o.value for o in corrected) == expected
    assert any(step in reason or "inferred" in reason for reason in corrected[0].reasons)
    without = found(extract(text, proposal, disabled={step}), proposal[0], "llm")
    assert sorted(o.value for o in without) != expected


@pytest.mark.parametrize(
    ("text", "name", "value", "unit", "flags"),
    [
        ("Heart rate 32.", "Heart rate", 32, "/min", ("critical",)),
        ("Temp 101.2.", "Temperature", 101.2, "[degF]", ()),
        ("Temp 106 Fahrenheit.", "Temperature", 106, "[degF]", ("critical",)),
        ("Temp 41.", "Temperature", 41, "Cel", ("critical",)),
        ("Weighs 220 pounds.", "Weight", 99.8, "kg", ("converted",)),
    ],
)
def test_ranges_know_their_units(text, name, value, unit, flags):
    (item,) = found(extract(text), name)
    assert (item.value, item.unit, item.flags) == (value, unit, flags)


def test_an_impossible_value_is_rejected_visibly():
    result = Engine.from_schema(SCHEMA).extract("Pulse 880.")
    assert result.observations == ()
    assert [(item.value, item.step) for item in result.unplaced] == [(880, "physiological-range")]


@pytest.mark.parametrize(
    ("text", "proposal"),
    [
        ("She has no nausea.", ("Nausea", "Yes", "nausea")),
        ("She has no nausea.", ("Nausea", "Yes")),
        ("She is nauseated.", ("Nausea", "No", "nauseated")),
        ("Breathing is nonlabored.", ("Breathing pattern", "labored", "Breathing is labored")),
        ("She is not hopeful.", ("Outlook", "hopeful", "She is not hopeful")),
        ("Call if the pulse is 130.", ("Heart rate", 130, "pulse is 130")),
        ("Pulse 68, I mean 86.", ("Heart rate", 68, "Pulse 68")),
    ],
)
def test_an_llm_cannot_overrule_the_words(text, proposal):
    assert proposal[:2] not in [(o.id, o.value) for o in extract(text, proposal).observations]


@pytest.mark.parametrize(
    ("text", "proposal", "flag"),
    [
        ("Rate 89.", ("Heart rate", 98, "Rate 98"), "ungrounded"),
        ("Slept.", ("Nausea", "Yes", "feels very sick"), "ungrounded"),
        ("Labored breathing.", ("Dyspnea", "Severe", "Labored breathing"), "inferred"),
    ],
)
def test_an_unsupported_value_can_only_go_to_review(text, proposal, flag):
    (item,) = found(extract(text, proposal), proposal[0], "llm")
    assert flag in item.flags


def test_a_paraphrase_with_a_quote_is_merged_by_a_model_that_never_saw_an_llm():
    entry = {"id": "Outlook", "value": "hopeful", "quote": "on the bright side", "confidence": 0.9}
    run = RecordedRun([{"id": "1", "observations": [entry]}])
    (item,) = (
        Engine.from_schema(SCHEMA, llms=[run]).extract("She looks on the bright side.").observations
    )
    assert (item.value, item.sources, item.evidence[0].text) == (
        "hopeful",
        ("llm",),
        "on the bright side",
    )
