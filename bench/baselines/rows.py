"""The table's rows, and the policies that are measured on each."""

from functools import partial
from typing import Any, NamedTuple

from hullcast import Pilot
from hullcast.evaluate import Episode, Job, protocol, random_policy

from .scripts import mapper, roamer, seeker, turret, wall_follower
from .scripts.script import FRAME_SKIP, Script

# The style and settings of each, by name.
PILOTS: dict[str, tuple[str, dict[str, Any]]] = {
    "loud": ("loud", Pilot.SETTINGS),
    "quiet": ("quiet", Pilot.SETTINGS),
    "walking": ("loud", {"action": "continuous", "frame_skip": FRAME_SKIP}),
}


class Row(NamedTuple):
    task: str
    settings: dict[str, Any]
    scripts: dict[str, Script]  # the one named "script" has the column
    pilots: dict[str, str] = {"pilot": "loud"}  # keys of PILOTS; likewise

    def policies(self) -> list[str]:
        return ["random", *self.scripts, *self.pilots]

    def play(self, policy: str, seeds: range) -> tuple[dict[str, Any], list[Episode]]:
        """By the protocol. It also gives the environment's keywords."""
        settings = self.settings | protocol(self.task)
        if script := self.scripts.get(policy):
            return settings | script.all_settings(), script.play(self.task, seeds, settings)
        if policy == "random":
            job = Job(self.task, random_policy, settings | {"obs": "state", "frame_skip": FRAME_SKIP})
        else:
            style, its_own = PILOTS[self.pilots[policy]]
            job = Job(self.task, partial(Pilot, style=style), settings | {"obs": "state"} | its_own)
        return job.settings, job.play(seeds)


MAZE = {"script": wall_follower.WALL_FOLLOWER}
TURRETS = {"turret": turret.TURRET, "aiming-turret": turret.AIMING_TURRET}
MEMORY = {"script": seeker.NO_MEMORY, "mapper": mapper.MAPPER}

ROWS = {
    "maze": Row("maze", {}, MAZE, {"pilot": "loud", "walking-pilot": "walking"}),
    "maze-random-start": Row("maze", {"random_start": True}, MAZE),
    "combat": Row("combat", {}, {"script": roamer.COMBAT, **TURRETS}),
    "assault": Row("assault", {}, {"script": roamer.ASSAULT, **TURRETS}),
    "rescue": Row("rescue", {}, {"script": roamer.RESCUE}),
    "stealth": Row("stealth", {}, {"script": roamer.STEALTH}, {"pilot": "quiet", "loud-pilot": "loud"}),
    "contract": Row("contract", {}, {"script": roamer.CONTRACT}),
    "memory-11": Row("memory", {"size": 11}, MEMORY),
    "memory": Row("memory", {}, MEMORY),
    "memory-21": Row("memory", {"size": 21}, MEMORY),
    "fetch": Row("fetch", {}, {"script": seeker.COLOR_ONLY, "no-instruction": seeker.NO_INSTRUCTION}),
}
