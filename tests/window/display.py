"""A private X display: real keys and mouse in, real pixels out."""

import mmap
import os
import struct
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HULLCAST = Path(os.environ.get("HULLCAST_BIN", ROOT / "build/hullcast")).resolve()

XWD_COLOR_BYTES = 12


class Display:
    def __init__(self, folder: Path, width: int, height: int) -> None:
        self.width, self.height = width, height
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", str(folder)]
        self.server = subprocess.Popen(
            [*command, "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.server.stdout
        number = int(self.server.stdout.readline())
        self.environment = {**os.environ, "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}

        # Xvfb keeps its screen in this file, in the XWD format.
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self.memory)
        self.first_pixel: int = header[0] + header[19] * XWD_COLOR_BYTES
        self.row_bytes: int = header[12]

    def close(self) -> None:
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def set_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

    def row(self, y: int) -> bytes:
        """Four bytes a pixel: blue, green, red and one unused."""
        start = self.first_pixel + y * self.row_bytes
        return self.memory[start : start + 4 * self.width]

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        blue, green, red = self.row(y)[4 * x : 4 * x + 3]
        return red, green, blue
