"""Free-text values, such as diagnoses and drugs, mapped to the user's code table."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from chartgate.errors import InputError
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Code, Observation
from chartgate.semantic import wording
from chartgate.semantic.code_tables import Name, read_names
from chartgate.semantic.embeddings import Embedder, choose_embedder
from chartgate.semantic.spelling import mend
from chartgate.semantic.wording import Words

FLOOR = 0.8
MAX_VALUE_CHARACTERS = 500
SYNONYM, SLIP, DETAIL = 0.97, 0.92, 0.9  # Each liberty that is taken multiplies the similarity.
SHORTLIST = 24
MIN_DIFFERENCE_COSINE = 0.7  # Between the words that a value and a term do not share.
MIN_LEAD = 0.03  # Over the next code.

_MAX_POSTINGS = 2_000  # A commoner word says too little to shortlist by.
_SEPARATOR = re.compile(r"[;\n]|,(?!\d)|\band\b", re.IGNORECASE)


class Terminology:
    """A match is by wording where possible, and by embeddings only where no word forbids it."""

    def __init__(
        self,
        names: Sequence[Name],
        embedder: Embedder | None = None,
        floor: float = FLOOR,
        notices: Iterable[str] = (),
    ) -> None:
        if not 0 < floor <= 1:
            raise InputError("the similarity floor must be above 0, and at most 1")
        self.notices = tuple(notices)
        self._names, self._embedder, self._floor = names, embedder, floor
        self._terms: dict[tuple[str, str], str] = {}
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._by_word: dict[str, list[int]] = defaultdict(list)
        spellings: set[str] = set()
        for index, name in enumerate(names):
            if name.is_preferred:
                self._terms.setdefault(name[:2], name.text)
            spellings.update(words := wording.words_of(name.text))
            words = wording.with_synonyms(words)
            self._by_key[wording.key_of(words)].append(index)
            for word in words if embedder else ():
                self._by_word[word].append(index)
        self._known = spellings | wording.standard_words()
        self._spellings = sorted(self._known)

    @classmethod
    def read(
        cls, path: str | Path, embeddings: str | None = None, floor: float = FLOOR
    ) -> "Terminology":
        """`embeddings` names a model or its folder. By default, one that this machine has."""
        embedder, remedy = choose_embedder(embeddings)
        notices = [f"Terms are matched on words alone. For paraphrases, {remedy}."] * bool(remedy)
        return cls(read_names(path, notices), embedder, floor, notices)

    def codes(self, observation: Observation) -> tuple[Code, ...]:
        if observation.value_type is not ValueType.STRING:
            return ()
        return self.look_up(str(observation.value))

    def look_up(self, value: str) -> tuple[Code, ...]:
        """At most one code from each system, for the whole value or for each item of a list."""
        if len(value) > MAX_VALUE_CHARACTERS:
            return ()
        words, items = wording.words_of(value), _SEPARATOR.split(value)
        codes = self._by_wording(value, words)
        if not codes and len(items) == 1:
            codes = self._by_meaning(value, words)
        elif not codes and wording.QUALIFYING.isdisjoint(words):
            codes = [code for item in items for code in self.look_up(item)]
        return tuple({code[:2]: code for code in codes if code.similarity >= self._floor}.values())

    def _by_wording(self, value: str, words: Words) -> list[Code]:
        for reading, similarity in self._readings(words):
            key = wording.key_of(wording.with_synonyms(reading))
            if reading and (found := [self._names[i] for i in self._by_key.get(key, ())]):
                ranked = ((name, _closeness(name, value, reading)) for name in found)
                return self._best_of_each_system(
                    (name, rank, similarity * (1 if rank >= 2 else SYNONYM))
                    for name, rank in ranked
                )
        return []

    def _readings(self, words: Words) -> Iterator[tuple[Words, float]]:
        yield words, 1.0
        mended = self._mended(words)
        similarity = 1.0 if mended == words else SLIP
        yield mended, similarity
        if wording.QUALIFYING.isdisjoint(words):
            yield from ((rest, similarity * DETAIL) for rest in wording.without_details(mended))

    def _mended(self, words: Words) -> Words:
        return tuple(w if w in self._known else mend(w, self._spellings) or w for w in words)

    def _by_meaning(self, value: str, words: Words) -> list[Code]:
        """Among the terms that share most of the value's rarer words."""
        if self._embedder is None:
            return []
        words = wording.with_synonyms(self._mended(words))
        shared: Counter[int] = Counter()
        for word in dict.fromkeys(words):
            if len(holders := self._by_word.get(word, ())) <= _MAX_POSTINGS:
                shared.update(holders)
        names: list[Name] = []
        texts: list[str] = []
        for index, _ in shared.most_common(10 * SHORTLIST):
            term = wording.with_synonyms(wording.words_of(self._names[index].text))
            if len(names) < SHORTLIST and (differing := wording.differing(words, term)):
                names.append(self._names[index])
                texts += [" ".join(part) for part in (words, term, *differing)]
        distinct = {text: number for number, text in enumerate(dict.fromkeys(texts))}
        vectors = self._embedder.embed(list(distinct))[[distinct[text] for text in texts]]
        cosines = (vectors[0::2] * vectors[1::2]).sum(axis=1).reshape(-1, 2).tolist()
        return self._best_of_each_system(
            (name, whole, min(whole, SYNONYM))
            for name, (whole, difference) in zip(names, cosines, strict=True)
            if difference >= MIN_DIFFERENCE_COSINE
        )

    def _best_of_each_system(self, found: Iterable[tuple[Name, float, float]]) -> list[Code]:
        """From names with their rank and similarity. Two codes that rank alike give none."""
        best: dict[str, tuple[Name, float, float]] = {}
        tied = set()
        for name, rank, similarity in sorted(found, key=lambda entry: -entry[1]):
            first, top, _ = best.setdefault(name.system, (name, rank, similarity))
            if name.code != first.code and top - rank < MIN_LEAD:
                tied.add(name.system)
        return [
            Code(system, name.code, self._terms.get(name[:2], name.text), round(similarity, 3))
            for system, (name, _, similarity) in best.items()
            if system not in tied
        ]


def _closeness(name: Name, value: str, words: Words) -> float:
    """Ranks names of one meaning: the very text, then the same words, then the same preferred."""
    same_words = wording.key_of(wording.words_of(name.text)) == wording.key_of(words)
    return (
        2 * (name.text.casefold() == value.strip().casefold()) + 2 * same_words + name.is_preferred
    )
