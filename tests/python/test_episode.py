"""An episode by plans gives what the hullcast program gives, whoever drives."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hullcast.planning import Episode, Model
from hullcast.planning.json_parser import NODES

CORRIDOR = "#########\n#>.....X#\n#########\n"
ADVANCE = {"action": "advance", "amount": 2, "reason": "Onward."}
WAIT = {"action": "wait", "amount": 0.1}


def completion(words):
    usage = {"prompt_tokens": 100, "completion_tokens": 10}
    return json.dumps({"choices": [{"message": {"content": words}, "finish_reason": "stop"}], "usage": usage})


def test_plans_that_are_handed_in_win_a_corridor():
    episode = Episode(CORRIDOR, model=Model("by hand"))
    seen = episode.observation
    assert "instructions" in seen and seen["rays"][5]["kind"] == "exit"
    while seen:
        seen = episode.act(ADVANCE)
    recording = json.loads(episode.recording())
    assert episode.outcome == recording["result"]["outcome"] == "won"
    assert (recording["driver"], recording["result"]["model"]) == ("stdio", "by hand")
    assert episode.result()["turns"] == len(recording["steps"]) == 3
    assert not NODES
    with pytest.raises(RuntimeError, match="over: won"):
        episode.act(ADVANCE)


def test_each_reply_that_is_no_plan_wastes_a_turn():
    episode = Episode(CORRIDOR, turns=6)
    for reply in ["", "{'a'}", '{"action":"turn","amount":NaN}', '{"action":"\\ud800"}', "[" * 9999]:
        assert episode.act(reply)["error"]
    assert episode.act({"action": "fly"}) is None
    result = episode.result()
    assert (result["outcome"], result["turns"], result["seconds"]) == ("out of turns", 6, 0)


def test_the_last_turn_is_played_out_and_time_is_limited():
    episode = Episode(CORRIDOR, turns=1)
    assert episode.act({"action": "wait", "amount": 1}) is None
    assert (episode.outcome, episode.result()["seconds"]) == ("out of turns", 1)
    episode = Episode(CORRIDOR, seconds=0.5)
    assert episode.act({"action": "wait", "amount": 1}) is None
    assert json.loads(episode.recording())["result"]["outcome"] == episode.outcome == "timeout"
    episode = Episode("maze:1", "wall-follower", turns=7)
    episode.play()
    assert episode.result()["turns"] == len(json.loads(episode.recording())["steps"]) == 7


def test_a_models_calls_go_through_the_caller():
    episode = Episode(CORRIDOR, "model", model=Model("m", "http://127.0.0.1:1/v1", "secret-key"))
    request = episode.poll()
    assert request.url == "http://127.0.0.1:1/v1/chat/completions"
    assert request.headers["Authorization"] == "Bearer secret-key" and "secret" not in repr(request)
    episode.receive(503, b"loading", wait=2)
    assert episode.poll(1) is None and episode.poll(1) and episode.is_calling
    while not episode.outcome:
        episode.receive(200, completion(json.dumps(ADVANCE)).encode())
        episode.poll()
    result = episode.result()
    assert [result[key] for key in ("outcome", "turns", "serverErrors", "tokens")] == ["won", 3, 1, 330]


def test_a_server_that_refuses_stops_the_episode():
    episode = Episode(CORRIDOR, "model", model=Model("m", "http://127.0.0.1:1/v1"))
    episode.poll()
    episode.receive(401, b'{"error":{"message":"bad key"}}')
    assert episode.outcome == "stopped" and "refused the key" in episode.result()["stopped"]


def test_the_pilot_takes_a_turn_and_gives_the_controls_back():
    episode = Episode("maze:1")
    before = episode.act(WAIT)
    with pytest.raises(ValueError, match="hold position"):
        episode.command("dance", 1)
    assert episode.observation == before
    (receipt,) = episode.command("Hold position!", 1)
    assert (receipt["order"], receipt["status"]) == ("hold position", "taken")
    assert episode.command("", 2) == []
    assert episode.observation["rays"] != before["rays"]
    episode.act(WAIT)
    recording = json.loads(episode.recording())
    assert recording["driver"] == "stdio and pilot" and episode.result()["turns"] == 4
    assert recording["steps"][1]["t"] == 0.1


def test_episodes_on_different_threads_are_independent():
    def hash_of(seed):
        episode = Episode(f"maze:{seed % 2}")
        for turn in range(30):
            episode.act({"action": ("advance", "turn")[turn % 2], "amount": (3, 90)[turn % 2]})
        return episode.result()["hash"]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hash_of, range(8))) == [hash_of(0), hash_of(1)] * 4
