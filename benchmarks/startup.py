"""Cold starts, as multiples of a bare Python's.

python -m benchmarks.startup [--runs N] [--model DIR]
"""

import argparse
import statistics
import sys

from benchmarks.commands import CHARTGATE, measure, transcripts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--model")
    args = parser.parse_args()
    model = ["--model", args.model] if args.model else []
    commands = {
        "python -c pass": (sys.executable, "-c", "pass"),
        "chartgate --help": (*CHARTGATE, "--help"),
        "chartgate extract --help": (*CHARTGATE, "extract", "--help"),
        "chartgate extract --text": (*CHARTGATE, "extract", *model, "--text", *transcripts(1)),
    }
    rounds = [[measure(*c).seconds for c in commands.values()] for _ in range(args.runs)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print("| Command | Median | Times a bare start |\n|---|---|---|")
    for name, seconds in zip(commands, medians, strict=True):
        print(f"| `{name}` | {seconds * 1000:.0f} ms | {seconds / medians[0]:.1f} |")


if __name__ == "__main__":
    main()
