import pytest

from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.options import match_value


def select(*options, **fields):
    return Concept("row", "Row", ValueType.SINGLE_SELECT, options, **fields)


@pytest.mark.parametrize(
    ("options", "raw", "expected"),
    [
        (("Clear", "clear"), "clear", "clear"),
        (("Non-reactive", "Reactive"), "nonreactive", "Non-reactive"),
        (("Â°C", "Â°F"), "Celsius", "Â°C"),
        (("Yes", "No"), False, "No"),
        (("Present", "Absent"), "yes", "Present"),
        (("1", "2"), 2.0, "2"),
        (("nasal cannula", "room air"), "nasal canula", "nasal cannula"),
        (("wheezes", "crackles"), "wheeze", "wheezes"),
    ],
)
def test_a_value_finds_its_option(options, raw, expected):
    assert match_value(select(*options), raw) == expected


def test_a_synonym_finds_its_option():
    row = select("walker", "cane", option_synonyms={"walker": ("Zimmer frame",)})
    assert match_value(row, "zimmer frame") == "walker"


@pytest.mark.parametrize(
    "pair",
    [
        ("adequate", "inadequate"),
        ("labored", "nonlabored"),
        ("left facial droop", "right facial droop"),
        ("hypoactive in all quadrants", "hyperactive in all quadrants"),
        ("oriented x2", "oriented x3"),
        ("symmetrical", "asymmetrical"),
        ("abduction", "adduction"),
        ("< 3 seconds", "> 3 seconds"),
        ("Rh positive", "Rh negative"),
        ("O+", "O-"),
    ],
)
def test_a_near_match_never_flips_meaning(pair):
    assert match_value(select(pair[0]), pair[1]) is None
    assert match_value(select(pair[1]), pair[0]) is None


@pytest.mark.parametrize(
    ("raw", "expected"),
    [("88 bpm", 88), ("1,200", 1200), (37.0, 37), ("120/80", None), ("37,5", None), (1e400, None)],
)
def test_numbers(raw, expected):
    assert match_value(Concept("n", "N", ValueType.NUMERIC), raw) == expected
