"""What a word as said may stand for in a flowsheet: a synonym, or the kind of thing that it is."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from chartgate.merge.kinds import Kind, kind_of_word, words_for
from chartgate.text.words import stem, stems, word_set

KINDRED_FILE = Path(__file__).with_name("kindred.txt")
MAX_TERM_TOKENS = 6
_PASSED_OVER = word_set("a an the his her their its my our your is was are were him them")

# How surely a word as said is the flowsheet's.
SAME, INITIALS, KIN, LOOSE, CLIPPED = 1.0, 0.9, 0.8, 0.75, 0.7
# Before a stem: the word as said is its opposite, or stands for it only when denied.
OPPOSITE, IF_DENIED = "!", "?"

Meanings = dict[str, float]  # The stems that a word may be, and how sure each is.


def is_derived(token: str) -> bool:
    """Whether its ending may give it another meaning than its stem's: "informal", "tearful"."""
    return token.endswith(("al", "ence", "ful")) and not stem(token).endswith(token[-2:])


class Kindred:
    """The part of the thesaurus that bears on these names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._terms: dict[str, dict[tuple[str, ...], Meanings]] = {}
        named = {frozenset(stems(name)) for name in names}
        vocabulary = frozenset[str]().union(*named)
        self._of_kind = {kind: dict.fromkeys(words_for(kind, named), KIN) for kind in Kind}
        spelled = {token for name in names for token in name.lower().split()}
        derived = {stem(t) for t in spelled if is_derived(t)}
        derived -= {stem(t) for t in spelled if not is_derived(t)}
        beginnings = {word[:2] for word in vocabulary}
        for heads, tails in _lines() if named else ():
            meant = {
                word
                for head in heads
                if head[:2] in beginnings
                and (words := frozenset(filter(None, map(stem, head.split())))) <= vocabulary
                and (head in spelled or not words <= derived)
                and any(words <= name for name in named)
                for word in words
            }
            for terms, sureness in ((heads, KIN), (tails, LOOSE)) if meant else ():
                for term in terms:
                    self._add(term, meant, sureness)

    def _add(self, term: str, meant: set[str], sureness: float) -> None:
        mark = term[0] if term[0] in (OPPOSITE, IF_DENIED) else ""
        first, *rest = (_key(t) for t in term.removeprefix(mark).split() if t not in _PASSED_OVER)
        known = self._terms.setdefault(first, {}).setdefault(tuple(rest), {})
        for word in meant:
            known[word] = known[mark + word] = max(sureness, known.get(word, 0))

    def of_word(self, token: str) -> Meanings:
        return self._of_kind[kind_of_word(token)] | self._terms.get(_key(token), {}).get((), {})

    def begins_term(self, token: str) -> bool:
        return any(self._terms.get(_key(token), ()))

    def terms_at(self, tokens: Sequence[str], start: int) -> Iterator[tuple[int, Meanings]]:
        """Where each term of several words that begins here ends."""
        terms, rest = self._terms.get(_key(tokens[start]), {}), []
        for at in range(start + 1, min(start + MAX_TERM_TOKENS, len(tokens))) if terms else ():
            if tokens[at] not in _PASSED_OVER:
                rest.append(_key(tokens[at]))
                if meanings := terms.get(tuple(rest)):
                    yield at + 1, meanings


def _key(token: str) -> str:
    return stem(token) or token


@cache
def _lines() -> list[tuple[list[str], list[str]]]:
    """The terms that stand for one another, and those that only stand for them."""
    lines = KINDRED_FILE.read_text("utf-8").splitlines()
    parts = (line.partition(" > ") for line in lines if line and not line.startswith("#"))
    return [(heads.split(", "), tails.split(", ") if tails else []) for heads, _, tails in parts]
