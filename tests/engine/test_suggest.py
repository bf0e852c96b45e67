import json
from pathlib import Path

import pytest

from chartgate import Engine
from chartgate.cli.main import main
from chartgate.engine.suggest import suggest
from chartgate.errors import InputError
from chartgate.formats.dictations import read_dictations
from chartgate.schema.dictation import Dictation

WARD = Path(__file__).parents[2] / "examples/ward/medical.jsonl"
IDLE = [Dictation(f"idle{n}", f"Back from radiology, bay {n}.") for n in range(60)]


@pytest.fixture(scope="module")
def engine():
    return Engine.default()


@pytest.fixture(scope="module")
def ward():
    return list(read_dictations(WARD))[:60]


def ids(picks, chosen_by):
    return [pick.dictation.id for pick in picks if pick.chosen_by == chosen_by]


def test_picks_are_distinct_marked_and_the_same_in_any_order(engine, ward):
    picks = suggest(engine, ward, 10)
    assert (len(set(ids(picks, "active"))), len(set(ids(picks, "random")))) == (8, 2)
    assert len({pick.dictation.id for pick in picks}) == 10
    assert suggest(engine, ward[::-1], 10) == picks


def test_active_picks_favour_dictations_with_something_to_learn(engine, ward):
    picked = ids(suggest(engine, IDLE + ward, 10, random_share=0), "active")
    assert sum(key.startswith("idle") for key in picked) <= 1


def test_the_random_sample_owes_nothing_to_earlier_active_picks(engine, ward):
    first = suggest(engine, ward, 20)
    taken = [pick.dictation for pick in first if pick.chosen_by == "active"]
    second = suggest(engine, ward, 20, labelled=taken)
    assert ids(second, "random") == ids(first, "random")
    assert set(ids(second, "active")).isdisjoint(ids(first, "active"))


def test_blanks_copies_and_labelled_dictations_are_passed_over(engine):
    texts = ["Pulse 88.", "PULSE 88", " ", "Denies nausea.", "Skin warm."]
    pool = [Dictation(str(number), text) for number, text in enumerate(texts)]
    picks = suggest(engine, pool, 10, labelled=[Dictation("old", "skin warm")])
    assert sorted(pick.dictation.id for pick in picks) == ["0", "3"]


@pytest.mark.parametrize(("n", "share"), [(0, 0.2), (1001, 0.2), (5, 1.5), (5, float("nan"))])
def test_bad_numbers_are_refused(engine, n, share):
    with pytest.raises(InputError, match="must be from"):
        suggest(engine, IDLE, n, share)


def test_the_command_writes_rows_to_label_and_goes_on_past_a_bad_one(tmp_path, capsys):
    pool, output = tmp_path / "pool.jsonl", tmp_path / "next.jsonl"
    rows = [{"id": n, "transcript": f"Pulse {60 + n}.", "patient": "p"} for n in range(9)]
    pool.write_text("\n".join([*map(json.dumps, rows), "{oops"]))
    assert main(["suggest", str(pool), "-n", "5", "-o", str(output)]) == 1
    assert "line 10" in capsys.readouterr().err
    written = [json.loads(line) for line in output.read_text().splitlines()]
    assert [row["chosen_by"] for row in written] == ["active"] * 4 + ["random"]
    assert all(row["patient"] == "p" and "Pulse" in row["transcript"] for row in written)
    assert output.stat().st_mode & 0o077 == 0
    assert main(["suggest", str(output), "--exclude", str(pool)]) == 2
    assert main(["suggest", str(pool), "-o", str(pool)]) == 2
