import json
import subprocess

from display import HULLCAST
from player import wait_until


def is_pink(pixel):
    red, green, blue = pixel
    return red > green + 60 and blue > green + 40


def test_a_false_wall_is_previewed_and_a_run_with_gadgets_verifies(play, tmp_path):
    path = tmp_path / "run.json"
    with play("gadgets", "--record", path) as player:
        player.start()
        player.press("n", "n", "n")
        pixels = [(x, 225) for x in range(300, 500)]
        wait_until(lambda: any(is_pink(player.display.pixel(*at)) for at in pixels), lambda: "no wall shows")
        player.press("g")

        def tap_shows():
            player.press("g")
            return max(player.display.pixel(100, 200)) < 50

        wait_until(tap_shows, lambda: "the tap's panel does not show")
        with player.holding("w"):
            player.wait_for("Won", meanwhile=lambda: player.press("e"))
    subprocess.run([HULLCAST, "replay", path, "--verify"], check=True)
    assert json.loads(path.read_text())["driver"] == "person"
