"""python -m hullcast.demonstrations, read back through Minari."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import minari
import numpy as np
import pytest
from playing import CHECKOUT

from hullcast.demonstrations import command, writer


@pytest.fixture(autouse=True)
def datasets(folder, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(path := Path("datasets").resolve()))
    return path


@pytest.fixture
def save(monkeypatch, capsys):
    def run(line):
        monkeypatch.setattr(sys, "argv", ["demonstrations", *shlex.split(line)])
        try:
            status = command.main()
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def assert_replays(dataset):
    env = dataset.recover_environment()
    seeds = [each["seed"] for each in dataset.storage.get_episode_metadata(dataset.episode_indices)]
    for episode, seed in zip(dataset, seeds, strict=True):
        first = env.reset(seed=seed)[0]
        seen, *rest, _ = zip(*map(env.step, episode.actions), strict=True)
        for name in first if isinstance(first, dict) else [...]:
            stored = episode.observations[name]
            assert stored.dtype == first[name].dtype
            assert np.array_equal(stored, [each[name] for each in (first, *seen)])
        assert np.array_equal(rest, [episode.rewards, episode.terminations, episode.truncations])
        assert episode.terminations[-1] or episode.truncations[-1]
    return seeds


def contents(path):
    return {each: each.read_bytes() for each in path.rglob("*") if each.is_file()}


@pytest.mark.parametrize(
    "options",
    [
        "Combat-v0 --set width=40 --set height=32 --set randomize=True --noise 0.2",
        "Fetch-v0 --set width=32 --set height=32 --set action=continuous --noise 0.2 --set split=train",
        "Maze-v0 --set obs=gray+depth+sound --set width=32 --set height=32 --set max_episode_steps=20",
        "Stealth-v0 --set obs=rays --set action=command --style quiet --handicap --noise 0.1 "
        "--set frame_stack=2 --set max_episode_steps=-1 --set max_ticks=200",
    ],
)
def test_the_recovered_environment_replays_each_episode(save, options):
    status, out, err = save(f"{options} --set frame_skip=4 --episodes 3 --first-seed 7 --name a/b/c-v2")
    assert status == 0 and "a/b/c-v2: 3 episodes" in out and "3/3" in err
    dataset = minari.load_dataset("a/b/c-v2")
    assert assert_replays(dataset) == [7, 8, 9]
    assert dataset.total_steps == sum(map(len, dataset))
    differs = any((each.infos["pilot_action"][:-1] != each.actions).any() for each in dataset)
    assert differs == ("--noise" in options)
    metadata = dataset.storage.metadata
    assert "scripted pilot" in metadata["algorithm_name"] and "knows the map" in metadata["description"]


def test_a_level_file_is_found_from_another_folder(save, monkeypatch):
    Path("my.level").write_text(">..X\n")
    assert save("Maze --episodes 1 --set level=my.level --set obs=rays")[0] == 0
    monkeypatch.chdir("datasets")
    assert assert_replays(minari.load_dataset("hullcast/maze/pilot-v0")) == [0]


def test_wins_only_passes_over_losses_and_gives_up(save):
    fetch = "Fetch --wins-only --set obs=state --set frame_skip=8"
    assert save(f"{fetch} --episodes 6 --set max_ticks=110")[0] == 0
    dataset = minari.load_dataset("hullcast/fetch/pilot-v0")
    assert assert_replays(dataset)[-1] > 5
    assert [each["outcome"] for each in dataset.storage.get_episode_metadata(range(6))] == ["won"] * 6
    status, out, err = save(f"{fetch} --episodes 1 --set max_ticks=1")
    assert (status, out) == (1, "Nothing was saved.\n") and "won none" in err
    assert list(minari.list_local_datasets()) == ["hullcast/fetch/pilot-v0"]


def test_nothing_that_is_there_is_touched(save, datasets):
    fetch = "Fetch --set obs=state --set frame_skip=8 --episodes"
    save(f"{fetch} 1")
    before = contents(datasets)
    for bad in (
        "--name hullcast/fetch/pilot-v0",
        "--name hullcast/fetch/pilot-v0/inner-v0",
        "--name ../out-v0",
        "--name no-version",
        "--noise nan",
        "--first-seed -1",
        "--set task=maze",
        "--set colour=red",
        "--set frame_skip=0",
    ):
        status, out, err = save(f"{fetch} 2 {bad}")
        assert status in (1, 2) and err and not out, bad
        assert contents(datasets) == before
    assert "hullcast/fetch/pilot-v1: 2 episodes" in save(f"{fetch} 2")[1]
    assert before.items() <= contents(datasets).items()


def test_two_runs_at_once_each_get_a_name(save, monkeypatch):
    line, collect = "Fetch-v0 --episodes 2 --set obs=state --set frame_skip=8", command.collect

    def overtaken(*arguments):
        monkeypatch.setattr(command, "collect", collect)
        assert save(f"{line} --first-seed 50")[0] == 0
        collect(*arguments)

    monkeypatch.setattr(command, "collect", overtaken)
    status, out, _ = save(line)
    assert status == 0 and "pilot-v1: 2 episodes" in out
    datasets = [minari.load_dataset(f"hullcast/fetch/pilot-v{version}") for version in (0, 1)]
    assert list(map(assert_replays, datasets)) == [[50, 51], [0, 1]]


def test_a_disk_that_fills_keeps_what_was_written(save, monkeypatch):
    usage = shutil.disk_usage(".")
    free = iter([10**9, 10**9, 1000])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=next(free)))
    monkeypatch.setattr(writer, "MOST_BYTES", 0)
    status, out, err = save("Fetch --set obs=state --set frame_skip=8 --episodes 5")
    assert status == 1 and "2 episodes" in out and "full" in err
    assert assert_replays(minari.load_dataset("hullcast/fetch/pilot-v0")) == [0, 1]


def test_memory_does_not_grow_with_the_episodes(save, monkeypatch):
    monkeypatch.setattr(writer, "MOST_BYTES", 200_000)
    maze = "Maze --set width=32 --set height=32 --set max_episode_steps=30"

    def peak(episodes):
        tracemalloc.start()
        try:
            assert save(f"{maze} --episodes {episodes}")[0] == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    few = peak(6)
    assert peak(40) < 1.5 * few


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_keeps_the_finished_episodes():
    line = "Fetch --episodes 1000000 --set obs=state --set frame_skip=8"
    with subprocess.Popen(
        [sys.executable, "-m", "hullcast.demonstrations", *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "1/1000000" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    dataset = minari.load_dataset("hullcast/fetch/pilot-v0")
    assert (process.returncode, err) == (130, "") and f": {len(dataset):,} episode" in out
    assert assert_replays(dataset) == list(range(len(dataset))) != []


def test_the_manuals_examples_run(save):
    manual = (CHECKOUT / "docs/demonstrations.md").read_text().replace("\\\n", "")
    line = re.search(r"python -m hullcast.demonstrations (.*)", manual)[1]
    assert save(f"{line} --episodes 2")[0] == 0
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, names)
    assert len(names["dataset"]) == 2 and names["pairs"][-1][1].shape == (16,)
