"""The options of reset(), checked before any world changes."""

from collections.abc import Mapping
from typing import Any

from hullcast.levels import Level
from hullcast.settings import seed_of

OPTIONS = ("level", "layout_seed")


class ResetOptions:
    def __init__(self, options: Mapping[str, Any] | None) -> None:
        if not isinstance(options, Mapping | None):
            raise TypeError(f"options must be a dict, not {type(options).__name__}")
        given = options or {}
        if unknown := [name for name in given if name not in OPTIONS]:
            raise ValueError(
                f"reset has no option {unknown[0]!r}: it takes {' and '.join(OPTIONS)}. "
                "Other settings are given when the environment is made"
            )
        layout, level = given.get("layout_seed"), given.get("level")
        self.layout_seed = None if layout is None else seed_of("layout_seed", layout)
        self.changes_level = "level" in given
        self.level = None if level is None else Level(level)
