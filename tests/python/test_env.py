"""A single environment."""

import copy
import math
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image
from playing import DATA, EVERYTHING, actions_for, assert_same, every_task, make, rollout

import hullcast
from hullcast._native import lib

HALL = "fog-distance: 0\n\n########\n#......#\n#>.....#\n#......#\n########\n"


def finish(env, policy, seed=0):
    observation, _ = env.reset(seed=seed)
    total = 0
    while True:
        observation, reward, terminated, truncated, info = env.step(policy(observation))
        total += reward
        if terminated or truncated:
            return total, info


@pytest.mark.parametrize("task", [task.title() for task in hullcast.settings.TASKS])
@pytest.mark.parametrize(
    "settings", [{}, {"obs": "rays", "action": "continuous"}, {"obs": ["gray", "state"]}]
)
def test_gymnasiums_checker_passes(task, settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(make(task, **settings).unwrapped)


@every_task
def test_every_observation_stays_in_its_space_and_is_the_callers_to_keep(task):
    env = make(task, frame_skip=4, **EVERYTHING)
    first, _ = env.reset(seed=1)
    kept = copy.deepcopy(first)
    assert all(result[0] in env.observation_space for result in rollout(env, actions_for(env, 300)))
    assert_same([first], [kept])


def test_depth_is_in_cells_and_the_forms_of_a_picture_agree():
    seen, _ = make(level=HALL, obs="rgb,gray,depth,labels,rays", width=101, height=75, rays=3).reset()
    assert seen["depth"][37, 50] == pytest.approx(5.5)
    assert [hullcast.LABELS[label] for label in seen["labels"][[0, 37, 74], 50]] == [
        "ceiling",
        "wall",
        "floor",
    ]
    assert np.abs(seen["gray"][..., 0] - seen["rgb"] @ [0.299, 0.587, 0.114]).max() < 1.5
    assert seen["rays"][:, 0] == pytest.approx([1.5 / math.sin(math.radians(30)), 5.5, 3], abs=1e-4)
    for simd in ("128", "avx2"):
        for name in ("rgb", "gray", "depth", "labels"):
            alone, _ = make(level=HALL, obs=name, width=101, height=75, simd=simd).reset()
            assert np.array_equal(alone, seen[name])


def test_the_sky_is_at_the_greatest_depth():
    depth, _ = make(level="ceiling: sky\n" + HALL, obs="depth", max_depth=5).reset()
    assert depth[0, 80] == depth[60, 80] == depth.max() == 5


@pytest.mark.parametrize(
    ("row", "kind", "distance"),
    [
        *((">..#", "wall", 2.5), (">..P.", "wall", 2.5), (">..=.", "cover", 2.5), (">..D.", "door", 3)),
        *((">..K.", "locked", 3), (">..X", "exit", 3), (">..o", "obstacle", 3), (">..m", "pickup", 3)),
        *((">..k", "key", 3), (">..T", "objective", 3), (">..c", "survivor", 3), (">m=g", "enemy", 3)),
        (">.Dg", "door", 2),
    ],
)
def test_a_ray_tells_what_it_met(row, kind, distance):
    rays, _ = make(level=row + "\n", obs="rays", rays=1).reset()
    assert (hullcast.RAY_KINDS[int(rays[0, 1])], rays[0, 0]) == (kind, pytest.approx(distance))


def test_a_far_enemy_does_not_slip_between_two_rays():
    env = make(level=">" + "." * 20 + "g\n", obs="rays")
    rays, _ = env.reset()
    assert hullcast.RAY_KINDS.index("enemy") in rays[:, 1]


@every_task
def test_a_reset_world_equals_a_new_one(task):
    used, new = (make(task, layout_seed=5, frame_skip=3, **EVERYTHING).unwrapped for _ in range(2))
    used.reset(seed=1)
    rollout(used, actions_for(used, 500, seed=9))
    assert_same([used.reset(seed=2)], [new.reset(seed=2)])
    assert used.snapshot() == new.snapshot()
    assert_same(*(rollout(env, actions_for(env, 300)) for env in (used, new)))


def test_the_layout_seed_is_apart_from_the_episode_seed():
    def layout_after(env, **reset):
        env.reset(**reset)
        return env.layout_seed, env.top_view().tobytes()

    free, fixed, some = (make(layout_seed=seeds).unwrapped for seeds in (None, 7, range(10, 13)))
    assert layout_after(free, seed=1) != layout_after(free, seed=2)
    assert (
        layout_after(fixed, seed=1)
        == layout_after(fixed, seed=2)
        == layout_after(free, options={"layout_seed": 7})
    )
    assert layout_after(fixed)[1] == layout_after(make(level="maze:7").unwrapped)[1]
    assert {layout_after(some, seed=seed)[0] for seed in range(40)} == {10, 11, 12}


@every_task
def test_a_restored_or_copied_world_matches_its_source_for_1000_steps(task):
    env = make(task, frame_skip=4, **EVERYTHING).unwrapped
    env.reset(seed=3)
    observation = rollout(env, actions_for(env, 60, seed=1))[-1][0]
    snapshot, actions = env.snapshot(), actions_for(env, 1000)
    copies = [
        copy.deepcopy(env),
        pickle.loads(pickle.dumps(env)),
        make(task, frame_skip=4, **EVERYTHING).unwrapped,
    ]
    source = rollout(env, actions)
    env.reset()
    for each in (env, copies[-1]):
        assert_same([each.restore(snapshot)], [observation])
    for each in (env, *copies):
        assert_same(rollout(each, actions), source)


def test_a_restored_escort_goes_on_alike():
    env = make(
        "Contract", level="rescue: escort\n\nX....D...>c.c\n", obs="state", **hullcast.Pilot.SETTINGS
    ).unwrapped
    env.reset(seed=0)
    pilot, other = hullcast.Pilot(env), copy.deepcopy(env)
    over = False
    while not over:
        other.restore(env.snapshot())
        command = pilot()
        over = env.step(command)[2]
        other.step(command)
        assert other.snapshot() == env.snapshot()


def test_restoring_through_the_wrappers_winds_the_time_limit_back():
    env = make(obs="state", max_episode_steps=10)
    env.reset(seed=0)
    env.step(0)
    snapshot = env.unwrapped.snapshot()
    for _ in range(2):
        assert [env.step(0)[3] for _ in range(9)] == [False] * 8 + [True]
        hullcast.restore(env, snapshot)


def test_a_snapshot_from_elsewhere_is_refused_and_nothing_changes():
    def snapshot_of(task="Maze", **settings):
        env = make(task, **settings).unwrapped
        env.reset(seed=0)
        return env.snapshot()

    env = make(layout_seed=1).unwrapped
    env.reset(seed=0)
    own = env.snapshot()
    world_size = lib.hc_world_snapshot_size(env.batch.world(0))
    build = len(own) - world_size
    assert own[build : build + 8] in snapshot_of(level=HALL)
    strangers = [snapshot_of("Combat"), snapshot_of(layout_seed=2), snapshot_of(level=HALL)]
    strangers += [snapshot_of(layout_seed=1, size=9), snapshot_of(layout_seed=1, difficulty=3)]
    for snapshot in strangers:
        with pytest.raises(ValueError, match="another.* level"):
            env.restore(snapshot)
    with pytest.raises(ValueError, match="another build"):
        env.restore(own[:build] + b"12345678" + own[build + 8 :])
    for at in range(0, len(own), 7):
        for damaged in (own[:at], own[:at] + bytes([own[at] ^ 1]) + own[at + 1 :]):
            with pytest.raises(ValueError, match="snapshot"):
                env.restore(damaged)
    assert env.snapshot() == own


def test_rewards_are_as_documented_and_can_be_changed():
    total, info = finish(make(level=">.X\n"), lambda _: 1)
    assert (info["outcome"], info["is_success"]) == ("won", True)
    assert total == pytest.approx(1 - 0.0001 * info["ticks"])
    assert finish(make(level=">..X\n", rewards={"tick": 0, "new_cell": 10}), lambda _: 1)[0] == 31
    total, info = finish(make("Combat", level=">...g\n", obs="state"), lambda _: 8)
    assert total == pytest.approx(1 + 1 + 0.01 * (60 - info["damage_taken"]))
    total, info = finish(make("Stealth", level=">...gX\n", obs="state"), lambda _: 0)
    assert (info["outcome"], total) == ("failed", pytest.approx(-1 - 0.0001 * info["ticks"]))


def test_a_maze_is_15_cells_and_2100_steps():
    env = make(obs="state")
    env.reset(seed=0)
    assert [env.step(0)[3] for _ in range(2100)].index(True) == 2099
    assert env.unwrapped.pose[:2].tolist() == [1.5, 1.5]


def test_frame_skip_repeats_the_action():
    one, four = (make(level=HALL, obs="state", frame_skip=skip).unwrapped for skip in (1, 4))
    for env, steps in ((one, 8), (four, 2)):
        env.reset()
        rollout(env, [1] * steps + [3] * steps)
    assert one.pose.tolist() == four.pose.tolist()
    assert one.pose[2] == 16


@pytest.mark.parametrize("task", ["Maze", "Combat", "Rescue", "Contract"])
def test_the_pilot_wins(task):
    env = make(task, obs="state", **hullcast.Pilot.SETTINGS)
    pilot = hullcast.Pilot(env)
    results = [finish(env, pilot, seed)[1] for seed in range(10)]
    assert sum(info["is_success"] for info in results) >= 8
    assert " " in pilot.reason
    if task == "Combat":
        assert max(info["kills"] for info in results) == 6
        assert finish(env, hullcast.Pilot(env, orders="don't fire"))[1]["shots"] == 0


def test_a_quiet_pilot_with_a_handicap_wins_without_a_shot():
    env = make("Stealth", obs="state", **hullcast.Pilot.SETTINGS)
    pilot = hullcast.Pilot(env, style="quiet", handicap=True)
    results = [finish(env, pilot, seed)[1] for seed in range(3)]
    assert any(info["is_success"] and info["shots"] == 0 for info in results)
    with pytest.raises(ValueError, match="loud"):
        hullcast.Pilot(env, style="soft")


def test_a_quiet_pilot_wins_three_fifths_of_stealth():
    env = make("Stealth", obs="state", **hullcast.Pilot.SETTINGS)
    pilot = hullcast.Pilot(env, style="quiet")
    results = [finish(env, pilot, seed)[1] for seed in range(50)]
    assert sum(info["is_success"] for info in results) >= 30
    assert not any(info["outcome"] == "timeout" for info in results)

    took_down = [seed for seed, info in enumerate(results) if info["kills"]][:3]
    assert took_down
    pilot = hullcast.Pilot(env, style="quiet", orders="don't attack")
    assert not any(finish(env, pilot, seed)[1]["kills"] for seed in took_down)


def test_a_level_shows_its_kinds_own_pictures_and_needs_no_sounds(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "imp.png")
    header = "kind imp: like=hound height=1 sprite=imp.png glow=yes die-sound=a.ogg\nmusic: b.ogg\n"
    (tmp_path / "my.level").write_text(header + "I: imp facing=west\n\n>.I.X\n")
    seen = make(level=tmp_path / "my.level").reset()[0]
    assert seen[60, 80, 0] > 200 > 20 > seen[60, 80, 1]


def test_a_level_comes_at_construction_or_at_reset(tmp_path):
    Image.new("RGB", (4, 4), "red").save("é.png")
    (tmp_path / "my.level").write_bytes("\ufefftexture t: é.png\r\nW: wall=t\r\n\r\n>W\r\n".encode())
    env = make(level=HALL)
    hall = env.reset()[0]
    red = env.reset(options={"level": tmp_path / "my.level"})[0]
    assert red[60, 80, 0] > 200 > 20 > red[60, 80, 1]
    assert np.array_equal(pickle.loads(pickle.dumps(env)).reset()[0], red)
    with pytest.raises(ValueError, match="level text:2: .*start"):
        env.reset(options={"level": ">.\n.>\n"})
    assert np.array_equal(env.step(0)[0], red)
    assert not np.array_equal(env.reset(options={"level": None})[0], hall)


@pytest.mark.skipif(not (DATA / "wolf3d").is_dir(), reason="no shareware files")
def test_a_wolfenstein_floor_is_a_level():
    env = make("Contract", level=f"wolf3d:{DATA / 'wolf3d'}:1", obs="rays", **hullcast.Pilot.SETTINGS)
    assert finish(env, hullcast.Pilot(env))[1]["outcome"] == "won"
    with pytest.raises(ValueError, match="no such floor"):
        make(level=f"wolf3d:{DATA / 'wolf3d'}:11")


def test_it_renders_to_an_array_and_to_a_window():
    import pygame

    array, window = make("Combat", render_mode="rgb_array"), make("Combat", render_mode="human")
    for env in (array, window):
        env.reset(seed=0)
    shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
    assert np.array_equal(shown[::2, ::2], array.render())
    window.close()


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        *(({"width": 0}, ValueError), ({"width": 2**32 + 64}, ValueError), ({"height": 4321}, ValueError)),
        *(({"width": 64.0}, TypeError), ({"rays": -1}, ValueError), ({"obs": "smell"}, ValueError)),
        *(({"obs": []}, ValueError), ({"obs": 3}, ValueError), ({"frame_skip": 0}, ValueError)),
        *(({"fov": math.nan}, ValueError), ({"fov": 200}, ValueError), ({"size": 8}, ValueError)),
        *(
            ({"difficulty": "hard"}, TypeError),
            ({"rewards": {"fun": 1}}, ValueError),
            ({"colour": 1}, TypeError),
        ),
        *(({"layout_seed": -1}, ValueError), ({"level": 7}, TypeError), ({"level": "ship:x"}, ValueError)),
        ({"level": "missing.level"}, FileNotFoundError),
    ],
)
def test_bad_settings_raise(settings, error):
    with pytest.raises(error):
        make(**settings)


def test_bad_actions_raise_and_change_nothing():
    cases = {
        "discrete": [-1, 8, 2**40, 2**70, 1.0, math.nan, "1", None, [1, 2], [[1]]],
        "continuous": [[0, 0, math.nan, 0], [math.inf, 0, 0, 0], np.zeros(5), 0, ["a"] * 4],
        "command": [[128, 0, 0, 0, 0, 0, 0], [2**32, 0, 0, 0, 0, 0, 0], np.full(7, 0.5), [math.inf] * 7],
    }
    for kind, actions in cases.items():
        env = make(action=kind).unwrapped
        env.reset(seed=0)
        before = env.snapshot()
        for action in actions:
            with pytest.raises((TypeError, ValueError), match="action|command"):
                env.step(action)
        assert env.snapshot() == before


def test_use_out_of_turn_raises():
    env = make(level=">X\n", render_mode="rgb_array").unwrapped
    uses = [lambda: env.step(0), env.render, env.snapshot, env.top_view, lambda: env.pose]
    for use in uses:
        with pytest.raises(gymnasium.error.ResetNeeded):
            use()
    finish(env, lambda _: 1)
    with pytest.raises(gymnasium.error.ResetNeeded, match="over"):
        env.step(0)
    snapshot = env.snapshot()
    env.close()
    env.close()
    for use in [*uses, env.reset, lambda: env.restore(snapshot)]:
        with pytest.raises(gymnasium.error.ClosedEnvironmentError):
            use()
