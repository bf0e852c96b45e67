"""Choosing an output format and streaming results into it."""

import io
import shutil
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from chartgate.errors import InputError
from chartgate.formats.layout import Layout, Options
from chartgate.schema.concept import Schema
from chartgate.schema.observation import Result

_MODULES = {
    "table": "table",
    "jsonl": "jsonl",
    "submission": "jsonl",
    "csv": "spreadsheet",
    "html": "page",
    "fhir": "fhir",
    "parquet": "parquet",
}
_EXTENSIONS = {
    ".fhir.json": "fhir",
    ".fhir": "fhir",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".txt": "table",
}
FORMATS = tuple(_MODULES)
LINE_FORMATS = ("jsonl", "submission", "csv")  # A header, then pieces that can be appended.


def format_for(path: str | Path) -> str | None:
    """The format that a file's extension stands for, if any."""
    name = Path(path).name.lower()
    return next((format for suffix, format in _EXTENSIONS.items() if name.endswith(suffix)), None)


def header(format: str) -> bytes:
    return _layout(format).head


def renderer(format: str, schema: Schema, **options: Any) -> Callable[[Result], Any]:
    """A picklable function from a result to its piece of the output: bytes, except for Parquet.

    Its InputError, such as for a row's unusable `time`, concerns that result alone.
    """
    chosen = Options(**options)
    if format == "fhir":
        from chartgate.formats.fhir import check_options

        check_options(chosen)
    return partial(_layout(format).render, options=chosen)


def terminal_options(stream: IO[Any]) -> dict[str, Any]:
    """The table's width and colour for this stream."""
    return {"width": shutil.get_terminal_size().columns, "color": True} if stream.isatty() else {}


def _layout(format: str) -> Layout:
    if format not in _MODULES:
        raise InputError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
    layout: Layout = getattr(import_module(f"chartgate.formats.{_MODULES[format]}"), format.upper())
    return layout


class _ByteSink:
    def __init__(self, layout: Layout, stream: IO[Any]) -> None:
        self._layout, self._stream = layout, stream
        self._takes_text = isinstance(stream, io.TextIOBase)
        self._is_watched = stream.isatty()
        self._started = False

    def write(self, piece: bytes) -> None:
        if piece:
            self._put((self._layout.between if self._started else self._layout.head) + piece)
            self._started = True

    def close(self) -> None:
        layout = self._layout
        self._put(layout.foot if self._started else layout.empty or layout.head + layout.foot)
        self._stream.flush()

    def _put(self, data: bytes) -> None:
        self._stream.write(data.decode() if self._takes_text else data)
        if self._is_watched:
            self._stream.flush()


class Writer:
    """`close` ends the document and leaves the stream open."""

    def __init__(self, render: Callable[[Result], Any], sink: Any) -> None:
        self.render = render
        self.write_rendered: Callable[[Any], None] = sink.write
        self.close: Callable[[], None] = sink.close

    def write(self, result: Result) -> None:
        self.write_rendered(self.render(result))


def open_writer(format: str, stream: IO[Any], schema: Schema, **options: Any) -> Writer:
    """Writes UTF-8 to a text or binary stream. `layout.Options` lists the options."""
    render = renderer(format, schema, **terminal_options(stream) | options)
    stream.flush()
    stream = getattr(stream, "buffer", stream)
    if format != "parquet":
        return Writer(render, _ByteSink(_layout(format), stream))
    if stream.isatty() or isinstance(stream, io.TextIOBase):
        raise InputError("Parquet is binary: name a file with -o")
    from chartgate.formats.parquet import ParquetSink

    return Writer(render, ParquetSink(stream))
