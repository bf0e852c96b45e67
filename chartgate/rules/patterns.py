"""Patterns over a view, and one scan that finds the matches of them all."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar

import regex
from ahocorasick import Automaton

from chartgate.errors import InputError
from chartgate.rules.prefixes import literal_prefixes
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.text.view import View

TIMEOUT_SECONDS = 1.0
MAX_MATCH_TOKENS = 40

# Patterns run on a copy of the view in which the space before a token tells its kind, so that a
# gap is a short character class and not a long list of words, which is slow to compile.
_SPACE_BEFORE = dict.fromkeys(LINKS, "\t") | dict.fromkeys(BREAKS, "\v") | {",": "\f"}
_GAPS = {" ~ ": r"(?P<gap>(?:[\t\f]\S+){0,5}?)\s", " ... ": r"(?P<gap>(?:[ \t]\S+){0,6}?)\s"}
_PART = re.compile(r" ~ | \.\.\. |\\.|\[\^?\]?(?:\\.|[^\]])*\]| ")

Owner = TypeVar("Owner")
Match = regex.Match[str]


class Pattern:
    """Compiled on first use, since a dictation needs few of a library's patterns."""

    def __init__(self, source: str, name: str, prefixes: list[str] | None = None) -> None:
        self.source, self.name = source, name
        if prefixes is not None:
            self.prefixes = prefixes

    @cached_property
    def prefixes(self) -> list[str]:
        return literal_prefixes(self.source.replace(" ~ ", " .*").replace(" ... ", " .*"))

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        try:
            return regex.compile(rf"(?<!\S)(?:{_PART.sub(_translate, self.source)})(?!\S)")
        except (regex.error, RecursionError, OverflowError) as error:
            cause = getattr(error, "msg", "too complex")
            raise InputError(f"{self.name}: not a valid pattern: {cause}") from None

    def match(self, text: str, start: int, end: int) -> Match | None:
        try:
            return self.compiled.match(text, start, end, False, False, TIMEOUT_SECONDS)
        except TimeoutError:
            raise self._runaway() from None

    def search(self, text: str, start: int, end: int) -> Match | None:
        try:
            return self.compiled.search(text, start, end, False, False, TIMEOUT_SECONDS)
        except TimeoutError:
            raise self._runaway() from None

    def _runaway(self) -> InputError:
        return InputError(f"{self.name}: the pattern timed out after {TIMEOUT_SECONDS:g} s")

    def __getstate__(self) -> dict[str, Any]:
        return {"source": self.source, "name": self.name, "prefixes": self.prefixes}


def _translate(part: re.Match[str]) -> str:
    return _GAPS.get(part[0]) or part[0].replace("\\ ", " ").replace(" ", r"\s")


def marked_text(view: View) -> str:
    """The text that patterns run on. It has the offsets of `view.text`."""
    space = _SPACE_BEFORE.get
    return "".join([space(token, " ") + token for token in view.tokens])[1:]


class Scanner(Generic[Owner]):
    """Finds all prefixes in one pass, and runs a pattern only where its prefix leaves doubt."""

    def __init__(self, patterns: Iterable[tuple[Pattern, Owner]]) -> None:
        self._patterns = list(patterns)
        users: dict[str, list[tuple[int, bool]]] = {" ": []}
        for index, (pattern, _) in enumerate(self._patterns):
            for prefix in pattern.prefixes:
                is_whole = prefix.endswith("$")
                key = f" {prefix[:-1]} " if is_whole else f" {prefix}"
                users.setdefault(key, []).append((index, is_whole))
        self._automaton = Automaton()
        for key, entries in users.items():
            if entries:
                self._automaton.add_word(key, (len(key) - 1, key.count(" ") - 1, entries))
        self._automaton.make_automaton()

    def scan(self, view: View, text: str) -> list[tuple[int, int, Owner, Match | None]]:
        """Each pattern's longest match at each token: start, end, owner, and groups if any."""
        offsets, patterns, count = view.offsets, self._patterns, len(view.tokens)
        found: dict[tuple[int, int], tuple[int, int, Owner, Match | None]] = {}
        for last, (back, length, entries) in self._automaton.iter(f" {view.text} "):
            position = last - back
            start = bisect_left(offsets, position)
            if start >= count:
                continue
            for index, is_whole in entries:
                pattern, owner = patterns[index]
                match, end = None, start + length
                if not is_whole:
                    limit = min(view.sentence_at(start).end, start + MAX_MATCH_TOKENS)
                    match = pattern.match(text, position, offsets[limit] - 1)
                    if match is None:
                        continue
                    end = bisect_left(offsets, match.end())
                shorter = found.get((start, index))
                if end > (shorter[1] if shorter else start):
                    found[start, index] = (start, end, owner, match)
        return [found[key] for key in sorted(found)]
