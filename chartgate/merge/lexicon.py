"""What `fit` counts: learned phrases, and how often each kind of evidence was right."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from chartgate.merge.claims import Claim
from chartgate.merge.frames import learn_frames
from chartgate.merge.learned import Learned
from chartgate.merge.phrases import (
    Lesson,
    Link,
    learn_links,
)
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Schema, ValueType

SMOOTHING = 3.0  # How many cases the next broader rate counts for.

Key = tuple[str, ...]


@dataclass(frozen=True)
class Lexicon(Learned):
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
        links = learn_links(lessons, claims, schema)
        for phrase, link in learn_frames(lessons, claims, schema):
            links.setdefault(phrase, []).append(link)
        return cls(links, _spans(lessons, schema), _rates(lessons, claims), priors)

    def rate(self, key: Key) -> tuple[float, int]:
        """The narrowest known rate on the way to `key`, and the cases behind `key` itself."""
        if known := self.rates.get(key):
            return known
        return (self.rate(key[:-1])[0], 0) if key else (0.0, 0)

    def standing(self, key: Key) -> Mapping[str, float]:
        """As features: how often this row and option were right, and how often labelled."""
        if (found := self._standings.get(key)) is None:
            prior = self.priors.get(key[1:2], 0)
            of_value = self.priors.get(key[1:3], 0) if key[2] else prior
            found = {"row_prior": prior, "value_prior": math.log(0.01 + of_value)}
            if key[0] not in (Basis.LLM, Basis.LEARNED):
                found |= {"value_rate": self.rate(key[:3])[0], "row_rate": self.rate(key[:2])[0]}
            self._standings[key] = found
        return found

    @cached_property
    def _standings(self) -> dict[Key, dict[str, float]]:
        return {}

    def to_dict(self) -> dict[str, Any]:
        return {
            "links": {phrase: list(map(list, links)) for phrase, links in self.links.items()},
            "rates": [[*map(str, key), *rate] for key, rate in self.rates.items()],
            "priors": [[*key, share] for key, share in self.priors.items()],
            "spans": self.spans,
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Lexicon":
        return cls(
            {phrase: [Link(*link) for link in links] for phrase, links in stored["links"].items()},
            stored["spans"],
            {tuple(row[:-2]): (row[-2], row[-1]) for row in stored["rates"]},
            {tuple(row[:-1]): row[-1] for row in stored["priors"]},
        )


def rate_key(candidate: Candidate) -> Key:
    """From broad to narrow: the kind of evidence, the row, the option and the rule."""
    option = str(candidate.value) if candidate.concept.options else ""
    cue = "" if candidate.basis is Basis.LLM else candidate.cue
    return (candidate.basis, candidate.concept.id, option, cue)


def _spans(lessons: Sequence[Lesson], schema: Schema) -> dict[str, Sequence[float]]:
    values: dict[str, list[float]] = {}
    for lesson in lessons:
        for row, value in lesson.labels:
            if schema[row].value_type is ValueType.NUMERIC and not isinstance(value, str):
                values.setdefault(row, []).append(value)
    return {row: [min(values[row]), max(values[row])] for row in sorted(values)}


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
