"""Runs the real program, and reads what it writes."""

import json
import os
import struct
import subprocess
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("HULLCAST_BIN", ROOT / "build" / "hullcast")).resolve()
TIMEOUT = 120

CARGO = """\
name: Cargo deck

#########
#>..D..g#
#.c.#..X#
#########
"""


def hullcast(*words, status=0, stdin=b"", stdout=subprocess.PIPE, warns=False):
    """Checks the exit status, and that a failure gives a cause and a success is quiet unless it warns.
    With `warns=None` it may or may not."""
    done = subprocess.run(
        [PROGRAM, *map(str, words)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        timeout=TIMEOUT,
        check=False,
    )
    assert done.returncode == status, done.stderr
    assert warns is None or bool(done.stderr) == (status != 0 or warns), done.stderr
    return done


def output(*words, **options):
    return hullcast(*words, **options).stdout.decode()


def result(*words):
    return json.loads(output(*words, "--json"))


def cause(status, *words, **options):
    """What a command that fails says. It prints no result."""
    done = hullcast(*words, status=status, **options)
    assert not done.stdout
    return done.stderr.decode()


def level(content, name="test.level"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def room(side):
    """A square level with walls around it, and a start in the top left."""
    rows = ["#" * side] + ["#" + "." * (side - 2) + "#"] * (side - 2) + ["#" * side]
    rows[1] = "#>" + rows[1][2:]
    return "\n".join(rows) + "\n"


def paeth(left, up, corner):
    return min((left, up, corner), key=lambda guess: abs(left + up - corner - guess))


PNG_FILTERS = (
    lambda *_: 0,
    lambda left, *_: left,
    lambda _left, up, _corner: up,
    lambda left, up, _corner: (left + up) // 2,
    paeth,
)


def png_size(data):
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    width, height, bits, color_type = struct.unpack(">IIBB", data[16:26])
    assert (bits, color_type) == (8, 2), "not 8-bit RGB"
    return width, height


def png_rows(data):
    """Rows of (red, green, blue)."""
    width, height = png_size(data)
    packed, at = b"", 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    stream = iter(zlib.decompress(packed))
    rows, above = [], [0] * (3 * width + 3)
    for _ in range(height):
        predict, row = PNG_FILTERS[next(stream)], [0, 0, 0]
        for i in range(3 * width):
            row.append((next(stream) + predict(row[i], above[i + 3], above[i])) % 256)
        rows.append([tuple(row[i : i + 3]) for i in range(3, len(row), 3)])
        above = row
    return rows
