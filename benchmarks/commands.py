"""What the command-line benchmarks share: an archive to read, and a measured run."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WARD = Path(__file__).parents[1] / "examples" / "ward"
CHARTGATE = (sys.executable, "-m", "chartgate")


class Run(NamedTuple):
    seconds: float
    megabytes: float  # The peak of its largest process.
    status: int
    errors: str


def measure(*command, check=True, **options):
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors, **options
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        run = Run(seconds, usage.ru_maxrss / 1024, process.returncode, errors.read())
    if check and run.status:
        sys.exit(f"exit status {run.status}: {run.errors}")
    return run


def transcripts(count):
    """Distinct dictations, each three ward examples joined: about a SYNUR dictation's length."""
    files = (WARD / name for name in ("medical.jsonl", "surgical.jsonl"))
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    texts, draw = [json.loads(line)["transcript"] for line in lines], random.Random(0)
    for number in range(count):
        yield f"Note {number}. " + "\n\n".join(draw.sample(texts, 3))


def write_archive(path, count):
    with open(path, "w", encoding="utf-8") as file:
        for number, text in enumerate(transcripts(count)):
            print(json.dumps({"id": str(number), "transcript": text}), file=file)
    return path
