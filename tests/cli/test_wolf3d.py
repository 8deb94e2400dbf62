"""wolf3d:FOLDER:FLOOR as a LEVEL."""

import json
import os
import shutil
import struct
from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, output, png_rows, result

SHAREWARE = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT.parent / "shared" / "data")).resolve() / "wolf3d"
NAMES = ("MAPHEAD.WL1", "GAMEMAPS.WL1", "VSWAP.WL1")

needs_shareware = pytest.mark.skipif(not SHAREWARE.is_dir(), reason=f"there is no {SHAREWARE}")


def floor(number):
    return f"wolf3d:{SHAREWARE}:{number}"


def copy_shareware(folder, rename=str):
    Path(folder).mkdir()
    for name in NAMES:
        shutil.copyfile(SHAREWARE / name, Path(folder, rename(name)))
    return Path(folder)


def test_help_gives_the_form():
    assert "wolf3d:FOLDER:FLOOR" in output("--help")


def test_a_folder_without_the_files_says_what_is_needed():
    assert "cannot read the folder" in cause(1, "check", "wolf3d:nowhere:1")
    assert "MAPHEAD, GAMEMAPS and VSWAP are needed" in cause(1, "check", "wolf3d:.:1")
    Path("vswap.sod").touch()
    assert "vswap.sod is from Spear of Destiny" in cause(1, "check", "wolf3d:")
    with open("VSWAP.WL6", "wb") as file:
        file.truncate(9 << 20)
    assert "VSWAP.WL6: too large: the limit is 8 MB" in cause(1, "check", "wolf3d:.")


@needs_shareware
@pytest.mark.parametrize("difficulty", "1234")
def test_check_gives_the_expected_counts(difficulty):
    for expected in json.loads((SHAREWARE / "expected.json").read_text())["levels"]:
        report = result("check", floor(expected["slot"] + 1), "--difficulty", difficulty)
        assert report["start"] == expected["start"]["cell"]
        assert (report["doors"], report["pushwalls"]) == (expected["doors"]["total"], expected["pushwalls"])
        assert report["enemies"] == expected["enemies"][difficulty]["total"]
        assert report["solvable"]


@needs_shareware
def test_a_folder_may_have_any_name_and_its_files_any_case():
    folder = copy_shareware("jeux: été 3:d", str.lower)
    for level, number in (
        (f"wolf3d:{folder}:2", 2),
        (f"wolf3d:{folder}", 1),
        (f"wolf3d:{folder}:", 1),
        (f"Wolf3D:{folder}/:10", 10),
        (f"wolf3d:~/{folder}:3", 3),
        (f"wolf3d:{folder}/vswap.wl1:4", 4),
    ):
        assert result("check", level)["name"] == f"Episode 1, floor {number}"


@needs_shareware
def test_a_floor_that_is_not_there_says_which_are():
    for number in (0, 11, -1, 2**32 + 1, 10**30):
        assert "GAMEMAPS.WL1 has floors 1 to 10" in cause(1, "check", floor(number))
    assert "'boss' is not a floor" in cause(1, "check", floor("boss"))


@needs_shareware
@pytest.mark.parametrize("name", NAMES)
def test_a_cut_off_missing_or_mismatched_file_is_named(name):
    file = copy_shareware("game") / name
    os.truncate(file, file.stat().st_size // 2)
    assert f"{name} is cut off" in cause(1, "check", "wolf3d:game")
    other = file.rename(file.with_suffix(".WL6"))
    assert f"{name} is missing, and {other.name} is from another edition" in cause(1, "check", "wolf3d:game")
    other.unlink()
    assert f"{name} is missing" in cause(1, "check", "wolf3d:game")


@needs_shareware
def test_a_short_index_gives_the_same_floors():
    os.truncate(copy_shareware("game") / "MAPHEAD.WL1", 242)
    assert output("convert", "wolf3d:game:10", "-o", "-") == output("convert", floor(10), "-o", "-")


def save_floor(folder, side, objects):
    """One square room, with its planes as they are: no word of them is RLEW's marker."""
    cells = [(x, y) for y in range(side) for x in range(side)]
    walls = [108 if 0 < x < side - 1 and 0 < y < side - 1 else 1 for x, y in cells]
    planes = [
        struct.pack(f"<{len(cells) + 1}H", 2 * len(cells), *codes)
        for codes in (walls, [objects.get(cell, 0) for cell in cells])
    ]
    size = len(planes[0])
    header = struct.pack("<3I5H16s", 8, 8 + size, 0, size, size, 0, side, side, b"Mine")
    (folder / "GAMEMAPS.WL1").unlink(missing_ok=True)
    (folder / "MAPTEMP.WL1").write_bytes(b"TED5v1.0" + b"".join(planes) + header)
    (folder / "MAPHEAD.WL1").write_bytes(struct.pack("<HI", 0xABCD, 8 + 2 * size))


@needs_shareware
def test_an_officer_on_a_large_floor_is_seen_and_named_with_the_shareware_pictures():
    folder, shot = copy_shareware("game"), ("shot", "wolf3d:game", "--bare", "--size", "160x100", "-o", "-")
    save_floor(folder, 128, {(100, 120): 20, (102, 120): 110})
    guard = hullcast(*shot).stdout
    save_floor(folder, 128, {(100, 120): 20})
    assert hullcast(*shot).stdout != guard
    save_floor(folder, 128, {(100, 120): 20, (102, 120): 118, (5, 5): 400})
    done = hullcast(*shot, warns=True)
    assert done.stdout == guard
    assert done.stderr.decode().splitlines() == [
        "wolf3d:game: warning: unknown objects are left out: code 400 at 5,5",
        "wolf3d:game: warning: VSWAP lacks pictures, so stand-ins are drawn: officer at 102,120",
    ]


@needs_shareware
def test_the_first_view_is_a_blue_cell_between_flat_greys():
    rows = png_rows(hullcast("shot", floor(1), "--bare", "--size", "160x100", "-o", "-").stdout)
    assert (set(rows[0]), rows[-1][0]) == ({(56, 56, 56)}, (113, 113, 113))
    reds, greens, blues = map(sum, zip(*rows[50][:40], strict=True))
    assert blues > 10 * (reds + greens)


@needs_shareware
def test_the_other_commands_take_a_floor():
    hit = json.loads(output("cast", floor(1), stdin="29.5 57.5 1 0\n"))
    assert (hit["distance"], hit["tile"]) == (3, 90)
    first, second = (result("run", floor(2), "--driver", "random", "--seconds", 5) for _ in range(2))
    assert first["hash"] == second["hash"]
    assert len(result("explore", floor(1), "--seconds", 2)["belief"]) == 64
    assert result("bench", "run", floor(5), "--difficulty", 4, "--seconds", 1)["enemies"] == 109


@needs_shareware
def test_a_converted_floor_is_level_text_that_can_be_won():
    hullcast("convert", floor(9), "-o", "boss.level")
    assert result("check", "boss.level") == result("check", floor(9)) | {"level": "boss.level"}
    assert output("convert", "boss.level", "-o", "-") == Path("boss.level").read_text()


@needs_shareware
def test_a_saved_floor_goes_on_from_any_folder(monkeypatch):
    def run(name, seconds, *words):
        return result("run", name, "--driver", "random", "--seconds", seconds, *words)

    copy_shareware("wolf")
    run("wolf3d:wolf:2", 1, "--save", "a.save")
    monkeypatch.chdir("wolf")
    assert run("../a.save", 2) == run(floor(2), 3)
