"""Choosing the dictations to label next."""

import math
import random
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from chartgate.conformal import selection
from chartgate.conformal.betting import Floats
from chartgate.engine.fingerprints import fingerprint, words
from chartgate.errors import InputError
from chartgate.schema.dictation import Dictation

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

MAX_PICKS = 1000
DIMENSIONS = 2048


class Suggestion(NamedTuple):
    dictation: Dictation
    chosen_by: Literal["active", "random"]  # Only a random one may calibrate a gate.
    uncertainty: float

    def to_dict(self) -> dict[str, Any]:
        """A row that `fit` reads once it has been given `observations`."""
        dictation = self.dictation
        marks = {"chosen_by": self.chosen_by, "uncertainty": round(self.uncertainty, 3)}
        return {"id": dictation.id, "transcript": dictation.transcript, **dictation.fields, **marks}


def suggest(
    engine: "Engine",
    dictations: Iterable[Dictation],
    n: int,
    random_share: float = 0.2,
    seed: int = 0,
    labelled: Iterable[Dictation] = (),
    progress: Callable[[str, int, int], None] | None = None,
) -> list[Suggestion]:
    """Picks `n` dictations: informative ones to train on, and a random share to calibrate on.

    Blank ones, copies, and those in `labelled` or among the model's examples are passed over.
    """
    if not 1 <= n <= MAX_PICKS:
        raise InputError(f"the number to pick must be from 1 to {MAX_PICKS}, not {n}")
    if not 0 <= random_share <= 1:
        raise InputError(f"the random share must be from 0 to 1, not {random_share}")
    known = {fingerprint(""), *(fingerprint(d.transcript) for d in (*labelled, *engine.examples))}
    distinct: dict[str, Dictation] = {}
    for dictation in dictations:
        distinct.setdefault(fingerprint(dictation.transcript), dictation)
    prints = sorted(distinct.keys() - known)

    n = min(n, len(prints))
    drawn = math.ceil(random_share * n) if n > 1 else round(random_share * n)
    # What active picks leave behind is no random sample, in this round or a later one. So the
    # lowest fingerprints are a reserve that they touch only when nothing else is left.
    reserved = sum(int(text, 16) < random_share * 16 ** len(text) for text in prints)
    reserved = min(max(reserved, drawn), len(prints) - (n - drawn))
    sample = [distinct[text] for text in random.Random(seed).sample(prints[:reserved], drawn)]
    pool = [distinct[text] for text in prints[reserved:]] if n > drawn else []

    bounds = engine.gate.label_bounds if engine.gate else selection.UNCALIBRATED

    def doubt(dictation: Dictation) -> float:
        return selection.uncertainty((o.confidence for o in engine.candidates(dictation)), bounds)

    doubts = []
    for done, dictation in enumerate(pool, 1):
        doubts.append(doubt(dictation))
        if progress:
            progress("Scoring", done, len(pool))
    listed = selection.shortlist(doubts, n - drawn)
    embeddings = _embed(engine, [pool[index] for index in listed])
    rows = sorted(selection.representatives(embeddings, n - drawn, seed % 2**32))
    return [
        *(Suggestion(pool[listed[row]], "active", doubts[listed[row]]) for row in rows),
        *(Suggestion(dictation, "random", doubt(dictation)) for dictation in sample),
    ]


def _embed(engine: "Engine", dictations: Sequence[Dictation]) -> Floats:
    """Hashed TF-IDF of each dictation's words and of the values that the model sees in it."""
    vectors = np.zeros((len(dictations), DIMENSIONS))
    for vector, dictation in zip(vectors, dictations, strict=True):
        terms = dict.fromkeys(words(dictation.transcript), 1.0)
        for item in engine.candidates(dictation):
            terms[f"{item.id}={item.value}"] = 2 * math.sqrt(item.confidence)
        for term, weight in terms.items():
            vector[zlib.crc32(ascii(term).encode()) % DIMENSIONS] += weight
    vectors *= np.log((2 + len(vectors)) / (1 + (vectors >= 1).sum(axis=0)))
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
