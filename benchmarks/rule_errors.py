"""For writers of rules: failing examples, unreached rows, and misses and false hits by row.

Reads only data that rules may be written from.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from chartgate.engine.reader import Reader
from chartgate.formats.labelled import read_labelled
from chartgate.rules.check import builtin_packs, check_pack
from chartgate.rules.library import Library
from chartgate.schema.candidate import Basis
from chartgate.schema.reading import read_schema

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
WARD = ROOT / "chartgate/data/ward.yaml"
SYNUR = SHARED / "synur/synur_schema.json"
DATA = {
    "synur": (SYNUR, [SHARED / "synur/train.jsonl"]),
    "style": (SYNUR, sorted((ROOT / "benchmarks/data/synur_style").glob("*.jsonl"))),
    "ward": (WARD, [ROOT / f"examples/ward/{name}.jsonl" for name in ("medical", "surgical")]),
    "dialysis": (ROOT / "examples/dialysis/schema.json", [ROOT / "examples/dialysis/train.jsonl"]),
}
STATED = (Basis.RULE, Basis.IMPLIED)


def show_examples(rows):
    for path in builtin_packs():
        if rows.search(path.stem):
            report = check_pack(path)
            print(f"{report.name}: {report.rules} rules", *report.problems, sep="\n  ")


def show_reach(rows):
    for path in (WARD, SYNUR):
        reader = Reader(read_schema(path), Library.builtin())
        for row, findings in reader.bindings.findings_of.items():
            missing = reader.bindings.unreached(row)
            is_loose = row in reader.bindings.qualified
            if (
                row.unit_of is None
                and rows.search(row.name)
                and (missing or is_loose or not findings)
            ):
                names = [finding.name for finding in findings]
                how = " loosely" * is_loose
                print(f"{path.stem}: {row.name} <- {names}{how}; unreached {missing}")


def show_errors(name, rows, limit):
    path, files = DATA[name]
    schema = read_schema(path)
    reader = Reader(schema, Library.builtin())
    counts, notes = defaultdict(Counter), defaultdict(list)
    for dictation in (d for file in files for d in read_labelled(file, schema, lambda _: None)):
        reading = reader.read(dictation.transcript)
        view = reading.scene.view
        found = {}
        for candidate in sorted(reading.candidates, key=lambda c: c.basis not in STATED):
            if candidate.source == "rules":
                found.setdefault((candidate.concept.id, candidate.value), candidate)
        for key, candidate in found.items():
            kind = "stated" if candidate.basis in STATED else "inferred"
            counts[key[0]][kind, key in dictation.labels] += 1
            if key not in dictation.labels and kind == "stated":
                words = view.words(candidate.start - 7, candidate.end + 5)
                notes[key[0]].append(f"FALSE {dictation.id} {key[1]!r} [{candidate.cue}] {words}")
        for label in sorted(set(dictation.labels) - set(found), key=str):
            counts[label.concept_id]["missed"] += 1
            vetoes = [
                f"{reason}: {view.words(c.start - 7, c.end + 5)}"
                for c, _, reason in reading.removed
                if (c.concept.id, c.value) == label
            ]
            notes[label.concept_id].append(
                f"MISS {dictation.id} {label.value!r} {vetoes[:1] or ''}"
            )
    total = Counter()
    for row in schema:
        if row.unit_of is None and rows.search(row.name) and counts[row.id]:
            total += counts[row.id]
            if notes[row.id]:
                print(f"{row.name}: {tally(counts[row.id])}", *notes[row.id][:limit], sep="\n  ")
    print("all:", tally(total))


def tally(counts):
    kinds = [
        f"{kind} {counts[kind, True]} right {counts[kind, False]} wrong"
        for kind in ("stated", "inferred")
    ]
    return ", ".join([*kinds, f"{counts['missed']} missed"])


def show_bedside(rows):
    schema = read_schema(SYNUR)
    reader = Reader(schema, Library.builtin())
    for line in (SHARED / "bedside/cases.jsonl").read_text().splitlines():
        case = json.loads(line)
        candidates = reader.read(case["transcript"]).candidates
        found = {(c.concept.id, c.value) for c in candidates if c.basis in STATED}
        missed = [must[0] for must in case["must"] if found.isdisjoint(map(tuple, must))]
        false = [p for p in found if list(p) in case["never"] or [p[0], "*"] in case["never"]]
        for kind, pairs in (("MISS", missed), ("FALSE", false)):
            for key, value in pairs:
                if schema[key].unit_of is None and rows.search(schema[key].name):
                    print(f"{kind} {schema[key].name}={value!r}: {case['transcript']}")


def show_text(text):
    reading = Reader(read_schema(SYNUR), Library.builtin()).read(text)
    print(reading.scene.view.text, reading.scene.hearing.matches.cues, sep="\n")
    for mention, value, moods in reading.scene.hearing.statements:
        words = reading.scene.view.words(mention.start, mention.end)
        print(f"  [{mention.rule.name}] {words!r} -> {value!r} {dict(moods) or ''}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["examples", "reach", *DATA, "bedside", "text"])
    parser.add_argument(
        "only", nargs="?", default="", help="a regex for rows or packs, or the text"
    )
    parser.add_argument("--limit", type=int, default=12, help="errors shown for each row")
    args = parser.parse_args()
    if args.what == "text":
        return show_text(args.only)
    rows = re.compile(args.only, re.IGNORECASE)
    if args.what in DATA:
        return show_errors(args.what, rows, args.limit)
    return {"examples": show_examples, "reach": show_reach, "bedside": show_bedside}[args.what](
        rows
    )


if __name__ == "__main__":
    main()
