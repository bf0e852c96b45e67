"""The dictations that a command was given, as one stream."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from chartgate.errors import InputError
from chartgate.files import open_input
from chartgate.formats.dictations import BadRow, dictation_from, read_dictations
from chartgate.schema.dictation import Dictation


class Inputs:
    """Each text, then each file; with neither, standard input. A missing file is refused early."""

    def __init__(self, sources: Sequence[str], texts: Sequence[str] = ()) -> None:
        if not sources and not texts:
            if sys.stdin is None or sys.stdin.isatty():
                raise InputError("give a file of dictations, --text TEXT, or - for standard input")
            sources = ["-"]
        self._sources, self._texts = sources, texts
        self._sizes = [_size(source) for source in sources]
        self._rows = self._finished_bytes = 0
        self._stream: BinaryIO | None = None
        self._ended = False

    def __iter__(self) -> Iterator[Dictation | BadRow]:
        for text in self._texts:
            self._rows += 1
            yield dictation_from({"id": self._rows, "transcript": text}, self._rows)
        for source, size in zip(self._sources, self._sizes, strict=True):
            for row in read_dictations(source, self._open, self._rows + 1):
                self._rows += 1
                yield row
            self._finished_bytes += size or 0
        self._ended = True

    def expected_rows(self) -> int | None:
        """Estimated from the share of bytes read so far. A pipe's length is unknown."""
        if self._ended:
            return self._rows
        if None in self._sizes or self._stream is None or self._stream.closed:
            return None
        read = max(self._finished_bytes + self._stream.tell(), 1)
        return max(self._rows, self._rows * sum(filter(None, self._sizes)) // read)

    def _open(self, path: Path) -> BinaryIO:
        self._stream = open_input(path)
        return self._stream


def _size(source: str) -> int | None:
    if source == "-" or (os.path.exists(source) and Path(source).is_fifo()):
        return None
    if " " in source and not os.path.exists(source) and not Path(source).suffix[1:].isalnum():
        raise InputError("an input is not a file: to give the dictation itself, use --text")
    with open_input(source) as stream:
        return os.fstat(stream.fileno()).st_size
