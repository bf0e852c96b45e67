"""A table for the terminal. Everything from a dictation or a flowsheet is shown as plain text."""

import io
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from chartgate.formats.display import (
    flag_reason,
    printable,
    qualifiers,
    remarks,
    tally,
    value_text,
)
from chartgate.formats.layout import Layout, Options
from chartgate.schema.observation import Flag, Observation, Result, SetAside, Span


def _render(result: Result, options: Options) -> bytes:
    screen = io.StringIO()
    console = Console(
        file=screen,
        width=options.width,
        force_terminal=options.color,
        color_system="standard" if options.color else None,
    )
    console.print(Text.assemble(_text(f"Dictation {result.id}", "bold"), f": {tally(result)}"))
    if result.observations:
        table = _table("Observation", "Value", "Conf.", "Status", "Evidence")
        for observation in result.observations:
            table.add_row(*_cells(observation, options.explain))
        console.print(table)
    if result.unplaced:
        console.print(_set_aside("Heard, not charted", result.unplaced))
    if options.explain and result.removed:
        console.print(_set_aside("Removed", result.removed))
    for remark in remarks(result):
        console.print(_text(remark, "yellow"))
    return "".join(f"{line.rstrip()}\n" for line in screen.getvalue().splitlines()).encode()


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _table(*headings: str) -> Table:
    columns = (Column(heading, overflow="fold") for heading in headings)
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )


def _cells(item: Observation, explain: bool) -> list[Text]:
    critical = Flag.CRITICAL in item.flags
    color = "green" if item.status == "accepted" else "bold red" if critical else "yellow"
    value = _text(value_text(item.value, item.unit), "bold red" if critical else "bold")
    if detail := qualifiers(item):
        value.append(_text(f" ({detail})", "not bold"))
    evidence = [_quoted(item.evidence)] if item.evidence else []
    if explain:
        evidence += [_text(flag_reason(flag), color) for flag in item.flags]
        evidence += [_text(reason, "dim") for reason in item.reasons]
    status = f"{item.status}: {', '.join(item.flags)}" if item.flags else item.status
    confidence = Text(f"{item.confidence:.2f}")
    return [_text(item.name), value, confidence, Text(status, color), Text("\n").join(evidence)]


def _set_aside(heading: str, items: Sequence[SetAside]) -> Table:
    table = _table(f"\n{heading}", "Value", "Why", "Evidence")
    for item in items:
        why = _text(f"{item.step}: {item.reason}")
        table.add_row(_text(item.name), _text(value_text(item.value)), why, _quoted(item.evidence))
    return table


def _quoted(spans: Sequence[Span]) -> Text:
    return _text(" ".join(f'"{span.text}"' for span in spans))


TABLE = Layout(_render, between=b"\n")
