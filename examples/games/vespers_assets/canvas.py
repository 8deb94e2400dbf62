"""A texture as colour and height, which is lit as a relief at the end."""

import numpy as np

from .fields import Array, Field, blur, mix, noise, rgb, seeded, smooth
from .palette import CLEAR, GLOWING, LIT, halved, picture_of

SIDE = 256  # pixels to a cell while painting; the texture has half as many


class Canvas:
    """Lengths are in cells. x runs from -0.5 to 0.5, and y up from 0."""

    def __init__(self, name: str, storeys: int = 1, color: str = "#3a3436") -> None:
        self.rng = seeded(name)
        self.storeys = storeys
        rows, columns = np.indices((SIDE * storeys, SIDE))
        self.x: Array = (columns + 0.5) / SIDE - 0.5
        self.y: Array = storeys - (rows + 0.5) / SIDE
        self.color: Array = np.ones((*rows.shape, 3)) * rgb(color)
        self.height: Array = np.zeros(rows.shape)
        self.cover: Array = np.full(rows.shape, LIT)
        self.grain = self.noise(0.012)

    def noise(self, size: float, stretch: float = 1) -> Array:
        return noise(self.rng, self.x.shape, size * SIDE, stretch)

    def paint(self, shape: Array, color: str | Array, cover: float = LIT) -> None:
        inside = shape < 0
        self.color = np.where(inside[..., None], rgb(color) if isinstance(color, str) else color, self.color)
        self.cover = np.where(inside, cover, self.cover)

    def raise_(
        self, shape: Array, color: str | Array, level: Field, bevel: float = 0.012, rough: float = 1
    ) -> None:
        """Lays a piece with rounded edges, whose foot is at `level`."""
        tone = rgb(color) if isinstance(color, str) else color
        self.paint(shape, tone * (1 + 0.045 * rough * self.grain)[..., None])
        edge = np.sqrt(1 - (1 - np.clip(-shape / bevel, 0, 1)) ** 2)
        self.height = np.where(shape < 0, level + bevel * edge + 0.0007 * rough * self.grain, self.height)

    def stain(self, share: Field, color: str | Array) -> None:
        self.color = mix(self.color, rgb(color) if isinstance(color, str) else color, share)

    def shade(self, factor: Array) -> None:
        self.color = self.color * factor[..., None]

    def glow(self, shape: Array, color: str | Array) -> None:
        self.paint(shape, color, GLOWING)

    def cut(self, shape: Array) -> None:
        self.cover = np.where(shape < 0, CLEAR, self.cover)

    def stamp(self, picture: Array, x: float, y: float, level: float = 0.03) -> None:
        """Sets a picture into the relief, with the middle of its foot at x, y."""
        top, left = round((self.storeys - y) * SIDE) - len(picture), round((x + 0.5) * SIDE)
        layer = np.zeros((*self.x.shape, 4))
        layer[: len(picture), : picture.shape[1]] = picture
        layer = np.roll(layer, (top, left - picture.shape[1] // 2), (0, 1))
        inside = layer[..., 3] > CLEAR
        self.color[inside], self.cover[inside] = layer[inside, :3], layer[inside, 3]
        self.height[inside] = level

    def finish(self, shadows: float = 0.38) -> Array:
        """Lights it from above and a little to the left."""
        height = self.height * SIDE
        across, down = (
            np.clip((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2, -2.5, 2.5) for axis in (1, 0)
        )
        facing = (0.36 * across + 0.62 * down + 0.7) / np.sqrt(across**2 + down**2 + 1)
        light = 0.42 + 0.86 * facing.clip(0) + 0.25 * smooth(0.88, 1, facing)
        light *= 1 - 0.5 * smooth(0, 7, blur(height, 6) - height)
        blocked = np.max([np.roll(height, (n, n // 2), (0, 1)) - 0.8 * n for n in range(2, 18, 2)], 0)
        light *= 1 - shadows * smooth(0, 2, blocked - height)
        lit = self.color * mix(rgb("#d0d0ff"), rgb("#fffcf4"), smooth(0.3, 1, light)) * light[..., None]
        color = np.where((self.cover == GLOWING)[..., None], self.color, lit)
        return halved(picture_of(color, self.cover))
