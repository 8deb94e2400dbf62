"""Bars, sides, doors, large textures and the sky, as a level's author meets them."""

from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, level, output, png_rows, result
from test_textures import RGB, RGBA, png

BARS = ROOT / "tests/levels/bars.level"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def picture(*words, size="64x40"):
    return png_rows(hullcast(*words, "--size", size, "-o", "-").stdout)


def warnings(text):
    return hullcast("convert", level(text), "-o", "-", warns=True).stderr.decode()


def test_check_and_the_pilot_climb_the_fence_and_unlock_the_cage():
    assert result("check", BARS)["solvable"]
    assert result("run", BARS, "--driver", "pilot", "--seconds", 90)["outcome"] == "won"


def test_what_is_only_seen_through_bars_cannot_be_reached():
    assert "the exit at 3,0 cannot be reached" in output("check", level(">.|X"))


def test_text_reads_back_as_the_same_level():
    Path("a sky.png").write_bytes(png([[RED, GREEN]], RGB))
    header = "SKY: a sky.png HORIZON=0.75 #ff8080 repeat=3\n"
    header += "door: crate\nat 10,3: BARS DOOR east=#000 door=gate#f00\n"
    first = level(header + BARS.read_text())
    written = output("convert", first, "-o", "-")
    assert "sky: a sky.png repeat=3 horizon=0.75 #ff8080\n" in written
    second = level(written, "again.level")
    assert output("convert", second, "-o", "-") == written
    assert picture("shot", first) == picture("shot", second)


def test_the_sky_goes_round_to_the_right_from_the_east():
    Path("sky.png").write_bytes(png([[RED, GREEN, BLUE]], RGB))
    name = level("sky: sky.png\nceiling: sky\n\n.......\n" + "...>...\n" + ".......\n")
    for angle, color in ((10, RED), (130, GREEN), (350, BLUE)):
        assert picture("shot", name, "--bare", "--pitch", 30, "--at", f"3.5,1.5,{angle}")[0][32] == color


def test_a_recording_keeps_every_texel_the_holes_and_the_sky():
    stripes = [[(255 * (x % 2), 0, 0, 255 * (y > 99)) for x in range(256)] for y in range(256)]
    Path("stripes.png").write_bytes(png(stripes, RGBA))
    Path("sky.png").write_bytes(png([[BLUE] * 300], RGB))
    name = level(
        "texture own: stripes.png\nsky: sky.png\nceiling: sky\nfog-distance: 0\n"
        "W: bars wall=own height=2\n>W.."
    )
    hullcast("run", name, "--driver", "idle", "--seconds", 1, "--record", "run.json")
    Path("stripes.png").unlink()
    Path("sky.png").unlink()
    hullcast("replay", "run.json", "--verify")
    rows = picture("replay", "run.json", size="480x300")
    reds = [pixel[0] > 128 for pixel in rows[170][140:340]]
    assert sum(a != b for a, b in zip(reds, reds[1:], strict=False)) in range(
        120, 127
    )  # 200 pixels span 123 texels
    assert rows[50][240] == BLUE


def test_a_levels_own_texture_may_have_the_name_of_a_newer_material():
    Path("fence.png").write_bytes(png([[GREEN]], RGB))
    name = level("texture fence: fence.png\nfog-distance: 0\nW: wall=fence\n>W")
    assert picture("shot", name, "--bare")[20][32] == GREEN


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("at 1,0: north=brick\n>.X", "north has no effect"),
        ("W: east=brick\n>W#", "east has no effect: that side cannot be seen"),
        ("W: bars north=fence\n>WX", "north has no effect: that side cannot be seen"),
        ("W: wall upper=brick\n>WX", "upper has no effect: it is for walls and doors whose height is over 1"),
        ("W: height=2 upper=brick uppermost=hull\n>WX", "upper has no effect: with uppermost"),
        ("W: bars frame=brick\n>WX", "frame has no effect: it is for doors"),
        ("W: bars lock=gold\n>WX", "lock has no effect: it is for doors"),
        ("D: wall=brick door=hull\n>DX", "wall has no effect: door replaces it"),
        ("door: brick\n>.X", "door has no effect"),
        ("frame: brick\nD: frame=hull\n>DX", "frame has no effect"),
    ],
)
def test_words_with_no_effect_are_named(text, said):
    assert f"test.level:1: warning: {said}" in warnings(text)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("W: wall bars", "'bars' is a second shape"),
        ("W: barz", "did you mean 'bars'?"),
        ("W: nort=brick", "did you mean 'north'?"),
        ("at 0,0: bars", "the start at 0,0 is in a wall"),
        ("sky: night", "'night' is not a colour or a file"),
        ("sky: none.png", "none.png"),
        ("sky: a.png repeat=0", "repeat is '0'"),
        ("sky: a.png horizon=2", "horizon is '2'"),
        ("sky: a.png horizen=1", "did you mean 'horizon'?"),
        ("sky: a.png repeat=2 repeat=2", "repeat is given twice"),
    ],
)
def test_slips_get_their_cause(line, said):
    assert said in cause(1, "shot", level(f"{line}\n>.X"), "-o", "-")


def test_the_benchmark_gives_each_cost_as_a_ratio():
    report = result("bench", "walls", "--size", "64x40")
    for row in (report[key] for key in ("bars", "sides", "largeTextures", "sky")):
        assert row["ratio"] == pytest.approx(row["usPerFrame"] / row["usPerFrameWithout"], abs=0.02)
