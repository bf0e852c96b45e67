"""A table for the terminal. Everything from a dictation or a flowsheet is shown as plain text."""

from collections.abc import Sequence

from chartgate.formats.columns import Cell, Line, columns, styled
from chartgate.formats.display import (
    by_urgency,
    confidence_text,
    printable,
    qualifiers,
    reasons,
    remarks,
    tally,
)
from chartgate.formats.layout import Layout, Options
from chartgate.schema.observation import Flag, Observation, Result, SetAside, Span
from chartgate.schema.printing import value_text

_BOLD, _DIM, _RED, _GREEN, _YELLOW = "1", "2", "1;31", "32", "33"
_HEADINGS = ("Observation", "Value", "Conf.", "Status", "Evidence")


def _render(result: Result, options: Options) -> bytes:
    width, color = options.width, options.color
    title = styled(printable(f"Dictation {result.id}"), _BOLD, color)
    parts = [f"{title}: {tally(result)}"]
    if rows := [_observation(item, options.explain) for item in by_urgency(result)]:
        parts.append(columns(_HEADINGS, rows, width, color))
    removed = result.removed if options.explain else ()
    for heading, items in (("Heard, not charted", result.unplaced), ("Removed", removed)):
        if rows := [_set_aside(item) for item in items]:
            parts.append(columns((heading, "Value", "Why", "Evidence"), rows, width, color))
    parts += [styled(printable(remark), _YELLOW, color) for remark in remarks(result)]
    return ("\n\n".join(parts) + "\n").encode()


def _observation(item: Observation, explain: bool) -> list[Cell]:
    critical = Flag.CRITICAL in item.flags
    color = _GREEN if item.status == "accepted" else _RED if critical else _YELLOW
    value = [Line(value_text(item.value, item.unit), _RED if critical else _BOLD)]
    if detail := qualifiers(item):
        value.append(Line(f"({detail})"))
    evidence = _quoted(item.evidence)
    if explain:
        evidence += [Line(reason, _DIM) for reason in reasons(item)]
    status = f"{item.status}: {', '.join(item.flags)}" if item.flags else item.status
    confidence = confidence_text(item.confidence)
    return [[Line(item.name)], value, [Line(confidence)], [Line(status, color)], evidence]


def _set_aside(item: SetAside) -> list[Cell]:
    texts = item.name, value_text(item.value), f"{item.step}: {item.reason}"
    return [*([Line(text)] for text in texts), _quoted(item.evidence)]


def _quoted(spans: Sequence[Span]) -> list[Line]:
    return [Line(" ".join(f'"{span.text}"' for span in spans))] if spans else []


TABLE = Layout(_render, between=b"\n")
