"""What the benchmarks report. How fast anything is depends on the machine, and is not tested."""

import pytest
from program import level, output, result, room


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


def test_they_speak_to_people_without_json():
    assert "ns a ray" in output("bench", "cast", "deck", "--size", "7680x1", "--seed", 1)
    assert "robots in view" in output("bench", "frame", level(room(16)), "--size", "80x50", "--difficulty", 1)
