"""A run's finished rows, kept beside its output so that a killed run can go on."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chartgate.engine.batch import Outcome
from chartgate.errors import InputError
from chartgate.schema.dictation import Dictation

_APPLICATION_ID = 0x43474A31  # "CGJ1": a chartgate journal, version 1.
_COMMIT_SECONDS = 1.0


def journal_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.partial")


class Journal:
    """Outcomes by their place in the input. One is reused only for the same row and `settings`."""

    def __init__(self, database: sqlite3.Connection, settings: str) -> None:
        self._database, self._settings = database, settings
        (self._last,) = database.execute("SELECT coalesce(max(place), -1) FROM rows").fetchone()
        self._committed = time.monotonic()
        self.worth_keeping = False  # Set it to keep the file even though the run ends well.

    @property
    def was_started(self) -> bool:
        return bool(self._last >= 0)

    def key(self, dictation: Dictation) -> bytes:
        row = ascii((self._settings, dictation.id, dictation.transcript, dictation.fields))
        return hashlib.sha256(row.encode()).digest()

    def recall(self, place: int, key: bytes) -> Outcome | None:
        """An earlier run's outcome, without its piece. One that lacks its LLM is done again."""
        if place > self._last:
            return None
        query = "SELECT summary FROM rows WHERE place = ? AND key = ?"
        found = self._database.execute(query, (place, key)).fetchone()
        outcome = Outcome(*json.loads(found[0])) if found else None
        return None if outcome is None or outcome.degraded else outcome

    def record(self, place: int, key: bytes, outcome: Outcome) -> None:
        """What an LLM was paid for is on disk at once, and the rest within a second."""
        if outcome.failure:
            self.forget(place)
            return
        piece = outcome.piece if isinstance(outcome.piece, bytes) else json.dumps(outcome.piece)
        row = place, key, json.dumps(outcome._replace(piece=None)), piece
        self._database.execute("REPLACE INTO rows VALUES (?, ?, ?, ?)", row)
        if outcome.usage or time.monotonic() - self._committed > _COMMIT_SECONDS:
            self._database.commit()
            self._committed = time.monotonic()

    def forget(self, place: int) -> None:
        self._database.execute("DELETE FROM rows WHERE place = ?", (place,))

    def pieces(self, places: int) -> Iterator[Any]:
        """Those of the first `places` rows, in order."""
        self._database.commit()
        query = "SELECT piece FROM rows WHERE place < ? ORDER BY place"
        for (piece,) in self._database.execute(query, (places,)):
            yield piece if isinstance(piece, bytes) else json.loads(piece)


@contextmanager
def open_journal(output: Path, settings: str) -> Iterator[Journal]:
    """Held by one run at a time, and deleted unless it has rows that a later run can use."""
    path = journal_path(output)
    try:
        if not path.exists():  # Closing a file would drop the locks that this process has on it.
            os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600))
    except OSError as error:
        raise InputError(f"{output}: cannot be written: {error.strerror}") from None
    keep = True
    database = None
    try:
        database = sqlite3.connect(path.absolute(), timeout=0)
        _claim(database, path)
        journal = Journal(database, settings)
        try:
            yield journal
            keep = journal.worth_keeping
        finally:
            database.commit()
            keep = keep and database.execute("SELECT 1 FROM rows").fetchone() is not None
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(f"{output}: another run is writing it") from None
        damaged = error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise InputError(f"{path}: {error}{': move it to start again' * damaged}") from None
    finally:
        if database:
            database.close()
        if not keep:
            path.unlink(missing_ok=True)


def _claim(database: sqlite3.Connection, path: Path) -> None:
    database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute("CREATE TABLE rows (place INTEGER PRIMARY KEY, key, summary, piece)")
    elif database.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise InputError(f"{path}: not this version's record of a run: move it to start again")
    database.commit()
