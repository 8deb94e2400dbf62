"""WAD files, and the maps in them."""

import ctypes
import weakref
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import vizdoom

from hullcast._native import checked, lib
from hullcast.doom._native import MAX_WAD_BYTES, text_from

FREEDOOM = [Path(vizdoom.__file__).with_name(f"freedoom{number}.wad") for number in (1, 2)]


class Wad:
    def __init__(self, path: Path, game: Path | None = None) -> None:
        """One that only adds maps to a game is played on `game`, or else on Freedoom."""
        self.path, self._game = path.absolute(), game and game.absolute()
        if game:
            Wad(game)
        with path.open("rb") as file:
            self.content = file.read(MAX_WAD_BYTES + 1)
        names = text_from(lib.hc_wad_maps, self.content, len(self.content), source=str(path))
        self.maps = list(dict.fromkeys(names.upper().split()))
        if not self.maps:
            raise ValueError(f"{path}: there is no map in it")

    def game_for(self, name: str) -> Path:
        if self.content.startswith(b"IWAD"):
            return self.path
        return self._game or FREEDOOM[name.startswith("MAP")]


class Map:
    def __init__(self, wad: Wad, name: str | None = None) -> None:
        self.wad, self.name = wad, (name or wad.maps[0]).strip().upper()
        if self.name not in wad.maps:
            raise ValueError(f"{wad.path.name} has no map {self.name}. It has {', '.join(wad.maps)}")
        self.title = f"{wad.path.name} {self.name}"
        self.handle = checked(
            lib.hc_doom_map_read, wad.content, len(wad.content), self.name.encode(), source=self.title
        )
        weakref.finalize(self, lib.hc_doom_map_destroy, self.handle)

    def lines(self) -> Iterator[tuple[int, list[float]]]:
        """Each one's hc_doom_stroke and its two ends, with y down."""
        ends = (ctypes.c_float * 4)()
        for index in count():
            if (stroke := lib.hc_doom_map_line(self.handle, index, ends)) < 0:
                return
            yield stroke, list(ends)
