"""The abbey's dead, and a player. Each is a function from a pose to a model that faces the viewer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from . import parts
from .fields import Array, bell, gradient, lancet, mix, rgb, seeded, smooth
from .parts import BALEFIRE, BONE, EMBER, GHOSTFIRE, GHOSTLIGHT, GOLD, IRON, LEATHER, ROPE, STEEL, VOID
from .solids import Material, Model, Solid, ball, box, chain, lathe, length, limb, placed, ring, slab, vector


@dataclass(frozen=True)
class Pose:
    phase: float = 0  # through a step or a breath, from 0 to 1
    stride: float = 0  # 1 when walking
    raised: float = 0  # how far a blow is drawn back
    struck: float = 0  # how far it is delivered
    reeling: float = 0
    fallen: float = 0

    @property
    def swing(self) -> float:
        return float(self.stride * np.sin(2 * np.pi * self.phase))

    @property
    def lift(self) -> float:
        return float(self.stride * np.cos(2 * np.pi * self.phase))

    def between(self, rest: Array, raised: Array, struck: Array) -> Array:
        return np.asarray(rest + (raised - rest) * self.raised + (struck - rest) * self.struck)


Figure = Callable[[Pose], Model]
STRIPS = {
    "stand": [Pose(0), Pose(0.5)],
    "walk": [Pose(step / 4, stride=1) for step in range(4)],
    "attack": [Pose(0.2, raised=0.6), Pose(0.5, raised=1), Pose(0.8, struck=1), Pose(0, struck=0.5)],
    "hurt": [Pose(reeling=1)],
    "die": [
        Pose(n / 5, reeling=1 - fallen, fallen=fallen) for n, fallen in enumerate((0.08, 0.3, 0.58, 0.85, 1))
    ],
}


def joint(start: Array, end: Array, reach: float, toward: Array) -> Array:
    """The elbow or knee of a limb of length `reach`, which bends `toward`."""
    gap = float(length(end - start))
    return np.asarray((start + end) / 2 + toward / length(toward) * np.sqrt(max(reach**2 - gap**2, 0)) / 2)


def departing(pose: Pose, colors: tuple[str, ...], height: float = 0.5) -> Model:
    """The soul that leaves a falling body."""
    if not 0.2 < pose.fallen < 1:
        return []
    return parts.flame(
        (0, height + 0.3 * pose.fallen, -0.1), 0.38 * (1.15 - pose.fallen), pose.phase, colors, 3
    )


def hood(cloth: Material, eyes: Material, gape: float) -> Model:
    shell = ball((0, 0, 0), (0.074, 0.086, 0.085), cloth).without(
        ball((0, -0.012, 0.07), (0.056, 0.07, 0.075), VOID)
    )
    peak = limb((0, 0.04, -0.02), (0, 0.075, -0.085), 0.05, 0.01, cloth)
    dark = ball((0, -0.005, -0.012), (0.064, 0.072, 0.03), VOID)
    return [shell, peak, dark, *placed(parts.skull(eyes, gape), (0, -0.004, 0.02), scale=0.95)]


def sleeve(side: int, hand: Array, cloth: Material, cuff: Material) -> Model:
    shoulder = vector(side * 0.1, 0.575, 0)
    elbow = joint(shoulder, hand, 0.27, vector(side, -0.8, -0.6))
    wrist = hand + (elbow - hand) * 0.4
    drape = limb(wrist, wrist + (0, -0.085, -0.02), 0.032, 0.012, cloth)
    arm = [limb(shoulder, elbow, 0.036, 0.036, cloth), limb(elbow, wrist, 0.036, 0.04, cloth), drape]
    return [
        *arm,
        ball(hand + (elbow - hand) * 0.22, 0.028, cuff),
        *placed(parts.bony_hand((0, 0, 0)), hand, scale=1.2),
    ]


def habit(pose: Pose, cloth: Material, cape: Material, rags: float = 0.035) -> Model:
    sway = 2 * np.pi * pose.phase
    gown = lathe(
        [(0.02, 0.15), (0.2, 0.125), (0.41, 0.085), (0.56, 0.1), (0.62, 0.05)], cloth, 0.85, 0.022, rags, sway
    )
    mantle = lathe([(0.48, 0.15), (0.56, 0.138), (0.61, 0.1), (0.65, 0.04)], cape, 0.78, 0.008, 0.04)
    return [*placed([gown], yaw=10 * pose.swing), mantle]


def sunk(pose: Pose, body: Model, cloth: Material) -> Model:
    """A robe with nothing left in it sinks into a heap."""
    lean = 7 * pose.struck - 4 * pose.raised - 13 * pose.reeling + 3 * pose.stride
    bob = 0.008 * np.cos(2 * np.pi * pose.phase * (1 + pose.stride))
    body = placed(body, (0, bob, 0), lean, 0, 2.5 * pose.swing + 6 * pose.reeling)
    if not pose.fallen:
        return body
    heap = lathe(
        [(0.02, 0.16 + 0.13 * pose.fallen), (0.06, 0.19), (0.11, 0.1), (0.13, 0.02)], cloth, 0.6, 0.03
    )
    if pose.fallen == 1:
        return [
            heap,
            *placed(parts.skull(), (0.07, 0.1, 0.15), -15, -25, 25),
            *parts.bony_hand((-0.2, 0.05, 0.15)),
        ]
    return [heap, *map(above_floor, placed(body, (0, -0.56 * pose.fallen, 0), 16 * pose.fallen))]


def above_floor(solid: Solid) -> Solid:
    return solid.without(box((0, -0.98, 0), (2, 1, 2), VOID))


def grimy(points: Array, color: Array) -> Array:
    return mix(color, rgb("#281820"), 0.7 * smooth(-0.1, -0.32, points[1]))


def brother(pose: Pose) -> Model:
    """Carries a lantern of ghost-fire, and throws it by the handful."""
    cloth, cape = Material("#9c2830", grain=0.07, pattern=grimy), Material("#7c1c2c", grain=0.07)
    right = pose.between(
        vector(-0.12, 0.38, 0.07 + 0.06 * pose.swing), vector(-0.22, 0.73, 0), vector(-0.07, 0.58, 0.27)
    )
    left = vector(0.17, 0.49 + 0.1 * pose.reeling, 0.14)
    lantern = [
        limb((0, 0, 0), (0, -0.05, 0), 0.004, 0.004, IRON),
        lathe([(-0.085, 0.046), (-0.05, 0.008)], IRON),
        lathe([(-0.16, 0.028), (-0.085, 0.035)], GHOSTLIGHT),
        lathe([(-0.175, 0.03), (-0.16, 0.038)], IRON),
        *(
            limb((x, -0.085, z), (x * 0.8, -0.16, z * 0.8), 0.004, 0.004, IRON)
            for x in (-0.024, 0.024)
            for z in (-0.028, 0.028)
        ),
    ]
    body = [
        *habit(pose, cloth, cape),
        ring((0, 0.41, 0), 0.093, 0.009, ROPE, 0.88),
        *chain(
            [(-0.03, 0.41, 0.085), (-0.04, 0.3, 0.105), (-0.04 + 0.02 * pose.swing, 0.19, 0.125)],
            0.008,
            0.01,
            ROPE,
        ),
        *placed(placed(parts.bell(GOLD), scale=0.05), (0, 0.5, 0.115)),
        *placed(
            hood(cape, GHOSTLIGHT, 0.018 * max(pose.raised, pose.struck, pose.reeling)),
            (0, 0.69, 0.02),
            4 - 20 * pose.reeling,
        ),
        *sleeve(-1, right, cloth, VOID),
        *sleeve(1, left, cloth, VOID),
        *placed(lantern, left + (0, 0, 0.02), 14 * pose.swing, 0, 5 * np.sin(2 * np.pi * pose.phase + 1)),
        *(
            ball((side * 0.05, 0.03, 0.08 + side * 0.08 * pose.swing), (0.024, 0.018, 0.05), BONE)
            for side in (-1, 1)
        ),
    ]
    if pose.raised:
        body += parts.flame(right + (0, 0, 0.03), 0.1 + 0.08 * pose.raised, pose.phase, GHOSTFIRE, 3)
    return sunk(pose, body, cloth) + departing(pose, GHOSTFIRE, 0.42)


def wraith(pose: Pose, colors: tuple[str, ...] = ("#141c44", "#44608f", "#a8c8e8")) -> Model:
    """A novice's ghost. It does no harm, but flies off to tell."""
    shroud = Material(
        colors[1], shine=1, grain=0.04, glows=True, pattern=lambda p, _: gradient(0.72 + 2.2 * p[1], *colors)
    )
    sway, fright = 2 * np.pi * pose.phase, max(pose.reeling, pose.raised, pose.struck, 0.5 * pose.stride)
    gown = lathe(
        [(0.14, 0.085), (0.3, 0.1), (0.44, 0.08), (0.56, 0.105), (0.64, 0.04)], shroud, 0.8, 0.024, 0.15, sway
    )
    body = [gown, *placed(hood(shroud, GHOSTLIGHT, 0.012 + 0.02 * fright), (0, 0.69, 0.02))]
    for side in (-1, 1):
        body += sleeve(
            side,
            vector(side * (0.17 + 0.06 * fright), 0.47 + 0.2 * fright + 0.015 * side * np.sin(sway), 0.13),
            shroud,
            VOID,
        )
        tail = [
            (
                side * 0.04 + 0.03 * np.sin(sway + n * 1.3 + side),
                0.3 - 0.07 * n,
                -0.012 * n * n * (0.4 + pose.stride),
            )
            for n in range(5)
        ]
        body += chain(tail, 0.045, 0.004, Material(colors[1], glows=True))
    body = [replace(s, material=Material("#d0e2f0", glows=True)) if s.material is BONE else s for s in body]
    if pose.fallen == 1:
        return [lathe([(0.02, 0.17), (0.04, 0.1), (0.07, 0.02)], Material(colors[2]), 0.6, 0.02)]
    rise = 0.02 + 0.015 * np.cos(sway) + 0.45 * pose.fallen
    return placed(
        body, (0, rise, 0), 12 * pose.stride - 15 * pose.reeling, 200 * pose.fallen, 0, 1 - 0.8 * pose.fallen
    )


def orphrey(points: Array, color: Array) -> Array:
    """A cope's gold borders, and the white robe between them."""
    x, y, z = points
    gap = np.where(z > 0, abs(x) - 0.035 + 0.1 * y, 1)
    damask = color * (1 + 0.25 * (np.sin(110 * x) * np.sin(110 * y) > 0.3))[:, None]
    trimmed = mix(damask, rgb("#e8b438"), (gap < 0.028) | (y < -0.25) | ((z < 0) & (abs(x) < 0.018)))
    return mix(trimmed, rgb("#d8d0c0"), gap < 0)


def abbot(pose: Pose, risen: bool = False) -> Model:
    """`risen` is what is left of him when the flesh has been beaten."""
    fire = Material("#d890ff", grain=0, glows=True)
    cloth = Material("#241838" if risen else "#64308c", grain=0.05)
    cope = replace(cloth, pattern=orphrey)
    right = pose.between(
        vector(-0.21, 0.48, 0.1 + 0.03 * pose.swing), vector(-0.24, 0.58, 0.06), vector(-0.14, 0.52, 0.22)
    )
    left = pose.between(vector(0.18, 0.46, 0.14), vector(0.26, 0.7, 0.04), vector(0.1, 0.58, 0.27))
    crook = [
        (0.05 - (0.05 - 0.0032 * turn) * np.cos(turn), 0.3 + (0.055 - 0.0042 * turn) * np.sin(turn), 0)
        for turn in np.linspace(0, 7.5, 13)
    ]
    crozier = [
        limb((0, -0.44, 0), (0, 0.3, 0), 0.008, 0.009, GOLD),
        *chain(crook, 0.011, 0.007, GOLD),
        ball((0, 0.23, 0), 0.019, GOLD),
        ball((0.052, 0.3, 0), 0.016, fire),
    ]
    linen = Material(
        "#e0d8c8",
        pattern=lambda p, c: mix(
            c, rgb("#e0a828"), (abs(p[0]) < 0.011) | (p[1] < 0.028) | (lancet(p[0], p[1], 0.05, -1, 0.15) > 0)
        ),
    )
    mitre = slab(lambda x, y: lancet(x, y, 0.06, 0, 0.17), (0.06, 0.17, 0.045), linen, 0.03)
    head = [
        *placed(parts.skull(fire, 0.02 * max(pose.raised, pose.struck, pose.reeling, risen)), scale=1.1),
        *placed([mitre], (0, 0.03, 0)),
        ball((0, 0.045, 0.045), 0.012, fire),
    ]
    body = [
        *habit(pose, cope, GOLD if not risen else IRON, 0.12 if risen else 0.005),
        ball((0, 0.66, -0.04), (0.1, 0.075, 0.025), cloth),
        ball((0, 0.555, 0.105), 0.02, fire),
        *placed(head, (0, 0.69, 0.025), 3 - 20 * pose.reeling),
        *sleeve(-1, right, cloth, GOLD),
        *sleeve(1, left, cloth, GOLD),
        *placed(crozier, right + (0, 0, 0.02), 22 * pose.struck, 180),
        *parts.flame(left + (0, 0.01, 0.02), 0.1 + 0.1 * pose.raised, pose.phase, BALEFIRE, 3),
    ]
    if risen:
        for side in (-1, 1):
            for number in range(4):
                blaze = parts.flame(
                    (0, 0, 0),
                    (0.36 - 0.03 * number) * (1.05 - pose.fallen),
                    pose.phase + number / 3,
                    BALEFIRE,
                )
                body += placed(
                    blaze, (side * 0.07, 0.58 - 0.04 * number, -0.09), -12, 0, -side * (22 + 27 * number)
                )
    return sunk(pose, body, cloth) + departing(pose, BALEFIRE, 0.35)


def scattered(model: Model, fallen: float) -> Model:
    """Drops each piece to the floor."""
    rng = seeded("scatter")
    pieces = []
    for solid in model:
        x, y, z = solid.origin
        rest = vector(
            x * 1.3 + 0.2 * np.sin(y * 9), 0.04 + 0.07 * y * rng.random(), z * 0.5 + 0.1 * np.cos(y * 13)
        )
        place = solid.origin + (rest - solid.origin) * fallen**1.5
        pieces += placed(
            [replace(solid, origin=np.zeros(3))], place, 20 * fallen, 0, 85 * fallen * np.sign(rng.normal())
        )
    return pieces


def heater(rim: float, thickness: float, face: Material) -> Solid:
    """A shield's outline."""
    return slab(
        lambda x, y: lancet(x, -y, 0.095 + rim, -0.08 - rim, 0.17 + rim), (0.11, 0.19, thickness), face, 0.004
    )


def knight(pose: Pose) -> Model:
    """A skeleton in what is left of its armour."""
    tabard = Material("#30489c", grain=0.08)
    arms = Material(
        "#30489c",
        0.2,
        pattern=lambda p, c: mix(c, rgb("#f0c040"), (bell(p[0], p[1] + 0.03, 0.06) < 0) & (p[2] > 0)),
    )
    right = pose.between(
        vector(-0.18, 0.44, 0.1 + 0.05 * pose.swing), vector(-0.17, 0.72, 0), vector(0, 0.48, 0.24)
    )
    left = vector(0.15 + 0.06 * pose.struck, 0.48, 0.11)
    body = [
        lathe([(0.27, 0.105), (0.43, 0.066)], tabard, 0.75, 0.01, 0.06, 6 * pose.phase),
        ring((0, 0.43, 0), 0.066, 0.013, LEATHER, 0.78),
        ball((0, 0.43, 0.06), 0.016, GOLD),
        limb((0, 0.42, -0.01), (0, 0.7, -0.01), 0.014, 0.012, BONE),
        ball((0, 0.54, 0), (0.052, 0.08, 0.036), VOID),
        *(
            ring((0, y, 0.004), radius, 0.0075, BONE, 0.72)
            for y, radius in ((0.48, 0.055), (0.507, 0.066), (0.534, 0.074), (0.56, 0.076))
        ),
        lathe([(0.575, 0.09), (0.62, 0.085), (0.655, 0.035)], STEEL, 0.72),
        *placed(
            [lathe([(0.2, 0.13), (0.62, 0.09)], Material("#242c60"), 0.22, 0.02, 0.1, 6 * pose.phase)],
            (0, 0, -0.075),
        ),
    ]
    for side, hand in ((-1, right), (1, left)):
        shoulder, hip = vector(side * 0.11, 0.61, 0), vector(side * 0.05, 0.38, 0)
        foot = vector(
            side * 0.075,
            0.045 + 0.045 * max(0, side * pose.lift),
            side * (0.13 * pose.swing + 0.02 - 0.1 * pose.struck),
        )
        elbow, knee = (
            joint(shoulder, hand, 0.26, vector(side, -0.7, -0.6)),
            joint(hip, foot, 0.355, vector(side * 0.2, 0, 1)),
        )
        body += [
            ball(shoulder, (0.05, 0.04, 0.05), STEEL),
            ball(shoulder + (side * 0.018, -0.026, 0), (0.042, 0.03, 0.045), STEEL),
            limb(shoulder, elbow, 0.012, 0.012, BONE),
            limb(elbow, hand, 0.017, 0.023, STEEL),
            limb(hip, knee, 0.016, 0.014, BONE),
            ball(knee, 0.028, STEEL),
            limb(knee, foot, 0.025, 0.018, STEEL),
            ball(foot + (0, -0.018, 0.025), (0.025, 0.02, 0.055), STEEL),
        ]
    helm = [
        lathe([(0.022, 0.082), (0.036, 0.056), (0.07, 0.044), (0.095, 0.005)], STEEL),
        *chain([(0, 0.095, 0), (0, 0.125, -0.03), (0, 0.1, -0.09)], 0.01, 0.02, Material("#c02830")),
    ]
    head = placed(
        parts.skull(VOID if pose.fallen > 0.5 else EMBER, 0.015 * (pose.struck + pose.reeling)) + helm,
        scale=1.08,
    )
    shield = [heater(0.012, 0.008, STEEL), heater(0, 0.012, arms)]
    tilt = pose.between(vector(22, 0, 12), vector(-55, 0, -40), vector(80, 0, -55))
    down = pose.fallen**1.5
    body = scattered(body, pose.fallen)
    body += placed(
        head, vector(0, 0.715, 0.012) + down * vector(-0.08, -0.61, 0.16), -20 * pose.reeling, 0, 30 * down
    )
    body += placed(shield, left + (0.01, -0.36 * down, 0.035), -55 * down, 28 - 28 * down)
    body += placed(
        parts.sword(), right + (0.12 * down, -0.39 * down, 0), tilt[0] * (1 - down), 0, tilt[2] + 72 * down
    )
    return placed(
        body,
        (0, -0.012 * abs(pose.swing), 0),
        6 * pose.struck - 10 * pose.reeling,
        6 * pose.swing + 18 * (pose.struck - pose.raised),
    )


def grim(pose: Pose) -> Model:
    """The churchyard's hound."""
    fur, mane = Material("#565070", 0.2, 0.2), Material("#38344c", 0.2, 0.25)
    gape = 12 + 28 * max(pose.raised, pose.struck, pose.reeling)
    jaw = [
        limb((0, 0, 0), (0, 0, 0.125), 0.028, 0.014, BONE),
        limb((0, 0.015, 0), (0, 0.012, 0.085), 0.02, 0.012, EMBER if pose.fallen < 1 else VOID),
    ]
    head = [
        ball((0, 0, 0), (0.075, 0.068, 0.08), fur),
        ball((0, 0.012, 0.04), (0.058, 0.05, 0.06), BONE),
        limb((0, 0, 0.06), (0, -0.012, 0.165), 0.038, 0.022, BONE),
        ball((0, -0.002, 0.182), 0.014, VOID),
    ]
    for side in (-1, 1):
        head += [
            ball((side * 0.037, 0.028, 0.078), (0.021, 0.015, 0.018), VOID),
            limb((side * 0.048, 0.04, -0.01), (side * 0.085, 0.135, -0.04), 0.028, 0.004, mane),
        ]
        head += [
            limb((side * 0.02, -0.025, z), (side * 0.02, -0.06, z), 0.007, 0.002, BONE) for z in (0.11, 0.16)
        ]
        if pose.fallen < 0.8:
            head.append(ball((side * 0.039, 0.029, 0.088), (0.014, 0.01, 0.012), EMBER))
    body = [
        ball((0, 0.36, 0.08), (0.105, 0.125, 0.16), fur),
        limb((0, 0.38, 0), (0, 0.37, -0.21), 0.06, 0.07, fur),
        limb((0, 0.4, 0.12), (0, 0.44, 0.25), 0.095, 0.062, mane),
        *placed(
            [*head, *placed(jaw, (0, -0.045, 0.035), gape)],
            (0, 0.45 + 0.008 * np.cos(2 * np.pi * pose.phase), 0.28),
            10 - 25 * pose.struck - 30 * pose.reeling,
            scale=1.1,
        ),
        *chain(
            [(0, 0.4, -0.26), (0.02 * pose.swing, 0.38, -0.35), (0.05 * pose.swing, 0.44, -0.44)],
            0.024,
            0.006,
            mane,
        ),
        *(
            limb((0, 0.45 + 0.12 * z, z), (0, 0.52 + 0.35 * z, z - 0.05), 0.02, 0.003, BONE)
            for z in np.linspace(-0.2, 0.18, 7)
        ),
    ]
    for z, radius in ((0.07, 0.108), (0.03, 0.105), (-0.01, 0.092), (-0.05, 0.072)):
        body += placed([ring((0, 0, 0), radius, 0.008, BONE, 1.15)], (0, 0.36, z), 90)
    for side in (-1, 1):
        for fore, z in ((1, 0.14), (-1, -0.21)):
            hip = vector(side * 0.075, 0.34, z)
            paw = vector(
                side * 0.1, 0.04 + 0.06 * max(0, side * fore * pose.lift), z + 0.13 * side * fore * pose.swing
            )
            paw += vector(0, 0.15, 0.14) * pose.struck * (fore > 0)
            knee = joint(hip, paw, 0.335, vector(0, 0, -1))
            body += [
                limb(hip, knee, 0.055, 0.022, fur),
                limb(knee, paw, 0.022, 0.016, fur),
                ball(paw + (0, -0.008, 0.018), (0.028, 0.02, 0.04), BONE),
            ]
    down = pose.fallen
    body = placed(
        placed(body, (0, -0.3, 0)),
        (0, 0, 0),
        9 * pose.raised - 14 * pose.struck - 10 * pose.reeling,
        0,
        85 * down,
    )
    return placed(
        body, (0, 0.3 - 0.17 * down + 0.05 * pose.struck + 0.012 * pose.lift**2, -0.03), 0, 70 * down
    ) + departing(pose, parts.FIRE, 0.25)


def ringer(pose: Pose) -> Model:
    """The old bell-ringer, who is on your side."""
    return wraith(pose, ("#8c6014", "#e0b040", "#fff0b0"))


def founder(pose: Pose) -> Model:
    """Another player, in co-op: the one figure here who is alive."""
    coat, skin, hair = Material("#3858a0"), Material("#e8b088", grain=0.02), Material("#a04c20", grain=0.25)
    head = [
        ball((0, 0, 0), (0.048, 0.056, 0.05), skin),
        ball((0, -0.008, 0.05), 0.01, skin),
        *(ball((side * 0.019, 0.006, 0.043), 0.007, VOID) for side in (-1, 1)),
        ball((0, 0.002, -0.022), (0.057, 0.06, 0.05), hair),
        limb((0, -0.02, -0.06), (0.01 * pose.swing, -0.16, -0.085), 0.02, 0.01, hair),
        lathe([(0.032, 0.1), (0.044, 0.058), (0.09, 0.048), (0.1, 0.02)], LEATHER),
        limb((0.05, 0.05, 0), (0.085, 0.13, -0.04), 0.013, 0.004, Material("#f0e8d0")),
    ]
    cut = [(0.23, 0.12), (0.42, 0.074), (0.56, 0.095), (0.62, 0.085), (0.65, 0.03)]
    body = [
        lathe(cut, coat, 0.75, 0.008, sway=6 * pose.phase),
        ring((0, 0.42, 0), 0.075, 0.013, LEATHER, 0.78),
        ring((0, 0.64, 0), 0.04, 0.017, Material("#e8b438")),
        *(ball((0, y, 0.068), 0.009, GOLD) for y in (0.42, 0.49, 0.55)),
        *placed(head, (0, 0.705, 0.005)),
        *placed(parts.sword(), (-0.16, 0.43, 0.1), 28, 0, 10, 0.85),
    ]
    for side, hand in ((-1, vector(-0.16, 0.43, 0.1)), (1, vector(0.15, 0.38, -0.09 * pose.swing))):
        shoulder, hip = vector(side * 0.1, 0.59, 0), vector(side * 0.045, 0.38, 0)
        foot = vector(side * 0.06, 0.045 + 0.045 * max(0, side * pose.lift), side * 0.13 * pose.swing)
        elbow = joint(shoulder, hand, 0.245, vector(side, -0.5, -0.8))
        knee = joint(hip, foot, 0.345, vector(0, 0, 1))
        body += [
            *chain([shoulder, elbow, hand + (elbow - hand) * 0.3], 0.034, 0.026, coat),
            ball(hand, 0.024, LEATHER),
            limb(hip, knee, 0.036, 0.028, Material("#484050")),
            limb(knee, foot, 0.031, 0.023, LEATHER),
            ball(foot + (0, -0.018, 0.025), (0.026, 0.021, 0.055), LEATHER),
        ]
    middle = (0, 0.38 - 0.3 * pose.fallen**2, 0)
    return placed(placed(body, (0, -0.38, 0)), middle, -12 * pose.reeling, 0, 88 * pose.fallen)
