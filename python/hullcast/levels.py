"""Levels from text, files, built-in names and Wolfenstein 3D's floors."""

import ctypes
import os
import warnings
import weakref
from pathlib import Path
from typing import Any

from hullcast._native import BAD_ARGUMENT, Error, LoadTexture, TextureLoader, WolfFile, checked, lib

LevelSource = str | os.PathLike[str]

MOST_BYTES = 8 << 20  # of a level's text, and of each of Wolfenstein's files
MOST_WARNINGS = 20


def read_bounded(path: Path) -> bytes:
    """One byte past the limit is enough for the library to refuse a file."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def wolf_floor(name: str) -> int:
    folder, colon, floor = name.partition(":")[2].rpartition(":")
    if not (colon and floor.isdecimal()):
        folder, floor = name.partition(":")[2], "1"
    paths = [
        path
        for path in sorted(Path(folder).expanduser().iterdir())
        if lib.hc_wolf3d_wants(os.fsencode(path.name))
    ]
    contents = [read_bounded(path) for path in paths]
    files = [
        WolfFile(os.fsencode(path.name), data, len(data)) for path, data in zip(paths, contents, strict=True)
    ]
    game = checked(lib.hc_wolf3d_open, (WolfFile * len(files))(*files), len(files), source=name)
    try:
        return int(checked(lib.hc_wolf3d_level, game, min(int(floor), 1 << 30), source=name))
    finally:
        lib.hc_wolf3d_destroy(game)


def load_texture(path: Path, bitmap: Any, error: Any) -> bool:
    try:
        from PIL import Image

        with Image.open(path, formats=["PNG"]) as picture:
            if not lib.hc_texture_check_size(*picture.size, error):
                return False
            pixels = picture.convert("RGBA").tobytes()
            bitmap.contents.width, bitmap.contents.height = picture.size
        address = lib.hc_glue_allocate(len(pixels))
        if not address:
            raise MemoryError("out of memory")
        bitmap.contents.pixels = ctypes.memmove(address, pixels, len(pixels))
        return True
    except Exception as cause:  # it cannot pass through the library
        words = (
            'it needs Pillow: pip install "hullcast[textures]"'
            if isinstance(cause, ImportError)
            else str(cause)
        )
        error.contents.status, error.contents.message = BAD_ARGUMENT, words.encode(errors="replace")[:200]
        return False


class Level:
    """Text if it has more than one line, and otherwise a name as the hullcast program takes it, or a file."""

    def __init__(self, source: LevelSource) -> None:
        if not isinstance(source, str | os.PathLike):
            raise TypeError(f"a level is text, a name or a path, not {type(source).__name__}")
        self.name = "level text"
        self.text: bytes | None = None
        self.folder = Path.cwd()
        if isinstance(source, str) and ("\n" in source or "\r" in source):
            self.text = source.encode()
        elif isinstance(source, str) and (
            source.lower().startswith("wolf3d:") or lib.hc_level_is_builtin(source.encode())
        ):
            self.name = source
        elif Path(source).suffix.lower() in (".tmx", ".tmj", ".json"):
            raise ValueError(
                f"{source}: make a Tiled map a level first, with: hullcast convert MAP -o my.level"
            )
        else:
            self.name, self.text, self.folder = (
                str(source),
                read_bounded(Path(source)),
                Path(source).resolve().parent,
            )
        self._open()
        self._warn()

    def _warn(self) -> None:
        """Of what the text says that has no effect."""
        found = (Error * MOST_WARNINGS)()
        count = lib.hc_level_warnings(self.handle, found, MOST_WARNINGS)
        for each in found[: min(count, MOST_WARNINGS)]:
            warnings.warn(each.describe(self.name), stacklevel=1)
        if count > MOST_WARNINGS:
            warnings.warn(f"{self.name}: and {count - MOST_WARNINGS} more warnings", stacklevel=1)

    def _open(self) -> None:
        if self.text is not None:
            load = LoadTexture(
                lambda _, file, *rest: load_texture(self.folder / os.fsdecode(file).replace("\\", "/"), *rest)
            )
            loader = ctypes.byref(TextureLoader(None, load))
            self.handle = checked(
                lib.hc_level_parse_with, self.text, len(self.text), loader, source=self.name
            )
        elif self.name.lower().startswith("wolf3d:"):
            self.handle = wolf_floor(self.name)
        else:
            self.handle = checked(lib.hc_level_builtin, self.name.encode(), source=self.name)
        weakref.finalize(self, lib.hc_level_destroy, self.handle).atexit = False

    def __getstate__(self) -> tuple[str, bytes | None, Path]:
        return self.name, self.text, self.folder

    def __setstate__(self, state: tuple[str, bytes | None, Path]) -> None:
        self.name, self.text, self.folder = state
        self._open()
