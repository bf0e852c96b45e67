"""Which of a flowsheet's words a dictation's words may be: shortened, spelled out or reworded."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from chartgate.merge.kindred import CLIPPED, INITIALS, KIN, SAME, Kindred, Meanings
from chartgate.rules.vocabulary import LINKS
from chartgate.text.view import View
from chartgate.text.words import stem, stems, word_set

MAX_PIECES = 5
MAX_REMEMBERED = 50_000
MAX_COMPLETIONS = 3
_PARTS = re.compile(
    "(ha?emo|dia|ultra|trans|intra|inter|sub|electro|cardio|naso|gastro|endo|broncho|oro|veno"
    "|neuro|chemo|immuno|radio|physio|hyper|hypo)(?=...)"
)

_NUMBERED = re.compile(r"([a-z]{4,}) (?:#|\d(?![-–]))")
_LATIN_ENDING = re.compile("(?<=....)(us|um|al|a|ae|ic|ine|ar)$")

# Words in their own right, and not the start of a longer one.
_WHOLE = word_set("bed sat car can out off not leg arm ear eye red low hand head back side pain")

Heard = list[Meanings]  # For each token.


class _Word(NamedTuple):
    senses: dict[str, float]
    may_go_on: bool  # It may be the first piece of one: "button hole", "h d f".
    initial: str  # A space for a word that gives an acronym no letter.


class Senses:
    def __init__(self, names: Iterable[str]) -> None:
        self._forms: dict[str, dict[str, float]] = {}
        self._acronyms: dict[str, list[str]] = {}
        self._latin: dict[str, str] = {}  # "Fund-" for "fundal" and "fundus".
        self._numbered: dict[str, str] = {}  # The "C" of "C2", for "Cycle #".
        self._words: dict[str, _Word] = {}
        names = sorted(set(names))
        self._kindred = Kindred(names)
        for name in names:
            self._learn(name)

    def hear(self, view: View) -> Heard:
        tokens, known = view.tokens, self._words
        words = [known.get(token) or self._look_up(token) for token in tokens]
        heard = [word.senses for word in words]
        starts = [at for at, word in enumerate(words) if word.may_go_on]
        for at in (number.at - 1 for number in view.numbers) if self._numbered else ():
            if at >= 0 and (meant := self._numbered.get(tokens[at])):
                heard[at] = {meant: INITIALS} | heard[at]
        pieces = [piece for at in starts for piece in self._joined(tokens, at)]
        for start, end, senses in (*pieces, *self._spelled_out(words)):
            heard[start:end] = [dict(sorted((senses | own).items())) for own in heard[start:end]]
        return heard

    def _learn(self, name: str) -> None:
        roots = stems(name)
        for root in roots:
            self._forms.setdefault(root, {})[root] = SAME
        for token in View(name).tokens:
            if (latin := _LATIN_ENDING.sub("-", token)) != token:
                self._latin[latin] = stem(token)
        for word in _NUMBERED.findall(name.lower()):
            self._numbered |= dict.fromkeys((word[0], word[:2]), stem(word))
        words = [word for word in re.findall(r"[^\W\d_]+", name) if stem(word.lower())]
        for word in words:
            if word.isupper() and 3 <= len(word) <= MAX_PIECES:
                self._acronyms[word.lower()] = [stem(word.lower())]
        forms = {(one + two).lower(): f"{one} {two}" for one, two in pairwise(words)}
        if 1 < len(words) <= MAX_PIECES and len(words) == len(roots):
            forms["".join(word if word.isupper() else word[0] for word in words).lower()] = name
        for form, meant in forms.items():
            if (root := stem(form)) and form not in LINKS | _WHOLE:
                sureness = INITIALS if len(form) > 2 else CLIPPED
                self._forms[root] = dict.fromkeys(stems(meant), sureness) | self._forms.get(
                    root, {}
                )

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._forms)

    def _look_up(self, token: str) -> _Word:
        root = stem(token)
        senses: dict[str, float] = {}
        place = bisect_left(self._sorted, token)
        longer = [
            w for w in self._sorted[place : place + MAX_COMPLETIONS + 1] if w.startswith(token)
        ]
        if root and token.isalpha() and root not in self._forms.get(root, ()):
            if len(token) > 2 and token not in _WHOLE and len(longer) <= MAX_COMPLETIONS:
                senses |= {
                    word: CLIPPED
                    for word in longer
                    if word in self._forms[word] and len(word) > len(token) + 1
                }
            for word in self._sorted[max(0, place - 2) : place + 2]:
                shared = Prefix.similarity(word, token)
                if shared >= max(5, min(len(word), len(root)) - 2) and word in self._forms[word]:
                    senses[word] = KIN
            if latin := self._latin.get(_LATIN_ENDING.sub("-", token)):
                senses[latin] = INITIALS
            if initials := _initials(token):
                senses |= {initials: INITIALS} if initials in self._forms.get(initials, ()) else {}
        senses |= self._kindred.of_word(token)
        senses |= self._forms.get(root, {}) | ({root: SAME} if root else {})
        found = _Word(
            dict(sorted(senses.items())),  # Ties must fall the same way in every process.
            (token.isalpha() and bool(set(longer) - {root})) or self._kindred.begins_term(token),
            token[0] if root and len(token) > 3 else " ",
        )
        if len(self._words) < MAX_REMEMBERED:
            self._words[token] = found
        return found

    def _joined(self, tokens: list[str], start: int) -> Iterator[tuple[int, int, dict[str, float]]]:
        word = tokens[start]
        for end, meanings in self._kindred.terms_at(tokens, start):
            yield start, end, meanings
        for at in range(start + 1, min(start + MAX_PIECES, len(tokens))):
            is_letter = len(tokens[at]) == 1 == len(tokens[at - 1])
            if not tokens[at].isalpha() or not (is_letter or at == start + 1):
                break
            word += tokens[at]
            senses = self._forms.get(stem(word), {})
            if senses.get(stem(word)) == SAME or (senses and is_letter):
                yield start, at + 1, senses

    def _spelled_out(self, words: list[_Word]) -> Iterator[tuple[int, int, dict[str, float]]]:
        """The flowsheet's "SVD" in "spontaneous vaginal delivery"."""
        if not self._acronyms:
            return
        letters = "".join([word.initial for word in words])
        for run in re.finditer(r"\S{3,}", letters):
            for start in range(run.start(), run.end() - 2):
                for end in range(start + 3, min(start + MAX_PIECES, run.end()) + 1):
                    if meant := self._acronyms.get(letters[start:end]):
                        yield start, end, dict.fromkeys(meant, CLIPPED)


def _initials(word: str) -> str:
    """Of a compound's parts: "hdf" for "hemodiafiltration"."""
    letters = ""
    while part := _PARTS.match(word):
        letters, word = letters + word[0], word[part.end() :]
    return letters and letters + word[0]


def stems_in(heard: Heard) -> set[str]:
    return set().union(*heard)
