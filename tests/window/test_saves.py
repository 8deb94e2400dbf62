"""A run outlasts its window."""

from player import wait_until


def test_a_closed_window_resumes_its_run_and_so_does_a_saved_file(play, display, tmp_path):
    slot = tmp_path / "data/hullcast/run-1"
    with play("corner") as player:
        player.start()
        player.wait_for_color("red")
        with player.holding("Right"):
            player.wait_for_color("green")
        player.press("Escape")
        player.wait_for("Paused")
        wait_until(slot.exists, lambda: "nothing is saved")
    (tmp_path / "copy.save").write_bytes(slot.read_bytes())
    with play("corner") as player:
        player.start()
        assert player.wait_for_color("red", "green", "blue") != "red"
    with play(tmp_path / "copy.save") as player:
        player.wait_for("Play")
        assert player.wait_for_color("red", "green", "blue") != "red"
