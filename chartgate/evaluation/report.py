"""A run's evaluation as one self-contained page, with no script."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from chartgate.evaluation import tables
from chartgate.evaluation.plots import reliability_plot, risk_plot
from chartgate.evaluation.runs import Run
from chartgate.evaluation.scoring import Entry, Match
from chartgate.evaluation.summary import outcomes
from chartgate.formats.display import encodable
from chartgate.formats.highlight import highlight
from chartgate.schema.observation import Span

WORST_SHOWN = 10


class _Mistake(NamedTuple):
    entry: Entry
    kind: str
    labelled: list[str]  # For a wrong value, what the labels say instead.


class _Case(NamedTuple):
    id: str
    right: int
    text: Markup
    mistakes: list[_Mistake]


def render_report(summary: tables.Summary, run: Run, rival: Run | None = None) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    erring = (row for row in run.corrected.matches if row.wrong or row.missed)
    page = environment.get_template("report.html").render(
        name=run.name,
        summary=summary,
        tables=tables,
        risk_plot=risk_plot([run, rival] if rival else [run], summary.get("gate", {}).get("risk")),
        reliability=[
            (name, row, reliability_plot(name, row))
            for name, row in tables.categories(summary)
            if "reliability" in row
        ],
        worst=[_case(row) for row in sorted(erring, key=_harm, reverse=True)[:WORST_SHOWN]],
    )
    return encodable(page)


def _harm(row: Match) -> tuple[int, int]:
    """An error that reached the chart outweighs any number that a person would have seen."""
    return sum(entry.accepted for entry in row.wrong), len(row.wrong) + len(row.missed)


def _case(row: Match) -> _Case:
    evidence: defaultdict[str, list[Span]] = defaultdict(list)
    mistakes = []
    for entry, fate in outcomes(row):
        evidence["right" if fate == "right" else "wrong"] += entry.evidence
        if fate != "right":
            instead = [str(e.value) for e in row.missed if e.concept_id == entry.concept_id]
            mistakes.append(_Mistake(entry, fate, instead if fate == "wrong_value" else []))
    return _Case(row.id, len(row.right), highlight(row.transcript, evidence), mistakes)
