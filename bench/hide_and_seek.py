"""The intruders' wins at hide and seek, for each pairing of policies: the table in docs/hide-and-seek.md."""

import argparse
import json
import math
from collections.abc import Callable
from typing import Any

import hullcast
from hullcast.evaluate import share_interval

FIRST_SEED = 1_000_000
FRAME_SKIP = 6
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
WALKABLE = (hullcast.CELLS.index("open"), hullcast.CELLS.index("door"))

Cell = tuple[int, int]
# From an environment that has just been reset, and one of its agents, to what gives that agent's actions.
Script = Callable[[Any, str], Callable[[], Any]]


def ways_to(env: Any, goals: list[Cell]) -> dict[Cell, Cell]:
    """For each cell, the next on a shortest way to any of the goals."""
    grid, ways, queue = env.worlds.grid(0), {goal: goal for goal in goals}, list(goals)
    for x, y in queue:
        for cell in ((x + dx, y + dy) for dx, dy in STEPS):
            if cell not in ways and grid[cell[1], cell[0]] in WALKABLE:
                ways[cell] = (x, y)
                queue.append(cell)
    return ways


def turn_along(ways: dict[Cell, Cell], x: float, y: float, degrees: float) -> float:
    to_x, to_y = ways.get((int(x), int(y)), (int(x), int(y)))
    return (math.degrees(math.atan2(to_y + 0.5 - y, to_x + 0.5 - x)) - degrees + 180) % 360 - 180


def survivors(env: Any) -> list[Cell]:
    return [(int(each["x"]), int(each["y"])) for each in env.worlds.things_of("survivor")]


def number_of(agent: str) -> int:
    return int(agent.partition("_")[2])


def random(env: Any, agent: str) -> Callable[[], Any]:
    return env.action_space(agent).sample  # type: ignore[no-any-return]


def spin(env: Any, agent: str) -> Callable[[], Any]:
    return lambda: [0, 1, 0]


def camp(env: Any, agent: str) -> Callable[[], Any]:
    """A guard that is told where the survivors are. It runs to one of its own, and spins there."""
    post = survivors(env)[-1 - number_of(agent)]
    ways = ways_to(env, [post])

    def act() -> Any:
        x, y, degrees = env.worlds.guards[["x", "y", "degrees"]][number_of(agent)].tolist()
        turn = turn_along(ways, x, y, degrees)
        return [0, 1, 0] if (int(x), int(y)) == post else [abs(turn) < 30, turn / (4.5 * FRAME_SKIP), 1]

    return act


def dash(run: bool) -> Script:
    """An intruder that knows the map, and goes for the nearest survivor with no thought of guards."""

    def script(env: Any, agent: str) -> Callable[[], Any]:
        known: dict[int, dict[Cell, Cell]] = {}
        doors = {(int(each["x"]), int(each["y"])) for each in env.worlds.doors}

        def act() -> Any:
            rescued = int(env.batch.report["rescued"])
            if rescued not in known:
                left = survivors(env)
                known[rescued] = ways_to(env, left[number_of(agent) :: env.batch.players] or left)
            x, y, degrees = env.batch.pose(0, number_of(agent)).tolist()
            turn, cell = turn_along(known[rescued], x, y, degrees), (int(x), int(y))
            door = next((each for each in (cell, known[rescued].get(cell)) if each in doors), None)
            use = door is not None and (*door, 0) in env.worlds.doors[["x", "y", "open"]].tolist()
            return [abs(turn) < 45, 0, turn / (6 * FRAME_SKIP), use, 0, run, 0]

        return act

    return script


# None is the built-in mind, or the quiet pilot.
GUARDS: dict[str, Script | None] = {"random": random, "spin": spin, "camp": camp, "built-in": None}
INTRUDERS: dict[str, Script | None] = {
    "random": random,
    "run": dash(True),
    "walk": dash(False),
    "pilot": None,
}


def wins(guard: Script | None, intruder: Script | None, seeds: range, **settings: Any) -> int:
    if guard:
        settings["guard_action"] = "discrete" if guard is random else "continuous"
    if intruder:
        settings.update(obs="rays", action="discrete" if intruder is random else "continuous")
    built_in = (None if intruder else "intruders") if guard else "guards" if intruder else "both"
    env = hullcast.hide_and_seek.parallel_env(built_in=built_in, frame_skip=FRAME_SKIP, **settings)
    count = 0
    for seed in seeds:
        env.reset(seed=seed)
        policies = {}
        for index, agent in enumerate(env.agents):
            env.action_space(agent).seed(seed * 16 + index)
            script = guard if agent.startswith("guard") else intruder
            assert script
            policies[agent] = script(env, agent)
        while not (result := env.result()):
            env.step({agent: policies[agent]() for agent in env.agents})
        count += result["winner"] == "intruders"
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--guards", nargs="+", choices=GUARDS, default=list(GUARDS))
    parser.add_argument("--intruders", nargs="+", choices=INTRUDERS, default=list(INTRUDERS))
    parser.add_argument("--settings", type=json.loads, default={}, help="""such as '{"guards": 2}'""")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.episodes)
    print(f"| intruders | {' | '.join(given.guards)} |\n|{'---|' * (1 + len(given.guards))}")
    for name in given.intruders:
        cells = []
        for guard in given.guards:
            won = wins(GUARDS[guard], INTRUDERS[name], seeds, **given.settings)
            _, low, high = share_interval(won, len(seeds)).values()
            cells.append(f"{won / len(seeds):.0%} ({100 * low:.0f}–{100 * high:.0f})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
