"""Learning a scorer from labelled dictations, on features that never saw their own labels."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chartgate.engine.consulting import Consultation
from chartgate.engine.pipeline import Advice, Pipeline
from chartgate.merge.claims import Claim
from chartgate.merge.features import FEATURES, GENERIC, LEARNED, Features
from chartgate.merge.lexicon import Lexicon
from chartgate.merge.phrases import Lesson, content_words, numbers_in, phrases_in
from chartgate.merge.scorer import Scorer
from chartgate.schema.dictation import Dictation

FEATURE_FOLDS = 5


class Case(NamedTuple):
    """A labelled dictation, read once for every fold."""

    dictation: Dictation
    group: str  # No fold divides one.
    consultation: Consultation
    lesson: Lesson
    claims: list[Claim]  # Those that need no lexicon.

    @property
    def advice(self) -> Advice | None:
        return self.consultation.advice


def make_case(
    pipeline: Pipeline, dictation: Dictation, group: str, consultation: Consultation
) -> Case:
    reading = consultation.reading
    scene = reading.scene
    claims, _ = pipeline.claims(reading, Lexicon(), consultation.advice)
    labels = frozenset(dictation.labels)
    lesson = Lesson(
        phrases_in(content_words(scene.hearing.context, scene.roots)),
        labels,
        labels - {(c.concept.id, c.value) for c in reading.candidates},
        [(number.value, keys) for number, keys in numbers_in(scene.view, scene.roots, set())],
    )
    return Case(dictation, group, consultation, lesson, claims)


def folds_of(
    cases: Sequence[Case], folds: int, seed: object
) -> Iterator[tuple[list[Case], list[Case]]]:
    """The rest and the fold, by group and whatever the order of the input."""
    groups = sorted(
        {c.group for c in cases}, key=lambda g: hashlib.sha256(ascii((seed, g)).encode()).digest()
    )
    for fold in range(min(folds, len(groups))):
        held = set(groups[fold::folds])
        yield [c for c in cases if c.group not in held], [c for c in cases if c.group in held]


def learn_scorer(pipeline: Pipeline, cases: Sequence[Case], start: Scorer) -> Scorer:
    """Corrects `start` by what these cases show."""
    blocks = [
        training_rows(pipeline, held, _lexicon(pipeline, rest))
        for rest, held in folds_of(cases, FEATURE_FOLDS, "features")
    ]
    if not blocks:
        return start
    right = [is_right for _, answers in blocks for is_right in answers]
    names = list(FEATURES if cases[0].advice else GENERIC | LEARNED)
    rows = Features.joined([block for block, _ in blocks])
    return start.corrected(_lexicon(pipeline, cases), rows, right, names)


def training_rows(
    pipeline: Pipeline, cases: Sequence[Case], lexicon: Lexicon
) -> tuple[Features, list[bool]]:
    blocks, right = [], []
    for case in cases:
        reading = case.consultation.reading
        claims, _ = pipeline.claims(reading, lexicon, case.advice)
        blocks.append(pipeline.features(reading, claims, lexicon, case.advice))
        right += [claim.label in case.lesson.labels for claim in claims]
    return Features.joined(blocks), right


def _lexicon(pipeline: Pipeline, cases: Sequence[Case]) -> Lexicon:
    lessons, claims = [case.lesson for case in cases], [case.claims for case in cases]
    return Lexicon.learn(lessons, claims, pipeline.reader.schema)
