"""CSV with one row an observation, in which no text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from chartgate.formats.display import printable, remarks
from chartgate.formats.layout import Layout, Options
from chartgate.schema.observation import Observation, Result, SetAside, Span

COLUMNS = (
    *("dictation_id", "concept_id", "name", "value_type", "value", "unit", "site", "time"),
    *("confidence", "status", "flags", "sources", "evidence", "offsets", "codes", "note"),
)
# Where `;` separates cells, a spreadsheet starts a new one after it, quoted or not.
_FORMULA = re.compile(r"(?:^|;)(?=[\s\"\u200b\ufeff]*+[-=+@＝＋－＠])")


def safe_cell(value: Any) -> Any:
    """Text on one line, with `'` before whatever a spreadsheet would run. Numbers stay numbers."""
    if not isinstance(value, str) or value.isalnum() or not value:
        return value
    return _FORMULA.sub(r"\g<0>'", printable(value))


def csv_bytes(rows: Iterable[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(safe_cell, row) for row in rows)
    return text.getvalue().encode()


def _render(result: Result, options: Options) -> bytes:
    rows = list(_rows(result, options.explain)) or [{}]
    return csv_bytes([result.id, *map(row.get, COLUMNS[1:])] for row in rows)


def _rows(result: Result, explain: bool) -> Iterator[dict[str, Any]]:
    for observation in result.observations:
        yield _observation(observation, explain)
    for item in result.unplaced:
        yield _set_aside(item, "unplaced")
    for item in result.removed if explain else ():
        yield _set_aside(item, "removed")
    for remark in remarks(result):
        yield {"note": remark}


def _observation(item: Observation, explain: bool) -> dict[str, Any]:
    return {
        "concept_id": item.id,
        "name": item.name,
        "value_type": item.value_type.value,
        "value": item.value,
        "unit": item.unit,
        "site": item.site,
        "time": item.time,
        "confidence": item.confidence,
        "status": item.status,
        "flags": " ".join(item.flags),
        "sources": " ".join(item.sources),
        "codes": " ".join(f"{code.system}|{code.code}" for code in item.codes),
        "note": " | ".join(item.reasons) if explain else None,
    } | _evidence(item.evidence)


def _set_aside(item: SetAside, status: str) -> dict[str, Any]:
    return {
        "concept_id": item.concept_id,
        "name": item.name,
        "value": item.value,
        "confidence": item.confidence,
        "status": status,
        "note": f"{item.step}: {item.reason}",
    } | _evidence(item.evidence)


def _evidence(spans: Sequence[Span]) -> dict[str, str]:
    return {
        "evidence": " | ".join([span.text for span in spans]),
        "offsets": " ".join([f"{span.start}..{span.end}" for span in spans]),
    }


CSV = Layout(_render, head=csv_bytes([COLUMNS]))
