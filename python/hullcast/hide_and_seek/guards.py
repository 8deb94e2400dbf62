"""A learner guard's actions and observations."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from hullcast._native import enum_names, lib, names
from hullcast.arrays import Array
from hullcast.settings import one_of

CLUES = enum_names(lib.hc_clue)
NOISES = ("none", "faint", "guard_fire", "loud", "impact")
SCAN_CELLS = names(lib.hc_reading_cell_name)

# As an hc_guard_command: forward, turn, and whether it hurries.
DISCRETE = {
    "wait": (0, 0, False),
    "forward": (1, 0, False),
    "turn_left": (0, -1, False),
    "turn_right": (0, 1, False),
    "forward_left": (1, -1, False),
    "forward_right": (1, 1, False),
    "run": (1, 0, True),
}
GUARD_ACTIONS = tuple(DISCRETE)
PARTS = {
    "scan": ("rays", "cells", "intruder", "noise", "guards", "pose"),
    "mind": ("mind",),
    "belief": ("belief",),
}

SIDE, REACH = lib.HC_HIDE_SIDE, lib.HC_HIDE_REACH
NEARBY = slice(lib.HC_READING_REACH - REACH, lib.HC_READING_REACH + REACH + 1)


def box(low: Any, high: Any, *shape: int, dtype: Any = np.float32) -> spaces.Box:
    return spaces.Box(np.full(shape, low, dtype), np.full(shape, high, dtype), dtype=dtype)


class GuardInterface:
    def __init__(self, guards: int, obs: str | Sequence[str], action: str) -> None:
        if not isinstance(obs, str | Sequence) or not obs:
            raise ValueError(f"guard_obs must name one or more of {', '.join(PARTS)}; not {obs!r}")
        asked = re.split(r"\s*[+,]\s*", obs.strip()) if isinstance(obs, str) else obs
        parts = list(PARTS.values())
        self._keys = sorted({key for name in asked for key in parts[one_of("guard_obs", name, list(PARTS))]})
        self._is_discrete = one_of("guard_action", action, ("discrete", "continuous")) == 0
        self._contacts = max(guards - 1, 1)

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(DISCRETE)) if self._is_discrete else box(-1, 1, 3)

    def command(self, agent: str, action: Array) -> tuple[float, float, bool]:
        """For an action that has the space's shape."""
        if action.dtype.kind not in ("biu" if self._is_discrete else "fbiu"):
            kind = "a whole number" if self._is_discrete else "numbers"
            raise TypeError(f"the action of {agent} must be {kind}, not {action.dtype}")
        if self._is_discrete:
            if not 0 <= int(action) < len(DISCRETE):
                raise ValueError(f"the action of {agent} must be from 0 to {len(DISCRETE) - 1}, not {action}")
            return DISCRETE[GUARD_ACTIONS[int(action)]]
        if not np.isfinite(action).all():
            raise ValueError(f"the action of {agent} must be finite, not NaN or infinity")
        forward, turn, run = np.clip(action.astype(float), -1, 1).tolist()
        return forward, turn, run > 0

    def observation_space(self, seconds: float) -> spaces.Dict:
        """`seconds` is the time limit."""
        far, pose = 2 * SIDE, [SIDE, SIDE, 360]
        boxes = {
            "rays": box(0, REACH, lib.HC_HIDE_RAYS),
            "cells": box(0, len(SCAN_CELLS) - 1, 2 * REACH + 1, 2 * REACH + 1, dtype=np.uint8),
            "intruder": box([0, -180, 0, 0], [1, 180, REACH, 2], 4),
            "noise": box([0, -180, 0], [len(NOISES) - 1, 180, far], 3),
            "guards": box([0, -180, 0, 0, 0], [lib.HC_HIDE_MOST_GUARDS, 180, far, 1, 1], self._contacts, 5),
            "pose": box(0, [*pose, *pose, 1, seconds], 8),
            "mind": box(
                [0, 0, 0, -SIDE, -SIDE, 0],
                [lib.HC_GUARD_STATE_COUNT - 1, 1, len(CLUES) - 1, far, far, seconds],
                6,
            ),
            "belief": box(-4, 4, SIDE, SIDE),
        }
        return spaces.Dict({key: boxes[key] for key in self._keys})

    def observation(self, readings: Array, report: Array, guard: int) -> dict[str, Array]:
        reading = readings[guard]
        arrays = {
            "rays": reading["rays"][: lib.HC_HIDE_RAYS],
            "cells": reading["cells"][NEARBY, NEARBY],
            "intruder": reading["player"],
            "noise": reading["noise"],
            "guards": reading["guards"][: self._contacts],
            "pose": report["poses"][guard],
            "mind": report["minds"][guard],
            "belief": report["beliefs"][guard],
        }
        return {key: arrays[key].copy() for key in self._keys}
