"""`extract -o` on an archive: the gain from --jobs, and peak memory as the archive grows.

python -m benchmarks.batches [--dictations N] [--jobs N] [--sizes N...] [--model DIR]
"""

import argparse
import filecmp
import sys
import tempfile
from pathlib import Path

from benchmarks.commands import CHARTGATE, measure, write_archive

ARCHIVE_NOTES = 10_000_000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictations", type=int, default=30_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--sizes", type=int, nargs="*", default=[1_000, 100_000])
    parser.add_argument("--model")
    args = parser.parse_args()
    model = ["--model", args.model] if args.model else []

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def extract(size, jobs):
            notes = write_archive(folder / "notes.jsonl", size)
            output = folder / f"{jobs}.jsonl"
            return measure(*CHARTGATE, "extract", notes, *model, "--jobs", jobs, "-o", output)

        times = {jobs: extract(args.dictations, jobs).seconds for jobs in (1, args.jobs)}
        if not filecmp.cmp(folder / "1.jsonl", folder / f"{args.jobs}.jsonl", shallow=False):
            sys.exit("the outputs differ")
        print(f"{args.dictations:,} dictations, start-up included; the outputs are identical.\n")
        print("| Jobs | Dictations a second | Speed-up | Ten million notes |\n|---|---|---|---|")
        for jobs, seconds in times.items():
            rate = args.dictations / seconds
            hours = ARCHIVE_NOTES / rate / 3600
            print(f"| {jobs} | {rate:.0f} | {times[1] / seconds:.2f} | {hours:.1f} h |", flush=True)
        print(f"\n| Dictations | Peak of the largest process, {args.jobs} jobs |\n|---|---|")
        for size in args.sizes:
            print(f"| {size:,} | {extract(size, args.jobs).megabytes:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
