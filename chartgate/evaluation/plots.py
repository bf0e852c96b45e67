"""The report's charts: reliability curves, and risk against the share accepted."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from chartgate.conformal.reliability import risk_curve
from chartgate.evaluation.chart import COLOURS, Axis, Line, line_chart
from chartgate.evaluation.runs import Run
from chartgate.evaluation.scoring import Score
from chartgate.evaluation.tables import Summary

QUARTERS = (0, 0.25, 0.5, 0.75, 1)
CURVE_POINTS = 300
FEWEST_JOINED = 5  # A smaller bin gets a dot, and does not bend the line.
FEWEST_ACCEPTED = 20  # Below this, one error makes a spike that says nothing.


def reliability_plot(name: str, category: Summary) -> Markup:
    bins = category["reliability"]
    largest = max(part["size"] for part in bins)
    places = {(part["confidence"], part["accuracy"]): part["size"] for part in bins}
    curve = Line([place for place, size in places.items() if size >= FEWEST_JOINED])
    dots = [Line([at], radii=[1.5 + 5 * math.sqrt(size / largest)]) for at, size in places.items()]
    ideal = Line([(0, 0), (1, 1)], colour=COLOURS[-1], dashed=True)
    x, y = Axis("Confidence", QUARTERS), Axis("Share right", QUARTERS)
    return line_chart(f"Reliability: {name}", x, y, [ideal, curve, *dots], width=260, height=220)


def risk_plot(runs: Sequence[Run], risk: float | None) -> Markup | None:
    """A curve for each run that states confidences, and a dot where its gate stood."""
    lines = []
    for run, colour in reversed(list(zip(runs, COLOURS, strict=False))):  # The first lies on top.
        score = run.corrected
        if points := _risk_points(score):
            lines.append(Line(points, run.name[:50], colour))
        if score.accepted_right + score.accepted_wrong:
            stood = [(score.accepted_share, score.accepted_error)]
            lines.append(Line(stood, colour=colour, radii=[6]))
    if not lines:
        return None
    if risk is not None:
        lines.append(Line([(0, risk), (1, risk)], "The gate's risk", COLOURS[-1], dashed=True))
    highest = max(error for line in lines for _, error in line.points)
    step = next(step for step in (0.01, 0.025, 0.05, 0.1, 0.2) if highest <= 6 * step)
    ticks = [step * number for number in range(max(2, math.ceil(highest / step)) + 1)]
    x = Axis("True values accepted", [number / 10 for number in range(11)], ".0%")
    y = Axis("Error among accepted", ticks, ".1%" if step == 0.025 else ".0%")
    return line_chart("Risk against share accepted", x, y, lines)


def _risk_points(score: Score) -> list[tuple[float, float]]:
    rated = [
        (entry.confidence, right)
        for row in score.matches
        for entry, right in row.predictions()
        if entry.confidence is not None and not entry.flagged
    ]
    curve = risk_curve(*zip(*rated, strict=True)) if rated else []
    points = [
        (right / max(score.right + score.missed, 1), wrong / (right + wrong))
        for _, right, wrong in curve
        if right + wrong >= min(FEWEST_ACCEPTED, len(rated))
    ]
    return points[:: -1 - len(points) // CURVE_POINTS]
