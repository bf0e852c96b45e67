"""Each output format's CPU time, at the usual size and at ten times it, beside extraction's.

python -m benchmarks.formats [--dictations N]
"""

import argparse
import io
import time

from benchmarks.commands import transcripts
from chartgate import Engine
from chartgate.formats.output import FORMATS, open_sink, renderer

FHIR = {"patient": "p1", "time": "2027-01-02", "include_review": True}


def seconds_each(format, results):
    start, render = time.process_time(), renderer(format, **FHIR)
    with open_sink(format, io.BytesIO()) as sink:
        for result in results:
            sink.write(render(result))
    return (time.process_time() - start) / len(results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictations", type=int, default=200)
    usual = parser.parse_args().dictations
    engine, texts = Engine.default(demo_gate=True), list(transcripts(10 * usual))
    list(engine.extract_many(texts[:usual]))  # Compiles the patterns.
    start = time.process_time()
    results = list(engine.extract_many(texts))
    extraction = (time.process_time() - start) / len(results)
    print(f"Extraction: {extraction * 1000:.2f} ms a dictation. Writing, in ms a dictation:\n")
    print(f"| Format | Of {usual:,} | Of {10 * usual:,} | Share of extraction |\n|---|---|---|---|")
    for format in FORMATS:
        seconds_each(format, results[:1])  # Imports it.
        few, many = seconds_each(format, results[:usual]), seconds_each(format, results)
        print(f"| `{format}` | {few * 1000:.2f} | {many * 1000:.2f} | {many / extraction:.0%} |")


if __name__ == "__main__":
    main()
