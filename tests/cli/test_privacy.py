"""What leaves the machine with a level, in a recording or for a guest."""

import base64
import contextlib
import json
import socket
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from program import PROGRAM, TIMEOUT, cause, hullcast, level, png_rows
from test_coop import hosting, report_of
from test_textures import RGB, png

SECRET = (201, 17, 233)
TEXELS = bytes([*SECRET, 255]) * 16
GRID = "\nWWWWW\nW>.XW\nWWWWW\n"


def level_naming(file: str, used: bool = True) -> str:
    """The same picture is in the level's folder and in a private one, which the level's links lead to."""
    for path in ("alice/private/passport.png", "alice/maps/art/own.png", "alice/maps2/passport.png"):
        Path(path).parent.mkdir(parents=True)
        Path(path).write_bytes(png([[SECRET]], kind=RGB))
    Path("alice/maps/link.png").symlink_to("../private/passport.png")
    Path("alice/maps/door").symlink_to("../private")
    uses = "W: wall=t\n" if used else "W: wall\nY: wall=t\n"
    text = f"// by alice\nfog-distance: 0\ntexture t: {file.format(here=Path.cwd())}\n{uses}{GRID}"
    return str(Path(level(text, "alice/maps/a.level")).resolve())


def record(name: str, *options: str) -> tuple[bytes, str]:
    """All that the recording holds, with its pictures decoded, and any warning."""
    words = [PROGRAM, "run", name, "--driver", "pilot", "--record", "run.json", *options]
    done = subprocess.run(words, capture_output=True, timeout=TIMEOUT, check=True, text=True)
    hullcast("replay", "run.json", "--verify")
    text = Path("run.json").read_bytes()
    return text + b"".join(map(base64.b64decode, json.loads(text)["textures"])), done.stderr


def assert_no_path_in(sent: bytes) -> None:
    for word in (b"alice", b"private", b"passport", b"own.png", b"maps", bytes(Path.cwd())):
        assert word not in sent


def is_drawn(*words: str) -> bool:
    rows = png_rows(hullcast(*words, "--size", "80x50", "-o", "-").stdout)
    return any(red > 100 and blue > 100 and green < 25 for red, green, blue in rows[25])


OUTSIDE = [
    "../private/passport.png",
    "{here}/alice/private/passport.png",
    "..\\private\\passport.png",
    "art/../../private/passport.png",
    "../maps2/passport.png",
    "link.png",
    "door/passport.png",
]


@pytest.mark.parametrize("file", OUTSIDE)
def test_a_picture_from_outside_plays_here_and_is_not_recorded(file: str) -> None:
    name = level_naming(file)
    sent, warning = record(name)
    assert TEXELS not in sent
    assert_no_path_in(sent)
    assert "--share-pictures" in warning
    assert is_drawn("shot", name) and not is_drawn("replay", "run.json")
    assert not any(
        {"eye", "histograms"} & set(panel) for panel in json.loads(Path("run.json").read_text())["panels"]
    )


@pytest.mark.parametrize(
    ("file", "shared"),
    [
        ("art/own.png", []),
        ("{here}/alice/maps/art/own.png", []),
        ("link.png", ["alice/maps2", "alice/maps/door"]),
    ],
)
def test_one_from_its_own_folder_or_a_named_one_is_recorded_without_its_path(
    file: str, shared: list[str]
) -> None:
    sent, warning = record(level_naming(file), *(f"--share-pictures={folder}" for folder in shared))
    assert TEXELS in sent and not warning
    assert_no_path_in(sent)
    assert is_drawn("replay", "run.json")


@pytest.mark.parametrize("file", ["art/own.png", "../private/passport.png"])
def test_one_that_no_cell_shows_is_never_recorded(file: str) -> None:
    sent, warning = record(level_naming(file, used=False), "--share-pictures", "alice")
    assert TEXELS not in sent and "--share-pictures" not in warning


def test_a_tiled_maps_pictures_go_by_the_same_rule() -> None:
    level_naming("art/own.png")
    tiled = {
        "orientation": "orthogonal",
        "width": 3,
        "height": 1,
        "tilewidth": 8,
        "tileheight": 8,
        "properties": [
            {"name": "texture t", "type": "file", "value": "../private/passport.png"},
            {"name": "floor", "type": "string", "value": "t"},
        ],
        "tilesets": [{"firstgid": 1, "name": "tiles", "tilecount": 1}],
        "layers": [
            {"type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [0, 0, 1]},
            {"type": "objectgroup", "name": "things", "objects": [{"type": "start", "x": 4, "y": 4}]},
        ],
    }
    name = level(json.dumps(tiled), "alice/maps/a.tmj")
    sent, _ = record(name, "--seconds", "1")
    assert TEXELS not in sent
    assert_no_path_in(sent)
    assert TEXELS in record(name, "--seconds", "1", "--share-pictures", "alice/private")[0]


@pytest.mark.parametrize(("file", "is_own"), [("art/own.png", True), ("../private/passport.png", False)])
def test_a_hosts_recording_goes_by_the_same_rule(file: str, is_own: bool) -> None:
    with hosting(level_naming(file), "--record", "run.json") as host:
        report_of(host.join("--driver", "pilot"))
        host.process.terminate()
        host.await_news("Recorded")
    hullcast("replay", "run.json", "--verify")
    assert_no_path_in(Path("run.json").read_bytes())
    assert is_drawn("replay", "run.json") == is_own


def test_the_option_is_not_ignored() -> None:
    words = ["run", "deck", "--driver", "idle", "--share-pictures"]
    assert "needs --record" in cause(2, *words, ".")
    assert "a folder" in cause(2, *words, "cargo.level", "--record", "run.json")


@contextlib.contextmanager
def relay(port: int, heard: bytearray) -> Iterator[int]:
    """Passes one connection on to the host, and keeps what the host sends. Gives its own port."""

    def copy(source: socket.socket, sink: socket.socket, kept: bytearray) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                kept.extend(data)
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    def serve() -> None:
        with listener.accept()[0] as guest, socket.create_connection(("127.0.0.1", port)) as host:
            threading.Thread(target=copy, args=(guest, host, bytearray()), daemon=True).start()
            copy(host, guest, heard)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


@pytest.mark.parametrize("shared", [[], ["--share-pictures", "alice/private"]])
def test_a_guest_gets_no_path_and_only_a_picture_that_was_shared(shared: list[str]) -> None:
    words = [PROGRAM, "host", level_naming("{here}/alice/private/passport.png"), "--port", "0", *shared]
    heard = bytearray()
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as host:
        try:
            assert host.stdout
            with relay(urlsplit(host.stdout.readline().strip()).port or 0, heard) as port:
                join = ["join", f"http://127.0.0.1:{port}/", "--headless", "--driver", "pilot", "--json"]
                done = subprocess.run([PROGRAM, *join], capture_output=True, timeout=TIMEOUT, check=True)
        finally:
            host.terminate()
    assert json.loads(done.stdout)["outcome"] == "won"
    assert b"texture t:" in heard
    assert_no_path_in(bytes(heard))
    assert (TEXELS in heard) == bool(shared)
