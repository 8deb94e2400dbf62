"""The tileset that comes with Hullcast."""

import json

from program import ROOT, hullcast, level

BRICK, START, EXIT, BARS, BARRED_DOOR, SWITCH, SWITCH_DOOR = 2, 44, 45, 67, 68, 69, 70


def test_its_bars_and_switch_make_a_level_that_can_be_won():
    rows = [
        [BRICK, SWITCH, BARS, BRICK, BRICK, BRICK, BRICK],
        [BRICK, START, BARRED_DOOR, 0, SWITCH_DOOR, EXIT, BRICK],
        [BRICK] * 7,
    ]
    size = {"width": 7, "height": 3}
    tiled = {
        "orientation": "orthogonal",
        "tilewidth": 64,
        "tileheight": 64,
        "properties": [{"name": "on use 1,0", "type": "string", "value": "open 4,1"}],
        "tilesets": [{"firstgid": 1, "source": str(ROOT / "examples/tiled/hullcast.tsx")}],
        "layers": [{"type": "tilelayer", "name": "Walls", "data": [t for row in rows for t in row], **size}],
        **size,
    }
    done = hullcast("convert", level(json.dumps(tiled), "gate.tmj"), "-o", "gate.level", warns=True)
    assert b"warning" not in done.stderr
    text = hullcast("convert", "gate.level", "-o", "-").stdout.decode()
    for line in ("at 1,0: wall=switch", "at 2,1: door bars", "at 4,1: lock=switch", "2#|2222"):
        assert line in text.splitlines()
    assert json.loads(hullcast("check", "gate.level", "--json").stdout)["solvable"]


def room_with(tiles=(), objects=()):
    """A room of 12 x 2 cells with a start and an exit, as level text, and what its conversion warned of."""
    rows = [
        [BRICK] * 14,
        [BRICK, *tiles, *[0] * (12 - len(tiles)), BRICK],
        [BRICK, START, *[0] * 10, EXIT, BRICK],
    ]
    size = {"width": 14, "height": 4}
    cells = [tile for row in [*rows, [BRICK] * 14] for tile in row]
    tiled = {
        "orientation": "orthogonal",
        "tilewidth": 64,
        "tileheight": 64,
        "tilesets": [
            {"firstgid": 1, "source": str(ROOT / "examples/tiled/hullcast.tsx")},
            {"firstgid": 200, "name": "other", "tilecount": 1, "tiles": [{"id": 0, "type": "panel"}]},
        ],
        "layers": [
            {"type": "tilelayer", "name": "Walls", "data": cells, **size},
            {"type": "objectgroup", "name": "Things", "objects": list(objects)},
        ],
        **size,
    }
    done = hullcast("convert", level(json.dumps(tiled), "room.tmj"), "-o", "-", warns=True)
    return done.stdout.decode().splitlines(), done.stderr.decode()


def test_it_has_the_alarm_the_lights_and_the_gadgets():
    lines, said = room_with(range(71, 83))
    assert "warning" not in said
    things = [
        "panel",
        "camera facing=0",
        "facing=0 duty=reserve",
        "light-switch",
        "lamp-fixture",
        "tap",
        "decoy",
    ]
    for x, thing in enumerate([*things, "spoof", "boots", "cloak", "plating", "amplifier"], 1):
        assert f"at {x},1: {thing}" in lines


def test_objects_place_devices_and_turn_them():
    lines, said = room_with(
        objects=[
            {"id": 1, "type": "panel", "x": 96, "y": 96, "rotation": 90},
            {"id": 2, "name": "Security Camera 2", "x": 160, "y": 96},
            {"id": 3, "name": "Light switch", "x": 224, "y": 96},
        ]
    )
    assert "warning" not in said
    assert {"at 1,1: panel facing=90", "at 2,1: camera", "at 3,1: light-switch"} <= set(lines)


def test_another_games_panels_and_cameras_are_not_taken_for_the_alarms():
    lines, said = room_with(
        [200],
        [
            {"id": 1, "name": "Camera", "x": 0, "y": 0},
            {"id": 2, "type": "camera", "x": 0, "y": 0, "width": 640, "height": 192},
        ],
    )
    assert "unknown objects are left out" in said
    assert not [line for line in lines if "camera" in line or ": panel" in line]
    assert lines[-3][1] != "."
