"""The DOOM console's server. tests/browser/doom.test.js has its page."""

import json
from contextlib import closing

import pytest

from hullcast.doom import console
from hullcast.doom.run import RunSettings
from hullcast.doom.wads import FREEDOOM, Map, Wad


def test_a_run_that_is_stopped_for_newer_ones_keeps_its_recording(monkeypatch):
    monkeypatch.setattr(console, "MAX_GAMES", 1)
    wad = Wad(FREEDOOM[0])
    settings = RunSettings(3, 0, 60, True, True, None)
    with closing(console.ConsoleApi([wad], Map(wad, "E1M1"), settings, [])) as api:
        picks = api.choices({})["picks"] | {"attempt": 0}
        first = {"run": api.start(picks)["run"]}
        api.order(first | {"text": "don't fire"})
        api.start(picks | {"map": "E1M2"})
        with pytest.raises(ValueError, match="Export still saves it"):
            api.advance(first | {"seconds": 1})
        recording = json.loads(api.recording(first))
    assert (recording["level"], recording["result"]["outcome"]) == ("E1M1", "unfinished")
    assert [receipt["text"] for receipt in recording["steps"][-1]["receipts"]] == ["don't fire"]
