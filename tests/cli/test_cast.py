import json
import random
import select
import struct
import subprocess

import pytest
from program import PROGRAM, TIMEOUT, hullcast, level, output, result


def cast(name, lines):
    return [json.loads(line) for line in output("cast", name, stdin=lines).splitlines()]


def hit(distance, tile, side, offset, cell):
    return {
        "distance": distance,
        "tile": tile,
        "side": side,
        "hitOffset": offset,
        "mapX": cell[0],
        "mapY": cell[1],
    }


def test_each_field_of_a_hit():
    name = level("/: se\n\n##2###\n#>...3\n#.=.D#\n#../##\n######")
    rays = {
        "1.5 1.25 1 0": hit(3.5, 3, 0, 0.25, (5, 1)),
        "1.5 1.25 2 0": hit(1.75, 3, 0, 0.25, (5, 1)),
        "2.75 3.5 0 -1": hit(2.5, 2, 1, 0.75, (2, 0)),  # over the low cover
        "1.5 3.25 1 0": hit(2.25, 1, 2, 0.75, (3, 3)),
    }
    assert cast(name, "\n".join(rays)) == list(rays.values())


def test_doors_are_shut():
    assert cast("cargo.level", "1.5 1.5 1 0") == [hit(3, 10, 0, 0.5, (4, 1))]


def test_no_hit_is_null():
    assert cast("cargo.level", "1.5 1.5 0 0")[0]["distance"] is None


def test_no_input_is_no_output():
    assert output("cast", "deck") == ""


def test_numbers_come_back_exactly():
    offset = struct.unpack("f", struct.pack("f", 1.123456789))[0] - 1
    printed = cast("cargo.level", "1.5 1.123456789 -1 0")[0]["hitOffset"]
    assert struct.pack("f", printed) == struct.pack("f", offset)


@pytest.mark.parametrize("name", ["deck", "classic", "cargo.level"])
def test_every_width_prints_what_the_scalar_cast_does(name):
    chance, size = random.Random(1), result("check", name)
    lines = []
    for count in [1, 2, 15, 16, 17, 33] * 30 + [2500]:
        x, y = (
            round(chance.uniform(-1, size[side] + 1), chance.choice([0, 1, 6]))
            for side in ("width", "height")
        )
        for _ in range(count):
            dx, dy = (
                chance.choice([0, -0.0, 1, -1, 1e-30, chance.gauss(0, 1), chance.gauss(0, 1)]) for _ in "xy"
            )
            lines.append(f"{x} {y} {dx} {dy}\n")
    expected = output("cast", name, "--scalar", stdin="".join(lines)).splitlines()
    assert len([json.loads(line) for line in expected]) == len(lines)
    for width in ("best", "128", "avx2", "avx512"):
        assert output("cast", name, "--simd", width, stdin="".join(lines)).splitlines() == expected


@pytest.mark.parametrize(
    "text",
    [
        "1.5 1.5 1 0\r\n2.5 2.5 0 -1\r\n",
        "1.5 1.5 1 0\r2.5 2.5 0 -1",
        "\ufeff1.5 1.5 1 0\n2.5 2.5 0 -1\n",
        "\n  1.5\t1.5  1 0 \n \n2.5 2.5 0 -1\n\n",
        "15e-1 +1.5 1. .0\n2.5 2.5 0 -1E0\n",
    ],
)
def test_how_the_input_was_written_makes_no_difference(text):
    assert cast("cargo.level", text) == cast("cargo.level", "1.5 1.5 1 0\n2.5 2.5 0 -1\n")


@pytest.mark.parametrize(
    "line",
    [
        "1 1 1",
        "1 1 1 0 0",
        "1,5 1,5 1 0",
        "x y dirX dirY",
        "1 1 nan 0",
        "1 1 1e39 0",
        "1 1 1 0\0",
        "1" * 70000,
    ],
    ids=lambda line: repr(line[:16]),
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(line):
    done = hullcast("cast", "cargo.level", status=1, stdin=f"1.5 1.5 1 0\r\n\r\n{line}\r\n1.5 1.5 1 0\r\n")
    assert len(done.stdout.splitlines()) == 1
    assert done.stderr.startswith(b"<stdin>:3: ")


def test_it_answers_each_line_as_it_arrives():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([PROGRAM, "cast", "cargo.level"], bufsize=0, **pipes) as process:
        for part, distance in [(b"1.5 1.5 1 0\r", 3), (b"\n2.5 1.5 1 0\n3.5 1", 2), (b".5 1 0\n", 1)]:
            process.stdin.write(part)
            assert select.select([process.stdout], [], [], TIMEOUT)[0]
            assert json.loads(process.stdout.readline())["distance"] == distance
        assert process.communicate(b"oops\n", TIMEOUT)[1].startswith(b"<stdin>:4: ")
