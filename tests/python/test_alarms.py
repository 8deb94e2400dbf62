"""Alarms, lights and gadgets, in a level of one's own."""

import gymnasium
import numpy as np

import hullcast

HALL = """\
light: 0.5
gear: 2 decoy
kind camera: sweep=0
P: panel
C: camera facing=west
>: start facing=east

############
#>........C#
#P########.#
#X.........#
############
"""
CLOSET = "light: 0.8\nl: light-switch facing=west\n\n####\n#>l#\n####\n"
WAIT, FORWARD = [0] * 7, [127, 0, 0, 0, 0, 0, 0]
USE, DECOY = [0, 0, 0, 0, 2, 0, 0], [0, 0, 0, 0, 0, 4, 66]


def started(level, **settings):
    env = gymnasium.make("hullcast/Contract-v0", level=level, action="command", **settings)
    return env, env.reset(seed=0)[0]


def test_a_decoy_before_a_camera_is_a_false_alarm_in_the_totals():
    env, labels = started(HALL, obs="labels", max_episode_steps=400)
    assert hullcast.LABELS.index("enemy") in labels
    *_, over, info = env.step(DECOY)
    while not over:
        labels, *_, over, info = env.step(WAIT)
    assert hullcast.LABELS.index("effect") in labels
    assert (info["alarms"], info["false_alarms"], info["times_seen"]) == (0, 1, 0)


def test_the_light_follows_a_reset_and_a_restored_snapshot():
    env, lit = started(CLOSET)
    for command in (*[FORWARD] * 20, USE):
        dark = env.step(command)[0]
    assert dark.mean() < lit.mean() / 2
    state = env.unwrapped.snapshot()
    assert np.array_equal(env.reset(seed=0)[0], lit)
    assert np.array_equal(env.unwrapped.restore(state), dark)
