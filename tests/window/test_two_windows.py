"""Two windows on one career."""

import re
import shutil
import subprocess

from display import HULLCAST, ROOT, Display
from player import Player

ROUNDS, MEDKIT, NOISEMAKER = 3, 4, 5


def career_in(save):
    return {key: int(value) for key, value in re.findall(r"^([a-z-]+): (\d+)$", save.read_text(), re.M)}


def buy(player, save, row, briefings=0):
    """From the title, and back to it. Returns what it cost."""
    before = career_in(save)["credits"]
    player.press("Home", "Down", "Return", *["Return"] * briefings)
    player.wait_for("Contracts")
    player.press("End", "Return")
    player.wait_for("Shop")
    player.press(*["Down"] * row, "Return", "Escape", "Escape")
    player.wait_for("Title")
    return before - career_in(save)["credits"]


def await_news(host, words):
    assert any(words in line for line in host.stdout)


def win(player, host, link, save, picks):
    """From the title, and back to it. The host's pilots do the work. Returns the pay."""
    before = career_in(save)
    player.press("End", "Up", "Return")
    player.wait_for("Co-op")
    player.press("Down", "Down", "Return")
    player.display.xdotool("type", link)
    player.press("Return")
    player.wait_for("Lobby")
    if picks:
        player.press("Down", "Right", "Up")
    # A Ready that crosses the choice on the wire is not counted.
    player.wait_for("Play", lambda: player.display.xdotool("sleep", 0.5, "key", "Return", "sleep", 1))
    await_news(host, "The crew won")
    player.wait_for("Won")
    player.wait_for("Lobby", lambda: player.press("Escape"))
    player.press("End", "Right", "Right", "Return")
    player.wait_for("Title")
    assert career_in(save)["won"] == before["won"] + 1
    return career_in(save)["credits"] - before["credits"]


def test_two_windows_take_turns_at_buying_and_winning_and_lose_nothing(play, tmp_path):
    save = tmp_path / "data/hullcast/progress"
    save.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/progress-v1.txt", save)
    before = career_in(save)
    (tmp_path / "second").mkdir()
    other_display = Display(tmp_path / "second", 400, 250)
    other_display.xdotool("mousemove", 0, 0)
    environment = {"XDG_DATA_HOME": str(tmp_path / "data"), "SDL_AUDIODRIVER": "dummy"}
    second = Player(other_display, "corner", environment, ["--size", "320x200"])
    words = [HULLCAST, "host", "deck", "--port", "0", "--seed", "3", "--pilots", "2"]
    with (
        subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host,
        play("corner", "--size", "320x200") as first,
    ):
        try:
            link = host.stdout.readline().strip()
            second.find_window()
            assert buy(first, save, MEDKIT, briefings=3) == 60
            earned = win(first, host, link, save, picks=True)
            assert buy(second, save, NOISEMAKER, briefings=1) == 40
            earned += win(second, host, link, save, picks=False)
            assert buy(first, save, ROUNDS) == 30
        finally:
            host.terminate()
            second.close()
            other_display.close()
    after = career_in(save)
    assert earned > 400 and after.pop("settled")
    assert (after["step"], after["briefed"], after["record-contracts"]) == (4, 4, 2)
    assert {key: after[key] for key in before} == before | {
        "version": 3,
        "credits": before["credits"] - 60 - 40 - 30 + earned,
        "won": before["won"] + 2,
        "medkit": before["medkit"] + 1,
        "noisemaker": before["noisemaker"] + 1,
        # One of the rounds goes into the pistol, which was a round short.
        "ammo": before["ammo"] + 29,
        "pistol-loaded": 8,
    }
