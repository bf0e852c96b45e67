"""Text in columns for a terminal. Rich's tables take several times as long as extraction."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len

from chartgate.formats.display import printable

_GAP = "  "
_NARROWEST = 8


class Line(NamedTuple):
    text: str
    style: str = ""  # ANSI parameters, such as "1;31".


Cell = Sequence[Line]


def styled(text: str, style: str, color: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if color and style and text else text


def columns(
    headings: Sequence[str], rows: Sequence[Sequence[Cell]], width: int, color: bool
) -> str:
    """A heading, a rule and the rows. The widest columns wrap until the table fits."""
    table = [[[Line(heading, "1")] for heading in headings]]
    table += [
        [[Line(printable(text), style) for text, style in cell] for cell in row] for row in rows
    ]
    needs = [
        max(cell_len(line.text) for cell in column for line in cell)
        for column in zip(*table, strict=True)
    ]
    widths = _shared_out(needs, width - len(_GAP) * (len(needs) - 1))
    lines = [line for row in table for line in _row(row, widths, color)]
    rule = styled("─" * (sum(widths) + len(_GAP) * (len(widths) - 1)), "2", color)
    lines.insert(len(_row(table[0], widths, color)), rule)
    return "\n".join(lines)


def _shared_out(needs: list[int], room: int) -> list[int]:
    widths = needs.copy()
    for done, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], max(room // (len(needs) - done), _NARROWEST))
        room -= widths[column]
    return widths


def _row(cells: Sequence[Cell], widths: list[int], color: bool) -> list[str]:
    stacks = [
        [Line(part, style) for text, style in cell for part in _wrapped(text, width)]
        for cell, width in zip(cells, widths, strict=True)
    ]
    return [
        _GAP.join(
            styled(text, style, color) + " " * (width - cell_len(text))
            for (text, style), width in zip(level, widths, strict=True)
        ).rstrip()
        for level in zip_longest(*stacks, fillvalue=Line(""))
    ]


def _wrapped(text: str, width: int) -> list[str]:
    if cell_len(text) <= width:
        return [text]
    lines = textwrap.wrap(text, width)
    if any(cell_len(line) > width for line in lines):  # Some characters take two cells.
        return textwrap.wrap(text, width // 2)
    return lines
