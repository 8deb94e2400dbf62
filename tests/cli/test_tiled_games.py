"""What a Tiled map brings besides its walls: its tileset's pictures, its kinds and its triggers."""

import json
from pathlib import Path

import pytest
from program import cause, hullcast, level, png_rows
from test_textures import png
from tiled_maps import (
    EMPTY,
    ROOM,
    START,
    box,
    objects,
    point,
    properties,
    save,
    text_of,
    tiles,
    with_warnings,
)

RED, GREEN, BLUE, KEY = (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255), (255, 0, 255, 255)
FLIP_X = 1 << 31
GRASS = ["222222"] * 4


def sheet(name="sheet.png", **fields):
    """Tiles 1 to 3, with a margin and spacing: red, green, and one that is blue only on its left."""
    Path(name).parent.mkdir(exist_ok=True)
    row = [KEY, *[RED] * 10, KEY, KEY, *[GREEN] * 10, KEY, KEY, *[BLUE] * 5, *[KEY] * 6]
    level(png([[KEY] * 36, *[row] * 10, [KEY] * 36], kind=6), name)
    size = {"tilewidth": 10, "tileheight": 10, "margin": 1, "spacing": 2, "imagewidth": 36}
    return [{"firstgid": 1, "image": name, "transparentcolor": "#ff00ff", **size, **fields}]


def seen(path, *options):
    """The strongest channel, or a dash, at the left and right of the wall ahead and on the floor."""
    hullcast("shot", path, "-o", "view.png", *options, warns=path.endswith(".tmj"))
    rows = png_rows(Path("view.png").read_bytes())
    spots = rows[100][145], rows[100][175], rows[160][160]
    return "".join("rgb"[s.index(max(s))] if max(s) > 2 * sorted(s)[1] else "-" for s in spots)


def test_walls_and_floors_wear_their_tiles():
    path = save(tiles(GRASS, "ground"), tiles(ROOM), START, tilesets=sheet())
    assert seen(path) == "rrg"
    assert seen(level(text_of(path))) == "rrg"


def test_an_open_edge_wears_the_maps_wall():
    path = save(tiles([ROOM[0], "100000", *ROOM[2:]]), START, tilesets=sheet())
    assert seen(level(text_of(path))) == "rr-"


@pytest.mark.parametrize(("flags", "colours"), [(0, "brg"), (FLIP_X, "rbg")])
def test_upper_layers_are_drawn_over_lower_ones(flags, colours):
    ivy = tiles([EMPTY[0], "000003", *EMPTY[2:]], "decor", flags)
    path = save(tiles(GRASS, "ground"), tiles(ROOM), ivy, START, tilesets=sheet())
    assert seen(path) == colours
    hullcast("run", path, "--driver", "random", "--seconds", 1, "--record", "run.json", warns=True)
    hullcast("replay", "run.json", "--verify")
    assert "part=" not in json.loads(Path("run.json").read_text())["levelText"]


def test_collision_marks_are_not_worn():
    assert seen(save(tiles(GRASS, "ground"), tiles(ROOM, "Collision"), START, tilesets=sheet())) == "ggg"
    assert seen(save(tiles(ROOM, "Collision"), START, tilesets=sheet()))[:2] == "rr"


def test_a_property_outranks_a_picture():
    layers = tiles(GRASS, "ground"), tiles(ROOM), START
    assert seen(save(*layers, tilesets=sheet(), properties=properties(wall="#0000c0"))) == "bbg"
    assert "texture" not in text_of(save(*layers, tilesets=sheet(), properties=properties(pictures=False)))


def test_an_xml_tileset_in_another_folder_finds_its_picture():
    sheet("art/my sheet.png")
    level(
        '<tileset tilewidth="10" tileheight="10" margin="1" spacing="2" columns="3">'
        '<image source="my sheet.png" trans="ff00ff"/></tileset>',
        "art/set.tsx",
    )
    walls = tiles([row.replace("1", "3") for row in ROOM])
    assert seen(save(tiles(GRASS, "ground"), walls, START, tilesets=[{"source": "art/set.tsx"}])) == "bgg"


def test_a_missing_picture_is_one_warning():
    path = save(tiles(GRASS, "ground"), tiles(ROOM), START, tilesets=sheet())
    Path("sheet.png").unlink()
    (warning,) = with_warnings("check", path)[1]
    assert "picture cannot be read: sheet.png" in warning
    assert "more" not in warning


def test_a_map_with_more_tiles_than_textures_loads():
    level(png([[(x, y, 9) for x in range(20)] for y in range(20)], kind=2), "many.png")
    size = {"width": 20, "height": 20}
    ground = {"type": "tilelayer", "name": "ground", **size, "data": list(range(1, 401))}
    walls = ground | {"name": "walls", "data": [1] * 20 + ([1] + [0] * 18 + [1]) * 18 + [1] * 20}
    many = [{"image": "many.png", "tilewidth": 1, "tileheight": 1}]
    (warning,) = with_warnings("check", save(ground, walls, START, tilesets=many, **size))[1]
    assert "260 cells show a simpler picture" in warning


def test_a_picture_from_outside_does_not_travel_under_another():
    Path("inner").mkdir()
    level(png([[RED]], kind=6), "secret.png")
    level(png([[(0, 0, 0, 0)]], kind=6), "inner/glass.png")
    text = "texture a: ../secret.png\ntexture b: glass.png over=a\nwall: b\n>..#\n"
    said = hullcast(
        "run",
        level(text, "inner/a.level"),
        "--driver",
        "random",
        "--seconds",
        1,
        "--record",
        "run.json",
        warns=True,
    )
    assert b"grey plate" in said.stderr


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("part=30,0,10,10", "goes outside the picture, which is 36 x 12"),
        ("part=1,1", "left, top, width and height"),
        ("flip=z", "write flip=x"),
        ("over=later", "a texture from a line above"),
        ("part=1,1,2,2 spin=2", "'spin=2' has no meaning"),
    ],
)
def test_a_wrong_cut_names_its_cause(words, said):
    sheet()
    message = cause(1, "check", level(f"texture t: sheet.png {words}\nwall: t\n>.#\n"))
    assert message.startswith("test.level:1: ")
    assert said in message


def gatehouse(actions="open @the gate\nsay It groans.", **fields):
    lever = box(1, 0, 1, 1, name="lever", properties=properties(on_use=actions))
    gate = point(3, 1, name="the gate", type="door", properties=properties(lock="switch"))
    walls = tiles(["111111", "100001", "100111", "111111"])
    return save(walls, START, objects(lever, gate, point(4, 1, type="exit")), **fields)


def test_an_objects_trigger_opens_a_named_door():
    assert "on use 1,0: open 3,1; say It groans." in text_of(gatehouse())
    out, warnings = with_warnings("run", gatehouse(), "--driver", "pilot", "--json")
    assert json.loads(out)["outcome"] == "won"
    assert warnings == []


def test_a_wrong_trigger_names_its_object():
    said = cause(1, "check", gatehouse("opne @the gate"))
    assert "object 8 'lever' in layer 'things': property 'on use': " in said
    assert "did you mean 'open'" in said


def test_a_map_has_kinds_of_its_own_in_any_order():
    kinds = properties(
        kind_banshee="like=ghost health=5", kind_ghost="like=hound", on_start="spawn ghost @grave"
    )
    things = objects(point(4, 2, type="Banshee"), point(3, 1, name="grave"))
    path = save(tiles(ROOM), START, things, properties=kinds)
    text, warnings = with_warnings("convert", path, "-o", "-")
    assert warnings == []
    assert "kind banshee: like=ghost health=5" in text
    assert "on start: spawn ghost 3,1" in text
    assert "at 4,2: banshee" in text


def test_another_games_music_property_is_only_a_warning():
    (warning,) = with_warnings("check", save(tiles(ROOM), START, properties=properties(music="town")))[1]
    assert "'music' is ignored" in warning


def test_a_games_tiled_level_uses_its_shared_kinds_and_textures():
    level(png([[BLUE]], kind=6), "blue.png")
    level(
        "name: Vault\nlevels: map.tmj\nkind gem: pickup look=salvage score=5\ntexture ice: blue.png\n",
        "game.txt",
    )
    gem = point(4, 2, type="gem", properties=properties(on_take="win"))
    save(
        tiles(GRASS, "ground"),
        tiles(ROOM, properties=properties(wall="ice")),
        START,
        objects(gem),
        tilesets=sheet(),
    )
    assert (
        json.loads(hullcast("run", ".", "--driver", "pilot", "--json", warns=True).stdout)["levelsWon"] == 1
    )
    hullcast("export", ".", "-o", "site.zip", warns=True)
    assert seen("site.zip", "--level", "1") == "bbg"
