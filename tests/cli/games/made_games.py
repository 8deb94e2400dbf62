"""Writes small games, as folders and as zips."""

import json
import struct
import zipfile
import zlib
from pathlib import Path

from program import hullcast


def png(red, green=0, blue=0):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">2I5B", 1, 1, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes([0, red, green, blue])))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


HALL = "#####\n#>.X#\n#####\n"
KEEP = {
    "game.txt": "name: Keep\nid: 5eed\nlevels: levels/gate.level, levels/crypt.level\n"
    "texture moss: art/moss.png\nwall: moss\n",
    "levels/gate.level": f"name: The gate\n\n{HALL}",
    "levels/crypt.level": f"name: The crypt\n\n{HALL}",
    "art/moss.png": png(0, 200),
}


def game(files=KEEP, name="keep"):
    for file, content in files.items():
        path = Path(name, file)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def zipped(files=KEEP, name="keep.zip", top="", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method) as archive:
        for file, content in files.items():
            archive.writestr(top + file if isinstance(file, str) else file, content)
    return name


def with_moss(file):
    return KEEP | {"game.txt": KEEP["game.txt"].replace("art/moss.png", file)}


def errors_in(*words):
    """As (file, line, suggestion). The same errors are printed for people."""
    done = hullcast("check", *words, "--json", status=1)
    errors = json.loads(done.stdout)["errors"]
    for error in errors:
        place = error["file"] + (f":{error['line']}" if error["line"] else "")
        assert f"{place}: {error['message']}\n" in done.stderr.decode()
    return [(error["file"], error["line"], error["suggestion"]) for error in errors]
