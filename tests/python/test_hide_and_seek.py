"""hullcast.hide_and_seek. tests/unit/sim/test_steering.c holds a learner guard's scan against the mind's."""

import copy
import ctypes
import json
import pickle
import re
import runpy
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test
from playing import CHECKOUT

import hullcast
from hullcast._native import lib
from hullcast.hide_and_seek import GUARD_ACTIONS, SCAN_CELLS, parallel_env

EVERYTHING = "scan+mind+belief"
SETUPS = {
    "both": {"obs": "rays+sound+state", "frame_stack": 2, "guard_obs": EVERYTHING, "guards": 3},
    "continuous": {"width": 16, "height": 16, "action": "continuous", "guard_action": "continuous"},
    "guards": {"built_in": "intruders", "guard_obs": EVERYTHING},
    "intruders": {"built_in": "guards", "obs": "rays", "action": "command", "intruders": 3},
}


def make(setup, **settings):
    return parallel_env(**{"frame_skip": 10, "max_ticks": 600, **SETUPS[setup], **settings})


def play(env, steps, seed=0):
    for index, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed + index)
    return [env.step({each: env.action_space(each).sample() for each in env.agents}) for _ in range(steps)]


def wait(env, **actions):
    return env.step({agent: actions.get(agent, 0) for agent in env.agents})


def pose_by(env, guard, ahead):
    """So many cells in front of a guard, and facing it."""
    x, y, degrees = env.worlds.guards[["x", "y", "degrees"]][guard].tolist()
    way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    return [*([x, y] + ahead * way), degrees + 180 * (ahead > 0)]


def place(env, intruder, pose):
    poses = env.worlds.poses
    poses.reshape(-1, 3)[intruder] = pose
    env.worlds.place(poses)


def reset_beside_guard(env, ahead):
    for seed in range(50):
        env.reset(seed=seed)
        try:
            return place(env, 0, pose_by(env, 0, ahead))
        except ValueError:
            continue
    raise AssertionError("no guard has room beside it")


@pytest.mark.parametrize("setup", SETUPS)
def test_pettingzoos_own_checks_pass(setup):
    parallel_api_test(make(setup), 100)
    parallel_seed_test(lambda: make(setup))


@pytest.mark.parametrize("setup", SETUPS)
def test_observations_and_states_stay_in_their_spaces(setup):
    env = make(setup, max_ticks=1200)
    for seed in range(2):
        observations, _ = env.reset(seed=seed)
        while True:
            assert env.state_space.contains(env.state())
            assert all(env.observation_space(agent).contains(each) for agent, each in observations.items())
            if not env.agents:
                break
            observations = play(env, 1, seed + int(env.worlds.steps[0]))[0][0]


def test_a_plain_import_has_it_and_needs_no_pettingzoo():
    code = (
        "import sys; sys.modules['pettingzoo'] = None; import hullcast; hullcast.hide_and_seek.parallel_env()"
    )
    assert (
        "hullcast[pettingzoo]"
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )
    assert parallel_env().possible_agents == ["guard_0", "guard_1", "guard_2", "intruder_0", "intruder_1"]
    assert parallel_env(2, 1, built_in="intruders").possible_agents == ["guard_0", "guard_1"]


def test_a_learner_guard_senses_believes_and_grows_sure_as_a_built_in_one_does():
    """A built-in guard stands for its first second, as this learner does."""
    learner, built_in = (
        parallel_env(1, 1, obs="rays", guard_obs=EVERYTHING),
        parallel_env(1, 1, obs="rays", built_in="guards"),
    )
    for env in learner, built_in:
        reset_beside_guard(env, 2.5)
    report = lib.hc_guard_report()
    while learner.agents:
        seen, labels = wait(learner)[0]["guard_0"], wait(built_in)[4]["intruder_0"]["beliefs"]
        lib.hc_guard_inspect(built_in.batch.world(0), 0, ctypes.byref(report))
        ends = np.array([(end.x, end.y) for end in report.ray_ends[:28]])
        lengths = np.hypot(*(ends - seen["pose"][3:5]).T) if report.ray_count else 0
        assert np.allclose(seen["rays"], lengths, atol=1e-4)
        assert np.array_equal(seen["belief"], labels[0])
        assert np.array_equal(labels[0], built_in.worlds.belief(0, built_in.worlds.guards["id"][0]))
        assert seen["mind"][1] == report.awareness
    assert seen["intruder"][1:3] == pytest.approx([0, 2.5], abs=1e-3)
    assert SCAN_CELLS[seen["cells"][7, 7]] == "clear"
    assert learner.result() == built_in.result() and learner.result()["ending"] == "caught"


def test_what_a_guard_has_not_sensed_changes_nothing_that_it_is_given():
    runs = []
    for is_changed in False, True:
        env = parallel_env(2, 1, obs="rays", guard_obs=EVERYTHING, frame_skip=10)
        reset_beside_guard(env, -1)
        if is_changed:
            place(env, 0, pose_by(env, 0, -0.7))
        steps = [wait(env, intruder_0=2 * is_changed) for _ in range(30)]
        runs.append(([[part["guard_0"] for part in step] for step in steps], env.state()))
    assert data_equivalence(runs[0][0], runs[1][0], exact=True)
    assert not np.array_equal(runs[0][1], runs[1][1])


def test_a_guard_hears_a_runner_behind_it():
    env = parallel_env(1, 1, obs="rays", frame_skip=15)
    reset_beside_guard(env, -1)
    place(env, 0, np.add(pose_by(env, 0, -0.6), [0, 0, 180]))
    run = env.batch.action_names.index("run")
    noises = np.array([wait(env, intruder_0=run)[0]["guard_0"]["noise"] for _ in range(4)])
    heard = noises[noises[:, 0] > 0]
    assert len(heard) and hullcast.hide_and_seek.NOISES[int(heard[0, 0])] == "faint" and abs(heard[0, 1]) > 90


@pytest.mark.parametrize(
    ("action", "cells", "degrees"),
    [("wait", 0, 0), ("forward", 1.7, 0), ("run", 2.38, 0), ("turn_left", 0, -270), ("turn_right", 0, 270)],
)
def test_a_guards_action_moves_it_at_a_sentrys_rates(action, cells, degrees):
    env = parallel_env(1, 1, obs="rays", frame_skip=15)
    reset_beside_guard(env, 1.1)  # so there is floor ahead
    before = np.array(env.worlds.guards[["x", "y", "degrees"]][0].tolist())
    change = wait(env, guard_0=GUARD_ACTIONS.index(action))[0]["guard_0"]["pose"][:3] - before
    assert [np.hypot(*change[:2]), (change[2] + 180) % 360 - 180] == pytest.approx(
        [cells / 4, degrees / 4], abs=0.01
    )


def test_a_caught_intruder_leaves_with_a_loss_and_the_game_goes_on():
    env = parallel_env(2, obs="rays", frame_skip=60, max_ticks=150)
    reset_beside_guard(env, 0.8)
    observations, rewards, terminated, truncated, infos = wait(env)
    assert rewards == pytest.approx({"guard_0": 0.1, "guard_1": 0.1, "intruder_0": -1.1, "intruder_1": -0.1})
    assert [agent for agent in observations if terminated[agent]] == ["intruder_0"] and not any(
        truncated.values()
    )
    assert infos["intruder_0"]["outcome"] == "caught" and infos["guard_0"] == {} and env.result() is None
    assert env.agents == ["guard_0", "guard_1", "intruder_1"]
    assert list(wait(env)[0]) == env.agents
    _, rewards, terminated, _, infos = wait(env)
    assert rewards == {"guard_0": 1, "guard_1": 1, "intruder_1": -1} and all(terminated.values())
    assert [info["outcome"] for info in infos.values()] == ["won", "won", "lost"]
    ending = {
        "winner": "guards",
        "ending": "timeout",
        "ticks": 150,
        "rescued": 0,
        "caught": 1,
        "taken_down": 0,
    }
    assert env.result() == ending and not env.agents and env.step({}) == ({}, {}, {}, {}, {})


@pytest.mark.parametrize("guards", [1, 2])
def test_a_guard_that_is_taken_down_leaves_and_the_last_loses_the_game(guards):
    env = parallel_env(guards, 1, obs="rays")
    reset_beside_guard(env, -0.7)
    _, rewards, terminated, _, infos = wait(env, intruder_0=env.batch.action_names.index("use"))
    assert terminated["guard_0"] and rewards["guard_0"] == pytest.approx(-1.1)
    assert rewards["intruder_0"] == pytest.approx(1.1 if guards == 1 else 0.1)
    assert infos["guard_0"]["outcome"] == ("lost" if guards == 1 else "taken_down")
    assert env.agents == ([] if guards == 1 else ["guard_1", "intruder_0"])


def test_rescues_win_and_the_usual_rewards_shape_only_the_intruders():
    env = parallel_env(1, 1, obs="rays", needed=2, event_reward=0.25, rewards={"tick": -0.01})
    env.reset(seed=0)
    for reward in 0.25, 1.25:
        place(env, 0, env.worlds.things_of("survivor")[["x", "y", "degrees"]][0].tolist())
        assert wait(env)[1] == pytest.approx({"guard_0": -reward, "intruder_0": reward - 0.01})
    assert env.result()["ending"] == "rescued" and env.result()["winner"] == "intruders"


@pytest.mark.parametrize("frame_skip", [37, 250])
def test_the_time_limit_is_the_same_at_any_frame_skip(frame_skip):
    env = parallel_env(obs="rays", frame_skip=frame_skip)
    env.reset(seed=0)
    while env.agents:
        wait(env)
    assert (env.result()["ending"], env.result()["ticks"]) == ("timeout", 5400)


def test_a_survivor_and_a_guard_show_across_a_room_at_64_by_64():
    env = parallel_env(obs="labels", width=64, height=64, built_in="guards", intruders=1)
    pixels = {"survivor": [], "enemy": []}
    for seed in range(40):
        env.reset(seed=seed)
        for label, sizes in pixels.items():
            things = env.worlds.things
            x, y = things[things["type"] == label][["x", "y"]][0].tolist()
            if x % 6 < 3 and not env.worlds.grid(0)[int(y), int(x) : int(x) + 4].any():
                place(env, 0, [x + 3, y, 180])
                sizes.append((env.worlds.observe()[0] == hullcast.LABELS.index(label)).sum())
    assert all(len(sizes) > 3 and np.median(sizes) >= 10 for sizes in pixels.values()), pixels


@pytest.mark.parametrize("setup", SETUPS)
def test_a_snapshot_a_copy_and_a_pickle_go_on_as_the_game_does(setup):
    env = make(setup)
    env.reset(seed=3)
    last = play(env, 25)[-1][0]
    snapshot, others = env.snapshot(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), make(setup)]
    assert data_equivalence(others[2].restore(snapshot), last, exact=True)
    expected = play(env, 40), env.state(), env.reset()
    env.restore(snapshot)
    for other in [*others, env]:
        assert data_equivalence((play(other, 40), other.state(), other.reset()), expected, exact=True)


def test_a_snapshot_keeps_a_change_that_was_made_under_the_pilots():
    env = make("guards", guards=2)
    env.reset(seed=3)
    play(env, 5)
    env.worlds.place(env.worlds.poses + [0, 0, 90])
    env.worlds.remove(env.worlds.guards["id"][:1])
    play(env, 5)
    other = copy.deepcopy(env)
    assert other.agents == ["guard_1"] and np.array_equal(other.state(), env.state())
    play(other, 10)
    assert not np.array_equal(other.worlds.poses, env.worlds.poses)


def test_a_bad_action_or_snapshot_raises_and_changes_nothing():
    env, steered = make("both", guards=1, intruders=1), make("continuous", guards=1, intruders=1)
    with pytest.raises(ResetNeeded):
        env.step({})
    env.reset(seed=0), steered.reset(seed=0), play(env, 3)
    before, good = (env.snapshot(), steered.snapshot()), {"guard_0": 1, "intruder_0": 1}
    wrong = [good | {agent: action} for agent in good for action in (-1, 99, 1.5, [1], "forward", None)]
    for actions in [*wrong, {}, {"guard_0": 1}, good | {"guard_1": 0}, [1, 1]]:
        with pytest.raises((TypeError, ValueError)):
            env.step(actions)
    for action in [np.nan, 0, 0], [0, np.inf, 0], [1, 0]:
        with pytest.raises(ValueError, match="guard_0"):
            steered.step({"guard_0": action, "intruder_0": steered.action_space("intruder_0").sample()})
    other = make("both")
    other.reset(seed=0)
    for snapshot in before[0][:-1], b"", other.snapshot(), env.batch.snapshot(0):
        with pytest.raises(ValueError, match="snapshot"):
            env.restore(snapshot)
    for change in lambda: env.reset(options={"level": "deck"}), lambda: env.worlds.set_level("deck"):
        with pytest.raises(ValueError, match="level"):
            change()
    assert (env.snapshot(), steered.snapshot()) == before


@pytest.mark.parametrize(
    "settings",
    [
        {"guards": 0},
        {"guards": 9},
        {"intruders": 9},
        {"guards": 1.5},
        {"needed": 9},
        {"built_in": "pilot"},
        {"event_reward": float("nan")},
        {"guard_obs": "rgb"},
        {"guard_action": "command"},
        {"guard_obs": "scan", "built_in": "guards"},
        {"obs": "rays", "built_in": "intruders"},
        {"level": "deck"},
        {"difficulty": 4},
        {"device": "cuda"},
    ],
)
def test_a_setting_that_is_wrong_or_would_do_nothing_is_named(settings):
    with pytest.raises((TypeError, ValueError), match=next(iter(settings))):
        parallel_env(**settings)


def test_the_largest_game_plays_and_renders():
    env = parallel_env(
        8, 8, survivors=8, obs="rays", render_mode="rgb_array", frame_skip=20, random_start=True
    )
    for seed in range(20):
        env.reset(seed=seed)
        assert len(env.agents) == 16 and len(env.worlds.things_of("survivor")) == 8
    first = env.render()
    play(env, 5)
    assert first.shape == (300, 780, 3) and not np.array_equal(first, env.render())
    assert env.top_view(100, 80).shape == (80, 100, 3)


def test_the_hud_counts_the_rescues_that_win():
    def picture(**rules):
        env = make("intruders", render_mode="rgb_array", **rules)
        env.reset(seed=0)
        return env.render()

    rows, columns, _ = (picture(needed=5) != picture(needed=8)).nonzero()
    assert len(rows) and rows.max() < 20 and np.ptp(columns) < 10  # one digit of the top line


def test_a_copy_keeps_what_was_set_before_the_first_reset():
    env = make("intruders")
    env.worlds.set_difficulty(4)
    env.worlds.set_rewards({"tick": 1})
    other = copy.deepcopy(env)
    other.reset(seed=0)
    assert other.worlds.difficulties[0] == 4 and play(other, 1)[0][1]["intruder_0"] == 10


@pytest.mark.parametrize("action", ["discrete", "continuous", "command"])
def test_the_pilot_advises_intruders_that_are_agents(action):
    env = parallel_env(1, 2, needed=1, obs="state", action=action, frame_skip=5)
    pilot = hullcast.Pilot(env, player=None)
    env.reset(seed=0)
    assert list(pilot()) == ["intruder_0", "intruder_1"]
    while env.agents:
        wait(env, **pilot())
    assert env.result()["ending"] == "rescued"
    with pytest.raises(ValueError, match="built in"):
        hullcast.Pilot(make("guards"))


def test_each_built_in_side_wins_some_games_and_running_straight_few():
    bench = runpy.run_path(str(CHECKOUT / "bench/hide_and_seek.py"))
    wins = (bench["wins"](None, None, range(seed, seed + 1)) for seed in range(12))
    assert 1 - next(wins) in wins  # it stops at the first game that the other side wins
    assert bench["wins"](None, bench["INTRUDERS"]["run"], range(8)) <= 1


def test_the_docs_examples_run():
    for example in re.findall(
        r"```python\n(.*?)```", (CHECKOUT / "docs/hide-and-seek.md").read_text(), re.DOTALL
    ):
        exec(example, {})


@pytest.mark.skipif(not find_spec("torch"), reason="needs PyTorch")
def test_the_example_learns_more_than_a_guess_and_draws(tmp_path):
    command = [CHECKOUT / "examples/predict_belief.py", "--episodes=32", "--updates=25", "--picture=out.png"]
    lines = subprocess.check_output([sys.executable, *command], text=True, cwd=tmp_path).splitlines()
    assert json.loads(lines[2])["bits"] < np.log2(3) - 0.1
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")
