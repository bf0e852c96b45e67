"""`chartgate evaluate`: scores predictions against labels."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chartgate.evaluation.tables import Table

CONCEPTS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("predicted", metavar="PREDICTED", help="jsonl or submission output, or a recorded run")
    add("gold", metavar="GOLD", help="labelled dictations")
    add("--schema", type=Path, metavar="FILE", help="the flowsheet, for names, types and domains")
    add("--json", action="store_true", help="print one JSON object, with every figure")
    add("--report", type=Path, metavar="FILE.html", help="also write a self-contained page")
    add("--compare", metavar="OTHER", help="other predictions, to test the difference from")


def run(args: argparse.Namespace) -> int:
    from chartgate.errors import InputError
    from chartgate.evaluation import tables
    from chartgate.evaluation.runs import read_by_id, score_run
    from chartgate.evaluation.summary import summarise
    from chartgate.files import atomic_write
    from chartgate.schema.reading import read_schema

    inputs = filter(None, (args.predicted, args.gold, args.schema, args.compare))
    if args.report and args.report.resolve() in {Path(name).resolve() for name in inputs}:
        raise InputError(f"{args.report} is also an input: give another file for --report")
    schema = read_schema(args.schema) if args.schema else None
    gold = read_by_id(args.gold)
    scored, *rivals = (
        score_run(Path(path).name, read_by_id(path), gold, schema)
        for path in filter(None, (args.predicted, args.compare))
    )
    summary = summarise(scored, schema, *rivals)
    if args.report:
        from chartgate.evaluation.report import render_report

        with atomic_write(args.report, private=True) as stream:
            stream.write(render_report(summary, scored, *rivals))
        print(f"Wrote {args.report}. It quotes the worst dictations.", file=sys.stderr)
    if args.json:
        print(json.dumps(summary))
        return 0
    shown = [tables.scores(summary), *([tables.comparison(summary)] if rivals else [])]
    shown += [tables.errors_by_category(summary), tables.errors_by_concept(summary, CONCEPTS_SHOWN)]
    print_tables([*shown, tables.gate(summary)])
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
        console.print(f"{table.note}\n" if table.note else "", style="dim")
