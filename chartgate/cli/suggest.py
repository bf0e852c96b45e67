"""`chartgate suggest`: picks the dictations to label next."""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("unlabelled", nargs="+", metavar="UNLABELLED", help="dictations to choose from")
    add("--model", type=Path, metavar="DIR", help="a fitted model (default: the built-in one)")
    add("-n", type=int, default=20, help="how many to pick in all (default: 20)")
    add(
        "--random-share",
        type=float,
        default=0.2,
        metavar="SHARE",
        help="the share drawn at random, which alone may calibrate the gate (default: 0.2)",
    )
    add("--exclude", action="append", default=[], metavar="FILE", help="already labelled")
    add("--seed", type=int, default=0, help="the same seed gives the same picks (default: 0)")
    add("-o", "--output", type=Path, metavar="FILE", help="JSONL (default: standard output)")


def run(args: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    from chartgate.engine.engine import Engine
    from chartgate.engine.suggest import suggest
    from chartgate.errors import InputError
    from chartgate.files import atomic_write
    from chartgate.formats.dictations import BadRow, read_dictations

    inputs = {Path(name).resolve() for name in (*args.unlabelled, *args.exclude)}
    if args.output and args.output.resolve() in inputs:
        raise InputError(f"{args.output} is also an input: give another file for -o")
    engine = Engine.load(args.model) if args.model else Engine.default()
    pool = [row for source in args.unlabelled for row in read_dictations(source)]
    labelled = [row for source in args.exclude for row in read_dictations(source)]
    bad = [row for row in (*pool, *labelled) if isinstance(row, BadRow)]
    for row in bad:
        print(row, file=sys.stderr)

    console = Console(stderr=True)
    picks = suggest(
        engine,
        (row for row in pool if not isinstance(row, BadRow)),
        args.n,
        args.random_share,
        args.seed,
        (row for row in labelled if not isinstance(row, BadRow)),
        lambda rows: track(rows, "Scoring", console=console, disable=not console.is_terminal),
    )
    if not picks:
        raise InputError("there is no unlabelled dictation to choose from")
    output = atomic_write(args.output, private=True) if args.output else nullcontext(sys.stdout)
    with output as stream:
        stream.writelines(json.dumps(pick.to_dict()) + "\n" for pick in picks)
    drawn = sum(pick.chosen_by == "random" for pick in picks)
    print(
        f"Picked {len(picks) - drawn} to train the scorer and {drawn} at random for the gate. "
        'Add "observations" to each row and keep its "chosen_by".',
        file=sys.stderr,
    )
    return 1 if bad else 0
