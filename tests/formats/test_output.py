import csv
import io
import json
import pickle
import re
import zipfile
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from chartgate.errors import InputError
from chartgate.formats.highlight import highlight, segments
from chartgate.formats.labelled import read_rows
from chartgate.formats.output import FORMATS, choose_format, open_output, open_sink, renderer
from chartgate.formats.spreadsheet import safe_cell
from chartgate.schema.observation import Result, SetAside, Span
from chartgate.schema.validation import row_checker

ANY_TEXT = st.text(st.characters(exclude_categories=()), min_size=1, max_size=30)


@pytest.fixture(params=FORMATS)
def format(request):
    if request.param == "parquet":
        pytest.importorskip("pyarrow")
    return request.param


@pytest.fixture(scope="module")
def saying(observe):
    """A result with the text in every place that a user's words can reach."""

    def make(text):
        wound = observe("wound", text, text, site=text, time=text, reasons=(text,))
        aside = (SetAside(text, text, "step", text, wound.evidence),)
        return Result(text, text, (wound,), aside, aside, missing=(text,), degraded=text)

    return make


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def test_a_pickled_renderer_gives_the_same_file(format, result, written):
    render = pickle.loads(pickle.dumps(renderer(format, explain=True)))
    stream = io.BytesIO()
    with open_sink(format, stream) as sink:
        for _ in range(2):
            sink.write(pickle.loads(pickle.dumps(render(result))))
    assert stream.getvalue() == written(format, result, result, explain=True)


def test_every_format_takes_a_lone_surrogate(format, saying, written):
    assert len(written(format, saying("a\ud800b"), explain=True)) > len(written(format))


def test_results_are_written_before_the_end(result):
    for format in set(FORMATS) - {"parquet"}:
        stream = io.StringIO()
        with open_sink(format, stream) as sink:
            sink.write(renderer(format)(result))
            assert "37.2" in stream.getvalue()


def test_output_is_utf8_whatever_the_stream_says(result):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    with open_sink("table", stream) as sink:
        sink.write(renderer("table")(result))
    assert "°C".encode() in stream.buffer.getvalue()


def test_format_by_extension():
    names = {"a.CSV": "csv", "a.fhir.json": "fhir", "a.json": "json", "a.xyz": "jsonl"}
    assert {name: choose_format(None, Path(name)) for name in names} == names
    assert choose_format("fhir", Path("a.json")) == "fhir"
    assert [choose_format(None, None, on) for on in (True, False)] == ["table", "jsonl"]
    for suffix in (".xlsx", ".tsv"):
        with pytest.raises(InputError, match=f"not written as {suffix}"):
            choose_format(None, Path(f"a{suffix}"))


def test_a_zip_is_the_shared_tasks(tmp_path, result, written):
    path = tmp_path / "pred.zip"
    format = choose_format(None, path)
    with open_output(path) as file, open_sink(format, file) as sink:
        sink.write(renderer(format)(result))
    assert zipfile.Path(path, "pred.jsonl").read_bytes() == written("submission", result)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_json_is_one_list(result, written, count):
    assert json.loads(written("json", *[result] * count)) == [result.to_dict()] * count


def test_unknown_format(written):
    with pytest.raises(InputError, match="choose from table"):
        written("xml")


def test_jsonl_is_valid_against_the_flowsheet(flowsheet, result, written):
    row = json.loads(written("jsonl", result, explain=True))
    assert row == result.to_dict(explain=True)
    assert row_checker(flowsheet)(row) == []


@given(ANY_TEXT | st.sampled_from(["a\u2028b", "a\x85b", "\udc80"]))
def test_jsonl_is_one_line_for_any_text(saying, written, text):
    (line,) = written("jsonl", saying(text)).decode().splitlines()
    assert json.loads(line)["id"] == json.loads(json.dumps(text))


def test_submission_joins_members_and_keeps_the_surest_value(observe, written):
    observations = (
        observe("hr", 80, confidence=0.6),
        observe("sounds", "wheezes", site="left"),
        observe("hr", 96, confidence=0.8, status="review"),
        observe("sounds", "crackles"),
        observe("sounds", "wheezes", site="right"),
        observe("unit", "Fahrenheit"),
    )
    row = json.loads(written("submission", Result("7", "", observations)))
    assert list(row) == ["id", "observations"]
    assert [
        (entry["id"], entry["value_type"], entry["value"]) for entry in row["observations"]
    ] == [
        ("hr", "NUMERIC", 96),
        ("sounds", "MULTI_SELECT", ["wheezes", "crackles"]),
        ("unit", "SINGLE_SELECT", "F"),
    ]


def test_table_shows_units_flags_and_what_was_not_charted(result, written):
    plain, explained = (written("table", result, explain=on).decode() for on in (False, True))
    for shown in ("32/min", "37.2 °C", "review: critical", "(heel)", '"Hiccups"'):
        assert shown in plain
    for shown in ("under the range", "denied outright"):
        assert shown in explained
        assert shown not in plain


@pytest.mark.parametrize("format", ["table", "html"])
def test_people_see_critical_values_first_and_no_certainty(result, observe, written, format):
    observations = (observe("rr", 18, confidence=0.999), *result.observations)
    shown = written(format, replace(result, observations=observations)).decode()
    assert shown.index("Heart rate") < shown.index("Resp rate") < shown.index("0.99")


@pytest.mark.parametrize("color", [False, True])
def test_table_shows_escapes_and_markup_as_text(saying, written, color):
    table = written("table", saying("\x1b[2J\x9b[/b]:cat:\u202e"), color=color, width=200).decode()
    assert r"\x1b[2J\x9b[/b]:cat:\u202e" in table
    assert not re.search("[\x1b\x9b\u202e]", re.sub(r"\x1b\[[\d;]*m", "", table))


@pytest.mark.parametrize("text", ["word " * 60, "x" * 300, "矫横端" * 60])
def test_table_fits_the_terminal_and_drops_nothing(observe, written, text):
    table = written("table", Result("1", text, (observe("hr", 88, text),)), width=60).decode()
    assert max(map(cell_len, table.splitlines())) <= 60
    assert "".join(text.split()) in "".join(table.split())


def test_csv_has_a_row_for_everything(result, written):
    rows = list(csv.DictReader(io.StringIO(written("csv", result, Result("8", "")).decode())))
    assert [row["status"] for row in rows] == ["review", *["accepted"] * 4, "unplaced", ""]
    assert (rows[0]["value"], rows[0]["evidence"], rows[0]["offsets"]) == ("32", "Pulse 32", "0..8")
    assert rows[-1]["dictation_id"] == "8"


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-A1", "@SUM(A1)", " \t=1", "a;=1", "a\n=1", "＝1"]
)
def test_csv_holds_no_formula(saying, written, text, separator):
    lines = io.StringIO(written("csv", saying(text), explain=True).decode())
    cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]


def test_a_negative_number_stays_a_number():
    assert safe_cell(-2) == -2


def test_html_keeps_markup_as_text(saying, written):
    text = '"><script>alert(1)</script><img src=x onerror=alert(1)>'
    page = Page(written("html", saying(text), explain=True).decode())
    assert text in page.text
    assert not page.tags & {"script", "img", "link"}
    assert not page.attributes & {"src", "href", "onerror"}


def test_html_marks_evidence_by_status(result, written):
    html = written("html", result).decode()
    assert '<mark class="o0 critical">Pulse 32</mark>' in html
    assert '<mark class="unplaced">Hiccups</mark>' in html


@given(st.text("ab<&", max_size=20), st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20))))
def test_segments_cover_exactly_their_spans(text, edges):
    spans = {
        str(key): [Span(start, end, text[start:end])]
        for key, (start, end) in enumerate(edges)
        if end <= len(text)
    }
    pieces = segments(text, spans)
    assert "".join(piece for piece, _ in pieces) == text
    for key, (span,) in spans.items():
        assert "".join(piece for piece, keys in pieces if key in keys) == span.text
    assert Page(f"<p>{highlight(text, spans)}</p>").text == text


def test_parquet_reads_back_as_jsonl_does(result, written, tmp_path):
    pytest.importorskip("pyarrow")
    path = tmp_path / "out.parquet"
    path.write_bytes(written("parquet", *(replace(result, id=str(n)) for n in range(501))))
    rows = read_rows(path)
    assert [row["id"] for row in rows] == [str(n) for n in range(501)]
    assert rows[500]["observations"] == result.to_dict()["observations"]
