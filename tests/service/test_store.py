import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from chartgate.errors import InputError
from chartgate.service.store import MIGRATIONS, Store
from tests.service.harness import Caller, Service, ok


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def layout(path):
    with closing(sqlite3.connect(path)) as db:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        return version, sorted(db.execute("SELECT name, sql FROM sqlite_master"))


@pytest.fixture
def format_1(tmp_path):
    path = tmp_path / "old.db"
    run_sql(path, Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    return path


def test_a_format_1_store_opens_whole(format_1):
    with closing(Service(format_1)) as service, Caller(service.url, "cg_admin") as admin:
        assert admin.queue(state="all") == ["decided", "waiting", "audited", "accepted"]
        assert admin.queue(text="cafe") == ["waiting"]
        assert admin.charted("decided") == [
            ("hr", 68, "corrected"),
            ("lungs", ["crackles"], "confirmed"),
            ("note", "<b>oozing</b>", "confirmed"),
            ("temp", 37.2, "added"),
        ]
        review = admin.review("decided")
        assert (review["patient"], len(review["history"]), len(review["unplaced"])) == ("p-1", 8, 1)
        assert [row["chosen_by"] for row in admin.export()] == ["active", "random"]
        dashboard = admin.dashboard()
        assert (dashboard["auto_accept"], dashboard["audit"]["wrong"]) == ("off", 1)
        assert admin.finish("waiting")["state"] == "reviewed"

        retry = {key: review[key] for key in ("transcript", "patient", "time")}
        with Caller(service.url, "cg_client") as client:
            reply = client.post("/v1/dictations", json=retry, headers={"idempotency-key": "first"})
        assert ok(reply)["id"] == "decided"
        with Caller(service.url, "cg_other_nurse") as revoked:
            assert revoked.get("/v1/me").status_code == 401


def test_a_migrated_store_is_laid_out_as_a_new_one(format_1, tmp_path):
    """Fails if a released migration is edited instead of followed by another."""
    for path in (format_1, tmp_path / "new.db"):
        Store(path).close()
    assert layout(format_1) == layout(tmp_path / "new.db")


def test_a_migration_applies_wholly_or_not_at_all(format_1, tmp_path):
    step = tmp_path / "next.sql"
    addition = "ALTER TABLE users ADD COLUMN ward TEXT;\nUPDATE users SET ward = 'a;b';\n"
    before = layout(format_1)
    step.write_text(f"{addition}DROP TABLE absent;\n")
    with pytest.raises(InputError, match="absent"):
        Store(format_1, [*MIGRATIONS, step])
    assert layout(format_1) == before

    step.write_text(addition)
    with Store(format_1, [*MIGRATIONS, step]) as store, store.read() as db:
        assert db.execute("SELECT count(*) FROM users WHERE ward = 'a;b'").fetchone()[0] == 5
    with pytest.raises(InputError, match="upgrade chartgate"):
        Store(format_1)


def test_only_the_owner_can_read_the_files(format_1, tmp_path):
    format_1.chmod(0o644)
    with Store(format_1) as old, Store(tmp_path / "new.db"), old.read() as db:
        db.execute("SELECT * FROM users")
        modes = [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()]
    assert modes == [0o600] * 6


def test_another_file_is_refused_untouched(tmp_path):
    database, text = tmp_path / "other.db", tmp_path / "notes.txt"
    run_sql(database, "CREATE TABLE theirs (x);")
    text.write_text("Not a database. " * 100)
    for path in (database, text):
        before = path.read_bytes(), path.stat().st_mode
        with pytest.raises(InputError, match=r"not a (chartgate store|database)"):
            Store(path)
        assert (path.read_bytes(), path.stat().st_mode) == before
    for path in (tmp_path, tmp_path / "absent" / "store.db"):
        with pytest.raises(InputError, match="cannot open the store"):
            Store(path)
