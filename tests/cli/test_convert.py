"""convert, and how commands write files."""

import resource
import signal
import subprocess
from pathlib import Path

import pytest
from program import CARGO, PROGRAM, cause, hullcast, level, output, result


def as_text(name):
    return output("convert", name, "-o", "-")


@pytest.mark.parametrize(
    "name", ["deck", "classic", "training", "flagship", "ship:7", "maze:7", "cargo.level"]
)
def test_a_converted_level_plays_and_looks_the_same(name):
    def answers(source):
        run = result("run", source, "--driver", "random", "--difficulty", 4, "--seed", 5)
        return run, hullcast("shot", source, "-o", "-").stdout, as_text(source)

    assert output("convert", name, "-o", "copy.level") == ""
    assert answers("copy.level") == answers(name)


@pytest.mark.parametrize("start", ">v<^")
def test_it_keeps_the_standard_characters_and_ends_with_the_grid(start):
    grid = f"#123456789#\n#{start}..D..gcX#\n###########\n"
    assert ("\n" + as_text(level(grid.replace("\n", "\r\n")))).endswith("\n" + grid)


def test_it_keeps_the_title():
    assert "name: Cargo deck\n" in as_text("cargo.level")


def test_it_replaces_an_earlier_level_and_keeps_the_permissions(folder):
    expected = as_text("classic")
    Path("cargo.level").chmod(0o640)
    hullcast("convert", "classic", "--output", "cargo.level")
    assert Path("cargo.level").read_text() == expected
    assert Path("cargo.level").stat().st_mode & 0o777 == 0o640
    assert [path.name for path in folder.iterdir()] == ["cargo.level"]


@pytest.mark.parametrize(
    ("command", "target"),
    [
        ("convert", "map.tmx"),
        ("convert", "map.TMJ"),
        ("convert", "map.json"),
        ("shot", "map.tmx"),
        ("shot", "a.Level"),
    ],
)
def test_a_level_is_never_replaced_by_another_kind_of_file(command, target):
    Path(target).write_text("a day's work")
    assert cause(2, command, "deck", "-o", target).startswith(f"{target}: ")
    assert Path(target).read_text() == "a day's work"


def test_it_writes_through_a_link():
    Path("link.level").symlink_to("cargo.level")
    hullcast("convert", "classic", "-o", "link.level")
    assert Path("link.level").is_symlink()
    assert Path("cargo.level").read_text() == as_text("classic")


def test_standard_output_is_added_to_and_not_replaced():
    assert output("convert", "classic", "-o", "/dev/stdout") == as_text("classic")
    with Path("cargo.level").open("ab") as log:
        hullcast("convert", "classic", "-o", "/dev/stdout", stdout=log)
    assert Path("cargo.level").read_text() == CARGO + as_text("classic")


@pytest.mark.parametrize("target", ["missing/out.level", ".", "cargo.level/out.level"])
def test_a_file_that_cannot_be_written_is_named(target):
    assert cause(1, "convert", "deck", "-o", target).startswith(f"{target}: cannot write")


def test_a_write_that_fails_half_way_loses_nothing(folder):
    def shrink_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    words = [PROGRAM, "convert", "deck", "-o", "cargo.level"]
    done = subprocess.run(words, preexec_fn=shrink_disk, capture_output=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(b"cargo.level: cannot write")
    assert Path("cargo.level").read_text() == CARGO
    assert [path.name for path in folder.iterdir()] == ["cargo.level"]
