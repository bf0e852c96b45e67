"""Reading users' files within stated limits, and replacing a file without risking it."""

import json
import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, BinaryIO

from chartgate.errors import InputError

MAX_FILE_BYTES = 32 << 20
MAX_YAML_BYTES = 4 << 20
MAX_DEPTH = 64
MAX_CONTAINERS = 1_000_000  # Each costs 20 times its size in the file.
TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
NOT_TEXT = "not text (it holds zero bytes): save it as plain text or CSV, in UTF-8"
_YAML_LAYOUT = r"(?m)^[- \xa0]+|[:,][ \xa0]+"
OTHER_DOCUMENTS = (".doc", ".docx", ".gz", ".ods", ".pdf", ".rtf", ".xls", ".xlsx", ".zip")


def open_input(path: str | Path) -> BinaryIO:
    try:
        return open(path, "rb")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, without a byte order mark."""
    if data.isascii():  # Spares a cold start the import.
        return data.decode()
    from ftfy import guess_bytes

    return guess_bytes(data)[0].removeprefix("\ufeff")


def read_text(path: str | Path, limit: int = MAX_FILE_BYTES) -> str:
    """The whole file, with its line endings as they are."""
    with open_input(path) as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / (1 << 20):g} MB")
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise InputError(f"{path}: damaged text: save it again as UTF-8") from None
    if "\0" in text:
        raise InputError(f"{path}: {NOT_TEXT}")
    return text


def load_yaml(path: str | Path, *, as_typed: bool = False) -> Any:
    """`Yes`, `off`, `03` and `12:30` stay text. With `as_typed`, so does every other scalar."""
    from chartgate.strict_yaml import parse_yaml

    text = read_text(path, MAX_YAML_BYTES)
    # Pasted from a page, a no-break space would break the layout, or silently a pattern.
    if "\xa0" in text:
        spaces = _YAML_LAYOUT if as_typed else "\xa0"
        text = re.sub(spaces, lambda found: found[0].replace("\xa0", " "), text)
    return parse_yaml(text, str(path), MAX_DEPTH, as_typed=as_typed)


def load_json(path: str | Path, limit: int = MAX_FILE_BYTES) -> Any:
    text = read_text(path, limit)
    try:
        return parse_json(text)
    except JsonError as error:
        raise InputError(f"{path}, line {error.line}: {error}") from None


class JsonError(InputError):
    """`line` counts from the start of the text that was parsed."""

    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(cause)
        self.line = line


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise JsonError("an object has the same key twice")
    return mapping


# pandas writes NaN for an empty cell, and hand-made files hold raw tabs in strings.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_constant=lambda _: None, strict=False
)
_JSON_STRAYS = {
    ("```",): "remove the Markdown fence",
    ("//", "/*", "#"): "remove the comment",
    ("'", "‘", "’", "“", "”"): "use a straight double quote",
    ("\xa0",): "replace the no-break space",
}
_SPACE = re.compile(r"\s*")


def check_containers(text: str) -> None:
    """Counts brackets, in strings too, before a value is built from them."""
    if len(text) > MAX_CONTAINERS and text.count("[") + text.count("{") > MAX_CONTAINERS:
        raise JsonError(f"over the limit of {MAX_CONTAINERS:,} objects and lists")


def parse_json(text: str) -> Any:
    check_containers(text)
    value, end = parse_json_at(text, 0)
    if end < len(text):
        raise JsonError("not valid JSON: more follows the value", text.count("\n", 0, end) + 1)
    return value


def parse_json_at(text: str, start: int) -> tuple[Any, int]:
    """The value at `start`, and where the next thing begins."""
    start = skip_space(text, start)
    try:
        value, end = _DECODER.raw_decode(text, start)
        if text.count("[", start, end) + text.count("{", start, end) <= MAX_DEPTH:
            return value, skip_space(text, end)
        if not _too_deep(value):
            return value, skip_space(text, end)
        cause = TOO_DEEP
    except json.JSONDecodeError as error:
        cause, start = f"not valid JSON: {_json_fault(error)}", error.pos
    except RecursionError:
        cause = TOO_DEEP
    except JsonError as error:
        cause = str(error)
    except ValueError:
        cause = "a number has too many digits"
    raise JsonError(cause, text.count("\n", 0, start) + 1)


def _json_fault(error: json.JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    if not text.strip():
        return "it is empty"
    before = text[max(position - 200, 0) : position].rstrip()
    if before.endswith(",") and text.startswith(("]", "}"), position):
        return "a comma follows the last entry"
    parsers_words = error.msg.removesuffix(" at")
    strays = (name for marks, name in _JSON_STRAYS.items() if text.startswith(marks, position))
    return f"{next(strays, parsers_words)} at column {error.colno}"


def skip_space(text: str, position: int) -> int:
    return space.end() if (space := _SPACE.match(text, position)) else position


def _too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
        if not level:
            return False
    return True


def refuse_replacing(output: str | Path, inputs: Iterable[str | Path | None]) -> None:
    """Raises InputError if `output` is one of `inputs`, by any name or link."""
    for path in filter(None, inputs):
        if os.path.exists(output) and os.path.exists(path):
            same = os.path.isfile(output) and os.path.samefile(output, path)
        else:
            same = str(path) != "-" and os.path.realpath(output) == os.path.realpath(path)
        if same:
            raise InputError(f"{output} is also an input: write to another file")


@contextmanager
def atomic_write(
    path: str | Path, *, private: bool = False, binary: bool = False
) -> Iterator[IO[Any]]:
    """A stream, UTF-8 unless `binary`, that replaces `path` only if the block ends without error.

    An existing file keeps its permissions; a `private` one is its owner's alone. A link is
    followed, and a device or pipe is written directly.
    """
    given = Path(path)
    target = Path(os.path.realpath(given))
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        existing = given.stat().st_mode if given.exists() else None
        direct = existing is not None and not stat.S_ISREG(existing)
        if direct:
            descriptor = os.open(given, os.O_WRONLY)
        else:
            mode = 0o600 if private else 0o666 if existing is None else stat.S_IMODE(existing)
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
            descriptor = os.open(draft, flags, mode)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    text: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace", "newline": ""}
    try:
        with open(descriptor, "wb" if binary else "w", **({} if binary else text)) as stream:
            yield stream
            if direct:
                return
            stream.flush()
            os.fsync(descriptor)
        if existing is not None and not private:
            draft.chmod(mode)  # The umask took from it.
        os.replace(draft, target)
    except BaseException:
        if not direct:
            draft.unlink(missing_ok=True)
        raise
