"""scikit-build-core's backend, which here also asks for a WebAssembly compiler if the machine has none."""

import os
import platform
from typing import Any

from scikit_build_core import build
from wheel_site import VARIABLE, find_clang

ZIG = "ziglang==0.17.1"
# Elsewhere it may have no wheel, and asking for it would fail the install.
ZIG_SYSTEMS = ("Linux", "Darwin", "Windows")
ZIG_MACHINES = ("x86_64", "amd64", "aarch64", "arm64")


def compilers() -> list[str]:
    has_zig = platform.system() in ZIG_SYSTEMS and platform.machine().lower() in ZIG_MACHINES
    return [ZIG] if has_zig and not os.environ.get(VARIABLE) and not find_clang() else []


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return [*build.get_requires_for_build_wheel(config_settings), *compilers()]


def get_requires_for_build_editable(config_settings: dict[str, Any] | None = None) -> list[str]:
    return [*build.get_requires_for_build_editable(config_settings), *compilers()]


def __getattr__(hook: str) -> Any:
    return getattr(build, hook)
