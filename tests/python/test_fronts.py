"""PettingZoo and evaluate."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from playing import make

from hullcast import RAY_KINDS, Pilot
from hullcast.crew import CrewEnv
from hullcast.evaluate import protocol


def python(*words, status=0):
    done = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done


def evaluate(*words, status=0):
    return python("-m", "hullcast.evaluate", *words, status=status)


@pytest.mark.parametrize(
    "settings", [{"obs": "rays"}, {"obs": "rgb+state", "task": "rescue", "action": "continuous"}]
)
def test_pettingzoos_tests_pass(settings):
    parallel_api_test(CrewEnv(3, frame_skip=8, max_cycles=200, **settings), num_cycles=500)
    parallel_seed_test(lambda: CrewEnv(3, frame_skip=8, **settings))


def test_a_crew_sees_each_other_and_shares_a_win_but_not_its_kills():
    env = CrewEnv(2, level=".>...g\n", obs="rays", **Pilot.SETTINGS)
    seen, _ = env.reset(seed=0)
    assert RAY_KINDS.index("crew") in seen["crew_1"][:, 1]
    pilot, totals = Pilot(env, player=0), {"crew_0": 0, "crew_1": 0}
    while env.agents:
        _, rewards, terminated, _, infos = env.step({"crew_0": pilot(), "crew_1": [0] * 7})
        totals = {agent: total + rewards[agent] for agent, total in totals.items()}
    assert all(terminated.values())
    assert infos["crew_1"]["outcome"] == "won"
    assert totals["crew_0"] > 2 > 1 >= totals["crew_1"] > 0.5


def test_evaluate_reports_intervals_and_a_plot():
    done = evaluate("Rescue-v0", "--policy", "pilot", "--seeds", "5:25", "--plot", "out.svg", "--json")
    report = json.loads(done.stdout)
    assert [episode["seed"] for episode in report["episodes"]] == list(range(5, 25))
    assert report["return"]["low"] < report["return"]["mean"] < report["return"]["high"]
    assert 0.5 < report["won"]["low"] < report["won"]["mean"] <= report["won"]["high"] <= 1
    assert "20/20" in done.stderr
    assert "pilot on Rescue-v0" in "".join(ElementTree.parse("out.svg").getroot().itertext())


def test_evaluate_takes_a_policy_of_ones_own_and_names_its_faults():
    Path("mine.py").write_text("def ahead(env):\n    return lambda observation: 1\n")
    Path("hall.level").write_text(">..X\n")
    assert (
        "100.0%"
        in evaluate("maze", "--policy", "mine:ahead", "--seeds", 3, "--set", "level=hall.level").stdout
    )
    assert "No module named" in evaluate("maze", "--policy", "nobody:x", status=1).stderr
    assert "width" in evaluate("maze", "--set", "width=0", status=1).stderr
    assert "FIRST:END" in evaluate("maze", "--seeds", "5:5", status=2).stderr


def test_a_fault_in_a_policy_is_shown_with_its_line_and_ctrl_c_with_none():
    Path("mine.py").write_text("def wrong(env):\n    return lambda observation: observation.nothing\n")
    assert 'mine.py", line 2' in evaluate("maze", "--policy", "mine:wrong", status=1).stderr
    Path("stop.py").write_text("def now(env):\n    raise KeyboardInterrupt\n")
    assert "Traceback" not in evaluate("maze", "--policy", "stop:now", status=130).stderr


RECURRENT = """
def make_policy(env):
    seen = []

    def policy(observation):
        seen.append(observation)
        return 1 if len(seen) <= 2 else 0

    return policy
"""


def test_a_policy_forgets_between_episodes():
    Path("mine.py").write_text(RECURRENT)
    settings = ("--set", "level=>.X\n", "--set", "frame_skip=30", "--set", "obs=state")
    assert "100.0%" in evaluate("maze", "--policy", "mine:make_policy", "--seeds", 3, *settings).stdout


def test_the_protocol_fixes_the_seeds_the_layouts_and_the_time():
    Path("mine.py").write_text("def wait(env):\n    return lambda observation: 0\n")
    words = ("Maze-v0", "--protocol", "--policy", "mine:wait", "--set", "obs=state")
    report = json.loads(evaluate(*words, "--set", "frame_skip=50", "--json").stdout)
    assert [episode["seed"] for episode in report["episodes"]] == list(range(1_000_000, 1_000_200))
    assert report["steps"]["mean"] * 50 == 2100 and report["return"]["mean"] == pytest.approx(-0.21)
    with pytest.raises(ValueError, match="split"):
        make(**protocol("Maze-v0", "train"), layout_seed=report["episodes"][0]["layout_seed"]).reset()
    assert protocol("Fetch-v0", "train") == {"split": "train", "combinations": "train"}
    for other in (
        ("--seeds", 5),
        ("--split", "train"),
        ("--set", "max_ticks=9999"),
        ("--set", "difficulty=1"),
        ("--set", "action=command"),
    ):
        assert "--protocol" in evaluate(*words, *other, status=2).stderr


def test_a_ray_cluster_gives_the_same_results(monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which keeps it to loopback
    # With no description of its cluster, Ray asks the clouds' metadata services where it is.
    Path("ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    monkeypatch.setenv("HOME", str(Path.cwd()))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    import ray

    job = ("Combat-v0", "--seeds", 12, "--set", "frame_skip=4", "--json")
    cluster = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=80 << 20)
    try:
        assert evaluate(*job, "--ray", cluster.address_info["gcs_address"]).stdout == evaluate(*job).stdout
    finally:
        ray.shutdown()
