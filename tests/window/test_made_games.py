"""A made game in a real window: from its folder, watched, and dropped."""

import shutil
import subprocess

from display import HULLCAST
from dropping import drop
from player import wait_until
from test_watch import png

MANIFEST = "name: {}\nlevels: one.level, two.level\ntexture paint: art/paint.png\nfog-distance: 0\n"
ROOM = "wall: {}\n\n###\n#>#\n###\n"


def make_game(folder, name="Keep"):
    (folder / "art").mkdir(parents=True)
    (folder / "game.txt").write_text(MANIFEST.format(name))
    (folder / "one.level").write_text("wall: #ff0000\n\n#####\n#>.X#\n#####\n")
    (folder / "two.level").write_text(ROOM.format("paint"))
    (folder / "art/paint.png").write_bytes(png(0, 255, 0))
    return folder


def title_of(player):
    return player.display.xdotool("getwindowname", player.window)


def begin(player):
    player.wait_for("Title")
    player.press("Return")
    player.wait_for("Difficulty")
    player.press("Return")


def wait_for_title(player, text):
    wait_until(lambda: text in title_of(player), lambda: f"the title is {title_of(player)}")


def wait_for_error(capfd, text):
    wait_until(lambda: text in capfd.readouterr().err, lambda: f"{text} was not reported")


def test_a_game_is_played_from_its_title_to_its_second_level(play, tmp_path):
    with play(make_game(tmp_path / "keep"), title="Keep") as player:
        begin(player)
        player.wait_for_color("red")
        with player.holding("w"):
            wait_for_title(player, "Won")
        player.wait_for_color("green", meanwhile=lambda: player.press("Return"))


def test_a_watched_game_reloads_art_kinds_and_levels_and_outlives_errors(play, tmp_path, capfd):
    keep = make_game(tmp_path / "keep")
    manifest = keep / "game.txt"
    with play(keep, "--watch", "--level", "two", title="Keep") as player:
        player.wait_for_color("green")
        (keep / "art/paint.png").write_bytes(png(0, 0, 255))
        player.wait_for_color("blue")

        # The missing picture is then saved where nothing was watched before.
        manifest.write_text(MANIFEST.format("Keep").replace("paint.png", "pain.png"))
        wait_for_error(capfd, "game.txt:3: ")
        assert player.color_ahead() == "blue"
        (keep / "art/pain.png").write_bytes(png(255, 0, 0))
        player.wait_for_color("red")

        (keep / "art/statue.png").write_bytes(png(0, 255, 0))
        manifest.write_text(
            MANIFEST.format("Keep") + "kind statue: scenery sprite=art/statue.png\ns: statue\n"
        )
        (keep / "two.level").write_text("wall: paint\n\n#####\n#>.s#\n#####\n")
        player.wait_for_color("green")

        manifest.rename(keep / "away")
        wait_for_error(capfd, "no game.txt")
        manifest.write_text((keep / "away").read_text().replace("statue.png", "pain.png"))
        player.wait_for_color("red")


def test_a_watched_game_starts_even_with_an_error(play, tmp_path, capfd):
    keep = make_game(tmp_path / "keep")
    (keep / "two.level").write_text(ROOM.format("pant"))
    with play(keep / "two.level", "--watch", title="Keep") as player:
        wait_for_error(capfd, "did you mean 'paint'?")
        (keep / "two.level").write_text(ROOM.format("paint"))
        player.wait_for_color("green")


def test_a_dropped_folder_or_zip_is_played_and_a_broken_one_is_not(play, tmp_path, capfd):
    keep, tower = make_game(tmp_path / "raven keep"), make_game(tmp_path / "tower", "Tower")
    subprocess.run([HULLCAST, "export", tower, "-o", tmp_path / "site.zip"], check=True, capture_output=True)
    shutil.copy(keep / "game.txt", tmp_path / "bad.zip")
    with play("corner") as player:
        player.wait_for("Title")
        drop(player, tmp_path / "bad.zip")
        wait_for_error(capfd, "bad.zip: not a zip")
        for path, name in ((keep, "Keep"), (tmp_path / "site.zip", "Tower")):
            drop(player, path)
            wait_for_title(player, f"{name} - Title")
        begin(player)
        player.wait_for_color("red")
