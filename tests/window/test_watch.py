import shutil
import struct
import subprocess
import zlib

import pytest
from display import HULLCAST, ROOT
from player import wait_until

LEVEL = "fog-distance: 0\ntexture paint: paint.png\nR: wall=#ff0000\nP: wall=paint\n\nRRR\nR>{}\nRRR\n"


def png(red, green, blue):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">2I5B", 1, 1, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes([0, red, green, blue])))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def test_a_watched_level_is_edited_broken_and_mended(play, tmp_path, capfd):
    level, paint, draft = (tmp_path / name for name in ("my.level", "paint.png", "draft"))
    level.write_text(LEVEL.format("R"))
    paint.write_bytes(png(0, 255, 0))
    with play(level, "--watch") as player:
        player.start()
        player.wait_for_color("red")
        root = player.display.xdotool("search", "--maxdepth", 0, "")
        player.display.xdotool("windowfocus", root)
        player.wait_for("Watching")

        draft.write_text(LEVEL.format("P"))
        draft.rename(level)
        player.wait_for_color("green")
        paint.write_bytes(png(0, 0, 255))
        player.wait_for_color("blue")

        level.write_text(LEVEL.format("?"))
        wait_until(lambda: "my.level:7: " in capfd.readouterr().err, lambda: "no fault was reported")
        assert player.color_ahead() == "blue"
        level.write_text(LEVEL.format("R"))
        player.wait_for_color("red")


def test_a_tiled_maps_tileset_is_watched(play, tmp_path, capfd):
    maps = shutil.copytree(ROOT / "examples/tiled", tmp_path / "maps")
    with play(maps / "starter.tmx", "--watch"):
        (maps / "hullcast.tsx").write_text("<tileset")
        wait_until(lambda: "hullcast.tsx" in capfd.readouterr().err, lambda: "no fault was reported")


@pytest.mark.parametrize("level", [[], ["deck"]])
def test_only_a_file_can_be_watched(level):
    result = subprocess.run([HULLCAST, "play", *level, "--watch"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "--watch needs a level file" in result.stderr
