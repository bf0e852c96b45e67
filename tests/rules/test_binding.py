import pytest

from chartgate import Engine
from chartgate.rules.binding import Bindings, admitted_by_name
from chartgate.rules.library import Library
from chartgate.rules.names import row_names, unit_fit
from chartgate.schema.reading import schema_from_rows


def one_row(name, value_type="NUMERIC", **fields):
    schema = schema_from_rows([{"id": "1", "name": name, "value_type": value_type, **fields}])
    return schema, schema["1"]


def bound(name, value_type="NUMERIC", **fields):
    schema, row = one_row(name, value_type, **fields)
    return {finding.name for finding in Bindings(Library.builtin(), schema).findings_of[row]}


@pytest.mark.parametrize(
    ("name", "finding"),
    [
        ("Resp rate", "respiratory rate"),
        ("SpO2 (%)", "oxygen saturation"),
        ("systolic_bp", "systolic blood pressure"),
        ("Post-dialysis weight (kg)", "weight"),
    ],
)
def test_a_row_binds_under_a_hospitals_name(name, finding):
    assert finding in bound(name)


def test_a_synonym_binds_a_row():
    assert bound("Obs 4") == set()
    assert "heart rate" in bound("Obs 4", synonyms=["pulse"])


@pytest.mark.parametrize(("name", "unit"), [("Blood flow rate", "mL/min"), ("UF volume", "mL")])
def test_a_shared_word_binds_no_unrelated_measure(name, unit):
    assert bound(name, unit=unit) == set()


def test_a_list_of_symptoms_binds_by_its_options():
    assert {"nausea", "diarrhea"} <= bound(
        "GI toxicity", "MULTI_SELECT", value_enum=["Nausea", "Diarrhea"]
    )


@pytest.mark.parametrize(("name", "value"), [("Blood pressure", "120/80"), ("Systolic BP", "120")])
def test_a_text_row_takes_a_blood_pressure(name, value):
    engine = Engine.from_schema(one_row(name, "STRING")[0])
    assert [o.value for o in engine.extract("BP is one twenty over eighty.").observations] == [
        value
    ]


@pytest.mark.parametrize(
    ("name", "moods"),
    [
        ("UF goal", ("plan",)),
        ("Last void", ("past",)),
        ("Family present", ("other person",)),
        ("Pulse", ()),
    ],
)
def test_a_name_admits_a_context(name, moods):
    assert admitted_by_name(one_row(name)[1]) == moods


def test_an_aside_gives_another_name():
    assert {"Qb"} <= set(row_names(one_row("Blood flow (Qb)")[1]))
    assert {"dry weight"} <= set(row_names(one_row("Target (dry) weight")[1]))


@pytest.mark.parametrize(
    ("unit", "spoken", "fit"),
    [
        ("mL", "mL", 1),
        ("g", "kg", 0.5),
        ("g/h", "g", 0.5),
        ("mL", None, 0),
        ("mL", "mL/h", -1),
        ("ratio", "min", -1),
    ],
)
def test_whether_a_spoken_unit_suits_a_row(unit, spoken, fit):
    assert unit_fit(one_row("Reading", unit=unit)[1], spoken) == fit
