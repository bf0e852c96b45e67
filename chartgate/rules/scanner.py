"""One pass over a view that finds the matches of many patterns."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Generic, TypeVar

from chartgate.rules.patterns import Match, Pattern
from chartgate.rules.prefixes import HEAD, index_of, shipped_index
from chartgate.text.view import View

MAX_MATCH_TOKENS = 40
MAX_REMEMBERED_WORDS = 20_000

Owner = TypeVar("Owner")


_Branch = tuple[int, Pattern, frozenset[str]]  # With its pattern's number and its later heads.
_Prefix = tuple[_Branch, str]  # With the words still to come.


class _Node:
    """The prefixes that begin with some words. The nodes for further words are made when met."""

    __slots__ = ("always", "following", "possible", "whole")

    def __init__(self, prefixes: Iterable[_Prefix]) -> None:
        self.following: dict[str, _Node | list[_Prefix]] = {}
        self.whole: list[int] = []  # The patterns that these words match.
        following: dict[str, list[_Prefix]] = {}
        beginnings: dict[_Branch, tuple[str, ...]] = {}
        for branch, rest in prefixes:
            word, is_word, more = rest.partition(" ")
            if is_word:
                following.setdefault(word, []).append((branch, more))
            elif word == "$":
                self.whole.append(branch[0])
            else:
                beginnings[branch] = (*beginnings.get(branch, ()), word)
        self.following.update(following)
        # Branches that may match, each if the next word starts in one of these ways. They are kept
        # by that word's first letter.
        self.possible: dict[str, list[tuple[int, Pattern, frozenset[str], tuple[str, ...]]]] = {}
        always = [(*branch, ways) for branch, ways in beginnings.items() if "" in ways]
        for branch, ways in beginnings.items():
            for letter in () if "" in ways else {way[0] for way in ways}:
                self.possible.setdefault(letter, list(always)).append((*branch, ways))
        self.always = always


class Scanner(Generic[Owner]):
    """Runs a pattern only where a prefix leaves doubt. A word's tree is built when it is met."""

    def __init__(self, patterns: Iterable[tuple[Pattern, Owner]]) -> None:
        self._patterns = list(patterns)
        self._by_first: dict[str, list[tuple[int, str]]] = {}
        self._is_built_in: list[bool] = []
        self._heads: list[list[str]] = []
        for number, (pattern, _) in enumerate(self._patterns):
            shipped = shipped_index(pattern)
            starts, heads = shipped or index_of(pattern)
            self._is_built_in.append(bool(shipped))
            self._heads.append(heads)
            for first, lines in starts.items():
                self._by_first.setdefault(first, []).append((number, lines))
        self._longest = max(map(len, self._by_first), default=0)
        self._roots: dict[str, _Node] = {}  # By the longest first word that a token begins with.
        self._trees: dict[str, _Node | None] = {}  # By token.

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_roots": {}, "_trees": {}}

    def scan(self, view: View, text: str) -> list[tuple[int, int, Owner, Match | None]]:
        """Each pattern's longest match at each token: start, end, owner, and groups if any."""
        trees, offsets, patterns = self._trees, view.offsets, self._patterns
        tokens, sentences, sentence_of = [*view.tokens, ""], view.sentences, view.sentence_of
        heads = [token[:HEAD] for token in tokens]
        any_heads = set(heads)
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
                for number, branch, later, beginnings in node.possible.get(word[:1], node.always):
                    if (later and later.isdisjoint(any_heads)) or not word.startswith(beginnings):
                        continue
                    limit = min(sentences[sentence_of[start]][1], start + MAX_MATCH_TOKENS)
                    if later and later.isdisjoint(heads[start + 1 : limit]):
                        continue
                    run = branch.match_untimed if self._is_built_in[number] else branch.match
                    if match := run(text, offsets[start], offsets[limit] - 1):
                        last = bisect_left(offsets, match.end())
                        if last > found.get((start, number), (0, start))[1]:
                            found[start, number] = (start, last, patterns[number][1], match)
                child = node.following.get(word) if word else None
                if isinstance(child, list):
                    child = node.following[word] = _Node(child)
                node, end = child, end + 1
        return [found[key] for key in sorted(found)]

    def _grow(self, token: str) -> _Node | None:
        spelled = f"{token} "
        sizes = range(min(len(spelled), self._longest) + 1)
        firsts = [spelled[:size] for size in sizes if spelled[:size] in self._by_first]
        if firsts and firsts[-1] not in self._roots:
            self._roots[firsts[-1]] = _Node(chain.from_iterable(map(self._prefixes, firsts)))
        if len(self._trees) > MAX_REMEMBERED_WORDS:
            self._trees.clear()
        tree = self._roots[firsts[-1]] if firsts else None
        if len(token) <= self._longest:
            self._trees[token] = tree
        return tree

    def _prefixes(self, first: str) -> Iterator[_Prefix]:
        for number, lines in self._by_first[first]:
            rests = [line.split(" ", 1) for line in lines.split("\n")]
            keys = {key for key, _ in rests}
            branches = {key: self._branch(number, int(key)) for key in keys}
            yield from [(branches[key], rest) for key, rest in rests]

    def _branch(self, number: int, branch: int) -> _Branch:
        heads = frozenset(self._heads[number][branch].split())
        return number, self._patterns[number][0].branches[branch], heads
