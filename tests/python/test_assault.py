"""Assault-v0: its layouts, its rules, and that standing still cannot win it."""

import copy
import pickle
import runpy
from collections import Counter

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from playing import CHECKOUT, actions_for, assert_same, make, make_vec, rollout

import hullcast
from hullcast._native import lib
from hullcast.crew import CrewEnv

SCRIPTS = runpy.run_path(str(CHECKOUT / "bench/assault.py"))
WAIT, FORWARD, FIRE = 0, 1, 8
ENEMY = hullcast.RAY_KINDS.index("enemy")
RIFLE_DAMAGE, FIRST_ROUNDS, BOX = 20, 10, 10


def started(count, **settings):
    envs = make_vec("Assault", count, **{"obs": "state", **settings})
    return envs, envs.reset(seed=0)[0], envs.unwrapped.worlds


def walkable(grids, poses):
    """The cells that can be reached with no jump."""
    reached = np.zeros(grids.shape, bool)
    reached[np.arange(len(grids)), poses[:, 1].astype(int), poses[:, 0].astype(int)] = True
    while True:
        beside = [np.roll(reached, step, axis) for step in (-1, 1) for axis in (1, 2)]
        grown = (reached | np.any(beside, axis=0)) & (grids == 0)
        if np.array_equal(grown, reached):
            return reached
        reached = grown


@pytest.mark.parametrize(
    ("difficulty", "kinds"),
    [
        (1, {"gunner": 2, "defender": 1, "flanker": 1, "rounds": 6, "first-aid": 2}),
        (2, {"gunner": 2, "defender": 2, "flanker": 2, "rounds": 6, "first-aid": 2}),
        (3, {"gunner": 2, "defender": 3, "flanker": 3, "rounds": 5, "first-aid": 3}),
        (4, {"gunner": 3, "defender": 3, "flanker": 4, "rounds": 5, "first-aid": 4}),
    ],
)
def test_every_layout_can_be_won_and_only_by_moving(difficulty, kinds):
    _, rays, worlds = started(250, obs="rays", rays=360, fov=360, difficulty=difficulty)
    things, grids = worlds.things, worlds.grids
    assert np.array_equal(walkable(grids, worlds.poses), grids == 0)
    assert (grids[things["world"], things["y"].astype(int), things["x"].astype(int)] == 0).all()
    assert (grids == hullcast.CELLS.index("cover")).any(axis=(1, 2)).mean() > 0.95
    assert not (rays[..., 1] == ENEMY).any()
    for world in range(len(worlds)):
        assert Counter(things[things["world"] == world]["kind"].tolist()) == {"player": 1, **kinds}
    enemies = things[things["type"] == "enemy"]
    hits = np.bincount(enemies["world"], np.ceil(enemies["health"] / RIFLE_DAMAGE))
    assert (hits > FIRST_ROUNDS).all()
    assert (1.5 * hits < FIRST_ROUNDS + BOX * kinds["rounds"]).all()


@pytest.mark.parametrize("settings", [{}, {"random_start": True}])
def test_the_pilot_wins(settings):
    assert SCRIPTS["play_pilot"](range(10), **settings)[:, 0].mean() >= 0.9


@pytest.mark.parametrize("name", SCRIPTS["TURRETS"])
def test_a_turret_kills_some_and_never_wins(name):
    turret = SCRIPTS["TURRETS"][name]
    won, _, kills = SCRIPTS["play"](turret, range(5), frame_skip=4).T
    assert not won.any()
    assert kills.mean() >= 1


def test_those_turrets_are_good_enough_for_combat():
    for name in ("spinning turret", "perfect turret"):
        assert SCRIPTS["play"](SCRIPTS["TURRETS"][name], range(6), "Combat", max_ticks=1200)[:, 0].any()


def test_gunners_and_defenders_hold_their_posts_through_gunfire_and_flankers_come():
    envs, _, worlds = started(16, frame_skip=60, autoreset_mode="disabled")
    before = worlds.guards
    for _ in range(4):
        envs.step(np.full(16, FIRE))
    moved = np.hypot(*(worlds.guards[axis] - before[axis] for axis in "xy")) > 0.5
    shares = {kind: moved[before["kind"] == kind].mean() for kind in set(before["kind"])}
    assert shares["gunner"] == 0
    assert shares["defender"] < 0.2 < 0.7 < shares["flanker"]


def test_crouching_behind_crates_hides_from_a_gunner():
    def hurt(crouches):
        envs, _, worlds = started(24, action="command", frame_skip=120, autoreset_mode="disabled")
        guards, grids, poses, chosen = worlds.guards, worlds.grids, worlds.poses, {}
        for guard in guards[guards["kind"] == "gunner"]:
            heading = np.radians(90 * round(guard["degrees"] / 90))
            line = [guard["x"], guard["y"]] + np.outer([1, 1.8], [np.cos(heading), np.sin(heading)])
            cells = [grids[guard["world"], int(y) % 17, int(x) % 21] for x, y in line]
            if cells == [hullcast.CELLS.index("cover"), 0]:
                chosen[guard["world"]], poses[guard["world"], :2] = guard["id"], line[1]
        worlds.remove(guards["id"][~np.isin(guards["id"], list(chosen.values()))])
        commands = np.tile([0, 0, 0, 0, crouches * lib.HC_BUTTON_CROUCH, 0, 0], (24, 1))
        envs.step(commands)
        worlds.place(poses)
        return envs.step(commands)[0][list(chosen), hullcast.STATE_FIELDS.index("health")] < 1

    assert hurt(crouches=False).mean() > 0.8
    assert not hurt(crouches=True).any()


def test_the_rifle_runs_dry_and_a_box_reloads_it_and_is_loot():
    envs, _, worlds = started(1, frame_skip=300, rewards={"new_cell": 0})
    worlds.remove(worlds.guards["id"])
    assert [envs.step([FIRE])[1][0] for _ in range(2)] == pytest.approx([-0.02 * FIRST_ROUNDS, 0])
    box = worlds.things_of("rounds")[0]
    worlds.place([[box["x"], box["y"], 0]])
    assert envs.step([WAIT])[1][0] == 0.25
    assert [envs.step([FIRE])[1][0] for _ in range(2)] == pytest.approx([-0.02 * BOX, 0])


@pytest.mark.parametrize("kind", ["gunner", "defender", "flanker", "rounds", "first-aid"])
def test_each_kind_is_bright_from_across_a_room_at_64_by_64(kind):
    envs, _, worlds = started(12, obs="rgb+labels", width=64, height=64, spawn_room=1)
    worlds.remove(worlds.things["id"][worlds.things["type"] != "player"])
    runs = np.lib.stride_tricks.sliding_window_view(worlds.grids == 0, 7, axis=2).all(axis=3)
    y, x = np.array([np.argwhere(each)[0] for each in runs]).T + 0.5
    worlds.place(np.stack([x, y, 0 * x], axis=1))
    worlds.spawn(kind, np.stack([x + 6, y], axis=1), degrees=180)
    seen = worlds.observe()
    is_thing = np.isin(seen["labels"], [hullcast.LABELS.index("enemy"), hullcast.LABELS.index("pickup")])
    is_vivid = np.ptp(seen["rgb"], axis=-1) > 110
    assert (is_thing & is_vivid).sum(axis=(1, 2)).min() >= (2 if kind in ("rounds", "first-aid") else 6)
    assert (is_vivid & ~is_thing).mean() < 0.001


@pytest.mark.parametrize("frame_skip", [7, 600])
def test_the_time_limit_is_in_ticks(frame_skip):
    env = make("Assault", obs="state", frame_skip=frame_skip)
    env.reset(seed=0)
    env.unwrapped.worlds.remove(env.unwrapped.worlds.guards["id"])
    while not (info := env.step(WAIT)[4]):
        pass
    assert (info["outcome"], info["ticks"]) == ("timeout", 5400)


def test_a_level_of_ones_own_is_won_by_clearing_it():
    env = make("Assault", level=">a..g\n", obs="state", frame_skip=30, rewards={"new_cell": 0})
    env.reset(seed=0)
    results = [env.step(action) for action in (FORWARD, FIRE, FIRE)]
    assert results[0][1] == 0.25
    assert results[-1][4]["outcome"] == "won"


@pytest.mark.parametrize(
    ("weapon", "gear", "expected"),
    [
        ("magazine=0", "rifle, 2 ammo", [1, 1, 0]),
        ("magazine=0 rounds-per-shot=2", "rifle, 3 ammo", [1, 0, 0]),
        ("magazine=0 ammo=none", "rifle", [1, 1, 1]),
        ("magazine=0 ammo=none", "none", [0, 0, 0]),
        ("magazine=4", "rifle", [1, 0.75, 0.5]),
    ],
)
def test_a_weapon_with_no_magazine_is_loaded_while_it_can_be_fired(weapon, gear, expected):
    level = f"kind rifle: {weapon} cooldown=30\ngear: {gear}\n\n>..#g\n"
    env = make("Assault", level=level, obs="state", frame_skip=30)
    states = [env.reset(seed=0)[0], env.step(FIRE)[0], env.step(FIRE)[0]]
    assert [each[hullcast.STATE_FIELDS.index("loaded")] for each in states] == expected


def test_ammunition_that_is_dropped_and_taken_again_earns_nothing():
    env = make("Assault", level=">..#g\n", obs="state", action="command", frame_skip=20)
    env.reset(seed=0)
    drop, use = [0, 0, 0, 0, 0, lib.HC_HANDLE_DROP, lib.HC_GEAR_AMMO], [0, 0, 0, 0, lib.HC_BUTTON_USE, 0, 0]
    assert [env.step(np.array(command))[1] for command in (drop, use)] == [-0.25, 0.25]


def test_a_crew_starts_out_of_sight_and_wins_together():
    crew = CrewEnv(3, task="assault", obs="rays", fov=360, **hullcast.Pilot.SETTINGS)
    for seed in range(30):
        assert not any((rays[:, 1] == ENEMY).any() for rays in crew.reset(seed=seed)[0].values())
    pilots = {agent: hullcast.Pilot(crew, player=i) for i, agent in enumerate(crew.agents)}
    while crew.agents:
        _, rewards, _, _, infos = crew.step({agent: pilots[agent]() for agent in crew.agents})
    assert all(info["outcome"] == "won" for info in infos.values())
    assert min(rewards.values()) > 4.5


def test_gymnasiums_checker_accepts_it_and_copies_play_alike():
    env = make("Assault", width=32, height=32, frame_skip=10).unwrapped
    check_env(env, skip_render_check=True)
    env.reset(seed=1)
    actions = actions_for(env, 100)
    rollout(env, actions[:30])
    state, copies = env.snapshot(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = rollout(env, actions)
    env.reset(seed=2)
    env.restore(state)
    for each in (env, *copies):
        assert_same(rollout(each, actions), expected)
