"""For Maze: a hand on the right wall, and no memory."""

from typing import Any, NamedTuple

import numpy as np

from . import rays
from .script import FULL_TURN, Array, Observation, Policy, Script, actions_of, column


class Following(NamedTuple):
    radius: Any = 0.35  # that it keeps clear
    enough: Any = 0.97  # cells of room, beyond which more does not count
    hand: Any = 0.11  # cells of room that a way gains for each radian to the right
    rightmost: Any = 0.7  # radians
    gain: Any = 0.83  # of its turns


def follow_wall(env: Any, seeds: range, how: Following) -> Policy:
    """It takes the rightmost way that has room, or the exit once that is in view."""

    def policy(observation: Observation) -> Array:
        is_exit = rays.are(observation, "exit")
        room = rays.room_along(observation["rays"][..., 0] + is_exit * np.float32(rays.FAR), how.radius)
        score = np.minimum(room, column(how.enough)) + column(how.hand) * rays.BEARINGS
        score += is_exit * (room > column(how.enough))
        choice = np.where(column(how.rightmost) > rays.BEARINGS, score, -np.inf).argmax(axis=1)
        turn = how.gain * rays.BEARINGS[choice] / FULL_TURN
        return actions_of(env, forward=rays.AHEAD[choice], strafe=rays.ASIDE[choice], turn=turn)

    return policy


WALL_FOLLOWER = Script(follow_wall, rays.SETTINGS | {"obs": ["rays"]}, Following())
