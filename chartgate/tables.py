"""Delimited text as spreadsheets save it: any common separator, titles, blank rows."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from chartgate.errors import InputError

MAX_ROW_BYTES = 16 << 20
MAX_TITLE_LINES = 30
_MAX_HEADER_CHARACTERS = 100_000


class Row(NamedTuple):
    line: int
    cells: dict[str, Any]


class BadRow(NamedTuple):
    """A row that could not be read. The rows after it still are."""

    source: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}: {self.cause}"


@lru_cache(maxsize=256)
def column_name(heading: str) -> str:
    """Both "Value Type" and "valueType" give `value_type`."""
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", "_", heading).strip("_").lower()


def read_header(line: str, is_header: Callable[[list[str]], bool]) -> tuple[str, list[str]] | None:
    """The separator and column names, if some separator makes this line the header."""
    line = line[:_MAX_HEADER_CHARACTERS].rstrip("\r\n")
    for separator in sorted(",;\t|", key=line.count, reverse=True):
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        if is_header(names := [column_name(cell) for cell in cells]):
            return separator, names
    return None


def read_table(
    lines: Iterable[str], source: str, is_header: Callable[[list[str]], bool], needs: str
) -> Iterator[Row | BadRow]:
    """The rows under the first line that `is_header`; `needs` describes that line for the error."""
    lines = iter(lines)
    for number, line in enumerate(islice(lines, MAX_TITLE_LINES), 1):
        if header := read_header(line, is_header):
            return _rows(lines, number, source, *header)
    raise InputError(f"{source}: no header row with {needs} in the first {MAX_TITLE_LINES} lines")


def _rows(
    lines: Iterator[str], above: int, source: str, separator: str, names: list[str]
) -> Iterator[Row | BadRow]:
    named = [name for name in names if name]
    if len(set(named)) < len(named):
        twice = next(name for name in named if named.count(name) > 1)
        raise InputError(f"{source}, line {above}: two columns are named {twice!r}")
    width = max(place for place, name in enumerate(names, 1) if name)
    for line, cells in _records(lines, above, source, separator):
        if cells is None:
            yield BadRow(source, line, "a quotation mark is unclosed, or not doubled inside a cell")
        elif any(cell.strip() for cell in cells[width:]):
            cause = f"more cells than the header has: put quotes round a cell with {separator!r}"
            yield BadRow(source, line, cause)
        elif any(cell.strip() for cell in cells) and not _repeats_header(cells, names):
            yield Row(line, {name: cell for name, cell in zip(names, cells, strict=False) if name})


def _repeats_header(cells: list[str], names: list[str]) -> bool:
    pairs = zip(cells, names, strict=False)
    return len(cells) == len(names) and all(
        len(cell) < 100 and column_name(cell) == name for cell, name in pairs
    )


def _records(
    lines: Iterator[str], above: int, source: str, separator: str
) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with its first line. After a broken one (None), its second line starts anew."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ROW_BYTES))
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        size = 0
        for line in chain((again.popleft() for _ in range(len(again))), lines):
            size = len(line) + (size if taken else 0)
            if size > MAX_ROW_BYTES or len(taken) > MAX_ROW_BYTES >> 4:
                cause = f"a row passes the limit of {MAX_ROW_BYTES >> 20} MB: is a quote unclosed?"
                raise InputError(f"{source}, line {above + 1}: {cause}")
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, strict=True, skipinitialspace=True
            ):
                yield above + 1, cells
                above += len(taken)
                taken.clear()
            return
        except csv.Error:
            above += 1
            yield above, None
            again.extendleft(reversed(taken[1:]))
            taken.clear()
