"""What a model is told and may answer: the instructions, the goal, openings, notes and the frame."""

import base64
import json
import random
import re
import runpy
from pathlib import Path

import pytest
from model_server import KEY, serve
from program import PROGRAM, ROOT, cause, level, output, png_rows, png_size, result

server = pytest.fixture(serve, name="server")

TO_OPENING = {"action": "advance", "amount": 6, "until": "opening"}
WAIT = {"action": "wait", "amount": 0.1}
FORKS = "########\n###.####\n#>.....#\n####D#.#\n####.#X#\n########\n"


def advance(cells):
    return {"action": "advance", "amount": cells}


def turn(degrees):
    return {"action": "turn", "amount": degrees}


def piped(where, *plans, words=()):
    """The observations, and the result."""
    lines = "".join(json.dumps(plan) + "\n" for plan in plans)
    words = ("run", where, "--driver", "stdio", "--no-fallback", "--json", *words)
    *seen, ending = map(json.loads, output(*words, stdin=lines).splitlines())
    return seen, ending


def completions(*plans):
    return [(200, {"choices": [{"message": {"content": json.dumps(plan)}}]}) for plan in plans]


def test_the_instructions_give_the_true_angles_and_speeds():
    text = "kind pace: walk-speed=4 backward=0.5\n\n" + "." * 9 + ">" + "." * 12 + "\n"
    seen, _ = piped(level(text), advance(20), WAIT, advance(-20), WAIT, turn(1000))
    told = seen[0]["instructions"]
    assert "turn 360 degrees, or move 4 cells (2 backward)" in told
    gone = [float(each["last"].split()[4]) for each in seen[1::2]]
    assert gone == pytest.approx([8, -4, 720], abs=0.25)
    (seen,), _ = piped(level("\n".join(["." * 4] * 4 + [">..."] + ["." * 4] * 4)))
    angles = map(int, re.search(r"left\): ([-\d, ]+)\.", told)[1].split(","))
    ahead = [
        ray["distance"] * (1j ** (angle / 90)).real for ray, angle in zip(seen["rays"], angles, strict=True)
    ]
    assert ahead == pytest.approx([3.5] * 12, abs=0.02)


def test_the_line_says_what_is_left_and_the_first_has_the_brief():
    seen, run = piped(level("brief: <b>Señal</b> | 100%s\n\n>kKccX\n"), *map(advance, [1, 2, 1, 1]))
    rescue = "walk into every survivor ({} left), then reach the exit"
    assert [each["goal"] for each in seen] == [
        "find the gold key, then " + rescue.format(2),
        rescue.format(2),
        rescue.format(1),
        "reach the exit",
    ]
    assert [each.get("brief") for each in seen] == ["<b>Señal</b> | 100%s", None, None, None]
    assert seen[0]["line"] == "{observation} | goal: {goal} | brief: {brief}".format(**seen[0])
    assert run["outcome"] == "won"
    seen, _ = piped(
        level("on enter 1,0: objective 3,0 Ring the bell\non use 4,0: win\n\n>...#\n"), advance(1)
    )
    assert [each["goal"] for each in seen] == ["Find the switch", "Ring the bell"]


def test_the_goal_does_not_tell_which_objective_is_nearer():
    seen, _ = piped(level("c..>....T\n"), advance(3))
    assert seen[0]["goal"] == seen[1]["goal"]


def test_an_advance_reports_what_it_passed_and_can_stop_at_the_first():
    seen, _ = piped(level(FORKS), advance(5))
    assert "| last: advanced 5 | openings: left 3 back, right (door) 2 back, right" in seen[1]["line"]
    assert seen[1]["openings"][1] == {"side": "right", "back": 2, "kind": "door"}
    seen, run = piped(level(FORKS), *[TO_OPENING] * 3, turn(90), TO_OPENING)
    assert [each["last"] for each in seen[1:4]] == [f"reached an opening after {n} of 6" for n in (2, 1, 2)]
    assert (seen[4]["openings"], run["outcome"]) == ([], "won")


def corridor(seeded):
    """A level, and the (cells from the start, side, kind) of each opening."""
    length, rows, openings = 14, {}, []
    for side in ("left", "right"):
        row = "#"
        while len(row) < length - 3:
            row += "#" * seeded.randint(1, 3)
            mouth = seeded.choice([".", ".", "..", "D", "K", "m", "k", "o", "="])
            if mouth not in "o=":
                # One that begins beside the next cell is known only by its far side.
                cell = len(row) - 1 if len(row) > 2 else len(mouth)
                openings.append((cell, side, {"D": "door", "K": "locked"}.get(mouth)))
            row += mouth
        rows[side] = row.ljust(length + 4, "#")
    behind = seeded.choice([rows, dict.fromkeys(rows, "#" * (length + 4))])
    back = {side: re.sub("[^#]", ".", row) for side, row in behind.items()}
    middle = "#>." + "".join(seeded.choices("...$", k=length)) + "#"
    return "\n".join([back["left"], rows["left"], middle, rows["right"], back["right"]]), sorted(openings)


@pytest.mark.parametrize("seed", range(30))
def test_each_opening_is_reported_once_where_it_is(seed):
    seeded = random.Random(seed)
    text, truth = corridor(seeded)
    steps = [round(seeded.uniform(0.1, 4), 1) for _ in range(20)]
    seen, _ = piped(level(text), *map(advance, steps))
    found, gone = [], 0
    for each in seen[1:]:
        gone += float(re.search(r"[\d.]+", each["last"])[0])
        found += [(gone - way["back"], way["side"], way["kind"]) for way in each["openings"]]
    found.sort(key=lambda way: (round(way[0]), way[1]))
    assert [way[0] for way in found] == pytest.approx([way[0] for way in truth], abs=0.25), text
    for (_, side, kind), (_, true_side, door) in zip(found, truth, strict=True):
        assert (side, kind if kind in {"door", "locked"} else None) == (true_side, door), text


def test_a_program_that_uses_openings_wins_mazes_in_far_fewer_plans():
    bench = runpy.run_path(str(ROOT / "bench/openings.py"))
    for where in (f"maze:{seed}" for seed in range(8)):
        run = bench["play"](PROGRAM, where)
        assert run["outcome"] == "won"
        assert run["calls"] < 0.75 * bench["wall_follower_plans"](PROGRAM, where)


def test_a_note_comes_back_until_another_replaces_it():
    notes = ["<b>é</b>\n%s", "", None, "ñ" * 121, 7, "next"]
    seen, _ = piped("maze:1", *[WAIT | {"note": note} for note in notes], words=("--record", "run.json"))
    assert [each.get("note") for each in seen] == [None, *["<b>é</b> %s"] * 3, *["ñ" * 120] * 2, "next"]
    assert seen[5]["error"] == "its note is not a string"
    assert seen[6]["line"].endswith(" | note: next")
    steps = json.loads(Path("run.json").read_text())["steps"]
    assert (steps[0]["plan"]["note"], steps[1]["observation"]["line"]) == ("<b>é</b> %s", seen[1]["line"])


@pytest.mark.parametrize("until", ["door", True, 3, ["opening"]])
def test_a_bad_until_is_named(until):
    seen, _ = piped("maze:1", TO_OPENING | {"until": until})
    assert seen[1]["error"] == "its until is not opening or done"


def test_the_note_and_the_brief_outlast_the_history_and_the_prompts_start_is_stable(server):
    server.queue(*completions(WAIT | {"note": f"left first {KEY}"}, *[WAIT] * 15))
    server.run("plain", "--max-calls", 16, "--no-fallback", "--record", "run.json")
    prompts = [[message["content"] for message in call["body"]["messages"]] for call in server.calls()]
    assert len(prompts[-1]) < len(prompts[12])
    for prompt in prompts[1:]:
        assert prompt[1].count(" | brief: Find the exit.") == "".join(prompt).count(" | brief") == 1
        assert prompt[-1].endswith(" | note: left first ***")
    assert prompts[5][:-3] == prompts[4][:-1]
    assert KEY not in json.dumps(prompts) + Path("run.json").read_text()


def test_the_schema_is_strict_and_the_history_fits_it(server):
    server.run("plain", "--max-calls", 2, "--no-fallback")
    body = server.calls()[-1]["body"]
    schema = body["response_format"]["json_schema"]["schema"]
    assert (
        list(schema["properties"]) == schema["required"] == list(json.loads(body["messages"][2]["content"]))
    )
    assert schema["additionalProperties"] is False
    assert {word for member in schema["properties"].values() for word in member} == {"type", "enum"}


@pytest.mark.parametrize("name", ["fork", "maze-1"])
def test_a_released_exchange_is_the_same_to_the_letter(name):
    (path,) = (ROOT / "apps/web/site").rglob(f"model-{name}.json")
    released = json.loads(path.read_text())
    assert result("replay", path, "--verify")["verified"]
    seen, run = piped(level(released["levelText"]), *[step["plan"] for step in released["steps"]])
    assert (run["outcome"], run["hash"]) == ("won", released["result"]["hash"])
    for now, step in zip(seen, released["steps"], strict=True):
        then = step["observation"]
        assert now["observation"] == then.pop("line")
        assert then.items() <= now.items()


def test_a_program_that_parses_the_released_line_still_reads_it():
    for seen in piped(level("brief: Go.\n\n" + FORKS), advance(9) | {"note": "a | b"}, turn(90))[0]:
        rays, health, ammo, last = seen["observation"].split(" | ")
        assert re.fullmatch(r"rays: \d+\.\d\d [a-z]+(, \d+\.\d\d [a-z]+){11}", rays)
        assert (health, ammo) == ("health: 100", "ammo: 40")
        assert re.fullmatch(r"last: (none|blocked after 5.3 of 9|out of time after 5.3 of 9|turned 90)", last)


def frame_of(message):
    _, image = message["content"]
    if image["type"] == "image":
        assert (image["source"]["type"], image["source"]["media_type"]) == ("base64", "image/png")
        return image["source"]["data"]
    kind, data = image["image_url"]["url"].split(",")
    assert (image["type"], kind) == ("image_url", "data:image/png;base64")
    return data


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_vision_adds_the_newest_frame_and_is_marked(server, api):
    words = ("plain", "--api", api, "--max-calls", 3, "--no-fallback")
    assert "vision" not in server.run(*words)
    assert "image" not in json.dumps(server.calls())
    assert server.run(*words, "--vision", "--record", "run.json")["vision"] is True
    prompts = [call["body"]["messages"] for call in server.calls()]
    assert all(isinstance(message["content"], str) for prompt in prompts for message in prompt[:-1])
    frames = [base64.b64decode(frame_of(prompt[-1]), validate=True) for prompt in prompts]
    assert [png_size(frame) for frame in set(frames)] == [(320, 200)] * 3
    assert json.loads(Path("run.json").read_text())["result"]["vision"] is True
    assert "plain + vision" in output("compare", "run.json")


def test_the_frame_is_the_bare_view():
    (seen,), _ = piped("deck", words=("--vision",))
    output("shot", "deck", "--bare", "--fov", 90, "--size", "320x200", "-o", "bare.png")
    assert png_rows(base64.b64decode(seen["frame"])) == png_rows(Path("bare.png").read_bytes())
    assert "frame" not in piped("deck")[0][0]
    assert "--driver model" in cause(2, "run", "deck", "--driver", "wall-follower", "--vision")


def test_a_frame_counts_against_the_cap_as_tokens_and_not_as_bytes(server):
    server.run("plain", "--vision", "--max-calls", 1, "--no-fallback")
    (call,) = server.calls()
    prompt = int(call["headers"]["content-length"]) - len(frame_of(call["body"]["messages"][-1])) + 8500
    assert server.run("plain", "--vision", "--max-tokens", prompt + 31, "--no-fallback")["calls"] == 0
    assert server.run("plain", "--vision", "--max-tokens", prompt + 400, "--no-fallback")["calls"] >= 1
    assert server.calls()[0]["body"]["max_tokens"] == 400
