"""Materials, and the pieces that several models share."""

import numpy as np

from .fields import Array, gradient, mix, rgb
from .solids import Material, Model, Vector, ball, box, chain, lathe, limb, placed, plate, ring


def wood_grain(points: Array, color: Array) -> Array:
    x, y, z = points
    return np.asarray(color * (1 + 0.16 * np.sin(420 * (x + 0.7 * z) + 3 * np.sin(40 * y + 50 * z)))[:, None])


def lichen(points: Array, color: Array) -> Array:
    x, y, z = points * 22
    patches = np.sin(x + 2 * np.sin(y * 1.3)) * np.sin(y * 0.8 + z + 2 * np.sin(x * 1.7))
    return mix(color, rgb("#5c7044"), 0.7 * (patches > 0.55))


BONE = Material("#e0d6b8", grain=0.08)
VOID = Material("#07060d", grain=0)
STEEL = Material("#8c96ac", shine=0.9, grain=0.06)
SILVER = Material("#c4d0e0", shine=0.9, grain=0.02)
IRON = Material("#4c4a58", shine=0.5)
GOLD = Material("#d8a430", shine=0.9, grain=0.04)
BRONZE = Material("#a87838", shine=0.8)
OAK = Material("#84522c", shine=0.15, grain=0.05, pattern=wood_grain)
LEATHER = Material("#684028", shine=0.15, grain=0.06)
ROPE = Material("#c0a468", grain=0.3)
STONE = Material("#a8a6a8", grain=0.12, pattern=lichen)
WAX = Material("#f0dca8", grain=0, glows=True)
GHOSTLIGHT = Material("#70ffd0", grain=0, glows=True)
EMBER = Material("#ff6018", grain=0, glows=True)

FIRE = ("#c03810", "#ff8820", "#ffd050", "#fff8d0")
GHOSTFIRE = ("#107868", "#30c8a0", "#90ffd8", "#f0fff8")
BALEFIRE = ("#5c2490", "#a050e0", "#dca0ff", "#fff0ff")


def skull(eyes: Material = VOID, gape: float = 0) -> Model:
    """About 0.12 from chin to crown, around the origin."""
    sockets = [ball((side * 0.02, 0, 0.046), (0.016, 0.016, 0.024), VOID) for side in (-1, 1)]
    model = [
        ball((0, 0.014, 0), (0.047, 0.046, 0.054), BONE).without(*sockets),
        ball((0, -0.022, 0.024), (0.029, 0.021, 0.028), BONE),
        ball((0, -0.017, 0.049), (0.006, 0.009, 0.005), VOID),
        ball((0, -0.042 - gape / 2, 0.026), (0.022, 0.008 + gape / 2, 0.022), VOID),
        ball((0, -0.053 - gape, 0.025), (0.026, 0.01, 0.026), BONE),
    ]
    for side in (-1, 1):
        model += [
            ball((side * 0.02, 0, 0.028), (0.016, 0.016, 0.01), VOID),
            ball((side * 0.032, -0.016, 0.028), (0.012, 0.008, 0.014), BONE),
        ]
        if eyes.glows:
            model.append(ball((side * 0.02, 0, 0.038), 0.0085, eyes))
    return model + [
        box((x, -0.04, 0.048 - abs(x) / 2), (0.0035, 0.006, 0.003), BONE, 0.002)
        for x in (-0.014, -0.005, 0.005, 0.014)
    ]


def flame(at: Vector, height: float, phase: float, colors: tuple[str, ...] = FIRE, tongues: int = 1) -> Model:
    """`phase` goes from 0 to 1 as it flickers once."""

    def heat(points: Array, _: Array) -> Array:
        return gradient(1.1 - np.hypot(points[0] * 3.6, points[1] * 1.25 + 0.3), *colors)

    material = Material(colors[0], grain=0, glows=True, pattern=heat)
    tongue = [lathe([(0, 0.08), (0.1, 0.19), (0.25, 0.23), (0.45, 0.17), (0.7, 0.07), (1, 0)], material)]
    model: Model = []
    for number in range(tongues):
        beat = 2 * np.pi * (phase + number * 0.382)
        aside = (number + 1) // 2 * (-1) ** number
        size = (1 - 0.2 * abs(aside)) * (1 + 0.15 * np.sin(beat))
        foot = (0.13 * aside, 0, -0.06 * abs(aside))
        model += placed(tongue, foot, roll=9 * np.cos(beat) - 4 * aside, scale=size)
    if tongues > 1:
        for number in range(3):
            rise = (phase + number / 3) % 1
            spark = (0.2 * np.sin(5 * rise + 2 * number), 0.8 + 0.6 * rise, 0)
            model.append(ball(spark, 0.035 - 0.02 * rise, Material(colors[2], glows=True)))
    return placed(model, at, scale=height)


def candle(at: Vector, height: float, phase: float) -> Model:
    stick = lathe([(0, 0.016), (0.01, 0.012), (height, 0.011)], WAX)
    return placed([stick, *flame((0, height + 0.003, 0), 0.055, phase)], at)


def bell(material: Material) -> Model:
    """1 high, with its lip at the origin."""
    profile = [
        (0, 0.52),
        (0.05, 0.51),
        (0.14, 0.42),
        (0.3, 0.33),
        (0.55, 0.28),
        (0.72, 0.26),
        (0.8, 0.2),
        (0.85, 0.05),
    ]
    bands = [
        ring((0, y, 0), radius, 0.016, material)
        for y, radius in ((0.03, 0.515), (0.17, 0.405), (0.62, 0.272), (0.69, 0.265))
    ]
    return [
        lathe(profile, material),
        *bands,
        *placed([ring((0, 0, 0), 0.08, 0.03, material)], (0, 0.9, 0), 90),
    ]


def sword(blade: Material = SILVER) -> Model:
    """Held at the origin, and pointing up."""
    outline = [(-0.021, 0.04), (-0.017, 0.35), (0, 0.41), (0.017, 0.35), (0.021, 0.04)]
    guard = [(-0.066, 0.052, 0), (-0.04, 0.04, 0), (0.04, 0.04, 0), (0.066, 0.052, 0)]
    return [
        plate(outline, 0.007, blade, 0.02),
        *chain(guard, 0.008, 0.008, GOLD),
        ball((0, 0.042, 0), (0.016, 0.016, 0.011), GOLD),
        ball((0, 0.042, 0.009), 0.007, Material("#dc2838", shine=1)),
        limb((0, -0.045, 0), (0, 0.035, 0), 0.009, 0.01, LEATHER),
        ball((0, -0.055, 0), 0.015, GOLD),
    ]


def bony_hand(at: Vector, material: Material = BONE) -> Model:
    fingers = [limb((x, 0, 0), (x * 1.7, -0.012, 0.034), 0.006, 0.004, material) for x in (-0.011, 0, 0.011)]
    return placed([ball((0, 0, 0), 0.017, material), *fingers], at)
