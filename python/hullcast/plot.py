"""A small chart as SVG, so that a plot needs no other package."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from xml.sax.saxutils import escape

from hullcast.files import Files, Kind, Refused

WIDTH, HEIGHT = 720, 380
LEFT, RIGHT, TOP, BOTTOM = 64, 700, 64, 332


@dataclass
class Series:
    label: str
    color: str
    points: Sequence[tuple[float, float]]
    joined: bool = True


def add_chart_output(files: Files, path: str) -> None:
    if not path.lower().endswith(".svg") and not files.is_stream(path):
        raise Refused("--plot writes SVG: name a .svg file")
    files.add_output(path, Kind.SVG)


def ticks(low: float, high: float) -> list[float]:
    """Round numbers that span the range."""
    rough = max(high - low, abs(high) * 1e-9) / 6 or 0.2
    step = min(
        m * 10.0 ** math.floor(math.log10(rough))
        for m in (1, 2, 5, 10)
        if m * 10.0 ** math.floor(math.log10(rough)) >= rough
    )
    first = math.floor(low / step)
    return [i * step for i in range(first, max(math.ceil(high / step), first + 1) + 1)]


def chart(
    title: str, axes: tuple[str, str], series: Sequence[Series], band: tuple[float, float] | None = None
) -> str:
    """`band` shades a range of y."""
    xs = [x for each in series for x, _ in each.points]
    ys = [y for each in series for _, y in each.points] + list(band or ())
    across, up = ticks(min(xs), max(xs)), ticks(min(ys), max(ys))

    def at_x(x: float) -> float:
        return round(LEFT + (x - across[0]) / (across[-1] - across[0]) * (RIGHT - LEFT), 1)

    def at_y(y: float) -> float:
        return round(BOTTOM - (y - up[0]) / (up[-1] - up[0]) * (BOTTOM - TOP), 1)

    def words(x: float, y: float, text: str, style: str = 'text-anchor="middle"') -> str:
        return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'

    parts = [
        '<rect width="100%" height="100%" fill="white"/>',
        words(LEFT, 24, title, 'font-size="15" font-weight="bold"'),
    ]
    for y in up:
        parts += [f'<path d="M{LEFT} {at_y(y)}H{RIGHT}" stroke="#e2e6ea"/>']
        parts += [words(LEFT - 8, at_y(y) + 4, f"{y:.6g}", 'text-anchor="end"')]
    parts += [words(at_x(x), BOTTOM + 18, f"{x:.10g}") for x in across]
    parts += [words((LEFT + RIGHT) / 2, HEIGHT - 10, axes[0])]
    parts += [words(-(TOP + BOTTOM) / 2, 16, axes[1], 'text-anchor="middle" transform="rotate(-90)"')]
    if band:
        parts += [f'<path d="M{LEFT} {at_y(band[0])}H{RIGHT}V{at_y(band[1])}H{LEFT}z" fill="#1f77b422"/>']
    legend = LEFT
    for each in series:
        spots = [(at_x(x), at_y(y)) for x, y in each.points]
        path = (
            "M" + "L".join(f"{x} {y}" for x, y in spots)
            if each.joined
            else "".join(f"M{x} {y}h0" for x, y in spots)
        )
        width = 2 if each.joined else 6
        pen = f'fill="none" stroke="{each.color}" stroke-width="{width}" stroke-linecap="round"'
        parts += [f'<path d="{path}M{legend + 3} 43h{12 if each.joined else 0}" {pen}/>']
        parts += [words(legend + (21 if each.joined else 11), 47, each.label, "")]
        legend += 40 + 7 * len(each.label)
    style = 'font-family="sans-serif" font-size="12" fill="#222"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" {style}>'
    return "\n".join([head, *parts, "</svg>\n"])
