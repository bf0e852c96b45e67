"""Killed runs, against a model server on loopback that counts what it is asked."""

import json
import os
import signal
import sqlite3
import time
from collections import Counter
from pathlib import Path

import pytest

from chartgate.engine.batch import CHUNK_ROWS
from tests.llm.loopback import HANG, Error, Loopback, dictation_in, read_phrases

ROWS = CHUNK_ROWS + 10


@pytest.fixture
def server(monkeypatch):
    for name in list(os.environ):
        if name.startswith("OPENAI_") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    with Loopback() as server:
        yield server


@pytest.fixture
def command(server, small_schema, tmp_path):
    rows = ({"id": str(n), "transcript": f"Pulse {60 + n % 60}. Bed {n}."} for n in range(ROWS))
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, rows)))
    llm = "--llm", "openai:model", "--llm-base-url", f"{server.url}/v1", "--llm-retries", "0"
    return "extract", "notes.jsonl", "--schema", small_schema, *llm


def bed(body):
    return int(dictation_in(body).rstrip(".").split()[-1])


def rows_kept(journal):
    """From a copy, because the run holds the file."""
    with sqlite3.connect(":memory:") as copy:
        try:
            copy.deserialize(journal.read_bytes() or b" ")
            return copy.execute("SELECT count(*) FROM rows").fetchone()[0]
        except (OSError, sqlite3.Error):
            return 0


@pytest.mark.parametrize(("name", "jobs"), [("out.jsonl", 1), ("out.html", 2)])
def test_a_killed_run_goes_on_and_pays_for_no_kept_row(
    chartgate, launch, server, command, name, jobs
):
    Path(name).write_text("old")
    server.model = lambda body: read_phrases(body) if bed(body) < CHUNK_ROWS else HANG
    process = launch(*command, "-o", name, "--jobs", jobs)
    while rows_kept(Path(f"{name}.partial")) < CHUNK_ROWS:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.05)
    assert "another run is writing it" in chartgate(*command, "-o", name).err
    process.kill()
    process.communicate(timeout=60)  # Ends once no worker outlives it.
    assert Path(name).read_text() == "old"

    server.model = read_phrases
    ran = chartgate(*command, "-o", name)
    asked = Counter(map(bed, server.requests))
    assert ran.status == 0
    kept = int(ran.err.partition(" kept from an earlier run")[0].rpartition("(")[2])
    assert kept >= CHUNK_ROWS - 1  # The kill may catch the last one being committed.
    assert {asked[number] for number in range(kept)} == {1}
    assert not list(Path().glob("*.partial*"))
    chartgate(*command, "-o", f"whole.{name}")
    assert Path(name).read_text() == Path(f"whole.{name}").read_text()


def test_ctrl_c_does_not_wait_for_the_llm(launch, server, command):
    server.model = lambda _: HANG
    process = launch(*command, "-o", "out.jsonl")
    while not server.requests:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == 130


def test_a_repeat_asks_only_for_what_the_llm_missed_or_the_user_changed(chartgate, server, command):
    server.model = lambda body: Error(500) if bed(body) == 5 else read_phrases(body)
    ran = chartgate(*command, "-o", "out.jsonl")
    assert ran.status == 1
    assert "dictation 5: without the LLM" in ran.err
    assert Path("out.jsonl").read_text().count('"degraded"') == 1

    notes = Path("notes.jsonl")
    notes.write_text(notes.read_text().replace("Pulse 69. Bed 9.", "Pulse 99. Bed 9."))
    server.model = read_phrases
    server.requests.clear()
    ran = chartgate(*command, "-o", "out.jsonl")
    rows = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    assert (ran.status, sorted(map(bed, server.requests))) == (0, [5, 9])
    assert "LLM requests: 2." in ran.err
    assert [row["id"] for row in rows] == [str(number) for number in range(ROWS)]
    assert rows[9]["observations"][0]["value"] == 99


def test_an_edited_flowsheet_starts_the_run_anew(chartgate, notes, small_schema):
    Path("more.csv").write_text("no header")
    command = "extract", notes(3), "more.csv", "--schema", small_schema, "-o", "out.jsonl"
    assert "out.jsonl.partial keeps 3 results" in chartgate(*command).err
    Path("more.csv").write_text("id,transcript\n3,Pulse 70")
    small_schema.write_text(small_schema.read_text().replace("hr,", "pulse,"))
    assert "earlier run" not in chartgate(*command).err
    assert Path("out.jsonl").read_text().count('"id":"pulse"') == 4
