"""Cross-validation on SYNUR train, by which designs are chosen. It never reads dev."""

import argparse
from collections import Counter

import numpy as np

from benchmarks.synur import claude_run, load
from chartgate.engine.fitting import cross_validate
from chartgate.evaluation.scoring import score_results

ERRORS = (0.01, 0.02, 0.03)


def shares_at(score, errors):
    """The share of true values that the best threshold accepts, for each error among them."""
    said = [pair for match in score.matches for pair in match.predictions()]
    ranked = sorted((-entry.confidence, not right) for entry, right in said if not entry.flagged)
    wrong = np.cumsum([is_wrong for _, is_wrong in ranked])
    count = np.arange(1, len(ranked) + 1)
    true = sum(len(match.right) + len(match.missed) for match in score.matches)
    return [(count - wrong)[wrong <= error * count].max(initial=0) / true for error in errors]


def show_errors(score, schema):
    for side in ("wrong", "missed"):
        keys = [entry.key for match in score.matches for entry in getattr(match, side)]
        for row, count in Counter(row for row, _ in keys).most_common(40):
            values = Counter(value for other, value in keys if other == row)
            print(f"{side} {count} {schema[row].name}: {dict(values.most_common(6))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claude", action="store_true", help="merge the recorded Claude run")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--errors", action="store_true", help="count the errors of each row")
    args = parser.parse_args()
    schema, train, _ = load()
    llms = [claude_run()] if args.claude else []
    runs = [cross_validate(train, schema, seed=seed, llms=llms) for seed in range(args.seeds)]
    scores = [score_results(results, train) for results in runs]
    if args.errors:
        show_errors(scores[0], schema)
    f1, precision, recall, *shares = np.mean(
        [[s.f1, s.precision, s.recall, *shares_at(s, ERRORS)] for s in scores], axis=0
    )
    accepted = ", ".join(f"{s:.1%} at {e:.0%}" for s, e in zip(shares, ERRORS, strict=True))
    print(f"F1 {f1:.4f}, precision {precision:.3f}, recall {recall:.3f}; ranks {accepted} error")


if __name__ == "__main__":
    main()
