"""Saving a live model's answers as a recorded run, one row as each arrives."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import atomic_write, open_input
from chartgate.llm.entries import digest, write_entry
from chartgate.llm.provider import NamedProposer, ProviderRejected
from chartgate.llm.recorded import RUN_VERSION, RecordedRun
from chartgate.llm.usage import REUSED
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Reply

_ROW_START = b'{"run_version":'


class SavedRun:
    """Stands in for `proposer`. A file that it began is continued, and its answers are reused."""

    def __init__(self, proposer: NamedProposer, schema: Schema, path: str | Path) -> None:
        self._proposer, self._schema, self._path = proposer, schema, Path(path).absolute()
        self.identity = proposer.identity
        rows = [row for row in self._rows_so_far() if not row.get("degraded")]
        self._earlier = RecordedRun(rows, str(path)) if rows else None
        with atomic_write(path, private=True, binary=True) as stream:
            stream.writelines(map(_line, rows))

    def __getattr__(self, name: str) -> Any:
        """What fitting asks of some proposers: `examples` and `was_trained_on`."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._proposer, name)

    def propose(self, dictation: Dictation) -> Reply:
        if self._earlier and (earlier := self._earlier.propose(dictation)).failure is None:
            return replace(earlier, usage=REUSED)
        reply = self._proposer.propose(dictation)
        row = {
            "run_version": RUN_VERSION,
            "id": dictation.id,
            "observations": [write_entry(item, self._schema) for item in reply.proposals],
            "model": reply.identity,
            "asked": self.identity,
            "transcript_digest": digest(dictation.transcript),
        }
        try:  # One appending write, so rows from threads and processes do not mix.
            with open(self._path, "ab", buffering=0, opener=_privately) as stream:
                stream.write(_line(row | ({"degraded": reply.failure} if reply.failure else {})))
        except OSError as error:
            raise ProviderRejected(f"{self._path}: cannot be written: {error.strerror}") from None
        return reply

    def _rows_so_far(self) -> list[dict[str, Any]]:
        if not self._path.is_file():
            return []
        refusal = f"{self._path} exists and is not a run of this model and prompt: name a new file"
        rows = []
        with open_input(self._path) as stream:
            for line in filter(bytes.strip, stream):
                if not _ROW_START.startswith(line[: len(_ROW_START)]):
                    raise InputError(refusal)
                try:
                    rows.append(json.loads(line))
                except ValueError:
                    if line.endswith(b"\n"):  # Only the last row can be cut off by a kill.
                        raise InputError(refusal) from None
        if any(row.get("asked") != self.identity for row in rows):
            raise InputError(refusal)
        return rows


def _line(row: dict[str, Any]) -> bytes:
    return json.dumps(row, separators=(",", ":")).encode() + b"\n"


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
