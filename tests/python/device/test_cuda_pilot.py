"""The pilot, on a batch that is drawn on a GPU."""

from comparing import TINY, pair

from hullcast import Pilot


def test_the_pilot_plays_as_on_the_cpu():
    cpu, gpu = pair("Combat", frame_skip=4, max_episode_steps=25, **TINY)
    pilots, total = [Pilot(cpu), Pilot(gpu)], 0
    for envs in (cpu, gpu):
        envs.reset(seed=0)
    for _ in range(40):
        expected, actions = (pilot() for pilot in pilots)
        assert (actions == expected).all()
        total += cpu.step(expected)[1].sum()
        gpu.step(actions)
    assert total > 0
