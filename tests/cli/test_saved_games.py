"""`run --save`, and a saved game as a LEVEL."""

import shutil
from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, level, output, result

SAMPLE = ROOT / "tests/samples/saved-game-v1.save"


def idle(name, seconds, *words):
    return result("run", name, "--driver", "idle", "--seconds", seconds, *words)


@pytest.mark.parametrize("driver", ["idle", "random"])
@pytest.mark.parametrize("name", ["ship:7", "cargo.level"])
def test_a_run_in_three_parts_ends_as_the_whole_does(name, driver, monkeypatch):
    def run(name, seconds, *words):
        return result("run", name, "--driver", driver, "--seconds", seconds, *words)

    whole = run(name, 6, "--seed", 4, "--difficulty", 3)
    run(name, 1, "--seed", 4, "--difficulty", 3, "--save", "first.save")
    Path("other").mkdir()
    monkeypatch.chdir("other")
    run("../first.save", 2, "--save", "second.save")
    assert run("second.save", 3) == whole


def test_the_sample_goes_on_as_it_did_and_the_pilot_wins_it():
    assert idle(SAMPLE, 5)["hash"] == "f888bbf6c302e410"
    assert result("run", SAMPLE, "--driver", "pilot", "--no-eye")["outcome"] == "won"


def test_a_ship_goes_on_as_it_was_saved_though_its_seed_now_gives_another():
    sample = ROOT / "tests/samples/saved-game-v1-ship.save"
    assert idle(sample, 5)["hash"] == "462b5571ab7bfec7"
    idle(sample, 2, "--save", "again.save")
    assert idle("again.save", 3) == idle(sample, 5)


def test_an_editors_line_ends_and_mark_change_nothing():
    edited = b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n\r\n")
    assert idle(level(edited, "edited.txt"), 1) == idle(SAMPLE, 1)


def test_a_shot_is_of_where_the_game_was_saved():
    result("run", "deck", "--driver", "random", "--seconds", 2, "--save", "deck.save")
    output("shot", "deck.save", "-o", "saved.png")
    output("shot", "deck", "--driver", "random", "--seconds", 2, "-o", "played.png")
    assert Path("saved.png").read_bytes() == Path("played.png").read_bytes()
    assert b"takes only the level" in hullcast("check", "deck.save", warns=True).stderr


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[:9000], "damaged"),
        (lambda text: text.replace("difficulty: 2", "difficulty: 1"), "damaged"),
        (lambda text: text.replace("version: 1", "version: 2"), "newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_named(change, words):
    said = cause(1, "run", level(change(SAMPLE.read_text()), "bad.save"), "--driver", "idle")
    assert "bad.save" in said and words in said


def test_a_level_that_has_changed_or_gone_is_named():
    idle(level(">..X\n"), 1, "--save", "a.save")
    level(">...X\n")
    assert "a.save: the level has changed" in cause(1, "run", "a.save", "--driver", "idle")
    Path("test.level").unlink()
    assert "a.save: its level cannot be found" in cause(1, "run", "a.save", "--driver", "idle")


def test_a_games_level_is_saved_and_a_whole_game_is_refused():
    output("new", "game")
    assert "--level" in cause(2, "run", "game", "--driver", "idle", "--save", "a.save")
    idle("game", 1, "--level", 1, "--save", "a.save")
    assert idle("a.save", 1)["hash"] == idle("game", 2, "--level", 1)["hash"]


def test_a_level_of_a_zipped_game_goes_on_from_any_folder(monkeypatch):
    shutil.make_archive("game", "zip", ROOT / "examples/games/vespers")
    whole = idle("game.zip", 3, "--level", 2)
    idle("game.zip", 1, "--level", 2, "--save", "a.save")
    Path("other").mkdir()
    monkeypatch.chdir("other")
    idle("../a.save", 1, "--save", "b.save")
    assert idle("b.save", 1)["hash"] == whole["hash"]


def test_what_would_be_ignored_or_lost_is_refused():
    for words in (("--difficulty", 4), ("--seed", 9), ("--record", "run.json")):
        assert "saved game" in cause(2, "run", SAMPLE, "--driver", "idle", *words)
    Path("notes.txt").write_text("mine")
    assert "not a saved game" in cause(2, "run", "deck", "--driver", "idle", "--save", "notes.txt")
    assert Path("notes.txt").read_text() == "mine"
