"""Stone, wood and growth, which the textures are built up from."""

import numpy as np

from .canvas import Canvas
from .fields import Array, band, disc, gradient, overlap, repeat, rgb, smooth, voronoi

DRESSED = "#bdb6a8"
IRON = "#54525e"
BRASS = "#d8a838"
LIMESTONE = ("#88868c", "#a09a94", "#aca496", "#b8ae98")


def stones(canvas: Canvas, index: Array, edge: Array, colors: tuple[str, ...], bevel: float) -> None:
    """Lays numbered stones, each with its own colour and tilt. `edge` is the distance to a joint."""
    tone, level = canvas.rng.random((2, index.max() + 1))
    chips = 0.004 * canvas.noise(0.016).clip(0) ** 1.5
    face = 0.008 * level[index] + 0.0016 * canvas.noise(0.04)
    canvas.raise_(0.004 + chips - edge, gradient(tone[index], *colors), face, bevel)
    canvas.shade(1 + 0.05 * canvas.noise(0.07))
    cracks = (abs(canvas.noise(0.08)) < 0.035) & (canvas.noise(0.1) > 0.8)
    canvas.height -= 0.005 * cracks
    canvas.shade(1 - 0.3 * cracks)


def coursed(canvas: Canvas, rows: int, across: int, colors: tuple[str, ...] = LIMESTONE) -> None:
    """Squared blocks: `rows` to a storey, and `across` in a row."""
    row = (canvas.y * rows).astype(int)
    shift = (np.arange(row.max() + 1) % 2 * 0.5 + canvas.rng.uniform(-0.16, 0.16, row.max() + 1))[row]
    along = (canvas.x + 0.5) * across + shift + 0.13 * np.sin(2 * np.pi * canvas.x + row * 2.4)
    edge = np.minimum(abs(repeat(along, 1)) / across, abs(repeat(canvas.y, 1 / rows)))
    stones(canvas, row * across + np.floor(along).astype(int) % across, edge, colors, 0.011)


def rubble(canvas: Canvas, across: int, rows: int, colors: tuple[str, ...], bevel: float = 0.024) -> None:
    column, row = np.indices((across, rows)).reshape(2, -1)
    sites = np.stack([column + row % 2 / 2, row], 1) + canvas.rng.uniform(-0.3, 0.3, (len(row), 2))
    index, edge = voronoi(canvas.x, canvas.y * rows / across, sites / across, (1, rows / across))
    stones(canvas, index, edge, colors, bevel)


def moulding(canvas: Canvas, y: float, half: float = 0.022, level: float = 0.025) -> None:
    canvas.raise_(abs(canvas.y - y) - half, DRESSED, level, half * 0.7)


def archway(canvas: Canvas, opening: Array, width: float = 0.06) -> None:
    """Two rolls of dressed stone round an opening."""
    canvas.raise_(band(opening, width * 0.45, width), DRESSED, 0.022, width * 0.27)
    canvas.raise_(band(opening, 0, width * 0.45), "#a49e94", 0.006, width * 0.22)
    canvas.shade(1 - 0.3 * ((band(opening, 0, width) < 0) & (abs(repeat(canvas.y, 0.125)) < 0.004)))


def shaft(canvas: Canvas, x: Array, bottom: float, top: float, radius: float = 0.04) -> None:
    """A column at x = 0, with its base and capital."""
    canvas.raise_(overlap(abs(x) - radius, band(canvas.y, bottom, top)), "#b0aaa2", 0.02, radius, 0.6)
    for y, spread in (
        (bottom + 0.016, 1.55),
        (bottom + 0.045, 1.25),
        (top - 0.075, 1.15),
        (top - 0.04, 1.35),
        (top - 0.012, 1.65),
    ):
        roll = overlap(abs(x) - radius * spread, abs(canvas.y - y) - 0.015)
        canvas.raise_(roll, DRESSED, 0.02 + radius, 0.014)


def weather(canvas: Canvas, moss: float = 0.5) -> None:
    """Rain streaks, and moss that climbs from the ground along the joints."""
    canvas.shade(1 - 0.16 * smooth(0.2, 1.8, canvas.noise(0.015, 9)))
    damp = smooth(0.42, 0, canvas.y) * 2.2 + 0.6 * canvas.noise(0.04) - 30 * canvas.height.clip(0, 0.03)
    canvas.stain(moss * smooth(0.5, 1.3, damp), gradient(0.5 + 0.3 * canvas.grain, "#2c4428", "#688040"))


def leaves(canvas: Canvas, places: Array, size: float, colors: tuple[str, ...]) -> None:
    for number, (x, y) in enumerate(places):
        rows = np.flatnonzero(abs(repeat(canvas.y[:, 0] - y, canvas.storeys)) < 1.5 * size)
        across, up = repeat(canvas.x[rows] - x, 1), repeat(canvas.y[rows] - y, canvas.storeys)
        angle = np.arctan2(across, -up) + canvas.rng.uniform(-0.7, 0.7)
        inside = disc(across, up, 0) < size * (0.78 + 0.16 * np.cos(3 * angle) + 0.1 * np.cos(angle))
        nearness = number / len(places)
        color = gradient(0.6 * nearness + 0.4 * canvas.rng.random(), *colors)
        level = 0.03 + 0.02 * nearness - 0.35 * abs(across) - 0.25 * up
        canvas.color[rows] = np.where(inside[..., None], color, canvas.color[rows])
        canvas.height[rows] = np.where(inside, level, canvas.height[rows])
        canvas.cover[rows] = np.where(inside, 1, canvas.cover[rows])


def ivy(canvas: Canvas, stems: int, reach: float) -> None:
    places = []
    for _ in range(stems):
        steps = int(reach * canvas.rng.uniform(25, 48))
        x = canvas.rng.uniform(-0.3, 0.3) + np.cumsum(canvas.rng.normal(0, 0.016, steps))
        stem = np.stack([x, np.arange(steps) / 50], 1)
        places += [stem + canvas.rng.normal(0, 0.028, stem.shape) for _ in range(2)]
    all_places = canvas.rng.permutation(np.concatenate(places))
    leaves(canvas, all_places[all_places[:, 1] > 0.03], 0.03, ("#22402a", "#456b36", "#86a04c"))


def timber(canvas: Canvas, color: str = "#8c5c34", upright: bool = True) -> Array:
    """The colours of wood grain."""
    grain = canvas.noise(0.005, 14) if upright else canvas.noise(0.07, 0.07)
    return np.asarray(rgb(color) * (1 + 0.11 * grain + 0.05 * canvas.noise(0.1))[..., None])


def boards(canvas: Canvas, shape: Array, count: int, color: str = "#8c5c34", level: float = 0) -> None:
    tone = canvas.rng.uniform(0.82, 1.12, count)[((canvas.x + 0.5) * count).astype(int)]
    joints = 0.004 - abs(repeat(canvas.x + 0.5, 1 / count))
    canvas.raise_(shape, "#20120c", level - 0.005)
    canvas.raise_(overlap(shape, joints), timber(canvas, color) * tone[..., None], level, 0.007, 0.4)
