"""The wall follower, a model behind a scripted server, another program, and compare."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from model_server import KEY, serve
from program import CARGO, PROGRAM, ROOT, cause, level, output, result

ENDINGS = json.loads((ROOT / "tests/models/endings.json").read_text())


server = pytest.fixture(serve, name="server")


def piped(where, *plans, words=()):
    """What each observation said of the plan before it, and the result."""
    lines = "".join(
        plan if isinstance(plan, str) else json.dumps({"action": plan[0], "amount": plan[1]}) + "\n"
        for plan in plans
    )
    *observations, ending = output(
        "run", where, "--driver", "stdio", "--json", *words, stdin=lines
    ).splitlines()
    return [json.loads(line) for line in observations], json.loads(ending)


def test_the_wall_follower_finishes_50_mazes():
    assert {result("run", f"maze:{seed}", "--driver", "wall-follower")["outcome"] for seed in range(50)} == {
        "won"
    }


def test_it_finishes_from_wherever_a_model_left_off():
    for seed in range(40):
        plans = [("advance", 0.37 * seed % 2), ("turn", 47 * seed % 360), ("advance", 0.11 * seed)]
        assert piped(f"maze:{seed}", *plans)[1]["fallbackOutcome"] == "won", seed


def test_it_opens_doors_and_shoots():
    run = result("run", level("########\n#>.D..g#\n######X#\n########\n"), "--driver", "wall-follower")
    assert (run["outcome"], run["kills"]) == ("won", 1)


@pytest.mark.parametrize(
    ("row", "plan", "report"),
    [
        (">....", ("advance", 2.5), "advanced 2.5"),
        (">..", ("advance", 4), "blocked after 2.3 of 4"),
        ("..>", ("advance", -1), "advanced -1"),
        (">" + "." * 9, ("advance", 9), "out of time after 5.3 of 9"),
        (">D..", ("advance", 2), "advanced 2, opened a way"),
        (">", ("strafe", -1), "blocked after -0.3 of -1"),
        (">", ("turn", -37.5), "turned -37.5"),
        (">", ("wait", 5), "out of time after 2 of 5"),
        (">......g", ("fire", 2), "fired 2, 2 hit"),
    ],
)
def test_a_plan_reports_what_happened(row, plan, report):
    walls = "#" * (len(row) + 2)
    assert piped(level(f"{walls}\n#{row}#\n{walls}\n"), plan, words=("--seconds", 3))[0][1]["last"] == report


def test_damage_cancels_a_plan():
    seen, _ = piped(level("g: sentry facing=west\n\n>..g\n"), *[("wait", 2)] * 4)
    hurt = next(each for each in seen if each["health"] < 100)
    assert re.fullmatch(r"hurt after [.\d]+ of 2", hurt["last"])


def test_another_program_is_asked_again_once_and_may_answer_in_its_own_time():
    seen, run = piped(
        "maze:1", "\ufeffno\r\n", "\r\n", '{"action": " TURN", "amount": 90} \r\n', "no\n", "no\n"
    )
    assert ["error" in each for each in seen] == [False, True, False, True]
    assert "12 rays" in seen[0]["instructions"]
    assert (run["calls"], run["invalidReplies"], run["outcome"]) == (4, 3, "fallback")
    words = [PROGRAM, "run", level(">..X\n"), "--driver", "stdio", "--json"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert json.loads(process.stdout.readline())["rays"][5] == {"distance": 3, "kind": "exit"}
        run = json.loads(process.communicate('{"action": "advance", "amount": 3}\n')[0])
    assert (run["outcome"], run["fallback"]) == ("won", None)


@pytest.mark.parametrize("script", ENDINGS)
def test_each_fault_ends_as_described_and_the_key_is_kept(server, script):
    run = server.run(script, "--max-calls", 6, "--call-timeout", 1.5, "--record", "run.json")
    expected, calls = ENDINGS[script], server.calls()
    assert (run["calls"], len(calls), run["invalidReplies"]) == (
        expected["calls"],
        expected["calls"],
        expected["invalid"],
    )
    assert re.search(expected["fallback"], run["fallback"])
    assert (run["outcome"], run["fallbackOutcome"]) == ("fallback", "won")
    assert calls[0]["headers"]["authorization"] == f"Bearer {KEY}"
    assert KEY not in json.dumps(run) + Path("run.json").read_text()
    assert result("replay", "run.json", "--verify")["verified"]


def test_a_retry_waits_as_long_as_it_was_asked_to(server):
    server.run("once-429", "--max-calls", 2)
    first, second = server.calls()
    assert second["time"] - first["time"] >= 0.24
    assert first["body"] == second["body"]


def test_the_prompt_is_bounded_and_holds_observations_and_plans_alone(server):
    server.run("plain", "--max-calls", 40)
    calls = server.calls()
    assert max(len(call["body"]["messages"]) for call in calls) == 26
    ray = r"\d+\.\d\d [a-z]+"
    for message in calls[-1]["body"]["messages"][1::2]:
        assert re.fullmatch(
            rf"rays: {ray}(, {ray}){{11}} \| health: 100 \| ammo: \d+ \| last: [^|]+"
            r"( \| openings: [^|]+)? \| goal: reach the exit( \| brief: Find the exit\.)?",
            message["content"],
        )


def test_a_level_moved_elsewhere_gives_the_same_requests(server):
    rows = ["#########", "#>.D....#", "#...a.=.#", "#.....c.#", "#########"]
    moved = ["#" * 50] * 23 + ["#" * 41 + row for row in rows]
    words = []
    for grid in (rows, moved):
        server.run("plain", "--max-calls", 18, "--seconds", 30, where=level("\n".join(grid)))
        words.append(re.split(r"(\d+\.\d\d)", json.dumps([call["body"] for call in server.calls()])))
    assert words[0][::2] == words[1][::2]
    assert [float(each) for each in words[0][1::2]] == pytest.approx(
        [float(each) for each in words[1][1::2]], abs=0.011
    )


def test_the_caps_hold(server):
    for cap in (0, 1, 3):
        assert server.run("500", "--max-calls", cap)["calls"] == len(server.calls()) == cap
    run = server.run("plain", "--max-tokens", 6000)
    calls = server.calls()
    assert "cap of 6000 tokens" in run["fallback"]
    assert run["tokens"] == 100 * len(calls) > 0
    for spent, call in enumerate(calls):
        assert 100 * spent + int(call["headers"]["content-length"]) + call["body"]["max_tokens"] <= 6000
    assert "time cap of 0.2" in server.run("hang", "--max-time", 0.2)["fallback"]


def test_game_time_waits_for_a_slow_server(server):
    slow = server.run("slow", "--max-calls", 3, where="deck")
    server.calls()
    assert slow == server.run("plain", "--max-calls", 3, where="deck") | {"model": "slow"}


def test_it_speaks_to_anthropic_and_to_fussy_servers(server):
    run = server.run("plain", "--max-calls", 2, "--api", "anthropic")
    call = server.calls()[-1]
    assert (run["tokens"], run["invalidReplies"], call["path"]) == (200, 0, "/v1/messages")
    assert (call["headers"]["x-api-key"], call["headers"]["anthropic-version"]) == (KEY, "2023-06-01")
    assert set(call["body"]) == {"model", "max_tokens", "system", "messages", "output_config"}
    assert [message["role"] for message in call["body"]["messages"]] == ["user", "assistant", "user"]
    assert server.run("fussy", "--max-calls", 3, route="/chat/completions/")["tokens"] == 100
    assert set(server.calls()[-1]["body"]) == {"model", "max_completion_tokens", "messages"}


def test_misuse_is_named(monkeypatch):
    model = ("run", "maze:1", "--driver", "model", "--model", "m")
    assert "--endpoint" in cause(2, *model)
    assert "http://" in cause(2, *model, "--endpoint", "file:///x")
    assert "--driver model" in cause(2, "run", "maze:1", "--driver", "idle", "--max-calls", 1)
    assert "--driver model" in cause(2, "run", "maze:1", "--driver", "wall-follower", "--no-fallback")
    assert "--driver model" in cause(2, "run", "maze:1", "--driver", "stdio", "--max-reply-tokens", 500)
    assert "--price-out" in cause(2, "compare", "run.json", "--price-in", 3)
    monkeypatch.setenv("HULLCAST_API_KEY", KEY)
    assert KEY not in cause(2, *model[:-1], KEY, "--endpoint", "http://127.0.0.1:1", "--max-calls", 0)
    monkeypatch.setenv("HULLCAST_API_KEY", "one\ntwo")
    assert "the key has" in cause(2, *model, "--endpoint", "http://127.0.0.1:1", "--max-calls", 0)


def test_compare_gives_a_fallbacks_win_to_the_fallback(server):
    run = server.run("once-broken", "--max-calls", 4, "--record", "model.json")
    result("run", "maze:1", "--driver", "pilot", "--record", "pilot.json")
    words = ("compare", "model.json", "pilot.json", "--price-in", 2000, "--price-out", 10000)
    model, pilot = result(*words)["runs"]
    assert (model["outcome"], pilot["outcome"], pilot["calls"]) == ("fallback", "won", None)
    assert (model["fallbackOutcome"], pilot["fallbackOutcome"]) == ("won", None)
    assert (model["calls"], model["invalidReplies"], model["cost"]) == (4, 1, pytest.approx(4 * 0.28))
    assert model["fallbackPercent"] == pytest.approx(100 * run["fallbackSeconds"] / run["seconds"], abs=0.01)
    assert re.search(r"once-broken +fallback won.*\n.*pilot +won.*\nA person: not measured", output(*words))
    assert "cargo.level:1: not JSON" in cause(1, "compare", "pilot.json", level(CARGO, "cargo.level"))


@pytest.mark.parametrize(
    ("rows", "ending", "words"),
    [
        ("#####\n#>.X#\n#####", "won", "won"),
        ("####\n#>.#\n####", "timeout", "ran out of time"),
    ],
)
def test_a_model_with_no_valid_plan_has_no_result_of_its_own(server, rows, ending, words):
    run = server.run("prose", "--seconds", 9, "--record", "run.json", where=level(rows))
    assert (run["outcome"], run["fallbackOutcome"]) == ("fallback", ending)
    text = output("run", level(rows), *server.words("prose"), "--seconds", 9)
    assert text.startswith(f"fallback after {run['seconds']:.2f} seconds: the wall follower {words}\n")
    (row,) = result("compare", "run.json")["runs"]
    for kept in (row, json.loads(Path("run.json").read_text())["result"]):
        assert (kept["outcome"], kept["fallbackOutcome"]) == ("fallback", ending)


def test_compare_gives_no_tokens_or_cost_for_calls_that_were_not_counted():
    example = ROOT / "apps/web/site/console/examples/model-fork.json"
    (row,) = result("compare", example, "--price-in", 1, "--price-out", 1)["runs"]
    assert (row["calls"], row["tokens"], row["cost"]) == (2, None, None)


def test_compare_reads_an_early_recordings_result_as_the_fallbacks(server):
    server.run("prose", "--record", "run.json")
    recording = json.loads(Path("run.json").read_text())
    del recording["result"]["fallbackOutcome"], recording["checksum"]
    recording["result"]["outcome"] = "died"
    Path("run.json").write_text(json.dumps(recording))
    (row,) = result("compare", "run.json")["runs"]
    assert (row["outcome"], row["fallbackOutcome"], row["deaths"]) == ("fallback", "died", 0)


@pytest.mark.parametrize(("script", "why"), [("prose", "malformed"), ("401", "key"), ("plain", "cap of 3")])
def test_with_no_fallback_the_run_ends_where_the_model_stops(server, script, why):
    words = (script, "--no-fallback", "--max-calls", 3)
    run = server.run(*words, "--record", "run.json")
    assert (run["outcome"], run["fallback"], run["fallbackSeconds"]) == ("unfinished", None, 0)
    assert why in run["stopped"]
    assert (run["seconds"] > 0) == (script == "plain")
    assert run["stopped"] in output("run", "maze:1", *server.words(*words))
    assert result("replay", "run.json", "--verify")["verified"]
    (row,) = result("compare", "run.json")["runs"]
    assert (row["driver"], row["outcome"], row["stopped"]) == (script, "unfinished", run["stopped"])


def test_with_no_fallback_a_program_keeps_its_own_win():
    hall, words = level(">..X\n"), ("--no-fallback",)
    assert piped(hall, ("advance", 3), words=words)[1]["outcome"] == "won"
    run = piped(hall, ("advance", 1), words=words)[1]
    assert run["outcome"] == "unfinished"
    assert "standard input has ended" in run["stopped"]
