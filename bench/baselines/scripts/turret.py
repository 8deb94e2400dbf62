"""For Combat and Assault: scripts that never take a step."""

from typing import Any

import numpy as np

from . import rays
from .script import FULL_TURN, Array, Observation, Policy, Script, actions_of, gumbel_noise

TURN = 1 / 3  # as fast as the discrete action


def turn_and_fire(env: Any, seeds: range, _: None) -> Policy:
    """Fire if on target, else turn right."""

    def policy(observation: Observation) -> Array:
        on_target = rays.field(observation, "on_target")
        return actions_of(env, fire=on_target, turn=TURN * (1 - on_target))

    return policy


def aim_and_fire(env: Any, seeds: range, _: None) -> Policy:
    """It turns at once to the nearest enemy in sight, on any side."""
    noises = gumbel_noise(seeds, 1)

    def policy(observation: Observation) -> Array:
        on_target, (distance, bearing) = (
            rays.field(observation, "on_target"),
            rays.nearest(observation, "enemy"),
        )
        turn = np.where(
            np.isfinite(distance), rays.aim(bearing, on_target, next(noises)[:, 0]) / FULL_TURN, 0
        )
        return actions_of(env, fire=on_target, turn=turn)

    return policy


TURRET = Script(turn_and_fire, {"obs": ["state"], "frame_skip": 1})
AIMING_TURRET = Script(aim_and_fire, rays.SETTINGS)
