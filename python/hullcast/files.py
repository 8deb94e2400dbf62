"""A command's inputs and outputs, through the library's one writer. src/files/files.h has its rules."""

import ctypes
import os
import sys
from enum import IntEnum
from typing import Any

from hullcast._native import checked, exception, lib


class Kind(IntEnum):
    RECORDING = lib.HC_FILE_RECORDING
    SVG = lib.HC_FILE_SVG


class Refused(ValueError):
    """The command line asks for what cannot be done, so the command exits 2."""


class Files:
    """Use it in a `with`. Paths are text, since a Path would turn "./-" into standard output."""

    def __enter__(self) -> "Files":
        self._handle = checked(lib.hc_files_create)
        return self

    def __exit__(self, *_: object) -> None:
        sys.stdout.flush()
        lib.hc_files_destroy(self._handle)

    def _call(self, function: Any, path: str, *arguments: Any) -> Any:
        error = lib.hc_error()
        if result := function(self._handle, os.fsencode(path), *arguments, ctypes.byref(error)):
            return result
        failure = exception(error, path)
        raise Refused(*failure.args) if error.status == lib.HC_ERROR_ARGUMENT else failure

    def add_input(self, path: str) -> None:
        self._call(lib.hc_files_add_input, path)

    def add_output(self, path: str, kind: Kind) -> None:
        """Before the work, so that a refusal costs nothing."""
        self._call(lib.hc_files_add_output, path, kind)

    def is_stream(self, path: str) -> bool:
        return bool(lib.hc_files_is_stream(self._handle, os.fsencode(path)))

    def write(self, path: str, kind: Kind, content: bytes) -> None:
        self._call(lib.hc_files_write, path, kind, content, len(content))

    def open_memory(self, path: str) -> int:
        """Returns an hc_evidence, for the caller to destroy."""
        return int(self._call(lib.hc_files_open_memory, path))

    def save_memory(self, path: str, evidence: int) -> None:
        self._call(lib.hc_files_save_memory, path, evidence)
