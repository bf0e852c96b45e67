"""Line charts as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

COLOURS = ("#1f6fb2", "#c8531d", "#2a7f4f", "#7a7a7a")
LEFT, RIGHT, TOP, BOTTOM = 62, 18, 12, 42


class Axis(NamedTuple):
    label: str
    ticks: Sequence[float]  # The first and last are the axis's ends.
    spec: str = "g"

    def share(self, value: float) -> float:
        return min(1, max(0, (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])))


class Line(NamedTuple):
    points: Sequence[tuple[float, float]]
    label: str = ""
    colour: str = COLOURS[0]
    dashed: bool = False
    radii: Sequence[float] = ()  # Of a dot on each point.


def line_chart(
    title: str, x: Axis, y: Axis, lines: Sequence[Line], width: int = 560, height: int = 340
) -> Markup:
    def across(value: float) -> float:
        return round(LEFT + x.share(value) * (width - LEFT - RIGHT), 1)

    def up(value: float) -> float:
        return round(height - BOTTOM - y.share(value) * (height - TOP - BOTTOM), 1)

    def text(words: str, left: float, top: float, anchor: str, turn: int = 0) -> Markup:
        return Markup(
            '<text transform="translate({} {}) rotate({})" text-anchor="{}" fill="#333">{}</text>'
        ).format(left, top, turn, anchor, words)

    stroke = Markup('<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"{}/>')
    canvas = Markup('<title>{}</title><rect width="100%" height="100%" fill="#fff"/>')
    parts = [canvas.format(title)]
    for tick in y.ticks:
        parts.append(stroke.format(f"{LEFT},{up(tick)} {width - RIGHT},{up(tick)}", "#ddd", 1, ""))
        parts.append(text(format(tick, y.spec), LEFT - 6, up(tick) + 4, "end"))
    parts += [text(format(t, x.spec), across(t), height - BOTTOM + 17, "middle") for t in x.ticks]
    parts.append(text(x.label, (LEFT + width - RIGHT) / 2, height - 6, "middle"))
    parts.append(text(y.label, 12, (TOP + height - BOTTOM) / 2, "middle", -90))
    key_top = TOP
    for line in lines:
        places = [(across(a), up(b)) for a, b in line.points]
        dashes = Markup(' stroke-dasharray="5 4"' if line.dashed else "")
        path = " ".join(f"{a},{b}" for a, b in places)
        parts.append(stroke.format(path, line.colour, 1 if line.dashed else 2, dashes))
        dot = Markup('<circle cx="{}" cy="{}" r="{:.1f}" fill="{}"/>')
        dots = zip(places, line.radii, strict=False)
        parts += [dot.format(*place, radius, line.colour) for place, radius in dots]
        if line.label:
            key_top += 16
            sample = f"{LEFT + 8},{key_top - 4} {LEFT + 26},{key_top - 4}"
            parts.append(stroke.format(sample, line.colour, 2, dashes))
            parts.append(text(line.label, LEFT + 32, key_top, "start"))
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {0} {1}" width="{0}" '
        'height="{1}" font-family="sans-serif" font-size="12">{2}</svg>'
    ).format(width, height, Markup().join(parts))
