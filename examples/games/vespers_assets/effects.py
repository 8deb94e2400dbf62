"""Sound effects."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from .fields import Array, seeded
from .synth import (
    AH,
    EE,
    OO,
    RATE,
    Vowel,
    bell,
    chime,
    choir,
    clock,
    cycles,
    drum,
    glide,
    hiss,
    layered,
    normal,
    resonate,
    reverberate,
    saw,
    sine,
    struck,
    swell,
)


def in_a_room(sound: Array, seconds: float = 0.5, peak: float = 0.8) -> Array:
    return normal(reverberate(np.pad(sound, (0, round(seconds * RATE))), seconds, 0.35), peak)


def knock(frequency: float, seconds: float = 0.12, width: float = 0.3) -> Array:
    time = clock(seconds)
    body = resonate(hiss(f"knock {frequency}", time), [(frequency, 1), (2.7 * frequency, 0.3)], width)
    return normal(body * np.exp(-6 * time / seconds) * swell(time, 0.001, 0.01))


def clang(frequency: float, seconds: float) -> Array:
    return struck(
        frequency, seconds, [(1, 1, 1), (1.58, 0.8, 1.3), (2.76, 0.7, 1.8), (3.9, 0.5, 2.5), (5.4, 0.4, 3)]
    )


def rush(seconds: float, *frequencies: float) -> Array:
    """Air, whose pitch passes through the frequencies."""
    time = clock(seconds)
    air = resonate(hiss("rush", time), [(260, 1)], 0.9) * sine(glide(time, *frequencies), time)
    return normal(air * np.sin(np.pi * (time / seconds) ** 0.7) ** 2)


def cry(seconds: float, pitches: Sequence[float], vowel: Vowel, rasp: float = 0.3) -> Array:
    time = clock(seconds)
    pitch = glide(time, *pitches) * (1 + 0.025 * sine(6.5, time))
    throat = (saw(pitch, time) + saw(pitch * 1.012, time)) * (1 + rasp * sine(pitch / 4.3, time))
    return np.asarray(
        resonate(throat + rasp * hiss("cry", time), vowel) * swell(time, seconds / 9, seconds / 2)
    )


def rattle(name: str, count: int, seconds: float, low: float, high: float, metal: bool = False) -> Array:
    rng = seeded(name)
    starts = np.sort(rng.uniform(0, seconds, count))
    hits = [
        clang(pitch, 0.14) if metal else knock(pitch, 0.07, 0.1) for pitch in rng.uniform(low, high, count)
    ]
    return normal(layered(*((at, hit * rng.uniform(0.4, 1)) for at, hit in zip(starts, hits, strict=True))))


def creak() -> Array:
    time = clock(0.6)
    slips = np.diff(np.floor(cycles(glide(time, 35, 90, 150, 110, 170), time)), prepend=0)
    wood = resonate(slips, [(420, 1), (930, 0.7), (1700, 0.4)], 0.06) * swell(time, 0.1, 0.25)
    return layered((0, 0.6 * clang(900, 0.08)), (0.05, wood))


def grind(seconds: float) -> Array:
    time = clock(seconds)
    stone = resonate(hiss("grind", time), [(90, 1), (420, 0.35)], 0.6) * (1 + 0.5 * saw(13, time))
    return normal(stone * swell(time, 0.1, 0.3))


def shot() -> Array:
    time = clock(0.7)
    powder = resonate(hiss("shot", time), [(130, 1), (900, 0.4)], 1.2) * np.exp(-time * 9)
    return layered((0, 0.3 * knock(2600, 0.03)), (0.025, np.tanh(4 * powder)), (0.025, 0.8 * drum(34, 0.3)))


def twang() -> Array:
    string = struck(118, 0.35, [(n, 1 / n, 1 + n / 3) for n in range(1, 14)])
    return layered((0, knock(700, 0.06)), (0.005, 0.8 * string), (0.02, 0.4 * rush(0.25, 3200, 1500)))


def peal(notes: Sequence[int], gap: float) -> Array:
    return layered(*((number * gap, chime(note, 0)) for number, note in enumerate(notes)))


def sung(notes: Sequence[int], seconds: float) -> Array:
    return layered(*((0.08 * number, choir(note, seconds, AH)) for number, note in enumerate(notes)))


def thunder() -> Array:
    time = clock(3.2)
    rolls = 0.4 + abs(resonate(hiss("rolls", time), [(6, 1)], 0.8))
    rumble = resonate(hiss("thunder", time), [(70, 1), (240, 0.4)], 0.8) * rolls * np.exp(-time * 1.1)
    return layered((0, 0.6 * knock(900, 0.5, 1.5)), (0.02, np.tanh(3 * rumble) * swell(time, 0.02, 1)))


# Each with its peak level.
DRY: dict[str, tuple[Callable[[], Array], float]] = {
    "step": (lambda: layered((0, knock(170, 0.09, 0.6)), (0.03, 0.25 * knock(1900, 0.06, 0.8))), 0.22),
    "swing": (partial(rush, 0.26, 500, 1700, 700), 0.55),
    "shot": (shot, 0.85),
    "twang": (twang, 0.6),
    "hit": (lambda: layered((0, knock(190, 0.16, 0.7)), (0, 0.5 * knock(1300, 0.06))), 0.7),
    "ricochet": (lambda: layered((0, knock(1500, 0.08, 0.8)), (0, 0.4 * clang(2300, 0.18))), 0.4),
    "hurt": (lambda: layered((0, knock(120, 0.15)), (0.01, cry(0.24, (190, 170, 120), AH, 0.5))), 0.7),
    "creak": (creak, 0.5),
    "slam": (lambda: layered((0, drum(38, 0.1)), (0.04, 0.3 * clang(620, 0.15))), 0.55),
    "locked": (partial(rattle, "locked", 4, 0.22, 500, 800, metal=True), 0.5),
    "grind": (partial(grind, 1.7), 0.7),
    "lever": (
        lambda: layered(
            (0, 0.6 * rattle("lever", 5, 0.2, 700, 1100)),
            (0.24, knock(160, 0.2)),
            (0.24, 0.5 * clang(410, 0.3)),
        ),
        0.7,
    ),
    "chains": (
        lambda: layered(
            (0, 0.6 * rattle("chains", 40, 1.3, 700, 1900, True)), (0, grind(1.4)), (1.3, drum(33, 0.3))
        ),
        0.8,
    ),
    "coins": (partial(rattle, "coins", 5, 0.16, 2200, 3400, metal=True), 0.4),
    "treasure": (partial(peal, (74, 77, 81, 86), 0.07), 0.5),
    "heal": (partial(peal, (69, 74, 78), 0.11), 0.45),
    "tick": (partial(knock, 1100, 0.05, 0.1), 0.25),
    "handbell": (lambda: layered((0, bell(86, 0.7)), (0.16, 0.7 * bell(86, 0.7))), 0.55),
    "toll": (partial(bell, 50, 6), 0.95),
    "thunder": (thunder, 0.9),
    "fire": (
        lambda: layered((0, rush(0.5, 200, 900, 300)), (0.1, 0.2 * rattle("fire", 9, 0.35, 2000, 4000))),
        0.6,
    ),
    "blessing": (partial(sung, (62, 69, 74, 78), 1.3), 0.6),
    "dirge": (partial(sung, (50, 53, 56, 44), 1.5), 0.7),
    "murmur": (partial(cry, 0.45, (95, 100, 140), OO), 0.55),
    "moan": (partial(cry, 0.9, (100, 150, 140, 110), AH), 0.75),
    "sigh": (lambda: layered((0, cry(1, (150, 110, 60), OO, 0.9)), (0.3, 0.4 * rush(0.9, 600, 2400))), 0.7),
    "wail": (partial(cry, 1.1, (420, 760, 700, 520), EE, 0.15), 0.55),
    "howl": (partial(cry, 1.3, (230, 400, 420, 390, 280), OO, 0.12), 0.7),
    "snarl": (partial(cry, 0.3, (110, 190, 90), AH, 1.4), 0.7),
    "yelp": (partial(cry, 0.4, (620, 700, 300), AH, 0.4), 0.55),
    "armour": (lambda: layered((0, clang(520, 0.4)), (0.04, 0.7 * rattle("armour", 8, 0.3, 800, 1500))), 0.6),
    "clatter": (
        lambda: layered((0, rattle("clatter", 24, 0.7, 600, 1700)), (0.35, 0.7 * clang(380, 0.6))),
        0.75,
    ),
    "laugh": (
        lambda: layered(
            *((0.24 * n, cry(0.22 + 0.4 * (n == 4), (125 - 9 * n, 100 - 9 * n), AH, 0.7)) for n in range(5))
        ),
        0.9,
    ),
    "roar": (
        lambda: layered((0, cry(2, (70, 130, 110, 45), AH, 1)), (0, 0.5 * cry(2, (210, 390, 330, 130), EE))),
        0.9,
    ),
}


def effect(name: str) -> Array:
    make, peak = DRY[name]
    return in_a_room(make(), 0.08 if name in ("step", "tick") else 0.5, peak)
