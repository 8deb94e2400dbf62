import pytest

pytest.register_assert_rewrite("playing")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs outside the checkout, with no display."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.delenv("DISPLAY", raising=False)
