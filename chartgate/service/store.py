"""The SQLite file: its permissions, format version, migrations and transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from chartgate.errors import InputError

APPLICATION_ID = int.from_bytes(b"chgt")
MIGRATIONS = tuple(sorted(Path(__file__).with_name("migrations").glob("*.sql")))


def timestamp(ahead: timedelta = timedelta()) -> str:
    return (datetime.now(UTC) + ahead).isoformat(timespec="milliseconds")


class Store:
    """Safe across threads and processes. The format version is the count of migrations applied."""

    def __init__(self, path: Path, migrations: Sequence[Path] = MIGRATIONS) -> None:
        self.path = path.resolve()
        self._idle: SimpleQueue[sqlite3.Connection] = SimpleQueue()
        self._writer = threading.Lock()
        try:
            with suppress(FileExistsError):
                os.close(os.open(self.path, os.O_CREAT | os.O_EXCL, 0o600))
            with self._connection() as db:
                version = self._format_version(db, newest=len(migrations))
                self._restrict_to_owner()
                db.execute("PRAGMA journal_mode = WAL")
            if version < len(migrations):
                self._migrate(migrations)
        except InputError:
            self.close()
            raise
        except (OSError, sqlite3.Error) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) else error
            raise InputError(f"{path}: cannot open the store: {cause}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """One consistent snapshot."""
        with self._connection() as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends."""
        with self._writer, self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            db = self._idle.get_nowait()
        except Empty:
            db = sqlite3.connect(self.path, 30, isolation_level=None, check_same_thread=False)
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA temp_store = MEMORY")
        try:
            yield db
        finally:
            self._idle.put(db)

    def _format_version(self, db: sqlite3.Connection, newest: int) -> int:
        application, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise InputError(f"{self.path}: this database is not a chartgate store")
        if version > newest:
            raise InputError(
                f"{self.path}: the store has format {version} and this chartgate reads up to"
                f" {newest}; upgrade chartgate"
            )
        return int(version)

    def _restrict_to_owner(self) -> None:
        # SQLite gives the companion files that it creates later the main file's mode.
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.chmod(f"{self.path}{suffix}", 0o600)

    def _migrate(self, migrations: Sequence[Path]) -> None:
        """Applies every missing step, or none."""
        with self.write() as db:
            for script in migrations[self._format_version(db, len(migrations)) :]:
                statement = ""
                # `executescript` would commit, so the statements run one by one.
                for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
                    statement += line
                    if sqlite3.complete_statement(statement):
                        db.execute(statement)
                        statement = ""
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(migrations)}")
