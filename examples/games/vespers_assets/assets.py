"""Every file that the script makes, by its path in the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import effects, palette, synth
from .fields import Array
from .music import MUSIC
from .pictures import PICTURES

ASSETS: dict[str, Callable[[], Array]] = {
    **{f"art/{name}.png": draw for name, draw in PICTURES.items()},
    **{f"sounds/{name}.ogg": partial(effects.effect, name) for name in effects.DRY},
    **{f"music/{name}.ogg": compose for name, compose in MUSIC.items()},
}


def write(name: str, game: Path) -> None:
    path = game / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".ogg":
        synth.save(ASSETS[name](), path)
    elif path.parent.name == "scenes":
        palette.save_painting(ASSETS[name](), path)
    else:
        palette.save(ASSETS[name](), path)
