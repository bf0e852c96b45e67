"""`chartgate rules check`: validates rule packs and runs their examples."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from chartgate.cli.console import counted
from chartgate.formats.display import printable


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    check = actions.add_parser("check", help="validate packs and run their examples")
    check.add_argument(
        "packs", nargs="*", type=Path, metavar="PACK", help="YAML files (default: the built-in)"
    )


def run(args: Namespace) -> int:
    from chartgate.rules.check import builtin_packs, check_pack

    reports = [check_pack(path) for path in args.packs or builtin_packs()]
    for report in reports:
        print(printable(f"{report.name}: {_tally(report.rules, len(report.problems))}"))
        for problem in report.problems:
            print(f"  {printable(problem)}")
    problems = sum(len(report.problems) for report in reports)
    if len(reports) > 1:
        print(f"In all: {_tally(sum(report.rules for report in reports), problems)}")
    return 1 if problems else 0


def _tally(rules: int, problems: int) -> str:
    return f"{counted(rules, 'rule')}, {counted(problems, 'problem') if problems else 'all pass'}"
