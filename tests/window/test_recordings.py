import json
import subprocess

from display import HULLCAST
from player import wait_until


def verified(path):
    subprocess.run([HULLCAST, "replay", path, "--verify"], check=True)
    return json.loads(path.read_text())


def test_each_run_of_a_persons_play_is_recorded(play, tmp_path):
    kept = tmp_path / "mine-2.json"
    subprocess.run([HULLCAST, "run", "maze:1", "--driver", "idle", "--record", kept], check=True)
    earlier = kept.read_bytes()
    with play("corner", "--record", tmp_path / "mine.json") as player:
        player.start()
        with player.holding("Right"):
            player.wait_for_color("green", "blue")
        player.press("o")
        player.wait_for("Won")
        player.press("r")
        player.wait_for("Pilot")
        wait_until((tmp_path / "mine-3.json").exists, lambda: "no second recording")
    first = verified(tmp_path / "mine.json")
    assert (first["driver"], first["result"]["outcome"]) == ("person and pilot", "won")
    assert verified(tmp_path / "mine-3.json")["driver"] == "pilot"
    assert kept.read_bytes() == earlier


def test_the_pause_screen_saves_a_recording(play, tmp_path):
    with play("ship:3", "--driver", "pilot") as player:
        player.wait_for("Pilot")
        player.press("Escape")
        player.wait_for("Paused")
        player.press("End", "Return")
        saved = wait_until(lambda: list(tmp_path.glob("data/hullcast/recordings/*.json")), lambda: "no file")
    assert verified(saved[0])["level"] == "ship:3"


def test_a_replay_pauses_and_seeks(play, tmp_path):
    path = tmp_path / "run.json"
    subprocess.run([HULLCAST, "run", "maze:1", "--driver", "random", "--record", path], check=True)
    with play(path) as player:
        player.wait_for("Replay")
        player.press("space", "Home", "Right", "Right", "Right", "Left")
        player.wait_for("Paused at 0:10")
        player.display.xdotool("mousemove", "--window", player.window, 485, 396, "click", 1)
        player.wait_for("Paused at 0:45")
        player.press("End")
        player.wait_for("Paused at 1:00")
        player.press("space")
        player.wait_for("Replay")
