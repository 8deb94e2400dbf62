"""For Memory and Fetch: scripts that go by the latest 64 x 64 picture alone, and fresh random numbers."""

from typing import Any, NamedTuple

import numpy as np

import hullcast

from .script import FULL_TURN, Array, Observation, Policy, Script, column, gumbel_noise

SIDE, BORDER = 64, 2  # pixels
SETTINGS: dict[str, Any] = {"obs": "rgb+depth+labels", "width": SIDE, "height": SIDE}

HORIZON = SIDE // 2  # a row that every wall and object in view crosses
SLOPES = (np.arange(SIDE) + 0.5) / (SIDE / 2) - 1  # of the columns, at a fov of 90
BEARINGS = np.arctan(SLOPES)
WAYS = np.radians(np.linspace(-42, 42, 15))  # that it chooses among
HUES = {"red": "100", "green": "010", "blue": "001", "yellow": "110", "purple": "101", "cyan": "011"}
TOKEN_HUES = np.array([int(HUES.get(word, "0"), 2) for word in hullcast.VOCABULARY])


class Steering(NamedTuple):
    """It takes the way with the most room. With a large `hand` it follows a wall, and with 0 it wanders."""

    hand: Any = 1.0  # cells of room that a way gains for each radian to the right
    enough: Any = 1.5  # cells, beyond which more room does not count
    noise: Any = 0.1  # cells
    radius: Any = 0.25  # that it keeps clear
    blocked: Any = 0.7  # with less room than this every way, it turns on the spot
    gain: Any = 0.6  # of its turns
    brake: Any = 0.6  # with less room than this ahead, it slows
    slide: Any = 0.5  # sideways, toward the way chosen


def hue_of(rgb: Array) -> Array:
    """Which channels are bright, as the bits of a number."""
    red, green, blue = np.moveaxis(rgb, -1, 0)
    half = np.maximum(np.maximum(red, green), blue) // 2
    return np.asarray(4 * (red > half) + 2 * (green > half) + (blue > half))


def room_along(depth: Array, radius: Any) -> Array:
    """How far a disc could go each way, among the points in view."""
    x, y = depth[:, None, ::2], (depth * SLOPES.astype(np.float32))[:, None, ::2]
    cos, sin = (column(each(WAYS)).astype(np.float32) for each in (np.cos, np.sin))
    in_the_way = np.abs(y * cos - x * sin) < np.reshape(radius, (-1, 1, 1))
    room: Array = np.where(in_the_way, x * cos + y * sin, 32).min(axis=2)
    return room


def seek(observation: Observation, hue: Array | None, how: Steering, gumbel: Array) -> Array:
    """Makes for the nearest object of a hue that is in view, or of any hue, and otherwise explores."""
    depth = observation["depth"][:, HORIZON]
    wanted = observation["labels"][:, HORIZON] == hullcast.LABELS.index("scenery")
    wanted[:, :BORDER] = wanted[:, -BORDER:] = False
    if hue is not None:
        wanted &= hue_of(observation["rgb"][:, HORIZON]) == hue[:, None]
    nearest = np.where(wanted, depth, np.inf).min(axis=1, keepdims=True)
    wanted &= depth < nearest + 0.1
    sees = wanted.any(axis=1)
    bearing = (wanted * BEARINGS).sum(axis=1) / np.maximum(wanted.sum(axis=1), 1)

    room = room_along(np.where(wanted, np.float32(32), depth), how.radius)
    hand, enough, noise = (column(each) for each in (how.hand, how.enough, how.noise))
    exploring = np.minimum(room, enough) + hand * WAYS + noise * gumbel
    homing = np.minimum(room, np.minimum(nearest - 0.7, 1.2)) - 1.5 * np.abs(WAYS - bearing[:, None])
    way = WAYS[np.where(sees[:, None], homing, exploring).argmax(axis=1)]
    is_blocked = ~sees & (room.max(axis=1) < how.blocked)

    actions = np.zeros((len(depth), 4), np.float32)
    actions[:, 0] = np.where(is_blocked, 0, np.where(sees, 1, room[:, len(WAYS) // 2] / how.brake))
    actions[:, 1] = np.where(is_blocked, 0, np.where(sees, 1, how.slide) * np.tan(way))
    actions[:, 2] = np.where(is_blocked, -1, np.where(sees, 0.5, how.gain) * way / FULL_TURN)
    return actions.clip(-1, 1)


def seek_cue(env: Any, seeds: range, how: Steering) -> Policy:
    """For Memory. It reads the cue from the picture's border."""
    noises = gumbel_noise(seeds, len(WAYS))
    return lambda observation: seek(observation, hue_of(observation["rgb"][:, 0, 0]), how, next(noises))


def seek_any(env: Any, seeds: range, _: None) -> Policy:
    """For Fetch. It takes the nearest object that it sees."""
    noises = gumbel_noise(seeds, len(WAYS))
    return lambda observation: seek(observation, None, Steering(), next(noises))


def seek_color(env: Any, seeds: range, _: None) -> Policy:
    """For Fetch. It reads the instruction's colour, and not its shape, and turns until it sees that."""
    noises, turning = gumbel_noise(seeds, len(WAYS)), Steering(blocked=np.inf)
    return lambda observation: seek(
        observation, TOKEN_HUES[observation["instruction"][:, 2]], turning, next(noises)
    )


NO_MEMORY = Script(
    seek_cue,
    SETTINGS,
    Steering(
        hand=0.37, enough=1.36, noise=0.12, radius=0.17, blocked=1.12, gain=0.42, brake=0.44, slide=0.44
    ),
)
NO_INSTRUCTION = Script(seek_any, SETTINGS)
COLOR_ONLY = Script(seek_color, SETTINGS | {"obs": "rgb+depth+labels+instruction"})
