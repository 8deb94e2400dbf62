"""What a script is, and how one is played."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hullcast.evaluate import Episode

Array = NDArray[Any]
Observation = dict[str, Array]
Policy = Callable[[Observation], Array]

FRAME_SKIP = 4
FULL_TURN = np.radians(360 / 60 * FRAME_SKIP)  # in a step


class Script(NamedTuple):
    make_policy: Callable[[Any, range, Any], Policy]  # of the vector environment, its seeds, and `tuning`
    settings: dict[str, Any]
    tuning: Any = None  # a NamedTuple of numbers, or of arrays with a number for each world

    def all_settings(self) -> dict[str, Any]:
        return {"action": "continuous", "frame_skip": FRAME_SKIP} | self.settings

    def play(self, task: str, seeds: range, settings: dict[str, Any]) -> list[Episode]:
        """One episode for each seed."""
        returns, outcomes = np.zeros(len(seeds)), np.full(len(seeds), "", object)
        settings = settings | self.all_settings()
        with closing(gymnasium.make_vec(f"hullcast/{task.title()}-v0", len(seeds), **settings)) as envs:
            observation, _ = envs.reset(seed=seeds.start)
            policy, playing = self.make_policy(envs.unwrapped, seeds, self.tuning), np.ones(len(seeds), bool)
            while playing.any():
                actions = policy(observation) * column(playing)  # the others wait, which costs least
                observation, rewards, terminated, truncated, infos = envs.step(actions)
                returns += playing * rewards
                if (ended := playing & (terminated | truncated)).any():
                    outcomes[ended] = infos["outcome"][ended]
                    playing &= ~ended
        return [
            {"seed": seed, "return": total, "outcome": outcome}
            for seed, total, outcome in zip(seeds, returns.tolist(), outcomes, strict=True)
        ]


def gumbel_noise(seeds: range, width: int) -> Iterator[Array]:
    """For each step, a row for each world, from a generator of its own."""
    generators = [np.random.default_rng(seed) for seed in seeds]
    while True:
        yield from np.stack([each.gumbel(size=(64, width)) for each in generators], axis=1)


def column(value: Any) -> Array:
    """A number, or one for each world, to go with a row for each world."""
    return np.reshape(value, (-1, 1))


def actions_of(env: Any, **amounts: Any) -> Array:
    """Continuous ones, by name. Those that the task lacks are left out, and the others are 0."""
    actions = np.zeros(env.action_space.shape, np.float32)
    for index, name in enumerate(env.action_names):
        actions[:, index] = amounts.get(name, 0)
    return actions.clip(-1, 1)
