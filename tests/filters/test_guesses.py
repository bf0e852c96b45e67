import pytest

from chartgate import Engine
from chartgate.schema.reading import schema_from_rows

ROWS = [
    {
        "id": "grade",
        "name": "Pitting edema",
        "value_type": "SINGLE_SELECT",
        "value_enum": ["trace", "1+", "2+"],
    },
    {"id": "pulses", "name": "Peripheral pulses", "value_type": "STRING"},
]


@pytest.fixture(scope="module")
def engine():
    return Engine.from_schema(schema_from_rows(ROWS))


@pytest.mark.parametrize(
    ("text", "grades"),
    [
        ("Pulses are 2 plus in both feet, no edema.", []),
        ("Pulses are 2 plus. Pitting edema is 1 plus.", ["1+"]),
        ("Pitting edema is 2 plus.", ["2+"]),
    ],
)
def test_words_that_a_rule_read_otherwise_fill_no_row(engine, text, grades):
    assert [o.value for o in engine.extract(text).observations if o.id == "grade"] == grades
