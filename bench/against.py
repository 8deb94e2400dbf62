"""The package's speed over an earlier revision's, on one core. docs/benchmarks.md has the method."""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

ROOT = Path(__file__).resolve().parents[1]
SMALL = {"width": 64, "height": 64}
SINGLE = 1  # through gymnasium.make, and not as a batch of one
WORKLOADS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "combat": ("Combat", 16, {}),
    "maze": ("Maze", 16, {}),
    "combat-64": ("Combat", 16, SMALL),
    "maze-64": ("Maze", 16, SMALL),
    "combat-rays": ("Combat", 1024, {"obs": "rays"}),
    "maze-rays": ("Maze", 1024, {"obs": "rays"}),
    "single-64": ("Combat", SINGLE, SMALL),
    "single-rays": ("Maze", SINGLE, {"obs": "rays"}),
}
LAP_STEPS = 1024  # of all the worlds together
WARM_UP_LAPS = 10  # these make the art


def steps_a_lap(name: str) -> int:
    return max(LAP_STEPS // WORKLOADS[name][1], 8)


class Workload:
    """Both revisions play the same episodes, so their laps can be compared one by one."""

    def __init__(self, name: str, simd: str) -> None:
        task, self.worlds, settings = WORKLOADS[name]
        make: Any = (
            gymnasium.make if self.worlds == SINGLE else partial(gymnasium.make_vec, num_envs=self.worlds)
        )
        self.envs = make(f"hullcast:hullcast/{task}-v0", simd=simd, **settings)
        self.envs.reset(seed=0)
        self.envs.action_space.seed(0)
        self.actions = cycle([self.envs.action_space.sample() for _ in range(1009)])
        self.steps = steps_a_lap(name)

    def lap(self) -> dict[str, Any]:
        start = time.thread_time()
        for _ in range(self.steps):
            result = self.envs.step(next(self.actions))
            if self.worlds == SINGLE and (result[2] or result[3]):
                self.envs.reset()
        seconds = time.thread_time() - start
        digest = hashlib.sha256(b"".join(np.asarray(each).tobytes() for each in result[:4])).hexdigest()
        return {"us": 1e6 * seconds / self.steps / self.worlds, "digest": digest}


def serve(name: str, simd: str) -> None:
    """Runs a lap for each line of input."""
    workload = Workload(name, simd)
    for _ in sys.stdin:
        print(json.dumps(workload.lap()), flush=True)


def installed(revision: str) -> Path:
    """Builds a revision's package once, in build/."""
    commit = subprocess.check_output(["git", "-C", ROOT, "rev-parse", revision], text=True).strip()
    folder = ROOT / "build" / "revisions" / commit
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "hullcast.tar.gz")
            subprocess.run(
                ["git", "-C", ROOT, "archive", "--prefix=hullcast/", "-o", archive, commit], check=True
            )
            install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
            variables = {**os.environ, "HULLCAST_WHEEL_SITE": "none"}
            subprocess.run([*install, "--target", folder, archive], env=variables, check=True)
    return folder


def compare(name: str, earlier: Path, steps: int, simd: str) -> dict[str, Any]:
    command = [sys.executable, __file__, "--serve", name, "--simd", simd]
    sides = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=variables)
        for variables in ({**os.environ, "PYTHONPATH": str(earlier)}, None)
    ]

    def lap(side: "subprocess.Popen[str]") -> Any:
        assert side.stdin and side.stdout
        print(file=side.stdin, flush=True)
        return json.loads(side.stdout.readline())

    laps = max(steps // steps_a_lap(name), 1)
    pairs = [[lap(side) for side in sides] for _ in range(WARM_UP_LAPS + laps)][WARM_UP_LAPS:]
    us_before, us_now = (sum(pair[side]["us"] for pair in pairs) / laps for side in (0, 1))
    for side in sides:
        side.communicate()
    return {
        "work": name,
        "usBefore": us_before,
        "usNow": us_now,
        "speedup": us_before / us_now,
        "same": all(before["digest"] == now["digest"] for before, now in pairs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", nargs="?", default="6532a02", help="default: the first release")
    parser.add_argument("--only", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument(
        "--steps", type=int, default=4200, help="for each world; an episode has 2,100 at most"
    )
    parser.add_argument("--simd", default="best")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        serve(arguments.serve, arguments.simd)
        return
    earlier = installed(arguments.revision)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    rows = [compare(name, earlier, arguments.steps, arguments.simd) for name in arguments.only]
    if arguments.json:
        print(json.dumps(rows))
    else:
        print(f"{'µs a step':14}{'before':>8}{'now':>8}{'speedup':>9}  same results")
        for row in rows:
            figures = f"{row['usBefore']:8.2f}{row['usNow']:8.2f}{row['speedup']:9.2f}"
            print(f"{row['work']:14}{figures}  {'yes' if row['same'] else 'NO'}")
    sys.exit(0 if all(row["same"] for row in rows) else 1)


if __name__ == "__main__":
    main()
