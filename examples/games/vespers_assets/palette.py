"""The game's 126 colours, and pictures that are saved in them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from .fields import Array, gradient

# A picture is rows of red, green, blue and cover, from 0 to 1. Cover is one of these.
CLEAR, LIT, GLOWING = 0.0, 1.0, 2.0
GLOWING_ALPHA = 254

RAMPS = (
    (14, "#07060d #2c2a3a #5c5a68 #94929a #d0cfd2 #ffffff"),  # cold stone
    (12, "#1c1618 #4a403e #7c7166 #b0a48e #e8dfc4"),  # warm stone and bone
    (16, "#080a1e #141c44 #263868 #44608f #7f9cc0 #d0e2f0"),  # night
    (11, "#1e100c #472818 #764826 #a87440 #d8ac70"),  # wood
    (9, "#0c1a14 #22402a #456b36 #86a04c #c4d080"),  # leaves
    (9, "#220812 #5a1020 #9c1e2a #dc4438 #ff9070"),  # red
    (9, "#4a2c08 #8c6014 #cc9c2c #f4d460 #fff6c0"),  # gold
    (6, "#a03008 #ec6a14 #ffa838 #ffd890"),  # fire
    (9, "#062024 #10585a #28a494 #78ecc8 #e0fff0"),  # ghosts
    (8, "#180c2c #3c1c60 #7038a0 #b470dc #ecc8ff"),  # violet
    (7, "#101c68 #2040b8 #4484ec #a0d4ff"),  # blue glass
    (6, "#20281f #4c5644 #8a9478"),  # lichen
    (5, "#583028 #a86a50 #f0bc98"),  # skin and clay
    (5, "#241e38 #504468 #9c84a0"),  # dusk
)
COLORS = np.concatenate([gradient(np.linspace(0, 1, count), *stops.split()) for count, stops in RAMPS])
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 15 - 0.5


@cache
def nearest_colors() -> Array:
    """The palette's index for each colour of 6 bits a channel."""
    to_luma_and_chroma = np.array([[0.36, 0.7, 0.14], [-0.17, -0.33, 0.5], [0.5, -0.42, -0.08]]).T
    cube = np.indices((64, 64, 64)).reshape(3, -1).T / 63
    wanted, offered = (np.float32(colors**0.8 @ to_luma_and_chroma) for colors in (cube, COLORS))
    distances = (offered**2).sum(1) - 2 * np.dot(wanted, offered.T)
    return np.asarray(distances.argmin(1).reshape(64, 64, 64))


def picture_of(color: Array, cover: Array | float = LIT) -> Array:
    return np.dstack([color, np.broadcast_to(cover, color.shape[:2])])


def halved(picture: Array) -> Array:
    """Averages each four pixels, for smooth detail within a hard outline."""
    blocks = picture.reshape(len(picture) // 2, 2, -1, 2, 4)
    solid, glowing = blocks[..., 3] > CLEAR, blocks[..., 3] == GLOWING
    count = solid.sum((1, 3))
    color = (blocks[..., :3].clip(0, 1) * solid[..., None]).sum((1, 3)) / np.maximum(count, 1)[..., None]
    return picture_of(color, (count >= 2) * np.where(glowing.sum((1, 3)) >= 2, GLOWING, LIT))


def over(front: Array, back: Array) -> Array:
    return np.where(front[..., 3:] > CLEAR, front, back)


def sheet(rows: Sequence[Sequence[Array]]) -> Array:
    """Frames across, and facings down."""
    return np.vstack([np.hstack(row) for row in rows])


def save_painting(picture: Array, path: Path) -> None:
    """A sky needs finer steps than a wall, so it gets colours of its own."""
    y, x = np.indices(picture.shape[:2])
    color = (picture[..., :3] + 0.012 * BAYER[y % 4, x % 4, None]).clip(0, 1)
    image = Image.fromarray(np.rint(color * 255).astype(np.uint8))
    image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


def save(picture: Array, path: Path) -> None:
    y, x = np.indices(picture.shape[:2])
    color = picture[..., :3] + 0.012 * BAYER[y % 4, x % 4, None]
    red, green, blue = np.moveaxis(np.rint(color.clip(0, 1) * 63).astype(int), -1, 0)
    cover = picture[..., 3]
    index = (1 + nearest_colors()[red, green, blue] + len(COLORS) * (cover == GLOWING)) * (cover > CLEAR)
    used, index = np.unique(index, return_inverse=True)
    colors = np.rint(np.vstack([[0, 0, 0], COLORS, COLORS]) * 255).astype(np.uint8)
    alphas = np.array([0] + [255] * len(COLORS) + [GLOWING_ALPHA] * len(COLORS), np.uint8)
    image = Image.fromarray(index.reshape(cover.shape).astype(np.uint8))
    image.putpalette(colors[used].tobytes())
    image.save(path, optimize=True, transparency=alphas[used].tobytes())
