"""The C library, and its errors as exceptions.

`lib` is generated from the headers when the package is built, by python/native/generate.py. ctypes lets go of
the GIL for each call.
"""

import ctypes
from collections.abc import Callable, Iterator
from enum import IntEnum
from itertools import count, takewhile
from os.path import commonprefix
from typing import Any

from gymnasium.error import ResetNeeded

import hullcast._lib as lib

__all__ = ["checked", "describe", "enum_names", "exception", "field_names", "lib", "names", "take_text"]

# Any other status is a ValueError.
EXCEPTIONS: dict[int, type[Exception]] = {
    lib.HC_ERROR_MEMORY: MemoryError,
    lib.HC_ERROR_SYSTEM: OSError,
    lib.HC_ERROR_STATE: ResetNeeded,
}


def describe(error: lib.hc_error, source: str) -> str:
    place = f"{source}:{error.line}: " if error.line else f"{source}: " if source else ""
    return f"{place}{error.message.decode(errors='replace')}"


def exception(error: lib.hc_error, source: str = "") -> Exception:
    return EXCEPTIONS.get(error.status, ValueError)(describe(error, source))


def checked(function: Any, *arguments: Any, source: str = "") -> Any:
    """Makes a call whose last parameter is an hc_error, and raises if it fails."""
    error = lib.hc_error()
    result = function(*arguments, ctypes.byref(error))
    if not result:
        raise exception(error, source)
    return result


def take_text(function: Any, *arguments: Any, source: str = "") -> str:
    """The same, for a call that returns text to be freed."""
    address = checked(function, *arguments, source=source)
    text = ctypes.string_at(address).decode()
    lib.hc_glue_free(address)
    return text


def names(name_at: Callable[[int], bytes | None]) -> tuple[str, ...]:
    """All that a call gives, from index 0 until NULL."""
    found: Iterator[Any] = takewhile(bool, map(name_at, count()))
    return tuple(name.decode() for name in found)


def enum_names(enum: type[IntEnum]) -> tuple[str, ...]:
    """In order, in lower case, with no prefix and no COUNT. HC_LABEL_SKY is "sky"."""
    members = [member.name for member in enum if not member.name.endswith("_COUNT")]
    return tuple(name[commonprefix(members).rindex("_") + 1 :].lower() for name in members)


def field_names(struct: type[ctypes.Structure]) -> tuple[str, ...]:
    return tuple(field[0] for field in struct._fields_)
