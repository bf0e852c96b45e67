import json
import os
import pty
import re
import stat
from contextlib import suppress
from pathlib import Path

import pytest

from chartgate.formats.labelled import read_rows


def values(row):
    return {entry["name"]: entry["value"] for entry in row["observations"]}


def test_a_text_gives_a_row_that_is_valid_against_the_printed_json_schema(chartgate):
    from jsonschema import validate

    ran = chartgate("extract", "--text", "Pulse 88, denies nausea.")
    assert ran.status == 0
    assert values(ran.rows[0])["Heart rate"] == 88
    validate(ran.rows[0], json.loads(chartgate("schema", "json-schema").out))


def test_only_the_demo_gate_accepts_anything(chartgate):
    def statuses(*options):
        (row,) = chartgate("extract", "--text", "Heart rate 88. Resps 44.", *options).rows
        return {entry["name"]: entry["status"] for entry in row["observations"]}

    assert statuses() == {"Heart rate": "review", "Respiratory rate": "review"}
    assert statuses("--demo-gate") == {"Heart rate": "accepted", "Respiratory rate": "review"}


def test_inputs_keep_their_order_and_unnamed_rows_get_distinct_ids(chartgate):
    Path("bed4.txt").write_text("Pulse 71")
    Path("a.csv").write_text("transcript\nPulse 72\n")
    Path("b.json").write_text('[{"transcript": "Pulse 73"}]')
    rows = chartgate("extract", "bed4.txt", "a.csv", "b.json", "--text", "Pulse 70").rows
    assert [row["id"] for row in rows] == ["1", "bed4", "row-3", "row-4"]
    assert [values(row)["Heart rate"] for row in rows] == [70, 71, 72, 73]


def test_standard_input(launch, small_schema):
    out, _ = launch("extract", "--schema", small_schema).communicate("Pulse 88")
    assert values(json.loads(out)) == {"Heart rate": 88}


@pytest.mark.parametrize("to_file", [False, True])
def test_a_bad_row_is_reported_and_the_rest_go_on(chartgate, notes, to_file):
    lines = notes(3).read_text().splitlines()
    Path("notes.jsonl").write_text("\n".join([lines[0], '{"transcript": "secret', lines[2]]))
    ran = chartgate("extract", "notes.jsonl", *["-o", "out.jsonl"] * to_file)
    assert ran.status == 1
    assert [row["id"] for row in (read_rows("out.jsonl") if to_file else ran.rows)] == ["0", "2"]
    assert "notes.jsonl, line 2: not valid JSON" in ran.err
    assert "secret" not in ran.err


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.csv", "dictation_id,"), ("a.html", "<!doctype"), ("a.json", "["), ("a.txt", "Dictation")],
)
def test_the_extension_picks_the_format_and_a_new_file_is_private(chartgate, name, start):
    ran = chartgate("extract", "--text", "Pulse 88", "-o", name)
    assert (ran.status, ran.out, os.listdir()) == (0, "", [name])
    assert Path(name).read_text().startswith(start)
    assert stat.S_IMODE(os.stat(name).st_mode) == 0o600


def test_parquet_in_and_out(chartgate, notes):
    pq, arrow_json = pytest.importorskip("pyarrow.parquet"), pytest.importorskip("pyarrow.json")
    pq.write_table(arrow_json.read_json(notes(3)), "notes.parquet")
    assert chartgate("extract", "notes.parquet", "-o", "out.parquet").status == 0
    expected = [row["observations"] for row in chartgate("extract", "notes.jsonl").rows]
    assert [row["observations"] for row in read_rows("out.parquet")] == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notes.jsonl", "absent.jsonl"], "absent.jsonl: cannot be read"),
        (["Pulse 88, denies nausea."], "use --text"),
        (["empty.jsonl"], "holds no dictations"),
        (["wrong.jsonl"], "no row could be used"),
        (["notes.jsonl", "wrong.csv"], "no header row"),
        (["notes.jsonl", "out.jsonl"], "also an input"),
        (["notes.jsonl", "--llm-run", "out.jsonl"], "also an input"),
        (["notes.jsonl", "--model", "absent"], "absent"),
        (["notes.jsonl", "--disable", "nonsense"], "nonsense"),
        (["notes.jsonl", "--jobs", "0"], "--jobs"),
        (["notes.jsonl", "--patient", "7"], "--format fhir"),
        (["notes.jsonl", "--format", "fhir", "--time", "today"], "ISO 8601"),
        (["notes.jsonl", "--embeddings", "model"], "--terminology"),
    ],
)
def test_a_failed_run_names_its_cause_and_spares_the_old_output(chartgate, notes, arguments, cause):
    notes(2)
    files = {"out.jsonl": "old", "empty.jsonl": "", "wrong.jsonl": "{}", "wrong.csv": "a,b"}
    for name, content in files.items():
        Path(name).write_text(content)
    ran = chartgate("extract", *arguments, "-o", "out.jsonl")
    assert ran.status == 2
    assert cause in ran.err.splitlines()[-1]
    assert Path("out.jsonl").read_text() == "old"


def test_fhir_takes_patient_and_time_from_the_row_or_the_options(chartgate):
    Path("a.csv").write_text(
        "id,transcript,patient,time\n1,Pulse 70,p1,2027-01-02\n2,Pulse 71,,\n3,Pulse 72,p3,noon\n"
    )
    command = "extract", "a.csv", "--format", "fhir", "--patient", "p2"
    assert "leaves out 2 observations awaiting review" in chartgate(*command).err
    ran = chartgate(*command, "--include-review")
    found = [entry["resource"] for entry in json.loads(ran.out)["entry"]]
    assert [(r["subject"]["reference"], r.get("effectiveDateTime")) for r in found] == [
        ("Patient/p1", "2027-01-02"),
        ("Patient/p2", None),
    ]
    assert ran.status == 1
    assert "dictation 3: the time must be ISO 8601" in ran.err


def test_explain_comes_from_the_option_or_the_config(chartgate):
    Path("config.yaml").write_text("explain: true")
    command = "extract", "--text", "Call if pulse is over 120."
    (row,) = chartgate(*command, "--explain").rows
    assert 120 in [entry["value"] for entry in row["removed"]]
    assert chartgate(*command, "--config", "config.yaml").rows == [row]
    assert "removed" not in chartgate(*command).rows[0]


def test_a_section_limits_what_is_read(chartgate):
    text = "Triage: Pulse 120.\n\nAssessment: Pulse 88."
    (row,) = chartgate("extract", "--text", text, "--section", "Assessment").rows
    assert [entry["value"] for entry in row["observations"]] == [88]


def test_a_rubric_gives_what_is_missing(chartgate):
    Path("rubric.txt").write_text("Chest pain\nRecent travel\n")
    (row,) = chartgate("extract", "--schema", "rubric.txt", "--text", "He has chest pain.").rows
    assert row["missing"] == ["Recent travel"]


def on_terminal(launch, stream, *arguments):
    ours, theirs = pty.openpty()
    launch(*arguments, **{stream: theirs})
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as screen:
        while more := screen.read(1 << 16):
            shown += more
    return re.sub(r"\x1b\[[\d;?]*\w", "", shown.decode())


def test_a_terminal_gets_a_table(launch, small_schema):
    shown = on_terminal(launch, "stdout", "extract", "--schema", small_schema, "--text", "Pulse 88")
    assert re.search(r'Heart rate +88\S* +[01]\.\d\d +review +"Pulse 88"', shown)


def test_a_terminal_gets_a_progress_bar(chartgate, notes, capsys, monkeypatch):
    monkeypatch.setattr("chartgate.cli.console._QUIET_SECONDS", 0)
    command = "extract", notes(30), "-o", "out.jsonl"
    assert "Extracting" not in chartgate(*command).err
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert re.search("Extracting.*30/30", chartgate(*command).err)
