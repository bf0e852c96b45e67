"""What `fit` counts: learned phrases, and how often each kind of evidence was right."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from chartgate.merge.claims import Claim
from chartgate.merge.phrases import Lesson, Link, Links, content_words, learn_links, numbers_in
from chartgate.rules.binding import admitted_by_name
from chartgate.rules.context import Context
from chartgate.rules.statements import number_moods
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Schema

SMOOTHING = 3.0  # How many cases the next broader rate counts for.

Key = tuple[str, ...]


@dataclass(frozen=True)
class Lexicon:
    links: Links = field(default_factory=dict)
    rates: Mapping[Key, tuple[float, int]] = field(
        default_factory=dict
    )  # The logit of being right, and of how many.
    priors: Mapping[Key, float] = field(default_factory=dict)  # Share of dictations so labelled.

    @classmethod
    def learn(
        cls, lessons: Sequence[Lesson], claims: Sequence[Sequence[Claim]], schema: Schema
    ) -> "Lexicon":
        labelled: Counter[Key] = Counter()
        for lesson in lessons:
            labelled.update({(row,) for row, _ in lesson.labels})
            labelled.update((row, str(v)) for row, v in lesson.labels if v in schema[row].options)
        priors = {key: round(count / len(lessons), 4) for key, count in sorted(labelled.items())}
        return cls(learn_links(lessons, schema), _rates(lessons, claims), priors)

    def rate(self, key: Key) -> tuple[float, int]:
        """The narrowest known rate on the way to `key`, and the cases behind `key` itself."""
        if known := self.rates.get(key):
            return known
        return (self.rate(key[:-1])[0], 0) if key else (0.0, 0)

    @cached_property
    def _by_first_word(self) -> dict[str, dict[str, list[Link]]]:
        table: dict[str, dict[str, list[Link]]] = {}
        for phrase, links in self.links.items():
            if "#" not in phrase:
                first, _, second = phrase.partition(" ")
                table.setdefault(first, {})[second] = links
        return table

    def candidates(
        self, schema: Schema, context: Context, roots: Sequence[str]
    ) -> Iterator[Candidate]:
        """For each value, its best phrase, with the sum of all its phrases' precisions."""
        if not self.links:
            return
        table, words = self._by_first_word, [*content_words(context, roots), (0, "")]
        found: dict[tuple[str, Any], dict[Link, tuple[int, int, str]]] = {}
        for index in [index for index, (_, root) in enumerate(words) if root in table]:
            (at, first), (next_at, second) = words[index], words[index + 1]
            for key, end in (("", at + 1), (second, next_at + 1))[: 1 + bool(second)]:
                for link in table[first].get(key, ()):
                    found.setdefault(link[:2], {})[link] = (at, end, f"{first} {key}".strip())
        for places in found.values():
            link = max(places, key=lambda link: link.precision)
            start, end, phrase = places[link]
            moods = dict(context.at(start, end))
            moods.pop(Mood.NEGATED, None)  # A phrase is learned as denied or as affirmed.
            candidate = Candidate(
                schema[link.concept_id], link.value or "", start, end, Basis.LEARNED, phrase, moods
            )
            yield _with_signals(candidate, link, places)
        for number, keys in numbers_in(context.view, roots):
            rows: dict[str, list[Link]] = {}
            for link in sorted(link for key in keys for link in self.links.get(key, ())):
                rows.setdefault(link.concept_id, []).append(link)
            for row, links in rows.items():
                moods = number_moods(context, number.at)
                candidate = Candidate(
                    schema[row],
                    number.value,
                    number.at,
                    number.end,
                    Basis.LEARNED,
                    "its neighbours",
                    moods,
                )
                candidate = candidate._replace(unit=number.unit, number_at=number.at)
                yield _with_signals(candidate, max(links, key=lambda link: link.precision), links)

    def to_dict(self) -> dict[str, Any]:
        return {
            "links": {phrase: list(map(list, links)) for phrase, links in self.links.items()},
            "rates": [[*key, *rate] for key, rate in self.rates.items()],
            "priors": [[*key, share] for key, share in self.priors.items()],
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Lexicon":
        return cls(
            {phrase: [Link(*link) for link in links] for phrase, links in stored["links"].items()},
            {tuple(row[:-2]): (row[-2], row[-1]) for row in stored["rates"]},
            {tuple(row[:-1]): row[-1] for row in stored["priors"]},
        )


def rate_key(candidate: Candidate) -> Key:
    """From broad to narrow: the kind of evidence, the row, the option and the rule."""
    option = str(candidate.value) if candidate.concept.options else ""
    cue = "" if candidate.basis is Basis.LLM else candidate.cue
    return (candidate.basis.value, candidate.concept.id, option, cue)


def _with_signals(candidate: Candidate, best: Link, links: Iterable[Link]) -> Candidate:
    signals = {
        "phrase_precision": best.precision,
        "phrase_hits": math.log(best.hits),
        "phrase_sum": sum(link.precision for link in links),
    }
    return candidate._replace(signals=signals, admits=admitted_by_name(candidate.concept))


def _rates(
    lessons: Sequence[Lesson], claims: Sequence[Sequence[Claim]]
) -> dict[Key, tuple[float, int]]:
    seen: Counter[Key] = Counter()
    right: Counter[Key] = Counter()
    for lesson, of_dictation in zip(lessons, claims, strict=True):
        for claim in of_dictation:
            keys = {key[:size] for key in map(rate_key, claim.candidates) for size in range(1, 5)}
            seen.update(keys)
            if claim.label in lesson.labels:
                right.update(keys)
    rates: dict[Key, tuple[float, int]] = {}
    for key in sorted(seen):
        broader, cases = rates.get(key[:-1], (0.5, 0))
        share = (right[key] + SMOOTHING * broader) / (seen[key] + SMOOTHING)
        rates[key] = (broader if cases == seen[key] else share, seen[key])
    return {key: (logit(share), cases) for key, (share, cases) in rates.items()}


def logit(share: float) -> float:
    share = min(max(share, 0.02), 0.98)
    return round(math.log(share / (1 - share)), 3)
