"""`chartgate extract`: dictations in, observations out."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chartgate.cli import engine_options
from chartgate.errors import InputError
from chartgate.files import refuse_replacing
from chartgate.formats.output import FORMATS

MAX_JOBS = 256


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", metavar="INPUT", help="text, JSONL, JSON, CSV or Parquet; - for stdin")
    add("--text", action="append", default=[], help="a dictation itself (repeatable)")
    add = parser.add_argument_group("output").add_argument
    add(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="where to write (default: standard output); repeat a stopped run to resume it",
    )
    add(
        "--format",
        choices=FORMATS,
        metavar="FORMAT",
        help=f"{', '.join(FORMATS)} (default: by -o's extension; table on a terminal; else jsonl)",
    )
    add("--explain", action="store_true", help="give each step's reason, and what was removed")
    add("--patient", metavar="ID", help="fhir: for rows without a `patient`")
    add("--time", metavar="ISO8601", help="fhir: for rows without a `time`")
    add("--include-review", action="store_true", help="fhir: also what awaits review")
    engine_options.add_arguments(parser)
    add = parser.add_argument_group("scale").add_mutually_exclusive_group().add_argument
    add("--jobs", type=int, default=1, metavar="N", help="processes to run (default: 1)")
    add("--cluster", metavar="ADDRESS", help="a Dask scheduler, which is sent the dictations")


def run(args: Namespace) -> int:
    # Nothing here multiplies large matrices, and starting a thread a core slows a cold start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from chartgate.cli.extraction import Extraction
    from chartgate.cli.inputs import Inputs

    if not 1 <= args.jobs <= MAX_JOBS:
        raise InputError(f"--jobs must be from 1 to {MAX_JOBS}")
    inputs = Inputs(args.inputs, args.text)
    for output in filter(None, (args.output, *args.save_run)):
        refuse_replacing(output, args.inputs)
    if args.output:
        refuse_replacing(args.output, engine_options.files(args))
    return Extraction(args, inputs).run()
