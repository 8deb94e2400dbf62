"""Counts the plans that the left-hand rule takes in mazes, with and without the side openings:
openings.py [PROGRAM] [MAZES]"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]
STOPS = {"wall", "cover", "locked", "obstacle"}


def plan_for(seen: Json) -> Json:
    """The left-hand rule, from one observation alone."""
    here = {opening["side"] for opening in seen["openings"] if opening["back"] == 0}
    is_shut = any(ray["kind"] in STOPS and ray["distance"] < 0.95 for ray in seen["rays"][5:7])
    if "left" in here:
        return {"action": "turn", "amount": -90}
    if is_shut:
        return {"action": "turn", "amount": 90 if here else 180}
    return {"action": "advance", "amount": 6, "until": "opening"}


def play(program: str, level: str) -> Json:
    words = [program, "run", level, "--driver", "stdio", "--no-fallback", "--max-calls", "2000", "--json"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin
        assert game.stdout
        while "outcome" not in (seen := json.loads(game.stdout.readline())):
            print(json.dumps(plan_for(seen)), file=game.stdin, flush=True)
    return dict(seen)


def wall_follower_plans(program: str, level: str) -> int:
    """It goes the same way, by the rays alone."""
    words = [program, "run", level, "--driver", "wall-follower", "--explain", "--json"]
    told = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    return sum(not line.startswith(" " * 8) for line in told.splitlines())


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "hullcast"
    levels = [f"maze:{seed}" for seed in range(1, 1 + int(sys.argv[2]) if len(sys.argv) > 2 else 51)]
    runs = [play(program, level) for level in levels]
    without = [wall_follower_plans(program, level) for level in levels]
    print(f"{levels[0]}: {runs[0]['calls']} plans with openings, {without[0]} without")
    print(
        f"{len(levels)} mazes: {sum(run['outcome'] == 'won' for run in runs)} won, "
        f"{sum(run['calls'] for run in runs)} plans with openings, {sum(without)} without"
    )


if __name__ == "__main__":
    main()
