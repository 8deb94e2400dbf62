"""The rule-based pilot as a baseline policy, and as a teacher."""

import ctypes
import weakref
from typing import Any

import gymnasium
import numpy as np

from hullcast._native import checked, lib
from hullcast.arrays import address
from hullcast.batch import Batch
from hullcast.settings import whole

STYLES = {"loud": lib.HC_STYLE_LOUD, "quiet": lib.HC_STYLE_QUIET}


def batch_of(env: Any) -> Batch:
    batch = getattr(getattr(env, "unwrapped", None), "batch", None)
    if not isinstance(batch, Batch):
        raise TypeError(
            f"the pilot drives Hullcast's own environments, single, vector or crew; not {type(env).__name__}"
        )
    return batch


def crew_of(env: Any) -> list[str] | None:
    """The agents that are players, if it is a PettingZoo environment."""
    crew: list[str] | None = getattr(env, "possible_intruders", getattr(env, "possible_agents", None))
    if crew == []:
        raise ValueError("the pilot plays intruders that are agents, and these are built in")
    return crew


def outer_limit(env: Any) -> int | None:
    """In steps, where Gymnasium's TimeLimit or a crew keeps it, and so the library does not know it."""
    if isinstance(env, gymnasium.Env):
        return env.spec.max_episode_steps if env.spec else None
    return getattr(env.unwrapped, "max_cycles", None)


class Pilot:
    """It knows the map and what lies on it, which no observation gives: an upper bound, not a fair rival.

    It knows an enemy only once it has seen or heard it.
    Call it before a step, for an action in the environment's own space. The step need not take that action.
    """

    SETTINGS = {"action": "command", "frame_skip": 1}  # with which it plays best

    def __init__(
        self,
        env: Any,
        *,
        player: int | None = 0,
        orders: str | None = None,
        style: str = "loud",
        handicap: bool = False,
    ) -> None:
        """`env` is a single environment, a vector of them or a crew's. `orders` hold in every episode.

        `player` is one of a crew, or None for a dict of them all.
        A "loud" pilot fights, and a "quiet" one sneaks. `handicap` gives it a person's limits.
        """
        if style not in STYLES:
            raise ValueError(f'style is "loud" or "quiet", not {style!r}')
        if not isinstance(orders, str | None):
            raise TypeError(f"orders are text, not {type(orders).__name__}")
        self._batch = batch = batch_of(env)
        crew = crew_of(env.unwrapped)
        self._agents: list[str] | None = crew if player is None else None
        self._is_lone = player is not None if crew else not batch.agents
        desc = lib.hc_env_pilots_desc(style=STYLES[style], handicap=bool(handicap))
        desc.orders = orders.encode() if orders else None
        desc.max_steps = min(outer_limit(env) or 0, 2**31 - 1)
        if player is not None:
            desc.first_player, desc.players = whole("player", player), 1
        self._count = batch.worlds * (desc.players or batch.players)
        space: Any = batch.action_space()
        self._shape, self._type = (self._count, *space.shape), space.dtype
        with batch.lock:
            self._handle = checked(lib.hc_env_pilots_create, batch.handle, ctypes.byref(desc))
        self._destroy: Any = weakref.finalize(self, lib.hc_env_pilots_destroy, self._handle)
        self._destroy.atexit = False

    def _as_asked(self, rows: Any) -> Any:
        if self._agents:
            return dict(zip(self._agents, rows, strict=True))
        return rows[0] if self._is_lone else rows

    def __call__(self, observation: Any = None) -> Any:
        """What to give to the next step. It does not look at the observation."""
        actions = np.empty(self._shape, self._type)
        with self._batch.lock:
            self._batch.world(0)  # raises if the environment is closed
            checked(lib.hc_env_pilots_act, self._handle, address(actions))
        return self._as_asked(actions)

    @property
    def reason(self) -> Any:
        """For its latest decision, in a sentence. A vector has a tuple of them, and a whole crew a dict."""
        with self._batch.lock:
            rows = range(self._count)
            return self._as_asked(tuple(lib.hc_env_pilots_reason(self._handle, row).decode() for row in rows))

    def __reduce__(self) -> str:
        raise TypeError("a Pilot cannot be copied: make one for the copy of its environment")
