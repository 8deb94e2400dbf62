"""Whether a TimeLimit wrapper is about to end the episode.

Gymnasium never tells an environment its max_episode_steps, and TimeLimit passes `info` on as it is. The one
hook for a wrapper of ours outside it, a spec's additional_wrappers, makes make_vec refuse the native vector
environment. So a step looks for the TimeLimit among its callers.
"""

import inspect
import weakref
from collections.abc import Iterator
from typing import Any, cast

import gymnasium
from gymnasium.wrappers import TimeLimit

TIME_LIMIT_STEP = TimeLimit.step.__code__


def calling_limits(env: gymnasium.Env[Any, Any]) -> Iterator[Any]:
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if frame.f_code is TIME_LIMIT_STEP and (limit := frame.f_locals["self"]).unwrapped is env:
            yield limit


class TimeLimits:
    """Those around one episode. It keeps them, since a look at the callers takes as long as a step."""

    def __init__(self) -> None:
        self._known: list[weakref.ref[Any]] = []

    def _is_any_due(self) -> bool:
        for each in self._known:
            limit = each()
            if limit is None or limit._elapsed_steps + 1 >= limit._max_episode_steps:
                return True
        return False

    def is_last_step(self, env: gymnasium.Env[Any, Any]) -> bool:
        """For use inside env.step()."""
        if self._known and not self._is_any_due():
            return False
        self._known = [weakref.ref(limit) for limit in calling_limits(env)]
        return self._is_any_due()

    def __reduce__(self) -> tuple[type["TimeLimits"], tuple[()]]:
        return TimeLimits, ()


def set_elapsed_steps(env: gymnasium.Env[Any, Any], steps: int) -> None:
    while isinstance(env, gymnasium.Wrapper):
        if isinstance(env, TimeLimit):
            cast(Any, env)._elapsed_steps = steps
        env = env.env
