"""Reading `rays` that go all round, and `state`."""

import numpy as np

import hullcast

from .script import Array, Observation, column

COUNT = 45  # odd, so that one is straight ahead
SETTINGS = {"obs": "rays+state", "rays": COUNT, "fov": 360}
STEP = 2 * np.pi / COUNT
BEARINGS = (np.arange(COUNT) - COUNT // 2) * STEP  # to the right
AHEAD, ASIDE = np.cos(BEARINGS), np.sin(BEARINGS)
FAR = 64


def are(observation: Observation, *kinds: str) -> Array:
    wanted = np.array([kind in kinds for kind in hullcast.RAY_KINDS])
    found: Array = wanted[observation["rays"][..., 1].astype(int)]
    return found


def field(observation: Observation, name: str) -> Array:
    return observation["state"][:, hullcast.STATE_FIELDS.index(name)]


def nearest(observation: Observation, *kinds: str) -> tuple[Array, Array]:
    """Its distance, which with none in view is infinite, and its bearing."""
    distances = np.where(are(observation, *kinds), observation["rays"][..., 0], np.inf)
    least = distances.min(axis=1)
    meets, first = distances == least[:, None], BEARINGS[distances.argmin(axis=1)]
    return least, first + (meets * wrapped(BEARINGS - first[:, None])).sum(axis=1) / meets.sum(axis=1)


def wrapped(angle: Array) -> Array:
    return angle - 2 * np.pi * np.rint(angle / (2 * np.pi))


def room_along(distances: Array, radius: Array | float) -> Array:
    """How far a disc could go along each ray."""
    reach, radius = COUNT // 6, column(radius).astype(np.float32)
    around, room = np.hstack([distances[:, -reach:], distances, distances[:, :reach]]), distances
    for offset in range(-reach, reach + 1):
        beside = around[:, reach + offset :][:, :COUNT]
        ahead, aside = float(AHEAD[COUNT // 2 + offset]), abs(float(ASIDE[COUNT // 2 + offset]))
        room = np.minimum(room, beside * ahead + np.float32(FAR) * (beside * aside >= radius))
    return room


def aim(bearing: Array, on_target: Array, noise: Array) -> Array:
    """The turn to make. A far enemy is narrower than a ray's share, so it feels about for one."""
    return np.where(on_target > 0, bearing / 2, bearing + np.clip(noise - 0.4, -1, 1) * STEP / 2)
