"""Prints how time and memory grow when a level, a crowd or a recording is made ten times as large."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAM = str(Path(__file__).resolve().parents[1] / "build/hullcast")


def cost(words: str) -> tuple[float, float]:
    """Seconds and megabytes."""
    start = time.monotonic()
    with subprocess.Popen([PROGRAM, *words.split()], stdout=subprocess.DEVNULL) as program:
        _, status, usage = os.wait4(program.pid, 0)
    assert status == 0, words
    return time.monotonic() - start, usage.ru_maxrss / 1024


def level(side: int, guards: int) -> str:
    """Pillars, with the start walled in so that the run lasts."""
    cells = ["#" if x % 4 == y % 4 == 0 or min(x, y) == 0 else "." for y in range(side) for x in range(side)]
    for guard in range(guards):
        cells[(4 * (1 + guard // 16) + 2) * side + 4 * (1 + guard % 16) + 2] = "g"
    cells[side + 1], cells[side + 2], cells[2 * side + 1] = ">##"
    name = f"{side}-{guards}.level"
    Path(name).write_text("\n".join("".join(cells[y * side : (y + 1) * side]) for y in range(side)))
    return name


def main() -> None:
    run = "run --driver idle --seconds"
    usual = level(100, 24)
    pairs = {
        "cells": [f"{run} 120 {name}" for name in (usual, level(316, 24))],
        "guards": [f"{run} 120 {name}" for name in (usual, level(100, 240))],
        "recording's length, to make": [
            f"{run} {seconds} {usual} --record {seconds}.json" for seconds in (120, 1200)
        ],
        "recording's length, to verify": [f"replay {seconds}.json --verify" for seconds in (120, 1200)],
    }
    print("| ten times the | time | memory |")
    for name, pair in pairs.items():
        small, large = map(cost, pair)
        print(f"| {name} | {large[0] / small[0]:.1f} | {large[1] / small[1]:.1f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
