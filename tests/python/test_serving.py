"""hullcast.serving, over loopback."""

import json
import random
import shutil
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from hullcast import serving
from hullcast.planning import Episode
from hullcast.serving import Server, SiteError, copy_console, recording_address


def ask(address, path, method="GET", **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.getheader("Location") or response.read()


@pytest.fixture
def results(tmp_path):
    folder = tmp_path / "results"
    (folder / "runs").mkdir(parents=True)
    (folder / "index.html").write_text("the table")
    (folder / "runs/é #1.json").write_text("a run")
    return folder


def test_a_folder_is_served_with_the_console_and_nothing_outside_it(results):
    secret = results.parent / "secret.txt"
    secret.write_text("secret")
    (results / ".env").write_text("secret")
    (results / "link.txt").symlink_to(secret)
    (results / "up").symlink_to(results.parent)
    (results / "loop").symlink_to("loop")
    (results / "console.wasm").write_text("an earlier version")
    with Server(results) as server:
        assert ask(server.address, "/") == (200, b"the table")
        assert ask(server.address, "/runs/%C3%A9%20%231.json?x") == (200, b"a run")
        assert ask(server.address, "/console.wasm")[1].startswith(b"\0asm")
        assert ask(server.address, "/index.html", "HEAD") == (200, b"")
        outside = ["/../secret.txt", "/runs/%2e%2e/%2e%2e/secret.txt", f"/%2F{secret}", "/up/secret.txt"]
        for path in [*outside, "/link.txt", "/.env", "/runs/", "/loop", "/bench.html", "/" + "x" * 5000]:
            assert ask(server.address, path)[0] == 404, path
        assert ask(server.address, "/%00")[0] in (400, 404)


def test_only_its_own_pages_are_answered(results):
    with Server(results) as server:
        port = urlsplit(server.address).port
        assert ask(server.address, "/", Host=f"localhost:{port}", Origin=f"http://localhost:{port}")[0] == 200
        for headers in [{"Host": f"example.test:{port}"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"}]:
            for path in ("/", "/.live/runs"):
                assert ask(server.address, path, **headers)[0] == 403
    with pytest.raises(ConnectionRefusedError):
        ask(server.address, "/")


def test_a_copy_of_the_console_leaves_the_results_alone(results):
    copy_console(results)
    assert (results / "index.html").read_text() == "the table"
    assert (results / "console.wasm").read_bytes().startswith(b"\0asm")
    assert 'id="site-links" hidden' in (results / "console.html").read_text()
    assert recording_address(Path("runs/é #1.json")) == "console.html?recording=runs/%C3%A9%20%231.json"
    for path in ("../run.json", results / "run.json", ""):
        with pytest.raises(ValueError, match="inside the console's folder"):
            recording_address(path)


def test_an_install_without_the_module_says_so(tmp_path, monkeypatch):
    shutil.copytree(serving.site_folder(), tmp_path / "site", ignore=shutil.ignore_patterns("*.wasm"))
    monkeypatch.setattr(serving.site, "site_folder", lambda: tmp_path / "site")
    for use in (Server, lambda: copy_console(tmp_path / "copy")):
        with pytest.raises(SiteError, match=r"has no .*console\.wasm.*pip install"):
            use()
    assert not (tmp_path / "copy").exists()


def test_the_command_serves_a_folder_and_refuses_a_missing_one(results):
    command = [sys.executable, "-m", "hullcast.serving"]
    with subprocess.Popen([*command, results], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert ask(server.stdout.readline().strip(), "/") == (200, b"the table")
        finally:
            server.terminate()
    refused = subprocess.run([*command, results / "absent"], capture_output=True, text=True, check=False)
    assert refused.returncode == 1 and refused.stderr.endswith("absent: there is no such folder\n")


def test_a_watched_run_comes_in_parts_that_do_not_grow_and_that_make_up_its_recording():
    episode, draw = Episode("maze:3", "wall-follower", seconds=60), random.Random(1)
    ticks, steps, scenes, sizes = 0, [], [], []
    with Server() as server:
        assert ask(server.address, "/") == (302, "/console.html?watch")
        server.publish(episode)
        (run,) = json.loads(ask(server.address, "/.live/runs")[1])
        while not episode.outcome:
            episode.play(draw.choice([0, 1, 2, 3, 59, 177, 180]) / 60)
            first = max(len(steps) - 1, 0)
            _, body = ask(server.address, f"/.live/progress?run={run}&ticks={ticks}&steps={first}")
            part = json.loads(body)
            steps[first:], scenes[ticks // 180 :], ticks = part["steps"], part["scenes"], part["ticks"]
            whole = json.loads(episode.recording())
            assert (steps, scenes, part["outcome"]) == (whole["steps"], whole["scenes"], episode.outcome)
            sizes.append(len(body))
        assert ticks > 1800 and max(sizes) < len(episode.recording()) / 5
        assert ask(server.address, "/.live/recording?run=another")[0] == 404
        for query in ("ticks=-1&steps=0", "ticks=x&steps=0", "ticks=0", f"ticks=0&steps={2**40}"):
            assert ask(server.address, f"/.live/progress?run={run}&{query}")[0] == 400
        assert ask(server.address, f"/.live/progress?run={run}&ticks=99999&steps=99999")[0] == 200
