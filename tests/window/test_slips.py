"""Slips of the hand, and keyboards that are not the usual one."""

import array

from player import wait_until

INK, AMBER = 0xE4F1F8, 0xFFB53C


def take_a_contract(player):
    player.press("Down", "Return")
    player.wait_for("Contracts")
    player.press("Down", "Return")
    player.wait_for("Play")


def test_r_when_paused_and_a_double_m_leave_the_contract_paid(play, tmp_path):
    with play("corner") as player:
        take_a_contract(player)
        for slip in (("m", "m"), ("Escape", "r", "r")):
            player.press(*slip)
            player.wait_for("Question")
            player.press("Return")
        player.wait_for("Paused")
        player.press("End", "Up", "Return", "Down", "Return")
        player.wait_for("Lost")
    # Practice would have left no loss.
    assert "lost: 1\n" in (tmp_path / "data/hullcast/progress").read_text()


def test_a_hint_names_the_keys_of_a_french_keyboard(play, display, tmp_path):
    def letters():
        rows = (array.array("I", display.row(y)) for y in range(50, 250, 2))
        return sum(pixel & 0xFFFFFF in (INK, AMBER) for row in rows for pixel in row[240:560:2])

    def letters_of(hint):
        level = tmp_path / "hint.level"
        level.write_text(f"hint 1,1: {hint}\n\n#######\n#>...X#\n#######\n")
        with play(level) as player:
            player.start()
            return wait_until(letters, lambda: "nothing is written")

    display.set_layout("fr")
    assert letters_of("{move}") == letters_of("Z Q S D") != letters_of("W A S D")


def test_a_jump_of_the_mouse_leaves_the_view_and_a_flick_turns_it(play, display):
    def move(*counts):
        display.xdotool(*(word for count in counts for word in ("mousemove_relative", "--", count, 0)))

    with play("corner") as player:
        player.start()
        player.wait_for_color("red")
        move(900, 900, 1, -50, -450, -300)
        # With the jumps it would face the blue wall.
        assert player.wait_for_color("green", "blue") == "green"
