def test_o_hands_over_and_the_pilot_wins(play):
    with play("corner") as player:
        player.start()
        player.press("o")
        player.wait_for("Won")


def test_it_can_start_piloted_take_an_order_and_give_the_controls_back(play):
    with play("ship:3", "--driver", "pilot") as player:
        player.wait_for("Pilot")
        player.press("e")
        player.wait_for("Orders")
        player.press("Return")
        player.wait_for("Pilot")
        player.press("o")
        player.wait_for("Play")
