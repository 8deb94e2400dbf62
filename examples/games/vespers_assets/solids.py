"""Solid shapes as signed distances, to build models from. x is right, y up and z toward the viewer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from .fields import Array, Point, overlap, polygon, rgb, smooth

Vector = Sequence[float] | Array
Distance = Callable[[Array], Array]  # of points whose first axis is x, y, z


@dataclass(frozen=True)
class Material:
    color: str
    shine: float = 0  # highlights or, if it glows, a pale rim
    grain: float = 0.1
    glows: bool = False
    pattern: Callable[[Array, Array], Array] | None = None  # points and plain colour to colours

    def at(self, points: Array) -> Array:
        plain = rgb(self.color)
        return self.pattern(points, plain) if self.pattern else plain


@dataclass(frozen=True)
class Solid:
    distance: Distance
    extent: Array  # half the sides of a box that holds it
    material: Material
    origin: Array
    axes: Array = field(default_factory=lambda: np.eye(3))
    scale: float = 1

    def local(self, points: Array) -> Array:
        return np.asarray(self.axes.T @ (points - self.origin[:, None]) / self.scale, np.float32)

    def without(self, *holes: "Solid") -> "Solid":
        def distance(points: Array) -> Array:
            world = self.axes @ points * self.scale + self.origin[:, None]
            return overlap(self.distance(points), *(-hole.distance(hole.local(world)) for hole in holes))

        return replace(self, distance=distance)


Model = list[Solid]


def vector(x: float, y: float, z: float) -> Array:
    return np.array([x, y, z], float)


def length(points: Array) -> Array:
    return np.asarray(np.sqrt((points * points).sum(0)))


def rotation(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Array:
    """In degrees. Pitch tips the top toward the viewer, yaw turns the front right, roll tips the top left."""
    (cp, cy, cr), (sp, sy, sr) = (turn(np.radians([pitch, yaw, roll])) for turn in (np.cos, np.sin))
    about_x = np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cr, -sr, 0], [sr, cr, 0], [0, 0, 1]])
    return np.asarray(about_y @ about_x @ about_z)


def placed(
    model: Iterable[Solid],
    at: Vector = (0, 0, 0),
    pitch: float = 0,
    yaw: float = 0,
    roll: float = 0,
    scale: float = 1,
) -> Model:
    turn = rotation(pitch, yaw, roll)
    return [
        replace(s, origin=turn @ s.origin * scale + at, axes=turn @ s.axes, scale=s.scale * scale)
        for s in model
    ]


def made_of(model: Iterable[Solid], material: Material) -> Model:
    return [replace(solid, material=material) for solid in model]


def ball(at: Vector, radii: float | Vector, material: Material) -> Solid:
    size = np.ones(3, np.float32) * np.array(radii, np.float32)
    return Solid(lambda p: (length(p / size[:, None]) - 1) * size.min(), size, material, np.array(at, float))


def box(at: Vector, half: Vector, material: Material, bevel: float = 0.005) -> Solid:
    size = np.array(half, np.float32)

    def distance(points: Array) -> Array:
        past = abs(points) - size[:, None] + bevel
        return np.asarray(length(past.clip(0)) + past.max(0).clip(None, 0) - bevel)

    return Solid(distance, size, material, np.array(at, float))


def limb(start: Vector, end: Vector, radius: float, end_radius: float, material: Material) -> Solid:
    """A capsule that tapers."""
    run = np.subtract(end, start)
    half = float(length(run)) / 2
    up = run / (2 * half)
    side = np.cross(up, (0.13, 0.27, 0.95))
    side /= length(side)

    def distance(points: Array) -> Array:
        x, y, z = points
        along = y.clip(-half, half)
        thickness = radius + (end_radius - radius) * (along + half) / (2 * half)
        return np.asarray(np.sqrt(x * x + (y - along) ** 2 + z * z) - thickness)

    extent = vector(0, half, 0) + max(radius, end_radius)
    return Solid(distance, extent, material, run / 2 + start, np.stack([side, up, np.cross(side, up)], 1))


def chain(points: Sequence[Vector], radius: float, end_radius: float, material: Material) -> Model:
    radii = np.linspace(radius, end_radius, len(points)).tolist()
    return [limb(points[i], points[i + 1], radii[i], radii[i + 1], material) for i in range(len(points) - 1)]


def ring(at: Vector, radius: float, thickness: float, material: Material, depth: float = 1) -> Solid:
    """A torus that lies flat. `depth` squashes it from front to back."""
    return Solid(
        lambda p: (np.hypot(np.hypot(p[0], p[2] / depth) - radius, p[1]) - thickness) * min(depth, 1),
        vector(radius, 0, radius * depth) + thickness * max(depth, 1),
        material,
        np.array(at, float),
    )


def lathe(
    profile: Sequence[Point],
    material: Material,
    depth: float = 1,
    folds: float = 0,
    rags: float = 0,
    sway: float = 0,
) -> Solid:
    """Turned about y from (height, radius) pairs, lowest first. Cloth has `folds`, and `rags` at its hem."""
    heights, radii = np.array(profile, np.float32).T
    bottom, top = float(heights[0]), float(heights[-1])
    middle = (bottom + top) / 2

    def distance(points: Array) -> Array:
        x, y, z = points[0], points[1] + middle, points[2] / depth
        radius, hem = np.interp(y, heights, radii), bottom - y
        if folds:
            angle, low = np.arctan2(x, z), smooth(top, bottom, y)
            wave = abs(np.sin(5.5 * angle + 1.2 * np.sin(3 * angle + sway) + y * 3)) - 0.6
            radius += folds * (0.3 + low) * wave + folds * low * np.sin(2 * angle + sway)
            hem = hem + rags * (abs(np.sin(6.5 * angle + sway)) * (0.65 + 0.35 * np.sin(4 * angle)))
        return overlap((np.hypot(x, z) - radius) * 0.7 * min(depth, 1), hem * 0.7, y - top)

    widest = float(radii.max()) + 2 * folds
    return Solid(distance, vector(widest, top - middle, widest * depth), material, vector(0, middle, 0))


def slab(shape: Callable[[Array, Array], Array], half: Vector, material: Material, bevel: float) -> Solid:
    """A flat shape, given thickness and a chamfer."""

    def distance(points: Array) -> Array:
        edge, face = shape(points[0], points[1]), abs(points[2]) - half[2]
        return overlap(edge, face, (edge * half[2] / bevel + face + half[2]) * min(0.7, bevel / half[2]))

    return Solid(distance, np.array(half, float), material, np.zeros(3))


def plate(corners: Sequence[Point], thickness: float, material: Material, bevel: float = 0.008) -> Solid:
    width, height = np.abs(corners).max(0)
    return slab(lambda x, y: polygon(x, y, corners), (width, height, thickness), material, bevel)
