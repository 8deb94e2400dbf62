import signal

import pytest

pytest.register_assert_rewrite("program")

from program import CARGO  # noqa: E402

# A shell ignores this in a background job, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in a folder of its own that holds cargo.level, with no display."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "cargo.level").write_text(CARGO)
    return tmp_path


@pytest.fixture(autouse=True)
def deadline():
    """A test that waits for what never comes fails, and does not hold up the rest for ever."""
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("the test did not end"))
    signal.alarm(400)
    yield
    signal.alarm(0)
