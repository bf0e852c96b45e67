"""Clinical words: what each plainly means, what it is a kind of, and what it excludes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from chartgate.files import load_yaml
from chartgate.text.view import View
from chartgate.text.words import STOP_WORDS, stem, word_set

WORDS_FOLDER = Path(__file__).with_name("words")
NO = "no"
SLIGHT, COMMON = 0.15, 0.5  # Weights of words that say little, where others weigh 1.

_SKIPPED_WITHIN = word_set("a an the his her their my him any is are was were been")
_LONGEST_PHRASE = 8
_MISHEARD = ("period", "know")  # The view takes these for a spoken "." and "no".
_INFLECTION = re.compile(r"(?<=\w{3})(?:(?:ie[sd]|y)$|(?<![su])s$|(?:ing|ed|es|e)$)")

Key = tuple[str, ...]


class Sense(NamedTuple):
    word: str  # A stem.
    denied: bool = False


class Phrase(NamedTuple):
    """A run of tokens and its plain meaning."""

    start: int
    end: int
    senses: tuple[Sense, ...]

    @property
    def word(self) -> str:
        return self.senses[0].word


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
        pairs = [(_tokens(phrase), _tokens(plain)) for phrase, plain in rewrites]
        members = [(m, name) for name, entry in kinds["members"].items() for m in listed(entry)]
        # A phrase is looked up as written, then in any inflection: "spots" is not "spotting".
        self._as_written = {phrase[0]: plain for phrase, plain in pairs if len(phrase) == 1}
        self._plain = {_key(phrase): plain for phrase, plain in reversed(pairs)}
        for name in [plain for _, plain in pairs] + [_tokens(member) for member, _ in members]:
            if len(name) == 1:
                self._as_written.setdefault(name[0], name)
        self._openings = {key[:size] for key in self._plain for size in range(1, len(key) + 1)}
        self.abbreviations = {
            word: " ".join(plain) for word, plain in self._as_written.items() if _is_short(word)
        }
        self.spellings = {word for pair in pairs for words in pair for word in words}
        self.spellings.update(word for member, _ in members for word in _tokens(member))
        self._classes: dict[Key, list[Key]] = {}
        for member, name in members:
            self._classes.setdefault(self.words(member), []).append(self.words(name))
        self._above = {member: self._ancestors(member) for member in self._classes}
        self._exclusive = self._word_set(kinds["exclusive"])
        self.social = self._word_set(kinds["social"])
        self.intimate = self._word_set(kinds["intimate"])
        self._weights = dict.fromkeys(self._word_set(kinds["common"]), COMMON)
        self._weights |= dict.fromkeys(self._word_set(kinds["slight"]), SLIGHT)
        self._opposites = {
            pair
            for entry in kinds["opposites"]
            for pair in permutations(self.words(word)[0] for word in listed(entry))
        }

    def read(self, tokens: Sequence[str], within: tuple[Key, ...] = ()) -> list[Phrase]:
        """Left to right, the longest known phrase, or else the word's own stem."""
        phrases, start = [], 0
        while start < len(tokens):
            plain, end = self._longest(tokens, start)
            if plain and plain not in within:
                senses = self._expand(plain, within)
            else:
                senses, end = (Sense(word),) if (word := stem(tokens[start])) else (), start + 1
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

    def _longest(self, tokens: Sequence[str], start: int) -> tuple[Key | None, int]:
        token = tokens[start]
        key: Key = (_uninflected(token),)
        written = self._as_written.get(token) or self._as_written.get(_singular(token))
        plain, end = written or self._plain.get(key), start + 1
        if token in STOP_WORDS and token not in self._as_written:  # "Does" is no plural of DOE.
            plain = None
        if not plain and token.startswith("non") and token[3:] in self._as_written:
            plain = (NO, token[3:])
        for at in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens))):
            if key not in self._openings:
                break
            if tokens[at] not in _SKIPPED_WITHIN:
                key = (*key, _uninflected(tokens[at]))
                if key in self._plain:
                    plain, end = self._plain[key], at + 1
        return plain, end

    def _expand(self, plain: Key, within: tuple[Key, ...]) -> tuple[Sense, ...]:
        """The plain words, themselves rewritten. A "no" among them denies the next."""
        senses: list[Sense] = []
        denies = False
        for phrase in self.read(plain, (*within, plain)):
            if phrase.word != NO:
                senses += [Sense(word, denied != denies) for word, denied in phrase.senses]
            denies = phrase.word == NO
        return (*dict.fromkeys(senses), *[Sense(NO)] * denies)

    def _ancestors(self, member: Key) -> frozenset[str]:
        found: set[Key] = set()
        waiting = [member]
        while waiting:
            new = set(self._classes.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return frozenset(word for name in found for word in name)


def builtin_rewrites() -> list[tuple[str, str]]:
    entries = [entry for name in ("same", "like") for entry in word_file(name).items()]
    rewrites = [(phrase, plain) for plain, phrases in entries for phrase in listed(phrases)]
    taken = {word for pair in rewrites for word in pair}
    taken.update(word for entry in word_file("kinds")["members"].values() for word in listed(entry))
    parts = word_file("parts")
    return rewrites + [
        (root + ending, f"{site} {trouble}")
        for root, site in parts["roots"].items()
        for ending, trouble in parts["endings"].items()
        if root + ending not in taken
    ]


@cache
def builtin_vocabulary() -> Vocabulary:
    return Vocabulary(builtin_rewrites(), word_file("kinds"))


@cache
def _tokens(phrase: str) -> Key:
    return tuple(written_tokens(View(phrase)))


@lru_cache(maxsize=50_000)
def _uninflected(token: str) -> str:
    """Gentler than a stem, which would make one word of "hour" and "hourly"."""
    base = _INFLECTION.sub("", token)
    return base[:-1] if len(base) > 3 and base[-1] == base[-2] else base


def _singular(token: str) -> str:
    return token.removesuffix("s") if len(token) > 4 else token


def _key(tokens: Sequence[str]) -> Key:
    kept = [*tokens[:1], *(token for token in tokens[1:] if token not in _SKIPPED_WITHIN)]
    return tuple(map(_uninflected, kept))


def _is_short(word: str) -> bool:
    """Whether it looks like an abbreviation, which an embedding model would not know."""
    return word.isalpha() and (
        len(word) <= 2 or (len(word) <= 4 and set(word).isdisjoint("aeiouy"))
    )
