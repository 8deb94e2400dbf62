"""Help, wrong usage, and what every command has in common."""

import os
import re
from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, output, result

COMMANDS = [
    "play",
    "serve",
    "host",
    "join",
    "new",
    "check",
    "export",
    "convert",
    "shot",
    "cast",
    "run",
    "replay",
    "compare",
    "memory",
    "explore",
    "bench cast",
    "bench frame",
    "bench walls",
    "bench gpu",
    "bench guards",
    "bench ship",
    "bench run",
    "bench pilot",
    "bench styles",
    "bench career",
    "bench memory",
    "bench eye",
    "bench record",
    "bench coop",
    "bench load",
]


def test_the_overview_lists_every_command_and_level():
    overview = output("--help")
    assert overview == output("-h") == output("help")
    assert re.findall(r"^  ((?:bench )?\w+)  +\w", overview.split("Examples")[0], re.MULTILINE) == COMMANDS
    assert "deck" in overview
    assert "classic" in overview
    assert "ship:SEED" in overview


def test_version():
    assert re.fullmatch(r"hullcast \d+\.\d+\.\d+\n", output("--version"))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_whose_options_are_in_the_manual(command):
    text = output(*command.split(), "--help")
    assert text.startswith(f"Usage: hullcast {command}")
    assert text == output(*command.split(), "-h") == output("help", *command.split())
    manual = (ROOT / "docs" / "commands.md").read_text()
    assert [flag for flag in re.findall(r"--[a-z-]+", text) if flag not in manual] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_refuses_an_unknown_option(command):
    said = cause(2, *command.split(), "--frob")
    assert "unknown option '--frob'" in said
    assert f"hullcast {command} --help" in said


def test_bench_alone_lists_the_benchmarks():
    assert "bench frame" in output("bench", "--help")
    assert "bench frame" in cause(2, "bench")
    assert "bench cast" in cause(2, "bench", "press")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("check", "LEVEL"),
        ("check deck classic", "'classic'"),
        ("check deck -x", "'-x'"),
        ("check deck --json=yes", "takes no value"),
        ("check deck --difficulty", "needs a value"),
        ("check deck --difficulty 0", "1 to 4"),
        ("check deck --difficulty 5", "1 to 4"),
        ("check deck --difficulty 2.5", "1 to 4"),
        ("check deck --seed -1", "--seed"),
        ("check deck --seed 18446744073709551616", "--seed"),
        ("convert deck", "--output"),
        ("convert deck -o", "needs a value"),
        ("convert deck --output=", "--output"),
        ("run deck", "--driver"),
        ("run deck --driver genius", "idle, random, pilot, wall-follower"),
        ("run deck --driver random --order hold", "need --driver pilot"),
        ("run deck --driver idle --memory m.txt", "need --driver pilot"),
        ("run deck --driver pilot --order=-1:hold", "a time from 0"),
        ("run deck --driver pilot --curiosity 0", "needs --memory"),
        ("play --driver random", "takes pilot"),
        ("memory", "needs a FILE"),
        ("memory a b", "'b'"),
        ("bench pilot --count 0", "--count"),
        ("run deck --driver idle --seconds -1", "--seconds"),
        ("run deck --driver idle --seconds nan", "--seconds"),
        ("run deck --driver idle --seconds inf", "--seconds"),
        ("run deck --driver idle --seconds 1,5", "--seconds"),
        ("run deck --driver idle --seconds 1e30", "--seconds"),
        ("shot deck", "--output"),
        ("shot deck -o x.png --size 320", "--size"),
        ("shot deck -o x.png --size 0x200", "--size"),
        ("shot deck -o x.png --size -5x200", "--size"),
        ("shot deck -o x.png --size 3x2x1", "--size"),
        ("shot deck -o x.png --at 1,2", "--at"),
        ("shot deck -o x.png --at 1,2,3,4", "--at"),
        ("shot deck -o x.png --at 1,nan,3", "--at"),
        ("shot deck -o x.png --at 1,2,1e99", "--at"),
        ("shot deck -o x.png --view side", "first, top, depth, labels, belief, title, story or ending"),
        ("shot deck -o x.png --fov 180", "10 to 150"),
        ("shot deck -o x.png --pitch 90", "--pitch"),
        ("shot deck -o x.png --eye 0", "--eye"),
        ("cast deck --scalar --gpu", "not both"),
        ("cast deck --simd mmx", "avx2"),
        ("serve --port 65536", "--port"),
        ("serve deck", "'deck'"),
        ("deck --size big", "--size"),
    ],
)
def test_wrong_usage_exits_2_and_writes_nothing(line, named, folder):
    assert named in cause(2, *line.split())
    assert [path.name for path in folder.iterdir()] == ["cargo.level"]


@pytest.mark.parametrize("command", ["play", "shot deck -o x.png", "bench frame", "bench cast"])
@pytest.mark.parametrize("size", ["7681x100", "100x4321", "99999999999x1"])
def test_a_frame_past_the_limit_exits_1(command, size):
    assert "7680x4320" in cause(1, *command.split(), "--size", size)


def test_an_unknown_first_word_lists_the_levels():
    assert re.search(r"'chekc' is not a command.*deck.*classic", cause(2, "chekc"))
    assert re.match(r"gone\.level: no such file.*deck.*classic", cause(1, "gone.level"))
    assert "'seven' is not a seed" in cause(1, "check", "ship:seven")
    assert cause(1, "check", "dekc").startswith("dekc: no such file")


@pytest.mark.parametrize("line", ["", "play", "classic", "play cargo.level --size 640x400", "--seed 3"])
def test_play_with_no_display_points_to_serve(line):
    assert "hullcast serve" in cause(1, *line.split())


def test_options_go_anywhere_and_two_dashes_end_them():
    Path("cargo.level").rename("-odd.level")
    assert '"width": 9' in output("check", "--difficulty=3", "--json", "--", "-odd.level")
    assert result("check", "--seed", 2**64 - 1, "./-odd.level")["width"] == 9


@pytest.mark.parametrize(
    "line", ["--help", "check deck", "run deck --driver idle --json", "cast deck", "convert deck -o -"]
)
def test_a_failed_write_to_standard_output_exits_1(line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as broken:
        done = hullcast(*line.split(), status=1, stdin="1.5 1.5 1 0\n", stdout=broken)
    assert b"cannot write to standard output" in done.stderr
