"""Noise, blur and flat shapes. A shape is a signed distance: negative inside."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Field = Array | float
Point = tuple[float, float]


def seeded(name: str) -> np.random.Generator:
    """Each asset has its own generator, so a change to one moves no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def rgb(text: str) -> Array:
    return np.array(list(bytes.fromhex(text.removeprefix("#"))), np.float32) / 255


def smooth(low: float, high: float, value: Field) -> Array:
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(first: Array, second: Array, share: Field) -> Array:
    """Blends two colours, or two pictures."""
    return np.asarray(first + (second - first) * np.asarray(share)[..., None])


def gradient(value: Field, *colors: str) -> Array:
    """The colour at `value`, from 0 to 1, along evenly spaced stops."""
    stops = np.array([rgb(color) for color in colors])
    places = np.linspace(0, 1, len(colors))
    return np.stack([np.interp(value, places, channel) for channel in stops.T], -1)


def blur(field: Array, radius: float, stretch: float = 1) -> Array:
    """A Gaussian blur that wraps round the edges."""
    down, across = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    kernel = np.exp(-2 * (np.pi * radius) ** 2 * ((down * stretch) ** 2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape, (0, 1))


def noise(
    rng: np.random.Generator, shape: tuple[int, ...], size: float, stretch: float = 1, octaves: int = 3
) -> Array:
    """Fractal noise that tiles, with a deviation of 1. Its blobs are `size` pixels wide."""
    total = np.zeros(shape)
    for octave in range(octaves):
        layer = blur(rng.standard_normal(shape), size / 2.4**octave, stretch)
        total += (layer - layer.mean()) / layer.std() * 0.55**octave
    return np.asarray(total / total.std())


def voronoi(x: Array, y: Array, sites: Array, period: Point) -> tuple[Array, Array]:
    """The nearest site, and the distance to its cell's edge, on a plane that repeats."""
    nearest, second = np.full(x.shape, 9.0), np.full(x.shape, 9.0)
    index = np.zeros(x.shape, int)
    for number, (site_x, site_y) in enumerate(sites):
        distance = np.hypot(repeat(x - site_x, period[0]), repeat(y - site_y, period[1]))
        index[distance < nearest] = number
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return index, (second - nearest) / 2


def repeat(value: Field, period: float) -> Array:
    """The offset from the nearest multiple of `period`."""
    return np.asarray((value + period / 2) % period - period / 2)


def union(*shapes: Array) -> Array:
    return np.asarray(np.minimum.reduce(np.broadcast_arrays(*shapes)))


def overlap(*shapes: Array) -> Array:
    return np.asarray(np.maximum.reduce(np.broadcast_arrays(*shapes)))


def band(value: Array, low: float, high: float) -> Array:
    return overlap(low - value, value - high)


def disc(x: Array, y: Array, radius: float) -> Array:
    return np.asarray(np.hypot(x, y) - radius)


def rectangle(x: Array, y: Array, half_width: float, bottom: float, top: float) -> Array:
    return overlap(abs(x) - half_width, band(y, bottom, top))


def stroke(x: Array, y: Array, start: Point, end: Point, radius: float) -> Array:
    x, y, run, rise = x - start[0], y - start[1], end[0] - start[0], end[1] - start[1]
    along = np.clip((x * run + y * rise) / (run * run + rise * rise), 0, 1)
    return disc(x - run * along, y - rise * along, radius)


def polygon(x: Array, y: Array, corners: Sequence[Point]) -> Array:
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    inside = np.zeros(x.shape, bool)
    for (x0, y0), (x1, y1) in edges:
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return np.asarray(union(*(stroke(x, y, start, end, 0) for start, end in edges)) * (1 - 2 * inside))


def lancet(x: Array, y: Array, half_width: float, bottom: float, top: float) -> Array:
    """A pointed arch."""
    radius = 1.8 * half_width
    spring = top - np.sqrt(radius**2 - (radius - half_width) ** 2)
    return overlap(disc(abs(x) + radius - half_width, np.maximum(y - spring, 0), radius), bottom - y)


def foil(x: Array, y: Array, radius: float, lobes: int) -> Array:
    """A trefoil, a quatrefoil or the like, with a lobe at the top."""
    angle, distance = repeat(np.arctan2(x, y), 2 * np.pi / lobes), np.hypot(x, y)
    lobe = radius * min(0.5, 1.9 / lobes)
    ring = disc(distance * np.sin(angle), distance * np.cos(angle) - radius + lobe, lobe)
    return union(ring, distance - radius + lobe)


def bell(x: Array, y: Array, size: float) -> Array:
    """The abbey's badge, about `size` from its middle to each edge."""
    side = [(0.2, 0.72), (0.42, 0.55), (0.5, 0.1), (0.6, -0.3), (0.88, -0.58), (0.88, -0.68)]
    x, y = x / size, y / size
    body = polygon(x, y, side + [(-across, up) for across, up in reversed(side)])
    return union(body, abs(disc(x, y - 0.84, 0.15)) - 0.06, disc(x, y + 0.8, 0.17)) * size


def crescent(x: Array, y: Array, radius: float) -> Array:
    return overlap(disc(x, y, radius), -disc(x - radius * 0.45, y - radius * 0.2, radius * 0.82))
