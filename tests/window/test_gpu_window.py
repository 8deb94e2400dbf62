"""The running game, with its rays cast on the GPU."""

import pytest
from display import ROOT


@pytest.mark.skipif(not (ROOT / "build/wgpu/include/wgpu.h").exists(), reason="this build has no wgpu-native")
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
