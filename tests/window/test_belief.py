from player import wait_until


def test_v_opens_and_closes_the_belief_view(play):
    with play("corner") as player:
        player.start()
        player.wait_for_color("red")
        player.press("v")
        player.wait_for("Belief view")
        wait_until(lambda: player.color_ahead() != "red", lambda: "the wall still shows")
        player.press("v")
        player.wait_for("Play")
        player.wait_for_color("red")
