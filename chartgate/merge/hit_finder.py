"""Where a dictation may say the words of an option or of a row's name."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from chartgate.merge.hits import NAME_REACH, Hit, HitGrader, Speech
from chartgate.merge.senses import Senses
from chartgate.merge.weights import (
    LIGHT,
    Weigher,
    is_common,
)
from chartgate.merge.wordings import Phrase, spellings
from chartgate.rules.names import row_names
from chartgate.schema.concept import Concept
from chartgate.text.view import View

MAX_SHARING = 3  # A word that more rows have counts only beside another of the row's.
MAX_NAME_SHARING = 12
MIN_SHARE = 0.24


class HitFinder:
    def __init__(self, phrases: Iterable[Phrase], weigher: Weigher) -> None:
        self._weigher, self._grader = weigher, HitGrader(weigher)
        # By a word, and then by another that must be near it, or by "".
        self._by_word: dict[str, dict[str, list[Phrase]]] = {}
        self._vocabulary: set[str] = set()
        loose: set[Concept] = set()
        for phrase in phrases:
            loose.update(() if phrase.is_ruled else [phrase.concept])
            for word, companion in self._keys(phrase):
                self._by_word.setdefault(word, {}).setdefault(companion, []).append(phrase)
                self._vocabulary.update(phrase.words, [companion])
        self._senses = Senses(
            name
            for row in loose
            for name in (*row_names(row), *(s for o in row.options for s in spellings(row, o)))
        )

    def _keys(self, phrase: Phrase) -> Iterator[tuple[str, str]]:
        """Keys that few phrases share, so that a larger flowsheet costs no more to search."""
        words, weigher = phrase.words, self._weigher
        rarest = max(words, key=weigher.rarity)
        named = sorted(
            set().union(*phrase.names), key=lambda w: (w in LIGHT, weigher.names_with[w], w)
        )
        telling = {w for w in named if w not in LIGHT and weigher.names_with[w] <= MAX_NAME_SHARING}
        for word, share in words.items():
            if word != rarest and (share < MIN_SHARE or word in LIGHT or phrase.is_ruled):
                continue
            is_rare = weigher.rows_with[word] <= MAX_SHARING and not phrase.is_ruled
            if is_rare and (word == rarest or not is_common(word)):
                yield word, ""
            elif phrase.needs_name or word != rarest:
                yield from ((word, other) for other in telling.union(named[:1]) - {word})
            else:
                yield word, max((w for w in words if w != word), key=weigher.rarity, default="")

    def find(self, view: View, roots: Sequence[str]) -> list[Hit]:
        by_word, heard, hits = self._by_word, self._senses.hear(view), {}
        speech = Speech(view, heard)
        vocabulary = self._vocabulary
        known = [(at, w) for at, senses in enumerate(heard) for w in senses if w in vocabulary]
        places, words = [at for at, _ in known], [word for _, word in known]
        for at, word in known:
            if not (table := by_word.get(word)):
                continue
            floor, limit, _ = view.sentence_at(at)
            first, last = max(floor, at - NAME_REACH), min(limit, at + NAME_REACH)
            nearby = {"", *words[bisect_left(places, first) : bisect_left(places, last)]}
            if not (keys := table.keys() & nearby):
                continue
            for phrase in {id(p): p for key in sorted(keys) for p in table[key]}.values():
                if phrase.is_ruled and not (word == roots[at] and phrase.words.keys() <= nearby):
                    continue
                if hit := self._grader.hit(speech, phrase, at, range(first, last)):
                    hits[hit.start, hit.end, id(phrase)] = hit
        return list(hits.values())
