"""The gate on SYNUR train + dev: nested cross-validation, optimism and repeated splits.

    python -m benchmarks.gate_synur [--claude] [--folds N] [--splits N]

Each fold is a whole `fit`, gate included, scored on dictations that it never saw. Needs `mapie`.
"""

import argparse
from dataclasses import replace

import numpy as np

from benchmarks.gate_simulation import RISK, mapie_rule, quantile_rule
from benchmarks.synur import claude_run, load
from chartgate.engine.calibration import GateOptions, calibrate_gate
from chartgate.engine.fitting import fit
from chartgate.evaluation.scoring import Match, Score, central_interval, match_result

CALIBRATION_SIZES = (112, 178)
THRESHOLDS = (0.8, 0.9, 0.95)


def held_out_results(dictations, schema, folds, llms):
    """Each dictation's result, with its statuses, from a whole fit on the other folds."""
    results = {}
    for fold in np.array_split(np.random.default_rng(0).permutation(len(dictations)), folds):
        engine = fit([d for i, d in enumerate(dictations) if i not in fold], schema, llms=llms)
        results |= zip(fold, engine.extract_many(dictations[i] for i in fold), strict=True)
    return [results[index] for index in range(len(dictations))]


def at_threshold(matches, threshold):
    """The score if this threshold had given the statuses."""

    def gated(entries):
        passes = [
            threshold is not None and not e.flagged and e.confidence >= threshold for e in entries
        ]
        statuses = ["accepted" if passed else "review" for passed in passes]
        return tuple(e._replace(status=s) for e, s in zip(entries, statuses, strict=True))

    return Score(replace(row, right=gated(row.right), wrong=gated(row.wrong)) for row in matches)


def nested(parts: dict[str, list[Match]]):
    print(
        "\n| Held out | Dictations | True values accepted | Error among them |\n|---|---|---|---|"
    )
    for name, matches in parts.items():
        score = Score(matches)
        low, high = score.interval("accepted_error")
        error = f"{score.accepted_error:.1%} [{low:.1%}, {high:.1%}]"
        print(f"| {name} | {len(matches)} | {score.accepted_share:.1%} | {error} |")


def optimism(train, dev):
    print("\n| Threshold | Error on train | Error on dev | Optimism |\n|---|---|---|---|")
    for threshold in THRESHOLDS:
        seen, unseen = at_threshold(train, threshold), at_threshold(dev, threshold)
        gaps = unseen.resampled("accepted_error") - seen.resampled("accepted_error")[::-1]
        low, high = central_interval(gaps)
        gap = f"{unseen.accepted_error - seen.accepted_error:+.1%} [{low:+.1%}, {high:+.1%}]"
        print(f"| {threshold} | {seen.accepted_error:.1%} | {unseen.accepted_error:.1%} | {gap} |")


def repeated_splits(results, dictations, matches, schema, splits):
    """Calibrates on some of the out-of-fold results, and scores the threshold on the others."""
    print("\n| Calibration / test | Rule | True values accepted | Mean error | Splits over 5% |")
    print("|---|---|---|---|---|")
    for size in CALIBRATION_SIZES:
        random, outcomes = np.random.default_rng(0), {}
        for _ in range(splits):
            chosen, held = np.split(random.permutation(len(matches)), [size])
            own = [results[i] for i in chosen], [dictations[i] for i in chosen]
            gate = calibrate_gate(*own, lambda concept: "", GateOptions(), schema=schema)
            said = [pair for i in chosen for pair in matches[i].predictions()]
            confidence = np.array([entry.confidence for entry, _ in said if not entry.flagged])
            wrong = np.array([not right for entry, right in said if not entry.flagged])
            for rule, threshold in (
                ("Gate", gate.categories[0].threshold),
                ("MAPIE", mapie_rule(confidence, wrong)),
                ("Quantile rule", quantile_rule(confidence, wrong)),
            ):
                score = at_threshold([matches[i] for i in held], threshold)
                outcomes.setdefault(rule, []).append((score.accepted_share, score.accepted_error))
        for rule, pairs in outcomes.items():
            shares, errors = np.transpose(pairs)
            mean_error = errors[shares > 0].mean() if shares.any() else 0
            cells = f"{shares.mean():.1%} | {mean_error:.1%} | {(errors > RISK).mean():.0%}"
            print(f"| {size} / {len(matches) - size} | {rule} | {cells} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claude", action="store_true", help="merge the recorded Claude run")
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--splits", type=int, default=100)
    args = parser.parse_args()
    schema, train, dev = load()
    dictations, llms = train + dev, [claude_run()] if args.claude else []
    results = held_out_results(dictations, schema, args.folds, llms)
    matches = [match_result(*pair) for pair in zip(results, dictations, strict=True)]
    seen, unseen = matches[: len(train)], matches[len(train) :]
    nested({"train + dev": matches, "dev alone": unseen})
    optimism(seen, unseen)
    repeated_splits(results, dictations, matches, schema, args.splits)


if __name__ == "__main__":
    main()
