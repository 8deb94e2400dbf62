from contextlib import contextmanager

import pytest
from display import Display
from player import Player


@pytest.fixture
def display(tmp_path):
    # The largest window that fits is 640 x 400, in the middle.
    display = Display(tmp_path, 800, 500)
    # Beside the window, where it selects nothing.
    display.xdotool("mousemove", 0, 0)
    yield display
    display.close()


@pytest.fixture
def play(display, tmp_path):
    """Runs the game for the length of a `with`. Runs in one test share their saved files."""

    @contextmanager
    def run(level, *options, title="Hullcast: ", **environment):
        defaults = {"XDG_DATA_HOME": str(tmp_path / "data"), "SDL_AUDIODRIVER": "dummy"}
        player = Player(display, level, defaults | environment, options)
        try:
            player.find_window(title)
            yield player
        finally:
            player.close()

    return run
