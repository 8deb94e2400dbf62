"""What Gymnasium and PettingZoo lead a user to expect of any environment."""

import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.wrappers import MaxAndSkipObservation, TimeLimit
from playing import actions_for, assert_same, make, make_vec, rollout

import hullcast
from hullcast.crew import CrewEnv

TOTALS = {"ticks", "score", "shots", "kills", "damage_dealt", "damage_taken", "rescued", "times_seen"}
SHUT_IN = ">.#X\n"


def assert_timed_out(info, ticks):
    assert set(info) >= TOTALS
    assert (info["outcome"], info["is_success"], info["ticks"]) == ("timeout", False, ticks)


def infos_until_the_end(env):
    infos, over = [], False
    while not over:
        *_, terminated, truncated, info = env.step(0)
        infos.append(info)
        over = terminated or truncated
    return infos


def layouts(env, count=3):
    return [(env.reset(), env.unwrapped.layout_seed)[1] for _ in range(count)]


@pytest.mark.parametrize(("limit", "steps"), [(None, 2100), (1, 1), (7, 7), (2500, 2500)])
def test_only_the_last_step_of_an_episode_that_times_out_has_its_result(limit, steps):
    env = make(obs="state", max_episode_steps=limit)
    for _ in range(2):
        env.reset()
        *earlier, last = infos_until_the_end(env)
        assert earlier == [{}] * (steps - 1)
        assert_timed_out(last, steps)


def test_a_time_limit_is_seen_through_other_wrappers_copies_and_restores():
    env = TimeLimit(MaxAndSkipObservation(make(obs="state", max_episode_steps=-1), skip=3), 4)
    env.reset(seed=0)
    assert_timed_out(infos_until_the_end(env)[-1], 12)
    env = make(obs="state", max_episode_steps=9)
    env.reset(seed=0)
    env.step(0)
    snapshot, alone = env.unwrapped.snapshot(), copy.deepcopy(env.unwrapped)
    for each in (pickle.loads(pickle.dumps(env)), env):
        assert_timed_out(infos_until_the_end(each)[-1], 9)
    hullcast.restore(env, snapshot)
    assert_timed_out(infos_until_the_end(env)[-1], 9)
    assert [alone.step(0)[4] for _ in range(20)] == [{}] * 20
    assert_timed_out(alone.result(), 21)


@pytest.mark.parametrize("mode", ["sync", "async", "vector_entry_point"])
def test_every_kind_of_vector_tells_a_win_from_a_timeout(mode):
    envs = make_vec(num_envs=2, vectorization_mode=mode, level=">X\n", obs="state", max_episode_steps=60)
    envs.reset(seed=0)
    ends = {}
    for _ in range(60):
        *_, terminated, truncated, info = envs.step(np.array([0, 1]))
        for world in np.flatnonzero(terminated | truncated):
            assert info["_outcome"][world]
            ends.setdefault(world, {name: values[world] for name, values in info.items()})
    envs.close()
    assert_timed_out(ends[0], 60)
    assert (ends[1]["outcome"], ends[1]["is_success"]) == ("won", True)


def test_a_crew_that_times_out_is_told_so():
    env = CrewEnv(2, task="maze", obs="state", max_cycles=5, frame_skip=2)
    env.reset(seed=0)
    while env.agents:
        infos = env.step(dict.fromkeys(env.agents, 0))[4]
    for agent in env.possible_agents:
        assert_timed_out(infos[agent], 10)


def test_the_native_step_limit_follows_gymnasiums():
    def first_truncation(envs, start=0):
        return next((step for step in range(start + 1, 2200) if envs.step([0])[3][0]), None)

    endless, usual = (
        make_vec("Maze", 1, obs="state", max_episode_steps=-1),
        hullcast.HullcastVectorEnv(task="Maze", obs="state"),
    )
    for envs in (endless, usual):
        envs.reset(seed=0)
    assert (first_truncation(endless), first_truncation(usual)) == (None, 2100)
    usual.restore(endless.snapshot())
    assert first_truncation(usual) == 1
    for steps in (0, -2):
        with pytest.raises(ValueError, match="max_episode_steps"):
            make_vec(max_episode_steps=steps)


@pytest.mark.parametrize("maker", [make, make_vec, lambda **settings: CrewEnv(task="maze", **settings)])
def test_an_option_that_would_do_nothing_raises_and_changes_nothing(maker):
    env = maker(obs="state").unwrapped
    env.reset(seed=0)
    before = env.snapshot()
    for options in ({"size": 31}, {"layout_sead": 1}, {"level": SHUT_IN, "layout_seed": 3}):
        with pytest.raises(ValueError, match="no option|one layout"):
            env.reset(seed=1, options=options)
    assert env.snapshot() == before
    env.reset(options={"level": SHUT_IN})
    with pytest.raises(ValueError, match="one layout"):
        env.reset(options={"layout_seed": 3})
    env.reset(options={"level": None, "layout_seed": 3})
    for settings in ({"level": SHUT_IN, "layout_seed": 3}, {"level": SHUT_IN, "size": 9}):
        with pytest.raises(ValueError, match="a level"):
            maker(**settings)


def test_size_is_only_for_mazes_and_a_level_has_no_layout_seed():
    with pytest.raises(ValueError, match="does not apply to combat"):
        make("Combat", size=31)
    assert layouts(make(level=SHUT_IN, obs="state"), 1) == [None]


def test_a_seed_gives_the_layouts_that_it_always_has():
    env = make(obs="state")
    env.reset(seed=0)
    assert [env.unwrapped.layout_seed, *layouts(env)] == [3220144176, 867839785, 1352303629, 3963280778]


@pytest.mark.parametrize("bits", [np.random.PCG64, np.random.MT19937])
def test_np_random_decides_the_next_episodes(bits):
    def after(generator_seed, reset_seed):
        env = make(obs="state")
        if reset_seed is not None:
            env.reset(seed=reset_seed)
        env.np_random = np.random.Generator(bits(generator_seed))
        return layouts(env)

    assert after(5, None) == after(5, 1) == after(5, 2) != after(6, 1)
    assert len(set(after(5, 1))) == 3


def test_a_generator_that_is_saved_and_put_back_repeats_the_episodes():
    lots = random.Random(0)
    for _ in range(20):
        env, seed = make(obs="state"), lots.getrandbits(lots.choice([8, 64, 128]))
        env.reset(seed=seed)
        first = env.unwrapped.layout_seed
        layouts(env, lots.randrange(3))
        env.np_random.random(lots.randrange(3))
        saved, state = copy.deepcopy(env.np_random), env.np_random.bit_generator.state
        expected = layouts(env)
        env.np_random = saved
        resumed = make(obs="state")
        resumed.np_random.bit_generator.state = state
        assert layouts(env) == layouts(resumed) == expected
        env.np_random = np.random.default_rng(seed)
        assert layouts(env, 1) == [first]


def test_np_random_decides_a_vectors_resets_and_autoresets():
    def after(generator_seed, reset_seed, resets):
        envs = make_vec(obs="state", max_episode_steps=1)
        envs.reset(seed=reset_seed)
        envs.np_random = np.random.default_rng(generator_seed)
        envs.reset() if resets else rollout(envs, [[0] * 4] * 2)
        return envs.snapshot()

    for resets in (True, False):
        assert after(5, 1, resets) == after(5, 2, resets) != after(6, 1, resets)


@pytest.mark.parametrize(
    ("maker", "seed"),
    [(make, None), (make_vec, None), (make_vec, 2**64 - 2), (make_vec, [7, None, 2**70, 1])],
)
def test_np_random_seed_repeats_what_was_played(maker, seed):
    env = maker("Combat", obs="rays", max_episode_steps=15)
    actions = actions_for(env, 50)
    played = [env.reset(seed=seed), *rollout(env, actions)]
    assert_same([env.reset(seed=env.np_random_seed), *rollout(env, actions)], played)


def test_whole_floats_are_a_command():
    ints, floats = (make("Combat", obs="rays", action="command") for _ in range(2))
    for env in (ints, floats):
        env.reset(seed=0)
    actions = actions_for(ints, 30)
    assert_same(rollout(ints, actions), rollout(floats, [each.astype(np.float32) for each in actions]))


@pytest.mark.parametrize("action", ["discrete", "continuous", "command"])
def test_booleans_are_numbers_as_they_are_to_a_space(action):
    numbers, booleans = (make(obs="rays", action=action) for _ in range(2))
    for env in (numbers, booleans):
        env.reset(seed=0)
    first = np.arange(np.prod(numbers.action_space.shape)).reshape(numbers.action_space.shape) == 0
    assert_same(rollout(numbers, [first.astype(int)] * 5), rollout(booleans, [first] * 5))


def test_what_a_level_says_to_no_effect_is_a_warning():
    with pytest.warns(UserWarning, match="level text:1: .*color"):
        make(level="g: sentry color=#f00\n\n>.gX\n")


@pytest.mark.parametrize("maker", [make, make_vec, CrewEnv])
def test_render_fps_is_steps_a_second_and_render_mode_can_be_set(maker):
    assert [maker(frame_skip=skip).metadata["render_fps"] for skip in (1, 4, 8)] == [60, 15, 7.5]
    env = maker(obs="state").unwrapped
    env.reset(seed=0)
    env.render_mode = "rgb_array"
    assert np.shape(env.render())[-3:] == (300, 480, 3)


@pytest.fixture(params=["numpy", "torch"])
def xp(request):
    """NumpyToTorch is ArrayConversion to torch, and that fails or works alike for any library."""
    return pytest.importorskip(request.param, reason="torch is not installed")


@pytest.mark.parametrize(
    "settings",
    [{}, {"autoreset_mode": "same_step"}, {"vectorization_mode": "sync"}],
    ids=["native", "same_step", "sync"],
)
def test_array_conversion_carries_a_vectors_outcomes(xp, settings):
    envs = make_vec(num_envs=2, obs="rays+state", max_episode_steps=60, **settings)
    envs = gymnasium.wrappers.vector.ArrayConversion(envs, env_xp=np, target_xp=xp)
    envs.reset(seed=0, options={"layout_seed": 3})
    envs.reset(seed=0, options={"level": ">X\n"})
    while not (result := envs.step(xp.asarray([0, 1])))[2].any():
        pass
    info, array = result[4].get("final_info", result[4]), type(xp.asarray(0))
    assert info["outcome"].tolist() == [None, "won"]
    assert isinstance(info["is_success"], array) and info["is_success"].tolist() == [False, True]
    if "final_obs" in result[4]:
        assert isinstance(result[4]["final_obs"][1]["rays"], array)


def test_numpy_to_torch_carries_outcomes():
    torch = pytest.importorskip("torch", reason="torch is not installed")
    envs = gymnasium.wrappers.vector.NumpyToTorch(make_vec(num_envs=2, max_episode_steps=1))
    envs.reset(seed=0)
    frames, *_, info = envs.step(torch.tensor([0, 1]))
    assert isinstance(frames, torch.Tensor) and info["outcome"].tolist() == ["timeout"] * 2


def test_array_conversion_carries_a_single_outcome(xp):
    env = gymnasium.wrappers.ArrayConversion(make(obs="state", max_episode_steps=1), env_xp=np, target_xp=xp)
    env.reset(seed=0)
    assert_timed_out(env.step(xp.asarray(0))[4], 1)
