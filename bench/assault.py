"""Scripts for Assault-v0, which show that standing still cannot win it, and their scores on the test seeds.

python bench/assault.py [--episodes 200] [--difficulties 1 2 3 4] [--only NAME ...]
"""

import argparse
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

import hullcast
from hullcast._native import lib
from hullcast.evaluate import mean_interval, share_interval

Array = NDArray[Any]
Policy = Callable[[dict[str, Array], Any], Array]  # of a batch's observations, and its `worlds`

FIRST_TEST_SEED = 1_000_000
ENEMY, PICKUP = hullcast.RAY_KINDS.index("enemy"), hullcast.RAY_KINDS.index("pickup")
ON_TARGET, AMMO, LOADED = (hullcast.STATE_FIELDS.index(name) for name in ("on_target", "ammo", "loaded"))
AHEAD_OF, RIGHT_OF = (hullcast.STATE_FIELDS.index(name) for name in ("task_ahead", "task_right"))
FORWARD, LEFT, RIGHT, FIRE = 1, 2, 3, 8
FRAME_SKIP = 4


class Script(NamedTuple):
    start: Callable[[], Policy]
    settings: dict[str, Any]


def spin() -> Policy:
    """Fire if on target, else turn right."""
    return lambda seen, worlds: np.where(seen["state"][:, ON_TARGET] > 0, FIRE, RIGHT)


def perfect_aim(lures: bool = False, is_supplied: bool = False) -> Policy:
    """It sees all round, faces the nearest enemy within a step, and never misses."""

    def act(seen: dict[str, Array], worlds: Any) -> Array:
        rays = seen["rays"]
        ranges = np.where(rays[..., 1] == ENEMY, rays[..., 0], np.inf)
        is_nearest = np.isfinite(ranges) & (ranges <= ranges.min(axis=1, keepdims=True) + 0.01)
        bearings = np.radians(np.arange(360) - 179.5)
        bearing = np.degrees(np.angle((is_nearest * np.exp(1j * bearings)).sum(axis=1)))
        fires = seen["state"][:, ON_TARGET] > 0
        commands = np.zeros((len(rays), 7), np.int32)
        commands[:, 2] = np.where(fires, 0, bearing * lib.HC_TURN_PER_DEGREE / FRAME_SKIP)
        commands[:, 4] = (fires | (lures & (worlds.steps % 150 == 0))) * lib.HC_BUTTON_FIRE
        needy = is_supplied & (seen["state"][:, AMMO] < 0.1) & (worlds.steps % 15 == 1)
        if needy.any():
            worlds.spawn("rounds", worlds.poses[needy, :2], needy)
        return commands

    return act


def random_walker() -> Policy:
    """It fires if on target, and otherwise walks and turns at random, a quarter of a second at a time."""
    random, moves = np.random.default_rng(0), np.zeros(0, np.int64)

    def act(seen: dict[str, Array], worlds: Any) -> Array:
        nonlocal moves
        if worlds.steps.max() % 4 == 0 or not len(moves):
            moves = random.choice([FORWARD, LEFT, RIGHT], len(worlds), p=[0.6, 0.1, 0.3])
        return np.where(seen["state"][:, ON_TARGET] > 0, FIRE, moves)

    return act


def wall_follower(has_compass: bool = False) -> Policy:
    """It stops to turn to an enemy in view and fire, and makes for supplies when it is low. Otherwise it
    takes the way with the most room, leaning to the right or else to the bearing in `state`."""
    random = np.random.default_rng(0)
    # Cells of room: the most that count, those that a degree is worth, and those added at random. Each is the
    # best of five settings on seeds 0 to 39.
    enough, per_degree, noise = (2, 0.001, 0.2) if has_compass else (3, 0.006, 0.3)

    def act(seen: dict[str, Array], worlds: Any) -> Array:
        distance, kind, state = seen["rays"][..., 0], seen["rays"][..., 1], seen["state"]
        bearings = np.linspace(-45, 45, 2 * distance.shape[1] + 1)[1::2]
        enemies = (kind == ENEMY) & (state[:, [AMMO, LOADED]] > 0).any(axis=1, keepdims=True)
        supplies = (kind == PICKUP) & (distance > 0.6) & (state[:, [AMMO]] < 0.1)
        fights, fetches = enemies.any(axis=1), supplies.any(axis=1)
        wanted = np.where(fights[:, None], enemies, supplies)
        target = bearings[np.where(wanted, distance + 0.001 * np.abs(bearings), np.inf).argmin(axis=1)]
        # How far a body could go along each ray, among the points that all of them hit.
        between, solid = (
            np.radians(bearings - bearings[:, None]),
            np.where(kind == PICKUP, 9, distance)[:, None],
        )
        room = np.where(np.abs(solid * np.sin(between)) < 0.25, solid * np.cos(between), 9).min(axis=2)
        compass = np.degrees(np.arctan2(state[:, RIGHT_OF], state[:, AHEAD_OF]))
        heading = np.where(fetches, target, compass if has_compass else 45)
        lean = np.where(fetches, 0.02, per_degree)[:, None] * np.abs(bearings - heading[:, None])
        way = bearings[
            (np.minimum(room, enough) - lean + noise * random.gumbel(size=room.shape)).argmax(axis=1)
        ]
        is_blocked = (room.max(axis=1) < 0.8) & ~fights
        actions = np.zeros((len(distance), 7), np.float32)
        actions[:, 0] = ~fights & ~is_blocked
        actions[:, 1] = actions[:, 0] * way / 90
        actions[:, 2] = np.where(is_blocked, -1, np.where(fights, target, 0.4 * way) / (6 * FRAME_SKIP))
        actions[:, 4] = state[:, ON_TARGET]
        return actions.clip(-1, 1)

    return act


ALL_ROUND = {"action": "command", "rays": 360, "fov": 360}
TURRETS = {
    "spinning turret": Script(spin, {"frame_skip": 1, "rays": 1}),
    "perfect turret": Script(perfect_aim, ALL_ROUND),
    "luring turret": Script(lambda: perfect_aim(lures=True), ALL_ROUND),
    "supplied turret": Script(
        lambda: perfect_aim(lures=True, is_supplied=True), {**ALL_ROUND, "spawn_room": {"items": 99}}
    ),
}
WALKERS = {
    "random walker": Script(random_walker, {"rays": 1}),
    "wall follower": Script(wall_follower, {"action": "continuous", "rays": 31}),
    "compass follower": Script(lambda: wall_follower(has_compass=True), {"action": "continuous", "rays": 31}),
}


def play(script: Script, seeds: range, task: str = "Assault", **settings: Any) -> Array:
    """For each seed: whether it won, its return, and its kills."""
    settings = {"obs": "rays+state", "frame_skip": FRAME_SKIP, **script.settings, **settings}
    with closing(gymnasium.make_vec(f"hullcast/{task}-v0", len(seeds), **settings)) as envs:
        seen: Any = envs.reset(seed=list(seeds))[0]  # type: ignore[arg-type]
        policy, worlds = script.start(), envs.unwrapped.worlds  # type: ignore[attr-defined]
        results, is_playing = np.zeros((len(seeds), 3)), np.ones(len(seeds), bool)
        while is_playing.any():
            seen, rewards, terminated, truncated, infos = envs.step(policy(seen, worlds))
            results[:, 1] += is_playing * rewards
            if (ended := is_playing & (terminated | truncated)).any():
                results[ended, 0], results[ended, 2] = infos["is_success"][ended], infos["kills"][ended]
                is_playing &= ~ended
    return results


def play_pilot(seeds: range, handicap: bool = False, **settings: Any) -> Array:
    """As `play`."""
    results = np.zeros((len(seeds), 3))
    settings = {"obs": "state", **hullcast.Pilot.SETTINGS, **settings}
    with closing(gymnasium.make("hullcast/Assault-v0", **settings)) as env:
        pilot = hullcast.Pilot(env, handicap=handicap)
        for result, seed in zip(results, seeds, strict=True):
            env.reset(seed=seed)
            info: dict[str, Any] = {}
            while not info:
                _, reward, _, _, info = env.step(pilot())
                result[1] += float(reward)
            result[0], result[2] = info["is_success"], info["kills"]
    return results


def main() -> None:
    scripts = {**TURRETS, **WALKERS}
    names = [*scripts, "handicapped pilot", "pilot"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=FIRST_TEST_SEED)
    parser.add_argument("--difficulties", type=int, nargs="+", default=[2])
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.episodes)
    for difficulty in args.difficulties:
        for name in args.only:
            if name in scripts:
                won, returns, kills = play(scripts[name], seeds, difficulty=difficulty).T
            else:
                won, returns, kills = play_pilot(seeds, name != "pilot", difficulty=difficulty).T
            wins = "{mean:.1%} ({low:.1%} to {high:.1%})".format(**share_interval(int(won.sum()), len(won)))
            score = "{mean:.1f} ({low:.1f} to {high:.1f})".format(**mean_interval(returns.tolist()))
            print(f"difficulty {difficulty}, {name}: wins {wins}, return {score}, kills {kills.mean():.1f}")


if __name__ == "__main__":
    main()
