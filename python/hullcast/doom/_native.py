"""The calls and structs of hullcast/doom.h."""

import ctypes
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_uint64
from typing import Any

from hullcast._native import P, checked, declare, lib

MAX_WAD_BYTES = 256 << 20
TIC_RATE = 35
TICS_A_STEP = 2
SLOTS = range(1, 8)
EYE_SIZE = (64, 40)

declare("hc_wad_maps", P, c_char_p, c_size_t, P)
declare("hc_wad_is_game", c_bool, c_char_p, c_size_t)
declare("hc_doom_map_is_scripted", c_bool, P)
declare("hc_doom_map_read", P, c_char_p, c_size_t, c_char_p, P)
declare("hc_doom_map_destroy", None, P)
declare("hc_doom_map_line", c_int, P, c_int, P)
declare("hc_doom_kind", c_int, c_char_p)
declare("hc_doom_pilot_create", P, P, c_int, c_uint64, P, P)
declare("hc_doom_pilot_destroy", None, P)
declare("hc_doom_pilot_mind", P, P)
declare("hc_doom_pilot_eye", None, P, P)
declare("hc_doom_pilot_step", c_bool, P, P, P, P)
declare("hc_doom_pilot_end", None, P, P)
declare("hc_doom_pilot_notes", P, P, P)
declare("hc_doom_pilot_summary", P, P, P)
declare("hc_pilot_decides_next", c_bool, P)
declare("hc_pilot_game_of", P, P)
declare("hc_order_check", c_bool, P, c_char_p, P)


class Frame(ctypes.Structure):
    _fields_ = [
        *((name, c_int) for name in ("width", "height")),
        *((name, P) for name in ("color", "depth", "labels", "label_kinds")),
    ]


class State(ctypes.Structure):
    _fields_ = [
        ("body", P),
        *((name, c_int) for name in ("object_count", "sector_count")),
        *((name, P) for name in ("objects", "sectors")),
        ("frame", Frame),
    ]


def text_from(function: Any, *arguments: Any, source: str = "") -> str:
    """For a call that returns text to be freed."""
    address = checked(function, *arguments, source=source)
    text = ctypes.string_at(address).decode()
    lib.hc_glue_free(address)
    return text
