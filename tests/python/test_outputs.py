"""No command's output destroys a file."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import vizdoom
from wads import lumps_of, pack

DOOM = ["-m", "hullcast.doom", "--wad", "my.wad", "--seconds", "8"]
# Each command, its output's name, and how that begins.
WRITERS = {
    "record": ([*DOOM, "--record"], "out.json", b'{"format": "hullcast recording"'),
    "plot": (["-m", "hullcast.evaluate", "maze", "--seeds", "2", "--plot"], "out.svg", b"<svg"),
}


@pytest.fixture(autouse=True)
def my_wad(folder):
    Path("my.wad").write_bytes(pack(lumps_of("....i..... S.....z..e ....i.....")))


def python(*words, status=0):
    done = subprocess.run([sys.executable, *words], capture_output=True, timeout=120, check=False)
    assert done.returncode == status, done.stderr
    assert b"Traceback" not in done.stderr
    return done.stdout


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    "words", [["--record", "my.wad"], ["--record", "link"], ["--record", "m", "--memory", "./m"]]
)
def test_an_input_or_another_output_is_never_replaced(words):
    Path("link").symlink_to("my.wad")
    before = contents()
    python(*DOOM, *words, status=2)
    assert contents() == before


@pytest.mark.parametrize("writer", WRITERS)
def test_a_read_only_file_or_one_of_another_kind_is_never_replaced(writer):
    words, name, start = WRITERS[writer]
    for content, mode, status in ((b"my notes\n", 0o644, 2), (start, 0o400, 1)):
        Path(name).write_bytes(content)
        Path(name).chmod(mode)
        python(*words, name, status=status)
        assert Path(name).read_bytes() == content


@pytest.mark.parametrize("writer", WRITERS)
def test_a_pipe_and_standard_output_get_the_output_once_and_nothing_else(writer):
    words, name, start = WRITERS[writer]
    os.mkfifo(name)
    with Path("piped").open("wb") as copy, subprocess.Popen(["cat", name], stdout=copy) as reader:
        try:
            python(*words, name)
            reader.wait(60)
        finally:
            reader.kill()
    assert Path(name).is_fifo()
    for output in (Path("piped").read_bytes(), python(*words, "-")):
        assert output.startswith(start) and output.count(start) == 1
        assert output.endswith(b"</svg>\n") or json.loads(output)["steps"]
    assert not Path("-").exists()


def trials_in(name):
    return sum(map(int, re.findall(r"[A-Z]+ (\d+)", Path(name).read_text())))


def test_two_runs_that_share_a_memory_both_add_their_trials():
    run = ["-m", "hullcast.doom", "--wad", Path(vizdoom.scenarios_path, "deathmatch.wad"), "--seconds", "8"]
    os.mkfifo("held")
    # The first has read the memory once it explains itself, and saves it only after its recording is read.
    words = [sys.executable, *run, "--memory", "shared", "--record", "held", "--explain", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as first:
        try:
            assert first.stderr.readline()
            python(*run, "--memory", "shared", "--record", os.devnull)
            of_one = trials_in("shared")
            Path("held").read_bytes()
            assert first.wait(60) == 0
        finally:
            first.kill()
    assert trials_in("shared") == 2 * of_one > 0
