import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/rehabilitation"


def test_a_fit_is_the_same_in_every_process(tmp_path):
    fit = [sys.executable, "-m", "chartgate", "fit", EXAMPLE / "train.jsonl"]
    for seed in "12":
        options = ["--schema", EXAMPLE / "schema.json", "-o", tmp_path / seed]
        subprocess.run([*fit, *options], env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    first, second = ((tmp_path / seed / "scorers.json").read_bytes() for seed in "12")
    assert hash(first) == hash(second)
