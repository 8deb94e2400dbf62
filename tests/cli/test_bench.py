"""What the benchmarks report. How fast anything is depends on the machine, and is not tested."""

import pytest
from program import cause, level, output, result, room


def test_cast_reports_both_loops():
    report = result("bench", "cast", "--simd", "128")
    assert report["speedup"] == pytest.approx(report["baselineNsPerRay"] / report["nsPerRay"], abs=0.01)
    assert (report["simd"], report["columns"]) == ("128", 320)


def test_frame_reports_both_loops_and_twelve_sprites_in_view():
    report = result("bench", "frame")
    assert report["speedup"] == pytest.approx(report["baselineUsPerFrame"] / report["usPerFrame"], abs=0.01)
    assert (report["width"], report["height"]) == (320, 200)
    assert report["simd"] in ("128", "avx2", "avx512")
    sprites = report["sprites"]
    assert sprites["ratio"] == pytest.approx(sprites["usPerFrame"] / sprites["usPerFrameWithout"], abs=0.01)
    assert sprites["inView"] == 12
    assert sprites["coverage"] > 0.05


def test_a_tiny_unwalled_level_has_no_room_for_sprites():
    report = result("bench", "frame", level(">"), "--size", "33x7")
    assert (report["width"], report["height"], report["sprites"]) == (33, 7, None)


def test_guards_reports_a_live_hunt_for_each_crowd():
    report = result("bench", "guards", "--seconds", 2)
    assert [row["guards"] for row in report["rows"]] == [25, 50, 100, 200, 255]
    assert report["rows"][2].items() <= report.items()
    assert report["beliefBytesPerCell"] <= 4
    for row in report["rows"]:
        assert row["hunting"] > 0.9
        assert 0 < row["usPerTick"] <= row["worstUsPerTick"]
        assert row["ratio"] == pytest.approx(row["usPerTick"] / report["baselineUsPerFrame"], abs=0.01)


def test_guards_times_a_levels_own_and_needs_some():
    assert [row["guards"] for row in result("bench", "guards", level(">...g.h"), "--seconds", 1)["rows"]] == [
        2
    ]
    assert "no guards" in cause(1, "bench", "guards", level(room(5)))


def test_ship_reports_its_time_against_the_plain_frame():
    report = result("bench", "ship")
    assert report["usPerShip"] > 0
    assert report["ratio"] == pytest.approx(report["usPerShip"] / report["baselineUsPerFrame"], abs=0.01)


def test_they_speak_to_people_without_json():
    assert "plain frames" in output("bench", "ship")
    assert "plain frames" in output("bench", "guards", "deck", "--seconds", 1)
    assert "ns a ray" in output("bench", "cast", "deck", "--size", "7680x1", "--seed", 1)
    assert "robots in view" in output("bench", "frame", level(room(16)), "--size", "80x50", "--difficulty", 1)


def test_run_plays_on_through_deaths_and_wins():
    report = result("bench", "run", level("#####\n#>.b#\n#####"), "--seconds", 120, "--difficulty", 4)
    assert (report["seconds"], report["enemies"]) == (120, 1)
    assert report["restarts"] > 0
    assert report["timesRealTime"] == pytest.approx(1e6 / 60 / report["usPerTick"], rel=0.05)
    assert report["peakMegabytes"] > 0
    assert "times real time" in output("bench", "run", level(">c"), "--seconds", 30)
