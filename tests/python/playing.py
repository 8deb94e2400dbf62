"""Making environments, and comparing what they give."""

import os
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

CHECKOUT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("HULLCAST_TEST_DATA", CHECKOUT.parent / "shared/data"))
TASKS = ["Maze", "Combat", "Rescue", "Stealth", "Contract"]
EVERYTHING = {"obs": "rgb+gray+depth+labels+rays+state", "width": 37, "height": 29}

every_task = pytest.mark.parametrize("task", TASKS)


def make(task="Maze", **settings):
    return gymnasium.make(f"hullcast:hullcast/{task}-v0", **settings)


def make_vec(task="Maze", num_envs=4, **settings):
    return gymnasium.make_vec(f"hullcast:hullcast/{task}-v0", num_envs, **settings)


def actions_for(env, count, seed=0):
    """Each is held for a while, so that it gets somewhere."""
    env.action_space.seed(seed)
    return [action for _ in range(count // 10) for action in [env.action_space.sample()] * 10]


def rollout(env, actions):
    """Each step's result, and each reset's."""
    results = []
    for action in actions:
        results.append(env.step(action))
        if np.ndim(results[-1][2]) == 0 and any(results[-1][2:4]):
            results.append(env.reset())
    return results


def assert_same(first, second):
    assert len(first) == len(second)
    for index, (one, other) in enumerate(zip(first, second, strict=True)):
        assert data_equivalence(one, other, exact=True), f"they part at {index}"
