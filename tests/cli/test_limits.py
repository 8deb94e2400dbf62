"""Input past a limit is refused with little memory, and a full disk loses nothing."""

import resource
import signal
import subprocess
from pathlib import Path

import pytest
from program import PROGRAM, ROOT, TIMEOUT, hullcast, level, result

MEMORY_CAP = 48 << 20


def refusal(words, limit, most):
    def confine():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(limit, (most, most))

    done = subprocess.run(
        [PROGRAM, *words], capture_output=True, text=True, preexec_fn=confine, timeout=TIMEOUT
    )
    assert done.returncode in (1, 2), done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("huge.level", "check huge.level"),
        ("huge.tmx", "check huge.tmx"),
        ("huge.json", "replay huge.json --verify"),
        ("huge.memory", "run deck --driver pilot --no-eye --memory huge.memory"),
        ("VSWAP.WL1", "check wolf3d:.:1"),
    ],
)
def test_a_file_of_a_terabyte(name, words):
    with open(name, "wb") as file:
        file.truncate(1 << 40)
    assert "too large" in refusal(words.split(), resource.RLIMIT_DATA, MEMORY_CAP)


@pytest.mark.parametrize(
    ("row", "rows", "limit"),
    [("." * 2000, 2000, "512"), ("g" * 400, 400, "255"), ("c" * 400, 400, "4096"), ("D#" * 200, 400, "4096")],
    ids=["cells", "enemies", "things", "doors"],
)
def test_a_level_with_too_many(row, rows, limit):
    name = level(">" + row[1:] + "\n" + (row + "\n") * (rows - 1))
    assert limit in refusal(["check", name], resource.RLIMIT_DATA, MEMORY_CAP)


def test_a_frame_and_a_nest_that_are_too_large():
    assert "7680" in refusal(
        ["shot", "deck", "--size", "90000x90000", "-o", "a.png"], resource.RLIMIT_DATA, MEMORY_CAP
    )
    assert "64" in refusal(
        ["replay", level("[" * 1_000_000, "deep.json"), "--verify"], resource.RLIMIT_DATA, MEMORY_CAP
    )


@pytest.mark.parametrize(
    "words",
    [
        "run deck --driver pilot --seconds 20 --record kept.json",
        "run deck --driver pilot --seconds 20 --memory kept.memory",
        "shot deck -o kept.png",
        "convert deck -o kept.level",
    ],
)
def test_a_full_disk_leaves_the_old_file(words, folder):
    hullcast(*words.split())
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "cannot write" in refusal(words.split(), resource.RLIMIT_FSIZE, 100)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_long_piloted_run_ends_on_the_golden_hash():
    name, golden = Path(ROOT / "tests/stress/golden.txt").read_text().split()
    assert result("run", name, "--driver", "pilot", "--difficulty", 3)["hash"] == golden
