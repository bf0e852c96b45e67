"""How often a threshold breaks a 5% risk: the gate, the quantile rule of Kim et al., and MAPIE.

    python -m benchmarks.gate_simulation [--runs N] [--dictations N]

Needs `mapie`. At 95% confidence, 5% of runs may break the risk.
"""

import argparse
import math
import warnings

import numpy as np
from mapie.risk_control import BinaryClassificationController

from benchmarks.gate_worlds import WORLDS
from chartgate.conformal.threshold import Search

RISK, CONFIDENCE = 0.05, 0.95
CAP = 3  # What `fit` takes for dictations of about 13 labels.


def quantile_rule(confidence, wrong):
    """Accepts all but the least confident 5% of scores, right or wrong."""
    rank = math.ceil((1 - RISK) * (len(confidence) + 1))
    return np.sort(confidence)[-min(rank, len(confidence))]


def mapie_rule(confidence, wrong):
    """MAPIE's precision controller, at its defaults: each observation counts as independent."""
    controller = BinaryClassificationController(
        lambda scores: np.column_stack([1 - scores, scores]), "precision", 1 - RISK, CONFIDENCE
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # "No threshold qualifies" is a result here.
        controller.calibrate(confidence, (~wrong).astype(int))
    return controller.best_predict_param


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--dictations", type=int, default=223)
    args = parser.parse_args()
    search = Search(RISK, 1 - CONFIDENCE, CAP)
    print(f"{args.runs} runs of {args.dictations} dictations.")
    print("Runs that break the risk (mean share of right values accepted):\n")
    print("| Population | Gate | MAPIE | Quantile rule |\n|---|---|---|---|")
    for world in WORLDS:
        random, outcomes = np.random.default_rng(1), []
        for _ in range(args.runs):
            rows = world.draw(args.dictations, random)
            items = world.items_of(rows)
            thresholds = world.threshold(search, rows), mapie_rule(*items), quantile_rule(*items)
            outcomes.append([world.outcome(threshold) for threshold in thresholds])
        errors, shares = np.transpose(outcomes)
        cells = [
            f"{(e > RISK).mean():.1%} ({s.mean():.0%})" for e, s in zip(errors, shares, strict=True)
        ]
        print("|", " | ".join([world.name, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
