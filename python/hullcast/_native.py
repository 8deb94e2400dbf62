"""The C library's calls and structs. ctypes lets go of the GIL for each call."""

import ctypes
from collections.abc import Callable, Iterator
from ctypes import c_bool, c_char, c_char_p, c_float, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from importlib.resources import files
from itertools import count, takewhile
from typing import Any

lib = ctypes.CDLL(str(files("hullcast") / "libhullcast.so"))


def declare(name: str, result: Any, *arguments: Any) -> None:
    function = getattr(lib, name)
    function.restype = result
    function.argtypes = arguments


P = c_void_p
declare("hc_glue_free", None, P)
declare("hc_glue_draw", c_bool, P, c_int, P, c_bool, c_int, c_int, c_float, P, P)
declare("hc_glue_pose", None, P, c_int, P)
declare("hc_glue_pilot_create", P, P, c_int, P)
declare("hc_glue_pilot_command", None, P, P)
declare("hc_glue_pilot_reason", c_char_p, P)
declare("hc_autopilot_pilot", P, P)
declare("hc_autopilot_destroy", None, P)
declare("hc_pilot_order", c_bool, P, c_char_p, P)
declare("hc_art_create", P, P)
declare("hc_art_destroy", None, P)
declare("hc_pool_create", P, c_int, P)
declare("hc_pool_destroy", None, P)
declare("hc_simd_resolve", c_int, c_int)
declare("hc_simd_name", c_char_p, c_int)
declare("hc_level_is_builtin", c_bool, c_char_p)
declare("hc_level_builtin", P, c_char_p, P)
declare("hc_level_parse_with", P, c_char_p, c_size_t, P, P)
declare("hc_level_warnings", c_int, P, P, c_int)
declare("hc_level_destroy", None, P)
declare("hc_texture_check_size", c_bool, c_int, c_int, P)
declare("hc_glue_allocate", P, c_size_t)
declare("hc_wolf3d_wants", c_bool, c_char_p)
declare("hc_wolf3d_open", P, P, c_int, P)
declare("hc_wolf3d_level", P, P, c_int, P)
declare("hc_wolf3d_destroy", None, P)
declare("hc_world_hash", c_uint64, P)
declare("hc_ray_kind_name", c_char_p, c_int)
declare("hc_reward_name", c_char_p, c_int)
declare("hc_env_state_name", c_char_p, c_int)
declare("hc_env_action_name", c_char_p, c_int, c_int, c_int)
declare("hc_env_defaults", None, c_int, P)
declare("hc_env_create", P, P, P)
declare("hc_env_destroy", None, P)
declare("hc_env_choose_level", None, P, c_int, P)
declare("hc_env_stream", c_uint64, P, c_int)
declare("hc_env_set_stream", None, P, c_int, c_uint64)
declare("hc_env_reset", c_bool, P, P, P)
declare("hc_env_observe", c_bool, P, P, P)
declare("hc_env_step", c_int, P, P, P, P)
declare("hc_env_world", P, P, c_int)
declare("hc_env_progress_of", None, P, c_int, P)
declare("hc_env_snapshot_size", c_size_t, P, c_int)
declare("hc_env_snapshot", None, P, c_int, P)
declare("hc_env_restore", c_bool, P, c_int, c_char_p, c_size_t, P)


def names(name_at: Callable[[int], bytes | None]) -> tuple[str, ...]:
    """All that a call gives, from index 0 until NULL."""
    found: Iterator[Any] = takewhile(bool, map(name_at, count()))
    return tuple(name.decode() for name in found)


REWARDS = names(lib.hc_reward_name)
BAD_ARGUMENT = 1  # an hc_status


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("line", c_int), ("message", c_char * 248)]

    def describe(self, source: str) -> str:
        place = f"{source}:{self.line}: " if self.line else f"{source}: " if source else ""
        return place + str(self.message.decode(errors="replace"))

    def exception(self, source: str = "") -> Exception:
        return {4: MemoryError, 5: OSError}.get(self.status, ValueError)(self.describe(source))


def checked(function: Any, *arguments: Any, source: str = "") -> Any:
    """Makes a call whose last parameter is an hc_error, and raises if it fails."""
    error = Error()
    result = function(*arguments, ctypes.byref(error))
    if not result:
        raise error.exception(source)
    return result


class EnvDesc(ctypes.Structure):
    _fields_ = [
        *((name, c_int) for name in ("task", "worlds", "players", "difficulty", "frame_skip", "max_steps")),
        *((name, c_int) for name in ("autoreset", "actions", "maze_side")),
        *((name, c_uint64) for name in ("first_layout", "layout_count")),
        *((name, c_int) for name in ("width", "height", "ray_count")),
        *((name, c_float) for name in ("fov", "max_depth")),
        ("rewards", c_float * len(REWARDS)),
        ("simd", c_int),
        ("workers", c_void_p),
    ]


class ResetDesc(ctypes.Structure):
    _fields_ = [
        *((name, c_void_p) for name in ("which", "seeded", "seeds")),
        ("has_layout", c_bool),
        ("layout", c_uint64),
    ]


class Bitmap(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("pixels", c_void_p)]


LoadTexture = ctypes.CFUNCTYPE(c_bool, c_void_p, c_char_p, ctypes.POINTER(Bitmap), ctypes.POINTER(Error))


class TextureLoader(ctypes.Structure):
    _fields_ = [("context", c_void_p), ("load", LoadTexture)]


class WolfFile(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("bytes", c_char_p), ("size", c_size_t)]


TALLY = (
    *("ticks", "outcome", "score", "shots", "hits", "damage_dealt", "damage_taken", "kills", "enemies"),
    *("rescued", "survivors", "secrets_found", "secrets", "survivors_lost", "takedowns", "times_seen"),
    *("exploded", "treasures_found", "treasures", "lives_won", "secret_way"),
)


class Progress(ctypes.Structure):
    _fields_ = [
        ("layout", c_uint64),
        ("steps", c_uint32),
        ("over", c_uint32),
        *((name, c_int) for name in TALLY),
    ]
