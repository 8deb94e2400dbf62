"""Walls, and what hangs on them."""

import numpy as np

from . import parts, props
from .canvas import SIDE, Canvas
from .fields import (
    Array,
    band,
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
    smooth,
    stroke,
    union,
)
from .march import Camera, render
from .masonry import (
    BRASS,
    DRESSED,
    IRON,
    archway,
    boards,
    coursed,
    ivy,
    leaves,
    moulding,
    rubble,
    shaft,
    timber,
    weather,
)
from .solids import Model, placed

FIELDSTONE = ("#68666e", "#8c8680", "#9c9488", "#7c8078")


def relief(model: Model, side: float) -> Array:
    """A model at the canvas's scale, to stamp on it."""
    pixels = round(side * SIDE)
    return render(model, Camera((0, side / 2, 5), -side / 2, 0, 1 / SIDE, pixels, pixels))


def ashlar_wall(name: str, storeys: int = 1) -> Canvas:
    canvas = Canvas(name, storeys)
    coursed(canvas, 8, 4)
    joints = 0.004 - abs(repeat(canvas.x, 0.5))
    canvas.raise_(overlap(canvas.y - 0.12, joints), "#949090", 0.024, 0.016)
    return canvas


def rough_wall(name: str) -> Canvas:
    canvas = Canvas(name, color="#302c30")
    rubble(canvas, 5, 8, FIELDSTONE)
    return canvas


def ashlar() -> Array:
    canvas = ashlar_wall("ashlar")
    weather(canvas)
    return canvas.finish()


def fieldstone(stems: int = 0) -> Array:
    canvas = rough_wall("fieldstone")
    weather(canvas, 0.8)
    if stems:
        ivy(canvas, stems, 0.95)
    return canvas.finish()


def marked() -> Array:
    """A wall that slides: the sharp-eyed see a bell scratched on it."""
    canvas = rough_wall("fieldstone")
    weather(canvas, 0.8)
    canvas.raise_(rectangle(canvas.x, canvas.y, 0.15, 0.4, 0.66), "#a09a90", 0.02, 0.02)
    canvas.raise_(abs(bell(canvas.x, canvas.y - 0.53, 0.095)) - 0.006, "#38b8a0", 0.02)
    return canvas.finish()


def battlement(name: str, storeys: int, lit: bool) -> Array:
    canvas = ashlar_wall(name, storeys)
    x, y = canvas.x, canvas.y
    for storey in range(1, storeys):
        moulding(canvas, storey)
        if lit:
            opening = lancet(x, y - storey, 0.1, 0.14, 0.54)
            archway(canvas, opening, 0.055)
            canvas.glow(
                opening, gradient((y - storey) * 1.7 + 0.06 * canvas.grain, "#fff0a0", "#ffa838", "#a03008")
            )
            leads = union(abs(repeat(x + y * 0.7, 0.07)), abs(repeat(x - y * 0.7, 0.07))) - 0.005
            canvas.glow(overlap(opening, leads), "#472818")
    canvas.raise_(rectangle(repeat(x, 0.125), y - storeys, 0.03, -0.36, -0.28), DRESSED, 0.025, 0.02)
    moulding(canvas, storeys - 0.27, level=0.04)
    gap = rectangle(repeat(x + 0.25, 0.5), y, 0.09, storeys - 0.17, 9)
    canvas.raise_(union(gap - 0.025, storeys - 0.03 - y), DRESSED, 0.02)
    weather(canvas)
    if not lit:
        ivy(canvas, 2, 1.6)
    canvas.cut(gap)
    return canvas.finish()


def pilaster() -> Array:
    canvas = ashlar_wall("pilaster")
    for offset, radius in ((0.11, 0.04), (0, 0.065)):
        shaft(canvas, abs(canvas.x) - offset, 0, 0.99, radius)
    weather(canvas, 0.3)
    return canvas.finish()


def niche(name: str, rough: bool, model: Model) -> Array:
    canvas = rough_wall(name) if rough else ashlar_wall(name)
    x, y = canvas.x, canvas.y
    weather(canvas, 0.4)
    opening = lancet(x, y, 0.23, 0.24, 0.9)
    archway(canvas, opening, 0.07)
    canvas.height[opening < 0] = -0.05
    warmth = smooth(0.62, 0, np.hypot(x * 1.2, y - 0.36)) * smooth(0.02, -0.06, opening) + 0.03 * canvas.grain
    canvas.glow(opening, gradient(warmth, "#1c1014", "#472818", "#a87440", "#f4c070"))
    canvas.stamp(relief(model, 0.66), 0, 0.24, -0.04)
    for across, height in ((-0.18, 0.1), (-0.14, 0.05), (0.17, 0.08)):
        canvas.stamp(relief(parts.candle((0, 0, 0), height, across * 5), 0.2), across, 0.24, -0.04)
    canvas.raise_(rectangle(x, y, 0.33, 0.19, 0.245), DRESSED, 0.04)
    return canvas.finish()


def saint_niche() -> Array:
    return niche("saint", False, placed(props.angel(), scale=0.66))


def skull_niche() -> Array:
    heap = [(-0.065, 0.07, 20), (0.065, 0.07, -20), (0, 0.19, 0)]
    return niche(
        "shrine", True, [s for x, y, yaw in heap for s in placed(parts.skull(), (x, y, 0), 0, yaw, scale=1.2)]
    )


def ossuary() -> Array:
    canvas = Canvas("ossuary", color="#181214")
    x, y = canvas.x, canvas.y
    knuckles = disc(
        abs(repeat(x + (y * 24).astype(int) / 24, 1 / 12)) - 0.013, repeat(y + 1 / 48, 1 / 24), 0.02
    )
    canvas.raise_(knuckles, gradient(0.5 + 0.25 * canvas.noise(0.02), "#7c7166", "#c4b89c"), 0, 0.018)
    for shelf in (0.125, 0.46, 0.79):
        canvas.raise_(band(y, shelf, shelf + 0.165), "#141014", -0.03)
        for number in range(7):
            yaw, roll = canvas.rng.normal(0, (16, 6))
            head = placed(parts.skull(), (0, 0.08, 0), 5, yaw, roll, 1.3)
            canvas.stamp(relief(head, 0.2), (number + 0.5) / 7 - 0.5, shelf, 0.02)
        moulding(canvas, shelf - 0.012, 0.016, 0.02)
    return canvas.finish()


def tapestry(name: str, cloth: str, moon: bool) -> Array:
    canvas = ashlar_wall(name)
    x, y = canvas.x, canvas.y
    weather(canvas, 0.2)
    shape = polygon(abs(x), y, [(-0.2, 0.9), (0.3, 0.9), (0.3, 0.24), (0, 0.1), (-0.2, 0.1)])
    canvas.raise_(overlap(shape - 0.03, y - 0.26, abs(repeat(x, 0.024)) - 0.007), BRASS, 0.035, 0.005)
    canvas.raise_(shape, cloth, 0.04 + 0.007 * np.sin(x * 44 + np.sin(y * 5)) * (1.1 - y), 0.004, 0.4)
    damask = foil(repeat(x + (y * 10).astype(int) * 0.05, 0.1), repeat(y + 0.05, 0.1), 0.03, 4)
    canvas.shade(np.where(overlap(damask, shape) < 0, 0.74, 1))
    canvas.paint(union(band(shape, -0.034, -0.018), band(shape, -0.054, -0.046)), BRASS)
    badge = crescent(x, y - 0.56, 0.17) if moon else bell(x, y - 0.56, 0.18)
    canvas.paint(badge - 0.012, "#1c1018")
    canvas.raise_(badge, "#dce4f0" if moon else "#ecbc40", canvas.height, 0.012, 0.5)
    canvas.paint(foil(x, y - 0.27, 0.04, 4), BRASS)
    canvas.raise_(
        union(stroke(x, y, (-0.36, 0.905), (0.36, 0.905), 0.013), disc(abs(x) - 0.37, y - 0.905, 0.026)),
        BRASS,
        0.05,
    )
    return canvas.finish()


def books() -> Array:
    canvas = Canvas("books", color="#180e0c")
    x, y, rng = canvas.x, canvas.y, canvas.rng
    for shelf in (0.1, 0.32, 0.54, 0.76):
        left = -0.45
        while left < 0.42:
            half, top = rng.uniform(0.016, 0.03), shelf + rng.uniform(0.12, 0.175)
            spine = rectangle(x - left - half, y, half, shelf, top)
            if rng.random() > 0.1:
                color = str(rng.choice(["#8c2428", "#3c6038", "#34487c", "#84522c", "#b8a078", "#5c3068"]))
                canvas.raise_(spine, color, rng.uniform(-0.02, -0.008), half * 0.7, 0.6)
                canvas.paint(
                    overlap(spine, union(abs(y - top + 0.03), abs(y - shelf - 0.028)) - 0.004), BRASS
                )
            left += 2 * half + 0.002
        canvas.raise_(band(y, shelf - 0.035, shelf), timber(canvas, upright=False), 0.02, 0.008, 0.3)
    canvas.raise_(union(y - 0.065, 0.95 - y), timber(canvas, "#704424", False), 0.025, 0.01, 0.3)
    canvas.raise_(0.455 - abs(x), timber(canvas), 0.03, 0.02, 0.3)
    return canvas.finish()


def panelling() -> Array:
    canvas = Canvas("panelling")
    x, y = repeat(canvas.x + 0.125, 0.25), canvas.y
    canvas.raise_(y - 2, "#c8bca0", 0.001 * canvas.noise(0.03))
    canvas.shade(1 - 0.12 * smooth(0, 2, canvas.noise(0.06, 2)))
    beams = union(0.46 - abs(canvas.x), 0.94 - y, stroke(abs(canvas.x), y, (0.5, 0.66), (0.2, 1), 0.028))
    canvas.raise_(beams, timber(canvas, "#5c3820"), 0.014, 0.008, 0.4)
    canvas.raise_(y - 0.5, timber(canvas), 0.02, 0.01, 0.3)
    panel = lancet(x, y, 0.088, 0.1, 0.43)
    canvas.raise_(panel, timber(canvas, "#6c4224"), -0.006 + 0.004 * np.cos(x * 150), 0.003, 0.2)
    canvas.raise_(union(abs(y - 0.49) - 0.022, y - 0.06), timber(canvas, "#9c6838", False), 0.03, 0.014, 0.3)
    return canvas.finish()


def hedge() -> Array:
    canvas = Canvas("hedge", color="#0c1a14")
    leaves(canvas, canvas.rng.random((900, 2)), 0.034, ("#14281c", "#305430", "#6c9048"))
    return canvas.finish()


def lever(pulled: bool) -> Array:
    canvas = ashlar_wall("lever")
    x, y = canvas.x, canvas.y
    weather(canvas, 0.3)
    backing = lancet(x, y, 0.16, 0.22, 0.82)
    archway(canvas, backing, 0.05)
    boards(canvas, backing, 9, "#704424")
    canvas.raise_(rectangle(x, y, 0.06, 0.32, 0.66), IRON, 0.012)
    canvas.raise_(rectangle(x, y, 0.016, 0.35, 0.63), "#08060c", 0.005)
    cog = disc(x, y - 0.49, 0.085) + 0.009 * np.sign(np.sin(10 * np.arctan2(x, y - 0.49)))
    canvas.raise_(cog, BRASS, 0.02)
    grip = 0.29 if pulled else 0.69
    canvas.raise_(stroke(x, y, (0, 0.49), (0, grip), 0.018), "#a8b0c0", 0.05, 0.018, 0.2)
    canvas.raise_(stroke(x, y, (-0.08, grip), (0.08, grip), 0.026), "#c83030", 0.06, 0.026, 0.2)
    canvas.glow(foil(x, y - 0.91, 0.035, 4), "#78ecc8" if pulled else "#ffa838")
    return canvas.finish()


def tomb_side() -> Array:
    """Low cover shows only the foot of its texture."""
    canvas = Canvas("tomb")
    x, y = repeat(canvas.x + 0.125, 0.25), canvas.y % 0.375
    canvas.raise_(y - 2, "#a09c98", 0.01)
    canvas.raise_(disc(x, y - 0.185, 0.1), DRESSED, 0.012)
    canvas.raise_(foil(x, y - 0.185, 0.078, 4), "#585460", -0.02)
    canvas.raise_(union(y - 0.06, 0.315 - y), DRESSED, 0.03, 0.018)
    weather(canvas, 0.35)
    return canvas.finish()


def stairs_up() -> Array:
    canvas = ashlar_wall("stairs")
    x, y = canvas.x, canvas.y
    weather(canvas)
    opening = lancet(x, y, 0.33, -1, 0.9)
    archway(canvas, opening, 0.1)
    step = 9 * (1 - (1 - (y / 0.62).clip(0, 1)) ** 0.7)
    tread = (0.5 + 0.5 * (step % 1) ** 2) * (abs(x) < 0.33 - 0.022 * np.floor(step)) * (y < 0.62)
    shine = 0.75 * smooth(0.5, 0, np.hypot(x, y - 0.62)) + 0.35 * tread + 0.02 * canvas.grain
    canvas.glow(opening, gradient(shine, "#07060d", "#0c3c40", "#28a494", "#b0f8e0"))
    return canvas.finish()


def stairs_down() -> Array:
    canvas = ashlar_wall("stairs")
    x, y = canvas.x, canvas.y
    weather(canvas)
    archway(canvas, lancet(x, y, 0.33, -1, 0.9), 0.1)
    for rib in range(8):
        size = 0.86**rib
        opening = lancet(x, y, 0.33 * size, -1, 0.9 * size**1.7)
        courses = 0.07 * (abs(repeat(y / size, 0.125)) < 0.006)
        shine = 0.14 + 0.11 * rib - 0.12 * smooth(-0.02, 0, opening) + 0.02 * canvas.grain - courses
        canvas.glow(opening, gradient(shine, "#07060d", "#0c3c40", "#28a494", "#b0f8e0"))
    canvas.raise_(rectangle(x, y, 0.36, -1, 0.035), DRESSED, 0.02)
    return canvas.finish()


def table_side() -> Array:
    canvas = Canvas("table", color="#140e10")
    x, y = canvas.x, canvas.y
    legs = abs(abs(x) - 0.4) - 0.028 - 0.008 * np.sin(y * 70)
    canvas.raise_(union(legs, abs(y - 0.05) - 0.012), timber(canvas), 0, 0.02, 0.3)
    hem = 0.15 + 0.02 * abs(np.sin(8 * np.pi * x))
    canvas.raise_(hem - y, "#d8d0bc", 0.03 + 0.004 * np.sin(16 * np.pi * x), 0.004, 0.3)
    canvas.paint(union(band(y - hem, 0.012, 0.024), foil(repeat(x, 0.125), y - 0.23, 0.02, 4)), "#a82430")
    return canvas.finish()
