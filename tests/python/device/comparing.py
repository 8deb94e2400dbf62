"""An environment on the GPU beside one on the CPU, and what crosses the bus."""

import threading
import time

import numpy as np
import pytest
from playing import assert_same, make_vec

pytest.importorskip("cuda.bindings")

from hullcast._native import lib
from hullcast.cuda import DeviceArray
from hullcast.cuda.driver import cu

TINY = {"width": 8, "height": 6}


class Traffic:
    """What is allocated on the device and not freed, the size of each upload, and the order of calls."""

    def __init__(self, monkeypatch):
        self.held, self.uploads, self.calls = {}, [], []
        self._watch(
            monkeypatch, cu, "cuMemAlloc", lambda result, size: self.held.update({int(result[1] or 0): size})
        )
        self._watch(monkeypatch, cu, "cuMemFree", lambda _, address: self.held.pop(int(address), None))
        self._watch(monkeypatch, cu, "cuMemcpyHtoDAsync", lambda *words: self.uploads.append(words[3]))
        for name in ("cuLaunchKernel", "cuMemcpyDtoHAsync", "cuStreamSynchronize", "cuCtxSynchronize"):
            self._watch(monkeypatch, cu, name)
        self._watch(monkeypatch, lib, "hc_feed_fill")

    def _watch(self, monkeypatch, module, name, note=lambda *_: None):
        function = getattr(module, name)

        def watched(*arguments):
            note(result := function(*arguments), *arguments)
            if threading.current_thread() is threading.main_thread():
                self.calls.append(name)
            return result

        monkeypatch.setattr(module, name, watched)

    def bytes_held(self):
        return sum(size for address, size in self.held.copy().items() if address)

    def assert_all_is_freed(self):
        deadline = time.monotonic() + 30
        while self.bytes_held() and time.monotonic() < deadline:
            time.sleep(0.01)
        assert self.bytes_held() == 0


def pair(task="Maze", num_envs=4, **settings):
    return make_vec(task, num_envs, **settings), make_vec(task, num_envs, device="cuda", **settings)


def fetched(value):
    """With every array from the device copied back."""
    if isinstance(value, DeviceArray):
        return value.numpy()
    if isinstance(value, dict):
        return {name: fetched(each) for name, each in value.items()}
    if isinstance(value, tuple | list) or (isinstance(value, np.ndarray) and value.dtype == object):
        return [fetched(each) for each in value]
    return value


def assert_play_alike(envs, actions, seed=0, options=None):
    """Nothing is read until the end, so the device lags as far as it may, and every observation is kept."""

    def play(env):
        results = [] if seed is None else [env.reset(seed=seed, options=options)]
        for action in actions:
            results.append(env.step(action))
            ended = results[-1][2] | results[-1][3]
            if ended.any() and env.metadata["autoreset_mode"].value == "Disabled":
                results.append(env.reset(options={"reset_mask": ended}))
        return fetched(results)

    expected, found = map(play, envs)
    assert_same(expected, found)
    return expected
