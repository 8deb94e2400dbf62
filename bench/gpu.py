"""Checks that device="cuda" gives the CPU's bits, and then measures it. docs/cuda.md has the method."""

import argparse
import importlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import Mock, patch

import gymnasium
import numpy as np

from hullcast.cuda import feed
from hullcast.cuda.batch import usable_cores
from hullcast.cuda.driver import Gpu, call, cu, gpu_named
from hullcast.settings import TASKS

MODES = ("next_step", "same_step")
ART = Path(__file__).resolve().parents[1] / "content/starter/game/art"
OWN_LEVEL = """\
texture hedge: hedge.png
texture grass: grass.png
kind slime: like=hound sprite=slime.png
sky: sky.png repeat=2
ceiling: sky
floor: grass
T: wall=hedge height=2.5
s: slime

TTTTTTTTT
T..=.|.sT
T.>D.|..T
T..P.|.oT
TTTTTTTTT
"""

# Random actions never leave a maze, so its run is a whole episode and the reset. Combat's episodes are short.
STEPS = {"Maze": 2101, "Combat": 700}
MOST_SECONDS = 20  # for one figure
CUT_SHORT = "*"
WORLDS_A_CORE, MOST_WORLDS = 1024, 16384


class Rate(NamedTuple):
    a_second: float
    is_whole: bool  # the run was not stopped for time

    def __str__(self) -> str:
        return f"{self.a_second / 1e6:.4g} million{'' if self.is_whole else CUT_SHORT}"


class Bench:
    def __init__(self, options: argparse.Namespace, gpu: Gpu) -> None:
        self.options, self.gpu = options, gpu
        self.was_cut_short = False

    def make(self, task: str, worlds: int, on_gpu: bool, size: tuple[int, int], **settings: Any) -> Any:
        settings.update(width=size[0], height=size[1], device=f"cuda:{self.gpu.index}" if on_gpu else "cpu")
        return gymnasium.make_vec(
            f"hullcast:hullcast/{task}-v0", worlds, threads=self.options.threads, **settings
        )

    def wait(self) -> None:
        with self.gpu:
            call(cu.cuCtxSynchronize)

    def readers(self) -> dict[str, Callable[[Any], Any]]:
        """The ways to read an observation that this machine has."""
        found: dict[str, Callable[[Any], Any]] = {"NumPy": lambda array: array.numpy()}
        if find_spec("torch") and (torch := importlib.import_module("torch")).cuda.is_available():
            found["PyTorch"] = lambda array: torch.from_dlpack(array).cpu().numpy()
        if find_spec("jax") and (jax := importlib.import_module("jax")).default_backend() == "gpu":
            found["JAX"] = lambda array: np.asarray(jax.numpy.from_dlpack(array))
        return found

    def check_one(self, task: str, size: tuple[int, int], read: list[Any], **settings: Any) -> int:
        """Returns how many frames it compared."""
        worlds, steps = min(self.options.worlds, 128), self.options.steps or 40
        settings.update(obs="rgb+gray+depth+labels+rays+state", frame_skip=6, max_episode_steps=25)
        cpu, device = (self.make(task, worlds, on_gpu, size, **settings) for on_gpu in (False, True))
        cpu.action_space.seed(0)
        results = [envs.reset(seed=0) for envs in (cpu, device)]
        for step in range(steps):
            pairs = [(results[0][0], results[1][0])]
            lasts = zip(*(result[-1].get("final_obs", ()) for result in results), strict=True)
            for expected, found in pairs + [each for each in lasts if each[0] is not None]:
                for name in expected:
                    if read[step % len(read)](found[name]).tobytes() != expected[name].tobytes():
                        sys.exit(
                            f"{task}'s {name} is not the CPU's at step {step}, with {size} and {settings}"
                        )
            actions = cpu.action_space.sample()
            results = [envs.step(actions) for envs in (cpu, device)]
        cpu.close()
        device.close()
        return int(worlds * steps)

    def check_whole_batch(self, read: list[Any]) -> int:
        """As it is timed: in shares, with no step waiting for the last, and its memory used again."""
        worlds, steps = self.options.worlds, self.options.steps or 12
        actions = np.random.default_rng(0).integers(8, size=(steps, worlds))
        kept = []
        for on_gpu in (False, True):
            envs = self.make("Combat", worlds, on_gpu, (64, 64), frame_skip=6, max_episode_steps=6)
            envs.reset(seed=0)
            frames = (envs.step(each)[0] for each in actions)
            kept.append(list(islice(frames, 0, None, 5)))
            envs.close()
        for index, (expected, found) in enumerate(zip(*kept, strict=True)):
            if not np.array_equal(read[index % len(read)](found), expected):
                sys.exit(f"Combat's rgb is not the CPU's at step {5 * index}, with {worlds} worlds")
        return int(worlds * len(kept[0]))

    def check_bits(self) -> None:
        readers = self.readers()
        read, sizes, frames = list(readers.values()), ((64, 64), (160, 120)), 0
        for index, task in enumerate(map(str.title, TASKS)):
            frames += self.check_one(task, sizes[index % 2], read, autoreset_mode=MODES[index // 2 % 2])
        frames += self.check_whole_batch(read)
        if has_art := bool(find_spec("PIL")):
            with tempfile.TemporaryDirectory() as folder:
                level = Path(shutil.copytree(ART, folder, dirs_exist_ok=True), "own.level")
                level.write_text(OWN_LEVEL)
                frames += self.check_one("Contract", (84, 84), read, level=level)
        levels = "every task, and of a level with its own art," if has_art else "every task"
        print(f"{frames:,} frames of {levels} have the CPU's bits (read by {', '.join(readers)}).\n")

    def rate(self, step: Callable[[int], Any], count: int, worlds: int) -> Rate:
        """Each step is finished on the GPU before the next starts, as it must be for a policy to choose."""
        self.wait()
        start, count = time.perf_counter(), self.options.steps or count
        for done in range(1, count + 1):
            step(done)
            self.wait()
            if (seconds := time.perf_counter() - start) > MOST_SECONDS:
                self.was_cut_short |= done < count
                break
        return Rate(done * worlds / seconds, done == count)

    def started(self, task: str, worlds: int, on_gpu: bool, size: tuple[int, int]) -> tuple[Any, Any]:
        envs = self.make(task, worlds, on_gpu, size)
        envs.reset(seed=0)
        actions = np.random.default_rng(0).integers(envs.single_action_space.n, size=(257, worlds))
        for index in range(min(self.options.steps or 20, 20)):
            envs.step(actions[index])
        return envs, actions

    def drawing_alone(self) -> Rate:
        """One launch of every world's frame, again and again, with the scenes of a batch in mid-play."""
        with patch.object(feed, "SHARES", 1):
            envs, actions = self.started("Combat", self.options.worlds, True, (64, 64))
        for index in range(self.options.steps or 200):
            envs.step(actions[index % len(actions)])
        batch = envs.unwrapped.batch
        batch.observe()
        with patch.object(batch.feed, "draw", Mock(wraps=batch.feed.draw)) as launches:
            frames = batch.observe()
        assert launches.call_count == 1, "the launch would not draw them all"
        with self.gpu:
            rate = self.rate(lambda _: batch.feed.draw(), 500, len(frames))
        envs.close()
        return rate

    def on_gpu(self, task: str, worlds: int, size: tuple[int, int]) -> Rate:
        envs, actions = self.started(task, worlds, True, size)
        rate = self.rate(lambda i: envs.step(actions[i % len(actions)])[0].__dlpack__(), STEPS[task], worlds)
        envs.close()
        return rate

    def on_cpu(self, task: str, worlds: int, size: tuple[int, int]) -> Rate:
        """Its frames are copied up from pinned memory, which is the fastest way."""
        envs, actions = self.started(task, worlds, False, size)

        def step(index: int) -> None:
            frames = envs.step(actions[index % len(actions)])[0]
            assert frames.ctypes.data == pinned, "the environment did not use its memory again"
            call(cu.cuMemcpyHtoDAsync, target, frames.ctypes.data, frames.nbytes, self.gpu.stream)

        with self.gpu:
            frames = envs.step(actions[0])[0]
            target = self.gpu.allocate(frames.nbytes, "the CPU's frames")
            call(cu.cuMemHostRegister, pinned := frames.ctypes.data, frames.nbytes, 0)
            del frames
            rate = self.rate(step, STEPS[task], worlds)
            call(cu.cuMemHostUnregister, pinned)
            call(cu.cuMemFree, target)
        envs.close()
        return rate

    def jaxenstein(self) -> str:
        """An episode that ends goes back to its first state, which costs it no second frame."""
        if not find_spec("jaxenstein"):
            return "not installed"
        import jax
        from jaxenstein import make_jaxenstein_env

        if jax.default_backend() != "gpu":
            return "JAX has no GPU"
        env, worlds = make_jaxenstein_env("my-way-home", img_h=64, img_w=64), min(self.options.worlds, 4096)

        def step_one(state: Any, first: Any, action: Any) -> tuple[Any, Any]:
            frame, state, _, done, _ = env.step(state, action)
            return frame, jax.tree.map(lambda old, new: jax.numpy.where(done, old, new), first, state)

        with jax.default_device(jax.devices()[self.gpu.index]):
            first = state = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.key(0), worlds))[1]
            actions = list(jax.random.randint(jax.random.key(1), (64, worlds), 0, 4))
            step_all = jax.jit(jax.vmap(step_one))

            def step(index: int) -> None:
                nonlocal state
                _, state = jax.block_until_ready(step_all(state, first, actions[index % len(actions)]))

            step(0)
            return f"{self.rate(step, 300, worlds)}, with {worlds:,} worlds"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--threads", type=int, default=min(usable_cores(), 256))
    parser.add_argument("--worlds", type=int, help=f"{WORLDS_A_CORE} a thread, up to {MOST_WORLDS}")
    parser.add_argument("--steps", type=int, help="of each run, for a quick look")
    options = parser.parse_args()
    options.worlds = options.worlds or min(WORLDS_A_CORE * options.threads, MOST_WORLDS)
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    bench = Bench(options, gpu_named(options.device))
    print(f"{bench.gpu.name}, {options.threads} threads, {options.worlds:,} worlds (a quarter at 160 × 120).")
    bench.check_bits()

    row("RGB, resets included", "a second", "the aim, on an H100 with 16 cores")
    print("|---|---|---|")
    row("drawing alone, Combat's scenes, 64 × 64", str(bench.drawing_alone()), "10 million")
    aims = {"Maze": "4 million", "Combat": "1.2 million"}
    for size, worlds, times in (((64, 64), options.worlds, 2), ((160, 120), max(options.worlds // 4, 1), 4)):
        for task in STEPS:
            name, on_gpu = f"`{task}-v0`, {size[0]} × {size[1]}", bench.on_gpu(task, worlds, size)
            row(f"{name}, whole steps from Python", str(on_gpu), aims[task] if size == (64, 64) else "")
            on_cpu = bench.on_cpu(task, worlds, size)
            ratio = f"{on_gpu.a_second / on_cpu.a_second:.2f} times {on_cpu}"
            row(f"{name}, against the cores and a copy to the GPU", ratio, f"{times} times")
    try:
        rival = bench.jaxenstein()
    except Exception as cause:  # it is another project's, and may have changed
        rival = f"it failed: {cause!r:.200}"
    row("JAXenstein's `my-way-home`, 64 × 64", rival, "")
    if bench.was_cut_short:
        print(f"\n{CUT_SHORT} Stopped after {MOST_SECONDS} s, so it may lack resets. Try fewer --worlds.")


if __name__ == "__main__":
    main()
