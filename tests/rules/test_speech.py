import pytest

from chartgate import Engine
from chartgate.engine.model import WARD_SCHEMA
from chartgate.merge.claims import group
from chartgate.schema.observation import Flag
from tests.rules.speech import CASES, faults, heard, lines, reader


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
        ("Start oxygen at 2 liters.", "oxygen flow rate"),
        ("Sepsis criteria are temp 38.3, heart rate 90.", "heart rate"),
        ("Allergies: codeine (nausea).", "nausea"),
        ("Vomiting has settled, nausea too.", "nausea"),
        ("Never dizzy before today.", "dizziness"),
        ("Nausea | Vomiting | Dizziness\nNo | No | Yes", "nausea"),
        ("When he gets migraines he vomits.", "vomiting"),
        ("She gets nauseous with codeine.", "nausea"),
        ("She takes meclizine for dizziness.", "dizziness"),
        ("The call light was unresponsive.", "consciousness"),
        ("Oxygen up to 4 liters as needed.", "oxygen flow rate"),
        ("Pain reassessed at 10.", "pain score"),
        ("Pulse 80 to 90.", "heart rate"),
        ("Pulse 88 92 96", "heart rate"),
        ("Resps 9 in thirty seconds.", "respiratory rate"),
        ("sats ninety for percent", "oxygen saturation"),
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


@pytest.mark.parametrize("which", ["Max", "Lowest", "Average"])
def test_a_peak_or_a_mean_goes_to_review(which):
    assert flags_of(f"{which} heart rate 120 with therapy.", "heart rate") == [(Flag.EARLIER,)]


@pytest.mark.parametrize(
    ("text", "row", "value"),
    [
        ("He is clearly short of breath.", "Breath sounds", "clear"),
        ("Soft diet, firm abdomen.", "Abdomen", "soft"),
        ("Temp is normal, sats are good, urine is dark.", "Urine odor", "normal"),
        ("Declines coughing and turning.", "Cough", "none"),
    ],
)
def test_an_options_word_said_of_something_else_is_not_charted(text, row, value):
    found = Engine.from_schema(WARD_SCHEMA).extract(text).observations
    assert (row, value) not in [(o.name, o.value) for o in found]


@pytest.mark.parametrize("border", [" ", "\t", " | ", ", "])
def test_a_table_is_read_by_its_columns(border):
    rows = [["Time", "HR", "RR", "SpO2", "BP"], ["0800", "32", "6", "71", "62/40"]]
    assert heard("\n".join(map(border.join, rows))) == {
        ("heart rate", "32"),
        ("respiratory rate", "6"),
        ("oxygen saturation", "71"),
        ("systolic blood pressure", "62"),
        ("diastolic blood pressure", "40"),
    }


def test_an_answer_belongs_to_its_own_row_of_a_table():
    assert heard("Nausea | No\nDizziness | Yes") == {("nausea", "absent"), ("dizziness", "present")}


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Can't get her sats over 71.", [71]),
        ("Why is her sat 71?", [71]),
        ("no history of diabetes glucose 28", [28]),
        ("Hold for a pulse under 55.", []),
        ("Call for a pulse under 35. Pulse 70.", []),
        ("Last week her sat was 71.", []),
        ("Her roommate's sat is 71.", []),
    ],
)
def test_an_extreme_value_in_an_unsure_context_is_listed(text, listed):
    assert [entry.value for entry in Engine.default().extract(text).unplaced] == listed
