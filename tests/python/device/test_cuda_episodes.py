"""Resets, levels, copies and misuse on a GPU, beside the CPU."""

import copy
import pickle

import numpy as np
import pytest
from comparing import TINY, assert_play_alike, fetched, pair
from gpus import Producer
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from playing import EVERYTHING, actions_for, assert_same

from hullcast import Task
from hullcast.cuda import DeviceArray, feed
from hullcast.cuda.driver import cu


@pytest.mark.parametrize("mode", ["next_step", "same_step", "disabled"])
def test_autoreset_modes_in_shares(mode, monkeypatch):
    monkeypatch.setattr(feed, "LEAST_SHARE", 1)
    settings = {**EVERYTHING, "width": 9, "height": 7, "frame_skip": 4, "max_episode_steps": 4}
    envs = pair("Combat", 11, threads=2, autoreset_mode=mode, **settings)
    for env in envs:
        env.reset(seed=3)
        env.step(np.ones(11, int))
        env.reset(options={"reset_mask": np.arange(11) % 3 == 0})
    results = assert_play_alike(envs, actions_for(envs[0], 10), seed=None)
    assert any("final_obs" in result[-1] for result in results) == (mode == "same_step")


def test_worlds_wait_their_turn_when_there_is_little_room(monkeypatch, traffic, own_art):
    monkeypatch.setattr(feed, "STAGING_FOR_UPLOADS", 0)
    monkeypatch.setattr(feed, "LEAST_SLAB", 1)
    envs = pair("Maze", 40, size=61, threads=2, autoreset_mode="same_step", max_episode_steps=2, **TINY)
    assert_play_alike(envs, np.ones((5, 40), int), options=[{"level": own_art}] * 3 + [None] * 37)
    assert len(traffic.uploads) > 20


def test_levels_change_and_states_are_restored(own_art):
    envs = pair("Rescue", 3, frame_skip=5, **TINY)
    actions = actions_for(envs[0], 10)[:2]
    assert_play_alike(envs, actions)
    saved = [env.unwrapped.snapshot() for env in envs]
    for options in (
        {"level": own_art},
        [{"level": "deck"}, {"level": own_art}, {"level": None}],
        {"level": None},
    ):
        assert_play_alike(envs, actions, seed=1, options=options)
    assert_same(*([fetched(env.unwrapped.restore(state))] for env, state in zip(envs, saved, strict=True)))
    assert_play_alike(envs, actions, seed=None)


@pytest.mark.parametrize("mode", ["next_step", "same_step"])
def test_a_task_of_ones_own_that_changes_levels(mode, own_art):
    class Tour(Task):
        def reset(self, worlds, which):
            worlds.spawn("hound", worlds.random_places(which), which)
            worlds.place(np.column_stack([worlds.random_places(which), 360 * worlds.random(which)]), which)
            levels = [own_art, "deck", None]
            worlds.set_level([levels[int(3 * each)] for each in worlds.random(which)], which)

        def ended(self, worlds):
            return worlds.random() < 0.4

    envs = pair("Combat", 3, own_task=Tour, spawn_room=1, autoreset_mode=mode, **TINY)
    steps = assert_play_alike(envs, np.ones((16, 3), int))
    assert sum(step[2].sum() for step in steps[1:]) > 8


def test_copies_go_on_alike(own_art):
    envs = pair("Contract", 2, level=own_art, **TINY)
    actions = actions_for(envs[0], 10)
    assert_play_alike(envs, actions)
    copies = [pickle.loads(pickle.dumps(envs[1])), copy.deepcopy(envs[1])]
    envs[1].close()
    assert isinstance(copy.deepcopy(copies[0]).step(actions[0])[0], DeviceArray)
    for each in copies:
        assert_play_alike([copy.deepcopy(envs[0]), each], actions, seed=None)


def test_an_interrupted_step_is_finished_and_the_next_is_right(monkeypatch):
    monkeypatch.setattr(feed, "LEAST_SHARE", 1)
    envs = pair("Combat", 8, autoreset_mode="same_step", max_episode_steps=1, **TINY)
    assert_play_alike(envs, [])
    envs[0].step(np.ones(8, int))

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(cu, "cuMemcpyHtoDAsync", interrupt)
        envs[1].step(np.ones(8, int))
    assert_play_alike(envs, np.ones((2, 8), int), seed=None)


def test_misuse_raises_as_on_the_cpu_and_changes_nothing():
    envs = pair(**TINY)
    with pytest.raises(ResetNeeded):
        envs[1].step(np.zeros(4, int))
    assert_play_alike(envs, [])
    for wrong, error in [([1, 1, 1, 99], ValueError), ([1], ValueError), (Producer(np.ones(4)), TypeError)]:
        with pytest.raises(error):
            envs[1].step(wrong)
    assert_play_alike(envs, np.ones((1, 4), int), seed=None)
    envs[1].close()
    for use in (lambda: envs[1].step(np.ones(4, int)), lambda: envs[1].reset(options={"level": "deck"})):
        with pytest.raises(ClosedEnvironmentError):
            use()
