"""Doors, their frames, and ironwork that can be seen through."""

import numpy as np

from .canvas import Canvas
from .fields import (
    Array,
    band,
    crescent,
    disc,
    foil,
    lancet,
    overlap,
    polygon,
    rectangle,
    repeat,
    smooth,
    union,
)
from .masonry import BRASS, DRESSED, IRON, archway, boards, coursed, ivy, moulding, shaft, weather


def door(name: str, wood: str, metal: str = IRON, badge: str = "") -> Array:
    canvas = Canvas(name)
    x, y = canvas.x, canvas.y
    boards(canvas, y - 2, 8, wood)
    leaf = lancet(x, y, 0.43, 0.02, 0.97)
    canvas.shade(np.where(leaf > 0, 0.6, 1))
    canvas.raise_(abs(leaf) - 0.022, metal, 0.012)
    canvas.raise_(foil(abs(x) - 0.4, y - 0.9, 0.055, 3), metal, 0.012)
    for height in (0.2, 0.68):
        curls = abs(disc(abs(x) - 0.2, abs(y - height) - 0.062, 0.042)) - 0.009
        canvas.raise_(overlap(union(abs(y - height) - 0.022, curls), leaf), metal, 0.012, 0.008)
        canvas.raise_(overlap(disc(repeat(x, 0.1), y - height, 0.012), leaf), "#a8a8b4", 0.02)
    if badge:
        canvas.raise_(disc(x, y - 0.45, 0.16), metal, 0.015, 0.02)
        canvas.raise_(disc(x, y - 0.45, 0.128), "#141020", 0.01)
    if badge == "moon":
        canvas.glow(crescent(x, y - 0.45, 0.1), "#a0d4ff")
    elif badge == "sun":
        canvas.glow(
            disc(x, y - 0.45, 0.085) + 0.03 * (abs(np.sin(6 * np.arctan2(x, y - 0.45))) - 0.9), "#f4d460"
        )
    else:
        canvas.raise_(foil(x - 0.26, y - 0.48, 0.055, 4), metal, 0.01)
        canvas.raise_(abs(disc(x - 0.26, y - 0.425, 0.052)) - 0.011, BRASS, 0.028)
    canvas.shade(1 - 0.3 * smooth(0.25, 0, y))
    return canvas.finish()


def jamb() -> Array:
    canvas = Canvas("jamb")
    coursed(canvas, 4, 2)
    canvas.raise_(abs(canvas.x) - 0.06, "#242028", -0.02)
    for offset in (0.15, 0.36):
        shaft(canvas, abs(canvas.x) - offset, 0, 0.99, 0.055)
    weather(canvas, 0.3)
    return canvas.finish()


def ironwork(canvas: Canvas, shape: Array) -> None:
    rust = smooth(0.4, 1.6, canvas.noise(0.025)) * (shape < 0)
    canvas.raise_(shape, "#686878", canvas.height, 0.012, 0.5)
    canvas.stain(0.7 * rust, "#8c5030")


def portcullis() -> Array:
    canvas = Canvas("portcullis")
    x, y = repeat(canvas.x + 1 / 12, 1 / 6), canvas.y
    canvas.cut(y - 2)
    ironwork(canvas, abs(x) - np.minimum(0.018, y * 0.2))
    ironwork(canvas, abs(repeat(y - 0.19, 0.2)) - 0.016)
    canvas.raise_(disc(x, repeat(y - 0.19, 0.2), 0.02), BRASS, 0.025, 0.016)
    return canvas.finish(0)


def railings() -> Array:
    canvas = Canvas("railings")
    x, y = repeat(canvas.x + 1 / 16, 1 / 8), canvas.y
    canvas.cut(y - 2)
    top = 0.8 + 0.06 * np.cos(2 * np.pi * (canvas.x - x))
    spears = polygon(x, y - top, [(0, -0.03), (0.026, 0.01), (0, 0.1), (-0.026, 0.01)])
    rails = union(abs(y - 0.16), abs(y - 0.58), abs(y - 0.69)) - 0.009
    rings = abs(disc(repeat(canvas.x, 1 / 8), y - 0.635, 0.044)) - 0.006
    ironwork(canvas, union(overlap(abs(x) - 0.01, y - top), spears, rails, rings))
    canvas.raise_(y - 0.09, "#949090", 0.02, 0.02)
    ivy(canvas, 1, 0.5)
    return canvas.finish(0)


def cell_bars() -> Array:
    canvas = Canvas("cell")
    canvas.cut(canvas.y - 2)
    ironwork(canvas, abs(repeat(canvas.x + 1 / 14, 1 / 7)) - 0.013)
    ironwork(
        canvas,
        union(abs(canvas.y - 0.03), abs(canvas.y - 0.3), abs(canvas.y - 0.75), abs(canvas.y - 0.97)) - 0.02,
    )
    return canvas.finish(0)


def arcade() -> Array:
    """The cloister's screen: one traceried arch over a low wall."""
    canvas = Canvas("arcade")
    x, y = canvas.x, canvas.y
    coursed(canvas, 8, 4)
    arch = lancet(x, y, 0.41, 0.16, 0.95)
    archway(canvas, arch, 0.06)
    canvas.raise_(arch, "#a8a298", -0.01)
    openings = union(lancet(abs(x) - 0.205, y, 0.175, 0.16, 0.72), foil(x, y - 0.785, 0.095, 4))
    canvas.raise_(band(openings, 0, 0.026), DRESSED, 0, 0.013)
    weather(canvas, 0.4)
    canvas.cut(overlap(openings, arch))
    shaft(canvas, x, 0.16, 0.52, 0.022)
    shaft(canvas, abs(x) - 0.5, 0.16, 0.56, 0.06)
    moulding(canvas, 0.15)
    canvas.raise_(rectangle(x, y, 1, 0.975, 2), DRESSED, 0.02)
    return canvas.finish(0.2)
