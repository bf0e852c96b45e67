"""Choosing an output format and streaming results into it."""

import io
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, Any, Protocol

from chartgate.errors import InputError
from chartgate.files import OTHER_DOCUMENTS, atomic_write
from chartgate.formats.layout import Layout, Options
from chartgate.schema.observation import Result

_MODULES = {
    "table": "table",
    "jsonl": "jsonl",
    "json": "jsonl",
    "submission": "jsonl",
    "csv": "spreadsheet",
    "html": "page",
    "fhir": "fhir",
    "parquet": "parquet",
}
_EXTENSIONS = {
    ".fhir.json": "fhir",
    ".fhir": "fhir",
    ".json": "json",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".txt": "table",
    ".zip": "submission",
}
_OTHER_TEXTS = (".tsv", ".xml", ".yaml", ".yml")
FORMATS = tuple(_MODULES)


class Sink(Protocol):
    def write(self, piece: Any, /) -> None: ...


def choose_format(named: str | None, path: Path | None, on_terminal: bool = False) -> str:
    """The one that is named, or else the one that the file's extension stands for."""
    if path is None:
        return named or ("table" if on_terminal else "jsonl")
    name, suffix = path.name.lower(), path.suffix.lower()
    format = named or next((f for end, f in _EXTENSIONS.items() if name.endswith(end)), "jsonl")
    misleading = suffix in OTHER_DOCUMENTS or (suffix in _OTHER_TEXTS and not named)
    if misleading and (suffix, format) != (".zip", "submission"):
        raise InputError(f"{path}: {format} is not written as {suffix}: try .csv, .jsonl or .html")
    return format


def renderer(format: str, **options: Any) -> Callable[[Result], Any]:
    """A picklable function from a result to its piece of the output: bytes, except for Parquet.

    `layout.Options` lists the options. The function's InputError, such as for a row's unusable
    `time`, concerns that result alone.
    """
    chosen = Options(**options)
    if format == "fhir":
        from chartgate.formats.fhir import check_options

        check_options(chosen)
    return partial(_layout(format).render, options=chosen)


def terminal_options(stream: IO[Any]) -> dict[str, Any]:
    """The table's width and colour for this stream."""
    if not stream.isatty():
        return {}
    from rich.console import Console

    console = Console(file=stream)
    color = bool(console.color_system) and not console.no_color
    return {"width": shutil.get_terminal_size().columns, "color": color}


@contextmanager
def open_output(path: Path) -> Iterator[IO[bytes]]:
    """A new file is its owner's alone. A `.zip` is the shared task's, and holds `pred.jsonl`."""
    with atomic_write(path, private=not path.exists(), binary=True) as stream:
        if path.suffix.lower() != ".zip":
            yield stream
            return
        from zipfile import ZIP_DEFLATED, ZipFile

        with (
            ZipFile(stream, "w", ZIP_DEFLATED) as archive,
            archive.open("pred.jsonl", "w", force_zip64=True) as member,
        ):
            yield member


@contextmanager
def open_sink(format: str, stream: IO[Any]) -> Iterator[Sink]:
    """Takes rendered pieces, and ends the document unless the block fails. Text is UTF-8."""
    stream.flush()
    stream = getattr(stream, "buffer", stream)
    if format != "parquet":
        sink = _ByteSink(_layout(format), stream)
        yield sink
        sink.finish()
        return
    if stream.isatty() or isinstance(stream, io.TextIOBase):
        raise InputError("Parquet is binary: name a file with -o")
    from chartgate.formats.parquet import parquet_sink

    with parquet_sink(stream) as rows:
        yield rows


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

    def finish(self) -> None:
        layout = self._layout
        self._put(layout.foot if self._started else layout.empty or layout.head + layout.foot)
        self._stream.flush()

    def _put(self, data: bytes) -> None:
        self._stream.write(data.decode() if self._takes_text else data)
        if self._is_watched:
            self._stream.flush()
