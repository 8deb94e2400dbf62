"""Builds small Tiled maps, and converts them."""

import json
from pathlib import Path

from program import hullcast

TILE = 10
ROOM = ["111111", "100001", "100001", "111111"]
EMPTY = ["000000"] * 4


def properties(**values):
    return [{"name": name.replace("_", " "), "value": value} for name, value in values.items()]


def tiles(rows, name="walls", flags=0, **fields):
    data = [int(digit) and int(digit) | flags for row in rows for digit in row]
    return {"type": "tilelayer", "name": name, "width": 6, "height": 4, "data": data, **fields}


def one_tile(digit):
    return [EMPTY[0], f"00{digit}000", *EMPTY[2:]]


def point(x, y, **fields):
    return {"id": 7, "x": (x + 0.5) * TILE, "y": (y + 0.5) * TILE, "point": True, **fields}


def box(x, y, width, height, **fields):
    return {"id": 8, "x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE, **fields}


def objects(*members, **fields):
    return {"type": "objectgroup", "name": "things", "objects": members, **fields}


def tileset(*classes, **fields):
    """The classes are those of tiles 2, 3 and so on."""
    return [
        {"firstgid": 1, "tiles": [{"id": i, "type": word} for i, word in enumerate(classes, 1)], **fields}
    ]


START = objects(point(1, 1, type="start"))


def save(*layers, name="map.tmj", **fields):
    size = {"width": 6, "height": 4, "tilewidth": TILE, "tileheight": TILE}
    Path(name).write_text(json.dumps({"type": "map", **size, "layers": layers, **fields}))
    return name


def with_warnings(*words):
    """The output and the warnings. Every load also says what it took as solid."""
    done = hullcast(*words, warns=True)
    said = done.stderr.decode().splitlines()
    warnings = [line for line in said if ": warning: " in line]
    assert len(said) == len(warnings) + 1
    return done.stdout.decode(), warnings


def report_of(*words):
    return json.loads(with_warnings(*words, "--json")[0])


def text_of(path, *options):
    return with_warnings("convert", path, "-o", "-", *options)[0]


def grid_of(path, *options):
    return text_of(path, *options).split("\n\n")[1].splitlines()
