"""The pilot from the command line: run, memory and bench pilot."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest
from program import PROGRAM, cause, hullcast, level, output, result

HALL = "#" * 30 + "\n#>" + "." * 26 + "X#\n" + "#" * 30
FIGHT = "#########\n#>.....g#\n#......X#\n#########"


def fly(name, *words):
    return result("run", name, "--driver", "pilot", *words)


def statuses(entries):
    return [(entry["text"], entry["status"]) for entry in entries]


def test_it_wins_and_gives_its_figures():
    report = fly("cargo.level")
    assert report == fly("cargo.level")
    assert (report["outcome"], report["orders"], report["receipts"]) == ("won", [], [])
    assert report["decisions"] > report["stuckEvents"]
    assert 0 < report["eye"]["agreement"] <= 1
    assert fly("cargo.level", "--no-eye")["eye"] is None


def test_it_has_twenty_minutes_unless_told_otherwise():
    words = level(HALL), "--no-eye", "--order", "hold position"
    assert fly(*words)["seconds"] == 1200
    assert fly(*words, "--seconds", 3)["seconds"] == 3


@pytest.mark.parametrize("text", ["don't fire", "  DONT   fire! ", "Don\u2019t fire.", "0: don't fire"])
def test_an_order_binds_however_it_is_typed(text):
    assert fly(level(FIGHT))["shots"] > 0
    report = fly(level(FIGHT), "--order", text)
    assert (report["shots"], statuses(report["orders"])) == (0, [("don't fire", "taken")])


def test_an_order_that_cannot_be_obeyed_says_why():
    (order,) = fly(level(HALL), "--order", "shotgun only")["orders"]
    assert order["status"] == "refused"
    assert "not carried" in order["reason"]


def test_timed_orders_are_given_in_the_order_of_their_times():
    free = fly(level(HALL))
    report = fly(level(HALL), "--order", "21: as you were", "--order", "1:hold position")
    assert report["outcome"] == "won"
    assert report["seconds"] == pytest.approx(free["seconds"] + 20, abs=1)
    assert statuses(report["receipts"]) == [
        ("hold position", "taken"),
        ("hold position", "withdrawn"),
        ("as you were", "taken"),
    ]
    assert [order["withdrawn"] for order in report["orders"]] == [True, False]


@pytest.mark.parametrize("text", ["sing", "", "999: fire", "noon: don't fire"])
def test_other_text_is_rejected_with_the_vocabulary_before_the_run(text):
    said = cause(2, "run", "deck", "--driver", "pilot", "--explain", "--memory", "new.txt", "--order", text)
    assert "hold position" in said
    assert "as you were" in said
    assert not Path("new.txt").exists()


def test_an_order_timed_past_the_time_limit_is_refused():
    said = cause(2, "run", "deck", "--driver", "pilot", "--seconds", 10, "--order", "10: don't fire")
    assert '"don\'t fire" is due at 10 seconds' in said


def test_an_order_that_the_run_ends_before_is_named():
    words = level(HALL), "--no-eye"
    last_tick = (fly(*words)["ticks"] - 1) / 60
    for seconds in (last_tick - 0.2, last_tick, last_tick + 1 / 60, 600):
        (order,) = fly(*words, "--order", f"{seconds}: don't fire")["orders"]
        assert order["text"] == "don't fire"
        assert seconds == last_tick or order["status"] == ("taken" if seconds < last_tick else "missed")
    said = output("run", *words, "--driver", "pilot", "--order", "600: don't fire")
    assert '"don\'t fire" missed: it was due at 600 seconds' in said


def test_too_many_orders_are_refused():
    assert "limit is 64" in cause(1, "run", "deck", "--driver", "pilot", *["--order=just dodge"] * 65)


def test_explain_tells_each_change_once():
    words = level(FIGHT), "--explain", "--order", "don't heal"
    reasons = [(entry["goal"], entry["reason"]) for entry in fly(*words)["reasons"]]
    assert {"ATTACK", "EXPLORE"} <= {goal for goal, _ in reasons}
    assert all(reasons[i] != reasons[i - 1] for i in range(1, len(reasons)))
    text = output("run", "--driver", "pilot", *words)
    assert all(f"{goal:8}  {reason}\n" in text for goal, reason in reasons)
    assert 'order     "don\'t heal" taken' in text


def test_a_shot_shows_the_pilot_at_work():
    def picture(*words):
        return hullcast("shot", level(HALL), "--seconds", 1, "-o", "-", *words).stdout

    assert picture() == picture("--driver", "idle")
    assert picture("--bare") != picture("--bare", "--driver", "pilot")


def trials_in(file):
    return sum(
        row["usual"]["trials"] + row["other"]["trials"] for row in result("memory", file)["comparisons"]
    )


def test_a_memory_is_made_added_to_and_shown():
    words = "ship:3", "--no-eye", "--memory", "memory.txt", "--curiosity", 0.5
    fly(*words)
    first = trials_in("memory.txt")
    fly(*words, "--seed", 1)
    assert 0 < first < trials_in("memory.txt")
    assert "ATTACK" in output("memory", "memory.txt")


def test_an_interrupted_run_keeps_its_trials():
    endless = level("##########\n#>......g#\n#.#.#.#..#\n#.......g#\n##########")
    words = ["run", endless, "--driver", "pilot", "--no-eye", "--seconds", "1e7", "--curiosity", "1"]
    recording = Path("run.json")
    with subprocess.Popen([PROGRAM, *words, "--memory", "memory.txt", "--record", recording]) as process:
        while not (recording.exists() and json.loads(recording.read_text())["result"]["seconds"] > 30):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
    assert process.returncode == -signal.SIGINT
    assert trials_in("memory.txt") > 0


def test_a_damaged_memory_is_named_and_left_alone():
    Path("memory.txt").write_text("shopping list\n")
    assert cause(1, "run", "deck", "--driver", "pilot", "--memory", "memory.txt").startswith("memory.txt:")
    assert cause(1, "memory", "memory.txt").startswith("memory.txt:")
    assert Path("memory.txt").read_text() == "shopping list\n"
    assert cause(1, "memory", "missing.txt").startswith("missing.txt:")


def test_a_memory_that_cannot_be_saved_is_reported():
    done = hullcast("run", level(HALL), "--driver", "pilot", "--memory", "no/such/memory.txt", status=1)
    assert done.stderr.startswith(b"no/such/memory.txt:")


def test_the_benchmark_counts_the_runs_that_run_makes():
    options = "--difficulty", 3, "--seconds", 90, "--no-eye"
    pilot, chance = result("bench", "pilot", "--first", 3, "--count", 3, *options)["rows"]
    assert (pilot["driver"], chance["driver"], chance["stuckPer100"]) == ("pilot", "random", None)
    ends = {seed: fly(f"ship:{seed}", *options)["outcome"] for seed in "345"}
    for outcome, seeds in pilot["seeds"].items():
        assert seeds == [seed for seed in ends if ends[seed] == outcome]
        assert pilot[outcome] == len(seeds)


def test_the_table_of_styles_sums_the_runs_that_run_makes():
    options = "--difficulty", 1, "--seconds", 70, "--no-eye"
    rows = result("bench", "styles", "--first", 3, "--count", 2, "--grade", 2, *options)["rows"]
    ways = {"runner": ["--order", "don't fire"], "loud": [], "quiet": ["--style", "quiet"]}
    assert [row["way"] for row in rows] == list(ways)
    for row in rows:
        runs = [fly(f"ship:{seed}:2", "--handicap", *ways[row["way"]], *options) for seed in (3, 4)]
        won = [run for run in runs if run["outcome"] == "won"]
        assert row["won"] == len(won) and row["wonUnseen"] == sum(run["timesSeen"] == 0 for run in won)
        assert row["meanPay"] == sum(run["pay"] for run in won) / 2
    assert any(row["meanPay"] for row in rows)


def test_the_benchmark_names_lost_seeds_at_each_difficulty():
    assert output("bench", "pilot", level(HALL), "--seconds", 1).count("timeout: 0 1 2\n") == 4


POST = "G: sentry facing=east duty=post\n\n##############\n#>.......G..X#\n##############"


def test_a_quiet_pilot_wins_unseen_and_its_recording_says_how_it_played(tmp_path):
    name, recording = tmp_path / "post.level", tmp_path / "run.json"
    name.write_text(POST)
    report = fly(name, "--style", "quiet", "--handicap", "--record", recording)
    assert (report["outcome"], report["timesSeen"], report["shots"]) == ("won", 0, 0)
    assert fly(name)["shots"] > 0
    assert "pilot (quiet, handicap)" in output("compare", recording, recording)
    hullcast("replay", recording, "--verify")


@pytest.mark.parametrize(
    "words",
    [
        ["--driver", "idle", "--style", "quiet"],
        ["--driver", "random", "--handicap"],
        ["--driver", "pilot", "--style", "soft"],
        ["--driver", "pilot", "--style", "quiet", "--memory", "unused.memory"],
    ],
)
def test_a_style_or_a_handicap_that_would_do_nothing_is_refused(words):
    assert "--style" in cause(2, "run", "deck", *words)
