"""The record of one episode, and the score of many. content/benchmark works both numbers out."""

import ctypes
import json
from collections.abc import Iterable, Sequence
from typing import Any

from hullcast._native import lib, take_text
from hullcast.benchmark.suite import TASKS, VERSION, Case
from hullcast.planning import Episode

Json = dict[str, Any]


def record(case: Case, episode: Episode, recording: str | None = None) -> Json:
    """Its `score` is None unless it was played to an end. `recording` is a path from the page's folder."""
    return {
        "task": case.task,
        "episode": case.number,
        "score": None,
        "recording": recording,
    } | episode.result()


def unplayed(case: Case, why: str) -> Json:
    return {
        "task": case.task,
        "episode": case.number,
        "score": None,
        "recording": None,
        "outcome": "stopped",
        "stopped": why,
    }


def estimate(tasks: Sequence[Sequence[float]]) -> Json:
    """The `score` and `interval` of each task's scores. Both are None if a task has none."""
    if not tasks or not all(tasks):
        return {"score": None, "interval": None}
    every = [score for task in tasks for score in task]
    values = (ctypes.c_double * len(every))(*every)
    counts = (ctypes.c_int * len(tasks))(*map(len, tasks))
    return dict(json.loads(take_text(lib.hc_benchmark_estimate, values, counts, len(tasks))))


def scores_in(records: Iterable[Json]) -> list[float]:
    return [each["score"] for each in records if each["score"] is not None]


def counts_in(records: Sequence[Json]) -> Json:
    scored = len(scores_in(records))
    wins = sum(each["outcome"] == "won" for each in records)
    return {"wins": wins, "scored": scored, "unscored": len(records) - scored}


def summarize(records: Iterable[Json], needs: Iterable[str] = ()) -> Json:
    """Of the tasks that have records, each counting the same. Unscored episodes are only counted.

    There is no score unless each task in `needs` is among them.
    """
    every = list(records)
    groups = {name: own for name in TASKS if (own := [each for each in every if each["task"] == name])}
    return {
        "suite": VERSION,
        **estimate([scores_in(groups.get(name, [])) for name in dict.fromkeys([*groups, *needs])]),
        **counts_in(every),
        "tasks": {name: estimate([scores_in(own)]) | counts_in(own) for name, own in groups.items()},
    }
