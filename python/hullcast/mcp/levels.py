"""The levels that an assistant may name. No text of its own is ever taken as a path or as a level."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hullcast._native import lib, names
from hullcast.benchmark import suite
from hullcast.mcp.log import tell_person
from hullcast.planning import Episode

BUILT_IN = names(lib.hc_level_builtin_name)
GENERATED = re.compile(r"(maze|ship):[0-9]+(:[0-9a-z]+)?")
TASK = re.compile(r"task:(?P<task>[a-z]+)(:(?P<number>[0-9]{1,9}))?")


class Mistake(Exception):
    """Its words are for the assistant. Those of any other exception are not."""


def task_case(name: str) -> suite.Case | None:
    if not (match := TASK.fullmatch(name)) or match["task"] not in suite.TASKS:
        return None
    try:
        return suite.Case(match["task"], int(match["number"] or 0))
    except ValueError as error:
        raise Mistake(str(error)) from None


class Levels:
    def __init__(self, files: Iterable[Path] = ()) -> None:
        """Raises ValueError or OSError, for the person, if a file cannot be played."""
        self._own: dict[str, Path] = {}
        for path in files:
            name = path.stem.strip().lower()
            if name in self._own or name in BUILT_IN or ":" in name:
                raise ValueError(f'{path}: the name "{name}" would stand for another level; rename the file')
            if path.is_dir():
                raise ValueError(
                    f"{path}: it is a folder. Make one of a game's levels a file first, with: "
                    "hullcast convert GAME --level 1 -o my.level"
                )
            self._own[name] = path.absolute()
            Episode(self._own[name])

    def describe(self) -> str:
        own = f"the user's own: {', '.join(self._own)}; " if self._own else ""
        return (
            f"{own}the game's: {', '.join(BUILT_IN)}; maze:SEED, a maze with no enemies; "
            "ship:SEED, a ship with guards and a contract; or task:NAME:NUMBER, a scored episode of the "
            f"benchmark, where NUMBER is from 0 and NAME is one of {', '.join(suite.TASKS)}. "
            "The easiest is task:corridor:0, and maze:1 is a good first game."
        )

    def open(self, name: str, **options: Any) -> Episode:
        if name in self._own:
            try:
                return Episode(self._own[name], **options)
            except (ValueError, OSError) as error:
                tell_person(str(error))
                raise Mistake(
                    f"The file of {name} has changed, and cannot be played. Ask the user to mend it: "
                    "the cause is in this server's log."
                ) from None
        if name not in BUILT_IN and not GENERATED.fullmatch(name):
            raise Mistake(
                f"There is no such level. The levels are {self.describe()} "
                "A level file can be played only if the user names it on this server's command line."
            )
        try:
            return Episode(name, **options)
        except ValueError as error:
            raise Mistake(str(error)) from None
