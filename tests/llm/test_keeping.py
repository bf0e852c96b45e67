"""The reply cache, saved runs and recorded runs."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from chartgate.errors import InputError
from chartgate.formats.labelled import read_rows
from chartgate.llm.connect import connect_judge
from chartgate.llm.options import LLMOptions
from chartgate.llm.recorded import RecordedRun
from chartgate.llm.saving import SavedRun
from chartgate.llm.usage import describe_usage
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Proposal
from tests.llm.loopback import Says

NOTES = [Dictation(str(n), f"Pulse {n}, wheezes.") for n in range(60, 80)]
NOTE = NOTES[0]
REFUSAL = Says("", "refusal")


def test_a_cached_reply_costs_nothing_and_only_its_owner_can_read_it(llm, server, tmp_path):
    cache = tmp_path / "cache"
    first, second = (llm(cache=cache).propose(NOTE) for _ in range(2))
    assert second == replace(first, usage={"reused_replies": 1})
    assert len(server.requests) == 1
    assert [path.stat().st_mode & 0o077 for path in (cache, *cache.iterdir())] == [0, 0]


def test_the_cache_answers_only_the_same_question(llm, server, tmp_path):
    llm(cache=tmp_path).propose(NOTE)
    llm(cache=tmp_path).propose(replace(NOTE, transcript="Pulse 99."))
    llm("anthropic:claude-opus-5-6", cache=tmp_path).propose(NOTE)
    llm(examples=NOTES[1:], cache=tmp_path).propose(NOTE)
    assert len(server.requests) == 4


def test_neither_a_failure_nor_a_damaged_file_is_reused(llm, server, tmp_path):
    server.script.append(REFUSAL)
    extractor = llm(cache=tmp_path)
    assert extractor.propose(NOTE).failure
    good = extractor.propose(NOTE)
    [kept] = tmp_path.iterdir()
    kept.write_text(kept.read_text()[:30])
    assert extractor.propose(NOTE).proposals == good.proposals != ()


def test_verdicts_are_cached_for_the_same_claims(schema, server, tmp_path):
    judge = connect_judge("anthropic", schema, options=LLMOptions(cache=tmp_path))
    asked = [judge.judge(NOTE, [Proposal("hr", value)]) for value in (60, 61, 60)]
    assert [judgement.verdicts[0].score for judgement in asked] == [3, 0, 3]
    assert len(server.requests) == 2


def test_a_saved_run_replays_the_live_one(llm, schema, tmp_path):
    path = tmp_path / "run.jsonl"
    saved = pickle.loads(pickle.dumps(SavedRun(llm(examples=NOTES, samples=2), schema, path)))
    with ThreadPoolExecutor(8) as pool:
        live = list(pool.map(saved.propose, NOTES))
    replay = RecordedRun(read_rows(path))
    assert [replay.propose(note) for note in NOTES] == [replace(r, usage={}) for r in live]
    assert replay.propose(replace(NOTE, transcript="Another patient.")).failure
    assert path.stat().st_mode & 0o077 == 0
    assert [example.id for example in saved.examples] == [note.id for note in NOTES]


def test_a_killed_run_is_continued_and_only_failed_rows_are_redone(llm, schema, server, tmp_path):
    path = tmp_path / "run.jsonl"
    server.script += [None, REFUSAL]
    list(map(SavedRun(llm(), schema, path).propose, NOTES[:3]))
    path.write_bytes(path.read_bytes()[:-40])
    server.requests.clear()
    assert not any(r.failure for r in map(SavedRun(llm(), schema, path).propose, NOTES[:3]))
    assert len(server.requests) == 2
    assert [row["id"] for row in read_rows(path)] == ["60", "61", "62"]


@pytest.mark.parametrize("text", ['{"id": "1", "transcript": "Calm."}', "My notes", None])
def test_saving_never_replaces_another_file(llm, schema, tmp_path, text):
    path = tmp_path / "run.jsonl"
    if text is None:
        SavedRun(llm("anthropic:claude-opus-5-6"), schema, path).propose(NOTE)
    else:
        path.write_text(text)
    before = path.read_bytes()
    with pytest.raises(InputError, match="name a new file"):
        SavedRun(llm(), schema, path)
    assert path.read_bytes() == before


def row(name="60", value=60, **more):
    return {"id": name, "observations": [{"id": "hr", "value": value}], **more}


def test_a_recorded_run_is_known_by_its_model_or_else_by_its_content():
    assert RecordedRun([row(model="m")], "a").identity == "m"
    assert RecordedRun([row()], "a").identity == RecordedRun([row()], "b").identity
    assert RecordedRun([row()]).identity != RecordedRun([row(value=61)]).identity


def test_a_recorded_run_skips_unusable_values_and_reports_a_missing_row():
    run = RecordedRun([row(60, ["a", None, {}, "", float("nan"), True])])
    assert [proposal.value for proposal in run.propose(NOTE).proposals] == ["a", "Yes"]
    assert "no row" in run.propose(NOTES[1]).failure


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no rows"),
        ([row(None)], "row 1: has no `id`"),
        ([row(), {"id": "2"}], "row 2: has no list"),
        ([row(), row(value=61)], "second answer"),
        ([row(run_version=99)], "another version"),
    ],
)
def test_an_unusable_run_is_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        RecordedRun(rows)


def test_the_usage_line_counts_cached_tokens_as_input():
    usage = {"requests": 2, "input_tokens": 50, "cache_read_tokens": 1000, "reused_replies": 3}
    line = describe_usage(usage)
    assert "Input tokens: 1,050 (1,000 read from the prompt cache" in line
    assert line.endswith("reused from disk: 3.")
