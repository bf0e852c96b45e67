"""The whole local pipeline beside medspaCy, in CPU time on one core, and both cold starts.

    python -m venv .cache/medspacy && .cache/medspacy/bin/pip install medspacy 'numpy<2'
    python -m benchmarks.throughput .cache/medspacy/bin/python

Both warm up on SYNUR train. They then take turns on texts that neither has read.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.commands import CHARTGATE, WARD, measure
from benchmarks.synur import SHARED, load
from chartgate import Engine

WORKER = Path(__file__).with_name("medspacy_worker.py")
RULES, TURN, STARTS = 400, 100, 5


def literals(schema):
    words = [concept.name for concept in schema] + [o for c in schema for o in c.options]
    return list(dict.fromkeys(word.lower() for word in words))[:RULES]


def reshuffled(dictations, count):
    """Distinct texts for a long run, in which each pattern has long been compiled."""
    draw, texts = random.Random(0), []
    for dictation in draw.choices(dictations, k=count):
        sentences = re.split(r"(?<=[.?])\s+", dictation.transcript)
        texts.append(" ".join(draw.sample(sentences, len(sentences))))
    return list(dict.fromkeys(texts))


def race(engine, worker, texts):
    """CPU seconds of each."""
    own = other = 0
    for first in range(0, len(texts), TURN):
        turn, start = texts[first : first + TURN], time.process_time()
        for _ in engine.extract_many(turn):
            pass
        own += time.process_time() - start
        print(json.dumps(turn), file=worker.stdin, flush=True)
        other += float(worker.stdout.readline())
    return own, other


def cold_starts(python, model, rules, text):
    own, other = [], []
    for _ in range(STARTS):
        own.append(measure(*CHARTGATE, "extract", "--model", model, "--text", text).seconds)
        with tempfile.TemporaryFile("w+") as given:
            print(json.dumps(rules), file=given)
            given.seek(0)
            other.append(measure(python, WORKER, stdin=given).seconds)
    return statistics.median(own), statistics.median(other)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="an interpreter that has medspaCy")
    python = parser.parse_args().python
    schema, train, dev = load()
    rules = literals(schema)
    ward = (WARD / "medical.jsonl").read_text("utf-8").splitlines()
    sets = {
        "SYNUR dev": [dictation.transcript for dictation in dev],
        "Ward examples": [json.loads(line)["transcript"] for line in ward],
        "SYNUR's sentences, reshuffled": reshuffled(train + dev, 1000),
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with tempfile.TemporaryDirectory() as model:
        files = (SHARED / f"synur/{name}" for name in ("train.jsonl", "dev.jsonl"))
        measure(
            *CHARTGATE, "fit", *files, "--schema", SHARED / "synur/synur_schema.json", "-o", model
        )
        engine = Engine.load(model)
        with subprocess.Popen([python, WORKER], **pipes) as worker:
            print(json.dumps(rules), file=worker.stdin)
            race(engine, worker, [dictation.transcript for dictation in train])
            print(
                "| Dictations | Words each | chartgate | medspaCy | Ratio |\n|---|---|---|---|---|"
            )
            for name, texts in sets.items():
                own, other = race(engine, worker, texts)
                words = statistics.mean(len(text.split()) for text in texts)
                rates = f"{len(texts) / own:.0f}/s | {len(texts) / other:.0f}/s"
                print(f"| {name} | {words:.0f} | {rates} | {other / own:.1f} |")
        own, other = cold_starts(python, model, rules, dev[0].transcript)
    print(f"\nCold start: {own:.2f} s, {own / other:.2f} of medspaCy's {other:.2f} s.")


if __name__ == "__main__":
    main()
