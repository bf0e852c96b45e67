"""CPU time against a dictation's length, a flowsheet's rows and the size of a fit."""

import itertools
import re
import resource
import time
from dataclasses import replace

from benchmarks.commands import transcripts
from benchmarks.synur import load
from chartgate import Engine
from chartgate.engine.fitting import fit
from chartgate.schema.reading import schema_from_rows

SITES = ("Left", "Right", "Upper", "Lower", "Home", "Night", "Baseline", "Donor", "Graft", "Distal")


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def each(engine, texts):
    """Seconds a dictation, once the patterns are compiled."""
    return min(seconds(list, engine.extract_many(texts)) for _ in range(2)) / len(texts)


def lengths(engine, texts):
    print("| Length | Time a word, punctuated | Unpunctuated |\n|---|---|---|")
    times = {}
    for size in (1, 10, 100):
        joined = [" ".join(texts[first : first + size]) for first in range(0, 100, size)]
        bare = [re.sub(r"[^\w\s/%]|\n", " ", text).lower() for text in joined]
        times[size] = [each(engine, form) / size for form in (joined, bare)]
        ratios = (f"{own / usual:.2f}" for own, usual in zip(times[size], times[1], strict=True))
        print(f"| {size} times the usual | {' | '.join(ratios)} |")


def widths(schema):
    """The added rows repeat SYNUR's words, so most dictations touch them."""
    rows, texts = schema.to_list(), list(transcripts(100))
    more = (
        row | {"id": f"{site}-{row['id']}", "name": f"{site} {row['name']}", "unit_of": None}
        for site in SITES
        for row in rows
    )
    wide = schema_from_rows([*rows, *itertools.islice(more, 2000 - len(rows))])
    usual, large = (each(Engine.from_schema(s), texts) for s in (schema, wide))
    print(f"\n{len(wide)} rows take {large / usual:.1f} times as long as {len(schema)}.")


def main():
    schema, train, dev = load()
    labelled = train + dev
    start = time.process_time()
    engine = fit(labelled, schema)
    usual = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    lengths(engine, [dictation.transcript for dictation in dev])
    widths(schema)
    copies = [
        replace(d, transcript=f"Note {n}. {d.transcript}") for n in range(10) for d in labelled
    ]
    ratio = seconds(fit, copies, schema) / usual
    print(f"A fit on {len(labelled)} takes {usual:.1f} s and {peak:.0f} MB;", end=" ")
    print(f"on {len(copies)}, {ratio:.1f} times as long.")


if __name__ == "__main__":
    main()
