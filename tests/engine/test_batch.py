import itertools
import multiprocessing

import pytest

from chartgate import Engine, InputError
from chartgate.engine.batch import CHUNK_ROWS, extract_batch
from chartgate.formats.output import renderer
from tests.engine.batch_faults import SCHEMA, Faulty, pulses

ROWS = 5 * CHUNK_ROWS + 3
JSONL = renderer("jsonl")
either_way = pytest.mark.parametrize("jobs", [1, 2])


@pytest.fixture(scope="module")
def local():
    return Engine.from_schema(SCHEMA)


@pytest.fixture
def faulty(tmp_path):
    return Faulty(tmp_path)


@pytest.fixture
def engine(local, faulty):
    return local.with_llms([faulty])


def test_without_a_renderer_the_pieces_are_results(local):
    (outcome,) = extract_batch(local, pulses(1))
    assert [(item.id, item.value) for item in outcome.piece.observations] == [("hr", 60)]
    assert (outcome.accepted, outcome.review) == (0, 1)


def test_jobs_give_the_same_outcomes_though_a_worker_is_killed(local, engine, faulty):
    rows = list(pulses(ROWS, {150: "kill once"}))
    outcomes = list(extract_batch(engine, rows, JSONL, jobs=2))
    assert (faulty.folder / "killed").exists()
    assert outcomes == list(extract_batch(engine, rows, JSONL))
    assert [outcome.id for outcome in outcomes] == [row.id for row in rows]
    assert len(faulty.arrivals()) == len(set(faulty.arrivals())) == 3


def test_a_dictation_that_kills_every_worker_ends_the_run(engine):
    with pytest.raises(InputError, match="keep dying, from dictation 0 on"):
        list(extract_batch(engine, pulses(3, {1: "kill always"}), jobs=2))


@either_way
def test_one_failure_spares_the_rest_and_quotes_nothing(engine, jobs):
    outcomes = list(extract_batch(engine, pulses(100, {70: "crash"}), JSONL, jobs=jobs))
    assert outcomes.pop(70)[:3] == ("crash", None, "failed (RuntimeError)")
    assert [o.id for o in outcomes if o.piece] == [str(n) for n in range(100) if n != 70]


@either_way
def test_a_rejected_key_ends_an_endless_run(engine, jobs):
    with pytest.raises(InputError, match="the key is wrong"):
        list(extract_batch(engine, pulses(10**9, {3: "reject"}), jobs=jobs))
    assert not multiprocessing.active_children()


@either_way
def test_only_a_little_is_read_ahead(local, jobs):
    read = itertools.count()
    batch = extract_batch(
        local, (row for row, _ in zip(pulses(10**9), read, strict=False)), jobs=jobs
    )
    assert next(batch).id == "0"
    batch.close()
    assert next(read) <= 8 * CHUNK_ROWS
    assert not multiprocessing.active_children()


def test_rows_before_a_damaged_source_are_answered(local):
    def damaged():
        yield from pulses(3)
        raise InputError("cut short")

    batch = extract_batch(local, damaged())
    assert [outcome.id for outcome in itertools.islice(batch, 3)] == ["0", "1", "2"]
    with pytest.raises(InputError, match="cut short"):
        next(batch)
