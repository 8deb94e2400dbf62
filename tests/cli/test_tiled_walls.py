"""What a Tiled map's author meant as solid: it is found, or the map is refused with its layers."""

import random
from pathlib import Path

import pytest
from program import cause, hullcast
from tiled_maps import (
    EMPTY,
    ROOM,
    START,
    TILE,
    box,
    grid_of,
    objects,
    one_tile,
    point,
    properties,
    save,
    text_of,
    tiles,
    tileset,
    with_warnings,
)

FULL = ["222222"] * 4
INSIDE = ["000000", "022220", "022220", "000000"]
FURNISHED = ["111111", "122221", "122221", "111111"]
LEDGE = ["000000", "000000", "000110", "111111"]
PLAIN = ["111111", "1>...1", "1....1", "111111"]
WITH_PILLAR = ["111111", "1>1..1", "1....1", "111111"]
SQUARE = {"objects": [box(0, 0, 1, 1)]}
SIDES = (box(0, 0, 6, 1), box(0, 3, 6, 1), box(0, 0, 1, 4), box(5, 0, 1, 4))


def described(**first_tile):
    return [{"firstgid": 1, "tiles": [{"id": 0, **first_tile}]}]


def group(name, *layers, **fields):
    return {"type": "group", "name": name, "layers": layers, **fields}


def note_of(path, *options):
    return hullcast("convert", path, "-o", "-", *options, warns=True).stderr.decode().splitlines()[0]


def save_xml(body):
    Path("map.tmx").write_text(f'<map width="6" height="4" tilewidth="10" tileheight="10">{body}</map>')
    return "map.tmx"


def xml_layer(name, rows):
    return f'<layer name="{name}"><data encoding="csv">{",".join("".join(rows))}</data></layer>'


@pytest.mark.parametrize(
    "name",
    [
        "Wall",
        "WALLS ",
        "wall_layer",
        "Castle walls",
        "Collision",
        "collisions",
        "CollisionLayer",
        "Colliders",
        "Solid",
        "Blocked",
        "Obstacles",
        "Murs",
        "Wände",
        "Стены",
    ],
)
def test_a_layer_named_for_walls_is_solid_wherever_it_lies(name):
    path = save(tiles(INSIDE, "Floor"), tiles(one_tile(3), "Decor"), tiles(ROOM, name), START)
    assert grid_of(path) == PLAIN


@pytest.mark.parametrize(
    "name", ["Wall decorations", "wall_shadows", "No collision", "Wallpaper", "Wall torches"]
)
def test_a_name_that_only_mentions_walls_is_not_solid(name):
    assert grid_of(save(tiles(one_tile(1), name), tiles(ROOM, "Collision"), START)) == PLAIN


def test_every_wall_layer_counts_and_the_note_says_so():
    path = save(tiles(FULL, "Ground"), tiles(ROOM, "Walls"), tiles(one_tile(1), "Walls 2"), START)
    assert grid_of(path) == WITH_PILLAR
    assert note_of(path) == "map.tmj: solid: layer 'Walls', layer 'Walls 2'; not solid: 'Ground'"


@pytest.mark.parametrize(
    "layer",
    [
        tiles(ROOM, "A", properties=properties(collides=True)),
        tiles(ROOM, "A", **{"class": "Collision"}),
        group("Walls", tiles(ROOM, "A")),
    ],
)
def test_a_layer_is_solid_by_its_property_class_or_group(layer):
    assert grid_of(save(tiles(FULL, "B"), layer, START)) == PLAIN


@pytest.mark.parametrize(
    "tile",
    [
        {"properties": properties(collides=True)},
        {"properties": properties(Solid="true")},
        {"properties": properties(isBlocked=1)},
        {"properties": properties(walkable=False)},
        {"properties": properties(physics={"collidable": True})},
        {"type": "Solid"},
        {"objectgroup": SQUARE},
        {"objectgroup": {"objects": [{"x": 4, "y": 4, "ellipse": True}]}},
        {"properties": properties(bodyType="static")},
    ],
)
def test_marked_tiles_are_solid_on_any_layer(tile):
    sets = described(**tile)
    assert grid_of(save(tiles(FURNISHED, "World"), START, tilesets=sets)) == PLAIN
    layers = tiles(FULL, "Below"), tiles(FURNISHED, "Ground"), tiles(one_tile(1), "Decor")
    assert grid_of(save(*layers, START, tilesets=sets)) == WITH_PILLAR


def test_a_wall_layer_that_holds_the_floor_too_goes_by_its_marks():
    sets = described(properties=properties(collides=True))
    assert grid_of(save(tiles(FURNISHED), START, tilesets=sets)) == PLAIN


def test_a_false_mark_opens_a_tile_and_a_coins_shape_stops_nobody():
    sets = [
        {
            "firstgid": 1,
            "tiles": [{"id": 1, "properties": properties(collides=False)}, {"id": 2, "objectgroup": SQUARE}],
        }
    ]
    assert grid_of(save(tiles(FURNISHED), tiles(one_tile(3), "Coins"), START, tilesets=sets)) == PLAIN


@pytest.mark.parametrize(
    ("values", "solid"),
    [
        ({"collides": True, "platform": False}, True),
        ({"collides": True, "collideTop": False}, True),
        ({"blocked": True, "solid": False}, True),
        ({"collides": False, "collisionMask": 1}, False),
        ({"collides": False, "collision": "floor", "type": "wall"}, False),
        ({"bodyType": "static", "isSensor": True}, False),
    ],
)
def test_marks_that_disagree_give_one_answer_in_any_order(values, solid):
    for marks in properties(**values), properties(**values)[::-1]:
        sets = [{"firstgid": 1, "tiles": [{"id": 2, "properties": marks}]}]
        grid = grid_of(save(tiles(ROOM), tiles(one_tile(3), "Furniture"), START, tilesets=sets))
        assert grid[1] == ("1>3..1" if solid else "1>...1")


def test_a_sensor_among_collision_objects_stops_nobody():
    sensor = box(2, 1, 1, 1, properties=properties(sensor=True))
    assert grid_of(save(objects(*SIDES, sensor, name="Collision"), START)) == PLAIN


def test_a_rug_on_a_whole_floor_is_no_side_view():
    layers = tiles(FULL, "Ground"), tiles(one_tile(3), "Ground 2"), objects(*SIDES, name="Barriers")
    assert grid_of(save(*layers, START)) == PLAIN


def test_with_no_start_the_player_is_not_left_outside_the_walls():
    assert grid_of(save(tiles(["011110", "100001", "100001", "011110"])))[:2] == [".1111.", "1>...1"]


def test_a_thing_beside_a_thin_collision_box_steps_out_of_its_cell():
    rim = objects(*SIDES[:1], *SIDES[2:], box(0, 3.8, 6, 0.2), name="Collision")
    things = objects(point(2.2, 2.7, type="start", rotation=90), point(2, 2, type="guard"))
    text, (warning,) = with_warnings("convert", save(rim, things), "-o", "-")
    assert text.splitlines()[1:] == ["", "111111", "1....1", "1.gv.1", "111111"]
    assert "the start from 2,3 to 3,2" in warning
    assert "is in a wall" in cause(1, "check", save(tiles(ROOM), things))


def test_collision_shapes_are_read_from_xml():
    tile = (
        '<tile id="0"><objectgroup><object><polygon points="0,0 10,0 10,10"/></object></objectgroup></tile>'
    )
    path = save_xml(f'<tileset firstgid="1">{tile}</tileset>' + xml_layer("World", FURNISHED))
    assert grid_of(path) == PLAIN


def test_a_tall_tile_is_solid_where_its_shape_is():
    sets = [
        {"firstgid": 1},
        {
            "firstgid": 2,
            "tilewidth": TILE,
            "tileheight": 2 * TILE,
            "tiles": [{"id": 0, "objectgroup": SQUARE}],
        },
    ]
    trees = tiles([*EMPTY[:2], "002000", EMPTY[0]], "Trees")
    assert grid_of(save(tiles(ROOM), trees, START, tilesets=sets)) == [PLAIN[0], "1>2..1", *PLAIN[2:]]


def corners(*cells):
    return [{"x": x * TILE, "y": y * TILE} for x, y in cells]


@pytest.mark.parametrize(
    "layer",
    [
        objects(*SIDES, name="Collision"),
        objects(*SIDES, name="walls", visible=False),
        objects(*({**side, "visible": False} for side in SIDES), name="Colliders"),
        objects(*({**side, "type": "solid"} for side in SIDES)),
        objects(*({**side, "properties": properties(collidable=True)} for side in SIDES)),
        objects(*SIDES, box(-3, 0, 2, 2), point(2, 2), name="Collision"),
        objects(*SIDES[:3], box(6, 0, 4, 1, rotation=90), name="Collision"),
        objects(
            {"polyline": corners((0.5, 0.5), (5.6, 0.5), (5.6, 3.6), (0.4, 3.6), (0.4, 0.4))},
            name="Collision",
        ),
        objects(*SIDES[1:], {"polygon": corners((0, 0), (6, 0), (6, 1), (0, 1))}, name="Collision"),
        objects(*SIDES[1:], box(0, 0.8, 6, 0.2), name="Collision"),
    ],
)
def test_collision_objects_are_solid(layer):
    assert grid_of(save(tiles(FULL, "Ground"), layer, START)) == PLAIN


def test_collision_drawn_over_a_door_leaves_the_door():
    layers = tiles(ROOM), tiles(one_tile(2), "Doors"), objects(box(2, 1, 1, 2), name="Collision"), START
    assert grid_of(save(*layers, tilesets=tileset("door")))[1:3] == ["1>D..1", "1.1..1"]


def test_lamps_and_lights_are_no_walls_whatever_their_layer_is_named():
    lights = objects(
        box(2, 1, 2, 2, properties=properties(light=0.5)), box(4, 1, 1, 1, name="lamp"), name="Walls"
    )
    text = text_of(save(tiles(ROOM, "Tile Layer 1"), lights, START))
    assert text.splitlines()[1:] == ["at 2,1-3,2: light=0.5", "at 4,1: lamp=1", "", *PLAIN]
    platform = tiles(one_tile(2), "Platforms", properties=properties(floor="tile"))
    assert grid_of(save(platform, tiles(ROOM), START)) == PLAIN


def test_hidden_layers_count():
    spawns = objects(point(1, 2, type="start"), point(3, 1, type="guard"), point(4, 2, type="exit"))
    for hidden in ({**spawns, "visible": False}, group("Logic", spawns, visible=False)):
        assert grid_of(save(tiles(ROOM, "Collision", visible=False), hidden))[1:3] == ["1..g.1", "1>..X1"]


def test_a_hidden_draft_and_a_hidden_guard_are_left_out_and_named():
    draft = tiles(one_tile(1), "Walls (old)", visible=False)
    path = save(tiles(ROOM), draft, START, objects(point(3, 1, type="guard", visible=False)))
    assert grid_of(path) == PLAIN
    assert note_of(path).endswith("left out: 'Walls (old)' (hidden)")
    assert "hidden objects are left out: object 7 'guard'" in with_warnings("check", path)[1][0]


@pytest.mark.parametrize("name", ["Tile Layer 1", "Ground"])
def test_a_first_layer_that_encloses_the_start_is_the_walls(name):
    assert grid_of(save(tiles(ROOM, name), START)) == PLAIN
    sets = [{"firstgid": 3, "tiles": [{"id": 0, "objectgroup": SQUARE}]}]
    assert grid_of(save(tiles(ROOM, name), tiles(one_tile(3), "B"), START, tilesets=sets))[:2] == [
        "111111",
        "1>3..1",
    ]


@pytest.mark.parametrize(
    "layers",
    [
        [tiles(FULL, "Tile Layer 1"), tiles(ROOM, "Tile Layer 2")],
        [tiles(one_tile(3), "A"), tiles(ROOM, "B")],
        [tiles(INSIDE, "Floor"), tiles(ROOM, "Buildings")],
        [tiles(FURNISHED, "World")],
        [tiles(FULL, "Ground"), tiles(ROOM, "Buildings"), tiles(one_tile(1), "Obstacles")],
        [tiles(FULL, "Ground"), tiles(ROOM, "Buildings"), objects(box(3, 1, 1, 1, type="wall"))],
        [tiles(FULL, "Ground"), tiles(EMPTY, "Collision")],
        [tiles(LEDGE, "Ground"), tiles(one_tile(1), "Obstacles")],
    ],
)
def test_an_unclear_map_is_refused_with_its_layers_and_the_option(layers):
    said = cause(1, "convert", save(*layers, START), "-o", "out.level")
    assert "--walls NAME" in said
    assert all(f"'{layer['name']}'" in said for layer in layers)
    assert not Path("out.level").exists()


def test_an_empty_obstacle_layer_settles_nothing():
    crate = objects(box(4, 1, 1, 1, type="solid"))
    assert "not clear" in cause(1, "check", save(tiles(EMPTY, "Obstacles"), tiles(LEDGE, "Ground"), crate))


def test_a_long_list_of_layers_is_given_whole():
    names = [f"Paint number {i}" for i in range(40)]
    said = cause(1, "check", save(*(tiles(FULL, name) for name in names)))
    assert all(f"'{name}'" in said for name in names)


def test_the_option_picks_the_only_solid_layers():
    pillar = group("Upper", tiles(one_tile(1), "C"))
    path = save(tiles(FULL, "Walls"), tiles(ROOM, "Bé, 2"), pillar, objects(*SIDES, name="D"), START)
    assert grid_of(path, "--walls", "bÉ, 2") == grid_of(path, "--walls", "D") == PLAIN
    for picks in (["D", "--walls", "C"], ["D,C"], ["D,Upper"], ["D,Upper/C"]):
        assert grid_of(path, "--walls", *picks) == WITH_PILLAR
    assert "names no layer: 'E'; layers: 'Walls', 'Bé, 2'" in cause(1, "check", path, "--walls", "E")


@pytest.mark.parametrize("layer", [tiles(FULL), objects(box(0, 0, 6, 4), name="Collision")])
@pytest.mark.parametrize("starts", [[], [START]])
def test_all_wall_is_an_error(layer, starts):
    assert "comes out all wall" in cause(1, "check", save(layer, *starts))


def test_the_members_of_a_class_property_count():
    lock = '<properties><property name="lock" value="red"/></properties>'
    settings = f'<properties><property name="settings" type="class">{lock}</property></properties>'
    door = f'<objectgroup><object type="door" x="25" y="15">{settings}</object></objectgroup>'
    as_xml = text_of(save_xml(xml_layer("walls", ROOM) + door))
    door = point(2, 1, type="door", properties=properties(settings={"lock": "red"}))
    assert "at 2,1: lock=red" in as_xml
    assert text_of(save(tiles(ROOM), objects(door))) == as_xml


@pytest.mark.parametrize("layer", [objects(box(2, 2, 1, 1, gid=2)), tiles(one_tile(2), "Guards")])
def test_a_tile_is_where_its_tilesets_offset_draws_it(layer):
    offset = {"firstgid": 2, "tiles": [{"id": 0, "type": "guard"}], "tileoffset": {"x": 2 * TILE, "y": TILE}}
    assert grid_of(save(tiles(ROOM), layer, START, tilesets=[{"firstgid": 1}, offset]))[2] == "1...g1"


def test_a_templates_missing_tileset_is_one_warning():
    tile = '<object type="guard" gid="1" width="10" height="10"/>'
    Path("guard.tx").write_text(f'<template><tileset firstgid="1" source="gone.tsx"/>{tile}</template>')
    guards = objects(*({"template": "guard.tx", "x": x, "y": 30} for x in (20, 40)))
    text, (warning,) = with_warnings("convert", save(tiles(ROOM), START, guards), "-o", "-")
    assert "1.g.g1" in text
    assert "'gone.tsx'" in warning


def ways_to_draw(rows):
    """Each is some layers, and the tilesets that they need."""
    cells = [(x, y) for y, row in enumerate(rows) for x, digit in enumerate(row) if digit == "1"]
    whole = [row.replace("0", "2") for row in rows]
    top, bottom = rows[:2] + EMPTY[2:], EMPTY[:2] + rows[2:]
    return [
        ([tiles(rows, "Collision")], []),
        ([tiles(top, "Walls"), tiles(bottom, "walls_2")], []),
        ([tiles(whole, "World")], described(properties=properties(collides=True))),
        ([tiles(top, "A"), tiles(bottom, "B")], described(objectgroup=SQUARE)),
        ([objects(*(box(x, y, 1, 1) for x, y in cells), name="Collision")], []),
    ]


def test_any_way_of_drawing_walls_among_any_scenery_gives_the_same_grid():
    chance = random.Random(16)
    for _ in range(12):
        rows = ["".join(chance.choice("001") for _ in range(6)) for _ in range(4)]
        rows[1] = "10" + rows[1][2:]
        expected = [row.replace("0", ".") for row in rows]
        expected[1] = "1>" + expected[1][2:]
        for drawn, sets in ways_to_draw(rows):
            layers = [{**layer, "visible": chance.random() < 0.6} for layer in (*drawn, START)]
            for name in chance.sample(["Ground", "Decor", "Tile Layer 1", "Shadows"], chance.randrange(4)):
                layers.append(
                    tiles(["".join(chance.choice("034") for _ in range(6)) for _ in range(4)], name)
                )
            chance.shuffle(layers)
            assert grid_of(save(*layers, tilesets=sets)) == expected, layers
