"""What an output may replace, and where it may go."""

import json
import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from program import CARGO, PROGRAM, ROOT, TIMEOUT, cause, hullcast, level, png_size, result

WOLF3D = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT.parent / "shared/data")).resolve() / "wolf3d"
SAMPLES = ROOT / "tests/samples"

# Each command that writes, by what it writes. The file comes last.
WRITERS = {
    "picture": ["shot", "classic", "--size", "16x10", "-o"],
    "moment": ["replay", str(SAMPLES / "recording-v1.json"), "--size", "16x10", "-o"],
    "level": ["convert", "classic", "-o"],
    "recording": ["run", "classic", "--driver", "idle", "--seconds", "1", "--record"],
    "memory": ["run", "classic", "--driver", "pilot", "--no-eye", "--seconds", "1", "--memory"],
    "practice": ["bench", "memory", "classic", "--count", "2", "--practice", "1", "--seconds", "1", "-o"],
}
KIND_OF = {"moment": "picture", "practice": "memory"}
STARTS = {
    "picture": b"\x89PNG",
    "level": b"version: 1",
    "recording": b'{"format"',
    "memory": b"hullcast memory",
}
CONTENTS = {
    "picture": (ROOT / "docs/pictures/frame-labels.png").read_bytes(),
    "level": CARGO.encode(),
    "recording": (SAMPLES / "recording-v1.json").read_bytes(),
    "memory": (SAMPLES / "memory-v1.txt")
    .read_bytes()
    .replace(b"\n", b"\r\n"),  # differs even with no new trial
    "notes": b"a day's work\n",
    "json": b'{"version": 1, "steps": [], "about": "hullcast recording"}',
    "wad": b"PWAD" + bytes(8),
}


def everything() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def attempt(*words: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([PROGRAM, *words], capture_output=True, timeout=TIMEOUT, check=False)


def refusal(*words: str) -> str:
    """What it says, having changed nothing."""
    before, done = everything(), attempt(*words)
    assert done.returncode in (1, 2) and not done.stdout
    assert everything() == before
    return done.stderr.decode()


@pytest.mark.parametrize("writer", WRITERS)
def test_only_an_empty_file_or_one_of_its_own_kind_is_replaced(writer: str) -> None:
    kind = KIND_OF.get(writer, writer)
    for held, content in (CONTENTS | {"nothing": b""}).items():
        Path("out").write_bytes(content)
        if held in (kind, "nothing"):
            hullcast(*WRITERS[writer], "out")
            assert Path("out").read_bytes() != content
            assert Path("out").read_bytes().startswith(STARTS[kind])
        else:
            assert refusal(*WRITERS[writer], "out").startswith("out:")


@pytest.mark.parametrize("writer", WRITERS)
def test_a_read_only_file_is_kept_even_from_root(writer: str) -> None:
    Path("out").write_bytes(CONTENTS[KIND_OF.get(writer, writer)])
    Path("out").chmod(0o400)
    Path("link").symlink_to("out")
    for name in ("out", "link"):
        assert "Permission denied" in refusal(*WRITERS[writer], name)


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_gets_the_file_and_nothing_else(writer: str, name: str) -> None:
    done = attempt(*WRITERS[writer], name)
    assert done.returncode == 0
    assert list(everything()) == [Path("cargo.level")]
    hullcast(*WRITERS[writer], "out")
    if writer == "recording":
        assert json.loads(done.stdout)["scenes"] == json.loads(Path("out").read_text())["scenes"]
        assert b"timeout after" in done.stderr
    else:
        assert done.stdout == Path("out").read_bytes()


def test_a_long_recording_goes_down_a_pipe_once() -> None:
    os.mkfifo("pipe")
    words = [PROGRAM, "run", "maze:1", "--driver", "idle", "--seconds", "300", "--record", "pipe"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        assert json.loads(Path("pipe").read_text())["result"]["seconds"] == 300
    assert process.returncode == 0
    assert stat.S_ISFIFO(Path("pipe").stat().st_mode)


@pytest.mark.parametrize("writer", [writer for writer in WRITERS if writer != "memory"])
def test_a_pipe_is_written_through(writer: str) -> None:
    os.mkfifo("pipe")
    with subprocess.Popen([PROGRAM, *WRITERS[writer], "pipe"], stdout=subprocess.DEVNULL) as process:
        assert Path("pipe").read_bytes().startswith(STARTS[KIND_OF.get(writer, writer)])
    assert process.returncode == 0
    assert stat.S_ISFIFO(Path("pipe").stat().st_mode)


def test_a_device_takes_any_number_of_outputs() -> None:
    hullcast(*WRITERS["memory"], os.devnull, "--record", os.devnull)
    assert stat.S_ISCHR(Path(os.devnull).stat().st_mode)


def test_a_link_to_nothing_yet_stays_a_link() -> None:
    Path("link").symlink_to("made")
    hullcast(*WRITERS["picture"], "link")
    assert Path("link").is_symlink()
    assert png_size(Path("made").read_bytes()) == (16, 10)


def other_names(path: str) -> list[str]:
    ending = Path(path).suffix
    Path("soft" + ending).symlink_to(path)
    os.link(path, "hard" + ending)
    Path("here").symlink_to(".")
    return [path, "soft" + ending, "hard" + ending, f"here/{path}", str(Path(path).resolve())]


def test_a_level_is_not_converted_over_itself_by_any_name() -> None:
    name = level("// my notes\n" + CARGO)
    for other in other_names(name):
        assert "which this command reads" in refusal("convert", name, "-o", other)
    with Path(name).open("ab") as own:
        cause(2, "convert", name, "-o", "-", stdout=own)
    assert Path(name).read_text() == "// my notes\n" + CARGO


def test_a_picture_that_the_level_names_is_kept_even_if_unused() -> None:
    Path("t.png").write_bytes(CONTENTS["picture"])
    name = level("texture t: t.png\n" + CARGO)
    for other in other_names("t.png"):
        assert "which this command reads" in refusal("shot", name, "-o", other)


def test_a_tiled_map_keeps_its_tileset() -> None:
    shutil.copytree(ROOT / "examples/tiled", "map")
    for name in ("starter.tmx", "hullcast.tsx", "hullcast.png"):
        refusal("shot", "map/starter.tmx", "-o", f"map/{name}")


def test_a_tiled_map_keeps_the_pictures_of_its_tiles_and_layers() -> None:
    Path("map").mkdir()
    tiled = {
        "orientation": "orthogonal",
        "width": 3,
        "height": 1,
        "tilewidth": 8,
        "tileheight": 8,
        "tilesets": [{"firstgid": 1, "name": "tiles", "tiles": [{"id": 0, "image": "../tile.png"}]}],
        "layers": [
            {"type": "group", "name": "far", "layers": [{"type": "imagelayer", "image": "sky.png"}]},
            {"type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [0, 0, 1]},
            {"type": "objectgroup", "name": "things", "objects": [{"type": "start", "x": 4, "y": 4}]},
        ],
    }
    name = level(json.dumps(tiled), "map/a.tmj")
    for picture in ("tile.png", "map/sky.png"):
        Path(picture).write_bytes(CONTENTS["picture"])
        assert "which this command reads" in refusal("shot", name, "-o", picture)


def test_a_level_that_goes_down_a_pipe_keeps_the_names_of_its_pictures() -> None:
    Path("t.png").write_bytes(CONTENTS["picture"])
    Path("far").mkdir()
    os.mkfifo("far/pipe")
    name = level("texture t: t.png\nW: wall=t\n\nWWWW\nW>XW\nWWWW\n")
    with subprocess.Popen([PROGRAM, "convert", name, "-o", "far/pipe"]) as process:
        assert "texture t: t.png\n" in Path("far/pipe").read_text()
    assert process.returncode == 0


@pytest.mark.skipif(not WOLF3D.is_dir(), reason="no shareware files")
def test_wolfenstein_keeps_its_data() -> None:
    shutil.copytree(WOLF3D, "mine", copy_function=shutil.copyfile)
    maps = next(path for path in Path("mine").iterdir() if path.name.upper() == "GAMEMAPS.WL1")
    assert "which this command reads" in refusal("convert", "wolf3d:mine:1", "-o", str(maps))
    hullcast("run", "wolf3d:mine:1", "--driver", "idle", "--seconds", 1, "--record", "run.json")
    for path in Path("mine").iterdir():
        refusal("replay", "run.json", "--wolf3d", "mine", "-o", str(path))
        refusal("run", "wolf3d:mine:1", "--driver", "pilot", "--memory", str(path))


@pytest.mark.parametrize(("record", "memory"), [("m", "m"), ("m", "./m"), ("link", "m"), ("-", "-")])
def test_two_outputs_cannot_share_a_file_that_is_not_there_yet(record: str, memory: str) -> None:
    Path("link").symlink_to("m")
    assert "a file for each" in refusal(*WRITERS["memory"], memory, "--record", record)


def test_a_driver_on_standard_output_does_not_share_it() -> None:
    assert "stdio" in refusal("run", "classic", "--driver", "stdio", "--record", "-")


def test_a_level_of_any_name_is_not_its_own_output() -> None:
    name = level(CARGO, "b.txt")
    refusal("shot", name, "-o", name)
    for option in ("--record", "--memory"):
        refusal("run", name, "--driver", "pilot", option, name)


def test_a_new_file_does_not_take_the_ending_of_another_kind() -> None:
    assert "name a .json file" in refusal(*WRITERS["recording"], "a.level")


@pytest.mark.parametrize("name", ["cargo.level", "no/such"])
def test_a_refusal_comes_before_the_work(name: str) -> None:
    """Each of these would take hours."""
    refusal(
        "run", "maze:1", "--driver", "pilot", "--order", "hold position", "--seconds", "1e7", "--memory", name
    )
    refusal("bench", "memory", "--practice", "1000", "--count", "1000", "-o", name)


def trials(path: str) -> int:
    return sum(
        row["usual"]["trials"] + row["other"]["trials"] for row in result("memory", path)["comparisons"]
    )


def test_two_runs_at_once_both_add_to_a_memory() -> None:
    words = ["run", "ship:3", "--driver", "pilot", "--no-eye", "--curiosity", "1", "--seconds", "30"]
    hullcast(*words, "--seed", 1, "--memory", "first")
    hullcast(*words, "--seed", 2, "--memory", "second")
    assert trials("first") and trials("second")
    # The first has read the memory, and cannot end until its recording is taken from the pipe.
    os.mkfifo("pipe")
    held = [PROGRAM, *words, "--seed", "1", "--memory", "shared", "--record", "pipe"]
    with subprocess.Popen(held, stdout=subprocess.DEVNULL) as process, Path("pipe").open("rb") as pipe:
        hullcast(*words, "--seed", 2, "--memory", "shared")
        assert process.poll() is None
        pipe.read()
    assert trials("shared") == trials("first") + trials("second")


def test_many_runs_that_end_together_lose_no_trial() -> None:
    words = ["run", "ship:3", "--driver", "pilot", "--no-eye", "--curiosity", "1", "--seconds", "20"]
    hullcast(*words, "--memory", "alone")
    runs = [
        subprocess.Popen([PROGRAM, *words, "--memory", "shared"], stdout=subprocess.DEVNULL) for _ in range(8)
    ]
    assert [run.wait(TIMEOUT) for run in runs] == [0] * 8
    assert trials("shared") == 8 * trials("alone") > 0
