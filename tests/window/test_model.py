"""A model that plays in the window."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

SCRIPTED = Path(__file__).parents[1] / "models/scripted.py"


def test_a_model_with_vision_takes_a_corner_and_keeps_a_note(play, tmp_path):
    (tmp_path / "corner.level").write_text("#####\n#>..#\n###X#\n#####\n")
    onward = {"action": "advance", "amount": 5, "until": "opening", "reason": "The way ahead is clear."}
    plans = [onward | {"note": "Nothing is left to try behind me."}, {"action": "turn", "amount": 90}, onward]
    replies = [[200, {"choices": [{"message": {"content": json.dumps(plan)}}]}, {}] for plan in plans]
    words = [sys.executable, SCRIPTED]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().strip()
        connection = HTTPConnection(address.split("/")[2])
        connection.request("PUT", "/", json.dumps(replies))
        connection.getresponse().read()
        model = ("--driver", "model", "--endpoint", address, "--model", "hang", "--vision")
        with play(tmp_path / "corner.level", *model, "--record", tmp_path / "run.json") as player:
            player.wait_for("Won")
        connection.request("GET", "/")
        text, image = json.load(connection.getresponse())[-1]["body"]["messages"][-1]["content"]
    assert text["text"].endswith(" | note: Nothing is left to try behind me.")
    assert image["image_url"]["url"].startswith("data:image/png;base64,iVBOR")
    recording = json.loads((tmp_path / "run.json").read_text())
    assert recording["steps"][1]["observation"]["openings"] == [{"side": "right", "back": 0, "kind": "exit"}]
    assert (recording["result"]["calls"], recording["result"]["vision"]) == (3, True)
