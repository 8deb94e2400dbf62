"""Observations lent to other libraries through DLPack, and actions taken from them."""

import copy
import pickle
import threading
import tracemalloc
import types

import gymnasium
import numpy as np
import pytest
from comparing import TINY, assert_play_alike, fetched, pair
from gpus import Borrower, Producer, has_real_gpu, managed_in, name_of, stream_named
from playing import assert_same, make_vec

from hullcast.array_conversion import converter
from hullcast.cuda import memory
from hullcast.cuda.driver import gpu_at


@pytest.mark.parametrize("stream", [None, 1, 2, "own"])
def test_the_borrowers_stream_waits_for_the_drawing(stream):
    envs = pair("Combat", **TINY)  # kept, since closing waits for the GPU
    expected, array = (env.reset(seed=0)[0] for env in envs)
    borrower = Borrower(array, stream_named(stream) if stream == "own" else stream)
    assert (borrower.read()() == expected).all()
    borrower.let_go()


@pytest.mark.parametrize("version", [13000, 12040])
def test_memory_is_used_again_only_after_a_borrowers_queued_work(gpu, monkeypatch, version):
    monkeypatch.setattr(gpu, "driver_version", min(version, gpu.driver_version))
    cpu, env = pair(frame_skip=9, **TINY)
    expected, borrower = cpu.reset(seed=0)[0], Borrower(env.reset(seed=0)[0], stream_named("own"))
    borrower.read()()
    # As JAX does, it works on another stream than the one that it named, and lets go from another thread.
    result = borrower.read(stream_named("other"))
    (thread := threading.Thread(target=borrower.let_go)).start()
    thread.join()
    later = [env.step(np.full(4, 2))[0] for _ in range(2)]
    assert all((each.numpy() != expected).any() for each in later)
    assert borrower.address in [
        managed_in(capsule).tensor.data for capsule in [each.__dlpack__() for each in later]
    ]
    assert (result() == expected).all()


def test_a_borrowed_observation_outlasts_steps_and_closing_and_is_then_freed(traffic):
    cpu, env = pair(frame_skip=9, **TINY)
    expected, kept = cpu.reset(seed=0)[0], env.reset(seed=0)[0]
    borrower, copied = Borrower(kept, None, max_version=(1, 0)), copy.deepcopy(kept)
    del kept
    for _ in range(4):
        env.step(np.full(4, 2))
    env.close()
    assert (borrower.read()() == expected).all() and (copy.copy(copied).numpy() == expected).all()
    borrower.let_go()
    del copied
    traffic.assert_all_is_freed()


class OnHost:
    """For a library that has no CUDA, our capsule is pointed at a copy. All the rest of it is as it was."""

    def __init__(self, array, max_version):
        self.pixels, self.capsule = array.numpy(), array.__dlpack__(max_version=max_version)
        tensor = managed_in(self.capsule).tensor
        assert name_of(self.capsule) == (b"dltensor_versioned" if max_version else b"dltensor")
        assert list(tensor.device) == [2, 0]
        self.address, tensor.device[0], tensor.data = tensor.data, 1, self.pixels.ctypes.data

    def __dlpack_device__(self):
        return 1, 0

    def __dlpack__(self, **_):
        return self.capsule


@pytest.mark.parametrize("library", ["numpy", "torch"])
@pytest.mark.parametrize("max_version", [None, (1, 3)])
def test_real_borrowers_read_the_capsule_and_give_it_back(library, max_version):
    from_dlpack = pytest.importorskip(library).from_dlpack
    cpu, env = pair(obs="rgb+depth", **TINY)
    expected, arrays = cpu.reset(seed=0)[0], env.reset(seed=0)[0]
    lender = memory.lender_on(gpu_at(0))

    for name in expected:
        offer = OnHost(arrays.pop(name), max_version)
        address, borrowed = offer.address, from_dlpack(offer)
        assert_same([np.asarray(borrowed)], [expected[name]])
        offer.capsule = None
        with lender.lock, lender.gpu:
            lender.collect()
            assert address in lender._lent
            del borrowed
            lender.collect()
            assert address not in lender._lent


def test_copies_and_refusals():
    envs = pair(**TINY)
    expected, array = (env.reset(seed=0)[0] for env in envs)
    shared, copied = (
        Borrower(array, None, max_version=(1, 0), dl_device=(2, 0), copy=each) for each in (False, True)
    )
    assert (shared.managed.flags, copied.managed.flags) == (0, 2) and shared.address != copied.address
    assert (copied.read()() == expected).all() and (np.from_dlpack(array, device="cpu") == expected).all()
    shared.let_go(), copied.let_go()
    for request in ({"dl_device": (1, 0), "copy": False}, {"dl_device": (2, 1)}):
        with pytest.raises(BufferError):
            array.__dlpack__(**request)
    for to_host in (np.asarray, pickle.dumps):
        with pytest.raises(TypeError, match=r"\.numpy\(\)"):
            to_host(array)
    with pytest.raises(ZeroDivisionError):
        [array.__dlpack__(), 1 / 0]  # the capsule goes while the exception is in flight


def test_gymnasiums_conversion_takes_it():
    cpu, env = pair(obs="rgb+state", **TINY)
    wrapped = gymnasium.wrappers.vector.ArrayConversion(env, np, np)
    assert_same([cpu.reset(seed=0)], [wrapped.reset(seed=0)])


@pytest.mark.parametrize("device", [None, "cuda"])
def test_gymnasiums_conversion_asks_pytorch_for_no_device(device, monkeypatch):
    """Before 2.9, its from_dlpack has no such parameter."""
    monkeypatch.setattr("array_api_compat.to_device", lambda array, device: (array, device))
    xp = types.ModuleType("torch")
    xp.from_dlpack = lambda array: array.shape
    array = make_vec(num_envs=2, device="cuda", **TINY).reset(seed=0)[0]
    assert converter()(array, xp, device) == ((array.shape, device) if device else array.shape)


def test_the_batchs_space_is_the_cpus_and_takes_no_room_on_the_host():
    cpu, env = (each.observation_space for each in pair(obs="rgb+depth+rays", **TINY))
    cpu.seed(0), env.seed(0)
    assert env == cpu == pickle.loads(pickle.dumps(env)) and repr(env) == repr(cpu)
    assert_same([cpu.sample()], [env.sample()])
    tracemalloc.start()
    make_vec(num_envs=1000, device="cuda", width=100, height=100)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert most < 1000 * 100 * 100


def test_pytorch_on_a_real_gpu():
    torch = pytest.importorskip("torch")
    if not (has_real_gpu() and torch.cuda.is_available()):
        pytest.skip("PyTorch has no GPU")
    cpu, env = pair("Combat", 64, width=64, height=64)
    cpu.reset(seed=0), env.reset(seed=0)
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(5):
            actions = torch.randint(8, (64, 2), device="cuda")[:, 1]
            frames = torch.from_dlpack(env.step(actions)[0])
            assert frames.is_cuda and (frames.cpu().numpy() == cpu.step(actions.cpu().numpy())[0]).all()


def bfloat16(numbers):
    return Producer((numbers.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16), code=4)


@pytest.mark.parametrize(
    ("action", "on_device"),
    [
        ("discrete", Producer),
        ("discrete", lambda numbers: Producer(numbers.astype(np.uint8))),
        (
            "discrete",
            lambda numbers: Producer(np.stack([0 * numbers, numbers], 1, dtype=np.int32), lambda a: a[:, 1]),
        ),
        ("discrete", lambda numbers: Producer(numbers[::-1].copy(), lambda a: a[::-1])),
        ("continuous", lambda numbers: Producer(numbers.T.astype(np.float16, order="C"), lambda a: a.T)),
        ("continuous", bfloat16),
    ],
)
def test_actions_may_be_on_the_device(action, on_device):
    cpu, env = pair(action=action, frame_skip=9, **TINY)
    cpu.reset(seed=0), env.reset(seed=0)
    numbers = np.arange(1, 5) if action == "discrete" else np.arange(16).reshape(4, 4) / 8 - 1
    assert_same(fetched([cpu.step(numbers)]), fetched([env.step(on_device(numbers))]))


def test_actions_may_be_spread_over_gpus():
    class Sharded(list):
        def __dlpack_device__(self):
            raise BufferError("__dlpack__ only supported for unsharded arrays.")  # as JAX does

    assert_play_alike(pair(**TINY), [Sharded([1, 2, 3, 1])])
