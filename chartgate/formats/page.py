"""One self-contained HTML page, with no script: each dictation beside its observations."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from chartgate.formats.display import (
    by_urgency,
    confidence_text,
    encodable,
    flag_reason,
    qualifiers,
    reasons,
    remarks,
    tally,
)
from chartgate.formats.highlight import highlight
from chartgate.formats.layout import Layout, Options
from chartgate.schema.observation import Flag, Observation, Result, SetAside
from chartgate.schema.printing import value_text

_LINKED_ROWS = 80  # Pointing at one of a dictation's first rows lights up its own evidence.
_LINKS = ",".join(f"section:has(tr.o{row}:hover) mark.o{row}" for row in range(_LINKED_ROWS))
_HEAD = f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Flowsheet observations</title>
<style>
{Path(__file__).with_name("page.css").read_text(encoding="utf-8")}
{_LINKS} {{ background: var(--focus); }}
</style></head><body>
<header><h1>Flowsheet observations</h1>
<span class="badge accepted">accepted</span> <span class="badge review">review</span>
<span class="badge critical">critical</span> <span class="badge unplaced">not charted</span>
</header><main>
"""


def _render(result: Result, options: Options) -> bytes:
    observations = list(enumerate(by_urgency(result)))
    evidence = {f"o{row} {_kind(item)}": item.evidence for row, item in observations}
    evidence["unplaced"] = tuple(span for item in result.unplaced for span in item.evidence)
    rows = [_observation(row, item, options.explain) for row, item in observations]
    parts = [
        f"<section><h2>Dictation {escape(result.id)} <small>{tally(result)}</small></h2>",
        f"<blockquote>{highlight(result.transcript, evidence)}</blockquote><div>",
        _table("findings", ("Observation", "Value", "Confidence", "Status"), rows),
        _set_aside("Heard, not charted", result.unplaced),
        _set_aside("Removed", result.removed if options.explain else ()),
        *(f"<p>{escape(remark)}</p>" for remark in remarks(result)),
        "</div></section>\n",
    ]
    return encodable("".join(parts)).encode()


def _kind(item: Observation) -> str:
    return "critical" if Flag.CRITICAL in item.flags else item.status


def _small(lines: Iterable[str]) -> str:
    return "".join([f"<small>{escape(line)}</small>" for line in lines if line])


def _observation(row: int, item: Observation, explain: bool) -> str:
    why = reasons(item) if explain else map(flag_reason, item.flags)
    return (
        f'<tr class="o{row}"><td>{escape(item.name)}</td>'
        f"<td>{escape(value_text(item.value, item.unit))}{_small([qualifiers(item)])}</td>"
        f"<td>{confidence_text(item.confidence)}</td>"
        f'<td><span class="badge {_kind(item)}">{item.status}</span>{_small(why)}</td></tr>\n'
    )


def _set_aside(heading: str, items: Sequence[SetAside]) -> str:
    rows = [
        f"<tr><td>{escape(item.name)}</td><td>{escape(value_text(item.value))}</td>"
        f"<td>{escape(item.reason)}{_small(f'“{span.text}”' for span in item.evidence)}</td></tr>\n"
        for item in items
    ]
    return _table("aside", (heading, "Value", "Why"), rows)


def _table(kind: str, headings: Sequence[str], rows: list[str]) -> str:
    if not rows:
        return ""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(rows)
    return f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


HTML = Layout(_render, head=_HEAD.encode(), foot=b"</main></body></html>\n")
