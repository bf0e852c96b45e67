"""Fits the weights that turn a passage's signals into a probability.

    python -m benchmarks.rubric_weights [--write]

It prints presence F1 with each rubric left out of the fit in turn. The vocabulary was written
with these rubrics at hand and so fits them too well: the fit also sees each with part of the
vocabulary withheld, as a new rubric would find it.
"""

import argparse
import json
import random
from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.rubrics import DEVELOPMENT
from chartgate.engine.selection import CUT
from chartgate.formats.labelled import read_labelled
from chartgate.rules.library import Library
from chartgate.rules.statements import Listener
from chartgate.semantic.assessment import Assessor
from chartgate.semantic.embeddings import DEFAULT_MODEL, open_embedder
from chartgate.semantic.features import WEIGHTS_FILE, best_match
from chartgate.semantic.rubric import read_schema_or_rubric
from chartgate.semantic.vocabulary import Vocabulary, builtin_rewrites, word_file
from chartgate.text.view import View

WITHHELD = (0, 0.2)
FOR = ("coverage", "nearness", "weakest", "complete", "located", "cosine", "lead")
AGAINST = (
    *("rival", "no amount", "stray time", "spread", "past", "plan"),
    *("denial nearby", "claimed", "plainly absent", "contradicted", "scattered"),
    *("lesser part", "nothing named", "half a relation", "part of a word", "replaced", "lessened"),
)
NAMES = ("bias", *FOR, *AGAINST)


def cases(embedder, withheld, seed):
    """For each note and line: its rubric, whether it is documented, and what `best_match` takes."""
    chance = random.Random(seed)
    kept = [pair for pair in builtin_rewrites() if pair[1] == "no" or chance.random() >= withheld]
    vocabulary, listener = Vocabulary(kept, word_file("kinds")), Listener(Library([]))
    for path in DEVELOPMENT:
        schema = read_schema_or_rubric(path)
        assessor = Assessor([row.name for row in schema], vocabulary, embedder)
        for labelled in read_labelled(path.with_suffix(".jsonl"), schema):
            note, by_line = assessor.assess(listener.hear(View(labelled.transcript)).context)
            for row, *asked in zip(schema, assessor.criteria, by_line, strict=True):
                yield path.stem, row.name in labelled.fields["features"], (note, *asked)


def fit(rows):
    """Logistic regression on each line's best passage, with the sign of each weight fixed."""
    bags = [
        (is_true, np.array([[c.signals.get(name, 1) for name in NAMES] for c in passages]))
        for _, is_true, (_, _, comparisons) in rows
        if (passages := [comparison for comparison in comparisons if not comparison.veto])
    ]
    truth = np.array([is_true for is_true, _ in bags])
    weights = np.array([0.0] + [1.0] * len(FOR) + [-0.3] * len(AGAINST))
    bounds = [(None, None)] + [(0.2, None)] * len(FOR) + [(None, -0.2)] * len(AGAINST)

    def loss(weights, best):
        scores = best @ weights
        value = (
            np.logaddexp(0, np.where(truth, -scores, scores)).sum() + weights[1:] @ weights[1:] / 2
        )
        return value, best.T @ (expit(scores) - truth) + np.r_[0, weights[1:]]

    for _ in range(6):
        best = np.array([signals[np.argmax(signals @ weights)] for _, signals in bags])
        weights = minimize(loss, weights, (best,), jac=True, bounds=bounds).x
    return {name: round(float(weight), 2) for name, weight in zip(NAMES, weights, strict=True)}


def left_out_f1(rows, weights_without):
    counts = Counter()
    for rubric, is_true, asked in rows:
        match = best_match(*asked, weights_without[rubric])
        counts[is_true, bool(match and match.probability >= CUT)] += 1
    right = 2 * counts[True, True]
    return right / (right + counts[True, False] + counts[False, True])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS_FILE.name}")
    write, fitted = parser.parse_args().write, {}
    for name, embedder in (("words", None), ("embeddings", open_embedder(DEFAULT_MODEL))):
        rounds = [list(cases(embedder, share, seed)) for seed, share in enumerate(WITHHELD)]
        rows = [row for rows in rounds for row in rows]
        without = {p.stem: fit([row for row in rows if row[0] != p.stem]) for p in DEVELOPMENT}
        for share, rows_seen in zip(WITHHELD, rounds, strict=True):
            print(
                f"{name}, {share:.0%} of words withheld: F1 {left_out_f1(rows_seen, without):.3f}"
            )
        fitted[name] = fit(rows)
    text = json.dumps(fitted, indent=2) + "\n"
    print(text)
    if write:
        WEIGHTS_FILE.write_text(text)


if __name__ == "__main__":
    main()
