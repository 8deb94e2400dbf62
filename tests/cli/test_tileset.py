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
