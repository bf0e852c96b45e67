"""LLMs through the engine and the commands, against the loopback server."""

import json
import subprocess
import sys
import threading
import time

import pytest

from chartgate import Config, Dictation, Engine
from chartgate.cli.main import main
from chartgate.llm.provider import ProviderRejected
from tests.llm.loopback import HANG, Error, Says, dictation_in, entry, observations

DRUM = "Her tummy is like a drum."  # Only the LLM understands it.
NOTES = [{"id": str(n), "transcript": f"Pulse {n}. {DRUM}", "patient": "p"} for n in range(70, 76)]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def read_rows(text):
    return [json.loads(line) for line in text.splitlines()]


def charted(row):
    return {item["id"]: item for item in row["observations"]}


def failing_on(server, words, fault):
    answer = server.model
    server.model = lambda body: fault if words in dictation_in(body) else answer(body)
    return answer


@pytest.fixture(autouse=True)
def folder(flowsheet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_rows(tmp_path / "notes.jsonl", NOTES)
    return tmp_path


@pytest.fixture
def chartgate(capsys):
    def run(line):
        status = main(line.split())
        output = capsys.readouterr()
        return status, read_rows(output.out), output.err

    return run


EXTRACT = "extract notes.jsonl --schema schema.json"


def test_a_key_in_the_environment_switches_nothing_on(chartgate, server, schema):
    status, rows, _ = chartgate(EXTRACT)
    assert status == 0 and charted(rows[0])["hr"]["value"] == 70
    assert Engine.from_schema(schema).extract("Pulse 88.").observations
    assert not server.requests


@pytest.mark.parametrize("spec", ["anthropic", "openai:m"])
def test_an_llm_adds_grounded_values_and_leaves_no_file(chartgate, folder, spec):
    before = set(folder.rglob("*"))
    status, rows, messages = chartgate(f"{EXTRACT} --llm {spec}")
    found = charted(rows[0])
    assert status == 0 and [row["id"] for row in rows] == [note["id"] for note in NOTES]
    assert {"rules", "llm"} <= set(found["hr"]["sources"])
    assert found["abdomen"]["evidence"][0]["text"] == "tummy is like a drum"
    assert "LLM requests: 6." in messages
    assert set(folder.rglob("*")) == before


@pytest.mark.parametrize("fault", [Error(529), Says("", "refusal"), Says("Sorry.")])
def test_a_failed_llm_leaves_the_local_result_marked_degraded(chartgate, server, fault):
    failing_on(server, "72", fault)
    status, rows, messages = chartgate(f"{EXTRACT} --llm anthropic")
    assert status == 1 and [row["id"] for row in rows if "degraded" in row] == ["72"]
    assert rows[2]["observations"] == chartgate(EXTRACT)[1][2]["observations"]
    assert "dictation 72" in messages and "drum" not in messages


@pytest.mark.parametrize(
    "line",
    [EXTRACT, "label notes.jsonl --schema schema.json", "fit notes.jsonl --schema schema.json"],
)
def test_a_bad_model_name_stops_the_run_at_once(chartgate, server, folder, line):
    write_rows(folder / "notes.jsonl", labelled(200))
    status, _, messages = chartgate(f"{line} --llm anthropic:claude-typo -o out.jsonl")
    assert status == 2 and "no such model" in messages
    assert len(server.requests) <= Config().concurrency
    assert not (folder / "out.jsonl").exists()


def test_a_bad_key_is_raised_by_the_engine(llm, schema, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "wrong")
    with pytest.raises(ProviderRejected, match="key"):
        Engine.from_schema(schema, llms=[llm()]).extract("Pulse 88.")


def test_a_batch_reaches_its_concurrency_and_no_more(llm, schema, server):
    together, answer = threading.Barrier(3, timeout=30), server.model
    server.model = lambda body: (together.wait(), answer(body))[1]
    engine = Engine.from_schema(schema, llms=[llm()], config=Config(concurrency=3))
    results = list(engine.extract_many(Dictation(str(n), f"Pulse {n}.") for n in range(60, 72)))
    assert [result.observations[0].value for result in results] == list(range(60, 72))
    assert server.most_active == 3 and not any(result.degraded for result in results)


def test_repeating_a_degraded_run_pays_only_for_what_failed(chartgate, server, folder):
    answer = failing_on(server, "72", Says("", "refusal"))
    assert chartgate(f"{EXTRACT} --llm anthropic -o out.jsonl")[0] == 1
    server.model, server.requests = answer, []
    assert chartgate(f"{EXTRACT} --llm anthropic -o out.jsonl")[0] == 0
    assert [dictation_in(body) for body in server.requests] == [NOTES[2]["transcript"]]
    assert all("abdomen" in charted(row) for row in read_rows((folder / "out.jsonl").read_text()))


def test_a_killed_run_resumes_without_paying_twice(chartgate, server, folder):
    line = f"{EXTRACT} --llm openai:m -o out.jsonl --save-run run.jsonl"
    answer, saved = failing_on(server, "72", HANG), folder / "run.jsonl"
    with subprocess.Popen([sys.executable, "-m", "chartgate", *line.split()]) as process:
        try:
            while process.poll() is None and (
                not saved.exists() or saved.read_text().count("\n") < 5
            ):
                time.sleep(0.05)
        finally:
            process.kill()
    server.model, server.requests = answer, []
    assert chartgate(line)[0] == 0
    assert [dictation_in(body) for body in server.requests] == [NOTES[2]["transcript"]]
    assert len(read_rows((folder / "out.jsonl").read_text())) == len(NOTES)


def test_a_saved_run_gives_the_live_result_again(chartgate, server):
    _, live, _ = chartgate(f"{EXTRACT} --llm anthropic --save-run run.jsonl --jobs 2")
    status, replayed, _ = chartgate(f"{EXTRACT} --llm-run run.jsonl")
    assert status == 0 and len(server.requests) == len(NOTES)
    assert [row["observations"] for row in replayed] == [row["observations"] for row in live]


def test_the_judge_lowers_what_it_cannot_find_in_one_call(chartgate, server):
    _, alone, _ = chartgate(f"{EXTRACT} --llm anthropic --explain")
    server.requests.clear()
    _, judged, _ = chartgate(f"{EXTRACT} --llm anthropic --explain --judge")
    assert len(server.requests) == 2 * len(NOTES)
    [after] = [
        item
        for item in (*judged[0]["observations"], *judged[0]["removed"])
        if item.get("id") == "abdomen"
    ]
    assert after["confidence"] < charted(alone[0])["abdomen"]["confidence"]


@pytest.mark.parametrize(
    ("transcript", "claim"),
    [
        ("Pulse 98.", entry("hr", "89", "Pulse 89", 1)),
        ("Pulse ninety eight.", entry("hr", "89", "Pulse ninety eight", 1)),
        ("Abdomen nondistended.", entry("abdomen", "distended", "abdomen distended", 1)),
        ("Abdomen is non-distended.", entry("abdomen", "distended", "distended", 1)),
        ("She has no wheezes.", entry("lungs", "wheezes", "she has wheezes", 1)),
        ("Her husband has wheezes.", entry("lungs", "wheezes", "has wheezes", 1)),
    ],
)
def test_a_near_quote_never_charts_what_was_not_said(llm, schema, server, transcript, claim):
    server.script.append(Says(observations(claim)))
    result = Engine.from_schema(schema, llms=[llm()]).extract(transcript)
    assert result.degraded is None and len(server.requests) == 1
    assert claim["value"] not in [str(item.value) for item in result.observations]


def test_only_the_named_sections_are_sent(llm, schema, server):
    engine = Engine.from_schema(schema, llms=[llm()], config=Config(sections=("Vitals",)))
    [pulse] = engine.extract("History:\nMrs Quill fell.\nVitals:\nPulse 88.").observations
    assert "llm" in pulse.sources and "Quill" not in json.dumps(server.requests)


def labelled(count):
    rows = []
    for n in range(count):
        pulse = 60 + n % 40
        labels = [{"id": "hr", "value": pulse}, {"id": "nausea", "value": "No"}]
        labels += [{"id": "abdomen", "value": "distended"}] * (n % 2)
        text = f"Seen in room {n}. Pulse {pulse}, denies nausea. {DRUM * (n % 2)}"
        rows.append({"id": str(n), "transcript": text, "observations": labels})
    return rows


def test_a_gate_serves_its_own_llm_and_never_a_strangers_word(chartgate, server, folder):
    training = labelled(120)
    write_rows(folder / "train.jsonl", training)
    status, _, messages = chartgate(
        "fit train.jsonl --schema schema.json -o model --risk 0.1 --llm openai:m"
    )
    assert status == 0 and "LLM requests: 120." in messages and "patient data" in messages
    for body in server.requests:
        prompt = "".join(turn["content"] for turn in body["messages"])
        assert prompt.count(dictation_in(body).partition("Pulse")[0]) == 1

    write_rows(folder / "notes.jsonl", [{"transcript": "Pulse 77, denies nausea. Some wheezes."}])

    def accepted(options):
        _, [row], _ = chartgate(f"extract notes.jsonl --model model {options}")
        return {name for name, item in charted(row).items() if item["status"] == "accepted"}

    local = accepted("")
    assert "hr" in local and "hr" in accepted("--llm openai:m")
    sure = entry("abdomen", "distended", "Some wheezes", 1), entry("lungs", "wheezes", "wheezes", 1)
    server.model = lambda body: Says(observations(*sure))
    assert accepted("--llm openai:other") <= local
    server.model = lambda body: Error(500)
    assert accepted("--llm openai:m") == local


LABEL = "label notes.jsonl --schema schema.json"


def test_the_judge_labels_what_it_finds_stated(chartgate, server):
    status, rows, messages = chartgate(f"{LABEL} --llm anthropic")
    assert status == 0 and "LLM requests: 12." in messages
    assert "Abdomen is distended" in json.dumps(server.requests)
    for note, row in zip(NOTES, rows, strict=True):
        assert note.items() <= row.items() and row["labelled_by"] == "model"
        assert [(x["id"], x["value"]) for x in row["observations"]] == [("hr", int(note["id"]))]


def test_a_dictation_that_the_judge_missed_is_left_out(chartgate, server):
    failing_on(server, "72", Error(529))
    status, rows, messages = chartgate(f"{LABEL} --judge anthropic")
    assert status == 1 and "dictation 72: left out" in messages
    assert [row["id"] for row in rows] == ["70", "71", "73", "74", "75"]


@pytest.mark.parametrize(
    ("options", "cause"), [("", "needs a model"), ("--judge anthropic -o notes.jsonl", "an input")]
)
def test_label_refuses_before_it_pays(chartgate, server, options, cause):
    status, _, messages = chartgate(f"{LABEL} {options}")
    assert status == 2 and cause in messages and not server.requests


def test_the_judges_labels_open_a_gate_only_on_request(chartgate, folder):
    write_rows(folder / "notes.jsonl", labelled(120))
    assert chartgate(f"{LABEL} --judge openai:m -o labels.jsonl")[0] == 0
    for option, opens in (("", False), ("--trust-model-labels", True)):
        fit = f"fit labels.jsonl --schema schema.json --risk 0.1 -o model{opens} {option}"
        assert chartgate(fit)[0] == 0
        assert bool(Engine.load(f"model{opens}").extract("Pulse 77.").accepted) == opens
