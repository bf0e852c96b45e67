import sqlite3
import stat
from contextlib import closing

import pytest

from chartgate import Dictation, InputError
from chartgate.engine.batch import Outcome
from chartgate.engine.batch_journal import journal_path, open_journal

ROW = Dictation("1", "Pulse 88", fields={"patient": "a"})


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.jsonl"


def interrupted(output, *outcomes):
    with pytest.raises(KeyboardInterrupt), open_journal(output, "settings") as journal:
        for place, outcome in enumerate(outcomes):
            journal.record(place, journal.key(ROW), outcome)
        raise KeyboardInterrupt


def test_whole_outcomes_are_recalled_and_the_file_goes_when_done(output):
    whole, degraded = Outcome("1", b"a", accepted=2), Outcome("1", {"b": 1}, degraded="timed out")
    interrupted(output, whole, degraded, Outcome("1", failure="bad"), whole)
    assert stat.S_IMODE(journal_path(output).stat().st_mode) == 0o600
    with open_journal(output, "settings") as journal:
        recalled = [journal.recall(place, journal.key(ROW)) for place in range(3)]
        assert recalled == [whole._replace(piece=None), None, None]
        assert list(journal.pieces(3)) == [b"a", {"b": 1}]
    assert not list(output.parent.iterdir())


@pytest.mark.parametrize(
    ("settings", "row"),
    [
        ("other settings", ROW),
        ("settings", Dictation("2", ROW.transcript, fields=ROW.fields)),
        ("settings", Dictation("1", "Pulse 89", fields=ROW.fields)),
        ("settings", Dictation("1", ROW.transcript, fields={"patient": "b"})),
    ],
)
def test_nothing_is_reused_for_another_row_or_other_settings(output, settings, row):
    interrupted(output, Outcome("1", b"a"))
    with open_journal(output, settings) as journal:
        assert journal.recall(0, journal.key(row)) is None


def test_an_empty_journal_is_not_kept(output):
    interrupted(output)
    assert not journal_path(output).exists()


def test_two_runs_never_share_an_output(output):
    with open_journal(output, "settings"):
        with pytest.raises(InputError, match="another run"), open_journal(output, "settings"):
            pass
        assert journal_path(output).exists()


@pytest.mark.parametrize("is_database", [False, True])
def test_a_strangers_file_is_left_as_it_is(output, is_database):
    path = journal_path(output)
    if is_database:
        with closing(sqlite3.connect(path)) as database:
            database.execute("CREATE TABLE rows (x)")
    else:
        path.write_text("the user's own notes")
    before = path.read_bytes()
    with pytest.raises(InputError, match="move it"), open_journal(output, "settings"):
        pass
    assert path.read_bytes() == before
