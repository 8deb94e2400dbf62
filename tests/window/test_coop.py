"""Hosting and joining from the menu, and a model in a window."""

import json
import shutil
import subprocess
import sys

from display import HULLCAST, ROOT
from player import wait_until


def open_coop(player):
    player.wait_for("Title")
    player.press("End", "Up", "Return")
    player.wait_for("Co-op")


def test_a_player_hosts_from_the_menu_and_plays(play, tmp_path):
    with play("corner") as player:
        open_coop(player)
        player.press("Down", "Down", "Down", "Return")
        player.display.xdotool("type", "Swan Ads")
        player.press("BackSpace", "Return", "Home", "Down", "Return")
        link = player.process.stdout.readline().strip()
        assert link.startswith("http://127.0.0.1:")
        player.wait_for("Lobby")
        with subprocess.Popen(
            [HULLCAST, "join", link, "--headless"], stderr=subprocess.PIPE, text=True
        ) as guest:
            player.wait_for(
                "Play", lambda: player.display.xdotool("sleep", 0.5, "key", "Return", "sleep", 0.5)
            )
            player.press("Escape", "End", "Return")
            player.wait_for("Question")
            assert guest.poll() is None
            player.press("Down", "Return")
            player.wait_for("Title")
            assert "the host has ended the game" in guest.communicate(timeout=30)[1]
    (kept,) = tmp_path.rglob("crew*")
    assert kept.read_bytes() == (ROOT / "tests/samples/crew-v1.txt").read_bytes()


def test_a_player_joins_from_the_menu_under_the_kept_name(play, tmp_path):
    (tmp_path / "data/hullcast").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/crew-v1.txt", tmp_path / "data/hullcast/crew")
    words = [HULLCAST, "host", "maze:1", "--port", "0", "--code", "Open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host, play("corner") as player:
        try:
            open_coop(player)
            player.press("Down", "Down", "Return")
            player.display.xdotool("type", host.stdout.readline().partition("?")[0])
            player.press("Return")
            player.wait_for("Join code")
            player.display.xdotool("type", "open")
            player.press("Return")
            player.wait_for("Lobby")
            assert "Swan Ad joined\n" in host.stdout
        finally:
            host.terminate()
        player.wait_for("Disconnected")


def test_a_ping_shows_on_the_door_ahead(play, display, tmp_path):
    (tmp_path / "door.level").write_text("#######\n#>..D.#\n#######\n")
    words = [HULLCAST, "host", tmp_path / "door.level", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host:
        try:
            with play(host.stdout.readline().strip()) as player:
                player.wait_for("Lobby")
                player.press("Return")
                player.wait_for("Play")
                mint = (0x7D, 0xFF, 0xB0)
                assert display.pixel(400, 250) != mint
                wait_until(lambda: player.press("y") or display.pixel(400, 250) == mint, lambda: "no ping")
        finally:
            host.terminate()


def test_a_host_starts_its_board_at_the_chapter_given(play):
    words = [HULLCAST, "host", "maze:1", "--port", "0", "--chapter", "4"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host:
        try:
            with play(host.stdout.readline().strip()) as player:
                player.wait_for("Lobby")
                player.press("Down", "Right", "Up")
                player.wait_for(
                    "Play", lambda: player.display.xdotool("sleep", 0.5, "key", "Return", "sleep", 0.5)
                )
                assert next(line for line in host.stdout if "Boarding" in line).endswith(":4\n")
        finally:
            host.terminate()


def test_the_world_goes_on_while_a_model_hangs_and_then_the_wall_follower_drives(play, tmp_path):
    (tmp_path / "short.level").write_text("#####\n#>.X#\n#####\n")
    words = [sys.executable, ROOT / "tests/models/scripted.py"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        model = ("--driver", "model", "--endpoint", server.stdout.readline().strip(), "--model", "hang")
        with play(
            tmp_path / "short.level", *model, "--call-timeout", "2", "--record", tmp_path / "run.json"
        ) as player:
            player.wait_for("Won")
    recording = json.loads((tmp_path / "run.json").read_text())
    assert recording["steps"][0]["t"] > 0.5
    assert (recording["result"]["calls"], recording["result"]["fallback"]) == (
        1,
        "no reply came in 2 seconds",
    )
