"""Reading rule packs, and refusing what is malformed with its place and cause."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import load_yaml

MAX_PATTERN_CHARACTERS = 5_000

Pack = dict[str, Any]
_Reader = Callable[[Any], Any]


def builtin_packs() -> list[Path]:
    return sorted(Path(__file__).with_name("packs").glob("*.yaml"))


def read_pack(path: str | Path) -> Pack:
    """The pack as plain data, with every field in one form."""
    try:
        pack = _fields(_PACK)(load_yaml(path))
    except ValueError as error:
        raise InputError(
            str(error) if isinstance(error, InputError) else f"{path}: {error}"
        ) from None
    if not any(map(pack.get, ("findings", "topics", "terms"))):
        raise InputError(f"{path}: a rule pack needs `findings`")
    return {"name": Path(path).stem, **pack}


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or value == "":
        raise ValueError("must be text")
    return str(value)


def _value(value: Any) -> str | int | float:
    return value if type(value) in (int, float) else _text(value)


def _flag(value: Any) -> bool:
    said = str(value).lower()
    if said not in ("true", "false", "yes", "no"):
        raise ValueError("must be true or false")
    return said in ("true", "yes")


def _pattern(value: Any) -> str:
    source = "|".join(_list(_text)(value))
    if not 0 < len(source) <= MAX_PATTERN_CHARACTERS:
        raise ValueError(f"must have 1 to {MAX_PATTERN_CHARACTERS:,} characters")
    return source


def _interval(value: Any) -> list[float]:
    numbers = _list(_value)(value)
    if len(numbers) != 2 or str in map(type, numbers) or numbers[0] > numbers[1]:
        raise ValueError("must be [lowest, highest]")
    return list(numbers)


def _context(value: Any) -> str:
    if value not in ("past", "plan"):
        raise ValueError("must be past or plan")
    return str(value)


def _examples(value: Any) -> dict[str, Any]:
    if isinstance(value, Mapping):
        return dict(_map(_value)(value))
    return dict.fromkeys(_list(_text)(value))


def _at(place: object, read: _Reader, value: Any) -> Any:
    try:
        return read(value)
    except ValueError as error:
        raise ValueError(f"{str(place)[:60]}: {error}") from None


def _list(read: _Reader) -> _Reader:
    def reader(value: Any) -> list[Any]:
        if not isinstance(value, list):
            return [] if value is None else [read(value)]
        return [_at(f"item {number}", read, item) for number, item in enumerate(value, 1)]

    return reader


def _map(read: _Reader) -> _Reader:
    def reader(value: Any) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise ValueError("must be a mapping of names to entries")
        return {_text(key): _at(key, read, item) for key, item in value.items()}

    return reader


def _fields(readers: Mapping[str, _Reader]) -> _Reader:
    def reader(value: Any) -> dict[str, Any]:
        entries = _map(lambda item: item)(value)
        for key in entries.keys() - readers.keys():
            raise ValueError(f"unknown key {key[:60]!r}; the keys are {', '.join(readers)}")
        return {key: _at(key, readers[key], item) for key, item in entries.items()}

    return reader


_TEXTS = _list(_text)
_RULE = {
    **dict.fromkeys(("pattern", "anchor", "near", "unless"), _pattern),
    **dict.fromkeys(("value", "negated"), _value),
    **dict.fromkeys(("inferred", "ignore"), _flag),
    "name": _text,
    "topic": _TEXTS,
    "admits": _list(_context),
    "match": _examples,
    "no_match": _TEXTS,
}
_FINDING = {
    **dict.fromkeys(("rows", "said_as", "options", "explicit"), _TEXTS),
    **dict.fromkeys(("presence", "multiple", "portable", "care", "site", "quiet"), _flag),
    **dict.fromkeys(("implies", "suggests"), _map(_map(_value))),
    "domain": _text,
    "values": _map(_TEXTS),
    "opposites": _list(_TEXTS),
    "units": _map(_fields({"possible": _interval, "usual": _interval})),
    "admits": _list(_context),
    "rules": _list(_fields(_RULE)),
}
_PACK = {
    **dict.fromkeys(("terms", "topics"), _map(_pattern)),
    "domain": _text,
    "findings": _map(_fields(_FINDING)),
}
