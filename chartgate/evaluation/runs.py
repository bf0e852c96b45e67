"""A file of predictions against a file of labels, matched officially and with corrections."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.evaluation.scoring import Entry, Score, match
from chartgate.formats.dictations import id_text
from chartgate.formats.labelled import read_rows
from chartgate.schema.concept import Schema, ValueType
from chartgate.schema.observation import Span

Row = Mapping[str, Any]

_OFFICIAL_GOLD: dict[Hashable, str] = {"Fahrenheit": "F", "Celsius": "C"}
_SCALES = _OFFICIAL_GOLD | {"°F": "F", "°C": "C"}
_TEXT_TYPES = (ValueType.STRING, ValueType.SINGLE_SELECT, ValueType.MULTI_SELECT)


@dataclass(frozen=True)
class Run:
    name: str
    official: Score  # As the MEDIQA-SYNUR scorer has it.
    corrected: Score
    corrections: Mapping[str, int]  # What the official score misreads, and how often.
    unlabelled: int  # Predicted dictations that have no labels, and so are not scored.
    answered: frozenset[str]  # The ids that have a prediction, and no failed LLM behind it.


def read_by_id(path: str | Path) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in read_rows(path):
        if rows.setdefault(row["id"], row) is not row:
            raise InputError(f"{path}: the id {row['id'][:60]!r} is used twice")
        for number, entry in enumerate(row["observations"], 1):
            if type(entry.get("id")) not in (str, int, float) or "value" not in entry:
                where = f"{path}, dictation {row['id'][:60]!r}"
                raise InputError(f"{where}: observation {number} needs an id and a value")
    if not rows:
        raise InputError(f"{path}: the file holds no dictations")
    return rows


def score_run(
    name: str, predicted: Mapping[str, Row], gold: Mapping[str, Row], schema: Schema | None = None
) -> Run:
    if predicted.keys().isdisjoint(gold):
        raise InputError(f"{name}: none of its dictation ids is among the labelled ones")
    corrector = _Corrector(schema, [*gold.values(), *predicted.values()])
    official, corrected = [], []
    for key, row in gold.items():
        text = row["transcript"] if isinstance(row.get("transcript"), str) else ""
        labels = list(_entries(row, text))
        said = list(_entries(predicted[key], text)) if key in predicted else []
        if key in predicted:
            renamed = [e._replace(value=_OFFICIAL_GOLD.get(e.value, e.value)) for e in labels]
            official.append(match(key, said, renamed))
        else:
            corrector.counts["dictations missing from the predictions"] += 1
        corrected.append(match(key, corrector.correct(said), corrector.correct(labels), text))
    unlabelled = len(predicted.keys() - gold.keys())
    answered = frozenset(key for key, row in predicted.items() if not row.get("degraded"))
    scores = Score(official), Score(corrected)
    return Run(name, *scores, dict(corrector.counts), unlabelled, answered)


def _entries(row: Row, transcript: str) -> Iterator[Entry]:
    for item in row["observations"]:
        value_type, value = str(item.get("value_type") or ""), item["value"]
        several = isinstance(value, list) and value_type in ("", ValueType.MULTI_SELECT)
        confidence: Any = item.get("confidence")
        is_share = type(confidence) in (int, float) and 0 <= confidence <= 1
        for member in value if several else [value]:
            yield Entry(
                concept_id=id_text(item["id"]),
                value=member if isinstance(member, Hashable) else (repr(member),),
                name=str(item.get("name") or ""),
                value_type=value_type,
                confidence=confidence if is_share else None,
                status=item["status"] if item.get("status") in ("accepted", "review") else None,
                flagged=bool(item.get("flags")),
                evidence=_evidence(item, transcript),
            )


def _evidence(item: Row, transcript: str) -> tuple[Span, ...]:
    """Only spans that the transcript bears out. A recorded run gives a quote instead."""
    stated = item.get("evidence")
    spans = [s for s in stated if isinstance(s, dict)] if isinstance(stated, list) else []
    found = []
    for span in spans or [{"text": item.get("quote")}]:
        text, start = span.get("text"), span.get("start")
        if isinstance(text, str) and text:
            near = start if type(start) is int and 0 <= start < len(transcript) else 0
            if (at := transcript.find(text, near)) >= 0:
                found.append(Span(at, at + len(text), text))
    return tuple(found)


class _Corrector:
    """Spells ids and values one way on both sides, and names each entry's concept."""

    def __init__(self, schema: Schema | None, rows: Sequence[Row]) -> None:
        self.counts: Counter[str] = Counter()
        self._schema = schema
        self._names = {concept.id: concept.name for concept in schema or ()}
        self._types = {concept.id: concept.value_type.value for concept in schema or ()}
        for item in (item for row in rows for item in row["observations"]):
            for known, field in ((self._names, "name"), (self._types, "value_type")):
                if item.get(field):
                    known.setdefault(self._id(id_text(item["id"])), str(item[field]))

    def correct(self, entries: Sequence[Entry]) -> list[Entry]:
        corrected = []
        for entry in entries:
            key = self._id(entry.concept_id)
            if key != entry.concept_id:
                self.counts["zero-padded concept ids"] += 1
            name, value_type = self._names.get(key, key), self._types.get(key, "")
            value = self._value(entry.value, value_type)
            corrected.append(
                entry._replace(concept_id=key, value=value, name=name, value_type=value_type)
            )
        return corrected

    def _id(self, key: str) -> str:
        if self._schema and (concept := self._schema.find(key)):
            return concept.id
        return (key.lstrip("0") or "0") if key.isdigit() else key

    def _value(self, value: Hashable, value_type: str) -> Hashable:
        if type(value) in (int, float) and value_type in _TEXT_TYPES:
            self.counts["numbers under a text concept"] += 1
            return id_text(value)
        if isinstance(value, str) and not value.isascii():
            from ftfy import fix_encoding

            repaired = fix_encoding(value)
            if repaired != value:
                self.counts["values in mojibake"] += 1
            value = repaired
        return _SCALES.get(value, value)
