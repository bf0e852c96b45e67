"""The matching gate: where in a dictation a model's quote stands.

It finds places and judges nothing. A place is made of whole original words, so polarity and
numbers can be read from what was said rather than from what was quoted.
"""

import math
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

Step = Literal["exact", "edit", "sentence", "window"]

MIN_EDIT_SIMILARITY = 0.85
MIN_WIDENED_SIMILARITY = 0.55  # Finds "tender" in "nontender", but not "no" in "nose".
MIN_WORD_SIMILARITY = 0.8
MIN_COVERAGE = 0.7
MAX_INEXACT_WORDS = 120  # A longer quote must be exact.
WINDOW_SLACK = 8  # Words that a window may hold beyond twice the quote's.
ELLIPSIS_SLACK = 30

_WORD = re.compile(
    r"\d+(?:\.\d+)?|(?<![\w.])\.\d+|[^\W\d_](?:[^\W\d_]|\0|['’]\0*(?=[^\W\d_]))*|[%+]"
)
_MOJIBAKE = re.compile(r"â[€\x80][^\x00-\x7f]|[ÂÃ][^\x00-\x7f]")
_SENTENCE_END = re.compile(r"(?<!\.)\.(?!\.)|[!?\n]")
_ELLIPSIS = re.compile(r"\.\s?\.\s?\.|…")
_UNSPELLED = str.maketrans("", "", "\0'’")
_FILLERS = frozenset({"ah", "erm", "hmm", "uh", "uhh", "uhm", "um", "umm"})
_PREFIXES = frozenset({"non", "un"})
_LIGHT_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be been but by for from had has have he her his in is it its of on or"
        " patient patients pt s she so that the their there they this to was we were with",
    )
)


class Located(NamedTuple):
    start: int
    end: int
    similarity: float
    step: Step


class _Place(NamedTuple):
    first: int  # Word numbers, inclusive.
    last: int
    similarity: float


def locate_quote(transcript: str, quote: str) -> Located | None:
    """The first of the quote's best places."""
    return next(iter(locate_all(transcript, quote)), None)


def locate_all(transcript: str, quote: str) -> list[Located]:
    """Every equally good place, in order, from the first step of the gate that finds any."""
    quoted = _Words(quote).words
    if not quoted:
        return []
    spoken = _spoken(transcript)
    phrase = " ".join(quoted)
    exact = [spoken.place(start, start + len(phrase), phrase) for start in spoken.find(phrase)]
    if exact or len(quoted) > MAX_INEXACT_WORDS:
        return spoken.best(exact, "exact")
    slack = ELLIPSIS_SLACK if _ELLIPSIS.search(quote) else WINDOW_SLACK
    if near := spoken.best(_by_edit_distance(spoken, phrase), "edit"):
        return near
    overlap = _Overlap(spoken, quoted)
    in_a_sentence = spoken.best(overlap.in_sentences(), "sentence")
    in_a_window = spoken.best(overlap.in_windows(2 * len(quoted) + slack), "window")
    if in_a_sentence and in_a_window and in_a_window[0].similarity > in_a_sentence[0].similarity:
        return in_a_window  # The sentence holds only part of what was quoted.
    return in_a_sentence or in_a_window


class _Words:
    """A text's words, folded and without fillers, and where each stands in the original."""

    def __init__(self, original: str) -> None:
        self.original = original if original.isascii() else _MOJIBAKE.sub(_repair, original)
        self.words: list[str] = []
        self.spans: list[tuple[int, int]] = []
        for match in _WORD.finditer(self.original):
            word = match[0].casefold().translate(_UNSPELLED)
            if word not in _FILLERS:
                self.words.append(word)
                self.spans.append(match.span())
        self.text = " ".join(self.words)
        self._padded = f" {self.text} "
        self._starts = [0, *accumulate(len(word) + 1 for word in self.words)]

    def find(self, phrase: str) -> Iterator[int]:
        """Each offset in `text` at which the phrase stands as whole words."""
        start = -1
        while (start := self._padded.find(f" {phrase} ", start + 1)) >= 0:
            yield start

    def place(self, start: int, end: int, phrase: str) -> _Place:
        """The whole words around a stretch of `text`, and how like the phrase they are."""
        start += self.text[start] == " "
        first = self.with_prefix(bisect_right(self._starts, start) - 1)
        last = max(first, bisect_right(self._starts, end - 1) - 1)
        return _Place(first, last, OSA.normalized_similarity(phrase, self.between(first, last)))

    def with_prefix(self, word: int) -> int:
        """The word's number, or that of a detached "non" before it."""
        return word - 1 if word and self.words[word - 1] in _PREFIXES else word

    def between(self, first: int, last: int) -> str:
        return " ".join(self.words[first : last + 1])

    def sentence_numbers(self) -> list[int]:
        ends = [start for start, _ in self.spans[1:]]
        gaps = zip(self.spans, ends, strict=False)
        breaks = (bool(_SENTENCE_END.search(self.original, left[1], right)) for left, right in gaps)
        return [0, *accumulate(map(int, breaks))]

    def best(self, places: Iterable[_Place], step: Step) -> list[Located]:
        """The most similar places. Of two that overlap, the shorter stays."""
        ranked = sorted(places, key=lambda place: (-place.similarity, place.last - place.first))
        taken: set[int] = set()
        found = []
        for first, last, similarity in ranked:
            if similarity < ranked[0].similarity:
                break
            if taken.isdisjoint(range(first, last + 1)):
                taken.update(range(first, last + 1))
                found.append(Located(self.spans[first][0], self.spans[last][1], similarity, step))
        return sorted(found)


_spoken = lru_cache(maxsize=4)(_Words)  # A dictation's quotes come one after another.


def _repair(mojibake: re.Match[str]) -> str:
    """The intended character, padded so that offsets hold."""
    from ftfy import fix_encoding

    return fix_encoding(mojibake[0]).ljust(len(mojibake[0]), "\0")


def _by_edit_distance(spoken: _Words, phrase: str) -> Iterator[_Place]:
    if len(phrase) > len(spoken.text):
        start, end, contained = 0, len(spoken.text), False
    elif aligned := fuzz.partial_ratio_alignment(phrase, spoken.text, score_cutoff=80):
        start, end, contained = aligned.dest_start, aligned.dest_end, aligned.score == 100
    else:
        return
    if start == end:
        return
    first, last, similarity = spoken.place(start, end, phrase)
    if not contained:  # The alignment may have brushed a neighbouring word.
        trimmed = [(left, right) for left in (first, first + 1) for right in (last, last - 1)]
        similarity, first, last = max(
            (OSA.normalized_similarity(phrase, spoken.between(left, right)), left, right)
            for left, right in trimmed
            if left <= right
        )
    if similarity >= (MIN_WIDENED_SIMILARITY if contained else MIN_EDIT_SIMILARITY):
        said = spoken.between(first, last)
        for offset in spoken.find(said):
            yield spoken.place(offset, offset + len(said), phrase)


class _Overlap:
    """How much of a quote a stretch of words holds, with rare words counting for more."""

    def __init__(self, spoken: _Words, quoted: list[str]) -> None:
        self.spoken = spoken
        counts = Counter(spoken.words)
        stands_for: dict[str, list[str]] = defaultdict(list)
        self.weights: dict[str, float] = {}
        for word in dict.fromkeys(quoted):
            forms = _forms(word, list(counts))
            for form in forms:
                stands_for[form].append(word)
            rarity = math.log(
                1 + (len(spoken.words) + 1) / max(1, sum(map(counts.__getitem__, forms)))
            )
            self.weights[word] = rarity * (0.2 if word in _LIGHT_WORDS else 1)
        self.total = math.fsum(self.weights.values())
        self.hits = [
            (number, word)
            for number, form in enumerate(spoken.words)
            for word in stands_for.get(form, ())
        ]

    def in_sentences(self) -> Iterator[_Place]:
        sentence_of = self.spoken.sentence_numbers()
        sentences = defaultdict(list)
        for hit in self.hits:
            sentences[sentence_of[hit[0]]].append(hit)
        for hits in sentences.values():
            yield from self._tightest(hits)

    def in_windows(self, width: int) -> Iterator[_Place]:
        numbers = [number for number, _ in self.hits]
        for index, number in enumerate(numbers):
            yield from self._tightest(self.hits[index : bisect_right(numbers, number + width)])

    def _tightest(self, hits: list[tuple[int, str]]) -> Iterator[_Place]:
        """The shortest stretch with all the words of these hits, if they are enough."""
        present = {word for _, word in hits}
        coverage = math.fsum(self.weights[word] for word in present) / self.total
        if coverage < MIN_COVERAGE:
            return
        latest: dict[str, int] = {}
        stretches = []
        for number, word in hits:
            latest[word] = number
            if len(latest) == len(present):
                stretches.append((min(latest.values()), number))
        first, last = min(stretches, key=lambda stretch: stretch[1] - stretch[0])
        # Scattered words are never as good as the phrase itself.
        yield _Place(self.spoken.with_prefix(first), last, MIN_EDIT_SIMILARITY * coverage)


def _forms(word: str, vocabulary: list[str]) -> list[str]:
    """The spoken words that a quoted word may stand for. A number stands only for itself."""
    if not word.isalpha():
        return [word]
    near = process.extract(
        word,
        vocabulary,
        scorer=OSA.normalized_similarity,
        score_cutoff=MIN_WORD_SIMILARITY,
        limit=None,
    )
    return [form for form, _, _ in near]
