"""The rule-based pilot as a baseline policy."""

import weakref
from collections.abc import Callable
from typing import Any

import numpy as np

from hullcast._native import checked, lib
from hullcast.batch import Array, Batch, address


class Pilot:
    """It knows the map and what lies on it, which no observation gives: a ceiling, and not a fair rival.

    It knows an enemy only once it has seen or heard it. It fights, and does not sneak.
    Call it once before each step.
    """

    SETTINGS = {"action": "command", "frame_skip": 1}

    def __init__(self, env: Any, *, player: int = 0, orders: str | None = None) -> None:
        """`env` is a single environment or a crew's, made with SETTINGS. `orders` hold in every episode."""
        self._batch: Batch = env.unwrapped.batch
        if any(getattr(self._batch.settings, name) != value for name, value in self.SETTINGS.items()):
            raise ValueError('the pilot needs an environment made with action="command" and frame_skip=1')
        if self._batch.resets_itself:
            raise ValueError("the pilot drives a single environment, not a vector of them")
        self._player, self._orders = player, orders
        self._episode = -1
        self._handle = 0
        self._leave: Callable[[], object] = lambda: None

    def _board(self, world: int) -> None:
        self._leave()
        self._handle = checked(lib.hc_glue_pilot_create, world, self._player)
        # With no memory to tell, it does not touch its world as it leaves.
        self._leave = weakref.finalize(self, lib.hc_autopilot_destroy, self._handle)
        if self._orders:
            checked(lib.hc_pilot_order, lib.hc_autopilot_pilot(self._handle), self._orders.encode())
        self._episode = self._batch.episodes

    def __call__(self, observation: Any = None) -> Array:
        """Its next command. It does not look at the observation."""
        command = np.empty(len(self._batch.action_names), np.int32)
        with self._batch.lock:
            world = self._batch.world(0)
            if self._episode != self._batch.episodes:
                self._board(world)
            lib.hc_glue_pilot_command(self._handle, address(command))
        return command

    @property
    def reason(self) -> str:
        """For its latest decision, in a sentence."""
        return str(lib.hc_glue_pilot_reason(self._handle).decode()) if self._handle else ""

    def __reduce__(self) -> str:
        raise TypeError("a Pilot cannot be copied: make one for the copy of its environment")
