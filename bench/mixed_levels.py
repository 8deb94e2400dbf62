"""What a step costs in a batch that mixes textured levels, against one whose worlds all play the same."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from PIL import Image

WORLDS, TURNS, STEPS_A_TURN = 16, 30, 40
LEVEL = """texture bricks: {number}-bricks.png
texture boards: {number}-boards.png
wall: bricks
floor: boards

###########
#>........#
#..#...#..#
#....c....#
#..#...#..#
#.........#
###########
"""


def write_level(folder: Path, number: int) -> Path:
    """The levels differ only in their pictures, so every batch plays the same episodes."""
    random = np.random.default_rng(number)
    for name in ("bricks", "boards"):
        Image.fromarray(random.integers(256, size=(64, 64, 3), dtype=np.uint8)).save(
            folder / f"{number}-{name}.png"
        )
    path = folder / f"{number}.level"
    path.write_text(LEVEL.format(number=number))
    return path


def batch_of(levels: list[Path]) -> Any:
    """Neighbouring worlds play different levels, which is the worst order for a cache."""
    envs: Any = gymnasium.make_vec(
        "hullcast:hullcast/Maze-v0", num_envs=WORLDS, threads=1, width=160, height=120
    )
    choices = [{"level": level} for level in levels]
    envs.reset(seed=0, options=[choices[world % len(choices)] for world in range(WORLDS)])
    return envs


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        levels = [write_level(Path(folder), number) for number in range(WORLDS)]
        batches = {count: batch_of(levels[:count]) for count in (1, 2, WORLDS)}
    times: dict[int, list[float]] = {count: [] for count in batches}
    for actions in np.random.default_rng(0).integers(4, size=(TURNS, STEPS_A_TURN, WORLDS)):
        for count, envs in batches.items():
            start = time.process_time()
            for action in actions:
                envs.step(action)
            times[count].append((time.process_time() - start) / actions.size)
    print(f"| textured levels in {WORLDS} worlds | µs of CPU time a frame | against one level |")
    for count, each in times.items():
        ratio = statistics.median(mixed / alone for mixed, alone in zip(each, times[1], strict=True))
        print(f"| {count} | {1e6 * statistics.median(each):.1f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
