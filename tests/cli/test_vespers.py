"""The example game, and the script that makes its pictures and sounds."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from program import ROOT, output, result

GAME = ROOT / "examples/games/vespers"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(GAME.parent)
    from vespers_assets import assets

    return assets


@pytest.mark.parametrize("difficulty", [1, 4])
def test_it_can_be_won_and_has_no_warnings(difficulty):
    report = result("check", GAME, "--difficulty", difficulty)
    assert (report["solvable"], report["errors"], report["warnings"]) == (True, [], [])
    assert len(report["levels"]) == 3


def test_the_pilot_wins_it_on_most_seeds():
    won = [result("run", GAME, "--driver", "pilot", "--seed", seed)["levelsWon"] for seed in range(4)]
    assert won.count(3) >= 3, won


def test_freeing_the_ringer_keeps_two_knights_out_of_the_last_fight():
    def enemies():
        run = output("run", "copy", "--level", "belfry", "--driver", "pilot", "--difficulty", 1)
        assert run.startswith("won")
        return int(re.search(r"kills +\d+ of (\d+)", run)[1])

    shutil.copytree(GAME, "copy")
    alone = enemies()
    belfry = Path("copy/levels/belfry.level")
    belfry.write_text("flags: ringer-freed\n" + belfry.read_text())
    assert enemies() == alone - 2


def test_the_script_makes_just_the_files_that_the_game_uses(script):
    kept = {str(path.relative_to(GAME)) for path in GAME.rglob("*") if path.suffix in (".png", ".ogg")}
    used = {
        name for name in result("export", GAME, "-o", "site.zip")["files"] if name.endswith((".png", ".ogg"))
    }
    assert set(script.ASSETS) == kept == used


@pytest.mark.parametrize("name", ["art/walls/glass-blue.png", "art/knight/hurt.png"])
def test_the_script_draws_what_is_kept(script, name):
    script.write(name, Path())
    made, kept = (np.array(Image.open(folder / name).convert("RGBA")) for folder in (Path(), GAME))
    # Another processor may round a pixel to the next colour.
    assert (made == kept).all(axis=2).mean() > 0.99
