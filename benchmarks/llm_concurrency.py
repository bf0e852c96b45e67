"""A batch against one dictation at a time, through the Anthropic SDK and a slow loopback server.

    python -m benchmarks.llm_concurrency [--dictations 101] [--latency 2]

The prompt holds the ward examples, so its prefix is as large as a real one.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import anthropic

from chartgate import Engine
from chartgate.formats.labelled import read_labelled
from chartgate.llm.connect import connect
from chartgate.llm.usage import describe_usage
from tests.llm.loopback import KEY, Loopback

WARD = Path(__file__).resolve().parents[1] / "examples/ward"
TARGET = 10


def timed(name, run, count, latency):
    engine = Engine.default()
    examples = read_labelled(WARD / "surgical.jsonl", engine.schema)
    pool = read_labelled(WARD / "medical.jsonl", engine.schema)
    dictations = [replace(pool[n % len(pool)], id=str(n)) for n in range(count)]
    with Loopback(latency) as server, anthropic.Anthropic(api_key=KEY, base_url=server.url) as sdk:
        engine = engine.with_llms([connect("anthropic", engine.schema, examples, client=sdk)])
        start = time.perf_counter()
        results = list(run(engine, dictations))
        seconds = time.perf_counter() - start
    if len(server.requests) != count or any(result.degraded for result in results):
        raise SystemExit(f"{name}: not every dictation was answered in one request")
    print(f"{name}: {seconds:.1f} s, at most {server.most_active} requests at once")
    print(f"  {describe_usage(sum((Counter(result.usage) for result in results), Counter()))}")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictations", type=int, default=101)
    parser.add_argument("--latency", type=float, default=2.0)
    args = parser.parse_args()
    load = args.dictations, args.latency
    batch = timed("Batch", Engine.extract_many, *load)
    single = timed("One at a time", lambda engine, rows: map(engine.extract, rows), *load)
    print(f"{single / batch:.1f} times faster (target: {TARGET})")
    return int(single / batch < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
