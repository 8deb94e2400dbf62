"""WAD files, and the maps in them."""

import weakref
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import vizdoom

from hullcast._native import checked, lib, take_text

FREEDOOM = [Path(vizdoom.__file__).with_name(f"freedoom{number}.wad") for number in (1, 2)]


class Wad:
    def __init__(self, path: Path, game: Path | None = None) -> None:
        """Its maps are played on `game`. With none, a whole game is its own, and maps alone get Freedoom."""
        self.path, self._game = path.absolute(), game and game.absolute()
        if game and not Wad(game).is_game:
            raise ValueError(
                f"{game}: this is not a whole game, since it lacks a palette, textures or sprites"
            )
        with path.open("rb") as file:
            self.content = file.read(lib.HC_MAX_WAD_BYTES + 1)
        names = take_text(lib.hc_wad_maps, self.content, len(self.content), source=str(path))
        self.maps = list(dict.fromkeys(names.upper().split()))
        if not self.maps:
            raise ValueError(f"{path}: there is no map in it that is named like E1M1 or MAP01")
        self.is_game: bool = lib.hc_wad_is_game(self.content, len(self.content))

    def game_for(self, name: str) -> Path:
        is_own = self.is_game and self.content.startswith(b"IWAD")
        return self._game or (self.path if is_own else FREEDOOM[name.startswith("MAP")])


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
        self.is_scripted = bool(lib.hc_doom_map_is_scripted(self.handle))

    def lines(self) -> Iterator[tuple[int, list[float]]]:
        """Each one's hc_doom_stroke and its two ends, with y down."""
        ends = (lib.hc_vec2 * 2)()
        for index in count():
            if (stroke := lib.hc_doom_map_line(self.handle, index, ends)) < 0:
                return
            yield stroke, [ends[0].x, ends[0].y, ends[1].x, ends[1].y]
