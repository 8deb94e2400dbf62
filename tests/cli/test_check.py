"""check, and how every command reads a level."""

import json
import os
from pathlib import Path

import pytest
from program import CARGO, cause, hullcast, level, output, result, room


def test_it_counts_what_a_level_holds():
    assert result("check", "cargo.level") == {
        "level": "cargo.level",
        "name": "Cargo deck",
        "width": 9,
        "height": 4,
        "start": [1, 1],
        "doors": 1,
        "pushwalls": 0,
        "enemies": 1,
        "panels": 0,
        "cameras": 0,
        "reserves": 0,
        "survivors": 1,
        "difficulty": 2,
        "solvable": True,
        "obstacle": None,
        "avoidableLocks": [],
        "errors": [],
        "warnings": [],
    }
    assert result("check", level("#####\n#>P.#\n#####"))["pushwalls"] == 1


def test_it_counts_the_alarms_parts_apart_from_the_enemies():
    path = level(
        "P: panel\nC: camera\nR: sentry duty=reserve\nH: hound duty=reserve difficulty=3\n\n#>PPCRHgX#"
    )
    assert "enemies 1 at difficulty 2 panels 2 cameras 1 reserves 1" in " ".join(
        output("check", path).split()
    )
    assert result("check", path, "--difficulty", "3")["reserves"] == 2


def test_it_warns_of_a_fixture_that_adds_no_light():
    done = hullcast("check", level("*: lamp-fixture\n\n#>*X#"), warns=True)
    assert b"the lamp-fixture at 2,0 adds nothing to a light of 1" in done.stderr
    assert result("check", level("light: 0.3\n*: lamp-fixture\n\n#>*X#"))["warnings"] == []


def test_it_warns_of_a_switch_with_only_the_sky_to_put_out():
    outdoors = "ceiling: sky\nlight: 0.3\nl: light-switch\n*: lamp-fixture\n"
    done = hullcast("check", level(outdoors + "\n#>lD*X#"), warns=True)
    assert b"the light-switch at 2,0 does nothing: its room is under the sky" in done.stderr
    for rest in ["\n#>l*X#", "at 1,0: ceiling=ducts\n\n#>lD*X#"]:
        assert result("check", level(outdoors + rest))["warnings"] == []


def test_it_speaks_to_people_without_json():
    text = " ".join(output("check", "cargo.level").split())
    assert text.startswith("Cargo deck size 9 x 4")
    assert text.endswith("survivors 1 solvable yes")


@pytest.mark.parametrize("name", ["deck", "classic", "training", "flagship", "ship:7", "MAZE:7"])
@pytest.mark.parametrize("difficulty", [1, 2, 3, 4])
def test_built_in_levels_can_be_won(name, difficulty):
    assert result("check", name, "--difficulty", difficulty)["solvable"]


def test_enemies_are_counted_at_the_difficulty():
    name = level("s: sentry difficulty=3\n\n>gs")
    assert [result("check", name, "--difficulty", n)["enemies"] for n in (1, 2, 3, 4)] == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("text", "named"),
    [(">.#X", "exit"), (">X#c", "survivor"), (">..", "exit"), ("G: door lock=gold\n\n>GX", "exit")],
)
def test_it_says_why_a_level_cannot_be_won(text, named):
    report = result("check", level(text))
    assert report["solvable"] is False
    assert named in report["obstacle"]
    assert report["obstacle"] in output("check", "test.level")


def test_a_lock_that_can_be_walked_round_is_named():
    name = level("#####\n#>.K#\n###.#\n###X#\n#####")
    report = result("check", name)
    assert (report["solvable"], report["avoidableLocks"]) == (True, [{"lock": "gold", "at": [3, 1]}])
    assert "the gold lock at 3,1 can be walked round" in output("check", name)


@pytest.mark.parametrize(("cells", "outcome"), [(5, "won"), (20, "died")])
def test_it_agrees_with_the_pilot_about_a_countdown(cells, outcome):
    name = level(f"countdown: 3\n\nR>{'.' * cells}X")
    assert result("run", name, "--driver", "pilot")["outcome"] == outcome
    assert result("check", name)["solvable"] == (outcome == "won")


def test_titles_and_file_names_stay_text():
    title = 'Pont \\ "arrière" %s%n </script> 船'
    name = level(f"name: {title}\n\n>X", 'a "b"\n%s é.level')
    report = result("check", name)
    assert (report["name"], report["level"]) == (title, name)
    assert output("check", name).splitlines()[0] == title
    assert result("check", level(">X", os.fsdecode(b"caf\xe9.level")))["level"] == "caf\ufffd.level"


def test_a_level_can_come_through_a_pipe():
    assert json.loads(output("check", "/dev/stdin", "--json", stdin=CARGO))["doors"] == 1


def test_the_largest_level_is_accepted():
    assert result("check", level(room(512)))["width"] == 512


VARIANTS = {
    "crlf": CARGO.replace("\n", "\r\n"),
    "cr": CARGO.replace("\n", "\r"),
    "bom": "\ufeff" + CARGO,
    "no last newline": CARGO.rstrip(),
    "trailing spaces": CARGO.replace("\n", " \t\n"),
    "blank rows": "\n\n" + CARGO.replace("\n\n", "\n\n\n") + "\n\n",
    "indented": "".join("    " + line for line in CARGO.splitlines(keepends=True)),
    "letter case": CARGO.replace("name", "NAME").replace("X#", "x#").replace("g#", "G#"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_how_a_file_was_saved_makes_no_difference(variant):
    def answers():
        return result("check", "cargo.level"), result("run", "cargo.level", "--driver", "random")

    expected = answers()
    level(VARIANTS[variant], "cargo.level")
    assert answers() == expected


BAD_LEVELS = {
    "no start": ("name: x\n\n###\n#.#\n###\n", 3, "start"),
    "two starts": ("####\n#>.#\n#.<#\n####\n", 3, "start"),
    "unknown character": ("name: x\n\n####\n#>?#\n####\n", 4, "'?'"),
    "unknown accented character": ("####\r\n#>é#\r\n####\r\n", 2, "é"),
    "ragged": ("####\n#>#\n####\n", 2, "row"),
    "unknown key": ("name: x\ncolour: red\n\n>", 2, "colour"),
    "unknown material": ("wall: cheese\n\n>", 1, "cheese"),
    "too wide": (">" + "." * 512, 1, "512"),
    "too tall": (">\n" + ".\n" * 512, 513, "512"),
    "too many enemies": (">" + "g" * 256, 1, "255"),
    "binary": (b"\xff\xd8\xff\xe0\0\x10JFIF\0", 1, "UTF-8"),
    "utf-16": (CARGO.encode("utf-16"), 1, "UTF-"),
    "latin-1": ("version: 1\nname: Café\n\n>".encode("latin-1"), 2, "UTF-8"),
    "empty": ("", 1, "grid"),
}


@pytest.mark.parametrize("fault", BAD_LEVELS)
def test_a_bad_level_gets_file_line_and_cause(fault):
    content, line, named = BAD_LEVELS[fault]
    said = cause(1, "check", level(content, "bad.level"))
    assert said.startswith(f"bad.level:{line}: ")
    assert named in said


@pytest.mark.parametrize(
    "command",
    ["", "play", "cast", "convert -o out", "shot -o out", "run --driver idle", "bench cast", "bench frame"],
)
def test_every_command_reports_a_bad_level_alike(command):
    name = level("###\n#>?\n")
    assert cause(1, *command.split(), name) == cause(1, "check", name)
    assert not Path("out").exists()


@pytest.mark.parametrize("command", ["check", "cast", "convert -o -", "shot -o out.png", "run --driver idle"])
def test_every_command_names_what_has_no_effect_and_goes_on(command):
    name = level("name: x\ng: sentry wall=brick color=#f00\n\n#####\n#>gX#\n#####")
    assert hullcast(*command.split(), name, warns=True).stderr.decode().splitlines() == [
        f"{name}:2: warning: wall has no effect: it is for walls, doors and cover",
        f"{name}:2: warning: color has no effect: it is for walls, doors and cover",
    ]


def test_a_ship_converts_to_text_that_draws_no_warning():
    output("convert", "ship:3", "-o", "ship.level")
    assert hullcast("check", "ship.level").stderr == b""


def test_a_file_past_the_limit_is_refused():
    os.truncate(level(CARGO), 1 << 32)
    assert cause(1, "check", "test.level") == "test.level: too large: the limit is 8 MB\n"
    assert "8 MB" in cause(1, "check", "/dev/zero")


def test_a_folder_is_not_a_level():
    assert cause(1, "check", ".").startswith(".: this folder has no game.txt")
