"""Pinned states, events, pictures and sounds. HULLCAST_REPIN=1 pins what is there now."""

import os
import subprocess

import pytest
from program import ROOT
from test_replay import WOLF3D


@pytest.mark.parametrize("part", ["states", "pictures", "game", "wolf3d"])
def test_nothing_has_moved(part):
    if part == "wolf3d" and not WOLF3D.is_dir():
        pytest.skip("no shareware files")
    folder = WOLF3D if part == "wolf3d" else ROOT / "tests/samples"
    found = subprocess.check_output([ROOT / "build/tests/golden/golden", part, folder], text=True)
    pinned = ROOT / f"tests/golden/{part}.txt"
    if os.environ.get("HULLCAST_REPIN"):
        pinned.write_text(found)
    assert found.splitlines() == pinned.read_text().splitlines()
