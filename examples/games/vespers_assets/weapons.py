"""The three weapons: on the floor, and in the hand. A gun points away from the viewer."""

import numpy as np

from . import parts
from .fields import Array
from .march import Camera
from .parts import GOLD, IRON, LEATHER, OAK, ROPE, SILVER, STEEL, VOID
from .solids import Material, Model, Vector, ball, box, chain, lathe, limb, placed, plate, ring, rotation

WIDTH, HEIGHT = 256, 192
# The frame fills the view's height, so the crosshair is in its middle.
CAMERA = Camera((0, 0, 0.5), -0.2 * 4 / 3, -0.2, 0.4 / HEIGHT / 2, 2 * WIDTH, 2 * HEIGHT)
GLOVE = Material("#94643c", shine=0.2, grain=0.05)
COAT = Material("#304478", grain=0.08)
WALNUT = Material("#70381c", shine=0.35, grain=0.04, pattern=parts.wood_grain)


def engraved(points: Array, color: Array) -> Array:
    scroll = np.sin(260 * points[1] + 3 * np.sin(7 * np.arctan2(points[0], points[2])))
    return np.asarray(color * (1 - 0.3 * (scroll > 0.75))[:, None])


def fist(elbow: Vector) -> Model:
    """A gloved right hand round an upright grip at the origin."""
    model = [ball((0.017, -0.004, 0.018), (0.021, 0.034, 0.028), GLOVE)]
    for y in (0.019, 0.004, -0.011, -0.026):
        finger = [(0.025, y, 0.002), (0.012, y, -0.019), (-0.012, y, -0.015), (-0.018, y - 0.002, 0.004)]
        model += chain(finger, 0.0095, 0.0078, GLOVE)
    model += chain(
        [(0.012, 0.006, 0.032), (-0.004, 0.023, 0.024), (-0.017, 0.026, 0.008)], 0.014, 0.0085, GLOVE
    )
    wrist = np.array([0.024, -0.02, 0.036])
    along = [wrist + (np.array(elbow) - wrist) * share for share in (0, 0.2, 0.24, 0.3, 1)]
    cuff = [
        limb(along[0], along[1], 0.02, 0.027, LEATHER),
        limb(along[2], along[3], 0.03, 0.031, Material("#d8d0bc")),
    ]
    return [*model, *cuff, limb(along[3] + (along[3] - along[2]), along[4], 0.036, 0.046, COAT)]


def blunderbuss(cocked: bool = True) -> Model:
    brass = Material("#d09c38", shine=1, grain=0.02, pattern=engraved)
    barrel = lathe([(0, 0.017), (0.2, 0.015), (0.27, 0.02), (0.31, 0.033), (0.32, 0.038)], brass)
    bands = [
        ring((0, y, 0), radius, 0.004, STEEL)
        for y, radius in ((0, 0.017), (0.08, 0.018), (0.19, 0.017), (0.32, 0.037))
    ]
    cock = chain([(0, 0, 0), (0, 0.018, 0.008), (0, 0.034, 0.002), (0, 0.036, -0.014)], 0.005, 0.0055, STEEL)
    return [
        *placed([barrel, *bands], (0, 0.052, -0.04), -90),
        limb((0, 0.035, -0.02), (0, 0.037, -0.23), 0.021, 0.015, WALNUT),
        *chain([(0, 0.04, -0.03), (0, 0.022, 0), (0, -0.04, 0.014)], 0.02, 0.014, WALNUT),
        ball((0, -0.052, 0.016), 0.022, GOLD),
        box((-0.019, 0.038, -0.05), (0.004, 0.011, 0.038), STEEL, 0.004),
        *(ball((-0.023, 0.038, z), 0.004, GOLD) for z in (-0.022, -0.078)),
        *placed(
            [*cock, ball((0, 0.046, -0.006), 0.005, GOLD)], (-0.021, 0.044, -0.035), 14 if cocked else -38
        ),
        limb((-0.021, 0.05, -0.075), (-0.021, 0.078, -0.07), 0.006, 0.004, IRON),
        *placed([ring((0, 0, 0), 0.018, 0.003, GOLD)], (0, 0.004, -0.04), roll=90),
    ]


def crossbow(drawn: float = 1) -> Model:
    model = [
        box((0, 0.036, -0.14), (0.013, 0.014, 0.17), WALNUT, 0.006),
        box((0, 0.05, -0.16), (0.006, 0.002, 0.14), Material("#e0d6b8"), 0.001),
        limb((0, 0.03, 0), (0, -0.045, 0.012), 0.014, 0.013, WALNUT),
        *(box((0, 0.036, z), (0.0155, 0.0165, 0.007), GOLD, 0.004) for z in (0.015, -0.1, -0.29)),
        ball((0, 0.054, -0.045), (0.01, 0.008, 0.01), STEEL),
        *placed([ring((0, 0, 0), 0.028, 0.004, IRON)], (0, 0.05, -0.335), 35),
    ]
    for side in (-1, 1):
        bow = [
            (side * x * (1 - 0.08 * drawn), 0.042 + 0.08 * x, -0.275 + x * x * (1.2 + 1.6 * drawn))
            for x in np.linspace(0, 0.17, 7)
        ]
        model += [
            *chain(bow, 0.014, 0.006, OAK),
            ball(bow[-1], 0.008, GOLD),
            limb(bow[0], bow[1], 0.015, 0.014, ROPE),
        ]
        model.append(
            limb(bow[-1], (0, 0.056, -0.24 + 0.185 * drawn), 0.0018, 0.0018, Material("#e8dfc4", grain=0))
        )
    if drawn == 1:
        vane = plate([(0, 0), (0.013, -0.008), (0.011, 0.022), (0, 0.04)], 0.001, Material("#dc3030"), 0.001)
        quarrel = [
            limb((0, 0, 0), (0, 0.25, 0), 0.0035, 0.0035, OAK),
            lathe([(0.24, 0.004), (0.25, 0.012), (0.29, 0)], Material("#a0d4ff", glows=True)),
        ]
        model += placed(
            [*quarrel, *(s for yaw in (-20, -90, -160) for s in placed([vane], (0, 0.01, 0), yaw=yaw))],
            (0, 0.058, -0.06),
            -90,
        )
    return model


def blast(size: float, color: str) -> Model:
    fire = Material(color, glows=True, grain=0.2)
    rays = [
        s
        for n in range(9)
        for s in placed(parts.flame((0, 0, 0), size * (1 - 0.35 * (n % 2)), 0), roll=n * 40)
    ]
    return placed([*rays, ball((0, 0, 0.01), size * 0.3, fire)], (0, 0.052, -0.39))


def held(gun: Model, kick: float = 0, drop: float = 0) -> Model:
    at = (0.088 + 0.006 * kick, -0.15 - drop, 0.085 + 0.028 * kick)
    return placed(gun + fist((0.07, -0.13, 0.17)), at, 7 + 11 * kick, 13, -4 * kick)


def blunderbuss_frames() -> list[Model]:
    """At rest, and then firing."""
    fired = blunderbuss(cocked=False)
    return [
        held(blunderbuss()),
        held(fired + blast(0.13, "#fff8d0"), 0.4),
        held(fired + blast(0.07, "#ff8820"), 1),
        held(fired, 0.7),
        held(fired, 0.25),
    ]


def crossbow_frames() -> list[Model]:
    steps = ((1, 0.4, 0.028), (0, 0.8, 0.028), (0, 0.6, 0.036), (0.5, 0.1, 0.046), (0.95, 0.2, 0.034))
    return [held(crossbow(drawn), kick, drop) for drawn, kick, drop in steps]


def sword_frames() -> list[Model]:
    poses = (
        ((0.17, -0.19, 0), (-30, -20, 9)),
        ((0.17, -0.11, 0), (-24, -10, -8)),
        ((0.1, -0.1, -0.02), (-48, 10, 36)),
        ((0.06, -0.17, -0.02), (-55, -5, 60)),
        ((0.12, -0.2, 0), (-34, -10, 30)),
    )
    blade = placed(parts.sword(), (0, 0.006, 0), scale=0.82)
    elbow = np.array([0.19, -0.38, 0.14])
    return [placed(blade + fist(rotation(*turn).T @ (elbow - at)), at, *turn) for at, turn in poses]


def sword_lying() -> Model:
    return placed(parts.sword(SILVER), (-0.26, 0.2, 0), roll=-50, scale=2.1)


def blunderbuss_lying() -> Model:
    return placed(blunderbuss(), (0.38, 0.2, 0), 14, 80, scale=2.2)


def crossbow_lying() -> Model:
    return placed(placed(crossbow(), (0, -0.04, 0.15), 0), (0, 0.48, 0), 72, 0, 0, 2.3)


def quarrel() -> Model:
    """In flight, from behind."""
    glow = Material("#a0d4ff", glows=True)
    vanes = [
        s
        for roll in (0, 120, 240)
        for s in placed([limb((0, 0, 0), (0, 0.36, 0), 0.09, 0.02, glow)], roll=roll)
    ]
    return placed([*vanes, ball((0, 0, 0.1), 0.07, VOID)], (0, 0.5, 0))
