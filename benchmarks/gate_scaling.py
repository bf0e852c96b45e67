"""CPU time and memory of `evaluate --report` and `suggest`, on some input and ten times as much.

python -m benchmarks.gate_scaling [--dictations N]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

WARD = Path(__file__).resolve().parents[1] / "examples/ward/medical.jsonl"


def cost(*arguments):
    """CPU seconds and peak megabytes of one command."""
    command = [sys.executable, "-m", "chartgate", *map(str, arguments)]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write_inputs(folder, count):
    """Labelled dictations that all differ, and predictions with a tenth of their values wrong."""
    rows, chance = (
        [json.loads(line) for line in WARD.read_text("utf-8").splitlines()],
        random.Random(0),
    )
    with open(folder / "gold.jsonl", "w") as gold, open(folder / "run.jsonl", "w") as run:
        for number in range(count):
            row = rows[number % len(rows)] | {"id": str(number)}
            print(json.dumps(row | {"transcript": f"Bed {number}. {row['transcript']}"}), file=gold)
            said = [
                entry
                | {"confidence": chance.random()}
                | ({"value": 0} if chance.random() < 0.1 else {})
                for entry in row["observations"]
            ]
            print(json.dumps({"id": row["id"], "observations": said}), file=run)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictations", type=int, default=500)
    small = parser.parse_args().dictations
    costs = {"evaluate --report": [], "suggest -n 50": []}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run, gold = folder / "run.jsonl", folder / "gold.jsonl"
        for count in (small, 10 * small):
            write_inputs(folder, count)
            costs["evaluate --report"].append(cost("evaluate", run, gold, "--report", folder / "r"))
            costs["suggest -n 50"].append(cost("suggest", gold, "-n", 50))
    print(f"| Command | {small:,} dictations | {10 * small:,} | Time ratio |\n|---|---|---|---|")
    for command, pairs in costs.items():
        cells = " | ".join(f"{seconds:.1f} s, {memory:.0f} MB" for seconds, memory in pairs)
        print(f"| `{command}` | {cells} | {pairs[1][0] / pairs[0][0]:.1f} |")


if __name__ == "__main__":
    main()
