"""examples/ppo.py. Skipped where PyTorch is not installed."""

import importlib.util
import json
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from playing import CHECKOUT

import hullcast
from hullcast import evaluate

torch = pytest.importorskip("torch", reason="PyTorch is not installed")

# In this process, since each new one would take seconds to import PyTorch.
spec = importlib.util.spec_from_file_location("ppo", CHECKOUT / "examples/ppo.py")
ppo = sys.modules["ppo"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(ppo)

SMALL = ["--worlds", 4, "--steps", 256, "--episodes", 3, "--set", "max_ticks=40"]
ROOM = "#######\n#.....#\n#>....#\n#.....#\n#######\n"


@pytest.fixture
def run(capfd):
    def run(*words, status=0):
        returned = ppo.main(list(map(str, words)))
        out, err = capfd.readouterr()
        assert returned == status, err
        return err if status else json.loads(out.splitlines()[-1])

    return run


def weights(path):
    return torch.cat([each.flatten() for each in ppo.load(Path(path))["network"].values()])


def learner_of(memory, worlds=16, **settings):
    settings = ppo.usual_settings("maze", pixels=False) | {"level": ROOM} | settings
    return ppo.Learner(ppo.Config("maze", settings, {}, memory, worlds, seed=0))


def test_it_learns_to_find_an_exit_and_draws_the_curve(run):
    Path("turn.level").write_text("#####\n#..X#\n#v..#\n#####\n")
    words = ["Maze-v0", "--set", "level=turn.level", "--set", "frame_skip=12", "--set", "max_ticks=144"]
    report = run(*words, "--worlds", 16, "--steps", 12_000, "--episodes", 50, "--plot", "curve.svg")
    assert report["random"]["won"] < 0.2 and report["trained"]["won"] > 0.9
    assert report["won"]["low"] < report["trained"]["won"] <= report["won"]["high"]
    assert "PPO on Maze-v0" in "".join(ElementTree.parse("curve.svg").getroot().itertext())


class Recall(hullcast.Task):
    """The first view alone says which way the third step should turn."""

    def setup(self, worlds):
        self.side, self.steps = np.zeros(len(worlds), int), np.zeros(len(worlds), int)

    def reset(self, worlds, which):
        self.side[which], self.steps[which] = np.where(worlds.random(which) < 0.5, -1, 1)[which], 0
        worlds.place(np.array([1.5, 2.5, 90]) + self.side[:, None] * [0, 0, 90], which)

    def reward(self, worlds):
        self.steps += 1
        turned = np.sign(worlds.poses[:, 2] - 90)
        worlds.place(np.tile([3.5, 2.5, 90], (len(worlds), 1)))
        return (self.steps == 3) & (turned == self.side)

    def ended(self, worlds):
        return self.steps == 3


@pytest.mark.parametrize("memory, low, high", [(True, 0.85, 1), (False, 0.35, 0.6)])
def test_only_memory_recalls_what_is_no_longer_in_view(memory, low, high):
    learner = learner_of(memory, worlds=32, obs=["rays"], own_task=Recall)
    for _ in range(20):
        learner.finished.clear()
        learner.update(10**9)
    assert low <= np.mean(learner.finished, axis=0)[0] <= high


def test_memory_starts_afresh_with_each_episode_and_training_sees_what_acting_saw():
    learner = learner_of(True, worlds=4, max_ticks=28)
    learner.gather()
    state = learner.actor.state
    inputs, rollout = learner.gather()
    inputs, starts = {name: x.flatten(0, 1) for name, x in inputs.items()}, rollout["starts"]
    again, forgetful = (learner.network(inputs, each, starts)[1].view(-1, 4) for each in (state, state * 0))
    assert torch.allclose(again, rollout["values"], atol=1e-6)
    first = int(starts[:, 0].int().argmax())
    assert first == 3 and (again[:first] != forgetful[:first]).all()
    assert torch.equal(again[first:], forgetful[first:])


@pytest.mark.parametrize("memory", [False, True])
def test_a_time_limit_is_worth_what_would_have_followed(memory):
    limited, endless = (learner_of(memory, max_ticks=ticks) for ticks in (20, -1))
    last, same = ([learner.step()[1] for _ in range(5)][-1] for learner in (limited, endless))
    assert last["ends"].all() and not same["ends"].any()
    following = endless.step()[1]["values"]
    assert following.abs().min() > 1e-5
    assert torch.allclose(last["rewards"], same["rewards"] + ppo.DISCOUNT * following, atol=1e-7)


def test_an_ending_is_worth_nothing_more_even_at_the_limit():
    learner = learner_of(False, own_task=Recall, max_ticks=12)
    last = [learner.step()[1] for _ in range(3)][-1]
    assert last["ends"].all() and set(last["rewards"].tolist()) <= {0, 1}


def test_advantages_are_the_sums_that_define_them():
    random = torch.Generator().manual_seed(0)
    rewards, values, chance = torch.rand(3, 13, 5, generator=random)
    ends = chance < 0.2
    found = ppo.advantages_of(rewards[:-1], values[:-1], ends[:-1], values[-1])
    for start, world in np.ndindex(12, 5):
        total = 0
        for step in range(start, 12):
            following = 0 if ends[step, world] else ppo.DISCOUNT * values[step + 1, world]
            error = rewards[step, world] + following - values[step, world]
            total += (ppo.DISCOUNT * ppo.TRACE) ** (step - start) * error
            if ends[step, world]:
                break
        assert found[start, world] == pytest.approx(float(total), abs=1e-5)


def test_the_network_gets_only_the_fields_of_state_that_a_player_could_sense():
    rows = (CHECKOUT / "docs/observations.md").read_text().splitlines()
    sensed = {row.split("`")[1] for row in rows if row.endswith("| no |")}
    given = ppo.inputs_of({"state": np.arange(14, dtype=np.float32)[None]})["numbers"][0]
    assert {hullcast.STATE_FIELDS[int(index)] for index in given} == sensed


def test_the_instruction_changes_what_is_made_of_a_picture():
    learner = ppo.Learner(ppo.Config("fetch", ppo.usual_settings("fetch", pixels=True), {}, False, 8, 0))
    inputs = learner.inputs
    swapped = inputs | {"words": inputs["words"].roll(1, 0)}
    assert not torch.equal(learner.network.encode(inputs), learner.network.encode(swapped))


@pytest.mark.parametrize(
    "words, privileged",
    [
        (["Fetch-v0", "--pixels", "--memory"], []),
        (["Memory-v0", "--pixels", "--set", "obs=gray+depth", "--set", "frame_stack=2"], ["depth"]),
        (["Stealth-v0", "--set", "obs=rays+sound", "--train-set", "random_start=True"], ["rays"]),
    ],
)
def test_a_run_is_repeatable_and_tests_on_what_training_held_out(run, words, privileged):
    seeds = {"a.pt": 1, "b.pt": 1, "c.pt": 2}
    first, second, _ = (run(*words, *SMALL, "--json", "--seed", seeds[f], "--checkpoint", f) for f in seeds)
    assert torch.equal(weights("a.pt"), weights("b.pt")) and not torch.equal(weights("a.pt"), weights("c.pt"))
    assert first["episodes"] == second["episodes"]
    assert [each["seed"] for each in first["episodes"]] == [1_000_000, 1_000_001, 1_000_002]
    assert first["training"]["privileged"] == privileged and "random_start" not in first["settings"]
    for name in ("split", "combinations") if words[0] == "Fetch-v0" else ("split",):
        assert (first["training"]["settings"][name], first["settings"][name]) == ("train", "test")


def test_evaluate_plays_the_same_episodes_from_a_checkpoint(run, monkeypatch):
    words = ["Stealth-v0", *SMALL, "--memory", "--set", "max_ticks=400", "--json", "--checkpoint", "run.pt"]
    report = run(*words, "--set", "random_start=True")
    monkeypatch.setenv("PPO_CHECKPOINT", "run.pt")
    played = evaluate.Job("stealth", ppo.make_policy, report["settings"]).play(evaluate.TEST_SEEDS[:3])
    returns = [each["return"] for each in report["episodes"]]
    assert len(set(returns)) > 1 and [each["return"] for each in played] == pytest.approx(returns)
    with pytest.raises(ValueError, match="--set frame_skip=4"):
        evaluate.Job("stealth", ppo.make_policy, report["settings"] | {"frame_skip": 1}).play([0])


def test_ctrl_c_keeps_a_whole_update_and_the_same_command_goes_on(run, monkeypatch):
    words, improve = [*SMALL, "--steps", 384, "--checkpoint", "run.pt"], ppo.Learner.improve
    with monkeypatch.context() as patch:
        patch.setattr(
            ppo.Learner, "improve", lambda *each: (signal.raise_signal(signal.SIGINT), improve(*each))
        )
        assert "go on" in run(*words, status=130)
    for steps in (128, 384):
        saved = ppo.load(Path("run.pt"))
        assert saved["steps"] == steps
        assert saved["optimizer"]["state"][0]["step"] == steps // 128 * ppo.EPOCHS * ppo.MINIBATCHES
        before = weights("run.pt")
        run(*words)
        assert torch.equal(before, weights("run.pt")) == (steps == 384)
    assert "another run" in run(*words, "--memory", status=2)
    assert [path.name for path in Path().iterdir()] == ["run.pt"]


@pytest.mark.parametrize("option, name", [("--plot", "out.svg"), ("--checkpoint", "out.pt")])
def test_a_file_of_another_kind_is_never_replaced(run, option, name):
    Path(name).write_text("my notes\n")
    run(*SMALL, option, name, status=2)
    assert Path(name).read_text() == "my notes\n"


@pytest.mark.parametrize("option, name", [("--plot", "out.svg"), ("--checkpoint", "out.pt")])
def test_a_read_only_file_is_never_replaced(run, option, name):
    run(*SMALL, "--checkpoint", "out.pt")
    Path("out.svg").write_text("<svg")
    Path(name).chmod(0o400)
    before = Path(name).read_bytes()
    assert name in run(*SMALL, "--steps", 512, option, name, status=1)
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize(
    "words, status, cause",
    [
        (["--set", "obs=rgb"], 2, "--pixels"),
        (["--set", "action=continuous"], 2, "action"),
        (["--test-set", "rays=9"], 2, "--set"),
        (["--test-set", "colour=1"], 1, "colour"),
        (["--checkpoint", "no/such.pt"], 1, "such.pt"),
    ],
)
def test_a_mistake_is_named_before_any_training(run, monkeypatch, words, status, cause):
    monkeypatch.delattr(ppo.Learner, "update")
    assert cause in run(*SMALL, *words, status=status)
