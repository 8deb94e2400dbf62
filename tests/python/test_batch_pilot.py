"""The pilot in a learner's own actions and frame skip, over a batch."""

import copy
import gc
import json
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from playing import make, make_vec

from hullcast import Pilot
from hullcast.crew import CrewEnv

CORRIDOR = "X.....>\n"


def first_endings(envs, pilot):
    envs.reset(seed=0)
    endings = {}
    while len(endings) < envs.num_envs:
        actions = pilot()
        assert actions in envs.action_space
        infos = envs.step(actions)[4]
        for world in np.flatnonzero(infos.get("_outcome", [])):
            endings.setdefault(world, {name: values[world] for name, values in infos.items()})
    return list(endings.values())


def wins(endings):
    return sum(each["is_success"] for each in endings)


@pytest.mark.parametrize("action", ["discrete", "continuous", "command"])
@pytest.mark.parametrize(
    ("task", "frame_skip"), [("Maze", 4), ("Combat", 1), ("Combat", 8), ("Rescue", 4), ("Fetch", 4)]
)
def test_it_wins_in_each_space(task, frame_skip, action):
    envs = make_vec(task, 6, obs="state", action=action, frame_skip=frame_skip)
    assert wins(first_endings(envs, Pilot(envs))) >= 5


def test_it_carries_a_core_out_with_discrete_actions():
    envs = make_vec("Contract", 4, obs="state", frame_skip=4, max_ticks=18000)
    assert wins(first_endings(envs, Pilot(envs))) >= 3


def test_it_faces_its_way_unless_time_is_short():
    def actions(**limit):
        env = make(level=CORRIDOR, obs="state", frame_skip=4, **limit)
        pilot, taken, info = Pilot(env), [], env.reset(seed=0)[1]
        while not info:
            taken.append(env.unwrapped.action_names[action := pilot()])
            info = env.step(action)[4]
        assert info["is_success"]
        return set(taken)

    assert actions() - {"turn_left", "turn_right"} == {"forward"}
    assert "back" in actions(max_episode_steps=42)
    assert "back" in actions(max_ticks=168)


@pytest.mark.parametrize("mode", ["next_step", "same_step", "disabled"])
def test_each_world_plays_as_a_single_one_does_through_resets(mode):
    settings = {"obs": "state", "frame_skip": 6, "max_episode_steps": 40}
    envs = make_vec("Combat", 3, threads=2, autoreset_mode=mode, **settings)
    singles = [make("Combat", **settings) for _ in range(3)]
    pilot, pilots = Pilot(envs, handicap=True), [Pilot(env, handicap=True) for env in singles]
    envs.reset(seed=5)
    for world, env in enumerate(singles):
        env.reset(seed=5 + world)
    waits, ended = np.zeros(3, bool), 0
    for step in range(130):
        actions = pilot()
        assert (pilot() == actions).all()
        for world, env in enumerate(singles):
            if not waits[world]:
                assert actions[world] == pilots[world]()
                assert pilot.reason[world] == pilots[world].reason
            if waits[world] or (any(env.step(actions[world])[2:4]) and mode != "next_step"):
                env.reset()
        over = np.logical_or(*envs.step(actions)[2:4])
        ended += over.sum()
        waits = over & (mode == "next_step")
        if mode == "disabled" and over.any():
            envs.reset(options={"reset_mask": over})
        if step == 17:
            envs.reset(seed=[None, 99, None], options={"reset_mask": np.arange(3) == 1})
            singles[1].reset(seed=99)
    assert ended >= 6


def test_after_a_restore_it_is_as_a_new_pilot_on_a_copy():
    envs = make_vec("Rescue", 2, obs="state", frame_skip=4)
    pilot = Pilot(envs)
    envs.reset(seed=0)
    for _ in range(30):
        envs.step(pilot())
    saved, other = envs.snapshot(), copy.deepcopy(envs)
    envs.reset(seed=7)
    envs.step(pilot())
    envs.restore(saved)
    fresh = Pilot(other)
    for _ in range(60):
        assert ((actions := pilot()) == fresh()).all()
        envs.step(actions)
        other.step(actions)


def test_it_follows_changes_from_python():
    envs = make_vec("Combat", 2, level=">......\n.......\n", obs="state", frame_skip=4, spawn_room=1)
    pilot, fire = Pilot(envs), envs.action_names.index("fire")
    envs.reset(seed=0)
    envs.step(pilot())
    poses = envs.worlds.poses
    envs.worlds.place(poses * [1, 1, 0])
    envs.worlds.spawn("sentry", poses[1:, :2] + [4, 0], [1])
    fired = np.zeros(2, bool)
    for _ in range(8):
        fired |= (actions := pilot()) == fire
        envs.step(actions)
    assert fired.tolist() == [False, True]

    envs = make_vec("Maze", 2, level=CORRIDOR, obs="state", frame_skip=4)
    pilot = Pilot(envs)
    envs.reset(seed=0)
    assert envs.action_names[pilot()[0]].startswith("turn")
    envs.worlds.place(envs.worlds.poses * [1, 1, 0] + [0, 0, 180])
    assert [envs.action_names[each] for each in pilot()] == ["forward"] * 2


@pytest.mark.parametrize("asked_every", [1, 7])
@pytest.mark.parametrize(
    ("level", "advice"), [(">......X\n", "forward"), ("###\n>DX\n###\n", "use")], ids=["open", "door"]
)
def test_its_advice_holds_while_a_learner_ignores_it(level, advice, asked_every):
    env = make(level=level, obs="state", frame_skip=4)
    pilot, advised = Pilot(env), set()
    env.reset(seed=0)
    for step in range(150):
        if step % asked_every == 0:
            advised.add(env.unwrapped.action_names[pilot()])
        env.step(0)
    assert advised == {advice}


def test_it_wins_when_a_third_of_the_actions_are_a_learners():
    envs = make_vec("Combat", 8, obs="state", frame_skip=4)
    pilot, generator = Pilot(envs), np.random.default_rng(0)
    envs.action_space.seed(0)

    def mixed():
        return np.where(generator.random(8) < 1 / 3, envs.action_space.sample(), pilot())

    assert wins(first_endings(envs, mixed)) >= 6


@pytest.mark.parametrize("action", ["discrete", "continuous"])
def test_orders_hold(action):
    envs = make_vec("Combat", 3, obs="state", action=action, frame_skip=4, max_episode_steps=100)
    assert [each["shots"] for each in first_endings(envs, Pilot(envs, orders="don't fire"))] == [0] * 3
    pilot = Pilot(envs, orders="hold position")
    envs.reset(seed=0)
    start = envs.pose
    for _ in range(25):
        envs.step(pilot())
    assert (envs.pose[:, :2] == start[:, :2]).all() and (envs.pose[:, 2] != start[:, 2]).any()


def test_it_drives_a_whole_crew():
    env = CrewEnv(3, obs="state", frame_skip=4)
    pilot, last = Pilot(env, player=None), Pilot(env, player=2)
    env.reset(seed=0)
    while env.agents:
        actions = pilot()
        assert actions["crew_2"] == last()
        infos = env.step(actions)[4]
    assert infos["crew_0"]["is_success"]
    assert pilot.reason["crew_2"] == last.reason != ""


@pytest.mark.parametrize("frame_skip", [2, 5, 30, 3600])
@pytest.mark.parametrize("action", ["discrete", "continuous", "command"])
def test_any_frame_skip_gives_actions_in_the_space(action, frame_skip):
    envs = make_vec("Stealth", 1, obs="state", action=action, frame_skip=frame_skip, max_ticks=240)
    assert first_endings(envs, Pilot(envs, style="quiet", handicap=True))[0]["ticks"] > 0


def test_misuse_raises():
    envs = make_vec(obs="state")
    with pytest.raises(ValueError, match="player"):
        Pilot(envs, player=1)
    with pytest.raises(TypeError, match="SyncVectorEnv"):
        Pilot(gymnasium.vector.SyncVectorEnv([make]))
    pilot = Pilot(envs)
    with pytest.raises(ResetNeeded):
        pilot()
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="dance"):
        Pilot(envs, orders="dance")()
    pilot()
    envs.close()
    with pytest.raises(ClosedEnvironmentError):
        pilot()
    assert len(pilot.reason) == 4
    del pilot
    gc.collect()


def test_evaluate_gives_it_the_settings():
    line = "Combat-v0 --policy pilot --seeds 4 --set action=discrete --set frame_skip=4 --json"
    report = json.loads(subprocess.check_output([sys.executable, "-m", "hullcast.evaluate", *line.split()]))
    assert report["settings"]["action"] == "discrete"
    assert report["won"]["mean"] == 1 and report["steps"]["mean"] < 300
