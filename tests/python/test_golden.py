"""Pinned episodes of each task. After a change that is meant, set HULLCAST_REPIN=1 for one run."""

import hashlib
import os
import random
from pathlib import Path

import gymnasium

import hullcast  # noqa: F401

PINNED = Path(__file__).parents[1] / "golden/tasks.txt"
OBSERVATIONS = ("rgb", "gray", "depth", "labels", "rays", "state")


def describe(task, seed, observations=OBSERVATIONS):
    env = gymnasium.make(
        f"hullcast/{task}-v0", obs=observations, width=64, height=48, frame_skip=4, difficulty=seed + 1
    )
    generator = random.Random(seed)
    digests = {name: hashlib.sha256() for name in (*observations, "outcomes")}
    env.reset(seed=seed)
    for step in range(600):
        if step % 4 == 0:
            action = generator.randrange(env.action_space.n)
        observation, reward, terminated, truncated, _ = env.step(action)
        for name in observations:
            digests[name].update(observation[name].tobytes())
        digests["outcomes"].update(
            repr((float(reward), terminated, truncated, tuple(map(float, env.unwrapped.pose)))).encode()
        )
        if terminated or truncated:
            env.reset()
    env.close()
    return " ".join(
        [task, str(seed), *(f"{name}={digest.hexdigest()[:12]}" for name, digest in digests.items())]
    )


def test_no_task_has_moved():
    found = [
        describe(task, seed)
        for task in ("Maze", "Combat", "Rescue", "Stealth", "Contract")
        for seed in range(4)
    ]
    found += [
        describe(task, seed, (*OBSERVATIONS, "instruction"))
        for task in ("Memory", "Fetch")
        for seed in range(2)
    ]
    found += [describe("Assault", seed) for seed in range(4)]
    if os.environ.get("HULLCAST_REPIN"):
        PINNED.write_text("".join(f"{line}\n" for line in found))
    assert found == PINNED.read_text().splitlines()
