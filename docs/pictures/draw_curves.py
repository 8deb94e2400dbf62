"""Draws the kept runs' learning curves: python docs/pictures/draw_curves.py >docs/pictures/ppo.svg"""

import json
from pathlib import Path

from hullcast.plot import Series, chart

RESULTS = Path(__file__).parents[2] / "bench/baselines/results"
MOST_STEPS = 2_000_000  # a last rollout goes just over, which would stretch the axis
RUNS = [
    ("Combat", "#1f77b4", "combat.ppo"),
    ("Combat, pixels", "#17becf", "combat.ppo-pixels"),
    ("Fetch, pixels", "#2ca02c", "fetch.ppo"),
    ("Assault", "#d62728", "assault.ppo"),
    ("Maze", "#ff7f0e", "maze.ppo"),
    ("Stealth", "#9467bd", "stealth.ppo"),
]


def wins(name: str) -> list[tuple[float, float]]:
    curve = json.loads((RESULTS / f"{name}.json").read_text())["training"]["curve"]
    return [(steps / 1e6, 100 * won) for steps, _, won in curve if steps <= MOST_STEPS]


lines = [Series(label, color, wins(name)) for label, color, name in RUNS]
print(chart("PPO's wins while it trains", ("millions of steps", "% of training episodes won"), lines), end="")
