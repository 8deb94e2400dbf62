"""A made game in co-op, hosted from its title screen and joined by a link."""

import json
import subprocess

from display import HULLCAST
from test_made_games import make_game, wait_for_title


def test_a_game_is_hosted_from_its_title_and_won_by_a_guest(play, tmp_path):
    folder = make_game(tmp_path / "keep")
    (folder / "two.level").write_text("wall: paint\n\n#####\n#>.X#\n#####\n")
    with play(folder, title="Keep") as player:
        player.wait_for("Title")
        player.press("Down", "Return")
        player.wait_for("Co-op")
        player.press("Down", "Return")
        link = player.process.stdout.readline().strip()
        player.wait_for("Lobby")
        player.press("Return")
        player.wait_for_color("red")
        with player.holding("w"):
            wait_for_title(player, "Won")
        player.wait_for_color("green", meanwhile=lambda: "Won" in player.screen and player.press("Return"))
        words = [HULLCAST, "join", link, "--headless", "--json", "--driver", "pilot"]
        found = json.loads(subprocess.run(words, stdout=subprocess.PIPE, timeout=60, check=True).stdout)
        assert (found["outcome"], found["players"]) == ("won", 2)
        player.wait_for("Level 2 - Ending", lambda: "Won" in player.screen and player.press("Return"))
    assert not list((tmp_path / "data").rglob("*progress*"))


def test_a_window_with_only_the_link_gets_the_game(play, tmp_path):
    words = [HULLCAST, "host", make_game(tmp_path / "keep"), "--level", "2", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host:
        try:
            with play(host.stdout.readline().strip(), title="Keep") as player:
                player.wait_for("Lobby")
                player.press("Return")
                player.wait_for_color("green")
        finally:
            host.terminate()
