"""Fast, deterministic first-person environments. Importing this registers them with Gymnasium."""

from importlib.metadata import version

import gymnasium

from hullcast import hide_and_seek
from hullcast.array_conversion import register_conversions
from hullcast.env import HullcastEnv, restore
from hullcast.instructions import VOCABULARY, instruction_text
from hullcast.lidar import Hits, Lidar, cast
from hullcast.observations import LABELS, RAY_KINDS, SOUND_KINDS, STATE_FIELDS
from hullcast.pilot import Pilot
from hullcast.settings import TASK_INFO
from hullcast.vector import HullcastVectorEnv
from hullcast.worlds.rows import CELLS, EVENTS, GUARD_STATES
from hullcast.worlds.task import Task
from hullcast.worlds.view import Worlds

__version__ = version("hullcast")
__all__ = [
    "CELLS",
    "EVENTS",
    "GUARD_STATES",
    "Task",
    "Worlds",
    "LABELS",
    "RAY_KINDS",
    "SOUND_KINDS",
    "STATE_FIELDS",
    "VOCABULARY",
    "Hits",
    "HullcastEnv",
    "HullcastVectorEnv",
    "Lidar",
    "Pilot",
    "cast",
    "hide_and_seek",
    "instruction_text",
    "restore",
]

register_conversions()

for _task, _info in TASK_INFO.items():
    gymnasium.register(
        f"hullcast/{_task.title()}-v0",
        entry_point="hullcast.env:HullcastEnv",
        vector_entry_point="hullcast.vector:HullcastVectorEnv",
        max_episode_steps=_info.max_steps or None,
        kwargs={"task": _task},
    )
