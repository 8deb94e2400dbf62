"""The sound observation."""

import copy
import hashlib
import random

import numpy as np
import pytest
from playing import actions_for, assert_same, make, make_vec, rollout

from hullcast import SOUND_KINDS
from hullcast._native import lib
from hullcast.crew import CrewEnv

WAIT, FORWARD, LEFT, RIGHT, BACK, USE, FIRE, RUN, SNEAK = 0, 1, 2, 3, 4, 7, 8, 9, 10
AHEAD, TO_RIGHT, BEHIND, TO_LEFT = 0, 2, 4, 6


def heard(sound):
    """For each kind that is heard, its level from each direction that it comes from."""
    return {
        kind: {int(way): pytest.approx(float(levels[way]), abs=0.003) for way in np.flatnonzero(levels)}
        for kind, levels in zip(SOUND_KINDS, sound.T, strict=True)
        if levels.any()
    }


def all_round(level):
    return dict.fromkeys(range(8), level)


def after_a_chime(rows, action=WAIT, **settings):
    """It sounds at the `*`, in the first tick, and carries 10 cells."""
    y, x = next((y, row.index("*")) for y, row in enumerate(rows) if "*" in row)
    grid = "\n".join(rows).replace("*", ".")
    start = next(f"{row.index('>')},{y}" for y, row in enumerate(rows) if ">" in row)
    env = make(level=f"on enter {start}: sound key {x},{y}\n\n{grid}\n", obs="sound", **settings)
    assert not env.reset(seed=0)[0].any()
    return heard(env.step(action)[0]).get("scripted")


@pytest.mark.parametrize(
    ("rows", "direction", "cells"),
    [
        ([">..*"], AHEAD, 3),
        (["*.........>"], BEHIND, 10),
        ([">", ".", "*"], TO_RIGHT, 2),
        (["*", ">"], TO_LEFT, 1),
        ([">..", "...", "..*"], 1, 4),
        ([">|*"], AHEAD, 2),
        ([">=*"], AHEAD, 2),
        # Round corners, it comes from the opening and not from where its source is.
        ([">#*", ".#.", "..."], TO_RIGHT, 6),
        (["..>", ".##", "..*"], BEHIND, 6),
    ],
)
def test_a_noise_has_the_direction_that_it_arrives_from_and_fades_along_its_way(rows, direction, cells):
    assert after_a_chime(rows) == {direction: 1 - cells / 11}


@pytest.mark.parametrize(
    "rows", [["*..........>"], [">#*"], [">D*"], [">#", "#*"], [">#*", *[".#."] * 4, "..."]]
)
def test_nothing_is_heard_from_too_far_or_through_a_wall_or_a_shut_door(rows):
    assert after_a_chime(rows) is None


def test_a_step_holds_all_its_ticks_as_the_agent_now_faces():
    assert after_a_chime([">..*"], frame_skip=45) == {AHEAD: 8 / 11}
    assert after_a_chime([">..*"], RIGHT, frame_skip=45) == {TO_LEFT: 8 / 11}


@pytest.mark.parametrize(("steps_back", "is_heard"), [(2, True), (30, False)])
def test_a_shot_behind_is_heard_within_earshot_and_changes_no_ray(steps_back, is_heard):
    def listen(action):
        crew = CrewEnv(2, level="." * 40 + ">..\n", obs="sound+rays", frame_skip=30)
        crew.reset(seed=0)
        for _ in range(steps_back):
            crew.step({"crew_0": WAIT, "crew_1": BACK})
        for _ in range(2):
            crew.step({"crew_0": WAIT, "crew_1": LEFT})
        return [crew.step({"crew_0": WAIT, "crew_1": each})[0] for each in (action, WAIT)]

    (fired, later), (quiet, _) = listen(FIRE), listen(WAIT)
    np.testing.assert_array_equal(fired["crew_0"]["rays"], quiet["crew_0"]["rays"])
    assert heard(quiet["crew_0"]["sound"]) == heard(later["crew_0"]["sound"]) == {}
    ways = {kind: list(levels) for kind, levels in heard(fired["crew_0"]["sound"]).items()}
    assert ways == ({"crew_shot": [BEHIND]} if is_heard else {})
    assert list(heard(fired["crew_1"]["sound"])) == ["own"]


@pytest.mark.parametrize(
    ("action", "expected"), [(RUN, {"own": all_round(7 / 20)}), (FORWARD, {}), (SNEAK, {})]
)
def test_an_agent_hears_how_far_its_own_steps_carry(action, expected):
    env = make("Stealth", level=">" + "." * 20 + "X\n", obs="sound", frame_skip=60)
    env.reset(seed=0)
    assert heard(env.step(action)[0]) == expected


def test_a_door_is_heard_as_it_opens():
    env = make(level=">D.X\n", obs="sound")
    env.reset(seed=0)
    assert heard(env.step(USE)[0]) == {"door": {AHEAD: 5 / 6}}


def test_guards_are_told_apart_by_what_they_do():
    envs = make_vec("Combat", 8, obs="sound", frame_skip=20)
    envs.reset(seed=0)
    loudest = np.max([each[0] for each in rollout(envs, actions_for(envs, 100))], axis=(0, 1, 2))
    kinds = {SOUND_KINDS[kind] for kind in np.flatnonzero(loudest)}
    assert kinds >= {"own", "enemy_step", "enemy_attack", "impact", "voice", "shout"}
    assert kinds.isdisjoint({"crew_step", "crew_shot", "survivor", "alarm"})


def command(forward=0, buttons=0, handling=0, gear=0):
    return np.array([forward, 0, 0, 0, buttons, handling, gear], np.int32)


def noises_of(kind, level, commands, change=lambda worlds: None):
    """What is heard of a kind in each step, without the steps that hear none."""
    env = make("Contract", level=level, obs="sound", action="command", frame_skip=10)
    env.reset(seed=0)
    change(env.unwrapped.worlds)
    steps = []
    for each in commands:
        sound, _, terminated, *_ = env.step(each)
        steps.append(heard(sound))
        if terminated:
            break
    return [each[kind] for each in steps if kind in each]


IDLE, PRESS, SHOOT = command(), command(buttons=lib.HC_BUTTON_USE), command(buttons=lib.HC_BUTTON_FIRE)


@pytest.mark.parametrize(
    ("gait", "cells", "carries"),
    [
        (command(127, lib.HC_BUTTON_RUN), 3, 7),
        (command(127, lib.HC_BUTTON_RUN), 8, None),
        (command(0, lib.HC_BUTTON_JUMP), 3, 4),
        (command(0, lib.HC_BUTTON_JUMP), 5, None),
        (command(127), 1, None),
        (command(127, lib.HC_BUTTON_CROUCH), 1, None),
    ],
)
def test_a_crewmates_steps_are_heard_by_their_gait(gait, cells, carries):
    crew = CrewEnv(2, level="." * 12 + ">" + "." * 12 + "X\n", obs="sound", action="command")
    crew.reset(seed=0)
    crew.worlds.place([[[12.5 - cells, 0.5, 180], [12.5, 0.5, 0]]])
    found = []
    for _ in range(90):
        sounds = crew.step({"crew_0": IDLE, "crew_1": gait})[0]
        assert "crew_step" not in heard(sounds["crew_1"])
        apart = np.diff(crew.worlds.poses[0, :, 0].astype(int))[0]
        if levels := heard(sounds["crew_0"]).get("crew_step"):
            found.append((levels, apart))
    assert bool(found) == bool(carries)
    assert all(levels == {BEHIND: 1 - apart / (carries + 1)} for levels, apart in found)


def test_a_core_makes_a_crewmates_walk_heard():
    crew = CrewEnv(2, level=".>@......X\n", obs="sound", action="command", frame_skip=40)
    crew.reset(seed=0)
    crew.worlds.place([[[1.2, 0.5, 0], [1.9, 0.5, 0]]])
    crew.step({"crew_0": IDLE, "crew_1": PRESS})
    sounds = crew.step({"crew_0": IDLE, "crew_1": command(127)})[0]
    assert list(heard(sounds["crew_0"])["crew_step"]) == [AHEAD]
    assert heard(sounds["crew_1"]) == {"own": all_round(3 / 20)}


def test_a_survivor_is_heard_to_join_and_to_take_fright():
    escort = "rescue: escort\n\n"
    assert noises_of("survivor", escort + ">c.....X\n", [command(127)] * 2) == [{AHEAD: 1}]
    assert noises_of("survivor", escort + "c...>..X\n", [SHOOT] * 10) == [{BEHIND: 1 - 4 / 9}]
    assert noises_of("survivor", escort + "c#..>..X\n", [SHOOT] * 10) == []


def test_a_survivors_death_carries_further_than_a_wound():
    # So quiet a gun does not make the survivor duck.
    level = "rescue: escort\nkind sentry: loudness=1 damage=20\ng: sentry facing=west duty=post\n\nX>..cg\n"
    assert noises_of("survivor", level, [IDLE] * 18) == [{AHEAD: 1 - 3 / 9}, {AHEAD: 1 - 3 / 11}]


def test_a_camera_is_heard_to_sweep_and_is_no_footstep():
    level = "C: camera facing=east\np: panel\n\np>..C..X\n"
    assert noises_of("device", level, [IDLE] * 60)[0] == {AHEAD: 1 - 3 / 7}
    assert noises_of("enemy_step", level, [IDLE] * 60) == []


@pytest.mark.parametrize(
    ("thing", "carries"),
    [("terminal", [6, 6]), ("light-switch facing=west", [6]), ("panel facing=west", [6, 3])],
)
def test_a_device_is_heard_as_it_is_worked_and_a_panel_less_far_as_it_dies(thing, carries):
    level = f"d: {thing}\n\n#>d#\n#X##\n"
    found = noises_of("device", level, [PRESS] + [IDLE] * 6, lambda worlds: worlds.place([[1.78, 0.5, 0]]))
    assert found == [{AHEAD: 1 - 1 / (each + 1)} for each in carries]


def test_a_guard_is_heard_to_begin_and_end_its_report_at_a_panel():
    level = "p: panel\ns: scout facing=west duty=post\n\nX>...sp#\n"
    assert [list(each) for each in noises_of("device", level, [IDLE] * 30)] == [[AHEAD]] * 2


def test_a_noisemaker_is_heard_each_time_that_it_sounds():
    throw = command(handling=lib.HC_HANDLE_USE, gear=lib.HC_GEAR_NOISEMAKER)
    found = noises_of("lure", "gear: noisemaker\n\n>...#\nX####\n", [throw] + [IDLE] * 60)
    assert found == [{AHEAD: 1 - 3 / 12}] * 6


def test_a_decoy_is_heard_once_as_it_is_placed():
    place = command(handling=lib.HC_HANDLE_USE, gear=66)
    found = noises_of("lure", "gear: decoy\n\nX.....#g\n>.....##\n", [place] + [IDLE] * 20)
    assert found == [{AHEAD: 1 - 5 / 7}]


def test_an_alarm_is_heard_everywhere():
    env = make(level=">R.X\n", obs="sound", frame_skip=10)
    env.reset(seed=0)
    assert heard(env.step(USE)[0]) == {"alarm": all_round(1)}


def test_listening_changes_no_episode():
    envs = [make("Contract", obs=obs, frame_skip=8) for obs in (["rays"], ["rays", "sound"])]
    actions = actions_for(envs[0], 200)
    for env in envs:
        env.reset(seed=4)
    deaf, hearing = (rollout(env, actions) for env in envs)
    assert any(each[0]["sound"].any() for each in hearing)
    assert_same(deaf, [({"rays": each[0]["rays"]}, *each[1:]) for each in hearing])


def test_it_is_in_snapshots_and_final_observations_and_not_in_the_next_episode():
    settings = {"obs": "sound", "level": ">..g\n", "frame_skip": 5}
    env = make("Combat", **settings).unwrapped
    env.reset(seed=0)
    shot = env.step(FIRE)[0]
    state = env.snapshot()
    assert "own" in heard(shot)
    assert not env.reset()[0].any()
    assert_same([env.restore(state), copy.deepcopy(env).batch.observe()], [shot] * 2)
    envs = make_vec("Combat", 1, autoreset_mode="same_step", max_episode_steps=1, **settings)
    envs.reset(seed=0)
    first, *_, infos = envs.step(np.array([FIRE]))
    assert_same([infos["final_obs"][0], first[0]], [shot, np.zeros_like(shot)])


def test_what_is_heard_is_the_same_on_every_machine():
    digest, generator = hashlib.sha256(), random.Random(0)
    for task in ("Combat", "Contract"):
        env = make(task, obs="sound", frame_skip=10)
        env.reset(seed=0)
        for sound, *_ in rollout(env, [generator.randrange(9) for _ in range(300)]):
            digest.update(sound.tobytes())
    assert digest.hexdigest()[:12] == "7c9f098a4c2f"
