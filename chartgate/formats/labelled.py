"""Files whose rows hold observations: labelled dictations, predictions and recorded runs."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import JsonError, parse_json
from chartgate.formats.dictations import dictation_from, id_text
from chartgate.formats.rows import read_source, source_name
from chartgate.schema.concept import Concept, Schema, Value
from chartgate.schema.dictation import Dictation, Label
from chartgate.tables import BadRow, Row, column_name

_log = logging.getLogger(__name__)


def read_rows(path: str | Path) -> list[dict[str, Any]]:
    """Rows as the file has them, but with `id` as text and `observations` a list of objects."""
    return [row.cells for row in _rows(path)]


def read_labelled(
    path: str | Path, schema: Schema, notify: Callable[[str], object] = _log.warning
) -> list[Dictation]:
    """Labels take the schema's spelling. One that fits no option stays as it is, with a notice."""
    dictations: dict[str, Dictation] = {}
    unmatched: Counter[str] = Counter()
    for number, row in enumerate(_rows(path), 1):
        with _at(path, row.line):
            dictation = dictation_from(row.cells, number)
            if dictation.id in dictations:
                raise InputError(f"duplicate id {dictation.id!r}")
            entries = row.cells["observations"] or _feature_entries(row.cells, schema)
            labels = _labels(entries, schema, unmatched)
        dictations[dictation.id] = replace(dictation, labels=labels)
    if not dictations:
        raise InputError(f"{source_name(path)}: the file holds no dictations")
    if unmatched:
        rows = ", ".join(f"{name} ({count})" for name, count in unmatched.most_common(5))
        notify(
            f"{source_name(path)}: labels with a value that the flowsheet does not allow: "
            f"{unmatched.total()}, most under {rows}. They count as missed."
        )
    return list(dictations.values())


@contextmanager
def _at(path: str | Path, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(str(BadRow(source_name(path), line, str(error)))) from None


def _rows(path: str | Path) -> Iterator[Row]:
    for number, row in enumerate(read_source(path, "observations"), 1):
        if isinstance(row, BadRow):
            raise InputError(str(row))
        with _at(path, row.line):
            if row.cells.get("observations") is None and "features" in row.cells:
                row.cells.update(observations=[], features=_features(row.cells["features"]))
            if row.cells.get("observations") is None:
                raise InputError('the row has no "observations"; write [] where there are none')
            row.cells["observations"] = _entries(row.cells["observations"])
            row.cells["id"] = id_text(row.cells.get("id")) or f"row-{number}"
        yield row


def _entries(observations: Any) -> list[dict[str, Any]]:
    if isinstance(observations, str):
        if not observations.strip():
            raise InputError('"observations" is blank; write [] where there are none')
        try:
            observations = parse_json(observations)
        except JsonError as error:
            raise InputError(f'"observations" is {error}') from None
    if not isinstance(observations, list) or not all(isinstance(e, dict) for e in observations):
        raise InputError('"observations" must be a list of objects, each with id and value')
    return [
        entry if "id" in entry and "value" in entry else _renamed(entry) for entry in observations
    ]


def _features(features: Any) -> dict[str, str]:
    """A rubric's labels: each documented line with its span, or with "" where none is given."""
    if isinstance(features, list) and all(isinstance(line, str) for line in features):
        features = dict.fromkeys(features, "")
    if not isinstance(features, dict) or not all(isinstance(s, str) for s in features.values()):
        raise InputError('"features" must map each documented line of the rubric to its span')
    return {line.strip(): span for line, span in features.items()}


def _feature_entries(cells: dict[str, Any], schema: Schema) -> list[dict[str, Any]]:
    if not isinstance(cells.get("features"), dict):
        return []
    ids = {concept.name: concept.id for concept in schema}
    for line in cells["features"]:
        if line not in ids:
            raise InputError(
                f"the feature {line[:60]!r} is no line of the rubric: give the one that these "
                "labels belong to with --schema"
            )
    return [{"id": ids[line], "value": "Yes"} for line in cells["features"]]


def _renamed(entry: dict[str, Any]) -> dict[str, Any]:
    return {column_name(key[:100]): value for key, value in entry.items()}


def _labels(
    entries: list[dict[str, Any]], schema: Schema, unmatched: Counter[str]
) -> tuple[Label, ...]:
    from chartgate.schema.options import match_value

    labels = []
    for number, entry in enumerate(entries, 1):
        concept = _concept(entry, number, schema)
        for member in _members(entry, number):
            value = match_value(concept, member)
            if value is None:
                unmatched[concept.name] += 1
            labels.append(Label(concept.id, member if value is None else value))
    return tuple(labels)


def _concept(entry: dict[str, Any], number: int, schema: Schema) -> Concept:
    concept_id = id_text(entry.get("id"))
    if not concept_id:
        raise InputError(f"observation {number} has no id")
    if (concept := schema.find(concept_id)) is None:
        raise InputError(
            f"observation {number} has the concept id {concept_id[:60]!r}, which is not in the "
            "flowsheet: give the one that these labels belong to with --schema"
        )
    return concept


def _members(entry: dict[str, Any], number: int) -> list[Value]:
    value = entry.get("value")
    members: list[Any] = value if isinstance(value, list) else [value]
    members = [("Yes" if m else "No") if isinstance(m, bool) else m for m in members]
    for member in members:
        if not (isinstance(member, str | int) or (type(member) is float and math.isfinite(member))):
            raise InputError(f"observation {number} needs a value: text, a number or a list")
    return members
