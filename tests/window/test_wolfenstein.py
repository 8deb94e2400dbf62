import os
from pathlib import Path

import pytest
from display import ROOT
from player import wait_until

DATA = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT / "../shared/data")) / "wolf3d"


@pytest.mark.skipif(not DATA.is_dir(), reason="no shareware files in HULLCAST_TEST_DATA")
def test_floor_one_plays_and_the_picker_starts_another(play):
    with play(f"wolf3d:{DATA}:1") as player:

        def title():
            return player.display.xdotool("getwindowname", player.window)

        def view():
            return player.display.row(player.display.height * 45 // 100)

        player.start()
        assert "floor 1" in title()
        before = view()
        with player.holding("w"):
            wait_until(lambda: view() != before, lambda: "the view did not move")
        player.press("Escape", "End", "Up", "Up", "Return", "Down", "Return")
        player.wait_for("Title")
        player.press("Down", "Return")
        player.wait_for("Floors")
        player.press("Down", "Return")
        player.wait_for("Play")
        assert "floor 2" in title()
