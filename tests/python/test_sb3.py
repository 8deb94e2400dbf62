"""HullcastVecEnv, beside Stable-Baselines3's own DummyVecEnv. Skipped where that is not installed."""

import numpy as np
import pytest
from playing import assert_same, make

sb3 = pytest.importorskip("stable_baselines3", reason="Stable-Baselines3 is not installed")

from stable_baselines3.common.env_checker import check_env  # noqa: E402
from stable_baselines3.common.env_util import make_vec_env  # noqa: E402
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor  # noqa: E402

from hullcast import Pilot  # noqa: E402
from hullcast.sb3 import HullcastVecEnv  # noqa: E402
from hullcast.settings import TASKS  # noqa: E402

SETTINGS = {"obs": "rays", "frame_skip": 8, "max_episode_steps": 40, "render_mode": "rgb_array"}


@pytest.fixture
def both():
    pair = HullcastVecEnv(4, task="combat", **SETTINGS), DummyVecEnv([lambda: make("Combat", **SETTINGS)] * 4)
    for envs in pair:
        envs.seed(3)
        envs.reset()
    return pair


def alike(both, call):
    ours, theirs = (call(envs) for envs in both)
    assert_same([ours], [theirs])
    return ours


@pytest.mark.parametrize("task", [task.title() for task in TASKS])
def test_stable_baselines_checker_passes(task):
    for settings in ({}, {"obs": "gray+state", "action": "continuous"}, {"obs": "rays"}):
        check_env(make(task, **settings).unwrapped)


def test_stable_baselines_learns_on_the_adapter():
    envs = VecMonitor(HullcastVecEnv(4, task="combat", obs="rays+state", frame_skip=20, max_episode_steps=25))
    model = sb3.PPO("MultiInputPolicy", envs, n_steps=64, seed=0, device="cpu").learn(512)
    assert max(episode["l"] for episode in model.ep_info_buffer) == 25


@pytest.mark.parametrize(
    ("obs", "settings", "inputs"),
    [
        ("rgb", {"frame_stack": 4, "channels": "first"}, [12]),
        ("depth", {"channels": "last", "byte_images": True}, [1]),
        ("labels", {"frame_stack": 2, "channels": "first"}, [2]),
        ("gray+depth+labels+sound", {"frame_stack": 3, "channels": "first", "byte_images": True}, [3] * 3),
    ],
)
def test_each_picture_gets_a_convolution(obs, settings, inputs):
    envs = HullcastVecEnv(2, task="combat", obs=obs, width=36, height=36, max_episode_steps=5, **settings)
    policy = "MultiInputPolicy" if "+" in obs else "CnnPolicy"
    options = {"normalize_images": obs != "labels"}
    model = sb3.PPO(policy, envs, n_steps=8, batch_size=16, n_epochs=1, policy_kwargs=options, device="cpu")
    layers = model.learn(16).policy.features_extractor.modules()
    assert [layer.cnn[0].in_channels for layer in layers if hasattr(layer, "cnn")] == inputs


@pytest.mark.parametrize("native", [True, False])
def test_the_logged_success_rate_counts_timeouts(native):
    settings = {"level": ">X\n", "obs": "state", "frame_skip": 20, "max_episode_steps": 4}
    envs = VecMonitor(HullcastVecEnv(4, **settings)) if native else make_vec_env(lambda: make(**settings), 4)
    model = sb3.PPO("MlpPolicy", envs, n_steps=64, n_epochs=1, seed=0, device="cpu").learn(256)
    assert list(model.ep_success_buffer) == [episode["r"] > 0 for episode in model.ep_info_buffer]
    assert 0 < np.mean(model.ep_success_buffer) < 1


def test_its_steps_and_infos_are_alike(both):
    for actions in np.random.default_rng(0).integers(9, size=(100, 4)):
        alike(both, lambda envs, actions=actions: envs.step(actions))


def test_each_world_gets_its_own_options_once(both):
    for envs in both:
        envs.set_options([{"layout_seed": seed} for seed in range(10, 14)])
    alike(both, lambda envs: envs.reset())
    assert alike(both, lambda envs: envs.get_attr("layout_seed")) == [10, 11, 12, 13]
    for envs in both:
        envs.set_options([{}, {"level": ">.g\n"}, {}, {}])
    alike(both, lambda envs: envs.reset())
    assert alike(both, lambda envs: envs.get_attr("layout_seed", [1])) == [None]
    ours = both[0]
    before = ours.env_method("snapshot")
    for options in ([{}] * 3, [{"layout_seed": 1}, {}, {}, {"size": 9}]):
        ours.set_options(options)
        with pytest.raises(ValueError, match="option"):
            ours.reset()
    assert ours.env_method("snapshot") == before


def test_attributes_and_methods_are_those_of_the_worlds_named(both):
    before = alike(both, lambda envs: envs.env_method("snapshot"))
    alike(both, lambda envs: envs.env_method("reset", seed=9, options={"layout_seed": 5}, indices=[2, 0]))
    after = alike(both, lambda envs: envs.env_method("snapshot"))
    assert [one == other for one, other in zip(before, after, strict=True)] == [False, True, False, True]
    alike(both, lambda envs: envs.env_method("restore", before[1], indices=-1))
    for name in ("pose", "layout_seed", "action_space", "observation_space", "action_names", "render_mode"):
        alike(both, lambda envs, name=name: envs.get_attr(name, [3, 1]))
    alike(both, lambda envs: envs.env_method("top_view", 32, 32, indices=1))
    alike(both, lambda envs: envs.render())
    alike(both, lambda envs: (envs.has_attr("pose"), envs.has_attr("nothing"), envs.metadata["render_fps"]))


def test_what_it_cannot_do_raises(both):
    ours = both[0]
    with pytest.raises(AttributeError, match="cannot be set"):
        ours.set_attr("difficulty", 4, indices=[0])
    with pytest.raises(AttributeError):
        ours.env_method("step", 0, indices=[0])
    with pytest.raises(IndexError):
        ours.get_attr("pose", 4)


def test_the_pilot_drives_it_through_a_wrapper():
    envs = VecMonitor(HullcastVecEnv(3, task="fetch", obs="state", frame_skip=4))
    envs.seed(0)
    envs.reset()
    pilot = Pilot(envs)
    outcomes = [info["outcome"] for _ in range(150) for info in envs.step(pilot())[3] if "outcome" in info]
    assert outcomes.count("won") >= 0.9 * len(outcomes) > 6
