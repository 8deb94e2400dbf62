"""Many worlds as a Gymnasium VectorEnv: one C call steps them all."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from hullcast.batch import DISABLED, NEXT_STEP, SAME_STEP, Array, Batch
from hullcast.screen import RENDER_MODES, TICK_RATE, Screen
from hullcast.settings import EPISODE_STEPS, Settings, seed_of, whole

MODES = {
    AutoresetMode.NEXT_STEP: NEXT_STEP,
    AutoresetMode.SAME_STEP: SAME_STEP,
    AutoresetMode.DISABLED: DISABLED,
}


def mode_of(mode: AutoresetMode | str) -> AutoresetMode:
    for each in MODES:
        if mode == each or (isinstance(mode, str) and mode.replace("_", "").lower() == each.value.lower()):
            return each
    raise ValueError(f"autoreset_mode must be next_step, same_step or disabled; not {mode!r}")


class HullcastVectorEnv(VectorEnv[Any, Any, Array]):
    """Takes the fields of hullcast.settings.Settings as keywords."""

    metadata: dict[str, Any] = {
        "render_modes": RENDER_MODES,
        "render_fps": TICK_RATE,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self._screen = Screen(render_mode)
        chosen, mode = Settings(**settings), mode_of(autoreset_mode)
        steps = EPISODE_STEPS.get(chosen.task) if max_episode_steps is None else max_episode_steps
        self.num_envs = whole("num_envs", num_envs)
        self.batch = Batch(
            chosen, (num_envs,), worlds=num_envs, threads=threads, max_steps=steps, autoreset=MODES[mode]
        )
        self.render_mode = render_mode
        self.metadata = {
            **self.metadata,
            "autoreset_mode": mode,
            "render_fps": max(TICK_RATE // chosen.frame_skip, 1),
        }
        self.single_observation_space = self.batch.observation_space()
        self.single_action_space = self.batch.action_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_names = self.batch.action_names

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            super().reset(seed=seed_of("seed", seed))
            return [(int(seed) + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"there must be a seed for each of {self.num_envs} worlds, not {len(seed)}")
        return list(seed)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """World i gets seed + i. The options are HullcastEnv's, and `reset_mask`."""
        mask = options.get("reset_mask") if isinstance(options, dict) else None
        if mask is not None and (np.shape(mask) != (self.num_envs,) or np.asarray(mask).dtype != bool):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        return self.batch.reset(self._seeds(seed), options, None if mask is None else np.asarray(mask)), {}

    def _infos(self) -> dict[str, Any]:
        batch = self.batch
        ended = batch.terminated | batch.truncated
        infos: dict[str, Any] = {}
        for name, values in batch.endings().items():
            values[~ended] = None if values.dtype == object else 0
            infos[name], infos[f"_{name}"] = values, ended.copy()
        if not batch.last:
            return infos
        last = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            last[index] = batch.as_observation(
                {name: array[index].copy() for name, array in batch.last.items()}
            )
        return {"final_obs": last, "_final_obs": ended, "final_info": infos, "_final_info": ended.copy()}

    def step(self, actions: Any) -> tuple[Any, Array, Array, Array, dict[str, Any]]:
        batch = self.batch
        with batch.lock:
            observations, ended = batch.step(actions)
            infos = self._infos() if ended else {}
            result = (
                observations,
                batch.rewards.copy(),
                batch.terminated.copy(),
                batch.truncated.copy(),
                infos,
            )
        if self.render_mode == "human":
            self.render()
        return result

    def render(self) -> Any:
        """A picture of each world, or in a window, the first."""
        if self.render_mode != "rgb_array":
            return self._screen.render(self.batch)
        return tuple(self._screen.render(self.batch, index) for index in range(self.num_envs))

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "batch"):
            self._screen.close()
            self.batch.close()

    def snapshot(self) -> list[bytes]:
        """One for each world, as HullcastEnv gives it."""
        with self.batch.lock:
            return [self.batch.snapshot(index) for index in range(self.num_envs)]

    def restore(self, snapshots: Sequence[bytes | None]) -> Any:
        """None leaves a world as it is. Returns the observations. If any is refused, no world changes."""
        if isinstance(snapshots, bytes) or len(snapshots) != self.num_envs:
            raise ValueError(f"there must be a snapshot, or None, for each of {self.num_envs} worlds")
        return self.batch.restore_all(snapshots)

    @property
    def pose(self) -> Array:
        """For each world: x and y in cells, and the angle in degrees."""
        return np.stack([self.batch.pose(index) for index in range(self.num_envs)])

    def top_view(self, index: int = 0, width: int = 480, height: int = 480) -> Array:
        """One world's level from above, as RGB."""
        return self.batch.draw(index, (width, height), from_above=True)
