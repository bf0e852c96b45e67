"""Candidates from the phrases, topics, frames and neighbours that `fit` learned."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from chartgate.merge.frames import FRAMES, framed_text
from chartgate.merge.misreadings import is_misread
from chartgate.merge.phrases import (
    DENIED,
    NUMBER,
    PAIR_REACH,
    TOPIC,
    Link,
    Links,
    content_words,
    numbers_in,
)
from chartgate.merge.weights import LIGHT
from chartgate.rules.binding import admitted_by_name
from chartgate.rules.context import Context
from chartgate.rules.names import unit_fit, words_of
from chartgate.rules.statements import number_moods
from chartgate.rules.vocabulary import BREAKS
from chartgate.schema.candidate import Basis, Candidate, Mood, Moods
from chartgate.schema.concept import Concept, Schema, Value
from chartgate.schema.observation import Flag
from chartgate.text.view import View

TOPIC_REACH = 6

_Stated = Set[tuple[str, Value]]


@dataclass(frozen=True)
class Learned:
    links: Links = field(default_factory=dict)
    spans: Mapping[str, Sequence[float]] = field(default_factory=dict)  # Lowest and highest labels.

    def candidates(
        self, schema: Schema, context: Context, roots: Sequence[str], found: Sequence[Candidate]
    ) -> Iterator[Candidate]:
        """None for a value or a number that a rule has `found`: its word is the better one."""
        if self.links:
            ruled = [candidate for candidate in found if candidate.basis is Basis.RULE]
            stated = {(candidate.concept.id, candidate.value) for candidate in ruled}
            taken = {c.number_at for c in ruled if c.number_at is not None and not c.flags}
            words, table = content_words(context, roots), self._by_first_word
            starts = [i for i, (_, root) in enumerate(words) if root in table]
            yield from self._by_phrases(schema, context, words, starts, stated)
            topics = [words[i] for i in starts if TOPIC in table[words[i][1]]]
            yield from self._by_topics(schema, context, roots, topics, stated)
            yield from self._by_neighbours(schema, context, roots, taken)
            if self._has_frames:
                yield from self._by_frames(schema, context, [words[i] for i in starts])

    @cached_property
    def _has_frames(self) -> bool:
        return any(phrase[-1] in FRAMES for phrase in self.links)

    def _by_frames(
        self, schema: Schema, context: Context, words: list[tuple[int, str]]
    ) -> Iterator[Candidate]:
        for at, word in words:
            for frame, links in self._by_first_word[word].items():
                if frame in FRAMES and (text := framed_text(context, at, frame)):
                    value, moods = context.view.original(*text)[2], context.at(*text)
                    for link in links:
                        row, signals = schema[link.concept_id], _of_phrases([link])
                        yield _learned(row, value, text, f"beside {word}", moods, signals)

    def _by_phrases(
        self,
        schema: Schema,
        context: Context,
        words: list[tuple[int, str]],
        starts: list[int],
        stated: _Stated,
    ) -> Iterator[Candidate]:
        """For each value, its best phrase, with the sum of all its phrases' precisions."""
        found: dict[tuple[str, Value | None], dict[str, tuple[Link, int, int]]] = {}
        for index in starts:
            at, first = words[index]
            table = self._by_first_word[first]
            for last, second in [(at, ""), *words[index + 1 : index + 1 + PAIR_REACH]]:
                if last > at and not second:  # The sentence ends.
                    break
                for link in table.get(second, ()):
                    if (label := link[:2]) not in stated:
                        phrase = f"{first} {second}".strip()
                        found.setdefault(label, {})[phrase] = link, at, last + 1
        for places in found.values():
            phrase = max(places, key=lambda phrase: places[phrase][0].precision)
            link, start, end = places[phrase]
            if is_misread(context, schema[link.concept_id], start, end):
                continue
            moods = dict(context.at(start, end))
            moods.pop(Mood.NEGATED, None)  # A phrase is learned as denied or as affirmed.
            signals = _of_phrases([link for link, _, _ in places.values()])
            row, value = schema[link.concept_id], link.value or ""
            yield _learned(row, value, (start, end), phrase, moods, signals)

    def _by_topics(
        self,
        schema: Schema,
        context: Context,
        roots: Sequence[str],
        words: list[tuple[int, str]],
        stated: _Stated,
    ) -> Iterator[Candidate]:
        """An option's words beside a word that brings up its row."""
        found: dict[tuple[str, str], tuple[float, int, str]] = {}
        for at, word in words:
            window = _same_clause(context.view, at)
            places = {roots[p]: p for p in sorted(window, key=lambda p: -abs(p - at))}
            for link in self._by_first_word[word][TOPIC]:
                for option in schema[link.concept_id].options:
                    if places.keys().isdisjoint(words_of(option)):
                        continue
                    own = words_of(option) - LIGHT
                    if said := [places[w] for w in own if w in places]:
                        gap = min(abs(place - at) or 3 for place in said)
                        strength = link.precision * len(said) / len(own) * (1 - gap / 15)
                        key = (link.concept_id, option)
                        found[key] = max(found.get(key, (0, 0, "")), (strength, min(said), word))
        for (row, option), (strength, at, word) in found.items():
            if (row, option) not in stated and not is_misread(context, schema[row], at, at + 1):
                cue, moods = f"beside {word.lstrip(DENIED)}", context.at(at, at + 1)
                signals = {"topic_precision": strength}
                yield _learned(schema[row], option, (at, at + 1), cue, moods, signals)

    def _by_neighbours(
        self, schema: Schema, context: Context, roots: Sequence[str], taken: set[int]
    ) -> Iterator[Candidate]:
        for number, keys in numbers_in(context.view, roots, taken):
            rows: dict[str, list[Link]] = {}
            for link in sorted(link for key in keys for link in self.links.get(key, ())):
                rows.setdefault(link.concept_id, []).append(link)
            for row, links in rows.items():
                if unit_fit(schema[row], number.unit) < 0:
                    continue
                moods, signals = number_moods(context, number.at), _of_phrases(links)
                signals["outside_span"] = self.outside_span(row, number.value)
                found = _learned(
                    schema[row], number.value, number[:2], "its neighbours", moods, signals
                )
                yield found._replace(unit=number.unit, number_at=number.at)

    def outside_span(self, row: str, value: float) -> float:
        """How far a number is from the row's labels, on a scale that is near logarithmic."""
        low, high = map(math.asinh, self.spans.get(row, (value, value)))
        return min(max(low - math.asinh(value), math.asinh(value) - high, 0), 2)

    @cached_property
    def _by_first_word(self) -> dict[str, dict[str, list[Link]]]:
        table: dict[str, dict[str, list[Link]]] = {}
        for phrase, links in self.links.items():
            if NUMBER not in phrase:
                first, _, second = phrase.partition(" ")
                table.setdefault(first, {})[second] = links
        return table


def _same_clause(view: View, at: int) -> range:
    """The tokens near this one, as far as a mark that may begin another subject."""
    start, end, _ = view.sentence_at(at)
    window = range(max(start, at - TOPIC_REACH), min(end, at + TOPIC_REACH + 1))
    marks = [p for p in window if view.tokens[p] in BREAKS or view.tokens[p] == ","]
    first = max((p + 1 for p in marks if p < at), default=window.start)
    return range(first, min((p for p in marks if p > at), default=window.stop))


def _of_phrases(links: Sequence[Link]) -> dict[str, float]:
    best = max(links, key=lambda link: link.precision)
    return {
        "phrase_precision": best.precision,
        "phrase_hits": math.log(best.hits),
        "phrase_sum": sum(link.precision for link in links),
    }


def _learned(
    row: Concept,
    value: Value,
    span: tuple[int, int],
    cue: str,
    moods: Moods,
    signals: dict[str, float],
) -> Candidate:
    admits, flags = admitted_by_name(row), (Flag.INFERRED,)
    return Candidate(
        row, value, *span, Basis.LEARNED, cue, moods, admits=admits, flags=flags, signals=signals
    )
