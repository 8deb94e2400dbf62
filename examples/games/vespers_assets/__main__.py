"""Writes the assets whose paths hold any of the words given, or all of them."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import effects, palette, synth
from .fields import Array
from .music import MUSIC
from .pictures import PICTURES

GAME = Path(__file__).parents[1] / "vespers"


def write(name: str, make: Callable[[], Array], save: Callable[[Array, Path], None]) -> None:
    if len(sys.argv) == 1 or any(word in name for word in sys.argv[1:]):
        (GAME / name).parent.mkdir(parents=True, exist_ok=True)
        save(make(), GAME / name)


for name, draw in PICTURES.items():
    write(f"art/{name}.png", draw, palette.save_painting if name.startswith("scenes/") else palette.save)
for name in effects.DRY:
    write(f"sounds/{name}.ogg", partial(effects.effect, name), synth.save)
for name, compose in MUSIC.items():
    write(f"music/{name}.ogg", compose, synth.save)
