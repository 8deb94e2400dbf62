"""Maps drawn in Tiled, as LEVEL. The encodings, and damaged files, are in tests/unit/import/test_tiled.c."""

import base64
import json
import os
import shutil
import zlib
from pathlib import Path

import pytest
from program import ROOT, cause, output, result
from tiled_maps import (
    EMPTY,
    ROOM,
    START,
    box,
    grid_of,
    objects,
    one_tile,
    point,
    properties,
    report_of,
    save,
    text_of,
    tiles,
    tileset,
    with_warnings,
)

EXAMPLES = ROOT / "examples" / "tiled"
STARTER = EXAMPLES / "starter.tmx"
SAMPLES = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT.parent / "shared" / "data")).resolve() / "tiled"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason=f"no Tiled samples in {SAMPLES}")


def drawn(*layers, **fields):
    """The header's lines, and the two rows inside the room."""
    text, warnings = with_warnings("convert", save(tiles(ROOM), START, *layers, **fields), "-o", "-")
    assert not warnings
    header, grid = text.split("\n\n")
    return header.splitlines()[1:], grid.splitlines()[1:3]


@pytest.mark.parametrize("difficulty", [1, 4])
def test_the_starter_map_can_be_won(difficulty):
    report = report_of("check", STARTER, "--difficulty", difficulty)
    assert report["solvable"]
    assert (report["doors"], report["pushwalls"], report["survivors"]) == (6, 1, 2)


def test_converted_text_plays_the_same():
    with_warnings("convert", STARTER, "-o", "starter.level")
    run = ("--driver", "random", "--seconds", 20)
    assert report_of("run", STARTER, *run)["hash"] == result("run", "starter.level", *run)["hash"]


@pytest.mark.parametrize("name", ["a.TMJ", "b.Json", "c.tmx"])
def test_any_ending_in_any_case(name):
    assert report_of("check", save(tiles(ROOM), START, name=name))["start"] == [1, 1]


@pytest.mark.parametrize(
    ("fields", "character"),
    [
        ({"type": "GUARD"}, "g"),
        ({"class": "Medkit"}, "m"),
        ({"name": "Survivor 2"}, "c"),
        ({"type": "enemy", "name": "hound"}, "h"),
        ({"type": "exit", "name": "guard"}, "X"),
        ({"type": "pickup", "name": "gold_key"}, "k"),
        ({"type": "door", "properties": properties(Lock="gold")}, "K"),
    ],
)
def test_an_object_places_by_class_or_name(fields, character):
    assert drawn(objects(point(3, 2, **fields))) == ([], ["1>...1", f"1..{character}.1"])


@pytest.mark.parametrize(
    ("alignment", "rows"),
    [
        ("unspecified", ["1>.g.1", "1....1"]),
        ("topleft", ["1>...1", "1..g.1"]),
        ("right", ["1>...1", "1.g..1"]),
    ],
)
def test_a_tile_object_hangs_from_its_alignment(alignment, rows):
    guard = objects(box(3, 2, 1, 1, gid=2))
    assert drawn(guard, tilesets=tileset("guard", objectalignment=alignment))[1] == rows


@pytest.mark.parametrize(
    ("flags", "corner", "facing"), [(0x8, "ne", 180), (0xA, "ne", 90), (0xC, "se", 180), (0x6, "sw", 270)]
)
def test_flips_turn_diagonals_and_guards(flags, corner, facing):
    layer = tiles([EMPTY[0], "002300", *EMPTY[2:]], "more", flags << 28)
    header, _ = drawn(layer, tilesets=tileset("nw", "guard"))
    assert header == [f"at 2,1: {corner}", f"at 3,1: facing={facing}"]


@pytest.mark.parametrize(("own", "facing"), [({}, 135), ({"facing": 45}, 135), ({"facing": "west"}, 180)])
def test_rotation_adds_to_a_tiles_facing(own, facing):
    sets = tileset("guard facing=45", objectalignment="center")
    guard = objects(box(3.5, 1.5, 1, 1, gid=2, rotation=90, properties=properties(**own)))
    assert drawn(guard, tilesets=sets)[0] == [f"at 3,1: facing={facing}"]


def test_the_layer_named_walls_wins_and_counts_when_hidden():
    path = save(tiles(["2" * 6] * 4, "ground"), tiles(ROOM, "WALLS", visible=False), START)
    assert text_of(path).endswith("\n111111\n1>...1\n1....1\n111111\n")


def test_a_painted_floor_passes_under_walls_and_cover():
    sets = tileset("floor floor=tile", "cover")
    header, rows = drawn(tiles(["2" * 6] * 4, "floors"), tiles(one_tile(3), "cover"), tilesets=sets)
    assert rows == ["1>=..1", "1....1"]
    assert header == [f"at {area}: floor=tile" for area in ("1,1-1,2", "3,1-4,2", "2,2")]


def test_walls_with_no_class_are_told_apart():
    path = save({**tiles(ROOM), "data": [1] * 6 + [42, 0, 0, 0, 0, 7] + [1] * 12}, START)
    casts = output("cast", path, stdin="2.5 1.5 1 0\n2.5 1.5 -1 0\n", warns=True).splitlines()
    assert [json.loads(line)["tile"] for line in casts] == [7, 42]


def test_the_nearest_property_wins():
    pillar = objects(box(3, 1, 1, 2, type="wall"), properties=properties(height=2, colour="#80ff0000"))
    top = objects(point(3, 2, properties=properties(height=3.5)))
    header, _ = drawn(top, pillar, properties=properties(height=1.5, fog="#ff102030", name="Two\nlines"))
    assert header[:3] == ["name: Two lines", "fog: #102030", "at 0,0-5,0: height=1.5"]
    assert {"at 3,1: color=#ff0000 height=2", "at 3,2: color=#ff0000 height=3.5"} <= set(header)


def test_a_rectangle_dresses_its_area():
    area = objects(box(1, 1, 3, 2, properties=properties(light=0.5, hint="Hush.")))
    assert drawn(area)[0] == ["at 1,1-3,2: light=0.5", "hint 1,1-3,2: Hush."]


def test_tiles_of_old_files_are_keyed():
    old = [{"firstgid": 1, "tiles": {"1": {"type": "door"}}, "tileproperties": {"1": {"lock": "gold"}}}]
    assert drawn(tiles(one_tile(2), "doors"), tilesets=old)[1][0] == "1>K..1"


def test_a_map_names_its_own_textures():
    shutil.copy(EXAMPLES / "hullcast.png", "moss.png")
    header, _ = drawn(properties=properties(floor="moss", texture_moss="moss.png"))
    assert header == ["texture moss: moss.png", "floor: moss"]


def test_what_is_missing_or_unknown_is_a_warning():
    strangers = objects(
        point(2, 2, type="dragon"), point(99, 2), point(3, 2, type="ammo", properties=properties(heigth=2))
    )
    path = save(tiles(ROOM), strangers, tilesets=[{"firstgid": 1, "source": "gone.tsx"}])
    report, warnings = with_warnings("check", path, "--json")
    assert json.loads(report)["start"] == [1, 1]
    causes = ["'gone.tsx'", "'dragon' in layer 'things', and 1 more", "'heigth'", "no start"]
    for warning, expected in zip(warnings, causes, strict=True):
        assert warning.startswith("map.tmj: warning: ")
        assert expected in warning


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (point(0, 0, type="guard"), "the sentry at 0,0 is in a wall"),
        (point(1, 1, type="ammo"), "shares its cell"),
        (point(9, 1, type="guard"), "off the map"),
        (point(2, 1, type="wall", properties=properties(height=9)), "property 'height': height is '9'"),
        (point(2, 1, template="gone.tx"), "template 'gone.tx': cannot read"),
    ],
)
def test_an_error_names_the_file_the_layer_and_the_object(thing, message):
    said = cause(1, "check", save(tiles(ROOM), START, objects(thing))).splitlines()[-1]
    assert said.startswith("map.tmj: layer 'things', object 7")
    assert message in said


def test_a_broken_tileset_is_named_with_its_line():
    Path("tiles.tsx").write_text("<tileset>\n<tile>\n</tileset>")
    path = save(tiles(ROOM), START, tilesets=[{"firstgid": 1, "source": "tiles.tsx"}])
    assert "tileset 'tiles.tsx', line 3: broken XML" in cause(1, "check", path)


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_orientations_are_refused_by_name(orientation):
    assert orientation in cause(1, "check", save(tiles(ROOM), START, orientation=orientation))


@needs_samples
def test_one_outside_map_in_five_encodings():
    paths = list(SAMPLES.glob("pytiled_parser/*/map.json"))
    assert len(paths) == 5
    texts = set()
    for path in paths:
        assert "it is not clear what is solid" in cause(1, "check", path)
        assert "comes out all wall" in cause(1, "check", path, "--walls", "Tile Layer 1")
        outside = json.loads(path.read_text())
        marked = [{"id": i, "properties": properties(solid=True)} for i in range(1, 48)]
        outside["tilesets"] = [{"firstgid": 1, "tiles": marked}]
        Path("map.json").write_text(json.dumps(outside))
        texts.add(text_of("map.json"))
    (text,) = texts
    assert [len(row) for row in text.split("\n\n")[1].splitlines()] == [8] * 6
    assert "at 7,5: tile=48" in text


@needs_samples
@pytest.mark.parametrize("name", ["level_1", "map_with_ladders"])
def test_maps_of_another_game_have_walls_where_their_platforms_are(name):
    path = SAMPLES / "arcade" / f"{name}.json"
    (platforms,) = (layer for layer in json.loads(path.read_text())["layers"] if layer["name"] == "Platforms")
    data = platforms["data"]
    if isinstance(data, str):
        data = memoryview(zlib.decompress(base64.b64decode(data))).cast("I")
    assert [cell.isdigit() for cell in "".join(grid_of(path))] == [gid != 0 for gid in data]
