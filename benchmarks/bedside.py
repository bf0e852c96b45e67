"""Bedside speech against a model fitted on SYNUR train + dev: findings found, and false ones."""

import argparse
import json
from pathlib import Path

from benchmarks.synur import SHARED, load
from chartgate import Engine
from chartgate.engine.fitting import fit

ROUNDS = {"shared": SHARED / "bedside/cases.jsonl"} | {
    path.stem: path for path in sorted((Path(__file__).parent / "data/bedside").glob("*.jsonl"))
}


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def judge(engine, case):
    """The `must` findings that were missed, and the observations that are `never` pairs."""
    observations = engine.extract(case["transcript"]).observations
    found = [[item.id, item.value] for item in observations]
    missed = [pairs for pairs in case["must"] if not any(pair in found for pair in pairs)]
    never = case["never"]
    return missed, [o for o in observations if [o.id, o.value] in never or [o.id, "*"] in never]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="*", default=list(ROUNDS), help=", ".join(ROUNDS))
    parser.add_argument("--model", type=Path, help="a SYNUR model to use instead of fitting one")
    parser.add_argument("--errors", action="store_true", help="show each failing case")
    args = parser.parse_args()
    schema, train, dev = load()
    engine = Engine.load(args.model) if args.model else fit(train + dev, schema)
    for name in args.rounds:
        cases = read_cases(ROUNDS[name])
        outcomes = [judge(engine, case) for case in cases]
        for case, (missed, false) in zip(cases, outcomes, strict=True):
            if args.errors and (missed or false):
                lost = [f"{schema[pairs[0][0]].name}={pairs[0][1]}" for pairs in missed]
                print(f"  {case['transcript']}\n      missed {lost} false {false}")
        musts = sum(len(case["must"]) for case in cases)
        found = musts - sum(len(missed) for missed, _ in outcomes)
        wrong = sum(bool(false) for _, false in outcomes)
        accepted = sum(o.status == "accepted" for _, false in outcomes for o in false)
        print(
            f"{name}: {found} of {musts} findings ({found / musts:.1%}); a false one in {wrong} of "
            f"{len(cases)} cases ({wrong / len(cases):.1%}); {accepted} false ones auto-accepted"
        )


if __name__ == "__main__":
    main()
