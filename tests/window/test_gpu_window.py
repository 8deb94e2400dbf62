"""The running game, with its rays cast on the GPU."""

import pytest
from display import ROOT

pytestmark = pytest.mark.skipif(
    not (ROOT / "build/wgpu/include/wgpu.h").exists(), reason="this build has no wgpu-native"
)


def test_the_view_is_the_same_on_the_gpu_and_follows_a_turn(play):
    colors = {"red", "green", "blue"}
    with play("corner") as player:
        player.start()
        player.wait_for_color(*colors)
        ahead = player.color_ahead()
    with play("corner", "--gpu") as player:
        player.start()
        player.wait_for_color(ahead)
        with player.holding("Right"):
            player.wait_for_color(*(colors - {ahead}))


@pytest.mark.parametrize("call", ["submit", "wait"])
def test_the_cpu_takes_over_from_a_lost_gpu(play, tmp_path, monkeypatch, call):
    monkeypatch.syspath_prepend(ROOT / "tests/cli")
    from failing_driver import failing_driver

    colors = {"red", "green", "blue"}
    with play("corner", "--gpu", **failing_driver(tmp_path, call)) as player:
        player.start()
        ahead = player.wait_for_color(*colors)
        (tmp_path / "lost").touch()
        with player.holding("Right"):
            player.wait_for_color(*(colors - {ahead}))
            player.wait_for_color(ahead)
        assert (tmp_path / "lost").stat().st_size, "the GPU was not in use"
