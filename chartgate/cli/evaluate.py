"""`chartgate evaluate`: scores predictions against labels."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from chartgate.cli.console import say
from chartgate.errors import InputError

if TYPE_CHECKING:
    from chartgate.evaluation.tables import Table

CONCEPTS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("predicted", metavar="PREDICTED", help="jsonl or submission output, or a recorded run")
    add("gold", metavar="GOLD", help="labelled dictations")
    choose = parser.add_mutually_exclusive_group().add_argument
    choose("--schema", type=Path, metavar="FILE", help="the flowsheet or rubric")
    choose("--model", type=Path, metavar="DIR", help="the model that made them, to check its gate")
    add("--json", action="store_true", help="print one JSON object, with every figure")
    add("--report", type=Path, metavar="FILE.html", help="also write a self-contained page")
    add("--compare", metavar="OTHER", help="other predictions, to test the difference from")
    add("--embeddings", metavar="NAME_OR_DIR", help="a rubric's semantic match model, or `none`")


def run(args: argparse.Namespace) -> int:
    from chartgate.evaluation import rubric, tables
    from chartgate.evaluation.promises import check_promises
    from chartgate.evaluation.runs import read_by_id, score_run
    from chartgate.evaluation.summary import summarise
    from chartgate.files import atomic_write, refuse_replacing
    from chartgate.semantic.embeddings import choose_embedder
    from chartgate.semantic.rubric import read_schema_or_rubric

    if args.report:
        refuse_replacing(args.report, (args.predicted, args.gold, args.schema, args.compare))
    schema = read_schema_or_rubric(args.schema) if args.schema else None
    domains = {concept.id: concept.domain for concept in schema or ()}
    if args.model:
        from chartgate.engine.engine import Engine

        engine = Engine.load(args.model)
        schema = engine.schema
        domains = {concept.id: engine.domain(concept) for concept in schema}
    gold = read_by_id(args.gold)
    paths = [path for path in (args.predicted, args.compare) if path]
    names = [Path(path).name for path in paths]
    runs = [read_by_id(path) for path in paths]
    if is_rubric := rubric.has_features(gold):
        gold = rubric.as_observations(gold, runs, schema)
    elif args.embeddings:
        raise InputError('--embeddings is for notes that are labelled with a rubric\'s "features"')
    scored, *rivals = (
        score_run(name, rows, gold, schema)
        for name, rows in zip(names if len(set(names)) == len(paths) else paths, runs, strict=True)
    )
    summary = summarise(scored, domains, *rivals)
    if is_rubric:
        embedder, remedy = choose_embedder(args.embeddings)
        summary["rubric"] = rubric.rubric_measures(scored, gold, embedder)
        if remedy:
            say(f"For the semantic match, {remedy}.")
    if args.model:
        summary["gate"] = check_promises(scored, engine.gates, gold)
    if args.report:
        from chartgate.evaluation.report import render_report

        with atomic_write(args.report, private=True) as stream:
            stream.write(render_report(summary, scored, *rivals))
        say(f"Wrote {args.report}. It quotes the worst dictations.")
    if args.json:
        print(json.dumps(summary))
        return 0
    shown = [tables.scores(summary), tables.rubric(summary), tables.comparison(summary)]
    shown += [tables.errors_by_category(summary)]
    shown += [tables.errors_by_concept(summary, CONCEPTS_SHOWN), tables.review_rates(summary)]
    print_tables([*shown, tables.promises(summary)])
    return 0


def print_tables(tables: list["Table"]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid

    from chartgate.formats.display import printable

    console = Console(markup=False, emoji=False, highlight=False)
    for table in (table for table in tables if table.rows):
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for number, name in enumerate(table.header):
            grid.add_column(name, justify="right" if number else "left", overflow="fold")
        for row in table.rows:
            grid.add_row(*map(printable, row))
        console.print(printable(table.title), style="bold")
        console.print(grid)
        note = f"{printable(table.note)}\n" if table.note else ""
        console.print(note, style="bold red" if table.is_alarm else "dim")
