"""replay --verify, on recordings that say what did not happen."""

import copy
import json
import random
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from program import CARGO, PROGRAM, ROOT, TIMEOUT, cause, hullcast, level, output, result

Json = Any
Place = tuple[str | int, ...]


def recorded(name: str, driver: str, *options: object) -> Json:
    hullcast("run", name, "--driver", driver, "--record", "run.json", *options)
    return json.loads(Path("run.json").read_text())


def changed(recording: Json, place: Place, value: Json) -> str:
    edited = node = copy.deepcopy(recording)
    for key in place[:-1]:
        node = node[key]
    node[place[-1]] = value
    Path("edited.json").write_text(json.dumps(edited))
    return "edited.json"


def leaves(node: Json, place: Place = ()) -> Iterator[tuple[Place, Json]]:
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child, (*place, key))
    else:
        yield place, node


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        (("result", "outcome"), "won", '"outcome"'),
        (("result", "outcome"), "fallback", '"outcome"'),
        (("result", "fallbackOutcome"), "won", '"fallbackOutcome"'),
        (("result", "seconds"), 2.9, '"seconds"'),
        (("result", "shots"), 99, '"shots"'),
        (("result", "damageDealt"), 1, '"damageDealt"'),
        (("result", "damageTaken"), None, '"damageTaken"'),
        (("steps", 2, "pos", 0), 20, 'step 3\'s "pos"'),
        (("steps", 2, "angle"), 400, 'step 3\'s "angle"'),
        (("steps", 2, "t"), 1.005, 'step 3\'s "t"'),
        (("steps", 2, "plan", "action"), "dance", 'step 3\'s "plan"'),
        (("steps", 2, "outcome"), "felled 5", 'step 3\'s "outcome"'),
        (("steps", 5, "outcome"), "won", 'step 6\'s "outcome"'),
        (("steps",), [], '"steps"'),
        (("driver",), "person", '"driver"'),
        (("title",), "Another", '"title"'),
        (("level",), "ship:4", '"level"'),
    ],
)
def test_the_sim_finds_out_a_false_claim_even_with_no_checksum(place: Place, value: Json, named: str) -> None:
    recording = recorded("ship:3", "random", "--seconds", 3)
    del recording["checksum"]
    assert "on trust" in output("replay", changed(recording, ("version",), 1), "--verify")
    said = cause(1, "replay", changed(recording, place, value), "--verify")
    assert "mismatch" in said and named in said


def test_no_value_can_be_changed() -> None:
    recording = recorded(level(CARGO), "pilot", "--order", "0.2: shotgun only")
    everything = list(leaves(recording))
    outside_steps = [leaf for leaf in everything if leaf[0][0] not in ("steps", "panels")]
    for place, value in outside_steps + random.Random(1).sample(everything, 40):
        other = value + " " if isinstance(value, str) else (value or 0) + 0.001
        assert cause(1, "replay", changed(recording, place, other), "--verify"), place
    assert "checksum" in cause(1, "replay", changed(recording, ("result", "score"), 5), "--verify")
    hullcast("replay", "edited.json", "-o", "still.png")


def test_a_ship_of_the_first_release_is_known_by_its_walls() -> None:
    sample = ROOT / "tests/samples/recording-v1-ship.json"
    assert result("replay", sample, "--verify")["checksum"]
    recording = json.loads(sample.read_text())
    del recording["checksum"]
    assert '"level"' in cause(1, "replay", changed(recording, ("level",), "ship:8"), "--verify")


def test_compare_does_not_repeat_an_edited_result() -> None:
    recording = recorded("ship:3", "idle", "--seconds", 1)
    assert result("compare", "run.json")["runs"][0]["outcome"] == "timeout"
    said = cause(1, "compare", "run.json", changed(recording, ("result", "outcome"), "won"))
    assert said.startswith("edited.json: a mismatch")


def test_another_program_may_save_it_again() -> None:
    recording = recorded(level('name: Café "☃" 🚀 a/b\\\t!\n' + CARGO.partition("\n")[2]), "pilot")
    text = json.dumps(json.loads(json.dumps(recording), parse_int=float), indent=1, sort_keys=True)
    assert "\\ud83d" in text and '"version": 1.0' in text
    text = text.replace("/", "\\/").replace('"version": 1.0', '"version": 0.010E+2').replace("\n", "\r\n")
    assert result("replay", level("\ufeff" + text, "saved.json"), "--verify")["checksum"]


def test_a_run_that_is_stopped_is_unfinished_and_one_that_runs_out_of_time_is_not() -> None:
    assert recorded("maze:1", "idle", "--seconds", 1)["result"]["outcome"] == "timeout"
    words = ["run", "maze:1", "--driver", "pilot", "--order", "hold position", "--seconds", "1e7"]
    with subprocess.Popen([PROGRAM, *words, "--record", "long.json"]) as process:
        while not Path("long.json").exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        process.wait(TIMEOUT)
    recording = json.loads(Path("long.json").read_text())
    assert recording["result"]["outcome"] == "unfinished"
    hullcast("replay", "long.json", "--verify")
    assert "mismatch" in cause(1, "replay", changed(recording, ("result", "outcome"), "timeout"), "--verify")


def test_a_fallback_cannot_pass_for_a_models_win() -> None:
    words = [PROGRAM, "run", "maze:1", "--driver", "stdio", "--record", "run.json"]
    subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT, check=True)
    recording = json.loads(Path("run.json").read_text())
    assert (recording["result"]["outcome"], recording["result"]["fallbackOutcome"]) == ("fallback", "won")
    hullcast("replay", "run.json", "--verify")
    del recording["result"]["fallbackOutcome"]
    assert "mismatch" in cause(1, "replay", changed(recording, ("result", "outcome"), "won"), "--verify")
