"""`chartgate suggest`: picks the dictations to label next."""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path

from chartgate.cli.console import progress_bar, say
from chartgate.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("unlabelled", nargs="+", metavar="UNLABELLED", help="dictations to choose from")
    choose = parser.add_mutually_exclusive_group().add_argument
    choose("--model", type=Path, metavar="DIR", help="a fitted model (default: the built-in one)")
    choose("--schema", type=Path, metavar="FILE", help="a flowsheet that has no model yet")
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
    from chartgate.cli.inputs import Inputs
    from chartgate.engine.engine import Engine
    from chartgate.engine.suggest import suggest
    from chartgate.files import atomic_write, refuse_replacing
    from chartgate.formats.dictations import BadRow

    if args.output:
        refuse_replacing(args.output, (*args.unlabelled, *args.exclude, args.schema))
    if args.schema:
        engine = Engine.from_schema(args.schema)
    else:
        engine = Engine.load(args.model) if args.model else Engine.default()
    pool = list(Inputs(args.unlabelled))
    labelled = list(Inputs(args.exclude)) if args.exclude else []
    bad = [row for row in (*pool, *labelled) if isinstance(row, BadRow)]
    for row in bad:
        say(str(row))

    with progress_bar() as advance:
        picks = suggest(
            engine,
            (row for row in pool if not isinstance(row, BadRow)),
            args.n,
            args.random_share,
            args.seed,
            (row for row in labelled if not isinstance(row, BadRow)),
            advance,
        )
    if not picks:
        raise InputError("there is no unlabelled dictation to choose from")
    output = atomic_write(args.output, private=True) if args.output else nullcontext(sys.stdout)
    with output as stream:
        stream.writelines(json.dumps(pick.to_dict(), default=str) + "\n" for pick in picks)
    drawn = sum(pick.chosen_by == "random" for pick in picks)
    say(
        f"Picked {len(picks) - drawn} to train the scorer and {drawn} at random for the gate. "
        'Add "observations" to each row and keep its "chosen_by".'
    )
    return 1 if bad else 0
