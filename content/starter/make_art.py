"""Draws the pictures and makes the sounds of the game that `hullcast new` writes. Needs NumPy and Pillow."""

import math
import random
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

GAME = Path(__file__).parent / "game"
SIDE = 64
RATE = 11025

Ramp = list[str]  # from shadow to highlight
Samples = NDArray[np.float64]

INK = "#22203a"
LEAF = ["#17402e", "#22603a", "#35843f", "#58a84a", "#8ccc5a"]
GRASS = ["#3f8f42", "#4a9c47", "#57a84c", "#6fbb55"]
STONE = ["#4a4860", "#75728a", "#8b889e", "#a19eb0", "#c0bdc8"]
SAND = ["#9a7c56", "#c4a672", "#d2b682", "#dcc492", "#ecd9ac"]
WOOD = ["#40281e", "#6c4228", "#855632", "#9c6a3c", "#bc8a52"]
SLIME = ["#5a2a8a", "#7c3cb4", "#a058d8", "#c488f0", "#f0dcff"]
RED = ["#701c30", "#b02838", "#e04444", "#f8806c", "#ffe0d0"]
GOLD = ["#a86018", "#e09828", "#f8c840", "#ffe888", "#ffffff"]


class Picture:
    def __init__(self, color: str = "#0000", width: int = SIDE, height: int = SIDE) -> None:
        self.image = Image.new("RGBA", (width, height), color)
        self.draw = ImageDraw.Draw(self.image)

    def ball(self, x: float, y: float, wide: float, high: float, ramp: Ramp) -> None:
        """Lit from the top left, by ever smaller ellipses."""
        for step, color in enumerate(ramp):
            size = 1 - (step / len(ramp)) ** 1.5 * 1.15
            left, top = x - wide * (1 - size) * 0.45, y - high * (1 - size) * 0.6
            self.draw.ellipse(
                (left - wide * size, top - high * size, left + wide * size, top + high * size), color
            )

    def star(self, x: float, y: float, reach: float, ramp: Ramp, turn: float = 0) -> None:
        for step, color in enumerate(ramp):
            size = reach * (1 - step / len(ramp))
            angles = [(turn + point * 36 - 90) * math.pi / 180 for point in range(10)]
            lengths = [size, size * 0.48] * 5
            self.draw.polygon(
                [(x + math.cos(a) * n, y + math.sin(a) * n) for a, n in zip(angles, lengths, strict=True)],
                color,
            )

    def outlined(self) -> Image.Image:
        edge = Image.new("RGBA", self.image.size, INK)
        edge.putalpha(self.image.getchannel("A").filter(ImageFilter.MaxFilter(3)))
        return Image.alpha_composite(edge, self.image)


def wrapped(x: int, y: int) -> list[tuple[int, int]]:
    """A place and its copies beyond each edge, so that a texture tiles."""
    return [(x + across, y + down) for across in (-SIDE, 0, SIDE) for down in (-SIDE, 0, SIDE)]


def hedge() -> Image.Image:
    dice, picture = random.Random(1), Picture(LEAF[0])
    for count, ramp in ((170, LEAF[:3]), (110, LEAF[1:4]), (24, LEAF[2:])):
        for _ in range(count):
            for x, y in wrapped(dice.randrange(SIDE), dice.randrange(SIDE)):
                picture.ball(x, y, 3.5, 2.5, ramp)
    for x, y in ((11, 14), (45, 27), (24, 46)):
        picture.star(x, y, 3.5, ["#f8c8dc", "#f8c8dc", GOLD[2]])
    return picture.image


def grass() -> Image.Image:
    dice, picture = random.Random(2), Picture(GRASS[1])
    for _ in range(330):
        color = dice.choice(GRASS)
        for x, y in wrapped(dice.randrange(SIDE), dice.randrange(SIDE)):
            picture.draw.line((x, y, x, y + 2), color)
    for x, y in ((14, 40), (47, 12)):
        picture.star(x, y, 2.5, ["#fff", GOLD[2]])
    return picture.image


def blocks(ramp: Ramp, wide: int, high: int) -> Picture:
    dice, picture = random.Random(3), Picture(ramp[0])
    for top in range(0, SIDE, high):
        for left in range(top // high % 2 * wide // 2, SIDE, wide):
            face = dice.choice(ramp[1:4])
            for x, y in wrapped(left, top):
                picture.draw.rounded_rectangle((x, y, x + wide - 2, y + high - 2), 2, face)
                picture.draw.line((x + 2, y, x + wide - 4, y), ramp[ramp.index(face) + 1])
    for _ in range(70):
        picture.draw.point((dice.randrange(SIDE), dice.randrange(SIDE)), dice.choice(ramp[1:4]))
    return picture


def planks() -> Picture:
    dice, picture = random.Random(4), Picture(WOOD[0])
    for left in range(0, SIDE, 8):
        picture.draw.rectangle((left, 0, left + 6, SIDE), dice.choice(WOOD[2:4]))
        for _ in range(5):
            x, y = left + dice.randrange(7), dice.randrange(SIDE)
            picture.draw.line((x, y, x, y + dice.randrange(4, 14)), WOOD[1])
    return picture


def door() -> Image.Image:
    picture = planks()
    for top in (10, 48):
        picture.draw.rectangle((-1, top, SIDE, top + 6), STONE[0], INK)
        for x in range(4, SIDE, 8):
            picture.draw.point((x, top + 3), STONE[4])
    picture.draw.ellipse((47, 28, 57, 38), outline=GOLD[1], width=2)
    picture.ball(52, 28, 2.5, 2.5, GOLD)
    return picture.image


def lever(is_on: bool) -> Image.Image:
    picture, knob = blocks(STONE, 32, 16), 48 if is_on else 15
    picture.draw.rounded_rectangle((19, 10, 44, 53), 4, WOOD[2], INK)
    picture.draw.rectangle((29, 17, 34, 46), INK)
    picture.draw.line((31, 32, 31, knob), STONE[4], 4)
    picture.ball(31.5, knob, 6, 6, LEAF[1:] if is_on else RED)
    return picture.image


def slime(squash: float = 0, is_dizzy: bool = False) -> Image.Image:
    picture = Picture()
    wide, high = 23 + 7 * squash, 23 - 18 * squash
    middle = 62 - high * 0.8
    picture.ball(32, middle, wide, high, SLIME)
    picture.draw.rectangle((0, 62, SIDE, SIDE), "#0000")
    for x in (23, 41) if squash < 0.9 else ():
        if is_dizzy:
            picture.draw.line((x - 3, middle - 4, x + 3, middle + 2), INK, 2)
            picture.draw.line((x - 3, middle + 2, x + 3, middle - 4), INK, 2)
        else:
            picture.draw.ellipse((x - 5, middle - 7, x + 5, middle + 5), "#fff", INK)
            picture.draw.ellipse((x - 2, middle - 2, x + 2, middle + 3), INK)
    if not is_dizzy:
        picture.draw.chord((26, middle + 3, 38, middle + 14), 0, 180, INK)
    return picture.outlined()


def strip(frames: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGBA", (frames[0].width * len(frames), frames[0].height))
    for index, frame in enumerate(frames):
        whole.paste(frame, (index * frame.width, 0))
    return whole


def wand() -> Image.Image:
    picture = Picture()
    picture.draw.line((14, 60, 40, 22), WOOD[2], 5)
    picture.draw.line((13, 58, 39, 20), WOOD[4], 1)
    picture.star(42, 19, 17, GOLD, 20)
    return picture.outlined()


def wand_in_hand() -> Image.Image:
    picture = Picture(width=96, height=96)
    skin = ["#a8644a", "#d08c64", "#eab088"]
    picture.draw.line((66, 84, 51, 38), WOOD[2], 5)
    picture.draw.line((64, 84, 49, 38), WOOD[4], 1)
    picture.star(50, 35, 13, GOLD, -18)
    picture.ball(69, 83, 11, 12, skin)
    for x, y in ((59, 73), (60, 79), (62, 85)):
        picture.ball(x, y, 6, 3.5, skin)
    picture.ball(76, 100, 16, 12, ["#24407c", "#3460ac", "#5088d0"])
    return picture.outlined()


def spark(turn: float) -> Image.Image:
    picture = Picture(width=32, height=32)
    picture.star(16, 16, 15, GOLD[1:], turn)
    return picture.image


def apple() -> Image.Image:
    picture = Picture(width=32, height=32)
    picture.draw.line((16, 12, 17, 4), WOOD[1], 2)
    picture.ball(22, 6, 5, 2.5, LEAF[2:])
    picture.ball(16, 20, 11, 10, RED)
    return picture.outlined()


def crown() -> Image.Image:
    picture = Picture()
    picture.draw.polygon([(12, 60), (7, 26), (21, 40), (32, 18), (43, 40), (57, 26), (52, 60)], GOLD[2])
    picture.draw.polygon([(43, 40), (57, 26), (52, 60), (42, 60)], GOLD[1])
    picture.draw.rectangle((12, 54, 52, 60), GOLD[0])
    for x, y in ((7, 25), (32, 17), (57, 25)):
        picture.ball(x, y, 4, 4, GOLD)
    picture.ball(32, 44, 5, 6, RED)
    return picture.outlined()


def tree() -> Image.Image:
    picture = Picture()
    picture.draw.polygon([(26, 63), (29, 56), (29, 30), (35, 30), (35, 56), (38, 63)], WOOD[1])
    picture.draw.line((30, 62, 30, 36), WOOD[3])
    for x, y, size in ((32, 15, 13), (19, 25, 11), (45, 25, 11), (32, 29, 12)):
        picture.ball(x, y, size, size, LEAF[1:])
    for x, y in ((18, 28), (27, 13), (42, 19), (34, 32), (49, 29)):
        picture.ball(x, y, 2, 2, RED[1:4])
    return picture.outlined()


def signpost() -> Image.Image:
    picture = Picture()
    picture.draw.rectangle((29, 10, 34, 63), WOOD[1])
    picture.draw.rounded_rectangle((14, 13, 49, 40), 3, WOOD[4], WOOD[2], 2)
    picture.draw.polygon(
        [(28, 17), (35, 17), (35, 26), (42, 26), (32, 37), (31, 37), (21, 26), (28, 26)], RED[1]
    )
    return picture.outlined()


def sky(width: int, height: int) -> Picture:
    """Its bottom edge is the horizon."""
    dice, picture = random.Random(5), Picture(width=width, height=height)
    for y in range(height):
        share = (y // 4 * 4 / height) ** 2
        picture.draw.line((0, y, width, y), (int(84 + 116 * share), int(156 + 74 * share), 240))
    for left in range(20, width - 50, 104):
        y = height - dice.randrange(40, 90)
        for across, up, size in ((0, 0, 9), (12, 4, 12), (26, 1, 10), (37, -1, 7)):
            picture.ball(left + across, y - up, size, size * 0.55, ["#d8e8fa", "#fff", "#fff"])
    return picture


def title() -> Image.Image:
    picture = sky(320, 150)
    whole = Picture(GRASS[1], 320, 200)
    whole.image.paste(picture.image)
    for x, y, wide, color in (
        (50, 165, 130, "#86c078"),
        (280, 160, 120, "#74b46c"),
        (160, 215, 260, GRASS[1]),
    ):
        whole.draw.ellipse((x - wide, y - 58, x + wide, y + 58), color)
    for sprite, place in (
        (tree(), (-4, 104)),
        (tree(), (262, 100)),
        (slime(), (186, 124)),
        (slime(0.3), (244, 132)),
    ):
        whole.image.alpha_composite(sprite, place)
    return whole.image


def tone(seconds: float, pitch: Callable[[Samples], Samples | float], decay: float) -> Samples:
    time = np.arange(int(seconds * RATE), dtype=np.float64) / RATE
    phase = 2 * np.pi * np.cumsum(pitch(time) + 0 * time) / RATE
    edges = np.minimum(1, np.minimum(time, seconds - time) * 200)
    samples: Samples = (np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.exp(-decay * time) * edges
    return samples


def tune(notes: list[int], beat: float, ring: float = 0.6) -> Samples:
    """Notes are semitones above middle C."""
    samples = np.zeros(int((len(notes) * beat + ring) * RATE) + 1)
    for index, note in enumerate(notes):
        hertz = 261.63 * 2 ** (note / 12)
        sound = tone(ring, lambda time, hertz=hertz: hertz + 0 * time, 6)  # type: ignore[misc]
        samples[int(index * beat * RATE) :][: len(sound)] += sound
    return samples


def music() -> Samples:
    melody = [7, 12, 16, 12, 9, 12, 17, 12, 7, 11, 14, 19, 16, 14, 12, 7]
    samples = tune(melody, 0.36) + 0.7 * tune([-12, -7, -5, -12], 1.44)
    loop = int(len(melody) * 0.36 * RATE)
    samples[: len(samples) - loop] += samples[loop:]
    return 0.5 * samples[:loop]


def save_sound(name: str, samples: Samples) -> None:
    with wave.open(str(GAME / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.clip(samples * 0.45, -1, 1) * 32767).astype("<i2").tobytes())


def main() -> None:
    pictures = {
        "hedge": hedge(),
        "grass": grass(),
        "cobbles": blocks(STONE, 32, 16).image,
        "path": blocks(SAND, 32, 32).image,
        "planks": planks().image,
        "door": door(),
        "lever": lever(False),
        "lever-on": lever(True),
        "slime": slime(),
        "slime-walk": strip([slime(squash) for squash in (0, 0.2, 0, -0.2)]),
        "slime-die": strip([slime(squash, is_dizzy=True) for squash in (-0.2, 0.3, 0.7, 1)]),
        "wand": wand(),
        "wand-hand": wand_in_hand(),
        "spark": strip([spark(turn) for turn in (0, 24, 48)]),
        "apple": apple(),
        "crown": crown(),
        "tree": tree(),
        "signpost": signpost(),
        "sky": sky(1024, 192).image,
        "title": title(),
    }
    for name, image in pictures.items():
        image.save(GAME / "art" / f"{name}.png", optimize=True)
    save_sound("zap", tone(0.22, lambda time: 1500 * np.exp(-7 * time), 12))
    save_sound("boing", tone(0.35, lambda time: 170 + 500 * time + 40 * np.sin(90 * time), 6))
    save_sound("squish", tone(0.35, lambda time: 420 * np.exp(-6 * time) + 70 * np.sin(170 * time), 8))
    save_sound("chime", 0.7 * tune([12, 16, 19, 24], 0.07, 0.4))
    save_sound("tune", music())


if __name__ == "__main__":
    main()
