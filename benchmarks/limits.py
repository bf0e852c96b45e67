"""Files past each stated limit, under a memory cap: each must be refused quickly, with its cause.

python -m benchmarks.limits [--cap-mb N]
"""

import argparse
import os
import resource
import sys
import tempfile
from pathlib import Path

from benchmarks.commands import CHARTGATE, measure

MB = 1 << 20


def repeated(head, piece, megabytes, tail=""):
    yield head
    for _ in range(megabytes):
        yield piece * (MB // len(piece))
    yield tail


def alias_bomb():
    yield "a0: &a0 [x, x]\n"
    for level in range(40):
        yield f"a{level + 1}: &a{level + 1} [{f'*a{level}, ' * 9}]\n"


def cases():
    """A name, a file name, the option that reads it, and its content in pieces."""
    yield "Text of 200 MB", "a.txt", "", repeated("", "Pulse 88.\n", 200)
    yield "JSONL line of 200 MB", "a.jsonl", "", repeated('{"transcript": "', "a", 200, '"}')
    yield "JSON list of 200 MB", "a.json", "", repeated("[\n", '{"transcript": "a"},\n', 200)
    yield "JSON nested a million deep", "a.jsonl", "", repeated('{"transcript": ', "[", 1)
    yield "JSON of 5 million objects", "a.jsonl", "", repeated('{"a": [', "{},", 15, "{}]}")
    yield "CSV with an open quote", "a.csv", "", repeated('id,transcript\n1,"', "Pulse 88\n", 200)
    yield "Blank lines only", "a.jsonl", "", repeated("", "\n", 200)
    yield "Flowsheet of 200 MB", "a.json", "--schema", repeated("[", "{},", 200)
    yield "Flowsheet of 10 million rows", "a.json", "--schema", repeated("[", "{},", 30, "{}]")
    yield "Flowsheet nested a million deep", "a.yaml", "--schema", repeated("", "[", 1)
    yield "Flowsheet alias bomb", "a.yaml", "--schema", alias_bomb()
    yield "Rule pack alias bomb", "a.yaml", "--rules", alias_bomb()
    yield "Config alias bomb", "a.yaml", "--config", alias_bomb()
    yield "Recorded run of one 200 MB line", "a.jsonl", "--llm-run", repeated("{", " ", 200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cap-mb", type=int, default=512)
    cap = parser.parse_args().cap_mb * MB
    capped = {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_DATA, (cap, cap)),
        "env": os.environ | {"OMP_NUM_THREADS": "1"},
    }
    text = "--text", "Pulse 88."
    usual = measure(*CHARTGATE, "extract", *text, **capped)
    print(f"One ordinary dictation: {usual.seconds:.2f} s, {usual.megabytes:.0f} MB.\n")
    print("| File | Times as long | Peak | Message |\n|---|---|---|---|")
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, file, option, content in cases():
            with open(Path(folder, file), "w") as stream:
                stream.writelines(content)
            arguments = (*text, option, file) if option else (file,)
            run = measure(*CHARTGATE, "extract", *arguments, check=False, cwd=folder, **capped)
            causes = [line for line in run.errors.splitlines() if file in line]
            refused = run.status == 2 and causes and "Traceback" not in run.errors
            failed = failed or not refused
            message = causes[0] if refused else f"NOT REFUSED: {run.errors[-80:]!r}"
            ratio = run.seconds / usual.seconds
            print(f"| {name} | {ratio:.1f} | {run.megabytes:.0f} MB | {message} |", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
