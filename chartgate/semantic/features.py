"""Finding a rubric's features in a note."""

import hashlib
import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chartgate.rules.context import Context
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Concept, Schema
from chartgate.schema.observation import Flag
from chartgate.semantic.assessment import Assessor
from chartgate.semantic.comparison import Comparison
from chartgate.semantic.criteria import Criterion
from chartgate.semantic.embeddings import choose_embedder
from chartgate.semantic.note import Note
from chartgate.semantic.rubric import DOCUMENTED
from chartgate.semantic.vocabulary import WORDS_FOLDER, builtin_vocabulary

VERSION = 2  # Raise it when matching changes: a gate calibrated before no longer applies.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
BORDERLINE_BELOW = 0.7
MIN_PROBABILITY = 0.05
STATED, BY_PRONOUN = 0.98, 0.5  # Probabilities of an age or a sex.

Weights = Mapping[str, float]


class Match(NamedTuple):
    probability: float
    start: int
    end: int
    is_hedged: bool = False
    lacks_amount: bool = False


class FeatureFinder:
    """`embeddings` names a model or its folder. By default, one that this machine already has."""

    def __init__(self, schema: Schema, embeddings: str | None = None) -> None:
        embedder, remedy = choose_embedder(embeddings)
        self._schema = schema
        self._assessor = Assessor([row.name for row in schema], builtin_vocabulary(), embedder)
        self._weights = _weights()["embeddings" if embedder else "words"]
        self.identity = f"{VERSION}:{_digest()}:{embedder.identity if embedder else 'words'}"
        self.notices: tuple[str, ...] = ()
        if remedy:
            self.notices = (f"Features are matched on words alone. For paraphrases, {remedy}.",)

    def find(self, context: Context) -> list[Candidate]:
        """The likeliest evidence for each feature that has any."""
        note, by_line = self._assessor.assess(context)
        rows = zip(self._schema, self._assessor.criteria, by_line, strict=True)
        matches = (
            (row, best_match(note, asked, found, self._weights)) for row, asked, found in rows
        )
        return [_candidate(row, match) for row, match in matches if match]


def best_match(
    note: Note, criteria: list[Criterion], comparisons: list[Comparison], weights: Weights
) -> Match | None:
    fitting = [criterion for criterion in criteria if not _is_another_patient(note, criterion)]
    matches = [_demographic(note, criterion) for criterion in fitting if criterion.is_demographic]
    matches += [
        Match(
            probability(item.signals, weights),
            item.start,
            item.end,
            item.is_hedged,
            bool(item.signals["no amount"]),
        )
        for item in comparisons
        if fitting and not item.veto
    ]
    best = max(filter(None, matches), key=lambda match: match.probability, default=None)
    return best if best and best.probability >= MIN_PROBABILITY else None


def probability(signals: Mapping[str, float], weights: Weights) -> float:
    score = sum(weight * signals.get(name, 1.0) for name, weight in weights.items())
    return 1 / (1 + math.exp(-score))


def _is_another_patient(note: Note, criterion: Criterion) -> bool:
    other_age = criterion.age and note.age and not criterion.age.agrees(note.age)
    return bool(other_age or (criterion.sex and note.sex and criterion.sex != note.sex.word))


def _demographic(note: Note, criterion: Criterion) -> Match | None:
    spans = []
    if criterion.age:
        if note.age is None:
            return None
        spans.append((note.age.start, note.age.end))
    if criterion.sex:
        if note.sex is None:
            return None
        spans.append((note.sex.at, note.sex.at + 1))
    is_stated = not criterion.sex or (note.sex and note.sex.is_stated)
    return Match(STATED if is_stated else BY_PRONOUN, min(spans)[0], max(end for _, end in spans))


def _candidate(row: Concept, match: Match) -> Candidate:
    signals = {"prior": round(match.probability, 4)}
    candidate = Candidate(
        row, DOCUMENTED, match.start, match.end, Basis.OWN_WORDS, row.name, {}, signals=signals
    )
    if match.is_hedged:
        candidate = candidate.flagged(Flag.HEDGED, "the note states it with doubt")
    if match.probability < BORDERLINE_BELOW or match.lacks_amount:
        candidate = candidate.flagged(Flag.AMBIGUOUS, "a borderline match for the feature")
    return candidate


@cache
def _weights() -> dict[str, Weights]:
    return dict(json.loads(WEIGHTS_FILE.read_bytes()))


@cache
def _digest() -> str:
    files = [WEIGHTS_FILE, *sorted(WORDS_FOLDER.glob("*.yaml"))]
    return hashlib.sha256("".join(p.read_text("utf-8") for p in files).encode()).hexdigest()[:16]
