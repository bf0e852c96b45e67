"""Rows from JSONL, JSON, CSV, Parquet or plain text, one at a time."""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, Literal

from chartgate.errors import InputError
from chartgate.files import (
    MAX_FILE_BYTES,
    NOT_TEXT,
    OTHER_DOCUMENTS,
    JsonError,
    check_containers,
    decode,
    open_input,
    parse_json,
    parse_json_at,
    skip_space,
)
from chartgate.schema.dictation import MAX_TRANSCRIPT_CHARACTERS
from chartgate.tables import (
    MAX_ROW_BYTES,
    MAX_TITLE_LINES,
    BadRow,
    Row,
    column_name,
    read_header,
    read_table,
)

Opener = Callable[[Path], BinaryIO]

TOO_LONG = f"the transcript is longer than the limit of {MAX_TRANSCRIPT_CHARACTERS:,} characters"

_MAX_BLANK_LINES = 10_000
_USUAL_COLUMNS = ("id", "patient", "mrn", "nurse", "time", "date", "transcript", "observations")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))')


def source_name(source: str | Path) -> str:
    return "standard input" if str(source) == "-" else str(source)


def read_source(
    source: str | Path, column: str, opener: Opener = open_input
) -> Iterator[Row | BadRow]:
    """The rows of a file or of "-". A table's header is the line that names `column`.

    The extension gives the format, or failing that the first lines do. Plain text is one row.
    """
    name, path = source_name(source), Path(source)
    suffix = path.suffix.lower()
    if suffix in OTHER_DOCUMENTS:
        raise InputError(f"{name}: {suffix} files are not read: save it as text, CSV or JSONL")
    with nullcontext(sys.stdin.buffer) if str(source) == "-" else opener(path) as stream:
        if suffix in (".parquet", ".pq"):
            from chartgate.formats.parquet import parquet_rows

            yield from parquet_rows(stream, name, column)
            return
        lines = _lines(stream, name)
        head = _through_first_content(lines, name)
        if not head or not head[-1].strip():
            return
        if "\0" in head[-1]:
            raise InputError(f"{name}: {NOT_TEXT}")
        form = _form(suffix, head, lines, column)
        lines = chain(head, lines)
        if form == "table":
            needs = f"the column {column!r}"
            yield from read_table(lines, name, lambda names: column in names, needs)
        elif form == "json":
            yield from _json_rows(lines, name, column)
        else:
            text = _joined(lines, MAX_TRANSCRIPT_CHARACTERS, f"{name}: {TOO_LONG}")
            yield Row(1, {"id": "1" if str(source) == "-" else path.stem, "transcript": text})


def _form(
    suffix: str, head: list[str], rest: Iterator[str], column: str
) -> Literal["table", "json", "text"]:
    """Adds to `head` what it reads. Rows under a title must not pass for one patient's note."""
    if suffix in (".csv", ".tsv") or _is_header(head[-1], column):
        return "table"
    if suffix in _JSON_SUFFIXES or _LOOKS_LIKE_JSON.match(head[-1]):
        return "json"
    for line in islice(rest, MAX_TITLE_LINES - 1):
        head.append(line)
        if len(line) > MAX_TRANSCRIPT_CHARACTERS:
            break
        if re.search(rf'(?i)"{column}"\s*:', line):
            return "json"
        if column in line.lower() and _is_header(line, column):
            return "table"
    return "text"


def _is_header(line: str, column: str) -> bool:
    """A note may begin with the word "Transcript", so another usual column must stand by it."""

    def names_a_table(names: list[str]) -> bool:
        others = {name.rpartition("_")[2] for name in names if name != column}
        return column in names and not others.isdisjoint(_USUAL_COLUMNS)

    return bool(read_header(line, names_a_table))


def _through_first_content(lines: Iterator[str], name: str) -> list[str]:
    head = []
    for line in lines:
        head.append(line)
        if line.strip():
            break
        if len(head) > _MAX_BLANK_LINES:
            raise InputError(f"{name}: more than {_MAX_BLANK_LINES:,} blank lines come first")
    return head


def _lines(stream: BinaryIO, name: str) -> Iterator[str]:
    """Decoded one by one, so that a damaged byte touches only its own line."""
    start = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    is_wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, encoding="utf-16" if is_wide else "latin-1", newline="")
    try:
        for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_BYTES + 1), ""), 1):
            if len(line) > MAX_ROW_BYTES:
                limit = f"{MAX_ROW_BYTES >> 20} MB"
                raise InputError(f"{name}, line {number}: longer than the limit of {limit} a line")
            yield (
                line
                if is_wide or line.isascii() or "\0" in line
                else decode(line.encode("latin-1"))
            )
    except UnicodeError:
        raise InputError(f"{name}: {NOT_TEXT}") from None
    finally:
        if not stream.closed:
            text.detach()


def _joined(lines: Iterable[str], limit: int, refusal: str) -> str:
    text = io.StringIO(newline="")
    for line in lines:
        text.write(line)
        if text.tell() > limit:
            raise InputError(refusal)
    return text.getvalue()


def _json_rows(lines: Iterator[str], name: str, column: str) -> Iterator[Row | BadRow]:
    head = _through_first_content(lines, name)
    while len(head) < MAX_TITLE_LINES and not head[-1].lstrip().startswith(("[", "{")):
        # A stray line above a document is one fault, not one for each line under it.
        if not (more := _through_first_content(lines, name)):
            break
        head += more
    is_document = _is_unfinished(head[-1])
    if is_document and head[-1].lstrip().startswith("{") and head[-1].strip() != "{":
        # A broken first row, if another row follows it.
        head += _through_first_content(lines, name)
        is_document = not head[-1].startswith("{")
    lines = chain(head, lines)
    if is_document:
        refusal = f"{name}: over the limit of {MAX_FILE_BYTES >> 20} MB for JSON: use JSONL"
        values = _document_values(_joined(lines, MAX_FILE_BYTES, refusal), name)
    else:
        values = _line_values(lines)
    for line, value in values:
        for item in _unwrapped(value, column):
            if isinstance(item, dict):
                yield named_row(name, line, item)
            elif isinstance(item, JsonError):
                yield BadRow(name, line, str(item))
            else:
                yield BadRow(name, line, f"expected an object with id and {column}")


def named_row(name: str, line: int, item: dict[str, Any]) -> Row | BadRow:
    cells = {column_name(key) if len(key) < 100 else key: value for key, value in item.items()}
    if len(cells) < len(item):
        return BadRow(name, line, "two keys differ only in case or punctuation")
    return Row(line, cells)


def _is_unfinished(line: str) -> bool:
    """Whether the line opens a JSON value that it does not close."""
    try:
        check_containers(line)
        parse_json_at(line, 0)
    except JsonError:
        return line.lstrip().startswith(("[", "{"))
    return False


def _unwrapped(value: Any, column: str) -> list[Any]:
    """The rows in a list, or in an object such as `{"data": [...]}`."""
    if isinstance(value, dict) and column not in value:
        lists = [
            item
            for item in value.values()
            if isinstance(item, list) and item and isinstance(item[0], dict) and column in item[0]
        ]
        value = lists[0] if len(lists) == 1 else value
    is_rows = isinstance(value, list) and (not value or any(isinstance(v, dict) for v in value))
    return list(value) if is_rows else [value]


def _line_values(lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        if text := line.rstrip().removesuffix(",").removesuffix("\x1a"):
            try:
                yield number, parse_json(text)
            except JsonError as error:
                yield number, error


def _document_values(text: str, name: str) -> Iterator[tuple[int, Any]]:
    """The members of a JSON list, or a run of indented objects, each with its line."""
    try:
        check_containers(text)
    except JsonError as error:
        raise InputError(f"{name}: {error}: use JSONL") from None
    position = skip_space(text, 0)
    in_list = text.startswith("[", position)
    position, line, counted = skip_space(text, position + in_list), 1, 0
    while position < len(text):
        line, counted = line + text.count("\n", counted, position), position
        if in_list and text[position] == "]":
            in_list, position = False, skip_space(text, position + 1)
            continue
        try:
            value, position = parse_json_at(text, position)
        except JsonError as error:
            raise InputError(f"{name}, line {error.line}: {error}") from None
        yield line, value
        position = skip_space(text, position + text.startswith(",", position))
    if in_list:
        raise InputError(f"{name}, line {line}: the JSON list never ends: is the file cut short?")
