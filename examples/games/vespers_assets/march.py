"""Draws a model by sphere tracing: each solid within its own box, into one depth buffer."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from .fields import Array, blur, mix, rgb, smooth
from .palette import GLOWING, LIT, halved, picture_of
from .solids import Model, Solid, length, vector

CORNERS = np.array(list(product((-1, 1), repeat=3))).T
TETRAHEDRON = np.array([[1, -1, -1], [-1, -1, 1], [-1, 1, -1], [1, 1, 1]], np.float32)
KEY_LIGHT = vector(-0.48, 0.64, 0.6)
RIM_LIGHT = vector(0.8, 0.42, -0.43)
FAR = 99.0


@dataclass(frozen=True)
class Camera:
    """Looks from `eye` through a window in the plane z = 0, whose lower left corner is `left`, `bottom`."""

    eye: tuple[float, float, float]
    left: float
    bottom: float
    pixel: float  # the side of one, in the window
    width: int
    height: int

    def rays(self) -> Array:
        rows, columns = np.indices((self.height, self.width)) + 0.5
        x, y = self.left + columns * self.pixel, self.bottom + (self.height - rows) * self.pixel
        rays = np.stack([x - self.eye[0], y - self.eye[1], np.full(x.shape, -self.eye[2])])
        return np.asarray(rays / length(rays), np.float32)

    def project(self, points: Array) -> tuple[Array, Array]:
        """Columns and rows."""
        nearness = self.eye[2] / np.maximum(self.eye[2] - points[2], 0.01)
        x, y = (self.eye[axis] + (points[axis] - self.eye[axis]) * nearness for axis in (0, 1))
        return (x - self.left) / self.pixel, self.height - (y - self.bottom) / self.pixel


def standing(side: int, span: float = 1) -> Camera:
    """For a square sprite of `side` texels, `span` cells across, that stands on the floor."""
    return Camera((0, 0.9 * span, 5 * span), -span / 2, -0.02 * span, span / side / 2, 2 * side, 2 * side)


def pixels_near(solid: Solid, camera: Camera) -> Array:
    corners = solid.axes @ (CORNERS * solid.extent[:, None]) * solid.scale + solid.origin[:, None]
    columns, rows = (
        np.arange(max(int(values.min()), 0), min(int(values.max()) + 1, limit))
        for values, limit in zip(camera.project(corners), (camera.width, camera.height), strict=True)
    )
    return np.asarray((rows[:, None] * camera.width + columns).ravel())


def trace(solid: Solid, eye: Array, rays: Array, limit: Array, precision: float) -> Array:
    """How far each ray goes to the solid, in the solid's own frame, or FAR if it is not within `limit`."""
    with np.errstate(divide="ignore"):
        walls = [(side * (solid.extent[:, None] + precision) - eye) / rays for side in (-1, 1)]
    near, far = np.minimum(*walls).max(0).clip(0), np.minimum(np.maximum(*walls).min(0), limit)
    found = np.full(len(near), np.inf)
    active = np.flatnonzero(near < far)
    reach = near[active].astype(np.float32)
    for _ in range(48):
        if not len(active):
            break
        step = solid.distance(eye + rays[:, active] * reach)
        reach = reach + step
        hit = step < precision
        found[active[hit]] = reach[hit]
        going = ~hit & (reach < far[active])
        active, reach = active[going], reach[going]
    found[active] = reach
    return found


def mottle(points: Array) -> Array:
    """Cheap solid noise, from -1 to 1, that moves with the surface."""
    x, y, z = points * 60
    coarse = np.sin(x + 2 * np.sin(0.7 * y + z)) * np.sin(0.8 * y + 2 * np.sin(z * 0.9 + x * 0.6))
    return np.asarray(0.6 * coarse + 0.4 * np.sin(3.1 * x + 4 * coarse) * np.sin(2.7 * y + 3.3 * z))


def shade(solid: Solid, points: Array, rays: Array, precision: float) -> Array:
    normal = sum(
        corner[:, None] * solid.distance(points + corner[:, None] * precision) for corner in TETRAHEDRON
    )
    normal = solid.axes @ normal
    normal /= length(normal) + 1e-12
    material = solid.material
    color = material.at(points) * (1 + material.grain * mottle(points))[:, None]
    facing, key = -(normal * rays).sum(0), KEY_LIGHT @ normal
    if material.glows:
        return mix(color * (0.88 + 0.2 * key)[:, None], color**0.35, material.shine * smooth(0.55, 0, facing))
    light = mix(rgb("#444468"), rgb("#fff6e4") * 1.25, smooth(-0.35, 1.05, key))
    rim = smooth(0.35, 0.95, RIM_LIGHT @ normal)[:, None] * rgb("#7898e0") * (0.25 + 0.6 * color)
    mirrored = rays + 2 * facing * normal
    gleam = smooth(0.72, 0.98, KEY_LIGHT @ mirrored) + 0.35 * np.sin(5 * mirrored[1] + 2 * mirrored[0])
    return np.asarray(color * light + rim + material.shine * gleam[:, None] * (0.15 + 0.7 * color))


def render(model: Model, camera: Camera) -> Array:
    rays = camera.rays().reshape(3, -1)
    eye = np.array(camera.eye)[:, None]
    depth, owner = np.full(rays.shape[1], FAR), np.full(rays.shape[1], -1)
    for number, solid in enumerate(model):
        pixels = pixels_near(solid, camera)
        local_rays = (solid.axes.T @ rays[:, pixels]).astype(np.float32)
        precision = 0.25 * camera.pixel / solid.scale
        reach = solid.scale * trace(
            solid, solid.local(eye), local_rays, depth[pixels] / solid.scale, precision
        )
        nearer = reach < depth[pixels]
        depth[pixels[nearer]], owner[pixels[nearer]] = reach[nearer], number

    color, cover = np.zeros((len(depth), 3)), np.zeros(len(depth))
    drawn = np.flatnonzero(owner >= 0)
    for number in np.unique(owner[drawn]):
        solid, pixels = model[number], drawn[owner[drawn] == number]
        points = solid.local(eye + rays[:, pixels] * depth[pixels])
        color[pixels] = shade(solid, points, rays[:, pixels], 0.4 * camera.pixel / solid.scale)
        cover[pixels] = GLOWING if solid.material.glows else LIT

    shape = (camera.height, camera.width)
    darkness = occlusion(depth.reshape(shape) / camera.pixel, cover.reshape(shape) > 0).ravel()
    return picture_of(
        (color * np.where(cover == LIT, darkness, 1)[:, None]).reshape(*shape, 3), cover.reshape(shape)
    )


def occlusion(depth: Array, solid: Array) -> Array:
    """Darkens what lies in a hollow, or just behind and below something nearer. Depth is in pixels."""
    around = blur(depth * solid, 4) / np.maximum(blur(solid * 1.0, 4), 1e-3)
    nearer = np.minimum(np.roll(depth, (2, 1), (0, 1)), np.roll(depth, (4, 3), (0, 1)) + 3)
    return np.asarray((1 - 0.45 * smooth(0.5, 7, depth - around)) * (1 - 0.3 * smooth(4, 10, depth - nearer)))


def sprite(model: Model, camera: Camera) -> Array:
    """At half the camera's size, with a dark edge that parts it from any wall."""
    picture = halved(render(model, camera))
    solid = np.pad(picture[..., 3] > 0, 1, mode="edge")
    inner = solid[2:, 1:-1] & solid[:-2, 1:-1] & solid[1:-1, 2:] & solid[1:-1, :-2]
    picture[~inner & (picture[..., 3] == LIT), :3] *= 0.68
    return picture
