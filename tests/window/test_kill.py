import resource
import signal

from player import PATIENCE_SECONDS, Player
from test_contracts import abandon_a_contract


def test_progress_survives_a_kill_in_mid_write(play, display, tmp_path):
    save = tmp_path / "data/hullcast/progress"
    with play("corner") as player:
        abandon_a_contract(player)
    saved = save.read_bytes()

    environment = {"XDG_DATA_HOME": str(tmp_path / "data"), "SDL_AUDIODRIVER": "dummy"}
    player = Player(display, "corner", environment)
    try:
        player.find_window()
        player.press("Down", "Return")
        player.wait_for("Contracts")
        player.press("Down", "Return")
        player.wait_for("Play")
        # The kernel kills a process that writes past this limit, here halfway through the save.
        resource.prlimit(player.process.pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, (len(saved) // 2,) * 2)
        player.press("Escape", "End", "Up", "Return", "Down", "Return")
        assert player.process.wait(PATIENCE_SECONDS) == -signal.SIGXFSZ
    finally:
        player.process.kill()
    assert save.read_bytes() == saved

    with play("corner") as player:
        abandon_a_contract(player)
    assert "lost: 2\n" in save.read_text()
