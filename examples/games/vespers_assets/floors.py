"""Floors and ceilings."""

import numpy as np

from .canvas import Canvas
from .fields import Array, band, bell, disc, foil, gradient, overlap, rectangle, repeat, smooth, union
from .masonry import BRASS, DRESSED, boards, coursed, leaves, rubble, stones, timber


def flagstones() -> Array:
    canvas = Canvas("flagstones", color="#38383a")
    coursed(canvas, 3, 2, ("#7c7c84", "#949090", "#a49c90"))
    canvas.stain(0.6 * smooth(0.008, 0, canvas.height) * smooth(-0.5, 1, canvas.noise(0.08)), "#4c6838")
    return canvas.finish(0.15)


def cobbles() -> Array:
    canvas = Canvas("cobbles", color="#34402c")
    rubble(canvas, 6, 6, ("#74747c", "#98928c", "#a89c88"), 0.02)
    return canvas.finish(0.15)


def grass() -> Array:
    canvas = Canvas("grass")
    blades = canvas.noise(0.004, 3)
    tone = 0.5 + 0.09 * canvas.noise(0.06) + 0.13 * blades
    canvas.color = gradient(tone, "#1c3424", "#456b3c", "#86a05c")
    canvas.height = 0.0012 * blades
    for x, y in canvas.rng.random((7, 2)):
        canvas.paint(foil(repeat(canvas.x - x, 1), repeat(canvas.y - y, 1), 0.013, 5), "#e0e4f0")
    return canvas.finish(0)


def earth() -> Array:
    canvas = Canvas("earth")
    canvas.color = gradient(0.5 + 0.17 * canvas.noise(0.05), "#4a403e", "#7c7166")
    canvas.height = 0.002 * canvas.noise(0.02)
    leaves(canvas, canvas.rng.random((40, 2)), 0.018, ("#5c5a68", "#b0a48e"))
    canvas.height = canvas.height.clip(None, 0.008)
    return canvas.finish(0.2)


def tiles() -> Array:
    canvas = Canvas("tiles")
    u, v = (canvas.x + canvas.y) * 2, (canvas.x - canvas.y) * 2
    edge = np.minimum(abs(repeat(u, 1)), abs(repeat(v, 1))) / 2.83
    dark = (np.floor(u) + np.floor(v)).astype(int) % 2
    stones(canvas, dark, edge + 0.002, ("#a4a0a0", "#a4a0a0"), 0.005)
    canvas.height *= 0.4
    canvas.stain(0.9 * dark, "#38384c")
    canvas.stain(0.8 * dark * (foil(repeat(u + 0.5, 1), repeat(v + 0.5, 1), 0.24, 4) < 0), "#686478")
    canvas.shade(1 - 0.14 * (abs(canvas.noise(0.06)) < 0.08))
    return canvas.finish(0)


def carpet() -> Array:
    """A runner that goes north and south."""
    canvas = Canvas("carpet")
    x, y = canvas.x, repeat(canvas.y, 0.5)
    canvas.paint(y - 2, "#9c1e2a")
    diamond = abs(x) * 0.8 + abs(y) - 0.22
    canvas.paint(diamond, "#681424")
    canvas.paint(union(abs(diamond) - 0.008, foil(x, y, 0.08, 4), abs(abs(x) - 0.35) - 0.01), "#cc9c2c")
    canvas.paint(0.37 - abs(x), "#28244c")
    canvas.paint(union(foil(abs(x) - 0.425, repeat(y, 0.125), 0.034, 4), 0.482 - abs(x)), "#cc9c2c")
    canvas.shade(1 + 0.05 * canvas.noise(0.004) + 0.05 * canvas.noise(0.09))
    return canvas.finish(0)


def planks() -> Array:
    canvas = Canvas("planks")
    boards(canvas, canvas.y - 2, 6)
    ends = abs(repeat(canvas.y + ((canvas.x + 0.5) * 6).astype(int) * 0.37, 1))
    canvas.paint(ends - 0.004, "#20120c")
    canvas.paint(disc(abs(repeat(canvas.x + 1 / 12, 1 / 6)) - 0.04, ends - 0.025, 0.007), "#2c2a3a")
    return canvas.finish(0.1)


def water() -> Array:
    canvas = Canvas("water")
    ripples = canvas.noise(0.06)
    canvas.color = gradient(0.45 + 0.12 * canvas.noise(0.1), "#062024", "#10585a", "#28a494")
    canvas.glow(abs(ripples) - 0.16, "#125c5c")
    canvas.glow(abs(ripples) - 0.05, "#28a494")
    return canvas.finish(0)


def lid() -> Array:
    canvas = Canvas("lid")
    x, y = canvas.x, canvas.y
    canvas.raise_(rectangle(x, y, 0.5, 0, 1), DRESSED, 0, 0.03)
    canvas.raise_(rectangle(x, y, 0.41, 0.09, 0.91), "#908c8c", 0.01)
    cross = union(
        rectangle(x, y, 0.04, 0.15, 0.85),
        rectangle(x, y, 0.25, 0.58, 0.66),
        abs(disc(x, y - 0.62, 0.15)) - 0.022,
    )
    canvas.raise_(cross, DRESSED, 0.025, 0.02)
    canvas.stain(0.5 * smooth(0.7, 1.6, canvas.noise(0.05)), "#587040")
    return canvas.finish()


def seal() -> Array:
    """Marks a place where something happens."""
    canvas = Canvas("seal", color="#38383a")
    x, y = canvas.x, canvas.y - 0.5
    coursed(canvas, 3, 2)
    canvas.raise_(disc(x, y, 0.48), "#34344c", 0.02)
    points = overlap(band(np.hypot(x, y), 0.35, 0.41), abs(repeat(np.arctan2(x, y), np.pi / 8)) - 0.06)
    canvas.glow(
        union(abs(disc(x, y, 0.45)) - 0.01, abs(disc(x, y, 0.31)) - 0.008, points, bell(x, y, 0.2)), "#58d8b8"
    )
    return canvas.finish(0)


def vault() -> Array:
    canvas = Canvas("vault")
    x, y = canvas.x, canvas.y - 0.5
    out, along = np.maximum(abs(x), abs(y)), np.where(abs(x) > abs(y), y, x)
    course = (out * 12).astype(int)
    edge = np.minimum(abs(repeat(along, 1 / 12)), abs(repeat(out + (along * 12).astype(int) / 8, 0.25)))
    stones(canvas, course + 6 * (abs(along) * 12).astype(int), edge + 0.002, ("#7c787c", "#948c84"), 0.006)
    rib = abs(abs(x) - abs(y)) / 1.414
    canvas.shade(0.6 + 0.4 * smooth(0.02, 0.16, rib))
    canvas.raise_(union(rib - 0.036, 0.468 - out), "#a49e94", 0.02, 0.02)
    canvas.raise_(rib - 0.014, DRESSED, 0.04, 0.014)
    canvas.raise_(foil(x, y, 0.1, 8), DRESSED, 0.05, 0.03)
    canvas.raise_(disc(x, y, 0.04), BRASS, 0.08, 0.03)
    return canvas.finish(0)


def rafters() -> Array:
    canvas = Canvas("rafters")
    boards(canvas, canvas.y - 2, 7, "#684428")
    beam = abs(repeat(canvas.y - 0.25, 0.5)) - 0.07
    canvas.shade(0.5 + 0.5 * smooth(0, 0.12, beam))
    canvas.raise_(beam, timber(canvas, "#84562e", False), 0.03, 0.025, 0.4)
    return canvas.finish(0.2)


def tablecloth() -> Array:
    canvas = Canvas("tablecloth")
    x, y = canvas.x, canvas.y - 0.5
    canvas.raise_(y - 2, "#d8d0bc", 0.001 * canvas.noise(0.05), rough=0.3)
    canvas.paint(union(abs(x) - 0.1, abs(abs(x) - 0.13) - 0.008), "#a82430")
    canvas.raise_(disc(abs(x) - 0.31, y, 0.13), "#9ca4b8", 0.004, 0.02, 0.2)
    canvas.raise_(disc(abs(x) - 0.31, y, 0.085), "#747c94", 0, 0.004, 0.2)
    return canvas.finish()
