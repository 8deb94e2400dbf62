"""run --record, and replay."""

import base64
import json
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import CARGO, PROGRAM, ROOT, cause, hullcast, level, output, png_rows, png_size, result

SAMPLE = ROOT / "tests/samples/recording-v1.json"
WOLF3D = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT.parent / "shared/data")).resolve() / "wolf3d"


def record(name, *options, driver="pilot"):
    ran = result("run", name, "--driver", driver, "--record", "run.json", *options)
    return ran, json.loads(Path("run.json").read_text())


def picture(path, seconds, *options):
    return hullcast("replay", path, "--at", seconds, "-o", "-", *options).stdout


def edited(**changes):
    return level(json.dumps(json.loads(SAMPLE.read_text()) | changes), "edited.json")


@pytest.mark.parametrize("driver", ["idle", "random", "pilot"])
def test_a_run_is_recorded_unchanged_and_verifies(driver):
    options = ("--seconds", 20.02, "--seed", 5, "--difficulty", 3)
    ran, recording = record("ship:3", *options, driver=driver)
    assert ran["hash"] == result("run", "ship:3", "--driver", driver, *options)["hash"]
    assert [recording[key] for key in ("version", "seed", "level", "driver")] == [1, 5, "ship:3", driver]
    assert time.strptime(recording["startedAt"], "%Y-%m-%dT%H:%M:%SZ")
    assert recording["result"]["hash"] == ran["hash"]
    assert result("replay", "run.json", "--verify")["seconds"] == pytest.approx(ran["seconds"])
    assert Path("run.json").stat().st_size < 2e6 * ran["seconds"] / 60


def test_a_step_is_a_line_that_says_what_was_seen_and_why():
    _, recording = record(level(CARGO), "--order", "0.2: shotgun only")
    lines = [line for line in Path("run.json").read_text().splitlines() if line.startswith('{"t":')]
    steps = [json.loads(line.rstrip(",")) for line in lines]
    assert steps == recording["steps"]
    assert list(steps[0]) == ["t", "observation", "plan", "outcome", "pos", "angle"]
    assert steps[0]["pos"] == [1.5, 1.5]
    assert " " in steps[0]["plan"]["reason"]
    assert steps[2]["receipts"][0]["status"] == "refused"
    assert steps[-1]["outcome"].endswith("won")


def test_a_seed_too_large_for_javascript_is_kept():
    _, recording = record("deck", "--seconds", 5, "--seed", 2**64 - 1, driver="random")
    assert recording["seed"] == str(2**64 - 1)
    assert "verified" in output("replay", "run.json", "--verify")


def test_a_moment_is_drawn_with_neither_the_level_file_nor_its_pictures():
    hullcast("shot", "deck", "--bare", "-o", "paint.png")
    name = level("texture paint: paint.png\nP: wall=paint\n\nPPPP\n>..P\nPPPP\n")
    record(name, "--seconds", 1, driver="idle")
    shot = png_rows(hullcast("shot", name, "-o", "-").stdout)
    Path(name).unlink()
    Path("paint.png").unlink()
    assert png_rows(picture("run.json", 0))[70:130] == shot[70:130]
    assert png_size(picture("run.json", 1, "--size", "64x48")) == (64, 48)
    assert "past its end" in cause(1, "replay", "run.json", "--at", 2, "-o", "-")


def test_the_shipped_recordings_and_the_sample_verify():
    """A change to the sim that breaks this needs a new HC_RULES_VERSION, and scripts/recordings."""
    for path in (ROOT / "apps/web/site/console").glob("*.json"):
        verdict = result("replay", path, "--verify")
        assert verdict["rules"] == verdict["currentRules"]
    for path in SAMPLE.parent.glob("recording-v1*.json"):
        assert result("replay", path, "--verify")["verified"]


def test_other_commands_are_found_out_and_the_scenes_still_play():
    commands = base64.b64decode(json.loads(SAMPLE.read_text())["commands"])
    assert b"\x01\xfe\x01" in commands, "a full stick forward"
    other = base64.b64encode(commands.replace(b"\x01\xfe\x01", b"\x01\x80\x01", 1)).decode()
    assert "they part at" in cause(1, "replay", edited(commands=other), "--verify")
    assert "version 99 of the rules" in cause(1, "replay", edited(commands=other, rules=99), "--verify")
    assert picture("edited.json", 1) == picture(SAMPLE, 1)
    assert "version 99 of the rules" in output("replay", edited(rules=99), "--verify")


def test_it_opens_however_an_editor_saved_it():
    text = json.dumps(json.loads(SAMPLE.read_text()), indent=2, sort_keys=True)
    name = level("\ufeff" + text.replace("\n", " \r\n") + "\r\n\r\n", "saved.json")
    assert picture(name, 1) == picture(SAMPLE, 1)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 2}, "version 2"),
        ({"steps": None}, "not a recording"),
        ({"steps": [{"t": 2}, {"t": 1}]}, "step 2"),
        ({"extra": json.loads("[" * 64 + "]" * 64)}, "64 levels"),
        ({"scenes": ["AAAA"]}, '"scenes"'),
        ({"scenes": []}, '"scenes"'),
        ({"ticks": 1e8}, '"scenes"'),
        ({"sprites": 1e9}, '"sprites"'),
        ({"commands": "<b>"}, '"commands"'),
        ({"seed": -1}, '"seed"'),
        ({"levelText": "###"}, "level is damaged"),
        ({"levelText": ">DDDDD"}, "another level"),
    ],
)
def test_a_damaged_recording_gets_its_cause(changes, words):
    assert words in cause(1, "replay", edited(**changes), "--verify")


def test_cut_off_oversized_and_foreign_files_are_refused():
    whole = SAMPLE.read_bytes()
    for size in range(1, len(whole) - 1, len(whole) // 17):
        assert "cut off" in cause(1, "replay", level(whole[:size], "cut.json"), "--verify")
    assert "not JSON" in cause(1, "replay", level(CARGO), "--verify")
    os.truncate("cut.json", (256 << 20) + 1)
    assert "256 MB" in cause(1, "replay", "cut.json", "--verify")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_a_file_that_verifies(number):
    words = [PROGRAM, "run", "maze:1", "--driver", "pilot", "--order", "hold position", "--seconds", "1e7"]
    with subprocess.Popen([*words, "--record", "run.json"]) as process:
        while not (Path("run.json").exists() and Path("run.json").stat().st_size > 50_000):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(number)
    assert process.returncode == -number
    assert result("replay", "run.json", "--verify")["seconds"] > 1


@pytest.mark.skipif(not WOLF3D.is_dir(), reason="no shareware files")
def test_a_wolfenstein_recording_names_its_floor_and_asks_for_the_files():
    shutil.copytree(WOLF3D, "mine")
    _, recording = record("wolf3d:mine:2", "--seconds", 20)
    assert recording["wolf3d"]["floor"] == 2
    assert not {"levelText", "textures"} & set(recording)
    assert recording["level"] == "wolf3d:2"
    before = picture("run.json", 10)
    Path("mine").rename("moved")
    assert "floor 2 of Wolfenstein 3D" in cause(1, "replay", "run.json", "--verify")
    assert "verified" in output("replay", "run.json", "--verify", "--wolf3d", "moved")
    assert picture("run.json", 10, "--wolf3d", "moved") == before
    recording["wolf3d"]["checksum"] = "0" * 16
    other = level(json.dumps(recording), "other.json")
    assert "other Wolfenstein 3D files" in cause(1, "replay", other, "--verify", "--wolf3d", "moved")


def test_the_benchmark_reports_both_figures():
    figures = result("bench", "record", level(CARGO))
    assert [row["driver"] for row in figures["rows"]] == ["pilot", "random"]
    assert figures["seekRatio"] == pytest.approx(
        figures["usPerSeekLong"] / figures["usPerSeekShort"], rel=0.02
    )
