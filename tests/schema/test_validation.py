import math

import pytest
from jsonschema import Draft202012Validator

from chartgate.errors import InputError
from chartgate.schema.reading import schema_from_rows
from chartgate.schema.validation import check_value, json_schema, row_checker

SCHEMA = schema_from_rows(
    [
        {"id": "hr", "name": "Pulse", "value_type": "NUMERIC", "range": [40, 130]},
        {"id": "note", "name": "Note", "value_type": "STRING"},
        {"id": "one", "name": "Nausea", "value_type": "SINGLE_SELECT", "value_enum": ["No", "1"]},
        {"id": "many", "name": "Sounds", "value_type": "MULTI_SELECT", "value_enum": ["clear"]},
    ]
)


def problems(key, value):
    entry = {"id": key, "value_type": SCHEMA[key].value_type.value}
    entry["value"] = [value] if key == "many" else value
    return row_checker(SCHEMA)({"id": "7", "observations": [entry]})


def test_the_json_schema_is_itself_valid():
    Draft202012Validator.check_schema(json_schema(SCHEMA))


@pytest.mark.parametrize(
    ("key", "value"), [("hr", 28), ("hr", 88.5), ("note", "red"), ("one", "No"), ("many", "clear")]
)
def test_both_checks_allow(key, value):
    check_value(SCHEMA[key], value)
    assert problems(key, value) == []


@pytest.mark.parametrize(
    ("key", "value"),
    [("hr", "88"), ("hr", True), ("note", " "), ("one", "no"), ("one", 1), ("many", "secret")],
)
def test_both_checks_refuse(key, value):
    with pytest.raises(InputError, match=SCHEMA[key].name):
        check_value(SCHEMA[key], value)
    (problem,) = problems(key, value)
    assert problem.startswith("$.observations[0]")
    assert "secret" not in problem


@pytest.mark.parametrize("value", [math.nan, math.inf, 10**400])
def test_a_number_is_finite(value):
    with pytest.raises(InputError, match="finite"):
        check_value(SCHEMA["hr"], value)
