"""The pilot's wins in each action space and frame skip, as docs/demonstrations.md's table."""

import argparse
from contextlib import closing
from typing import Any

import gymnasium

from hullcast import Pilot
from hullcast.evaluate import TEST_SEEDS, protocol, task_named
from hullcast.settings import TASKS

WAYS = [(action, skip) for action in ("command", "continuous", "discrete") for skip in (1, 4, 8)]


def wins(task: str, action: str, frame_skip: int, episodes: int) -> int:
    settings: dict[str, Any] = protocol(task) | {"obs": "state", "action": action, "frame_skip": frame_skip}
    with closing(gymnasium.make(f"hullcast/{task.title()}-v0", **settings)) as env:
        pilot, won = Pilot(env, style="quiet" if task == "stealth" else "loud"), 0
        for seed in range(TEST_SEEDS.start, TEST_SEEDS.start + episodes):
            info = env.reset(seed=seed)[1]
            while not info:
                info = env.step(pilot())[4]
            won += info["is_success"]
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", type=task_named, metavar="TASK", help="default: all")
    parser.add_argument("--episodes", type=int, default=20, help="for each cell (default: 20)")
    arguments = parser.parse_args()
    print(f"| wins of {arguments.episodes} |", " | ".join(f"{action}, {skip}" for action, skip in WAYS), "|")
    print("|---" * (1 + len(WAYS)) + "|")
    for task in arguments.tasks or TASKS:
        cells = (str(wins(task, *way, arguments.episodes)) for way in WAYS)
        print(f"| {task.title()} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
