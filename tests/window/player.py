"""Runs the game on a display and acts as its player."""

import subprocess
import time
from contextlib import contextmanager

from display import HULLCAST, ROOT

PATIENCE_SECONDS = 30


def wait_until(condition, failure):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, failure()
        time.sleep(0.02)
    return result


class Player:
    def __init__(self, display, level, environment, options=()):
        self.display = display
        if isinstance(level, str) and ":" not in level:
            level = ROOT / f"tests/levels/{level}.level"
        verb = "replay" if str(level).endswith(".json") else "join" if "://" in str(level) else "play"
        command = [HULLCAST, verb, level, *options]
        self.process = subprocess.Popen(
            command, env=display.environment | environment, stdout=subprocess.PIPE, text=True
        )

    def find_window(self, title="Hullcast: "):
        search = ["search", "--onlyvisible", "--name", f"^{title}"]
        self.window = wait_until(lambda: self.display.xdotool(*search), lambda: "no window appeared")
        self.display.xdotool("windowfocus", "--sync", self.window)

    def close(self):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE_SECONDS)
        assert self.process.returncode == 0

    @property
    def screen(self):
        return self.display.xdotool("getwindowname", self.window).partition(" - ")[2] or "Play"

    def wait_for(self, screen, meanwhile=lambda: None):
        def arrived():
            if self.screen == screen:
                return True
            meanwhile()

        wait_until(arrived, lambda: f"expected {screen}, but the screen is {self.screen}")

    def press(self, *keys):
        self.display.xdotool("key", *keys)

    @contextmanager
    def holding(self, key):
        self.display.xdotool("keydown", key)
        try:
            yield
        finally:
            self.display.xdotool("keyup", key)

    def start(self):
        self.wait_for("Title")
        self.press("Return")
        self.wait_for("Play")

    def color_ahead(self):
        """The name of the pure colour just above the crosshair, or None."""
        channels = self.display.pixel(self.display.width // 2, self.display.height * 45 // 100)
        strongest, second, _ = sorted(channels, reverse=True)
        if strongest > 3 * second + 20:
            return ("red", "green", "blue")[channels.index(strongest)]

    def wait_for_color(self, *colors, meanwhile=lambda: None):
        def seen():
            if (color := self.color_ahead()) in colors:
                return color
            meanwhile()

        return wait_until(seen, lambda: f"expected one of {colors} ahead, but saw {self.color_ahead()}")
