"""Stained glass, and the walls that hold it."""

import numpy as np

from .canvas import Canvas
from .fields import (
    Array,
    bell,
    crescent,
    disc,
    foil,
    gradient,
    lancet,
    overlap,
    polygon,
    rectangle,
    repeat,
    union,
    voronoi,
)
from .masonry import DRESSED, archway, coursed, moulding, shaft, weather

BLUE = ("#101c68", "#2040b8", "#4484ec")
RUBY = ("#6c1020", "#c02430", "#f05840")
AMBER = ("#c88018", "#f4c848", "#fff0a0")
GREEN = ("#10585a", "#28a494", "#78ecc8")
VIOLET = ("#3c1c60", "#7038a0", "#b470dc")
WHITE = ("#90b4dc", "#d0e2f0", "#ffffff")
LEAD = "#0c0a14"


class Glazier:
    """Lays pieces of glass within an opening, each with a line of lead round it."""

    def __init__(self, canvas: Canvas, opening: Array) -> None:
        self.canvas, self.opening = canvas, opening
        index, self.edge = voronoi(canvas.x, canvas.y, canvas.rng.random((70, 2)) / 2, (0.5, 0.5))
        self.tone = canvas.rng.random(70)[index] * 0.8 + 0.15 + 0.08 * canvas.grain
        canvas.height[opening < 0] = -0.02

    def lay(self, shape: Array, colors: tuple[str, ...], lead: float = 0.006) -> None:
        self.canvas.glow(overlap(shape - lead, self.opening), LEAD)
        glass = gradient(self.tone, *colors) * np.where(self.edge < 0.002, 0.55, 1)[..., None]
        self.canvas.glow(overlap(shape + lead / 2, self.opening), glass)

    def saint(self, x: Array, y: Array, size: float, robe: tuple[str, ...]) -> None:
        """A figure that stands at the origin, `size` high, and holds a bell."""
        x, y = x / size, y / size
        for side in (-1, 1):
            wing = [(0.05, 0.7), (0.2, 0.86), (0.26, 0.7), (0.23, 0.22), (0.1, 0.5)]
            self.lay(polygon(x * side, y, wing) * size, WHITE)
        self.lay(disc(x, y - 0.86, 0.135) * size, AMBER)
        self.lay(
            polygon(abs(x), y, [(-0.1, 0), (0.17, 0), (0.12, 0.4), (0.15, 0.68), (-0.1, 0.84)]) * size, robe
        )
        self.lay(polygon(abs(x), y, [(-0.1, 0), (0.06, 0), (0.03, 0.45), (-0.1, 0.45)]) * size, GREEN)
        self.lay(disc(x * 1.15, y - 0.84, 0.075) * size, ("#e8b890", "#f8dcc0"))
        self.lay(bell(x, y - 0.54, 0.1) * size, AMBER)

    def rose(self, x: Array, y: Array, radius: float) -> None:
        self.lay(disc(x, y, radius), BLUE)
        self.lay(foil(x, y, radius * 0.94, 12), RUBY)
        self.lay(disc(x, y, radius * 0.68), VIOLET)
        self.lay(foil(x, y, radius * 0.62, 6), AMBER)
        spokes = abs(repeat(np.arctan2(x, y) + np.pi / 12, np.pi / 6)) * np.hypot(x, y) - 0.004
        self.canvas.glow(overlap(spokes, disc(x, y, radius), radius * 0.66 - np.hypot(x, y)), LEAD)
        self.lay(disc(x, y, radius * 0.3), BLUE)
        self.lay(crescent(x, y, radius * 0.22), WHITE, 0.002)


def window(name: str, ground: tuple[str, ...], robe: tuple[str, ...]) -> Array:
    canvas = Canvas(name)
    x, y = canvas.x, canvas.y
    coursed(canvas, 8, 4)
    weather(canvas, 0.2)
    opening = lancet(x, y, 0.24, 0.18, 0.92)
    archway(canvas, opening, 0.07)
    glazier = Glazier(canvas, opening)
    glazier.lay(opening, AMBER)
    glazier.lay(opening + 0.032, ground)
    glazier.saint(x, y - 0.22, 0.6, robe)
    canvas.raise_(rectangle(x, y, 0.34, 0.13, 0.18), DRESSED, 0.035)
    return canvas.finish()


def church_wall(name: str) -> Canvas:
    """Three storeys, with a blind arcade below and a pierced parapet above."""
    canvas = Canvas(name, 3)
    x, y = canvas.x, canvas.y
    coursed(canvas, 8, 4)
    arches = lancet(repeat(x, 1 / 3), y, 0.115, 0.14, 0.8)
    canvas.shade(np.where(arches < 0, 0.62, 1))
    canvas.height[arches < 0] -= 0.035
    archway(canvas, arches, 0.045)
    shaft(canvas, repeat(x + 1 / 6, 1 / 3), 0.13, 0.66, 0.02)
    canvas.raise_(y - 0.12, "#98928c", 0.03, 0.02)
    moulding(canvas, 0.96)
    canvas.raise_(2.72 - y, DRESSED, 0.01)
    piercing = foil(repeat(x, 0.25), y - 2.83, 0.07, 4)
    canvas.raise_(piercing - 0.015, "#8c8888", -0.015)
    canvas.cut(piercing)
    moulding(canvas, 2.72)
    moulding(canvas, 2.93, 0.016)
    canvas.cut(2.95 - y)
    return canvas


def great_window(name: str, ground: tuple[str, ...], robe: tuple[str, ...]) -> Array:
    canvas = church_wall(name)
    x, y = canvas.x, canvas.y
    opening = lancet(x, y, 0.39, 1.09, 2.62)
    archway(canvas, opening, 0.09)
    canvas.raise_(opening, "#8c8888", -0.012)
    weather(canvas)
    light, rose = lancet(x, y, 0.35, 1.11, 2.06), disc(x, y - 2.27, 0.215)
    spandrels = disc(abs(x) - 0.285, y - 2.02, 0.058)
    glazier = Glazier(canvas, union(light, rose, spandrels))
    glazier.lay(light, RUBY if ground is BLUE else BLUE)
    glazier.lay(overlap(disc(light + 0.025, repeat(y, 0.09), 0.02)), AMBER, 0.003)
    glazier.lay(light + 0.055, ground)
    glazier.saint(x, y - 1.17, 0.8, robe)
    glazier.lay(spandrels, GREEN)
    glazier.rose(x, y - 2.27, 0.215)
    canvas.raise_(abs(rose - 0.012) - 0.014, DRESSED, 0, 0.014)
    return canvas.finish()


def pier() -> Array:
    """Goes between two great windows."""
    canvas = church_wall("pier")
    x, y = canvas.x, canvas.y
    canvas.raise_(rectangle(x, y, 0.27, -1, 2.72), "#78747c", 0.01)
    for offset, radius in ((0.2, 0.04), (0.115, 0.045), (0, 0.07)):
        for bottom, top in ((0.02, 0.99), (0.99, 2.1), (2.1, 2.72)):
            shaft(canvas, abs(x) - offset, bottom, top, radius)
    weather(canvas)
    return canvas.finish()
