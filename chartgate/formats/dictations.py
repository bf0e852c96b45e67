"""Dictations from a file or standard input."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import open_input
from chartgate.formats.rows import TOO_LONG, Opener, read_source, source_name
from chartgate.schema.dictation import MAX_TRANSCRIPT_CHARACTERS, Dictation
from chartgate.tables import BadRow

__all__ = ["BadRow", "dictation_from", "id_text", "read_dictations"]

_MAX_ID_CHARACTERS = 1_000


def read_dictations(
    source: str | Path, opener: Opener = open_input, first_number: int = 1
) -> Iterator[Dictation | BadRow]:
    """Streams a file, or standard input for "-". An unusable file raises InputError."""
    for number, row in enumerate(read_source(source, "transcript", opener), first_number):
        if isinstance(row, BadRow):
            yield row
            continue
        try:
            yield dictation_from(row.cells, number)
        except InputError as error:
            yield BadRow(source_name(source), row.line, str(error))


def dictation_from(cells: dict[str, Any], number: int) -> Dictation:
    """A row without an id is called `row-NUMBER`."""
    transcript = cells.get("transcript")
    if transcript is None:
        raise InputError('the row has no "transcript"')
    if not isinstance(transcript, str):
        raise InputError('"transcript" must be text')
    if len(transcript) > MAX_TRANSCRIPT_CHARACTERS:
        raise InputError(TOO_LONG)
    fields = {
        name: value
        for name, value in cells.items()
        if name not in ("id", "transcript", "observations") and value is not None and value != ""
    }
    if "patient_id" in fields:
        fields.setdefault("patient", fields["patient_id"])
    return Dictation(id_text(cells.get("id")) or f"row-{number}", transcript, fields=fields)


def id_text(value: Any) -> str:
    """An id as text, empty if there is none. Data frames turn 7 into 7.0."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int | float | None):
        raise InputError('"id" must be text or a number')
    text = "" if value is None else str(value).strip()
    if len(text) > _MAX_ID_CHARACTERS:
        raise InputError(f'"id" is longer than the limit of {_MAX_ID_CHARACTERS:,} characters')
    return text
