"""With no display the game is served to a browser."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from display import HULLCAST, ROOT

DISPLAY_VARIABLES = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}
HEADLESS = {name: value for name, value in os.environ.items() if name not in DISPLAY_VARIABLES}
PLAY = ROOT / "scripts/play"


@contextmanager
def serving(*command, stop=signal.SIGTERM, folder=None):
    process = subprocess.Popen([*command, "--port", "0"], env=HEADLESS, cwd=folder, stdout=subprocess.PIPE)
    try:
        yield urlsplit(process.stdout.readline().decode().strip())
    finally:
        process.send_signal(stop)
        process.communicate(timeout=30)
    assert process.returncode == 0


def get(address, path):
    connection = HTTPConnection(address.netloc, timeout=30)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type"), response.read()


def refusal(*command, folder=None):
    result = subprocess.run(command, env=HEADLESS, cwd=folder, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_every_file_is_served_with_its_type(stop):
    types = {".html": "text/html", ".css": "text/css", ".js": "javascript", ".wasm": "application/wasm"}
    types |= {".svg": "image/svg", ".json": "json", ".wgsl": "text/plain", ".memory": "text/plain"}
    types |= {".txt": "text/plain"}
    site = HULLCAST.parent / "web"
    with serving(HULLCAST, "serve", stop=stop) as address:
        assert address.hostname == "127.0.0.1"
        assert get(address, "/?level=deck")[2] == (site / "index.html").read_bytes()
        for file in site.rglob("*.*"):
            status, content_type, body = get(address, f"/{file.relative_to(site)}")
            assert (status, body) == (200, file.read_bytes())
            assert types[file.suffix] in content_type


def test_nothing_beside_the_site_is_served(tmp_path):
    shutil.copy(HULLCAST, tmp_path)
    shutil.copytree(HULLCAST.parent / "web", tmp_path / "web")
    (tmp_path / "private.html").write_text("private")
    with serving(tmp_path / "hullcast", "serve") as address:
        for path in ["/../private.html", "/%2e%2e/private.html", "/..%2fprivate.html", "/private.html"]:
            assert get(address, path)[0] in (403, 404)


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}" in refusal(HULLCAST, "serve", "--port", port)


def test_a_missing_site_is_named(tmp_path):
    shutil.copy(HULLCAST, tmp_path)
    assert "scripts/build" in refusal(tmp_path / "hullcast", "serve", "--port", "0")


def test_play_prints_a_link_to_the_level(tmp_path):
    with serving(PLAY, "classic", "--seed", "7", "--difficulty=3", folder=tmp_path) as address:
        assert address.query == "level=classic&seed=7&difficulty=3"
        assert get(address, "/")[0] == 200


def test_play_reads_a_level_from_the_folder_it_is_run_in(tmp_path):
    (tmp_path / "my deck.level").write_text("###\n#>?\n###\n")
    assert "my deck.level:2" in refusal(PLAY, "my deck.level", "--port", "0", folder=tmp_path)
