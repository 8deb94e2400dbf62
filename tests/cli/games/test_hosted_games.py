"""A real host of a made game, with real guests."""

import os
from pathlib import Path

from made_games import KEEP, game, zipped
from program import cause
from test_coop import hosting, report_of

LEVER = "G: door lock=switch\non enter 2,1: set rung; open 3,1\n\n######\n#>.GX#\n######\n"
RUNG = "G: door lock=switch\non start if rung: open 2,1\n\n#####\n#>GX#\n#####\n"


def test_a_pilot_with_only_the_link_plays_to_the_ending_and_gets_only_the_named_files():
    files = KEEP | {"levels/gate.level": LEVER, "levels/crypt.level": RUNG, "diary.txt": os.urandom(1 << 20)}
    with hosting(zipped(files), "--pilots", 1) as host:
        Path("keep.zip").unlink()
        found = report_of(host.join("--driver", "pilot"))
        assert (found["outcome"], found["levelsWon"], found["players"]) == ("won", 2, 2)
        assert found["bytesDown"] < 30_000
        host.await_news("The game is won")


def test_a_host_can_start_at_a_later_level():
    with hosting(game(), "--level", "crypt") as host:
        assert report_of(host.join("--driver", "pilot"))["levelsWon"] == 1
        host.await_news("Starting level 2")


def test_a_game_with_a_mistake_is_not_hosted():
    folder = game(KEEP | {"art/moss.png": "no picture"})
    assert "moss.png" in cause(1, "host", folder, "--port", 0)
