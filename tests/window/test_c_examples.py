"""The C examples, played in a real window."""

import array
import subprocess
import time
from contextlib import contextmanager

from display import HULLCAST, ROOT

PATIENCE = 120


@contextmanager
def example(name, display, folder):
    """Builds and runs it. Gives a function that waits for a title. Its sound goes to a file."""
    subprocess.run(
        ["cmake", "--build", HULLCAST.parent, "--target", "hullcast"], check=True, capture_output=True
    )
    sdl = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl2"], text=True).split()
    sources = [ROOT / "examples/c" / f"{each}.c" for each in (name, "host", "art")]
    library = HULLCAST.parent / "src/libhullcast.a"
    subprocess.run(
        ["cc", *sources, f"-I{ROOT}/include", library, *sdl, "-lm", "-o", folder / name], check=True
    )
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(folder / "sound.raw")}

    def wait_for(title):
        deadline = time.monotonic() + PATIENCE
        while not (window := display.xdotool("search", "--name", f"^{title}$")):
            assert time.monotonic() < deadline, f"no window is called {title}"
            time.sleep(0.05)
        display.xdotool("windowfocus", window)

    with subprocess.Popen([folder / name], env=display.environment | sound) as game:
        try:
            yield wait_for
            display.xdotool("key", "Escape")
            assert game.wait(PATIENCE) == 0
        finally:
            game.kill()


def loudest(folder):
    data = (folder / "sound.raw").read_bytes()
    return max(array.array("f", data[: len(data) // 4 * 4]), default=0)


def test_the_courtyard_shows_its_own_art_and_a_star_is_collected(display, tmp_path):
    with example("courtyard", display, tmp_path) as wait_for:
        wait_for("Stars left: 5")
        display.xdotool("keydown", "Up")
        wait_for("Stars left: 4")
        deadline = time.monotonic() + PATIENCE
        while loudest(tmp_path) < 0.05:
            assert time.monotonic() < deadline, "no chime"
            time.sleep(0.05)
        red, green, blue = display.pixel(400, 300)
        assert green > max(red, blue)


def test_a_spawned_ghost_falls_to_the_wand_and_more_come(display, tmp_path):
    with example("waves", display, tmp_path) as wait_for:
        wait_for("Wave 1 of 3")
        display.xdotool("keydown", "space")
        wait_for("Wave 2 of 3")
    assert loudest(tmp_path) > 0.05
