"""Prints the time from starting the program to its first picture on an X display."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from display import HULLCAST, Display

RUNS = 11
SETUPS = {
    "default": {},
    "through OpenGL": {"SDL_RENDER_DRIVER": "opengl"},
}


def has_picture(display: Display) -> bool:
    return any(display.row(display.height // 2)[0::4])


def milliseconds_to_picture(display: Display, environment: dict[str, str]) -> float:
    while has_picture(display):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen([HULLCAST, "play"], env=display.environment | environment) as game:
        while not has_picture(display):
            if game.poll() is not None:
                raise SystemExit("the game did not start")
            time.sleep(0.0005)
        elapsed = time.perf_counter() - start
        game.terminate()
    return 1000 * elapsed


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        display = Display(Path(folder), 1920, 1080)
        try:
            for name, variables in SETUPS.items():
                environment = {"XDG_DATA_HOME": folder, "SDL_AUDIODRIVER": "dummy", **variables}
                times = [milliseconds_to_picture(display, environment) for _ in range(RUNS)]
                print(f"start to first frame, {name}: {statistics.median(times):.0f} ms (median), ", end="")
                print(f"{min(times):.0f} to {max(times):.0f} ms")
        finally:
            display.close()


if __name__ == "__main__":
    main()
