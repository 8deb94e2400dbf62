"""Scenery and things to pick up. Each stands at the origin, and fits a sprite one unit square."""

from dataclasses import replace

import numpy as np

from . import parts
from .fields import Array, crescent, disc, foil, lancet, overlap, rectangle, repeat, seeded, union
from .parts import BONE, BRONZE, GOLD, IRON, LEATHER, OAK, ROPE, SILVER, STONE, VOID
from .solids import Material, Model, ball, box, chain, lathe, length, limb, placed, plate, ring, slab, vector

SOIL = Material("#40502c", grain=0.4)
BARK = Material("#5c5058", grain=0.25)


def around(model: Model, count: int, first: float = 0) -> Model:
    return [solid for n in range(count) for solid in placed(model, yaw=first + 360 * n / count)]


def brazier(phase: float, colors: tuple[str, ...] = parts.FIRE) -> Model:
    leg = chain(
        [(0.17, 0.01, 0), (0.13, 0.04, 0), (0.04, 0.2, 0), (0.06, 0.32, 0), (0.12, 0.38, 0)],
        0.015,
        0.013,
        IRON,
    )
    spike = chain([(0.16, 0.42, 0), (0.19, 0.5, 0), (0.18, 0.55, 0)], 0.013, 0.004, IRON)
    coals = ball((0, 0.46, 0), (0.16, 0.04, 0.16), Material(colors[0], grain=0.6, glows=True))
    bowl = lathe([(0.34, 0.04), (0.38, 0.13), (0.46, 0.175)], BRONZE)
    fire = parts.flame((0, 0.45, 0), 0.36, phase, colors, 5)
    return [
        *around(leg, 3, 30),
        *around(spike, 8, 22),
        ring((0, 0.2, 0), 0.045, 0.014, GOLD),
        bowl,
        coals,
        *fire,
    ]


def candelabra(phase: float) -> Model:
    stem = [
        (0, 0.13),
        (0.025, 0.12),
        (0.06, 0.03),
        (0.12, 0.016),
        (0.3, 0.014),
        (0.33, 0.036),
        (0.36, 0.014),
        (0.72, 0.012),
    ]
    model = [lathe(stem, GOLD), *parts.candle((0, 0.72, 0), 0.14, phase)]
    for number, reach in enumerate((-0.19, -0.1, 0.1, 0.19)):
        top = 0.75 - abs(reach) * 0.6
        arm = [
            (reach * np.sin(turn), top - abs(reach) * 0.85 * np.cos(turn), 0)
            for turn in np.linspace(0, np.pi / 2, 5)
        ]
        model += [*chain(arm, 0.009, 0.009, GOLD), ball((reach, top, 0), (0.032, 0.009, 0.032), GOLD)]
        model += parts.candle((reach, top, 0), 0.09 + 0.02 * (number % 2), phase + 0.3 * number + 0.2)
    return placed(model, scale=1.05)


def chandelier(phase: float) -> Model:
    model = [ring((0, 0.42, 0), 0.38, 0.025, IRON), limb((0, 0.8, 0), (0, 1, 0), 0.014, 0.014, IRON)]
    model += around([limb((0.38, 0.42, 0), (0, 0.82, 0), 0.013, 0.013, IRON)], 4, 45)
    for number in range(7):
        light = placed(parts.candle((0, 0, 0), 0.06, phase + 0.37 * number), (0.38, 0.44, 0), scale=2)
        model += placed(light, yaw=number * 360 / 7 + 10)
    return model


def headstone() -> Model:
    carving = slab(
        lambda x, y: union(
            rectangle(x, y, 0.022, 0.36, 0.66),
            rectangle(x, y, 0.09, 0.54, 0.585),
            overlap(rectangle(x, y, 0.14, 0.14, 0.3), abs(repeat(y, 0.06)) - 0.01),
        ),
        (0.2, 0.7, 0.062),
        Material("#44424c"),
        0.001,
    )
    stone = slab(lambda x, y: lancet(x, y, 0.25, 0, 0.8), (0.25, 0.8, 0.06), STONE, 0.025)
    return [*placed([stone, carving], (0, 0.02, 0), 0, 24, 5), ball((0, 0.02, 0), (0.4, 0.07, 0.16), SOIL)]


def cross() -> Model:
    def outline(x: Array, y: Array) -> Array:
        return union(
            rectangle(x, y, 0.05, 0, 0.92),
            rectangle(x, y, 0.22, 0.64, 0.74),
            abs(disc(x, y - 0.69, 0.14)) - 0.022,
        )

    steps = [
        box((0, 0.05, 0), (0.2, 0.05, 0.12), STONE, 0.015),
        box((0, 0.14, 0), (0.12, 0.06, 0.08), STONE, 0.015),
    ]
    return placed(
        [slab(outline, (0.23, 0.93, 0.04), STONE, 0.014), ball((0, 0.69, 0.03), 0.035, STONE), *steps],
        (0, 0.01, 0),
        0,
        -22,
        -2,
    )


def angel() -> Model:
    robe = lathe([(0.16, 0.115), (0.4, 0.08), (0.55, 0.062), (0.65, 0.085), (0.7, 0.03)], STONE, 0.8, 0.016)
    hood = ball((0, 0.745, 0.012), (0.053, 0.062, 0.058), STONE).without(ball((0, 0.73, 0.06), 0.04, STONE))
    model = [
        robe,
        hood,
        ball((0, 0.735, 0.022), (0.033, 0.042, 0.036), STONE),
        box((0, 0.03, 0), (0.16, 0.03, 0.11), STONE),
        box((0, 0.11, 0), (0.13, 0.06, 0.09), STONE, 0.012),
    ]
    for side in (-1, 1):
        model += chain([(side * 0.078, 0.645, 0), (side * 0.09, 0.53, 0.04)], 0.028, 0.036, STONE)
        model.append(limb((side * 0.09, 0.53, 0.04), (side * 0.008, 0.62, 0.1), 0.032, 0.012, STONE))
        for share in np.linspace(0, 1, 7):
            root = vector(side * (0.05 + 0.15 * share), 0.68 + 0.22 * share**0.7, -0.06)
            tip = vector(side * (0.1 + 0.2 * share), 0.3 + 0.3 * share**2, -0.08)
            model += [
                limb(root, tip, 0.03, 0.009, STONE),
                limb(root, root + (tip - root) * 0.35 + (0, 0, 0.025), 0.032, 0.018, STONE),
            ]
    return model


def dead_tree() -> Model:
    rng = seeded("tree 3")

    def bough(start: Array, heading: Array, reach: float, radius: float, forks: int) -> Model:
        middle = start + heading * reach / 2 + rng.normal(0, reach * 0.13, 3)
        end = start + heading * reach
        model = chain([start, middle, end], radius, radius * 0.66, BARK)
        for side in (-1, 1) if forks else ():
            onward = heading + vector(side * rng.uniform(0.35, 0.85), 0.12, rng.normal(0, 0.3))
            model += bough(
                end, onward / length(onward), reach * rng.uniform(0.55, 0.82), radius * 0.64, forks - 1
            )
        if forks > 2:
            twig = vector(rng.choice((-1, 1)), rng.uniform(0, 0.5), 0)
            model += bough(middle, twig / length(twig), reach * 0.5, radius * 0.36, forks - 3)
        return model

    roots = around([limb((0, 0.07, 0), (0.12, 0, 0), 0.035, 0.01, BARK)], 5)
    return roots + bough(vector(0, 0, 0), vector(-0.08, 1, 0), 0.27, 0.05, 6)


def yew() -> Model:
    rng = seeded("yew")
    model = [limb((0, 0, 0), (0, 0.3, 0), 0.035, 0.03, BARK)]
    for height in rng.uniform(0.14, 0.9, 260):
        spread, turn = 0.19 * np.sin(np.pi * ((0.96 - height) / 0.95) ** 1.1) ** 0.8, rng.uniform(-1.9, 1.9)
        tuft = Material(str(rng.choice(["#2c5034", "#3c643c", "#244430"])), grain=0.45)
        model.append(
            ball((spread * np.sin(turn) * 0.85, height, spread * np.cos(turn)), (0.022, 0.045, 0.022), tuft)
        )
    return [*model, ball((0, 0.46, 0), (0.13, 0.34, 0.1), Material("#14281c"))]


def cask() -> Model:
    staves = Material(
        "#8c5c34",
        pattern=lambda p, c: c * (0.55 + 0.5 * abs(np.sin(8 * np.arctan2(p[0], p[2]))) ** 0.3)[:, None],
    )
    hoops = [
        ring((0, y, 0), radius, 0.022, IRON)
        for y, radius in ((0.1, 0.295), (0.28, 0.335), (0.6, 0.335), (0.78, 0.295))
    ]
    return [lathe([(0.04, 0.28), (0.22, 0.335), (0.44, 0.355), (0.66, 0.335), (0.84, 0.28)], staves), *hoops]


def bones() -> Model:
    rng = seeded("bones")
    model = placed(parts.skull(), (0.05, 0.24, 0.08), -8, -20, 14, 2.3)
    for _ in range(9):
        middle, half = (
            vector(rng.uniform(-0.25, 0.25), rng.uniform(0.05, 0.12), rng.uniform(-0.1, 0.1)),
            rng.normal(0, (0.13, 0.025, 0.06)),
        )
        model += [
            limb(middle - half, middle + half, 0.018, 0.018, BONE),
            ball(middle - half, 0.03, BONE),
            ball(middle + half, 0.03, BONE),
        ]
    return model


def great_bell(phase: float = 0) -> Model:
    model = placed(
        placed(parts.bell(BRONZE), (0, -0.56, 0), scale=0.58),
        (0, 0.84, 0),
        roll=7 * np.sin(2 * np.pi * phase),
    )
    model += [
        box((0, 0.87, 0), (0.46, 0.04, 0.04), OAK),
        *placed([plate([(-0.5, 0), (0, 0.09), (0.5, 0)], 0.06, OAK)], (0, 0.9, 0)),
    ]
    for side in (-1, 1):
        model += [
            box((side * 0.41, 0.45, 0), (0.03, 0.45, 0.035), OAK),
            box((side * 0.41, 0.04, 0), (0.06, 0.04, 0.07), STONE),
        ]
        model += [
            limb((side * 0.4, 0.68, 0), (side * 0.26, 0.85, 0), 0.02, 0.02, OAK),
            box((side * 0.41, 0.87, 0), (0.036, 0.046, 0.045), IRON),
        ]
    return [
        *model,
        limb((0, 0.3, 0), (0, 0.03, 0), 0.008, 0.008, ROPE),
        limb((0, 0.2, 0), (0, 0.1, 0), 0.016, 0.016, Material("#c02830")),
    ]


def cordial() -> Model:
    glass = Material("#a8c4d8", shine=1, grain=0)
    drink = ball((0, 0.3, 0), 0.28, Material("#dc2c38", grain=0, glows=True))
    return [
        drink,
        ball((-0.11, 0.42, 0.22), 0.04, Material("#ffffff", glows=True)),
        lathe([(0.5, 0.17), (0.58, 0.085), (0.76, 0.08)], glass),
        ring((0, 0.76, 0), 0.09, 0.028, glass),
        ring((0, 0.62, 0), 0.09, 0.02, GOLD),
        lathe([(0.76, 0.065), (0.9, 0.085)], OAK),
    ]


def purse() -> Model:
    bag = lathe(
        [(0.05, 0.2), (0.14, 0.3), (0.32, 0.3), (0.52, 0.11), (0.58, 0.1), (0.72, 0.19)],
        Material("#a07040"),
        folds=0.025,
    )
    shot = [
        ball((x, y, 0.3), 0.085, SILVER)
        for x, y in ((0.1, 0.12), (0.27, 0.12), (0.43, 0.13), (0.19, 0.26), (0.36, 0.26))
    ]
    return placed([bag, ring((0, 0.55, 0), 0.115, 0.025, Material("#c02830")), *shot], (-0.1, 0.02, 0))


def quiver() -> Model:
    model = [
        lathe([(0.02, 0.09), (0.52, 0.125)], LEATHER),
        ring((0, 0.5, 0), 0.125, 0.022, GOLD),
        ring((0, 0.12, 0), 0.1, 0.018, GOLD),
    ]
    for roll in (-14, 0, 13):
        shaft = [
            limb((0, 0.3, 0), (0, 0.8, 0), 0.016, 0.016, BONE),
            ball((0, 0.8, 0), (0.055, 0.11, 0.02), Material("#dc3030")),
        ]
        model += placed(shaft, roll=roll)
    return placed(model, (0.14, 0.04, 0), roll=22)


def chalice() -> Model:
    cup = lathe(
        [
            (0.04, 0.22),
            (0.08, 0.2),
            (0.16, 0.05),
            (0.28, 0.04),
            (0.33, 0.085),
            (0.38, 0.04),
            (0.46, 0.05),
            (0.54, 0.18),
            (0.68, 0.24),
            (0.86, 0.26),
        ],
        GOLD,
    )
    return [
        cup,
        ring((0, 0.86, 0), 0.25, 0.02, GOLD),
        *around([ball((0, 0.7, 0.24), 0.042, Material("#e02840", glows=True))], 8),
    ]


def handbell() -> Model:
    return placed(
        [
            *placed(parts.bell(GOLD), scale=0.52),
            limb((0, 0.45, 0), (0, 0.78, 0), 0.035, 0.06, OAK),
            ball((0.04, -0.02, 0), 0.06, IRON),
        ],
        (0.1, 0.12, 0),
        roll=16,
    )


def turning(model: Model, phase: float) -> Model:
    """Floats and sways, to catch the eye."""
    return placed(
        model, (0, 0.5 + 0.03 * np.sin(2 * np.pi * phase), 0), 0, 35 * np.cos(2 * np.pi * phase), -15
    )


def key(phase: float, moon: bool) -> Model:
    metal = Material("#70a8ff" if moon else "#f4c040", shine=1, grain=0, glows=True)

    def outline(x: Array, y: Array) -> Array:
        rays = overlap(foil(x, y - 0.23, 0.2, 9), -disc(x, y - 0.23, 0.075))
        bow = crescent(y - 0.23, x, 0.19) if moon else rays
        bit = overlap(rectangle(x - 0.09, y, 0.09, -0.38, -0.17), -rectangle(x - 0.16, y, 0.07, -0.3, -0.25))
        return union(bow, rectangle(x, y, 0.032, -0.42, 0.09), rectangle(x, y, 0.07, -0.04, 0.01), bit)

    return turning([slab(outline, (0.22, 0.45, 0.03), metal, 0.025)], phase)


def clapper(phase: float) -> Model:
    silver = Material("#90b0e0", shine=1, grain=0, glows=True)
    stem = lathe([(-0.42, 0.05), (-0.32, 0.035), (-0.1, 0.045), (0.28, 0.026)], silver)
    return turning(
        [
            stem,
            ball((0, -0.2, 0), 0.125, silver),
            *placed([ring((0, 0, 0), 0.07, 0.024, silver)], (0, 0.34, 0), 90),
        ],
        phase,
    )


def wisp(phase: float, colors: tuple[str, ...]) -> Model:
    """What the dead throw: a burning skull."""
    head = placed(parts.skull(gape=0.012), (0, 0.33, 0.2), scale=3)
    lit = [s if s.material is VOID else replace(s, material=Material(colors[3], glows=True)) for s in head]
    return lit + parts.flame((0, 0.08, 0), 0.76, phase, colors, 5)


def sparks(phase: float) -> Model:
    rng = seeded("sparks")
    fire = Material(parts.FIRE[3 - int(phase * 3)], glows=True)
    model = [ball((0, 0.5, 0), 0.16 * (1 - phase) ** 2, fire)]
    for angle in rng.uniform(0, 2 * np.pi, 11):
        way, reach = vector(np.cos(angle), np.sin(angle), 0), rng.uniform(0.6, 1) * (0.22 + 0.3 * phase)
        middle = vector(0, 0.5 - 0.1 * phase**2, 0)
        model.append(limb(middle + way * reach * (0.3 + 0.6 * phase), middle + way * reach, 0.03, 0.02, fire))
    return model


def motes(phase: float) -> Model:
    """Rises from the way out."""
    model = []
    for number in range(18):
        rise, turn = (number + phase * 3) / 18 % 1, 2 * np.pi * (number % 3 / 3 + (number + phase * 3) / 14)
        model.append(
            ball(
                (0.26 * np.sin(turn), 0.03 + 0.9 * rise, 0.26 * np.cos(turn)),
                0.024 - 0.018 * rise,
                parts.GHOSTLIGHT,
            )
        )
    return model


def loaf() -> Model:
    crust = Material(
        "#c88c48",
        pattern=lambda p, c: c * (1 + 0.5 * (np.sin(34 * (p[0] + p[1] / 2)) > 0.6) * (p[1] > 0))[:, None],
    )
    return [
        ball((0, 0.07, 0), (0.46, 0.04, 0.25), SILVER),
        ball((-0.1, 0.2, 0), (0.29, 0.16, 0.16), crust),
        ball((0.26, 0.2, 0.14), 0.115, Material("#c82c28", shine=0.6)),
        limb((0.26, 0.3, 0.14), (0.28, 0.36, 0.14), 0.012, 0.012, LEATHER),
    ]
