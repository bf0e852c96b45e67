import json

import pytest
import yaml

from chartgate.errors import InputError
from chartgate.schema.reading import MAX_CONCEPTS, read_schema, schema_from_rows

ROWS = [
    {
        "id": "01",
        "name": "Temperature",
        "value_type": "NUMERIC",
        "synonyms": ["temp", "T"],
        "unit": ["Cel"],
        "range": [35.0, 39.5],
        "codes": {"http://loinc.org": "8310-5"},
        "domain": "vital signs",
    },
    {
        "id": "2",
        "name": "Temperature unit",
        "value_type": "SINGLE_SELECT",
        "value_enum": ["°C", "°F"],
        "unit_of": "01",
    },
    {
        "id": "3",
        "name": "Nausea",
        "value_type": "SINGLE_SELECT",
        "value_enum": ["Yes", "No", "Mild, passing"],
        "option_synonyms": {"Yes": ["queasy", "sick"]},
    },
]
TYPED_YAML = """
- {id: 01, name: Temperature, type: number, synonyms: [temp, T], unit: Cel, min: 35, max: 39.5,
   loinc: 8310-5, domain: vital signs}
- {id: 2, name: Temperature unit, type: single select, options: [°C, °F]}
- id: 3
  name: Nausea
  type: single-select
  options: [Yes, No, "Mild, passing"]
  option_synonyms: {Yes: [queasy, sick]}
"""
SHEET = """Ward 4 flowsheet

ID;Name;Value Type;Options;Synonyms;Option synonyms;Unit;Range;LOINC;Domain;Owner
01;Temperature;Numeric;;temp, T;;Cel;35-39,5;8310-5;vital signs;Nursing
2;Temperature unit;SINGLE_SELECT;['°C', '°F']
3;Nausea;SINGLE_SELECT;Yes | No | Mild, passing;;yes=queasy, sick
;;;
"""
FORMS = {
    "a.json": json.dumps(ROWS).encode(),
    "wrapped.json": json.dumps({"title": "Ward", "concepts": ROWS}).encode("utf-16"),
    "dumped.yml": yaml.safe_dump(ROWS).encode(),
    "typed.yaml": TYPED_YAML.encode("utf-8-sig"),
    "excel.csv": SHEET.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": SHEET.replace(";", "\t").encode("utf-16"),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_flowsheet(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name])
    assert read_schema(tmp_path / name).to_list() == ROWS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "01"}, "duplicate id '01', already used by 'Temperature'"),
        ({"name": " "}, "no name"),
        ({"value_type": "DATE"}, "not one of NUMERIC"),
        ({"value_type": "MULTI_SELECT"}, "needs its options"),
        ({"value_enum": ["a"]}, "takes no value_enum"),
        ({"synonmys": ["a"]}, "did you mean 'synonyms'"),
        ({"synonyms": [True]}, "must be text"),
        ({"range": [9, 1]}, "low then high"),
        ({"range": "35,5"}, "two numbers"),
        ({"min": "0", "max": "1,500"}, "two numbers.*1,500"),
        ({"max": 10}, "two numbers"),
        ({"unit_of": "9"}, "no other row's id"),
        ({"unit_of": "Temperature"}, "already has a unit row"),
        ({"option_synonyms": {"Maybe": ["a"]}}, "not in value_enum"),
        ({"name": "a" * 1001}, "limit of 1,000"),
        ({"synonyms": ["a"] * 5001}, "limit of 5,000"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(change, cause):
    row = {"id": "4", "name": "Pulse", "value_type": "NUMERIC"} | change
    with pytest.raises(InputError, match=f"row 4.*{cause}"):
        schema_from_rows([*ROWS, row])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", "[]", "no rows"),
        ("a.json", '{"id": "1"}', "a list of rows"),
        ("a.json", '["Pulse"]', "row 1: a row is a mapping"),
        ("a.json", json.dumps([{}] * (MAX_CONCEPTS + 1)), "limit of 20,000 rows"),
        ("a.csv", "id,name\n1,Pulse", "no header row"),
        ("a.csv", "id,name,type,options\n1,Nausea,SINGLE_SELECT,Yes,No", "line 2: more cells"),
        ("a.xlsx", "", r"\.json, \.yaml or \.csv"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unusable_file_names_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        read_schema(tmp_path / name)
