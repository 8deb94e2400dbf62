"""The sky, and the pictures of the title and the story."""

import numpy as np

from . import figures, props
from .fields import (
    Array,
    band,
    blur,
    disc,
    foil,
    gradient,
    lancet,
    mix,
    noise,
    overlap,
    polygon,
    rectangle,
    repeat,
    rgb,
    seeded,
    smooth,
    union,
)
from .march import sprite, standing
from .palette import GLOWING, picture_of
from .solids import Model, placed

NIGHT = ("#5c78a8", "#30487c", "#1c285c", "#10163c", "#080a1e")
DAWN = ("#fff0b0", "#ffa860", "#b87890", "#44608f", "#263868")


def heavens(
    name: str, width: int, height: int, moon: tuple[float, float, float], dawn: bool = False
) -> Array:
    """Stars, clouds and a moon, given as column, row and radius. It tiles from side to side."""
    rng = seeded(name)
    rows, columns = np.indices((height, width))
    up = 1 - rows / height
    x, y = repeat(columns - moon[0], width) / moon[2], (rows - moon[1]) / moon[2]
    away = np.hypot(x, y)
    halo = 0.75 * np.exp(-(away - 1).clip(0) / 1.1) + 0.25 * np.exp(-away / 6)
    color = mix(
        gradient(up**0.75, *(DAWN if dawn else NIGHT)), rgb("#fff0b0" if dawn else "#8cacd4"), 0.7 * halo
    )
    if dawn:
        color[away < 1] = rgb("#ffffff")
    else:
        stars = (rng.random(up.shape) < 0.006) * rng.random(up.shape) ** 2
        stars += 3 * blur(stars * (stars > 0.85), 0.8)
        color = mix(color, rgb("#ffffff"), (stars * up**0.5 * (1 - halo)).clip(0, 1))
        seas = smooth(-0.5, 1.1, noise(rng, up.shape, moon[2] / 6)) * 0.6 + 0.3 * smooth(
            0.5, 1.3, np.hypot(x + 0.2, y + 0.2)
        )
        color = mix(color, mix(rgb("#fcfcf4"), rgb("#90a8cc"), seas), smooth(1.02, 0.98, away))
    cloud = (
        noise(rng, up.shape, height / 9, 0.22, 5) - 0.25 - 1.5 * smooth(1.7, 0.5, away) - smooth(0.6, 1, up)
    )
    lining = smooth(-0.05, 0.5, (cloud - np.roll(cloud, 3, 0)) * np.tanh(y)) * 0.6 + 0.5 * smooth(
        0.9, 0, cloud
    )
    tones = ("#504468", "#c08078", "#ffd890") if dawn else ("#141c44", "#44608f", "#d0e2f0")
    return mix(color, gradient(lining * (0.3 + 1.3 * halo) + 0.1, *tones), 0.9 * smooth(0, 0.5, cloud))


def with_hills(color: Array, name: str, tallest: float, dawn: bool = False) -> Array:
    """Three ridges, with mist between them and firs on the nearer two."""
    rng = seeded(name)
    height, width = color.shape[:2]
    up = height - np.indices((height, width))[0]
    tones = ("#9c84a0", "#685878", "#38304c") if dawn else ("#30487c", "#1c2a58", "#10163c")
    for number, tone in enumerate(tones):
        ridge = tallest * (0.72 - 0.22 * number + 0.13 * noise(rng, (1, width), 26, octaves=4)[0])
        mist = 0.5 * smooth(0, tallest * 0.55, ridge - up)
        if number:
            firs = np.zeros(width)
            for place in rng.uniform(0, width, width // 5):
                firs = np.maximum(
                    firs, rng.uniform(3, 6 + 3 * number) - 2.6 * abs(repeat(np.arange(width) - place, width))
                )
            ridge += firs
        color = mix(color, mix(rgb(tone), rgb("#e0a890" if dawn else "#44608f"), mist), up < ridge)
    return color


def sky() -> Array:
    """All the way round, from the horizon up."""
    return picture_of(with_hills(heavens("sky", 2048, 256, (1536, 172, 21)), "hills", 50))


def with_abbey(color: Array, column: float, row: float, size: float, dawn: bool = False) -> Array:
    """On its crag. `size` is the height of the spire, in pixels."""
    rows, columns = np.indices(color.shape[:2])
    x, y = np.asarray((columns - column) / size), np.asarray((row - rows) / size)
    rough = noise(seeded("crag"), x.shape, size / 30)

    def tower(at: float, half: float, eaves: float, tip: float) -> Array:
        spire = polygon(x - at, y, [(-half * 1.1, eaves), (0, tip), (half * 1.1, eaves)])
        pinnacles = polygon(
            abs(x - at) - half,
            y - eaves,
            [(-0.012, -0.05), (-0.012, 0.02), (0, 0.1), (0.012, 0.02), (0.012, -0.05)],
        )
        return union(rectangle(x - at, y, half, -0.2, eaves), spire, pinnacles)

    ribs = overlap(
        rectangle(x - 0.62, y, 0.2, -0.2, 0.36),
        y - 0.3 + 0.55 * (x - 0.5) - 0.02 * rough,
        -lancet(repeat(x, 0.11), y, 0.036, 0, 0.17),
    )
    nave = polygon(x, y, [(-0.62, -0.2), (-0.62, 0.24), (-0.55, 0.34), (0.42, 0.34), (0.42, -0.2)])
    gable = polygon(x - 0.27, y, [(-0.13, -0.2), (-0.13, 0.33), (0, 0.52), (0.13, 0.33), (0.13, -0.2)])
    finial = union(rectangle(x, y, 0.005, 0.9, 1.06), rectangle(x, y, 0.02, 1.025, 1.035))
    crag = y + 0.02 + 1.1 * (abs(x - 0.05) - 0.72).clip(0) ** 1.2 + 0.014 * rough
    belfry = lancet(abs(x) - 0.04, y, 0.024, 0.47, 0.61)
    stone, lit = (rgb("#38304c"), rgb("#ffc080")) if dawn else (rgb("#10142c"), rgb("#7f9cc0"))
    for part in (
        nave,
        ribs,
        tower(-0.6, 0.05, 0.42, 0.62),
        overlap(union(tower(0, 0.085, 0.66, 1), finial), -belfry),
        gable,
        tower(0.42, 0.022, 0.4, 0.52),
        crag,
    ):
        inside = part < 0
        rim = inside & ~np.roll(inside, (1, 1), (0, 1))
        courses = 1 + 0.12 * rough + 0.5 * smooth(-0.03, 0, part)
        color = mix(mix(color, stone * courses[..., None], inside), lit, 0.5 * rim)
    if not dawn:
        aisle = overlap(lancet(repeat(x, 0.085), y, 0.018, 0.08, 0.21), band(x, -0.55, -0.12))
        rose = overlap(foil(x - 0.27, y - 0.29, 0.07, 8), 0.005 - abs(disc(x - 0.27, y - 0.29, 0.03)))
        for glass, tone in (
            (union(aisle, lancet(x - 0.27, y, 0.035, 0, 0.14)), "#ffa838"),
            (union(rose, lancet(x, y, 0.02, 0.2, 0.36)), "#58e8b8"),
        ):
            color = mix(
                color + blur((glass < 0) * 1.0, size / 25)[..., None] * rgb(tone) * 0.8,
                rgb(tone) * 1.15,
                glass < 0,
            )
    mist = smooth(0.02, -0.4, y) * (0.55 + 0.2 * noise(seeded("mist"), x.shape, size / 5, 0.12))
    return mix(color, rgb("#d09888" if dawn else "#3c5484"), mist.clip(0, 1))


def with_model(color: Array, model: Model, column: int, row: int, side: int, light: str) -> Array:
    """Stands it with its feet at a pixel."""
    layer = np.zeros((color.shape[0] + 2 * side, color.shape[1] + 2 * side, 4))
    layer[row : row + side, column + side // 2 : column + side // 2 + side] = sprite(model, standing(side))
    flames = layer[..., :3] * (layer[..., 3:] == GLOWING)
    bloom = np.stack([blur(flames[..., channel], side / 22) for channel in range(3)], -1)
    inner = np.s_[side:-side, side:-side]
    lit = layer[inner][..., :3] * np.where(layer[inner][..., 3:] == GLOWING, 1, rgb(light))
    return np.asarray(np.where(layer[inner][..., 3:] > 0, lit, color) + 0.6 * bloom[inner])


def with_ground(color: Array, top: float, tone: str) -> Array:
    rows, columns = np.indices(color.shape[:2])
    rng, width = seeded("ground"), color.shape[1]
    edge = (
        top
        + 0.05 * width * np.sin(np.pi * columns / width)
        + 2 * noise(rng, (1, width), 12)
        - 5 * rng.random(width) ** 3
    )
    return mix(color, rgb(tone), rows > edge)


def title() -> Array:
    color = with_hills(heavens("title", 640, 400, (542, 166, 58)), "title hills", 170)
    color = with_ground(with_abbey(color, 530, 306, 190), 338, "#080a1e")
    color = with_model(color, props.dead_tree(), 50, 362, 340, "#384068")
    color = with_model(color, props.cross(), 250, 384, 84, "#6878a8")
    color = with_model(color, props.headstone(), 590, 372, 58, "#586490")
    color = with_model(color, placed(figures.brother(figures.Pose(0.2)), yaw=-20), 344, 400, 210, "#a0a8d8")
    return picture_of(color)


def vignette(name: str, dawn: bool = False) -> Array:
    """The abbey from the road, for a page of the story."""
    color = with_hills(
        heavens(name, 480, 180, (150, 112, 20) if dawn else (330, 52, 26), dawn), name, 80, dawn
    )
    color = with_ground(with_abbey(color, 290, 138, 118, dawn), 152, "#241e38" if dawn else "#080a1e")
    return picture_of(with_model(color, props.dead_tree(), 50, 168, 150, "#584860" if dawn else "#384068"))


def frieze(wall: Array, light: str, cast: list[tuple[Model, int, int]]) -> Array:
    """Models, each with its column and size, before a wall that fades to the sides."""
    rows, columns = np.indices((180, 480))
    backdrop = wall[(rows + len(wall) - 180) % len(wall), (columns - 240 + 64) % wall.shape[1]]
    fade = smooth(270, 20, np.hypot(columns - 240, rows - 80))[..., None]
    color = backdrop[..., :3] * np.where(backdrop[..., 3:] > 1, fade**0.5, fade * rgb(light))
    for model, column, side in cast:
        color = with_model(color, model, column, 184, side, "#e0dcf0")
    return picture_of(color)
