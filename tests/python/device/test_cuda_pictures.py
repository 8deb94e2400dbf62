"""A GPU's observations have the CPU's bits."""

import numpy as np
import pytest
from comparing import TINY, assert_play_alike, pair
from PIL import Image
from playing import DATA, EVERYTHING, actions_for, every_task, make_vec

import hullcast


@every_task
def test_every_observation_has_the_cpus_bits(task):
    envs = pair(task, 3, threads=2, frame_skip=6, max_episode_steps=14, **EVERYTHING)
    results = assert_play_alike(envs, actions_for(envs[0], 30))
    assert len(np.unique(results[5][0]["rgb"])) > 50


@pytest.mark.parametrize(("task", "own_art"), [("Maze", False), ("Maze", True), ("Fetch", False)])
def test_randomised_looks_have_the_cpus_bits(task, own_art):
    Image.new("RGB", (8, 8), "#c0a080").save("moss.png")
    level = "texture moss: moss.png\nfloor: moss\non enter 1,0: light 0,0-5,0 off\n\n>....X\n"
    with open("moss.level", "w") as file:
        file.write(level)
    settings = {"level": "moss.level"} if own_art else {"layout_seed": 1, "random_start": True}
    settings |= {"randomize": True, "frame_skip": 10, "max_episode_steps": 4, "autoreset_mode": "same_step"}
    assert_play_alike(pair(task, 3, width=16, height=12, **settings), [np.ones(3, np.int64)] * 14)


@pytest.mark.parametrize("task", ["Memory", "Fetch"])
def test_a_cue_and_an_instruction_have_the_cpus_bits(task):
    settings = {**EVERYTHING, "obs": "rgb+gray+depth+labels+rays+instruction", "autoreset_mode": "same_step"}
    envs = pair(task, 3, threads=2, frame_skip=6, max_ticks=50, **settings)
    results = assert_play_alike(envs, actions_for(envs[0], 30))
    assert len({result[0]["instruction"].tobytes() for result in results}) > 1


def test_assaults_own_enemies_have_the_cpus_bits():
    settings = {"frame_skip": 12, "max_ticks": 360, "autoreset_mode": "same_step", **EVERYTHING}
    results = assert_play_alike(
        pair("Assault", 3, difficulty=4, **settings), [np.full(3, 3), np.full(3, 8)] * 20
    )
    assert np.any([result[0]["labels"] == hullcast.LABELS.index("enemy") for result in results])


@pytest.mark.parametrize(
    ("width", "height", "fov"), [(1, 1, 90), (64, 64, 90), (160, 120, 150), (33, 200, 10)]
)
def test_any_size(width, height, fov):
    envs = pair("Combat", 2, obs="rgb+depth", width=width, height=height, fov=fov, max_depth=7, frame_skip=9)
    assert_play_alike(envs, [np.array([1, 8]), np.array([2, 8])])


@pytest.mark.parametrize("obs", ["sound", "gray+depth+labels+state+sound"])
def test_sound_and_a_channel_axis(obs):
    layout = {"channels": "first", "frame_stack": 1} if "+" in obs else {}
    settings = {"frame_skip": 20, "max_episode_steps": 7, "autoreset_mode": "same_step", **layout, **TINY}
    results = assert_play_alike(pair("Combat", obs=obs, **settings), [np.array([8, 1, 8, 2])] * 10)
    assert np.any([each[0]["sound"] if layout else each[0] for each in results])


@pytest.mark.parametrize(
    "settings", [{"frame_stack": 2}, {"channels": "first"}, {"byte_images": True, "obs": "depth"}]
)
def test_what_only_the_cpu_lays_out_raises(settings):
    with pytest.raises(ValueError, match='does not work with device="cuda"'):
        make_vec(device="cuda", **settings)


@pytest.mark.parametrize("obs", ["gray", "labels", "rays", ["state"]])
def test_one_kind_alone(obs):
    envs = pair("Combat", obs=obs, rays=40, **TINY)
    assert_play_alike(envs, actions_for(envs[0], 10))
    assert envs[1].observation_space == envs[0].observation_space


def test_a_level_with_its_own_art_and_every_kind_of_wall(own_art):
    envs = pair("Contract", 4, level=own_art, frame_skip=8, threads=2, **EVERYTHING)
    wait, forward, left, right, use = (0, 1, 2, 3, 7)
    # Through the door, at the pushwall, and a turn on the spot.
    scripts = [
        [use, wait, wait, wait] + [forward] * 8,
        [right] * 6 + [use] + [wait] * 5,
        [left] * 12,
        [right] * 12,
    ]
    results = assert_play_alike(envs, [*np.transpose(scripts), *actions_for(envs[0], 20)])
    assert {0, 1, 3, 4} <= set(np.unique([result[0]["labels"] for result in results]))


def test_a_column_with_more_runs_than_a_band_has_rows():
    steps = "".join(
        f"{letter}: cover height={0.02 * (i + 1):.2f}\n" for i, letter in enumerate("ABCEFGHIJKLM")
    )
    level = f"{steps}\n{'#' * 17}\n#>.ABCEFGHIJKLM.#\n{'#' * 17}\n"
    results = assert_play_alike(
        pair("Maze", 1, level=level, obs="rgb+depth", width=3, height=400, fov=10), []
    )
    assert len(np.unique(results[0][0]["depth"][0, 200:, 1])) > 16


@pytest.mark.skipif(not (DATA / "wolf3d").is_dir(), reason="no shareware files")
def test_a_wolfenstein_floor():
    envs = pair("Contract", 2, level=f"wolf3d:{DATA / 'wolf3d'}:1", frame_skip=10, **EVERYTHING)
    assert_play_alike(envs, [np.array([action, 2]) for action in [1] * 4 + [7] + [1] * 15])


LIGHTS = {
    "switch": "light: 0.6\nl: light-switch facing=west\n*: lamp-fixture\n\n#####\n#>l##\n#.*.#\n#####\n",
    "trigger": "W: wall=switch\non use 2,1: light 1,1-3,2 0.2\n\n#####\n#>W.#\n#...#\n#####\n",
}


@pytest.mark.parametrize("level", LIGHTS)
def test_a_world_whose_lights_change_has_cells_of_its_own(level):
    envs = pair("Contract", 3, level=LIGHTS[level], frame_skip=30, max_episode_steps=5, width=24, height=16)
    use_in = np.eye(3, dtype=int) * 7
    results = assert_play_alike(
        envs, [np.ones(3, int), use_in[0], use_in[1], use_in[0], *[0 * use_in[0]] * 3]
    )
    first, changed, again = results[0][0], results[2][0], results[6][0]
    assert changed[0].mean() < 0.8 * changed[1].mean() and (again == first).all()
