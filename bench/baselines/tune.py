"""Tunes a script's numbers on the training split, by the cross-entropy method. Each world tries its own."""

from typing import Any

import numpy as np

from hullcast.evaluate import protocol

from .rows import Row


def tune(row: Row, rounds: int = 14, population: int = 256) -> Any:
    script = row.scripts["script"]
    random, kind = np.random.default_rng(0), type(script.tuning)
    mean = np.array(script.tuning, float)
    spread = 0.3 * np.abs(mean) + 0.03
    for first in range(0, rounds * population, population):
        tried = random.normal(mean, spread, (population, len(mean)))
        episodes = script._replace(tuning=kind(*tried.T)).play(
            row.task, range(first, first + population), row.settings | protocol(row.task, "train")
        )
        returns = np.array([each["return"] for each in episodes])
        best = tried[np.argsort(returns)[-population // 5 :]]
        mean, spread = best.mean(axis=0), best.std(axis=0)
        won = np.mean([each["outcome"] == "won" for each in episodes])
        print(f"return {returns.mean():.2f}, wins {won:.0%}", flush=True)
    return kind(*mean.round(2).tolist())
