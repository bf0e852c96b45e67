import pytest

from chartgate.merge.claims import group
from chartgate.schema.observation import Flag
from tests.rules.speech import CASES, faults, lines, reader


@pytest.mark.parametrize(
    "line", [line for path in sorted(CASES.glob("*.txt")) for line in lines(path)]
)
def test_case(line):
    assert faults(line) == []


@pytest.mark.xfail(reason="a known fault")
@pytest.mark.parametrize("line", lines(CASES / "unsolved/speech.txt"))
def test_unsolved_case(line):
    assert faults(line) == []


def flags_of(text, row):
    claims = group(reader().read(text).candidates)
    return [claim.flags for claim in claims if claim.concept.id == row]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("The wheezing cleared with the neb.", "wheezing"),
        ("Pulse 88, but I may have that wrong.", "heart rate"),
        ("Nausea she does not seem to suffer.", "nausea"),
        ("no edema nausea", "nausea"),
    ],
)
def test_a_finding_beside_a_cue_with_no_scope_is_flagged(text, row):
    found = flags_of(text, row)
    assert found
    assert all(Flag.AMBIGUOUS in flags for flags in found)


@pytest.mark.parametrize(
    "text", ["Pulse 88, no nausea.", "Pulse 88, and he did not sleep.", "Pulse 88. Wife is here."]
)
def test_a_cue_of_another_clause_flags_nothing(text):
    assert flags_of(text, "heart rate") == [()]


@pytest.mark.parametrize("when", ["yesterday", "for the last 24 hours"])
def test_a_total_for_the_last_day_goes_to_review(when):
    assert flags_of(f"Urine output {when} was 1400 mL.", "urine output") == [(Flag.EARLIER,)]
