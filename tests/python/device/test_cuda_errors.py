"""Choosing a GPU, and what is said when there is none, or it is too old or too small."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest
from comparing import TINY, assert_play_alike, pair
from gpus import has_real_gpu
from playing import make, make_vec

from hullcast.crew import CrewEnv
from hullcast.cuda import CudaError, driver, kernel
from hullcast.cuda.driver import call, cu, gpu_at

needs_stand_in = pytest.mark.skipif(has_real_gpu(), reason="it changes what the stand-in says it has")


def run_python(code, **variables):
    done = subprocess.run(
        [sys.executable, "-c", code], env={**os.environ, **variables}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_another_gpu_by_number_or_as_the_current_one():
    if call(cu.cuDeviceGetCount) < 2:
        pytest.skip("there is one GPU")
    with gpu_at(1):
        current = make_vec(device="cuda", **TINY)
    for env in (current, make_vec(device="cuda:1", **TINY)):
        array = env.reset(seed=0)[0]
        assert (array.device, array.__dlpack_device__()) == ("cuda:1", (2, 1))
        assert_play_alike([make_vec(**TINY), env], np.ones((1, 4), int))
    assert cu.cuCtxGetDevice()[0] == cu.CUresult.CUDA_ERROR_INVALID_CONTEXT, "a context was left current"


def test_what_cannot_draw_on_a_gpu_says_so():
    for maker in (make, CrewEnv):
        with pytest.raises(ValueError, match="only for a vector environment"):
            maker(device="cuda")
    for name in ("gpu", "cuda:-1", 0, None):
        with pytest.raises(ValueError, match="cpu, cuda or cuda:N"):
            make_vec(device=name)
    with pytest.raises(CudaError, match="there is no cuda:99"):
        make_vec(device="cuda:99")
    with pytest.raises(ValueError, match="NumPy"):
        pytest.importorskip("hullcast.sb3").HullcastVecEnv(device="cuda")


@needs_stand_in
@pytest.mark.parametrize(
    ("setting", "value", "words"),
    [
        ("GPUS", 0, "the driver finds none"),
        ("VERSION", 11080, "the driver is too old: it runs CUDA 11"),
        ("VERSION", 12080, r"the driver is too old.*hullcast\[cuda12\]"),
        ("ARCHITECTURE", 70, r"Stand-in 0 is too old.*hullcast\[cuda12\]"),
    ],
)
def test_no_gpu_or_an_old_one(monkeypatch, setting, value, words):
    if "cuda12" in words and kernel.compiler_version()[0] == 12:
        pytest.skip("that extra is the one installed")
    monkeypatch.setattr(driver, "_gpus", {})
    monkeypatch.setenv(f"STAND_IN_{setting}", str(value))
    with pytest.raises(CudaError, match=words):
        make_vec(device="cuda")


def test_too_little_memory_says_how_much_is_needed(traffic):
    with pytest.raises(
        MemoryError, match=r"1\d{3}\.\d GB is needed for the observations of 99000 worlds.* free of"
    ):
        make_vec(num_envs=99000, width=2000, height=1000, device="cuda")
    assert traffic.bytes_held() == 0


def test_no_room_for_the_kernels_stacks_shows_at_once(monkeypatch):
    def cuLaunchKernel(*_):
        return (cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY,)

    monkeypatch.setattr(driver, "_gpus", {})
    monkeypatch.setattr(cu, "cuLaunchKernel", cuLaunchKernel)
    with pytest.raises(MemoryError, match=r"too little memory on .* for the stacks"):
        make_vec(device="cuda", **TINY)


@needs_stand_in
def test_running_out_for_levels_raises_and_it_can_go_on(monkeypatch):
    envs = pair(**TINY)
    with monkeypatch.context() as patch, pytest.raises(MemoryError, match="levels and art"):
        patch.setenv("STAND_IN_MEGABYTES", "1")
        envs[1].reset(seed=0)
    assert_play_alike(envs, np.ones((1, 4), int))


ATTEMPT = """
import gymnasium, os, sys
def attempt(use=lambda: gymnasium.make_vec("hullcast:hullcast/Maze-v0", device="cuda", width=8, height=8)):
    try:
        return use()
    except Exception as error:
        print(type(error).__name__, error, flush=True)
"""


def test_no_extra_and_no_driver():
    code = "sys.modules['cuda'] = None; attempt(); del sys.modules['cuda']; attempt()"
    path = os.environ.get("LD_LIBRARY_PATH", "").partition(os.pathsep)[2]
    lines = run_python(ATTEMPT + code, LD_LIBRARY_PATH=path, CUDA_VISIBLE_DEVICES="").splitlines()
    assert (
        lines[0] == 'DependencyNotInstalled device="cuda" needs the cuda extra: pip install "hullcast[cuda]"'
    )
    assert re.match('CudaError device="cuda" needs (NVIDIA\'s driver, and none was found|a GPU)', lines[1])


def test_a_fork_is_refused_and_the_interpreter_ends_cleanly_with_loans_out():
    code = """
import warnings
warnings.simplefilter("ignore", DeprecationWarning)  # of a fork with threads
env = attempt()
array = env.reset(seed=0)[0]
if not os.fork():
    attempt(), attempt(env.reset), attempt(array.numpy), env.close()
    sys.exit()
assert os.wait()[1] == 0
capsule, kept = array.__dlpack__(), env.step([1])[0]
env.close()
print(kept.numpy().shape)
"""
    assert run_python(ATTEMPT + code).splitlines() == [f"CudaError {driver.FORKED}"] * 3 + ["(1, 8, 8, 3)"]
