"""The table in docs/baselines.md: that it is the kept results, and that they are still what happens."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playing import CHECKOUT

from hullcast.evaluate import TEST_SEEDS, protocol
from hullcast.settings import TASKS

sys.path.append(str(CHECKOUT))

from bench.baselines import markdown, results  # noqa: E402
from bench.baselines.rows import ROWS  # noqa: E402
from bench.baselines.tune import tune  # noqa: E402

KEPT = results.load()
PAGE = markdown.DOCUMENT.read_text()
CELLS = [(name, policy) for name, row in ROWS.items() for policy in row.policies()]
# The same code plays the other sizes.
REPLAYED = [(name, policy) for name, policy in CELLS if "size" not in ROWS[name].settings]


def python(*words, status=0, cwd=None):
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def baselines(*words, status=0):
    return python(
        "-m", "bench.baselines", "--results", Path("kept").resolve(), *words, status=status, cwd=CHECKOUT
    )


def won(row, policy):
    return KEPT[row][policy]["won"]["mean"]


def test_the_page_has_the_kept_results_of_every_task():
    assert markdown.with_tables(PAGE, KEPT) == PAGE, "run python -m bench.baselines --write"
    assert {row.task for row in ROWS.values()} == set(TASKS)
    assert [(row, policy) for row, policy in CELLS if policy not in KEPT[row]] == []
    assert sum(map(len, KEPT.values())) == len(list(results.FOLDER.iterdir()))


def test_every_result_follows_the_protocol():
    for row, kept in KEPT.items():
        for result in kept.values():
            assert results.row_of(ROWS[row].task, result["settings"]) == row
            assert len(result["returns"]) == len(result["outcomes"]) == len(TEST_SEEDS)
            assert result["return"]["mean"] == pytest.approx(
                sum(result["returns"]) / len(TEST_SEEDS), abs=1e-5
            )
            assert result["won"]["mean"] == result["outcomes"].count("w") / len(TEST_SEEDS)


@pytest.mark.parametrize(("row", "policy"), REPLAYED)
def test_kept_episodes_still_happen(row, policy):
    """From the middle of the batch that was measured, so no world may depend on another."""
    kept, some = KEPT[row][policy], slice(7, 9)
    settings, episodes = ROWS[row].play(policy, TEST_SEEDS[some])
    advice = f"run python -m bench.baselines --measure --rows {row} --write"
    assert settings == kept["settings"], advice
    assert [each["return"] for each in episodes] == pytest.approx(kept["returns"][some], abs=1e-4), advice
    assert "".join(each["outcome"][0] for each in episodes) == kept["outcomes"][some], advice


def test_the_tasks_need_what_the_page_says():
    assert min(won(row, "pilot") for row in ROWS if row != "stealth") >= 0.9
    assert won("stealth", "pilot") >= 0.6 > 2 * won("stealth", "script") > 0
    assert won("combat", "turret") > 0.5 and won("combat", "script") == 1 and won("rescue", "script") > 0.95
    assert max(won("assault", "turret"), won("assault", "aiming-turret")) <= 0.05
    for row in ("memory-11", "memory", "memory-21"):
        forgetful, mapper, pilot = (KEPT[row][each]["return"] for each in ("script", "mapper", "pilot"))
        assert 2 < forgetful["high"] < pilot["mean"] / 2 and mapper["mean"] > 0.8 * pilot["mean"]
    for policy, chance in (("no-instruction", 0.25), ("script", 0.5)):
        assert KEPT["fetch"][policy]["won"]["low"] < chance < KEPT["fetch"][policy]["won"]["high"]


def test_given_the_usual_limit_in_steps_the_wall_follower_wins_every_maze():
    episodes = ROWS["maze"].scripts["script"].play("maze", TEST_SEEDS, {"split": "test"})
    assert {each["outcome"] for each in episodes} == {"won"}


def test_the_command_measures_chosen_cells_as_they_were_kept():
    printed = baselines("--measure", "--rows", "fetch", "--policies", "script")
    (path,) = Path("kept").iterdir()
    assert path.read_text() == (results.FOLDER / path.name).read_text()
    assert f"| Fetch | not measured | {markdown.cell('script', KEPT['fetch']['script'])} |" in printed
    assert "none of those" in baselines("--measure", "--rows", "maze", "--policies", "mapper", status=1)


def test_the_pages_policy_is_scored_and_taken_in_unless_it_breaks_the_protocol():
    training, policy = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(training, {})
    Path("mine.py").write_text(policy)
    settings = ("--set", "obs=state", "--set", "frame_skip=60")
    Path("mine.json").write_text(
        python(
            "-m",
            "hullcast.evaluate",
            "Combat-v0",
            "--protocol",
            "--policy",
            "mine:make_policy",
            "--json",
            *settings,
        )
    )
    assert "| Combat | mine: state | **" in baselines("--add", "mine", Path("mine.json").resolve())
    report = json.loads(Path("mine.json").read_text())
    for change, words in [
        ({"episodes": report["episodes"][1:]}, "each seed"),
        ({"settings": protocol("combat", "train")}, "split=test"),
        ({"settings": report["settings"] | {"max_ticks": 8400}}, "max_ticks=2100"),
        ({"settings": report["settings"] | {"difficulty": 1}}, "no row"),
        ({"settings": report["settings"] | {"action": "command"}}, "command"),
    ]:
        with pytest.raises(ValueError, match=words):
            results.add(Path("kept"), "other", report | change)
    with pytest.raises(ValueError, match="name of its own"):
        results.add(Path("kept"), "pilot", report)
    assert [path.name for path in Path("kept").iterdir()] == ["combat.mine.json"]


def test_tuning_improves_a_script():
    row, seeds = ROWS["maze"], range(32)
    good = row.scripts["script"]
    poor = good._replace(tuning=good.tuning._replace(rightmost=1.3))
    tuned = good._replace(tuning=tune(row._replace(scripts={"script": poor}), rounds=2, population=48))
    before, after = (
        sum(each["return"] for each in script.play("maze", seeds, protocol("maze", "train")))
        for script in (poor, tuned)
    )
    assert after > before
