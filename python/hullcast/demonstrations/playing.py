"""The pilot's episodes, one at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np

from hullcast._native import lib
from hullcast.arrays import Array
from hullcast.pilot import Pilot

FASTEST_TURN = 360 * lib.HC_TURN_PER_DEGREE // lib.HC_TICK_RATE
# Of a random command's forward, strafe and turn. Their whole ranges would spin it round in a tick.
STICKS = np.array([lib.HC_FULL_STICK, lib.HC_FULL_STICK, FASTEST_TURN])


@dataclass
class Episode:
    """`observations` and `pilot_actions` have one more row than there are steps."""

    seed: int
    observations: Array | dict[str, Array]
    pilot_actions: Array
    actions: Array
    rewards: Array
    terminated: bool
    truncated: bool
    outcome: str

    def size(self) -> int:
        """In bytes."""
        seen = self.observations.values() if isinstance(self.observations, dict) else [self.observations]
        return sum(each.nbytes for each in (*seen, self.pilot_actions, self.actions, self.rewards))


def random_action(space: Any, generator: np.random.Generator) -> Any:
    if isinstance(space, gymnasium.spaces.Discrete):
        return generator.integers(space.n)
    if space.dtype == np.float32:
        return generator.uniform(-1, 1, space.shape).astype(np.float32)
    command = np.zeros(space.shape, space.dtype)
    command[: len(STICKS)] = generator.integers(-STICKS, STICKS, endpoint=True)
    return command


def stacked(observations: list[Any]) -> Array | dict[str, Array]:
    if isinstance(observations[0], dict):
        return {name: np.stack([each[name] for each in observations]) for name in observations[0]}
    return np.stack(observations)


def play(
    env: gymnasium.Env[Any, Any], pilot: Pilot, seed: int, noise: float, is_stopped: Callable[[], bool]
) -> Episode | None:
    """It depends on the seed alone. `noise` is the chance of a random action. None if it was stopped."""
    generator = np.random.default_rng(seed)
    observations, wishes = [env.reset(seed=seed)[0]], [pilot()]
    actions, rewards = [], []
    while not is_stopped():
        is_random = noise and generator.random() < noise
        actions.append(random_action(env.action_space, generator) if is_random else wishes[-1])
        observation, reward, terminated, truncated, info = env.step(actions[-1])
        observations.append(observation)
        wishes.append(pilot())
        rewards.append(reward)
        if terminated or truncated:
            steps = np.array(wishes), np.array(actions), np.array(rewards)
            return Episode(seed, stacked(observations), *steps, terminated, truncated, info["outcome"])
    return None
