import pytest

from chartgate.errors import InputError
from chartgate.semantic.rubric import is_rubric, read_schema_or_rubric


def read(tmp_path, text):
    (tmp_path / "rubric.txt").write_text(text)
    return read_schema_or_rubric(tmp_path / "rubric.txt")


def test_lines_are_numbered_and_keep_their_text(tmp_path):
    rubric = read(tmp_path, "  No fever \n\n---\nNausea, or vomiting\n")
    assert is_rubric(rubric)
    assert [(row.id, row.name) for row in rubric] == [
        ("1", "No fever"),
        ("2", "Nausea, or vomiting"),
    ]


def test_a_flowsheet_saved_as_text_is_no_rubric(tmp_path):
    assert not is_rubric(read(tmp_path, "id\tname\ttype\nhr\tHeart rate\tNUMERIC\n"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n\n", "no features"),
        ("Fever\nCough\nfever\n", "line 3: repeats line 1"),
        ("word " * 100, "one feature a line"),
        ('[{"id": 1}]', "looks like JSON"),
        ("\n".join(f"Feature {n}" for n in range(501)), "limit of 500"),
    ],
    ids=["empty", "repeated", "long", "json", "many"],
)
def test_a_bad_rubric_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)
