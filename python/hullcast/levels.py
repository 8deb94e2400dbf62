"""Levels from text, files, built-in names and Wolfenstein 3D's floors."""

import ctypes
import os
import warnings
import weakref
from pathlib import Path

from hullcast._native import checked, describe, lib, take_text

LevelSource = str | os.PathLike[str]

MAX_WARNINGS = 20


def read_bounded(path: Path, limit: int) -> bytes:
    """One byte past the limit is enough for the library to refuse a file."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def wolf_floor(name: str) -> int:
    folder, colon, floor = name.partition(":")[2].rpartition(":")
    if not (colon and floor.isdecimal()):
        folder, floor = name.partition(":")[2], "1"
    paths = [
        path
        for path in sorted(Path(folder).expanduser().iterdir())
        if lib.hc_wolf3d_wants(os.fsencode(path.name))
    ]
    contents = [read_bounded(path, lib.HC_WOLF3D_MAX_FILE_BYTES) for path in paths]
    files = [
        lib.hc_wolf3d_file(
            name=os.fsencode(path.name),
            bytes=ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p),
            size=len(data),
        )
        for path, data in zip(paths, contents, strict=True)
    ]
    game = checked(lib.hc_wolf3d_open, (lib.hc_wolf3d_file * len(files))(*files), len(files), source=name)
    try:
        return int(checked(lib.hc_wolf3d_level, game, min(int(floor), 1 << 30), source=name))
    finally:
        lib.hc_wolf3d_destroy(game)


def load_texture(path: Path, bitmap_address: int, error_address: int) -> bool:
    """The library calls this, as an hc_texture_loader."""
    bitmap, error = lib.hc_bitmap.from_address(bitmap_address), lib.hc_error.from_address(error_address)
    try:
        from PIL import Image

        with Image.open(path, formats=["PNG"]) as picture:
            if not lib.hc_texture_check_size(*picture.size, error_address):
                return False
            pixels = picture.convert("RGBA").tobytes()
            bitmap.width, bitmap.height = picture.size
        address = lib.hc_glue_allocate(len(pixels))
        if not address:
            raise MemoryError("out of memory")
        bitmap.pixels = ctypes.memmove(address, pixels, len(pixels))
        return True
    except Exception as cause:  # it cannot pass through the library
        words = (
            'it needs Pillow: pip install "hullcast[textures]"'
            if isinstance(cause, ImportError)
            else str(cause)
        )
        error.status, error.message = lib.HC_ERROR_ARGUMENT, words.encode(errors="replace")[:200]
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
        elif Path(source).suffix.lower() in (".tmx", ".tmj", ".json", ".yaml", ".yml"):
            raise ValueError(
                f"{source}: make a Tiled or ROS map a level first, with: hullcast convert MAP -o my.level"
            )
        else:
            self.name, self.text, self.folder = (
                str(source),
                read_bounded(Path(source), lib.HC_MAX_MAP_BYTES),
                Path(source).resolve().parent,
            )
        if self.text is not None and lib.hc_map_is_known(self.text, len(self.text)):
            self.text = self._map_as_text(self.text)
        self._open()
        self._warn()

    def _loader(self) -> lib.hc_texture_loader:
        load = lib.hc_texture_loader_load(
            lambda _, file, *rest: load_texture(self.folder / os.fsdecode(file).replace("\\", "/"), *rest)
        )
        return lib.hc_texture_loader(load=load)

    def _map_as_text(self, content: bytes) -> bytes:
        loader = self._loader()
        desc = lib.hc_map_desc(
            bytes=ctypes.cast(ctypes.c_char_p(content), ctypes.c_void_p),
            size=len(content),
            loader=ctypes.addressof(loader),
            name=os.fsencode(Path(self.name).resolve()),
        )
        return take_text(lib.hc_map_text, ctypes.byref(desc), source=self.name).encode()

    def _warn(self) -> None:
        """Warns of whatever in the level's text has no effect."""
        found = (lib.hc_error * MAX_WARNINGS)()
        count = lib.hc_level_warnings(self.handle, found, MAX_WARNINGS)
        for each in found[: min(count, MAX_WARNINGS)]:
            warnings.warn(describe(each, self.name), stacklevel=1)
        if count > MAX_WARNINGS:
            warnings.warn(f"{self.name}: and {count - MAX_WARNINGS} more warnings", stacklevel=1)

    def _open(self) -> None:
        if self.text is not None:
            loader = ctypes.byref(self._loader())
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
