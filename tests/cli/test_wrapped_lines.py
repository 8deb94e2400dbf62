"""A level's header lines that go on in indented lines."""

import re
from pathlib import Path

import pytest
from program import hullcast, level

GRID = "#####\n#>.G#\n#D#X#\n#####\n"
PLAIN = "kind ghost: like=hound health=90 run-speed=2\nG: ghost\non start: say Note: run; open 1,2\n"
WRAPPED = (
    "kind ghost: like=hound\n  health=90\n  // slow\n\t\trun-speed=2\nG: ghost\n"
    "on start:\n    say Note: run;\n    open 1,2\n"
)


def converted(text):
    return hullcast("convert", level(text), "-o", "-").stdout


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_wrapped_header_means_the_same(end):
    assert converted((WRAPPED + GRID).replace("\n", end)) == converted(PLAIN + GRID)


def test_an_indented_header_and_grid_are_not_wrapped_lines():
    indented = "name: A;\n  fog: #102030\n    G: hound\n" + "".join(f"      {row}\n" for row in GRID.split())
    assert converted(indented) == converted("name: A;\nfog: #102030\nG: hound\n" + GRID)


def test_errors_keep_their_lines_alone_and_in_a_game():
    text = WRAPPED.replace("health", "helth") + "fog: red\n" + GRID.replace(".", "?")
    Path("game.txt").write_text("name: A\nlevels: a.level\n")
    for operand in (level(text, "b.level"), "."):
        level(text, "a.level")
        said = hullcast("check", operand, status=1).stderr.decode()
        assert re.findall(r"\.level:(\d+):", said) == ["1", "9", "11"]
