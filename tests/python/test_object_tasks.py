"""Memory-v0 and Fetch-v0: their rules, and what they tell an agent."""

import copy
import json
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from playing import actions_for, assert_same, make, make_vec, rollout

import hullcast
from hullcast.crew import CrewEnv

both = pytest.mark.parametrize("task", ["Memory", "Fetch"])
SMALL = {"width": 32, "height": 32}
HELD_OUT = {f"{color} {shape}" for color in ("red", "green") for shape in ("ball", "box")} | {
    f"{color} {shape}" for color in ("blue", "yellow") for shape in ("cone", "ring")
}
HALL = """kind red-ball: scenery look=barrel
kind blue-box: scenery look=plant
R: red-ball
B: blue-box

#######
#B.>.R#
#######
"""
FORWARD, BACK = 1, 4


def piloted(env, seed):
    """Each step's result."""
    env.reset(seed=seed)
    pilot, results = hullcast.Pilot(env), []
    while not results or not any(results[-1][2:4]):
        results.append(env.step(pilot()))
    return results


def hold(env, action):
    while not any((result := env.step(action))[2:4]):
        pass
    return result


@both
def test_gymnasiums_checker_and_the_evaluate_command_accept_it(task):
    check_env(make(task, obs="rgb+instruction", **SMALL).unwrapped, skip_render_check=True)
    command = [
        sys.executable,
        "-m",
        "hullcast.evaluate",
        f"{task}-v0",
        "--policy",
        "pilot",
        "--seeds",
        "3",
        "--json",
    ]
    assert json.loads(subprocess.check_output(command))["won"]["mean"] == 1


@pytest.mark.parametrize(("task", "settings", "ticks"), [("Fetch", {}, 900), ("Memory", {"size": 11}, 4800)])
@pytest.mark.parametrize("frame_skip", [7, 60])
def test_the_time_limit_is_in_ticks(task, settings, ticks, frame_skip):
    settings = {"obs": "state", "frame_skip": frame_skip, **settings}
    env = make(task, **settings)
    env.reset(seed=0)
    *_, terminated, truncated, info = hold(env, 0)
    assert (terminated, truncated, info["outcome"], info["ticks"]) == (False, True, "timeout", ticks)
    envs = make_vec(task, 2, **settings)
    envs.reset(seed=0)
    *_, terminated, truncated, infos = rollout(envs, [[0, 0]] * -(-ticks // frame_skip))[-1]
    assert truncated.all()
    assert not terminated.any()
    assert infos["ticks"].tolist() == [ticks] * 2


def test_max_ticks_changes_the_limit_for_any_task_and_a_crew():
    for task in ("maze", "fetch"):
        crew = CrewEnv(2, task=task, obs="state", frame_skip=7, max_ticks=10)
        crew.reset(seed=0)
        *_, terminated, truncated, infos = [crew.step(dict.fromkeys(crew.agents, 0)) for _ in range(2)][-1]
        assert (terminated["crew_1"], truncated["crew_1"], infos["crew_1"]["ticks"]) == (False, True, 10)
    env = make("Fetch", obs="state", frame_skip=1000, max_ticks=-1)
    env.reset(seed=0)
    assert env.step(0)[2:4] == (False, False)


def test_memory_cues_each_target_in_the_border_and_in_words():
    env = make("Memory", size=11, obs="rgb+gray+instruction", **SMALL, **hullcast.Pilot.SETTINGS)
    results = piloted(env, 0)
    assert sum(result[1] for result in results) == results[-1][4]["score"] == 20
    assert results[-1][4]["is_success"]
    cues = set()
    for (before, *_), (after, reward, terminated, *_) in zip(results, results[1:], strict=False):
        assert (before["instruction"] != after["instruction"]).any() == (reward == 1 and not terminated)
        rgb = after["rgb"]
        assert (np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]) == rgb[0, 0]).all()
        cues.add(
            (hullcast.instruction_text(after["instruction"]), rgb[0, 0].tobytes(), after["gray"][-1, -1, 0])
        )
    texts, colors, grays = map(set, zip(*cues, strict=True))
    assert texts == {"find the red ball", "find the green ball", "find the blue ball"}
    assert len(cues) == len(colors) == len(grays) == 3


def test_a_rendered_picture_has_the_cue():
    env = make("Memory", render_mode="rgb_array")
    observation, _ = env.reset(seed=0)
    assert (env.render()[0] == observation[0, 0]).all()


@pytest.mark.parametrize("size", [11, 15, 31])
def test_a_memory_maze_is_connected_and_has_loops_of_its_own(size):
    envs = make_vec("Memory", 12, size=size, obs="state")
    envs.reset(seed=0)
    for index in range(12):
        floor = {tuple(cell) for cell in np.argwhere(envs.unwrapped.worlds.grid(index) == 0).tolist()}
        reached, waiting = set(), [min(floor)]
        while waiting:
            y, x = waiting.pop()
            waiting += (new := {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)} & floor - reached)
            reached |= new
        assert reached == floor
        edges = sum(((y + 1, x) in floor) + ((y, x + 1) in floor) for y, x in floor)
        squares = sum({(y + 1, x), (y, x + 1), (y + 1, x + 1)} <= floor for y, x in floor)
        assert edges - len(floor) + 1 - squares >= 2


def test_fetch_is_won_by_the_named_object_and_lost_by_another():
    env, outcomes = make("Fetch", level=HALL, obs="instruction", rewards={"tick": 0, "failed": -2}), set()
    for seed in range(8):
        for action in (FORWARD, BACK):
            tokens, _ = env.reset(seed=seed)
            assert hullcast.instruction_text(tokens) == (text := env.unwrapped.instruction)
            _, reward, terminated, _, info = hold(env, action)
            outcomes.add((text, action, reward, terminated, info["outcome"], info["score"]))
    won, lost = (1, True, "won", 1), (-2, True, "failed", 0)
    assert outcomes == {
        ("fetch the red ball", FORWARD, *won),
        ("fetch the red ball", BACK, *lost),
        ("fetch the blue box", FORWARD, *lost),
        ("fetch the blue box", BACK, *won),
    }


def test_held_out_combinations_are_never_named_or_shown_in_training():
    named, shown = {}, {}
    for part in ("train", "test"):
        envs = make_vec("Fetch", 150, obs="instruction", combinations=part)
        tokens, _ = envs.reset(seed=0)
        assert list(envs.unwrapped.instruction) == [hullcast.instruction_text(each) for each in tokens]
        named[part] = {text.removeprefix("fetch the ") for text in envs.unwrapped.instruction}
        shown[part] = {kind.replace("-", " ") for kind in envs.unwrapped.worlds.things["kind"]} - {"player"}
    assert named == shown
    assert named["test"] == HELD_OUT
    assert len(named["train"] - HELD_OUT) == len(named["train"]) == 16
    assert set(" ".join(HELD_OUT).split()) <= set(" ".join(named["train"]).split())


@both
def test_nothing_but_the_cue_depends_on_the_target(task):
    envs = make_vec(task, 120, obs="rgb+depth+labels+rays+state+sound", layout_seed=3, frame_skip=4, **SMALL)
    envs.reset(seed=0)
    counts = Counter(envs.unwrapped.instruction)
    assert len(counts) == (5 if task == "Memory" else 4)
    assert min(counts.values()) > 12
    for _ in range(45):
        observation, *_ = envs.step(np.full(120, 2))
        if task == "Memory":
            observation["rgb"] = observation["rgb"][:, 1:-1, 1:-1]
        assert all((array == array[0]).all() for array in observation.values())


@both
def test_snapshots_copies_and_threads_keep_the_series_of_targets(task):
    settings = {"obs": "gray+instruction", "level": HALL, "frame_skip": 12, "frame_stack": 2, **SMALL}
    env = make(task, **settings).unwrapped
    actions = ([FORWARD] * 6 + [BACK] * 6) * 5
    env.reset(seed=1)
    rollout(env, actions[:15])
    snapshot, twin = env.snapshot(), copy.deepcopy(env)
    expected = rollout(env, actions)
    assert sum(result[1] > 0.5 for result in expected if len(result) == 5) >= 3
    assert_same(rollout(twin, actions), expected)
    env.restore(snapshot)
    assert_same(rollout(env, actions), expected)
    batches = [make_vec(task, 5, threads=threads, frame_skip=20, **SMALL) for threads in (1, 3)]
    assert_same(*([envs.reset(seed=2)] + rollout(envs, actions_for(envs, 60)) for envs in batches))


def test_fetch_observes_its_instruction_by_default():
    assert set(make("Fetch").observation_space) == set(CrewEnv(task="fetch").observation_space("crew_0"))
    assert set(make("Fetch").observation_space) == {"rgb", "instruction"}
    assert make("Memory").observation_space.shape == (120, 160, 3)


@pytest.mark.parametrize(
    ("task", "settings", "message"),
    [
        ("Maze", {"obs": "instruction"}, "no instruction"),
        ("Memory", {"combinations": "test"}, "no combinations"),
        ("Fetch", {"combinations": "test", "level": HALL}, "no combinations"),
        ("Fetch", {"combinations": "unseen"}, "one of all, train, test"),
        ("Fetch", {"size": 11}, "does not apply"),
        ("Fetch", {"max_ticks": 0}, "max_ticks"),
        ("Memory", {"size": 9}, "from 11 to 31"),
        ("Memory", {"size": 33}, "from 11 to 31"),
        ("Fetch", {"level": ">.X\n"}, "needs 2 to 6 objects"),
        ("Fetch", {"level": HALL.replace(".R#", "RR#")}, "no two alike"),
        ("Memory", {"level": HALL.replace("blue", "red")}, "no two of one colour"),
    ],
)
def test_what_cannot_work_is_refused(task, settings, message):
    with pytest.raises(ValueError, match=message):
        make(task, **settings).reset(seed=0)
