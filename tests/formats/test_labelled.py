import json

import pytest

from chartgate.errors import InputError
from chartgate.formats.labelled import read_labelled, read_rows


@pytest.fixture
def labelled(tmp_path):
    def save(*observations, key=str):
        rows = (
            {"id": key(number), "transcript": "Text", "observations": entries}
            for number, entries in enumerate(observations)
        )
        (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return tmp_path / "a.jsonl"

    return save


@pytest.mark.parametrize("form", [list, json.dumps])
def test_labels_take_the_flowsheets_spelling(labelled, flowsheet, form):
    entries = [
        {"id": "03", "value": "40"},
        {"ID": "nausea", "Value": False},
        {"id": "sounds", "value": ["Wheezes", "crackles"]},
    ]
    first, second = read_labelled(labelled(form(entries), form([])), flowsheet)
    assert first.labels == (
        ("3", 40),
        ("nausea", "No"),
        ("sounds", "wheezes"),
        ("sounds", "crackles"),
    )
    assert second.labels == ()


def test_a_value_that_fits_no_option_is_kept_with_a_notice(labelled, flowsheet):
    notices = []
    path = labelled([{"id": "sounds", "value": "stridor"}])
    assert read_labelled(path, flowsheet, notices.append)[0].labels == (("sounds", "stridor"),)
    assert "Breath sounds (1)" in notices[0]


def test_rows_for_scoring_keep_their_own_spelling(labelled):
    entries = [{"id": "03", "value": "40"}]
    (row,) = read_rows(labelled(json.dumps(entries), key=int))
    assert (row["id"], row["observations"]) == ("0", entries)


@pytest.mark.parametrize(
    ("observations", "cause"),
    [
        (None, 'no "observations"'),
        ("", "is blank"),
        ("[{", "not valid JSON"),
        ({"hr": 88}, "list of objects"),
        ([{"value": 88}], "has no id"),
        ([{"id": "hr"}], "needs a value"),
        ([{"id": "other", "value": 1}], "'other', which is not in the flowsheet"),
    ],
)
def test_a_bad_label_stops_with_its_line(labelled, flowsheet, observations, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        read_labelled(labelled([], observations), flowsheet)


def test_repeated_ids_and_empty_files_are_refused(labelled, flowsheet):
    with pytest.raises(InputError, match="line 2: duplicate id"):
        read_labelled(labelled([], [], key=lambda _: "7"), flowsheet)
    with pytest.raises(InputError, match="no dictations"):
        read_labelled(labelled(), flowsheet)


def test_the_published_synur_files(shared):
    from chartgate.schema.reading import read_schema

    schema = read_schema(next((shared / "synur").glob("*schema.json")))
    assert len(schema) == 193
    assert len(read_labelled(shared / "synur" / "train.jsonl", schema, lambda _: None)) == 122
