"""Rewrites the fingerprints of the dictations that the built-in rules were written from.

Whoever writes rules from further dictations adds their file here.
"""

import json
from pathlib import Path

from chartgate.engine.fingerprints import fingerprint

ROOT = Path(__file__).resolve().parents[1]
SOURCES = [
    ROOT.parent / "shared/synur/train.jsonl",
    ROOT / "examples/ward/medical.jsonl",
    ROOT / "examples/ward/surgical.jsonl",
    *(ROOT / "benchmarks/data/synur_style").glob("*.jsonl"),
    *(
        p
        for s in ("train", "test")
        for p in ROOT.glob(f"examples/*/{s}.jsonl")
        if "hospice" not in p.parts
    ),
]

if __name__ == "__main__":
    rows = [json.loads(line) for path in SOURCES for line in path.read_text("utf-8").splitlines()]
    lines = sorted({fingerprint(row["transcript"]) for row in rows})
    header = "# Written by `python -m benchmarks.rule_sources`."
    (ROOT / "chartgate/data/rule_sources.txt").write_text("\n".join([header, *lines, ""]))
