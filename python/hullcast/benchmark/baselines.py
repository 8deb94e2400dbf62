"""The players that give a score its scale, on the same episodes and under the same limits as a model."""

import random

from hullcast.benchmark.suite import TASKS, Case
from hullcast.planning import Episode, Model

PLAYERS = ("random", "wall-follower", "pilot")

# About the most that one plan can do, and for `advance` mostly ahead, so that it gets somewhere.
AMOUNTS = {"advance": (-1, 5), "turn": (-180, 180), "strafe": (-2, 2), "fire": (1, 4), "wait": (0, 2)}


def play_at_random(case: Case) -> Episode:
    # Only random() is the same in every version of Python.
    draw = random.Random(case.name).random
    episode = case.open("stdio", model=Model("random plans"))
    while episode.observation:
        action = list(AMOUNTS)[int(draw() * len(AMOUNTS))]
        low, high = AMOUNTS[action]
        amount = round(low + draw() * (high - low), 1)
        episode.act({"action": action, "amount": amount, "reason": "chosen at random"})
    return episode


def play(player: str, case: Case) -> Episode:
    """To its end. The pilot makes no plans, so only the limit in game time binds it."""
    if player not in PLAYERS:
        raise ValueError(f"no baseline is named {player!r}: there are {', '.join(PLAYERS)}")
    if player == "random":
        return play_at_random(case)
    episode = case.open(player, quiet=player == "pilot" and TASKS[case.task].stealthy)
    episode.play()
    return episode
