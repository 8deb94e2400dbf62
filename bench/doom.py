"""The pilot in DOOM: a table of maps, or with --arena, random against rules against rules with memory."""

import argparse
import json
import random
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import vizdoom

from hullcast.doom.engine import BUTTONS
from hullcast.doom.memory import Memory
from hullcast.doom.run import Json, Run, RunSettings
from hullcast.doom.wads import FREEDOOM, Map, Wad

ARENA = Path(vizdoom.scenarios_path, "deathmatch.wad")
ARENA_SECONDS = 60
PRACTICE_SEEDS = range(1000, 1032)
STALL_SECONDS = 45


def play(wad: Path, name: str | None, settings: RunSettings, seed: int) -> Json:
    """Gives up on a run that has found no new ground and dealt no damage for a while."""
    with Run(Map(Wad(wad), name), replace(settings, seed=seed)) as run:
        seen: set[tuple[int, int, float]] = set()
        since, step = 0.0, None
        while not run.outcome and run.seconds < since + STALL_SECONDS:
            if not (notes := run.step()):
                continue
            step = notes["step"]
            mark = (
                step["pos"][0] // 128,
                step["pos"][1] // 128,
                run.result()["damageDealt"] if run.tics % 140 < 4 else 0,
            )
            since = since if mark in seen else run.seconds
            seen.add(mark)
        return run.result() | {"seed": seed, "last": step, "outcome": run.outcome or "stalled"}


def play_at_random(settings: RunSettings, seed: int) -> Json:
    generator = random.Random(seed)
    with Run(Map(Wad(ARENA)), replace(settings, seed=seed)) as run:
        while not run.outcome:
            action = [
                generator.uniform(-50, 50),
                generator.uniform(-40, 40),
                generator.uniform(-10, 10),
                generator.randrange(2),
            ]
            for _ in range(4):
                if not run.outcome:
                    run.act(action + [0] * (len(BUTTONS) - len(action)))
        return run.result()


def cause(result: Json) -> str:
    if result["outcome"] == "died" and result["last"]["observation"]["weapon"] == "fist":
        return "died out of ammunition"
    if result["outcome"] == "died":
        return (
            "died under fire"
            if result["last"]["observation"]["enemiesInView"]
            else "died with no enemy in view"
        )
    return "found no way on" if "no way to finish" in result["lastReason"] else str(result["outcome"])


def print_row(name: str, results: list[Json]) -> None:
    times = [each["seconds"] for each in results if each["outcome"] == "won"]
    causes = Counter(cause(each) for each in results if each["outcome"] != "won")
    agreement, error = (
        statistics.mean(each["eye"][key] for each in results) for key in ("agreement", "rangeError")
    )
    cells = [
        name,
        f"{len(times)} of {len(results)}",
        f"{statistics.median(times):.0f}" if times else "",
        f"{agreement:.0%}",
        f"{error:.0%}",
        ", ".join(f"{count} {words}" for words, count in causes.most_common()),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def with_memory(settings: RunSettings, seeds: range) -> list[Json]:
    memory = Memory()
    for seed in PRACTICE_SEEDS:
        play(ARENA, None, replace(settings, memory=memory), seed)
    memory.set_curiosity(0)
    return [play(ARENA, None, replace(settings, memory=memory), seed) for seed in seeds]


def compare(pool: ProcessPoolExecutor, settings: RunSettings, seeds: range) -> None:
    remembering = pool.submit(with_memory, settings, seeds)
    rows = {
        "random": list(pool.map(partial(play_at_random, settings), seeds)),
        "rules": list(pool.map(partial(play, ARENA, None, settings), seeds)),
        "rules with memory": remembering.result(),
    }
    print("| player | damage dealt | damage taken | paired t against the row above |")
    above: list[Json] = []
    for name, results in rows.items():
        means = (statistics.mean(each[key] for each in results) for key in ("damageDealt", "damageTaken"))
        gains = [
            ours["damageDealt"] - theirs["damageDealt"] for ours, theirs in zip(results, above, strict=False)
        ]
        spread = statistics.stdev(gains) if gains else 0
        t = (
            f"{statistics.mean(gains) * len(gains) ** 0.5 / spread:.1f}"
            if spread
            else "no difference" * bool(gains)
        )
        print(f"| {name} | {' | '.join(f'{mean:.0f}' for mean in means)} | {t} |")
        above = results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=[f"E1M{number}" for number in range(1, 10)])
    parser.add_argument("--wad", type=Path, default=FREEDOOM[0])
    parser.add_argument("--skill", type=int, default=3)
    parser.add_argument("--seeds", type=int, help="how many (default: 10, or in the arena 32)")
    parser.add_argument("--first-seed", type=int, default=101)
    parser.add_argument("--seconds", type=float, default=RunSettings.seconds)
    parser.add_argument("--no-monsters", action="store_true")
    parser.add_argument("--arena", action="store_true")
    parser.add_argument("--failures", action="store_true", help="print the last step of each")
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + (asked.seeds or (32 if asked.arena else 10)))
    settings = RunSettings(asked.skill, seconds=asked.seconds, monsters=not asked.no_monsters)
    with ProcessPoolExecutor() as pool:
        if asked.arena:
            return compare(pool, replace(settings, seconds=ARENA_SECONDS), seeds)
        print("| map | won | median seconds | eye's agreement | its range error | failures |")
        runs = {name: pool.map(partial(play, asked.wad, name, settings), seeds) for name in asked.maps}
        for name, pending in runs.items():
            print_row(name, results := list(pending))
            for each in results:
                if asked.failures and each["outcome"] != "won":
                    print(
                        each["seed"],
                        each["seconds"],
                        each["stuckEvents"],
                        json.dumps(each["last"]["pos"]),
                        each["lastReason"],
                    )


if __name__ == "__main__":
    main()
