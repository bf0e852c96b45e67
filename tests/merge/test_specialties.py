import pytest

from chartgate import Engine
from chartgate.merge.kindred import _lines
from chartgate.text.view import View

ROWS = {
    "Pulse": "/min",
    "Cycle #": "cycle",
    "Distance walked": "m",
    "Arm power": "grade",
    "Sitting out time": "min",
    "Affect": ["Reactive", "Blunted", "Flat"],
    "Thought form": ["Linear", "Tangential", "Thought block"],
    "Legal status": ["Informal", "Section 2", "Section 3"],
    "Flatus": ["Passing", "Not passing"],
    "Micturition": ["Voiding freely", "Unable to void"],
    "Insomnia": ["Yes", "No"],
    "Consolable": ["Yes", "No"],
    "Mucositis": ["None", "Mild", "Moderate", "Severe"],
    "IDDSI fluids": ["L1 Slightly thick", "L2 Mildly thick"],
    "Hallucinations": {"None", "Auditory", "Olfactory"},
    "Extrapyramidal features": {"None", "Akathisia", "Dystonia", "Rigidity"},
    "Limb checks": {"Pulse present", "Pulse absent"},
    "Bedside kit": {"Low bed", "Bed rails"},
    "Therapy today": {"PT", "OT"},
    "PRN given": {"Lorazepam", "Zopiclone"},
    "Procedure": None,
    "Sensory block level": None,
    "Location on ward": None,
    "Identified trigger": None,
    "Patient's goal": None,
}


@pytest.fixture(scope="module")
def engine(flowsheet):
    return Engine.from_schema(flowsheet(ROWS))


def charted(engine, text):
    return {(item.id, item.value) for item in engine.extract(text).observations}


@pytest.mark.parametrize(
    ("text", "row", "value"),
    [
        ("She is here for C4.", "Cycle #", 4),
        ("Walked 15 m.", "Distance walked", 15),
        ("Arm power is grade 1.", "Arm power", 1),
        ("Pulse is 88.", "Pulse", 88),
        ("Affect blunted.", "Affect", "Blunted"),
        ("No flatus yet.", "Flatus", "Not passing"),
        ("She is unable to void.", "Micturition", "Unable to void"),
        ("He is not sleeping.", "Insomnia", "Yes"),
        ("She is inconsolable.", "Consolable", "No"),
        ("Terrible mucositis.", "Mucositis", "Severe"),
        ("Fluids are slightly thick.", "IDDSI fluids", "L1 Slightly thick"),
        ("He is hearing voices.", "Hallucinations", "Auditory"),
        ("No akathisia, dystonia or rigidity.", "Extrapyramidal features", "None"),
        ("He had physio today.", "Therapy today", "PT"),
        ("PRN lorazepam given.", "PRN given", "Lorazepam"),
        ("She had an open nephrectomy.", "Procedure", "open nephrectomy"),
        ("The sensory block reaches T8.", "Sensory block level", "T8"),
        ("He is in the dining room.", "Location on ward", "dining room"),
        ("Payday is his trigger.", "Identified trigger", "Payday"),
        ("He wants to climb the stairs.", "Patient's goal", "climb the stairs"),
    ],
)
def test_a_specialtys_rows_are_heard_in_other_words(engine, text, row, value):
    assert charted(engine, text) == {(row, value)}


@pytest.mark.parametrize(
    "text",
    [
        "He is sleeping.",
        "She thinks it is Tuesday.",
        "I told the pharmacist.",
        "He is in bed.",
        "He rated the film two out of five.",
        "Lorazepam if he gets worse.",
    ],
)
def test_a_stray_word_charts_nothing(engine, text):
    assert charted(engine, text) == set()


def test_the_thesaurus_is_spelled_as_dictations_are_read():
    terms = {term.lstrip("!?") for heads, tails in _lines() for term in (*heads, *tails)}
    assert len(terms) > 2000
    assert {term for term in terms if View(term).tokens != term.split()} == set()
