"""Patterns over a view."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import count, pairwise
from typing import Any

import regex

from chartgate.errors import InputError
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.text.view import View

TIMEOUT_SECONDS = 1.0
GAP = "gap_"  # The start of the name of each gap's group.

# Patterns run on a copy of the view in which the space before a token tells its kind, so that a
# gap is a short character class and not a long list of words, which is slow to compile.
_SPACE_BEFORE = dict.fromkeys(LINKS, "\t") | dict.fromkeys(BREAKS, "\v") | {",": "\f"}
_GAPS = {" ~ ": r"(?:[\t\f]\S+){0,5}?", " ... ": r"(?:[ \t]\S+){0,6}?"}
_PART = re.compile(r" ~ | \.\.\. |\\.|\[\^?\]?(?:\\.|[^\]])*\]| ")
_STRUCTURE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|[()| ]")
_BINDS_BRANCHES = re.compile(r"\\[1-9g]|\(\?(?![:=!<]|P<)")  # Back-references and flags.

Match = regex.Match[str] | re.Match[str]


class Pattern:
    """Compiled on first use, since a dictation needs few of a library's patterns."""

    def __init__(self, source: str, name: str) -> None:
        self.source, self.name = source, name

    @cached_property
    def branches(self) -> list["Pattern"]:
        """Its outermost alternatives, each of which can be compiled and run alone."""
        spans = pairwise([-1, *self._outermost("|"), len(self.source)])
        return [Pattern(self.source[cut + 1 : end], self.name) for cut, end in spans]

    def endings(self) -> list[str]:
        """Of a single branch: what follows each space that every match holds, shortest first."""
        rests = [self.source[space + 1 :] for space in reversed(self._outermost(" "))]
        return [rest for rest in rests if not rest.startswith(("~", "...", "?", "*", "{"))]

    def _outermost(self, sign: str) -> list[int]:
        places, depth = [], 0
        for mark in () if _BINDS_BRANCHES.search(self.source) else _STRUCTURE.finditer(self.source):
            depth += (mark[0] == "(") - (mark[0] == ")")
            if mark[0] == sign and not depth:
                places.append(mark.start())
        return places

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        try:
            return regex.compile(self._translated())
        except (regex.error, RecursionError, OverflowError) as error:
            cause = getattr(error, "msg", "too complex")
            raise InputError(f"{self.name}: not a valid pattern: {cause}") from None

    @cached_property
    def match_untimed(self) -> Callable[[str, int, int], Match | None]:
        """For a pattern that can't run away. `re` compiles and matches in a third of the time."""
        try:
            return re.compile(self._translated()).match
        except re.error:  # Syntax that only `regex` has.
            return self.match

    def _translated(self) -> str:
        gaps = count()

        def translate(part: re.Match[str]) -> str:
            if gap := _GAPS.get(part[0]):
                return rf"(?P<{GAP}{next(gaps)}>{gap})\s"
            return part[0].replace("\\ ", " ").replace(" ", r"\s")

        return rf"(?<!\S)(?:{_PART.sub(translate, self.source)})(?!\S)"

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
        return {"source": self.source, "name": self.name}


def marked_text(view: View) -> str:
    """The text that patterns run on. It has the offsets of `view.text`."""
    space = _SPACE_BEFORE.get
    return "".join([space(token, " ") + token for token in view.tokens])[1:]
