"""F1 on SYNUR dev against labels taken from train, by `suggest` and at random.

    python -m benchmarks.learning_curve [--seeds N] [--plot docs/learning-curve.svg]

Both start from the same few random dictations. `suggest` refits before each further batch.
"""

import argparse
import random
from pathlib import Path

import numpy as np

from benchmarks.synur import load
from chartgate.engine.fitting import fit
from chartgate.engine.suggest import suggest
from chartgate.evaluation.chart import COLOURS, Axis, Line, line_chart
from chartgate.evaluation.scoring import score_results

SIZES = (15, 30, 50, 100)


def curves(schema, pool, test, seed):
    """F1 at each size, for `suggest` and for random choice."""

    def f1(engine):
        return score_results(engine.extract_many(test), test).f1

    shuffled = random.Random(seed).sample(pool, len(pool))
    labelled = shuffled[: SIZES[0]]
    engine = fit(labelled, schema)
    active = [f1(engine)]
    for size in SIZES[1:]:
        picks = suggest(engine, pool, size - len(labelled), 0, seed, labelled)
        labelled += [pick.dictation for pick in picks]
        engine = fit(labelled, schema)
        active.append(f1(engine))
    return active, [active[0], *(f1(fit(shuffled[:size], schema)) for size in SIZES[1:])]


def plot(means, errors, seeds):
    lines = []
    for name, colour, mean, error in zip(
        ("suggest", "random"), COLOURS, means, errors, strict=False
    ):
        lines.append(
            Line(list(zip(SIZES, mean, strict=True)), name, colour, radii=[3] * len(SIZES))
        )
        for size, middle, half in zip(SIZES, mean, error, strict=True):
            lines.append(Line([(size, middle - half), (size, middle + half)], colour=colour))
    low, high = int(100 * (means - errors).min()), int(100 * (means + errors).max()) + 1
    x = Axis(
        f"Labelled dictations (mean of {seeds} seeds, ± 2 standard errors)", range(10, 101, 10)
    )
    y = Axis("F1 on dev", np.arange(low, high + 1) / 100, ".2f")
    return line_chart("F1 against labels", x, y, lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    schema, train, dev = load()
    scores = np.array([curves(schema, train, dev, seed) for seed in range(args.seeds)])
    means, gains = scores.mean(axis=0), scores[:, 0] - scores[:, 1]
    errors, gain_errors = (2 * x.std(axis=0, ddof=1) / np.sqrt(len(x)) for x in (scores, gains))
    print("| Labels | `suggest` | Random | Gain, ± 2 standard errors |\n|---|---|---|---|")
    for size, active, drawn, error in zip(SIZES, *means, gain_errors, strict=True):
        print(f"| {size} | {active:.3f} | {drawn:.3f} | {active - drawn:+.3f} ± {error:.3f} |")
    if args.plot:
        args.plot.write_text(plot(means, errors, args.seeds) + "\n", "utf-8")


if __name__ == "__main__":
    main()
