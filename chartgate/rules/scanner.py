"""One pass over a view that finds the matches of many patterns."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from chartgate.rules.patterns import Match, Pattern
from chartgate.rules.prefixes import index_of
from chartgate.text.view import View

MAX_MATCH_TOKENS = 40
MAX_REMEMBERED_WORDS = 20_000

Owner = TypeVar("Owner")


class _Node:
    """The prefixes that begin with some words, as a tree of their further words."""

    __slots__ = ("following", "possible", "whole")

    def __init__(self) -> None:
        self.following: dict[str, _Node] = {}
        self.whole: list[int] = []  # The patterns that these words match.
        # Branches that may match, each if the next word starts in one of these ways.
        self.possible: dict[tuple[int, Pattern], tuple[str, ...]] = {}


class Scanner(Generic[Owner]):
    """Runs a pattern only where a prefix leaves doubt. A word's tree is built when it is met."""

    def __init__(self, patterns: Iterable[tuple[Pattern, Owner]]) -> None:
        self._patterns = list(patterns)
        self._by_first: dict[str, list[tuple[int, str]]] = {}
        for number, (pattern, _) in enumerate(self._patterns):
            for first, lines in index_of(pattern).items():
                self._by_first.setdefault(first, []).append((number, lines))
        self._longest = max(map(len, self._by_first), default=0)
        self._trees: dict[str, _Node | None] = {}

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_trees": {}}

    def scan(self, view: View, text: str) -> list[tuple[int, int, Owner, Match | None]]:
        """Each pattern's longest match at each token: start, end, owner, and groups if any."""
        trees, offsets, patterns = self._trees, view.offsets, self._patterns
        tokens = [*view.tokens, ""]
        found: dict[tuple[int, int], tuple[int, int, Owner, Match | None]] = {}
        for start, token in enumerate(view.tokens):
            try:
                node = trees[token]
            except KeyError:
                node = self._grow(token)
            end = start + 1
            while node:
                word = tokens[end]
                for number in node.whole:
                    if end > found.get((start, number), (0, 0))[1]:
                        found[start, number] = (start, end, patterns[number][1], None)
                for (number, branch), beginnings in node.possible.items():
                    if word.startswith(beginnings):
                        limit = min(view.sentence_at(start).end, start + MAX_MATCH_TOKENS)
                        if match := branch.match(text, offsets[start], offsets[limit] - 1):
                            last = bisect_left(offsets, match.end())
                            if last > found.get((start, number), (0, start))[1]:
                                found[start, number] = (start, last, patterns[number][1], match)
                node = node.following.get(word) if word else None
                end += 1
        return [found[key] for key in sorted(found)]

    def _grow(self, token: str) -> _Node | None:
        root, spelled = _Node(), f"{token} "
        for size in range(min(len(spelled), self._longest) + 1):
            for number, lines in self._by_first.get(spelled[:size], ()):
                for line in lines.split("\n"):
                    branch, *words, last = line.split(" ")
                    node = root
                    for word in words:
                        node = node.following.get(word) or node.following.setdefault(word, _Node())
                    if last == "$":
                        node.whole.append(number)
                    else:
                        key = (number, self._patterns[number][0].branches[int(branch)])
                        node.possible[key] = (*node.possible.get(key, ()), last)
        if len(self._trees) > MAX_REMEMBERED_WORDS:
            self._trees.clear()
        tree = root if root.following or root.whole or root.possible else None
        if len(token) <= self._longest:
            self._trees[token] = tree
        return tree
