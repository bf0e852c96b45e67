"""`chartgate schema`: which rules reach a flowsheet's rows, and what its output may hold."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from chartgate.cli.console import counted, say
from chartgate.formats.display import printable

if TYPE_CHECKING:
    from chartgate.engine.engine import Binding


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    check = actions.add_parser("check", help="validate it, and show which rules bind to each row")
    export = actions.add_parser("json-schema", help="print the JSON Schema of its output rows")
    for action in (check, export):
        action.add_argument(
            "file", nargs="?", type=Path, metavar="FILE", help="a flowsheet (default: the built-in)"
        )
    add = check.add_argument
    add(
        "--rules", type=Path, action="append", default=[], metavar="PACK", help="a rule pack to add"
    )
    add("--json", action="store_true", help="print one object a row, with each rule's name")


def run(args: Namespace) -> int:
    from chartgate.engine.engine import Engine
    from chartgate.engine.model import WARD_SCHEMA
    from chartgate.schema.validation import json_schema
    from chartgate.semantic.rubric import read_schema_or_rubric

    path = args.file or WARD_SCHEMA
    if args.action == "json-schema":
        print(json.dumps(json_schema(read_schema_or_rubric(path)), indent=2))
        return 0
    bindings = Engine.from_schema(path, rules=tuple(args.rules)).bindings()
    if args.json:
        print(json.dumps(list(map(_as_json, bindings)), indent=2))
    else:
        print("\n".join(map(printable, _report(bindings))))
    if not all(binding.rules for binding in bindings):
        say("To reach a row, give it `synonyms` in the flowsheet or add a pack with --rules.")
    return 0


def _as_json(binding: "Binding") -> dict[str, object]:
    return {
        "id": binding.concept.id,
        "name": binding.concept.name,
        "findings": binding.findings,
        "rules": binding.rules,
        "unreached_options": binding.unreached,
    }


def _report(bindings: "list[Binding]") -> list[str]:
    bound = [binding for binding in bindings if binding.rules]
    alone = [binding.concept for binding in bindings if not binding.rules]
    lines = ["Rows that rules bind to", ""] if bound else []
    for binding in bound:
        concept, rules = binding.concept, counted(len(binding.rules), "rule")
        lines.append(f"{concept.name} [{concept.id}] <- {', '.join(binding.findings)} ({rules})")
        if binding.unreached:
            lines.append(f"    options with only their own words: {', '.join(binding.unreached)}")
    if alone:
        lines += ["", "Rows with only their own words to go on", ""]
        lines += [f"{concept.name} [{concept.id}]" for concept in alone]
    total = counted(len(bindings), "row")
    return [*lines, "", f"{total}: {len(bound):,} with rules, {len(alone):,} with only their words"]
