from itertools import pairwise
from math import dist

from program import cause, hullcast, level, output, png_rows, result, room

ROOMS = [
    "#############",
    "#g....#.....#",
    "#.....#..#..#",
    "#........#..#",
    "#.....#....>#",
    "#############",
]


def rooms():
    return level("\n".join(ROOMS))


def test_a_guard_maps_the_rooms_and_gets_nothing_wrong():
    belief = result("explore", rooms())["belief"]
    assert [len(row) for row in belief] == [len(row) for row in ROOMS]
    for believed, true in zip("".join(belief), "".join(ROOMS), strict=True):
        assert believed in ("#?" if true == "#" else ".")


def test_the_path_has_a_place_on_the_floor_for_each_second_from_zero():
    path = result("explore", rooms(), "--seconds", 30.5)["path"]
    assert len(path) == 31
    assert path[0] == [1.5, 1.5]
    assert all(ROOMS[int(y)][int(x)] != "#" for x, y in path)
    assert 0 < max(dist(*step) for step in pairwise(path)) < 5
    assert len(result("explore", rooms())["path"]) == 121


def test_it_starts_out_knowing_nothing():
    report = result("explore", rooms(), "--seconds", 0)
    assert set("".join(report["belief"])) == {"?"}
    assert (report["path"], report["walked"]) == ([[1.5, 1.5]], 0)


def test_a_level_with_no_guard_gets_a_sentry_at_its_start():
    report = result("explore", level(room(6)), "--seconds", 5)
    assert (report["kind"], report["path"][0]) == ("sentry", [1.5, 1.5])


def test_people_get_the_same_map_with_the_guard_on_it():
    lines = output("explore", rooms(), "--seconds", 20).splitlines()
    assert [line.replace("@", ".") for line in lines[: len(ROOMS)]] == result(
        "explore", rooms(), "--seconds", 20
    )["belief"]
    assert "sentry (@) walked" in lines[len(ROOMS) + 1]


def test_bad_seconds_are_wrong_usage():
    assert "--seconds" in cause(2, "explore", rooms(), "--seconds", -1)


def test_shot_draws_the_belief_of_the_guard_asked_for():
    def belief_pane(*words):
        png = hullcast("shot", "deck", "--view", "belief", *words, "-o", "-").stdout
        return [row[164:] for row in png_rows(png)[44:170]]

    first = belief_pane("--guard", 1, "--seconds", 5)
    assert first != belief_pane("--guard", 1)
    assert first != belief_pane("--guard", 2, "--seconds", 5)
    assert "the level has 1" in cause(1, "shot", rooms(), "--view", "belief", "--guard", 2, "-o", "-")
