"""The game's name, written with a broad nib."""

import numpy as np

from .fields import Array, Point, blur, gradient, polygon, rgb, union
from .palette import CLEAR, LIT, halved, picture_of

Strokes = list[list[Point]]
# Each letter is its width, and the paths of the pen. Small letters are 1 high.
LETTERS: dict[str, tuple[float, Strokes]] = {
    "V": (
        1.3,
        [
            [
                (-0.26, 1.44),
                (-0.04, 1.62),
                (0.14, 1.44),
                (0.62, -0.04),
                (1.06, 0.9),
                (1.14, 1.42),
                (0.92, 1.62),
            ]
        ],
    ),
    "e": (0.78, [[(0.5, 0.14), (0.28, 0), (0, 0.18), (0, 0.8), (0.26, 1), (0.5, 0.72), (0.04, 0.42)]]),
    "s": (
        0.84,
        [
            [
                (0.56, 0.98),
                (0.44, 0.88),
                (0.24, 1),
                (0, 0.8),
                (0, 0.6),
                (0.5, 0.42),
                (0.5, 0.2),
                (0.26, 0),
                (0.02, 0.12),
                (-0.08, 0.02),
            ]
        ],
    ),
    "p": (
        0.86,
        [
            [(-0.12, 1), (0, 0.86), (0, -0.48)],
            [(0, 0.76), (0.28, 1), (0.52, 0.8), (0.52, 0.2), (0.3, 0), (-0.1, 0.14)],
        ],
    ),
    "r": (
        0.76,
        [[(-0.12, 1), (0, 0.86), (0, 0.14), (0.16, 0), (0.3, 0.12)], [(0, 0.74), (0.3, 1), (0.5, 0.84)]],
    ),
}
NIB = (0.1, 0.085)


def logo(word: str = "Vespers") -> Array:
    rows, columns = np.indices((224, 576))
    x, y = (columns - 44) / 84, (156 - rows) / 84
    ink, left = np.ones(x.shape), 0.0
    for letter in word:
        width, strokes = LETTERS[letter]
        for path in strokes:
            for (x0, y0), (x1, y1) in zip(path, path[1:], strict=False):
                swept = [
                    (x0 - NIB[0], y0 - NIB[1]),
                    (x0 + NIB[0], y0 + NIB[1]),
                    (x1 + NIB[0], y1 + NIB[1]),
                    (x1 - NIB[0], y1 - NIB[1]),
                ]
                ink = union(ink, polygon(x - left, y, swept) - 0.022)
        left += width
    height = blur((ink < 0) * 1.0, 3)
    bevel = height - np.roll(height, (2, 1), (0, 1))
    color = gradient(0.4 + 0.3 * y + 1.5 * bevel, "#4a2c08", "#b07c1c", "#f4d460", "#fff6c0")
    color[ink >= 0] = rgb("#07060d")
    edged = union(ink, np.roll(ink, (4, 2), (0, 1))) < 0.04
    return halved(picture_of(color, np.where(edged, LIT, CLEAR)))
