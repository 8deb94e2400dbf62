import re

import pytest
from program import level, output, result


def run(name, driver, *words):
    return result("run", name, "--driver", driver, *words)


def test_time_runs_out_after_a_minute():
    report = run(level(">..X"), "idle")
    assert re.fullmatch("[0-9a-f]{16}", report["hash"])
    expected = {
        "outcome": "timeout",
        "seconds": 60,
        "shots": 0,
        "damageDealt": 0,
        "damageTaken": 0,
        "orders": [],
    }
    assert {field: report[field] for field in expected} == expected


@pytest.mark.parametrize(("seconds", "ticks"), [("0", 0), ("0.1", 6), ("2.5", 150), ("1e3", 60000)])
def test_seconds_are_game_time(seconds, ticks):
    report = run(level(">..X"), "idle", "--seconds", seconds)
    assert (report["seconds"], report["ticks"]) == (float(seconds), ticks)


def test_a_lost_game_is_still_done():
    report = run(level("#####\n#>.h#\n#####"), "idle")
    assert report["outcome"] == "died"
    assert report["seconds"] < 60
    assert report["damageTaken"] >= 100


def test_the_random_driver_stumbles_onto_a_near_exit():
    assert run(level("####\n#>X#\n####"), "random")["outcome"] == "won"


def test_the_random_driver_fights():
    reports = [run(level("#####\n#>.g#\n#####"), "random", "--seed", seed) for seed in range(10)]
    assert sum(report["shots"] for report in reports) > 0
    assert sum(report["damageDealt"] for report in reports) > 0


@pytest.mark.parametrize("name", ["deck", "classic"])
def test_a_run_is_decided_by_its_seed_and_difficulty(name):
    usual = run(name, "random")
    assert usual == run(name, "random", "--seed", 0, "--difficulty", 2)
    others = [run(name, "random", "--seed", 1), run(name, "random", "--difficulty", 4), run(name, "idle")]
    assert len({report["hash"] for report in [usual, *others]}) == 4


def test_it_speaks_to_people_without_json():
    report, text = run("deck", "random"), output("run", "deck", "--driver", "Random")
    assert text.startswith(f"{report['outcome']} after {report['seconds']:.2f} seconds\n")
    assert report["hash"] in text
