import array
import struct
import subprocess
from pathlib import Path

from display import HULLCAST
from player import wait_until


def test_win_lose_and_restart(play):
    with play("drill") as player:
        player.start()
        with player.holding("w"):
            player.wait_for("Won")
        player.wait_for("Play", meanwhile=lambda: player.press("r"))
        with player.holding("s"):
            player.wait_for("Lost")
        player.wait_for("Play", meanwhile=lambda: player.press("r"))
        with player.holding("w"):
            player.wait_for("Won")


def test_arrows_turn_the_picture(play):
    with play("corner") as player:
        player.start()
        player.wait_for_color("red")
        with player.holding("Left"):
            player.wait_for_color("green")


def test_mouse_looks(play, display):
    def nudge():
        display.xdotool("mousemove_relative", 20, 0)

    with play("corner") as player:
        player.start()
        player.wait_for_color("red")
        assert player.wait_for_color("blue", "green", meanwhile=nudge) == "blue"


def pixels_are_doubled(display):
    rows = [array.array("I", display.row(y))[80:720] for y in range(60, 440, 20)]
    return all(row[0::2] == row[1::2] for row in rows)


def test_pixels_are_whole_squares_until_a_kept_setting_makes_them_finer(play, display):
    to_settings, to_resolution = ["Down"] * 5 + ["Return"], ["Down"] * 9
    with play("corner") as player:
        wait_until(lambda: any(display.pixel(400, 250)), lambda: "nothing was drawn")
        assert pixels_are_doubled(display)
        player.press(*to_settings)
        player.wait_for("Settings")
        player.press(*to_resolution, "Right", "Right", "Escape")
        player.wait_for("Title")
    with play("corner"):
        wait_until(lambda: not pixels_are_doubled(display), lambda: "the setting was not kept")


def test_a_click_on_the_highlighted_row_plays(play, display):
    def highlighted_row():
        def is_amber(x, y):
            red, green, blue = display.pixel(x, y)
            return red > 200 and green > 140 and blue < 100

        return next((y for y in range(50, 450) if all(is_amber(x, y) for x in range(400, 500))), None)

    with play("corner") as player:
        top = wait_until(highlighted_row, lambda: "no row is highlighted")
        player.wait_for("Play", meanwhile=lambda: display.xdotool("mousemove", 400, top + 8, "click", 1))


def test_quit_ends_the_program(play):
    with play("corner") as player:
        player.press("End", "Return")
        assert player.process.wait(30) == 0


def test_picture_follows_the_window(play, display):
    with play("corner") as player:
        player.start()
        assert display.pixel(790, 250) == (0, 0, 0)
        display.xdotool("windowmove", player.window, 0, 0, "windowsize", player.window, 800, 500)
        wait_until(lambda: display.pixel(790, 250)[0] > 50, lambda: "the wall does not reach the new edge")


def test_escape_pauses_and_resumes(play):
    with play("corner") as player:
        player.start()
        player.press("Escape")
        player.wait_for("Paused")
        player.press("Escape")
        player.wait_for("Play")


def test_losing_focus_pauses(play, display):
    with play("corner") as player:
        player.start()
        root = display.xdotool("search", "--maxdepth", 0, "--name", "")
        display.xdotool("windowfocus", root)
        player.wait_for("Paused")


def test_a_shot_is_heard(play, tmp_path):
    recording = tmp_path / "sound.raw"

    def peak():
        sound = recording.read_bytes()
        return max(map(abs, array.array("f", sound[: len(sound) // 4 * 4])), default=0)

    with play("corner", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording)) as player:
        player.start()
        before = peak()
        with player.holding("space"):
            wait_until(lambda: peak() > max(before, 0.1), lambda: f"the peak is only {peak()}")
    assert peak() <= 1


def test_no_sound_device_is_no_error(play):
    with play("drill", SDL_AUDIODRIVER="absent") as player:
        player.start()
        with player.holding("w"):
            player.wait_for("Won")


def test_gamepad_plugs_in_plays_and_pauses_when_pulled(play, tmp_path):
    library, state = tmp_path / "virtual_pad.so", tmp_path / "pad"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl2"], text=True).split()
    source = Path(__file__).with_name("virtual_pad.c")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library, *flags], check=True)

    def hold(left_y=0, right_x=0, button_a=False):
        draft = state.with_suffix(".new")
        draft.write_bytes(struct.pack("4hI", 0, left_y, right_x, 0, button_a))
        draft.replace(state)

    with play("corner", LD_PRELOAD=str(library), VIRTUAL_PAD=str(state)) as player:
        hold(button_a=True)
        player.wait_for("Play")
        state.unlink()
        player.wait_for("Paused")
        hold(button_a=True)
        player.wait_for("Play")
        hold(left_y=-32767, right_x=16000)
        player.wait_for("Won")


def test_a_display_that_does_not_answer_is_an_error(display, tmp_path):
    environment = display.environment | {"XDG_DATA_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    del environment["SDL_VIDEODRIVER"]
    environment.pop("WAYLAND_DISPLAY", None)
    environment["DISPLAY"] = "not a display"
    result = subprocess.run([HULLCAST, "play"], env=environment, capture_output=True, text=True, timeout=30)
    assert result.returncode == 1
    assert "cannot open the display" in result.stderr
