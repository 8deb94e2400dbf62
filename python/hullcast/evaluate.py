"""python -m hullcast.evaluate: runs a policy over a range of seeds, here or on a Ray cluster."""

import argparse
import ast
import json
import logging
import math
import pkgutil
import random
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import gymnasium
import numpy as np

from hullcast.files import Files, Kind, Refused
from hullcast.pilot import Pilot
from hullcast.plot import Series, add_chart_output, chart
from hullcast.settings import NO_LIMIT, TASKS, Settings, one_of

Policy = Callable[[Any], Any]
PolicyMaker = Callable[[gymnasium.Env[Any, Any]], Policy]
Episode = dict[str, Any]

Z_95 = 1.959964
RESAMPLES = 2000
COLORS = {"won": "#2ca02c", "died": "#d62728", "failed": "#9467bd", "timeout": "#7f7f7f"}
PILOTS = {"pilot": "loud", "quiet-pilot": "quiet"}  # and their styles

TEST_SEEDS = range(1_000_000, 1_000_200)
# With --protocol, each is as protocol() or the task has it.
FIXED = (
    "split",
    "combinations",
    "max_ticks",
    "max_episode_steps",
    "rewards",
    "difficulty",
    "level",
    "layout_seed",
    "own_task",
)


def protocol(task: str, split: str = "test") -> dict[str, Any]:
    """The keywords of docs/baselines.md's protocol, for make or make_vec. Train with `split="train"`."""
    split = ("train", "test")[one_of("split", split, ("train", "test"))]
    info = Settings(task=bare_name(task)).task_info()
    settings: dict[str, Any] = {"split": split}
    if info.has_combinations:
        settings["combinations"] = split
    if info.max_steps:
        settings |= {"max_episode_steps": NO_LIMIT, "max_ticks": info.max_steps}
    return settings


def bare_name(task: str) -> str:
    return task.rpartition("/")[2].lower().removesuffix("-v0")


def random_policy(env: gymnasium.Env[Any, Any]) -> Policy:
    return lambda _: env.action_space.sample()


@dataclass
class Job:
    task: str
    make_policy: PolicyMaker
    settings: dict[str, Any] = field(default_factory=dict)

    def play(self, seeds: Sequence[int]) -> list[Episode]:
        return list(self.episodes(seeds))

    def episodes(self, seeds: Sequence[int]) -> Iterator[Episode]:
        """Each episode depends on its seed alone, so it does not matter where or in what order it runs."""
        with closing(gymnasium.make(f"hullcast:hullcast/{self.task.title()}-v0", **self.settings)) as env:
            for seed in seeds:
                yield self._episode(env, seed)

    def _episode(self, env: gymnasium.Env[Any, Any], seed: int) -> Episode:
        random.seed(seed)
        np.random.seed(seed % 2**32)
        if torch := sys.modules.get("torch"):
            torch.manual_seed(seed % 2**64)
        env.action_space.seed(seed)
        observation, _ = env.reset(seed=seed)
        policy = self.make_policy(env)  # anew, so that a policy's memory ends with its episode
        total, steps, over = 0.0, 0, False
        while not over:
            observation, reward, terminated, truncated, info = env.step(policy(observation))
            total, steps, over = total + float(reward), steps + 1, terminated or truncated
        episode = {"seed": seed, "return": total, "steps": steps, "outcome": info["outcome"]}
        return episode | {"layout_seed": env.get_wrapper_attr("layout_seed")}


def on_cluster(job: Job, seeds: range, address: str) -> Iterator[list[Episode]]:
    import ray

    size = -(-len(seeds) // 100)
    shares = [seeds[first : first + size] for first in range(0, len(seeds), size)]
    ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    try:
        task: Any = ray.remote(lambda share: job.play(share))
        waiting = [task.remote(list(share)) for share in shares]
        while waiting:
            ready, waiting = ray.wait(waiting)
            yield from ray.get(ready)
    finally:
        ray.shutdown()


def with_progress(results: Iterable[list[Episode]], total: int) -> list[Episode]:
    episodes: list[Episode] = []
    shown = -1
    for some in results:
        episodes += some
        filled = 30 * len(episodes) // total
        if sys.stderr.isatty() or filled // 3 != shown // 3:
            bar = f"[{'#' * filled:.<30}] {len(episodes)}/{total}"
            print(
                bar,
                end="\r" if sys.stderr.isatty() and len(episodes) < total else "\n",
                file=sys.stderr,
                flush=True,
            )
        shown = filled
    return sorted(episodes, key=lambda episode: episode["seed"])


def mean_interval(values: Sequence[float]) -> dict[str, float]:
    """With a 95% percentile bootstrap, since returns are seldom anything like normal."""
    generator, array = np.random.default_rng(0), np.array(values, float)
    means = [generator.choice(array, len(array)).mean() for _ in range(RESAMPLES)]
    low, high = np.percentile(means, [2.5, 97.5])
    return {"mean": float(array.mean()), "low": float(low), "high": float(high)}


def share_interval(count: int, total: int) -> dict[str, float]:
    """With Wilson's 95% interval."""
    middle = (count + Z_95**2 / 2) / (total + Z_95**2)
    reach = Z_95 * math.sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    return {"mean": count / total, "low": max(middle - reach, 0), "high": min(middle + reach, 1)}


def evaluate(job: Job, seeds: range, ray_address: str | None = None) -> dict[str, Any]:
    results = on_cluster(job, seeds, ray_address) if ray_address else ([each] for each in job.episodes(seeds))
    episodes = with_progress(results, len(seeds))
    return {
        "task": job.task,
        "settings": job.settings,
        "return": mean_interval([episode["return"] for episode in episodes]),
        "steps": mean_interval([episode["steps"] for episode in episodes]),
        "won": share_interval(sum(episode["outcome"] == "won" for episode in episodes), len(episodes)),
        "episodes": episodes,
    }


def plot(title: str, report: dict[str, Any]) -> str:
    episodes, mean = report["episodes"], report["return"]
    series = [
        Series(outcome, color, points, joined=False)
        for outcome, color in COLORS.items()
        if (points := [(each["seed"], each["return"]) for each in episodes if each["outcome"] == outcome])
    ]
    line = Series(
        "mean, with its 95% interval", "#1f77b4", [(episodes[i]["seed"], mean["mean"]) for i in (0, -1)]
    )
    return chart(title, ("seed", "return"), [*series, line], (mean["low"], mean["high"]))


def task_named(name: str) -> str:
    task = bare_name(name)
    if task not in TASKS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(f'{each.title()}-v0' for each in TASKS)}")
    return task


def seed_range(text: str) -> range:
    ends = text.split(":")
    if len(ends) > 2 or not all(end.isdecimal() for end in ends) or not (seeds := range(*map(int, ends))):
        raise argparse.ArgumentTypeError("write COUNT or FIRST:END, such as 100 or 1000:1100")
    return seeds


def setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write NAME=VALUE, such as obs=rays")
    try:
        return name, ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return name, value


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    settings = dict(arguments.set)
    if arguments.split and settings.setdefault("split", arguments.split) != arguments.split:
        raise Refused("--split and --set name different splits")
    return settings


def with_protocol(task: str, settings: dict[str, Any]) -> dict[str, Any]:
    fixed = protocol(task)
    for name, value in settings.items():
        if name in FIXED and value != fixed.get(name):
            raise Refused(f"--protocol does not allow {name}={value}")
    return settings | fixed


def job_of(arguments: argparse.Namespace) -> Job:
    settings = settings_of(arguments)
    if arguments.protocol:
        settings = with_protocol(arguments.task, settings)
        if str(settings.get("action")).lower() == "command" and arguments.policy not in PILOTS:
            raise Refused(
                "--protocol has discrete or continuous actions: a command can do more than the task's"
            )
    if "task" in settings:
        raise Refused("the task is the first argument, and not a setting")
    # None of these looks, so the cheapest observation will do.
    if arguments.policy == "random":
        return Job(arguments.task, random_policy, {"obs": "state"} | settings)
    if arguments.policy in PILOTS:
        pilot = partial(Pilot, style=PILOTS[arguments.policy])
        return Job(arguments.task, pilot, {"obs": "state"} | Pilot.SETTINGS | settings)
    return Job(arguments.task, pkgutil.resolve_name(arguments.policy), settings)


def title_of(arguments: argparse.Namespace) -> str:
    seeds, settings = arguments.seeds, [f"{name}={value}" for name, value in settings_of(arguments).items()]
    played = f"{arguments.task.title()}-v0" + (f" ({', '.join(settings)})" if settings else "")
    played += ", by the protocol" if arguments.protocol else ""
    return f"{arguments.policy} on {played}, seeds {seeds[0]} to {seeds[-1]}"


def run(arguments: argparse.Namespace, files: Files) -> None:
    if arguments.protocol:
        arguments.seeds = TEST_SEEDS
    if arguments.plot is not None:
        add_chart_output(files, arguments.plot)
    job = job_of(arguments)
    job.play([])
    report, title = evaluate(job, arguments.seeds, arguments.ray), title_of(arguments)
    if arguments.json:
        print(json.dumps({"policy": arguments.policy} | report, default=repr))
    else:
        print(f"{title}, with 95% intervals")
        for name, form in (("return", ".3f"), ("won", ".1%"), ("steps", ".0f")):
            mean, low, high = (format(report[name][part], form) for part in ("mean", "low", "high"))
            print(f"  {name:7}{mean:>9}   {low} to {high}")
    if arguments.plot:
        files.write(arguments.plot, Kind.SVG, plot(title, report).encode(errors="replace"))


def is_from_policy(error: Exception, policy: str) -> bool:
    modules = {frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)}
    return ":" in policy and policy.partition(":")[0] in modules


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m hullcast.evaluate", description="Runs a policy over a range of seeds."
    )
    parser.add_argument("task", type=task_named, help="such as Maze-v0")
    parser.add_argument(
        "--policy",
        default="random",
        help="random, pilot, quiet-pilot, or MODULE:FUNCTION, which takes the environment at the start of "
        "each episode and returns a policy",
    )
    episodes = parser.add_mutually_exclusive_group()
    episodes.add_argument(
        "--protocol",
        action="store_true",
        help="play as the table of baselines does: its seeds, the test split, and limits in ticks",
    )
    episodes.add_argument(
        "--seeds", type=seed_range, default=range(100), help="COUNT or FIRST:END (default: 100)"
    )
    parser.add_argument(
        "--set", type=setting, action="append", default=[], metavar="NAME=VALUE", help="for gymnasium.make"
    )
    parser.add_argument("--split", choices=("train", "test"), help="play only the layouts of this split")
    parser.add_argument("--plot", metavar="FILE.svg", help="draw each seed's return")
    parser.add_argument("--ray", metavar="ADDRESS", help="run on this Ray cluster")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with every episode")
    arguments = parser.parse_args()
    try:
        with Files() as files:
            run(arguments, files)
    except KeyboardInterrupt:
        print("\nhullcast.evaluate: stopped", file=sys.stderr)
        return 128 + signal.SIGINT
    except (ImportError, AttributeError, OSError, TypeError, ValueError) as error:
        if is_from_policy(error, arguments.policy) and not isinstance(error, Refused):
            raise  # its author needs the line
        print(f"hullcast.evaluate: {error}", file=sys.stderr)
        return 2 if isinstance(error, Refused) else 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
