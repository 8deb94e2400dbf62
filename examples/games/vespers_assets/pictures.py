"""Every picture of the game, by its file's name under art/."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from . import doors, figures, floors, glass, lettering, parts, props, scenes, walls, weapons
from .fields import Array
from .march import sprite, standing
from .palette import sheet
from .solids import Model, placed

Makers = dict[str, Callable[[], Array]]


def still(model: Callable[[], Model], side: int) -> Callable[[], Array]:
    return lambda: sprite(model(), standing(side))


def looped(model: Callable[[float], Model], side: int, frames: int = 6) -> Callable[[], Array]:
    return lambda: sheet([[sprite(model(frame / frames), standing(side)) for frame in range(frames)]])


def posed(figure: figures.Figure, side: int, strip: str) -> Array:
    """The first row faces the viewer, and each after it has turned further to the viewer's left."""
    models = [figure(pose) for pose in figures.STRIPS[strip]]
    facings = range(1 if strip in ("hurt", "die") else 8)
    return sheet([[sprite(placed(model, yaw=-45 * n), standing(side)) for model in models] for n in facings])


def in_hand(frames: Callable[[], list[Model]], which: slice) -> Array:
    return sheet([[sprite(model, weapons.CAMERA) for model in frames()[which]]])


def by_storey(name: str, draw: Callable[[], Array], *storeys: int) -> Makers:
    """Cuts a tall wall into squares, numbered from the ground."""
    whole = cache(draw)

    def square(storey: int) -> Array:
        return np.vsplit(whole(), max(storeys))[-storey]

    return {f"{name}-{storey}": partial(square, storey) for storey in storeys}


def crypt_story() -> Array:
    fires = [(props.brazier(n / 3, parts.GHOSTFIRE), column, 150) for n, column in enumerate((110, 370))]
    return scenes.frieze(
        walls.ossuary(), "#70a8a0", [*fires, (placed(figures.knight(figures.Pose()), yaw=-12), 240, 196)]
    )


def belfry_story() -> Array:
    window = glass.great_window("window-blue", glass.BLUE, glass.RUBY)[45:260]
    candles = [(props.candelabra(n / 3), column, 130) for n, column in enumerate((48, 432))]
    abbot = figures.abbot(figures.Pose(raised=1))
    return scenes.frieze(np.hstack([glass.pier()[45:260], window]), "#605888", [*candles, (abbot, 240, 184)])


WALLS: Makers = {
    "ashlar": walls.ashlar,
    "fieldstone": walls.fieldstone,
    "overgrown": partial(walls.fieldstone, 4),
    "marked": walls.marked,
    **by_storey("rampart", partial(walls.battlement, "rampart", 2, False), 1, 2),
    **by_storey("tower", partial(walls.battlement, "tower", 3, True), 2, 3),
    "pilaster": walls.pilaster,
    "saint": walls.saint_niche,
    "shrine": walls.skull_niche,
    "ossuary": walls.ossuary,
    "banner-red": partial(walls.tapestry, "banner-red", "#a82430", False),
    "banner-blue": partial(walls.tapestry, "banner-blue", "#30449c", True),
    "books": walls.books,
    "panelling": walls.panelling,
    "hedge": walls.hedge,
    "lever": partial(walls.lever, False),
    "lever-on": partial(walls.lever, True),
    "tomb": walls.tomb_side,
    "stairs-up": walls.stairs_up,
    "stairs-down": walls.stairs_down,
    "table": walls.table_side,
    "glass-blue": partial(glass.window, "glass-blue", glass.BLUE, glass.RUBY),
    "glass-red": partial(glass.window, "glass-red", glass.RUBY, glass.BLUE),
    **by_storey("window-blue", partial(glass.great_window, "window-blue", glass.BLUE, glass.RUBY), 1, 2, 3),
    **by_storey("window-red", partial(glass.great_window, "window-red", glass.RUBY, glass.BLUE), 2, 3),
    **by_storey("pier", glass.pier, 1, 2, 3),
    "oak-door": partial(doors.door, "oak-door", "#8c5c34"),
    "moon-door": partial(doors.door, "moon-door", "#48547c", "#a8b4cc", "moon"),
    "sun-door": partial(doors.door, "sun-door", "#843028", "#c89830", "sun"),
    "shafts": doors.jamb,
    "portcullis": doors.portcullis,
    "railings": doors.railings,
    "cell": doors.cell_bars,
    "arcade": doors.arcade,
}
FLOORS: Makers = {
    "flagstones": floors.flagstones,
    "cobbles": floors.cobbles,
    "grass": floors.grass,
    "earth": floors.earth,
    "chequer": floors.tiles,
    "runner": floors.carpet,
    "planks": floors.planks,
    "water": floors.water,
    "slab": floors.lid,
    "tablecloth": floors.tablecloth,
    "seal": floors.seal,
    "vault": floors.vault,
    "rafters": floors.rafters,
}
THINGS: Makers = {
    "brazier": looped(props.brazier, 144),
    "ghost-brazier": looped(partial(props.brazier, colors=parts.GHOSTFIRE), 144),
    "candelabra": looped(props.candelabra, 128, 4),
    "chandelier": looped(props.chandelier, 80, 4),
    "headstone": still(props.headstone, 96),
    "cross": still(props.cross, 128),
    "angel": still(props.angel, 160),
    "dead-tree": still(props.dead_tree, 256),
    "yew": still(props.yew, 192),
    "cask": still(props.cask, 64),
    "bones": still(props.bones, 48),
    "great-bell": still(props.great_bell, 192),
    "cordial": still(props.cordial, 40),
    "loaf": still(props.loaf, 32),
    "purse": still(props.purse, 32),
    "quiver": still(props.quiver, 48),
    "chalice": still(props.chalice, 32),
    "handbell": still(props.handbell, 32),
    "moon-key": looped(partial(props.key, moon=True), 48),
    "sun-key": looped(partial(props.key, moon=False), 48),
    "clapper": looped(props.clapper, 64),
    "ghostfire": looped(partial(props.wisp, colors=parts.GHOSTFIRE), 80, 4),
    "balefire": looped(partial(props.wisp, colors=parts.BALEFIRE), 80, 4),
    "sparks": looped(props.sparks, 32, 4),
    "motes": looped(props.motes, 96),
    "ringer": looped(lambda phase: figures.ringer(figures.Pose(phase)), 128),
}
WEAPONS: Makers = {
    "sword": still(weapons.sword_lying, 64),
    "blunderbuss": still(weapons.blunderbuss_lying, 64),
    "crossbow": still(weapons.crossbow_lying, 64),
    "quarrel": still(weapons.quarrel, 24),
    **{
        f"{name}-{use}": partial(in_hand, frames, which)
        for name, frames in (
            ("sword", weapons.sword_frames),
            ("blunderbuss", weapons.blunderbuss_frames),
            ("crossbow", weapons.crossbow_frames),
        )
        for use, which in (("hand", slice(1)), ("fire", slice(1, None)))
    },
}
FIGURES: dict[str, tuple[figures.Figure, int]] = {
    "brother": (figures.brother, 128),
    "wraith": (figures.wraith, 96),
    "knight": (figures.knight, 128),
    "grim": (figures.grim, 96),
    "founder": (figures.founder, 96),
    "abbot": (figures.abbot, 160),
    "shade": (partial(figures.abbot, risen=True), 160),
}
FIGURE_STRIPS: Makers = {
    f"{name}/{strip}": partial(posed, figure, side, strip)
    for name, (figure, side) in FIGURES.items()
    for strip in figures.STRIPS
    if (name, strip)
    not in (("wraith", "attack"), ("abbot", "die"), ("founder", "attack"), ("founder", "hurt"))
}
TITLES: Makers = {"logo": lettering.logo, "icon": still(props.handbell, 64)}
SCENES: Makers = {
    "sky": scenes.sky,
    "title": scenes.title,
    "road": partial(scenes.vignette, "road"),
    "crypt": crypt_story,
    "belfry": belfry_story,
    "dawn": partial(scenes.vignette, "dawn", dawn=True),
}
FOLDERS = {
    "walls": WALLS,
    "floors": FLOORS,
    "things": THINGS,
    "weapons": WEAPONS,
    "titles": TITLES,
    "scenes": SCENES,
}
PICTURES: Makers = {
    f"{folder}/{name}": make for folder, makers in FOLDERS.items() for name, make in makers.items()
} | FIGURE_STRIPS
