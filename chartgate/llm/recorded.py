"""Replaying a model's answers from rows in the submission format."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from chartgate.errors import InputError
from chartgate.llm.entries import digest, read_entry
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Reply

RUN_VERSION = 1


class RecordedRun:
    """A `Proposer` over rows joined to dictations by id. `source` names them in messages.

    A row's `model` field is its identity. Rows without one are known by their content, so a gate
    fitted on them serves those very answers and no others.
    """

    def __init__(self, rows: Iterable[Mapping[str, Any]], source: str = "recorded run") -> None:
        rows = list(rows)
        if not rows:
            raise InputError(f"{source}: holds no rows")
        unnamed = sorted(digest(row) for row in rows if not row.get("model"))
        anonymous = f"anonymous#{digest(unnamed)}"
        # By id and, where the row names it, by the transcript that it answers.
        self._replies: dict[tuple[str, str | None], Reply] = {}
        for number, row in enumerate(rows, 1):
            if problem := _problem(row):
                raise InputError(f"{source}, row {number}: {problem}")
            reply = Reply(
                identity=str(row.get("model") or anonymous),
                proposals=tuple(
                    item for entry in row["observations"] for item in read_entry(entry)
                ),
                failure=str(row["degraded"]) if row.get("degraded") else None,
            )
            transcript = str(row["transcript_digest"]) if "transcript_digest" in row else None
            key = (str(row["id"]), transcript)
            # A saved run has two rows for a dictation that the input held twice.
            if transcript is None and self._replies.get(key, reply) != reply:
                raise InputError(f"{source}, row {number}: a second answer for id {key[0]!r}")
            self._replies[key] = reply
        identities = Counter(reply.identity for reply in self._replies.values())
        self.identity = identities.most_common(1)[0][0]

    def propose(self, dictation: Dictation) -> Reply:
        name = str(dictation.id)
        return (
            self._replies.get((name, digest(dictation.transcript)))
            or self._replies.get((name, None))
            or Reply(self.identity, failure="the recorded run has no row for this dictation")
        )


def _problem(row: Mapping[str, Any]) -> str | None:
    if row.get("run_version", RUN_VERSION) != RUN_VERSION:
        return "was saved by another version of chartgate"
    if row.get("id") is None:
        return "has no `id`"
    if not isinstance(row.get("observations"), list):
        return "has no list of `observations`"
    return None
