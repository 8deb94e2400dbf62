"""python -m hullcast.benchmark, against servers on loopback."""

import json
import os
import signal
import subprocess
import sys
import threading
import zlib
from pathlib import Path

import pytest
from chat_server import PROMPT_TOKENS, REPLY_TOKENS, completion, refusal, serving

from hullcast.benchmark import baselines, suite

KEY = "sk-not-a-real-key-0123456789"
SAMPLE = Path(__file__).parents[1] / "samples/benchmark-journal-v1.jsonl"
FEW = ("--tasks", *list(suite.TASKS)[:2])
FEW_TURNS = sum(case.turns for case in suite.cases(1, FEW[1:]))


def start(server, *words, out="out", model="scripted", endpoint=None):
    words = ["--endpoint", endpoint or server.endpoint, "--model", model, "--episodes", 1, *words]
    return subprocess.Popen(
        [sys.executable, "-m", "hullcast.benchmark", *map(str, words), *(["--out", out] if out else [])],
        env=os.environ | {"HULLCAST_API_KEY": KEY},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def finish(process, status=0):
    output, errors = process.communicate(timeout=300)
    assert process.returncode == status, errors
    assert "Traceback" not in errors
    return output, errors


def results(server, *words, status=0, **options):
    return json.loads(finish(start(server, "--json", *words, **options), status)[0])


def endings(found):
    keys = ("task", "episode", "score", "outcome", "turns", "hash", "invalidReplies")
    return found["score"], found["interval"], [[each[key] for key in keys] for each in found["episodes"]]


def wanderer(body, _=None):
    """Its plan depends on every byte of the conversation, and is now and then no plan."""
    draw = zlib.crc32(json.dumps(body["messages"]).encode())
    if draw % 7 == 0:
        return completion("I wonder.")
    plan = {"action": "turn", "amount": draw % 100_003 / 1000 - 50, "reason": "señal"}
    if draw % 3:
        plan |= {"action": "advance", "amount": draw % 1009 / 997, "until": "opening", "note": f"<b>{draw}"}
    return completion(plan)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    with serving(wanderer) as server:
        return results(server, *FEW, out=tmp_path_factory.mktemp("undisturbed"))


def test_a_server_that_plays_like_the_wall_follower_gets_its_score():
    """It gives the wall follower's recorded plans, and keeps its place in the note."""
    cases = suite.cases(1)
    steps = {
        case.name: json.loads(baselines.play("wall-follower", case).recording())["steps"] for case in cases
    }
    briefs = {case.open().observation["brief"]: case.name for case in cases}

    def follow(body, _):
        *_, before, line = (each["content"] for each in body["messages"])
        if len(body["messages"]) == 2:
            name, turn = next(name for brief, name in briefs.items() if line.endswith(brief)), 0
        else:
            name, turn = json.loads(before)["note"].split()
        return completion(steps[name][int(turn)]["plan"] | {"note": f"{name} {int(turn) + 1}"})

    with serving(follow) as server:
        found = results(server)
    follower = found["baselines"]["wall follower"]
    assert (found["score"], found["wins"]) == (pytest.approx(follower["score"], abs=0.001), follower["wins"])
    for name, task in found["tasks"].items():
        assert task["score"] == pytest.approx(follower["tasks"][name]["score"], abs=0.005)
    assert 0 < found["score"] < found["baselines"]["pilot"]["score"]
    assert found["calls"] == len(server.calls) == sum(each["turns"] for each in found["episodes"])
    assert json.loads(Path("out/results.json").read_text()) == found
    for each in found["episodes"]:
        assert json.loads(Path("out", each["recording"]).read_bytes())["result"]["hash"] == each["hash"]
        assert each["recording"] in Path("out/index.html").read_text()


def test_one_that_never_plans_wastes_every_turn_and_gets_no_score():
    answers = [completion("I would turn left."), completion('{"act', "length"), completion({"action": "fly"})]
    with serving(lambda _, number: answers[number % len(answers)]) as server:
        found = results(server, "--max-reply-tokens", 50)
    assert (found["score"], found["unscored"]) == (0, 0)
    assert len(server.calls) == sum(task.turns for task in suite.TASKS.values())


def test_a_failing_server_changes_no_score(undisturbed):
    failures = [refusal(500, retry_after_ms=1), None, refusal(429, Retry_After=0)]
    failures += [(200, "cut off", {"Content_Length": 999})]

    def answer(body, number):
        return failures[number // 5] if number % 5 == 0 and number < 20 or number == 1 else wanderer(body)

    with serving(answer) as server:
        found = results(server, *FEW)
    assert endings(found) == endings(undisturbed)
    assert found["calls"] == undisturbed["calls"] + len(failures)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(refusal(401), "refused the key"), (refusal(307, Location="/elsewhere"), "redirect")],
)
def test_a_server_that_refuses_stops_the_run_at_once_with_no_score(answer, cause):
    with serving(lambda *_: answer) as server:
        output, errors = finish(start(server, "--json", "--jobs", 1), 1)
    assert json.loads(output)["score"] is None
    assert cause in errors
    assert [call["path"] for call in server.calls] == ["/v1/chat/completions"] * 3


def test_an_episode_that_the_server_ends_is_not_scored_and_goes_on_later(undisturbed):
    held = threading.Event()

    def answer(body, number):
        if number == 2:
            held.wait()
        return wanderer(body)

    with serving(answer) as server:
        found = results(server, *FEW, "--jobs", 1, "--call-timeout", 2, status=1)
        held.set()
        assert (found["score"], found["episodes"][0]["score"]) == (None, None)
        assert "no reply came" in found["episodes"][0]["stopped"]
        assert endings(results(server, *FEW)) == endings(undisturbed)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_stopped_and_resumed_it_gives_the_same_result_and_pays_for_no_reply_twice(undisturbed, stop):
    processes = []

    def answer(body, number):
        if number in (3, undisturbed["calls"] // 2):
            processes[-1].send_signal(stop)
            if stop == signal.SIGINT:
                next(line for line in processes[-1].stderr if "Waiting" in line)
        return wanderer(body)

    with serving(answer) as server:
        for _ in range(2):
            processes.append(start(server, *FEW, "--jobs", 1))
            processes[-1].wait(timeout=300)
            finish(processes[-1], 130 if stop == signal.SIGINT else -stop)
            with Path("out/journal.jsonl").open("a") as journal:
                journal.write('{"episode":"half a li')
        found = results(server, *FEW)
        assert endings(found) == endings(undisturbed)
        unanswered = 2 if stop == signal.SIGKILL else 0
        assert found["calls"] == len(server.calls) == undisturbed["calls"] + unanswered
        assert results(server, *FEW) == found
        assert len(server.calls) == found["calls"]


def test_episodes_that_are_always_refused_hold_up_no_others_and_leave_no_score_for_scale():
    refused = [case.open().observation["brief"] for case in suite.cases(1, ["fight", "stealth", "keys"])]

    def answer(body, _):
        return refusal(403) if body["messages"][1]["content"].endswith(tuple(refused)) else wanderer(body)

    words = ("--jobs", 1, "--tasks", "fight", "stealth", "keys", "corridor")
    with serving(answer) as server:
        assert results(server, *words, status=1)["scored"] == 0
        found = results(server, *words, status=1)
    pilot = found["baselines"]["pilot"]
    assert (found["scored"], pilot["tasks"]["corridor"]["score"], pilot["score"]) == (1, 1, None)
    assert "<svg" not in Path("out/index.html").read_text()


def test_another_task_in_the_same_folder_has_its_own_default_caps_and_counts():
    with serving(lambda *_: completion("I wonder.")) as server:
        results(server, "--tasks", "fight")
        results(server, "--tasks", "corridor", "--max-calls", len(server.calls), status=1)
        assert results(server, "--tasks", "corridor")["calls"] == suite.TASKS["corridor"].turns


def test_what_a_server_rejected_is_remembered_when_it_resumes():
    def answer(body, _):
        return refusal(400, "the context is too long") if len(body["messages"]) > 6 else wanderer(body)

    with serving(answer) as server:
        whole = results(server, *FEW, out="whole")
        results(server, *FEW, "--max-calls", whole["calls"] - 3, status=1)
        assert endings(results(server, *FEW)) == endings(whole)


def test_calls_run_side_by_side_and_the_caps_hold_over_all_of_them_and_over_resumes():
    together = threading.Barrier(4)

    def answer(body, number):
        if number <= 4:
            together.wait(timeout=100)
        return wanderer(body)

    with serving(answer) as server:
        _, errors = finish(start(server, "--max-calls", 9), 1)
        assert "at most 9 calls" in errors
        assert "again with a higher cap" in errors
        assert len(server.calls) == 9
        for _ in range(2):
            found = results(server, "--max-tokens", 30_000, status=1)
            assert 15_000 < found["tokens"] == len(server.calls) * (PROMPT_TOKENS + REPLY_TOKENS) <= 30_000
    assert found["score"] is None


def test_the_key_is_sent_and_is_nowhere_else_even_if_the_server_repeats_it():
    def answer(_, number):
        plan = {"action": "wait", "amount": 0.1, "reason": KEY, "note": f"{KEY} hunter2hunter2"}
        return completion(plan) if number < 4 else refusal(404, f"no {KEY} or hunter2hunter2")

    with serving(answer) as server:
        endpoint = server.endpoint.replace("//", "//me:hunter2hunter2@")
        said = "".join(finish(start(server, *FEW, "--json", out=None, endpoint=endpoint), 1))
    assert server.calls[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    files = [path for path in Path().rglob("*") if path.is_file()]
    everything = said.encode() + b"".join(bytes(path) + path.read_bytes() for path in files)
    assert b"***" in next(Path().rglob("journal.jsonl")).read_bytes()
    assert KEY.encode() not in everything
    assert b"hunter2" not in everything


def test_vision_sends_a_frame_and_is_kept_apart():
    with serving(wanderer) as server:
        assert results(server, *FEW[:2], "--vision", out=None)["vision"]
        assert all("data:image/png" in json.dumps(call["body"]) for call in server.calls)
        assert not results(server, *FEW[:2], out=None)["vision"]
        assert "data:image" not in json.dumps(server.calls[-1]["body"])
    assert len(list(Path("hullcast-results").iterdir())) == 2


def test_a_folder_that_is_not_this_runs_is_refused_and_left_as_it_is():
    Path("mine").mkdir()
    Path("mine/index.html").write_text("mine")
    calling, held = threading.Event(), threading.Event()

    def answer(body, _):
        calling.set()
        held.wait()
        return wanderer(body)

    with serving(answer) as server:
        assert "other files" in finish(start(server, out="mine"), 1)[1]
        first = start(server, *FEW[:2], "--call-timeout", 300)
        calling.wait(timeout=100)
        assert "another benchmark is running" in finish(start(server), 1)[1]
        held.set()
        finish(first)
        journal = Path("out/journal.jsonl").read_bytes()
        assert '--model was "scripted"' in finish(start(server, model="other"), 1)[1]
        assert "--vision was false" in finish(start(server, "--vision"), 1)[1]
        assert Path("out/journal.jsonl").read_bytes() == journal
        Path("out/journal.jsonl").write_bytes(journal.replace(b'"call"', b"call", 1))
        assert "journal.jsonl:2: this line is damaged" in finish(start(server), 1)[1]
    assert [path.read_text() for path in Path("mine").iterdir()] == ["mine"]


def test_wrong_usage_and_a_dry_run_call_nothing_and_write_nothing():
    with serving(wanderer) as server:
        assert "an endpoint is an address" in finish(start(server, endpoint="localhost:8080"), 2)[1]
        assert results(server, *FEW, "--dry-run")["turns"] == FEW_TURNS
    assert not server.calls
    assert not list(Path().iterdir())


@pytest.mark.parametrize("is_edited", [False, True])
def test_the_first_version_of_the_journal_resumes_with_no_call(is_edited):
    Path("out").mkdir()
    edited = "\ufeff" + "\r\n".join(SAMPLE.read_text().splitlines())
    Path("out/journal.jsonl").write_bytes(edited.encode() if is_edited else SAMPLE.read_bytes())
    with serving(wanderer) as server:
        found = results(server, "--tasks", "corridor")
    assert not server.calls
    assert Path("out/journal.jsonl").read_text().endswith("}\n")
    assert (found["score"], found["calls"], found["tokens"]) == (0.1071, 27, 26_259)
