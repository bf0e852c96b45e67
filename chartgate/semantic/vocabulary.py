"""Clinical words: what each plainly means, what it is a kind of, and what it excludes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from chartgate.files import load_yaml
from chartgate.text.view import View
from chartgate.text.words import stem, word_set

WORDS_FOLDER = Path(__file__).with_name("words")
NO = "no"
SLIGHT, COMMON = 0.15, 0.5  # Weights of words that say little, where others weigh 1.

_SKIPPED_WITHIN = word_set("a an the his her their my him any is are was were been")
_LONGEST_PHRASE = 8
_MISHEARD = ("period", "know")  # The view takes these for a spoken "." and "no".

Key = tuple[str, ...]


class Sense(NamedTuple):
    word: str  # A stem.
    denied: bool = False


class Phrase(NamedTuple):
    """A run of tokens and its plain meaning."""

    start: int
    end: int
    senses: tuple[Sense, ...]


@cache
def word_file(name: str) -> dict[str, Any]:
    return dict(load_yaml(WORDS_FOLDER / f"{name}.yaml", as_typed=True))


def listed(entry: str) -> list[str]:
    return entry.split(", ")


def written_tokens(view: View) -> list[str]:
    """The view's tokens, without its repairs for speech."""
    tokens = list(view.tokens)
    for at, token in enumerate(tokens):
        if token in (".", NO) and (typed := view.original(at, at + 1)[2].lower()) in _MISHEARD:
            tokens[at] = typed
    return tokens


class Vocabulary:
    def __init__(self, rewrites: Iterable[tuple[str, str]], kinds: Mapping[str, Any]) -> None:
        """`rewrites` pairs each phrase with the plain words for it."""
        self._plain: dict[Key, list[str]] = {}
        self.abbreviations: dict[str, str] = {}
        self.spellings: set[str] = set()
        for phrase, plain in rewrites:
            tokens = _tokens(phrase)
            self._plain.setdefault(_key(tokens), _tokens(plain))
            self.spellings.update(tokens, _tokens(plain))
            if len(tokens) == 1 and _is_abbreviation(tokens[0]):
                self.abbreviations.setdefault(tokens[0], plain)
        self._openings = {key[:size] for key in self._plain for size in range(1, len(key) + 1)}
        self._senses = {key: self._expand(key, frozenset()) for key in self._plain}
        self._classes: dict[Key, list[Key]] = {}
        for name, members in kinds["members"].items():
            for member in listed(members):
                self.spellings.update(_tokens(member))
                self._classes.setdefault(self.words(member), []).append(self.words(name))
        self._above = {member: self._ancestors(member) for member in self._classes}
        self._exclusive = self._word_set(kinds["exclusive"])
        self.social = self._word_set(kinds["social"])
        self._weights = dict.fromkeys(self._word_set(kinds["common"]), COMMON)
        self._weights |= dict.fromkeys(self._word_set(kinds["slight"]), SLIGHT)
        self._opposites = {
            pair
            for entry in kinds["opposites"]
            for pair in permutations(self.words(word)[0] for word in listed(entry))
        }

    def read(self, tokens: Sequence[str], without: frozenset[Key] = frozenset()) -> list[Phrase]:
        """Left to right, the longest known phrase, or else the word's own stem."""
        phrases, start = [], 0
        while start < len(tokens):
            key, end = self._longest(tokens, start, without)
            if key:
                senses = self._expand(key, without) if without else self._senses[key]
            else:
                senses = (Sense(word),) if (word := stem(tokens[start])) else ()
            if senses:
                phrases.append(Phrase(start, end, senses))
            start = end
        return phrases

    def words(self, text: str) -> Key:
        return tuple(s.word for phrase in self.read(_tokens(text)) for s in phrase.senses)

    def classes(self, words: Key) -> frozenset[str]:
        """The words of every class that holds this member, however far above it."""
        return self._above.get(words, frozenset())

    def is_a(self, word: str, name: str) -> bool:
        return word == name or name in self.classes((word,))

    def weight(self, word: str) -> float:
        return self._weights.get(word, 1.0)

    def are_opposite(self, first: str, second: str) -> bool:
        return (first, second) in self._opposites

    def are_rivals(self, first: str, second: str) -> bool:
        """Whether they are different members of one exclusive class, as knee and elbow are."""
        shared = self.classes((first,)) & self.classes((second,)) & self._exclusive
        return bool(shared) and not (self.is_a(first, second) or self.is_a(second, first))

    def _word_set(self, entry: str) -> frozenset[str]:
        return frozenset(word for name in listed(entry) for word in self.words(name))

    def _longest(
        self, tokens: Sequence[str], start: int, without: frozenset[Key]
    ) -> tuple[Key, int]:
        key: Key = ()
        found = key, start + 1
        for at in range(start, min(start + _LONGEST_PHRASE, len(tokens))):
            if at > start and tokens[at] in _SKIPPED_WITHIN:
                continue
            key = (*key, _stem(tokens[at]))
            if key not in self._openings:
                break
            if key in self._plain and key not in without:
                found = key, at + 1
        return found

    def _expand(self, key: Key, seen: frozenset[Key]) -> tuple[Sense, ...]:
        """The plain words, themselves rewritten. A "no" among them denies the next."""
        senses: list[Sense] = []
        denies = False
        for phrase in self.read(self._plain[key], seen | {key}):
            if phrase.senses != (Sense(NO),):
                senses += [Sense(word, denied != denies) for word, denied in phrase.senses]
            denies = phrase.senses == (Sense(NO),)
        return (*dict.fromkeys(senses), *[Sense(NO)] * denies)

    def _ancestors(self, member: Key) -> frozenset[str]:
        found, waiting = set(), [member]
        while waiting:
            new = set(self._classes.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return frozenset(word for name in found for word in name)


def builtin_rewrites() -> Iterator[tuple[str, str]]:
    for name in ("same", "like"):
        for plain, phrases in word_file(name).items():
            yield from ((phrase, plain) for phrase in listed(phrases))


@cache
def builtin_vocabulary() -> Vocabulary:
    return Vocabulary(builtin_rewrites(), word_file("kinds"))


@lru_cache(maxsize=8192)
def _tokens(phrase: str) -> list[str]:
    return written_tokens(View(phrase))


def _stem(token: str) -> str:
    return stem(token) or token


def _key(tokens: Sequence[str]) -> Key:
    kept = [*tokens[:1], *(token for token in tokens[1:] if token not in _SKIPPED_WITHIN)]
    return tuple(map(_stem, kept))


def _is_abbreviation(token: str) -> bool:
    return len(token) <= 2 or (len(token) <= 4 and sum(map(token.count, "aeiouy")) == 0)
