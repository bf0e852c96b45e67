"""The concepts that a text most likely mentions, for a flowsheet that does not fit the context."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from chartgate.llm.budget import estimate_tokens
from chartgate.llm.examples import Example, Passage
from chartgate.llm.wording import concept_line
from chartgate.schema.concept import Concept, Schema

STEM_LETTERS = 5


def _stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[:STEM_LETTERS] for word in words)


class Shortlist:
    """Ranks by the schema's own words and by the words that go with a concept in the examples."""

    def __init__(self, schema: Schema, examples: Sequence[Example]) -> None:
        self._schema = schema
        self._tokens = {row.id: estimate_tokens(concept_line(row)) for row in schema}
        self._names = {row.id: self._phrases((row.name, *row.synonyms)) for row in schema}
        self._options = {row.id: self._phrases(row.options) for row in schema}
        rows_with = Counter(
            stem
            for row in schema
            for stem in frozenset().union(*self._names[row.id], *self._options[row.id])
        )
        self._rarity = {stem: math.log(1 + len(schema) / rows) for stem, rows in rows_with.items()}
        # Sets of examples, as bits.
        self._with_stem: dict[str, int] = defaultdict(int)
        self._with_concept: dict[str, int] = defaultdict(int)
        for index, example in enumerate(examples):
            for stem in _stems(example.passage.words):
                self._with_stem[stem] |= 1 << index
            for name in example.concepts:
                self._with_concept[name] |= 1 << index

    def choose(self, text: str, tokens: int, hidden: Iterable[int] = ()) -> list[Concept]:
        """The likeliest concepts that fit, in schema order, blind to the `hidden` examples."""
        said = _stems(Passage(text).words)
        visible = ~sum(1 << index for index in hidden)
        alike = {self._with_stem.get(stem, 0) & visible for stem in said} - {0}

        def likelihood(row: Concept) -> float:
            labelled = self._with_concept.get(row.id, 0)
            shares = ((each & labelled).bit_count() / (each.bit_count() + 2) for each in alike)
            name, option = (self._heard(by[row.id], said) for by in (self._names, self._options))
            return name + option / 2 + 2 * max(shares, default=0)

        chosen = set()
        for row in sorted(self._schema, key=likelihood, reverse=True):
            if self._tokens[row.id] <= tokens:
                chosen.add(row.id)
                tokens -= self._tokens[row.id]
        return [row for row in self._schema if row.id in chosen]

    @staticmethod
    def _phrases(texts: Iterable[str]) -> list[frozenset[str]]:
        return [stems for text in texts if (stems := _stems(Passage(text).words))]

    def _heard(self, phrases: list[frozenset[str]], said: frozenset[str]) -> float:
        """The largest share of one phrase that was said."""

        def weight(stems: frozenset[str]) -> float:
            return math.fsum(self._rarity[stem] for stem in stems)

        return max((weight(phrase & said) / weight(phrase) for phrase in phrases), default=0)
