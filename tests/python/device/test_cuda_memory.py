"""What crosses the bus, and what is held on the GPU."""

import gc

import numpy as np
import pytest
from comparing import TINY
from gpus import Borrower
from playing import make_vec

from hullcast.cuda import feed


def test_a_step_sends_only_scenes_and_each_share_is_launched_before_the_next_steps(monkeypatch, traffic):
    monkeypatch.setattr(feed, "LEAST_SHARE", 1)
    env = make_vec("Maze", 200, size=31, device="cuda", **TINY)
    env.reset(seed=0)
    assert sum(traffic.uploads) > 200 * 31 * 31 * 32
    env.step(np.zeros(200, int))
    gc.collect()
    traffic.uploads.clear(), traffic.calls.clear()
    Borrower(env.step(np.zeros(200, int))[0], None).let_go()
    assert traffic.calls == ["hc_feed_fill", "cuMemcpyHtoDAsync", "cuLaunchKernel"] * feed.SHARES
    assert max(traffic.uploads) < 100_000


@pytest.mark.parametrize("settings", [{"level": "ship:3"}, {"layout_seed": 3}])
def test_worlds_on_one_level_share_it(settings, traffic):
    sent = []
    for worlds in (1, 20):
        make_vec("Contract", worlds, device="cuda", **settings, **TINY).reset(seed=[0] * worlds)
        sent.append(sum(traffic.uploads) - sum(sent))
    assert sent[1] - sent[0] < 300_000


def test_memory_does_not_grow_and_is_all_given_back(monkeypatch, traffic, own_art):
    monkeypatch.setattr(feed, "LEAST_SLAB", 1)
    env = make_vec("Maze", 6, size=41, device="cuda", autoreset_mode="same_step", max_episode_steps=1, **TINY)
    held = []
    for _ in range(8):
        env.reset(options=[{"level": own_art}] * 2 + [{"level": None}] * 4)
        for _ in range(3):
            Borrower(env.step(np.ones(6, int))[0], None).let_go()
        held.append(traffic.bytes_held())
    assert held[2] == held[-1]
    del env
    gc.collect()
    traffic.assert_all_is_freed()
