import io
import json
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartgate.errors import InputError
from chartgate.formats.dictations import BadRow, read_dictations
from chartgate.schema.dictation import MAX_TRANSCRIPT_CHARACTERS
from chartgate.tables import MAX_ROW_BYTES

PAIRS = [("1", "Temp 37 °C, he’s well"), ("2", 'Says "fine"\nPulse 88')]
ROWS = [{"id": key, "transcript": text} for key, text in PAIRS]
JSONL = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
CSV = 'id,transcript\n1,"Temp 37 °C, he’s well"\n2,"Says ""fine""\nPulse 88"\n'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dictations")

    def rows(name, content):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_dictations(folder / name))

    return rows


def brief(rows):
    return [row.line if isinstance(row, BadRow) else (row.id, row.transcript) for row in rows]


FORMS = {
    "a.jsonl": JSONL,
    "powershell.jsonl": JSONL.encode("utf-16"),
    "bom.jsonl": JSONL.encode("utf-8-sig"),
    "windows.jsonl": JSONL.replace("\n", "\r\n\r\n").encode("cp1252"),
    "keys.jsonl": JSONL.replace('"id": "1"', '"ID": 1.0').replace("transcript", "Transcript"),
    "list.json": json.dumps(ROWS),
    "indented.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"data": ROWS}, indent=2),
    "objects.json": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "lines.json": JSONL,
    "jsonl": JSONL,
    "a.csv": CSV,
    "excel.csv": ("Ward 4\n\n" + CSV.replace(',"', ';"').replace("d,t", "d;T") + ";\n").encode(
        "cp1252"
    ),
    "a.tsv": CSV.replace(',"', '\t"').replace("d,t", "d\tt"),
    "csv": CSV,
    "titled.txt": ("Ward 4\n\n" + CSV.replace(',"', '\t"').replace("d,t", "d\tt")).encode("utf-16"),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_dictations(read, name):
    assert brief(read(name, FORMS[name])) == PAIRS


@pytest.mark.parametrize("content", [JSONL, CSV, "sep=,\n" + CSV, json.dumps(ROWS, indent=2)])
def test_standard_input(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert brief(read_dictations("-")) == PAIRS


def test_a_patient_id_column_names_the_patient(read):
    (row,) = read("a.csv", "Patient ID,transcript\n007,Pulse 88\n")
    assert row.fields["patient"] == "007"


def test_rows_under_a_stray_line_are_not_taken_for_one_dictation(read):
    assert brief(read("export", "# Ward 4\n" + JSONL)) == [1, *PAIRS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["\r\nTemp 37 °C.\r\n\r\nPulse 88", "[Nurse] Pulse 88", "Transcript, bed 4\nPulse 88"]
)
def test_plain_text_is_one_dictation_to_the_character(read, text, encoding):
    assert brief(read("bed 4.txt", text.encode(encoding))) == [("bed 4", text)]


def test_other_columns_are_fields_and_a_missing_id_is_numbered(read):
    (row,) = read("export", "Transcript,Patient,Time\nPulse 88,007,\n")
    assert (row.id, row.fields) == ("row-1", {"patient": "007"})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "9", "transcript": "secret', "not valid JSON"),
        ('{"id": "9", "note": "secret"}', 'no "transcript"'),
        ('{"id": "9", "transcript": ["secret"]}', "must be text"),
        ('{"id": ["secret"], "transcript": ""}', '"id" must be'),
        ('{"transcript": "secret", "Transcript": "b"}', "two keys"),
        ('"secret"', "expected an object"),
        ('{"a": ' * 100 + "1" + "}" * 100, "nested"),
        (json.dumps({"transcript": "a" * (MAX_TRANSCRIPT_CHARACTERS + 1)}), "limit of 1,000,000"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_bad_line_is_named_and_the_rest_go_on(read, line, cause, place):
    lines = JSONL.splitlines()
    lines.insert(place, line)
    rows = read("a.jsonl", "\n".join(lines))
    bad = rows.pop(place)
    assert brief(rows) == PAIRS
    assert f"a.jsonl, line {place + 1}: " in str(bad)
    assert cause in bad.cause
    assert "secret" not in bad.cause


def test_a_bad_csv_row_swallows_no_other(read):
    rows = read("a.csv", 'id,transcript\n1,"open\n2,Pulse 88\n3,BP 120, pulse 70\n4,"fine"\n')
    assert brief(rows) == [2, ("2", "Pulse 88"), 4, ("4", "fine")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,note\n1,Pulse 88", "no header row with the column 'transcript'"),
        ("a.csv", "id,transcript,Transcript\n1,a,b", "two columns"),
        ("a.json", json.dumps(ROWS, indent=2)[:-2], "cut short"),
        ("a.json", "// Ward 4\n" + json.dumps(ROWS, indent=2), "line 1: .* comment"),
        ("a.xlsx", b"PK\3\4", "save it as"),
        ("a.wav", b"RIFF\0\0\0\0", "zero bytes"),
        ("a.txt", "a" * (MAX_TRANSCRIPT_CHARACTERS + 1), "limit of 1,000,000"),
        ("a.jsonl", "{" * (MAX_ROW_BYTES + 1), "limit of 16 MB"),
    ],
    ids=lambda value: value[:12],
)
def test_an_unusable_file_names_its_cause(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_reading_streams(tmp_path):
    stream = io.BytesIO(JSONL.encode() * 10_000)
    rows = read_dictations(tmp_path / "a.jsonl", lambda _: stream)
    assert next(rows).id == "1"
    assert stream.tell() < 100_000


PIECES = [b'{"transcript":', b"id,transcript\n", *(bytes([c]) for c in b'"[]{},;\r\n\0a1 \xff\xfe')]


@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(["a", "a.csv", "a.json", "a.txt"]))
def test_any_bytes_give_rows_or_a_refusal(read, pieces, name):
    with suppress(InputError):
        for row in read(name, b"".join(pieces)):
            assert isinstance(row.cause if isinstance(row, BadRow) else row.transcript, str)


def test_parquet(read, tmp_path):
    pa, pq = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    moment = datetime(2027, 1, 2, 8, tzinfo=UTC)
    columns = {"ID": [1, 2], "Transcript": ["Pulse 88", None], "time": [moment, None]}
    pq.write_table(pa.table(columns), tmp_path / "a.parquet")
    content = (tmp_path / "a.parquet").read_bytes()
    rows = read("a.parquet", content)
    assert brief(rows) == [("1", "Pulse 88"), 2]
    assert rows[0].fields == {"time": "2027-01-02T08:00:00+00:00"}
    with pytest.raises(InputError, match="damaged"):
        read("a.parquet", content[:-20])
    pq.write_table(pa.table({"transcript": ["a" * 20_000_000]}), tmp_path / "a.parquet")
    with pytest.raises(InputError, match="unpacks past its limit"):
        list(read_dictations(tmp_path / "a.parquet"))
