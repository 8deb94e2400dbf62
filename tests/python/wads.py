"""Builds a DOOM map from a picture of it, in squares of 128 units. The game builds its nodes."""

import struct

SIDE = 128
# Floor, ceiling, special and tag.
SECTORS = {
    "w": (0, 0, 0, 1),  # a door, opened by the switch north of "s"
    "Y": (0, 0, 0, 0),  # the yellow door
    "l": (96, 256, 0, 2),  # a lift
    "^": (96, 256, 0, 0),
    "t": (96, 256, 0, 0),  # a teleporter, to "a"
    "a": (0, 256, 0, 3),
    "~": (0, 256, 16, 0),
}
THINGS = {"S": 1, "k": 6, "a": 14, "i": 3001, "z": 3004, "o": 2028}
SPECIALS_INTO = {"Y": (27, 0), "l": (62, 2), "t": (97, 3)}
WALL_SPECIALS = {("s", (0, -1)): (103, 1), ("e", (1, 0)): (11, 0)}

COURSE = """
kw.s########.~~.
##S.Y.l^^t#a.~~e
##o.########....
"""


def pack(lumps, kind=b"PWAD"):
    body, directory = b"", b""
    for name, content in lumps.items():
        directory += struct.pack("<ii8s", 12 + len(body), len(content), name.encode())
        body += content
    return struct.pack("<4sii", kind, len(lumps), 12 + len(body)) + body + directory


def lumps_of(picture):
    rows = picture.split()
    cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"}
    numbers = {cell: number for number, cell in enumerate(cells)}
    things, lines, sides, vertices, sectors = [], [], [], {}, []

    def side(cell):
        sides.append(struct.pack("<hh8s8s8sh", 0, 0, b"STARTAN3", b"STARTAN3", b"-", numbers[cell]))
        return len(sides) - 1

    def add_line(cell, dx, dy):
        (x, y), beyond = cell, (cell[0] + dx, cell[1] + dy)
        # Its front is on this cell. A line into a special cell is drawn from the outside.
        if beyond in cells and (cells[beyond] in SPECIALS_INTO, beyond) < (
            cells[cell] in SPECIALS_INTO,
            cell,
        ):
            return
        corners = [(2 * x + 1 + dx + way * dy, 2 * y + 1 + dy - way * dx) for way in (1, -1)]
        ends = [vertices.setdefault((cx * SIDE // 2, -cy * SIDE // 2), len(vertices)) for cx, cy in corners]
        special = SPECIALS_INTO.get(cells.get(beyond)) or WALL_SPECIALS.get((cells[cell], (dx, dy)), (0, 0))
        front, back = side(cell), side(beyond) if beyond in cells else -1
        lines.append(struct.pack("<7h", *ends, 1 if back < 0 else 4, *special, front, back))

    for (x, y), mark in cells.items():
        floor, ceiling, special, tag = SECTORS.get(mark, (0, 256, 0, 0))
        sectors.append(struct.pack("<hh8s8shhh", floor, ceiling, b"FLOOR4_8", b"CEIL3_5", 192, special, tag))
        if mark in THINGS:
            angle = 0 if mark in "Sa" else 180
            things.append(
                struct.pack("<5h", x * SIDE + SIDE // 2, -y * SIDE - SIDE // 2, angle, THINGS[mark], 7)
            )
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            add_line((x, y), dx, dy)
    return {
        "E1M1": b"",
        "THINGS": b"".join(things),
        "LINEDEFS": b"".join(lines),
        "SIDEDEFS": b"".join(sides),
        "VERTEXES": b"".join(struct.pack("<hh", *vertex) for vertex in vertices),
        **dict.fromkeys(("SEGS", "SSECTORS", "NODES"), b""),
        "SECTORS": b"".join(sectors),
        **dict.fromkeys(("REJECT", "BLOCKMAP"), b""),
    }
