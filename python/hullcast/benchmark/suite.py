"""The tasks and their episodes. content/benchmark makes the levels."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from hullcast._native import lib, take_text
from hullcast.planning import Episode


@dataclass(frozen=True)
class Task:
    name: str
    about: str
    turns: int
    seconds: int  # of game time
    stealthy: bool


_SUITE = json.loads(take_text(lib.hc_benchmark_suite))
VERSION: int = _SUITE["version"]
EPISODES: int = _SUITE["episodes"]  # of each task
TASKS: dict[str, Task] = {task["name"]: Task(**task) for task in _SUITE["tasks"]}


@dataclass(frozen=True)
class Case:
    """One episode of one task, which is the same for every player."""

    task: str
    number: int

    def __post_init__(self) -> None:
        if self.task not in TASKS:
            raise ValueError(f"no task is named {self.task!r}: there are {', '.join(TASKS)}")
        if self.number not in range(EPISODES):
            raise ValueError(f"a task's episodes are from 0 to {EPISODES - 1}, not {self.number}")

    @property
    def name(self) -> str:
        return f"{self.task}-{self.number}"

    @property
    def turns(self) -> int:
        return TASKS[self.task].turns

    @property
    def seconds(self) -> int:
        return TASKS[self.task].seconds

    @property
    def level(self) -> str:
        return take_text(lib.hc_benchmark_level_text, list(TASKS).index(self.task), self.number)

    def open(self, driver: str = "stdio", **options: Any) -> Episode:
        """`options` are those of Episode that the suite does not fix, such as `model`."""
        return Episode(
            self.level,
            driver,
            name=self.name,
            seed=self.number,
            difficulty=lib.HC_DEFAULT_DIFFICULTY,
            turns=self.turns,
            seconds=self.seconds,
            scored=True,
            **options,
        )


def cases(episodes: int, tasks: Iterable[str] | None = None) -> list[Case]:
    """The first `episodes` of each task, a pass at a time, so that a run which is cut short has them all."""
    if not 1 <= episodes <= EPISODES:
        raise ValueError(f"the suite has from 1 to {EPISODES} episodes of a task, not {episodes}")
    names = dict.fromkeys(TASKS if tasks is None else tasks)
    return [Case(task, number) for number in range(episodes) for task in names]
