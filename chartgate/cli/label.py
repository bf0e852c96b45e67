"""`chartgate label`: a judge labels dictations, for `fit` to read."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from chartgate.cli import engine_options
from chartgate.cli.console import counted, progress_bar, say
from chartgate.cli.inputs import Inputs
from chartgate.errors import InputError
from chartgate.files import atomic_write, refuse_replacing
from chartgate.llm.usage import describe_usage
from chartgate.schema.dictation import Dictation
from chartgate.tables import BadRow


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unlabelled", nargs="+", metavar="UNLABELLED", help="dictations; - for standard input")
    add("-o", "--output", type=Path, metavar="FILE", help="JSONL (default: standard output)")
    add(
        "--min-score",
        type=int,
        choices=(1, 2, 3),
        default=3,
        help="the judge's least score for a label: 3 stated, 2 partly, 1 inferred (default: 3)",
    )
    engine_options.add_arguments(parser)


def run(args: Namespace) -> int:
    from chartgate.engine.consulting import in_threads
    from chartgate.llm.labelling import Labelled, label

    for output in filter(None, (args.output, *args.save_run)):
        refuse_replacing(output, args.unlabelled)
    if args.output:
        refuse_replacing(args.output, engine_options.files(args))
    rows = list(Inputs(args.unlabelled))
    dictations = [row for row in rows if not isinstance(row, BadRow)]
    for row in rows:
        if isinstance(row, BadRow):
            say(str(row))

    config = replace(engine_options.build_config(args), explain=True, judge=True)
    engine = engine_options.build_engine(args, config)
    judge, extractor = engine.judge, engine.with_llms(engine.llms)
    assert judge is not None

    def labelled(dictation: Dictation) -> Labelled:
        return label(extractor.extract(dictation), engine.schema, judge, args.min_score)

    written = 0
    usage: Counter[str] = Counter()
    with ExitStack() as stack:
        stream = sys.stdout
        if args.output:
            stream = stack.enter_context(atomic_write(args.output, private=True))
        advance = stack.enter_context(progress_bar())
        for done, outcome in enumerate(in_threads(labelled, dictations, config.concurrency), 1):
            usage.update(outcome.usage)
            if outcome.row is None:
                say(f"dictation {outcome.id}: left out: {outcome.failure}")
            else:
                stream.write(json.dumps(outcome.row, default=str) + "\n")
                written += 1
            advance("Labelling", done, len(dictations))
        if usage:
            say(describe_usage(usage))
        if not written:
            raise InputError("no dictation could be labelled")
    say(
        f"A model labelled {counted(written, 'dictation')}. "
        "They calibrate a gate only if `fit` is given --trust-model-labels."
    )
    return int(written < len(rows))
