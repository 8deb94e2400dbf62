import pytest
from player import wait_until


@pytest.fixture
def save(tmp_path):
    folder = tmp_path / "data/hullcast"
    folder.mkdir(parents=True)
    return folder / "progress"


def abandon_a_contract(player):
    player.press("Down", "Return")
    player.wait_for("Contracts")
    player.press("Down", "Return")
    player.wait_for("Play")
    player.press("Escape", "End", "Up", "Return", "Down", "Return")
    player.wait_for("Lost")
    player.press("Return")
    player.wait_for("Debrief")
    player.press("Return")
    player.wait_for("Contracts")


def test_progress_survives_a_restart(play, save):
    for losses in (1, 2):
        with play("corner") as player:
            abandon_a_contract(player)
        assert f"lost: {losses}\n" in save.read_text()


def test_a_damaged_save_is_kept_aside_with_a_message(play, save, capfd):
    damaged = b"version: 1\ncredits: 12\xff\x00"
    save.write_bytes(damaged)
    with play("corner") as player:
        abandon_a_contract(player)
    assert "Your save is damaged" in capfd.readouterr().err
    assert save.with_name("progress-damaged-1").read_bytes() == damaged
    assert "lost: 1\n" in save.read_text()


def test_a_ship_opens_by_name_and_tab_opens_the_pack(play):
    with play("ship:123") as player:
        player.start()
        player.press("Tab")
        player.wait_for("Pack")
        player.press("Tab")
        player.wait_for("Play")


def test_a_rebound_key_is_kept(play, save):
    settings = save.with_name("settings")
    with play("drill") as player:
        player.press(*["Down"] * 6, "Return")
        player.wait_for("Controls")
        player.press("Return", "k")
        wait_until(settings.exists, lambda: "the key was not saved")
    with play("drill") as player:
        player.start()
        with player.holding("k"):
            player.wait_for("Won")


def test_a_save_that_cannot_be_read_is_reported(play, tmp_path, capfd):
    (tmp_path / "data/hullcast/progress").mkdir(parents=True)
    with play("corner"):
        assert "save could not be read" in capfd.readouterr().err
