"""The literal beginnings of a pattern, so that it runs only where one of them stands."""

import hashlib
import re
import warnings
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from re import _parser  # type: ignore[attr-defined]
from typing import Any

import orjson

from chartgate.rules.patterns import Pattern
from chartgate.text.words import STOP_WORDS

# The built-in patterns' indexes, which would take most of a cold start to work out.
SHIPPED = Path(__file__).parents[1] / "data" / "prefixes.json"
MAX_EXPANSION = 150
_CHECKED = "\0"  # Marks a spelling that the pattern must still confirm.

HEAD = 4  # The letters by which a later word is known.

# By first word, a line for each prefix: its branch's number, then the rest of it. A first word
# ends in a space if it is whole, and the rest ends in "$" if the prefix is itself a whole match.
# Then, for each branch, the heads of some words of which every match holds one, if any are known.
Index = tuple[dict[str, str], list[str]]


def shipped_index(pattern: Pattern) -> Index | None:
    return _shipped().get(_key(pattern))


def indexes(patterns: Iterable[Pattern]) -> dict[str, Index]:
    """What `SHIPPED` holds for these patterns."""
    return {_key(pattern): index_of(pattern) for pattern in patterns}


@cache
def _shipped() -> dict[str, Index]:
    return dict(orjson.loads(SHIPPED.read_bytes()))


def _key(pattern: Pattern) -> str:
    return hashlib.sha256(pattern.source.encode(errors="replace")).hexdigest()[:16]


def index_of(pattern: Pattern) -> Index:
    lines: dict[str, list[str]] = {}
    for number, branch in enumerate(pattern.branches):
        for prefix in literal_prefixes(branch.source):
            first, space, rest = prefix.partition(" ")
            lines.setdefault(first + space, []).append(f"{number} {rest}")
    starts = {first: "\n".join(rests) for first, rests in lines.items()}
    return starts, list(map(_later_heads, pattern.branches))


def _later_heads(branch: Pattern) -> str:
    """Of its ending that is least likely to be met."""
    choices = []
    for ending in branch.endings():
        words = [prefix.partition(" ") for prefix in literal_prefixes(ending)]
        if all(is_whole or len(word) >= HEAD for word, is_whole, _ in words):
            choices.append(sorted({word[:HEAD] for word, _, _ in words}))
    return " ".join(min(choices, key=_frequency, default=[]))


def _frequency(heads: list[str]) -> int:
    return sum(1 if head.isalpha() and head not in STOP_WORDS else 30 for head in heads)


def literal_prefixes(source: str) -> list[str]:
    """Every match starts with one of these. One that ends in " $" is itself a whole match."""
    source = source.replace(" ~ ", " .*").replace(" ... ", " .*")
    plain = re.sub(r"\(\?P<\w+>", "(", source)
    try:
        with warnings.catch_warnings(action="error"):
            tree = _parser.parse(plain)
    except (re.error, Warning, RecursionError, OverflowError):  # Syntax that only `regex` has.
        return [""]
    if tree.state.flags & re.IGNORECASE or "{e<" in source:
        return [""]
    partial: set[str] = set()
    whole = _expand(tree, {_CHECKED if plain != source else ""}, partial)
    partial |= {text + " " for text in whole if _CHECKED in text}
    shortest: list[str] = []
    for text in sorted({text.replace(_CHECKED, "") for text in partial}):
        if not (shortest and text.startswith(shortest[-1])):
            shortest.append(text)
    covered = tuple(shortest)
    exact = {t for t in whole if t and _CHECKED not in t and not f"{t} ".startswith(covered)}
    return shortest + sorted(f"{text} $" for text in exact)


def _expand(items: Any, spelled: set[str], partial: set[str]) -> set[str]:
    """Extends `spelled` over the items, and moves what can't be spelled out to `partial`."""
    for operation, argument in items:
        name = operation.name
        if name == "LITERAL" and chr(argument) not in "$\n":
            spelled = {text + chr(argument) for text in spelled}
        elif name in ("AT", "ASSERT", "ASSERT_NOT"):
            spelled = {text + _CHECKED for text in spelled}
        elif len(spelled) > MAX_EXPANSION:
            break
        elif name == "IN" and (characters := _characters(argument)):
            spelled = {text + character for text in spelled for character in characters}
        elif name == "SUBPATTERN" and not argument[1]:
            spelled = _expand(argument[3], spelled, partial)
        elif name == "BRANCH":
            spelled = {text for branch in argument[1] for text in _expand(branch, spelled, partial)}
        elif name in ("MAX_REPEAT", "MIN_REPEAT"):
            least, most, repeated = argument
            once = _expand(repeated, spelled, partial)
            if most > 1:
                partial |= once
            spelled = (once if most == 1 else set()) | (set() if least else spelled)
        else:
            break
        if not spelled:
            return spelled
    else:
        return spelled
    partial |= spelled
    return set()


def _characters(members: Any) -> str:
    """The characters of a small class, or none."""
    characters = ""
    for operation, argument in members:
        if operation.name == "LITERAL":
            characters += chr(argument)
        elif operation.name == "RANGE" and argument[1] - argument[0] < 10:
            characters += "".join(map(chr, range(argument[0], argument[1] + 1)))
        elif operation.name == "CATEGORY" and argument.name == "CATEGORY_DIGIT":
            characters += "0123456789"
        else:
            return ""
    return characters
