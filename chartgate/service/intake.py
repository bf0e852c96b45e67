"""Taking dictations in, one at a time or from a file, each exactly once."""

import hashlib
import json
import secrets
import uuid
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from pydantic import ValidationError

from chartgate.conformal import drift, selection
from chartgate.errors import InputError
from chartgate.formats.dictations import BadRow, read_dictations
from chartgate.formats.display import encodable
from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result
from chartgate.service import models, records, trail
from chartgate.service.refusals import Conflict
from chartgate.service.requests import Submission, describe_errors
from chartgate.service.sheet import Sheet
from chartgate.service.store import Store, timestamp

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

IMPORT_BATCH = 50  # Dictations a transaction, so that reviewers' decisions get a turn.
MAX_IMPORT_ROWS = 20_000
ANY_IMPORTER = ""  # No user has this name, so a file is recognised whoever sends it again.


class Retry(NamedTuple):
    """What tells a repeated request from a new one."""

    user: str
    key: str
    fingerprint: str


class ImportReport(NamedTuple):
    added: int
    repeated: int
    problems: list[str]


class Intake:
    """Extraction runs outside any transaction. The switch and retries are read again inside."""

    def __init__(self, store: Store, engine: "Engine", audit_share: float, user: str) -> None:
        self.store = store
        self.engine = engine
        self.audit_share = audit_share
        self.user = user

    def submit(self, submission: Submission, key: str | None) -> tuple[str, bool]:
        """The dictation's id, and whether it is new."""
        retry = Retry(self.user, key or uuid.uuid4().hex, _fingerprint(submission))
        with self.store.read() as db:
            if known := _earlier(db, retry):
                return known, False
        result = self.engine.extract(_dictation(submission))
        with self.store.write() as db:
            if known := _earlier(db, retry):
                return known, False
            return self.insert(db, result, retry), True

    def import_file(self, content: bytes, suffix: str) -> ImportReport:
        """Rows that `suggest` wrote keep their `chosen_by`."""
        fresh: dict[Retry, tuple[Dictation, str | None]] = {}
        problems = []
        usable = 0
        rows = self._rows(content, suffix)
        with self.store.read() as db:
            for row in rows:
                try:
                    submission = _submission(row)
                except InputError as error:
                    problems.append(str(error))
                    continue
                usable += 1
                fingerprint = _fingerprint(submission)
                retry = Retry(ANY_IMPORTER, fingerprint, fingerprint)
                if not _earlier(db, retry) and isinstance(row, Dictation):
                    fresh[retry] = _dictation(submission), row.fields.get("chosen_by")
        results = self.engine.extract_many(dictation for dictation, _ in fresh.values())
        extracted: Iterator[tuple[Retry, Result]] = zip(fresh, results, strict=True)
        added = 0
        while batch := list(islice(extracted, IMPORT_BATCH)):
            with self.store.write() as db:
                for retry, result in batch:
                    if not _earlier(db, retry):
                        self.insert(db, result, retry, fresh[retry][1])
                        added += 1
        return ImportReport(added, usable - added, problems)

    def insert(
        self, db: Connection, result: Result, retry: Retry, chosen_by: str | None = None
    ) -> str:
        engine, dictation_id = self.engine, result.id
        status = models.auto_accept(db, engine)
        result = models.held_back(result, status)
        draw = chosen_by if chosen_by in ("random", "active") else self._draw()
        extraction = result.to_dict()
        confidences = [value.confidence for value in result.observations]
        bounds = engine.gate.label_bounds if engine.gate else selection.UNCALIBRATED
        columns = {
            "id": dictation_id,
            "submitted_by": self.user,
            "received_at": timestamp(),
            "patient": result.fields.get("patient"),
            "model": engine.model_id,
            "gated": status == "on",
            "draw": draw,
            "uncertainty": selection.uncertainty(confidences, bounds),
            "score": drift.dictation_score(confidences),
            "extracted": len(confidences),
            "auto_accepted": len(result.accepted),
            "revision": 0,
        } | records.progress(Sheet(engine.schema, extraction, records.checks_all(draw)))
        seq = db.execute(
            f"INSERT INTO dictations ({', '.join(columns)}) VALUES (:{', :'.join(columns)})",
            columns,
        ).lastrowid
        db.execute(
            "INSERT INTO contents VALUES (?, ?, ?, ?)",
            (seq, json.dumps(result.fields), result.transcript, json.dumps(extraction)),
        )
        labels = [result.fields.get(name, "") for name in ("patient", "nurse", "reference")]
        words = [result.transcript, *labels, *(value.name for value in result.observations)]
        db.execute("INSERT INTO search (rowid, words) VALUES (?, ?)", (seq, "\n".join(words)))
        db.execute("INSERT INTO idempotency VALUES (?, ?, ?, ?)", (*retry, seq))
        accepted = [n for n, value in enumerate(result.observations) if value.status == "accepted"]
        detail = {"auto_accept": status, "auto_accepted": accepted, "draw": draw}
        trail.record(
            db, "submit", detail, user=self.user, model=engine.model_id, dictation=dictation_id
        )
        return dictation_id

    def _draw(self) -> str:
        return "random" if secrets.SystemRandom().random() < self.audit_share else "arrival"

    def _rows(self, content: bytes, suffix: str) -> list[Dictation | BadRow]:
        # Beside the store, so that patients' text reaches no other disk.
        with TemporaryDirectory(prefix=".import-", dir=self.store.path.parent) as folder:
            path = Path(folder, f"upload.{suffix}")
            path.write_bytes(content)
            try:
                rows = list(islice(read_dictations(path), MAX_IMPORT_ROWS + 1))
            except InputError as error:
                raise InputError(str(error).replace(str(path), "the file")) from None
        if not rows:
            raise InputError("the file holds no dictations")
        if len(rows) > MAX_IMPORT_ROWS:
            raise InputError(f"the file has more than the limit of {MAX_IMPORT_ROWS:,} rows")
        return rows


def _submission(row: Dictation | BadRow) -> Submission:
    if isinstance(row, BadRow):
        raise InputError(f"line {row.line}: {row.cause}")
    given = {name: row.fields[name] for name in ("patient", "time", "nurse") if name in row.fields}
    try:
        return Submission(transcript=encodable(row.transcript), reference=row.id, **given)
    except ValidationError as error:
        raise InputError(f"id {row.id[:40]!a}: {describe_errors(error.errors())}") from None


def _dictation(submission: Submission) -> Dictation:
    fields = submission.model_dump(exclude={"transcript", "final"}, exclude_none=True)
    return Dictation(uuid.uuid4().hex, submission.transcript, fields=fields)


def _fingerprint(submission: Submission) -> str:
    given = submission.model_dump(exclude_defaults=True)
    return hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()


def _earlier(db: Connection, retry: Retry) -> str | None:
    row = db.execute(
        "SELECT id, fingerprint FROM idempotency JOIN dictations USING (seq)"
        " WHERE user = ? AND key = ?",
        retry[:2],
    ).fetchone()
    if row and row["fingerprint"] != retry.fingerprint:
        raise Conflict("this idempotency key was used for a different dictation")
    return str(row["id"]) if row else None
