"""ViZDoom's process, set up for the pilot and tied to the life of ours."""

import os
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import vizdoom

from hullcast._native import lib
from hullcast.doom.wads import Map

TIC_RATE = 35
TICS_A_STEP: int = lib.HC_DOOM_TICS_A_STEP
SLOTS = range(1, lib.HC_DOOM_WEAPONS + 1)

# In the order of hc_doom_body, and then what only a result needs.
VARIABLES = [
    *("POSITION_X", "POSITION_Y", "POSITION_Z", "ANGLE", "VELOCITY_X", "VELOCITY_Y"),
    *("HEALTH", "ARMOR", "DAMAGECOUNT", "DAMAGE_TAKEN", "SELECTED_WEAPON"),
    *(f"{kind}{slot}" for kind in ("WEAPON", "AMMO") for slot in SLOTS),
    *("HITCOUNT", "KILLCOUNT"),
]
# In the order of hc_doom_action.
BUTTONS = [
    *("MOVE_FORWARD_BACKWARD_DELTA", "MOVE_LEFT_RIGHT_DELTA", "TURN_LEFT_RIGHT_DELTA", "ATTACK", "USE"),
    *(f"SELECT_WEAPON{slot}" for slot in SLOTS),
]
FAULTS = (
    vizdoom.ViZDoomErrorException,
    vizdoom.ViZDoomUnexpectedExitException,
    vizdoom.ViZDoomIsNotRunningException,
    vizdoom.MessageQueueException,
    vizdoom.FileDoesNotExistException,
)

# A watchdog reads from the FIFO `lifeline`. If this process dies, the FIFO closes and the engine is killed.
LAUNCHER = """#!/bin/sh
cd {folder} || exit
trap '' INT TERM HUP
(read -r _ <lifeline || {{ kill -KILL $$; rm -r {folder}; }}) >/dev/null 2>&1 &
exec {program} "$@" >log 2>&1
"""


def configure(game: vizdoom.DoomGame, level: Map, large: bool, folder: Path) -> None:
    base = level.wad.game_for(level.name)
    # The engine finds a game only under a name that ends in .wad.
    (folder / "game.wad").symlink_to(base)
    game.set_doom_game_path(str(folder / "game.wad"))
    if base != level.wad.path:
        game.set_doom_scenario_path(str(level.wad.path))
    game.set_console_enabled(True)
    game.set_doom_map(level.name)
    game.set_window_visible(False)
    game.set_screen_format(vizdoom.ScreenFormat.RGBA32)
    game.set_screen_resolution(getattr(vizdoom.ScreenResolution, "RES_320X200" if large else "RES_160X120"))
    game.set_render_hud(False)
    game.set_render_messages(False)
    game.set_render_screen_flashes(False)
    game.set_depth_buffer_enabled(True)
    game.set_labels_buffer_enabled(True)
    game.set_objects_info_enabled(True)
    game.set_sectors_info_enabled(True)
    game.set_available_game_variables([getattr(vizdoom.GameVariable, name) for name in VARIABLES])
    game.set_available_buttons([getattr(vizdoom.Button, name) for name in BUTTONS])


def start(game: vizdoom.DoomGame, level: Map, folder: Path) -> None:
    try:
        game.init()
    except vizdoom.ViZDoomErrorException as error:
        raise ValueError(f"{level.title}: ViZDoom cannot load it: {str(error).strip()}") from None
    except vizdoom.ViZDoomUnexpectedExitException:
        # It gives no cause, but it names each stage of loading as it begins.
        lines = (folder / "log").read_text(errors="replace").strip().splitlines() or ["its start"]
        raise ValueError(f"{level.title}: ViZDoom cannot load it, and stopped at: {lines[-1]}") from None


@contextmanager
def running(level: Map, *, skill: int, seed: int, monsters: bool, large: bool) -> Iterator[vizdoom.DoomGame]:
    game = vizdoom.DoomGame()
    game.set_doom_skill(skill)
    game.set_seed(seed % 2**32)
    if not monsters:
        game.add_game_args("-nomonsters")
    with tempfile.TemporaryDirectory(prefix="hullcast-doom-") as name:
        folder = Path(name)
        configure(game, level, large, folder)
        launcher = folder / "vizdoom"
        program = Path(vizdoom.__file__).with_name("vizdoom")
        launcher.write_text(LAUNCHER.format(folder=shlex.quote(name), program=shlex.quote(str(program))))
        launcher.chmod(0o700)
        os.mkfifo(folder / "lifeline")
        game.set_vizdoom_path(str(launcher))
        with (folder / "lifeline").open("r+b", buffering=0) as lifeline:
            try:
                start(game, level, folder)
                yield game
            finally:
                game.close()
                lifeline.write(b"\n")
