"""`new`, `check`, `run`, `shot` and `bench load`, for a whole game."""

import json
import re
import shlex
from pathlib import Path

from made_games import HALL, KEEP, errors_in, game, png
from program import cause, hullcast, level, output, png_rows, png_size, result


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_new_game_has_no_warning_and_the_pilot_wins_it():
    advice = output("new", "games/ana's raven-keep")
    commands = [shlex.split(line) for line in advice.splitlines() if line.startswith("  hullcast ")]
    assert [words[1] for words in commands] == ["play", "check", "run", "export"]
    checked, played, exported = (result(*words[1:]) for words in commands[1:])
    assert (checked["name"], checked["solvable"], checked["warnings"]) == ("Ana's Raven Keep", True, [])
    assert (played["outcome"], played["levelsWon"]) == ("won", 2)
    assert all(row["kills"] for row in played["levels"])
    assert len(exported["files"]) == len(files_in("games"))


def test_new_games_have_ids_of_their_own_and_replace_nothing():
    game({".git/config": "mine"}, "two")
    output("new", "one")
    output("new", "two")
    assert (
        len({re.search(r"^id: (\w{16})$", Path(x, "game.txt").read_text(), re.M)[1] for x in ("one", "two")})
        == 2
    )
    Path("one/game.txt").write_text("my work")
    before = files_in(".")
    assert "already holds" in cause(1, "new", "one")
    assert "Not a directory" in cause(1, "new", "cargo.level")
    assert files_in(".") == before


def test_check_names_every_mistake_in_a_game_once():
    manifest = """name: Keep
levels: levels/gate.level, levels/crypt.level, levels/towr.level
tagline: Fine
colrs: accent=#f00
texture moss: art/mos.png
kind ghost: like=hound helth=9 sprite=art/gost.png
G: ghost
wall: moss
"""
    gate = "S: wall=swich\non use 2,0: opne 3,1; spawn gohst 2,1\n\n##S###\n#>GDX#\n######\n"
    crypt = f"sound bell: bell.wav\nfog-distanse: 9\non start: sound bell\n\n{HALL}"
    more = {"art/ghost.png": png(9), "levels/tower.level": HALL}
    game(KEEP | more | {"game.txt": manifest, "levels/gate.level": gate, "levels/crypt.level": crypt})
    assert sorted(errors_in("keep"), key=str) == sorted(
        [
            ("keep/game.txt", 2, "levels/tower.level"),
            ("keep/game.txt", 4, "colors"),
            ("keep/game.txt", 5, "art/moss.png"),
            ("keep/game.txt", 6, "health"),
            ("keep/game.txt", 6, "art/ghost.png"),
            ("keep/levels/gate.level", 1, "switch"),
            ("keep/levels/gate.level", 2, "open"),
            ("keep/levels/gate.level", 2, "ghost"),
            ("keep/levels/crypt.level", 1, None),
            ("keep/levels/crypt.level", 2, "fog-distance"),
        ],
        key=str,
    )
    for command in (
        ["play"],
        ["run", "--driver", "idle"],
        ["export", "-o", "site.zip"],
        ["shot", "-o", "a.png"],
    ):
        assert cause(1, *command, "keep") == cause(1, "check", "keep")


def test_check_names_every_mistake_in_a_lone_level():
    game({"art/moss.png": png(9), "art/ghost.png": png(9), "art/torn.png": png(9)[:40]}, ".")
    text = """texture moss: Art/mos.png
texture torn: art/torn.png
kind ghost: like=hound sprite=art/gost.png walk=art/none-such.png
G: gost
wall: moss
floor: torn
on kill last ghost: wim

#>G?#
"""
    assert [error[1:] for error in errors_in(level(text))] == [
        (1, "art/moss.png"),
        (2, None),
        (3, "art/ghost.png"),
        (3, None),
        (4, "ghost"),
        (7, "win"),
        (9, None),
    ]
    assert errors_in("crago.level") == [("crago.level", None, "cargo.level")]


def test_a_mistyped_command_or_option_gets_the_nearest():
    assert "did you mean 'export'?" in cause(2, "exprot")
    assert "did you mean '--driver'?" in cause(2, "run", "deck", "--drivre", "pilot")


# The second level can be won only with the key, and the third only with the flag, of the first.
CHAIN = {
    "game.txt": "name: Chain\nlevels: a.level, b.level, c.level\n"
    "kind bone: key carries-over=yes\nkind rules: pack=no\n",
    "a.level": "k: bone\non enter 3,1: set rung; hurt 30\n\n######\n#>k.X#\n######\n",
    "b.level": "K: door lock=bone\n\n######\n#>.KX#\n######\n",
    "c.level": "K: door lock=switch\non start if rung: open 3,1\n\n######\n#>.KX#\n######\n",
}


def noisy_result(*words):
    return json.loads(hullcast(*words, "--json", warns=None).stdout)


def test_check_carries_gear_and_flags():
    assert [row["solvable"] for row in result("check", game(CHAIN))["levels"]] == [True] * 3
    assert result("check", "keep/c.level")["solvable"]
    assert output("check", "keep").endswith("The game can be won.\n")
    game(CHAIN | {"a.level": HALL})
    checked = noisy_result("check", "keep")
    assert [row["solvable"] for row in checked["levels"]] == [True, False, False]
    assert checked["solvable"] is False
    assert "it stops at level 2" in output("check", "keep", warns=None)


def test_check_names_what_a_level_needs_and_a_player_can_miss():
    aside = "k: bone\non enter 1,1: set rung\non enter 2,1: set idle\n\n########\n#k..>.X#\n########\n"
    rows = result("check", game(CHAIN | {"a.level": aside}))["levels"]
    assert [row["solvable"] for row in rows] == [True] * 3
    assert [row["needsMissable"] for row in rows] == [[], ["bone"], ["rung"]]
    assert "it needs the key 'bone', which an earlier level can be won without" in output("check", "keep")


def test_run_carries_health_gear_and_flags_and_records_each_level():
    Path("run-2.json").write_text("mine")
    played = result("run", game(CHAIN), "--driver", "pilot", "--no-eye", "--record", "run.json")
    assert (played["outcome"], played["levelsWon"], played["levelCount"]) == ("won", 3, 3)
    assert [row["health"] for row in played["levels"]] == [70] * 3
    assert played["ticks"] == sum(row["ticks"] for row in played["levels"])
    assert [row["recording"] for row in played["levels"]] == ["run.json", "run-3.json", "run-4.json"]
    assert all(result("replay", row["recording"], "--verify")["verified"] for row in played["levels"])
    assert Path("run-2.json").read_text() == "mine"


def test_run_stops_at_a_level_that_is_not_won_and_says_where():
    words = ["run", game(CHAIN | {"a.level": HALL}), "--driver", "pilot", "--seconds", 5, "--no-eye"]
    played = noisy_result(*words)
    assert (played["outcome"], played["levelsWon"], len(played["levels"])) == ("timeout", 1, 2)
    table = output(*words, warns=None)
    assert re.search(
        r"1  a.level +won .*\n +2  b.level +timeout .*\n +It ended at \d,1.*\n +3  c.level +not reached",
        table,
    )
    assert noisy_result(*words, "--level", "a")["hash"] == played["levels"][0]["hash"]


def test_shot_draws_a_games_screens():
    extra = "picture: red.png\npicture gate: blue.png\nstory gate: Once.\n"
    extra += "ending: Done.\nending-picture: green.png\n"
    pictures = {"red.png": png(255), "green.png": png(0, 255), "blue.png": png(0, 0, 255)}
    game(KEEP | pictures | {"game.txt": KEEP["game.txt"] + extra})
    for channel, view in enumerate(["title", "ending", "story"]):
        data = hullcast("shot", "keep", "--view", view, "-o", "-").stdout
        assert png_size(data) == (320, 200)
        pixels = [pixel for row in png_rows(data) for pixel in row]
        pure = [sum(pixel[i] > 60 + 3 * (sum(pixel) - pixel[i]) for pixel in pixels) for i in range(3)]
        assert pure.index(max(pure)) == channel and max(pure) > 1000
    assert "level 2 has no story" in cause(1, "shot", "keep", "--view", "story", "--level", 2, "-o", "-")
    assert "needs a game" in cause(2, "shot", "deck", "--view", "title", "-o", "-")
    assert "takes only" in cause(2, "shot", "keep", "--view", "title", "--fov", 90, "-o", "-")


def test_the_load_benchmark_scales_levels_and_assets(monkeypatch, folder):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder / "scratch"))
    timed = result("bench", "load", game())
    assert [(row["levels"], row["files"]) for row in timed["rows"]] == [(2, 4), (20, 31)]
    assert timed["ratio"] > 0
    assert not list(Path("scratch").iterdir())
