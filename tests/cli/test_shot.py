from pathlib import Path

import pytest
from program import cause, hullcast, level, png_rows, png_size

FLAT = """\
floor: #00ff00
ceiling: #0000ff
#: wall=#ff0000

#######
#.....#
#.....#
#.>...#
#.....#
#.....#
#######
"""


def shot(*words):
    return hullcast("shot", *words, "-o", "-").stdout


def test_it_writes_the_start_at_320_by_200():
    hullcast("shot", "cargo.level", "-o", "out.png")
    picture = Path("out.png").read_bytes()
    assert png_size(picture) == (320, 200)
    assert picture == shot("cargo.level", "--view", "first", "--fov", 60, "--eye", 0.5, "--pitch", 0)
    assert shot("cargo.level", "--bare") == shot("cargo.level", "--bare", "--at", "1.5, 1.5, -360")


@pytest.mark.parametrize("view", ["first", "top", "depth", "labels"])
@pytest.mark.parametrize("size", [(1, 1), (33, 7), (200, 320), (1280, 360)])
def test_every_view_comes_at_any_size(view, size):
    assert png_size(shot("deck", "--view", view, "--size", "{}x{}".format(*size))) == size


def strongest_channels(*words):
    """Down the middle column: r for wall, g for floor and b for ceiling."""
    rows = png_rows(shot(level(FLAT), "--bare", "--size", "160x100", *words))
    return "".join("rgb"[row[80].index(max(row[80]))] for row in rows)


def test_the_pixels_are_the_scene_the_right_way_up():
    assert strongest_channels() == "b" * 30 + "r" * 40 + "g" * 30
    assert strongest_channels("--at", "2.5,4,90") == "b" * 15 + "r" * 70 + "g" * 15


def test_the_lens_and_camera_move_the_wall():
    assert strongest_channels("--fov", 90).count("r") == 22
    assert strongest_channels("--eye", 0.25).index("r") == 20
    assert strongest_channels("--pitch", 10).index("r") in (54, 55)


def test_each_option_gives_another_picture():
    choices = ["", "--bare", "--fisheye", "--no-fog", "--view top", "--view depth", "--view labels"]
    assert len({shot(level(FLAT), *choice.split()) for choice in choices}) == len(choices)


def test_depth_and_labels_are_always_bare():
    for view in ("depth", "labels"):
        assert shot("deck", "--view", view) == shot("deck", "--view", view, "--bare")
    rows = png_rows(shot(level(FLAT), "--view", "labels", "--size", "64x40"))
    assert len({pixel for row in rows for pixel in row}) == 3


def test_difficulty_decides_who_is_in_the_picture():
    name = level("s: sentry difficulty=3\n\n>..s")
    pictures = [shot(name, "--bare", "--difficulty", difficulty) for difficulty in (1, 2, 3)]
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize(
    ("place", "named"),
    [
        ("-0.5,1.5,0", "off the grid"),
        ("9,1.5,0", "off the grid"),
        ("1.5,1e30,0", "off the grid"),
        ("0.5,0.5,0", "inside a wall"),
        ("4,2,180", "inside a wall"),
    ],
)
def test_a_place_where_nobody_can_stand_is_refused(place, named):
    Path("out.png").write_bytes(b"\x89PNG earlier")
    assert named in cause(1, "shot", "cargo.level", "--at", place, "-o", "out.png")
    assert Path("out.png").read_bytes() == b"\x89PNG earlier"


def test_grid_lines_doorways_and_the_air_over_cover_are_places():
    name = level("/: se\n\n######\n#>D=/#\n######")
    for place in ("1,1,180", "2.25,1.5,0", "3.5,1.5,0", "4.25,1.25,0"):
        assert png_size(shot(name, "--at", place)) == (320, 200)
    assert "inside a wall" in cause(1, "shot", name, "--at", "3.5,1.5,0", "--eye", 0.2, "-o", "-")
    assert "inside a wall" in cause(1, "shot", name, "--at", "4.75,1.75,0", "-o", "-")
