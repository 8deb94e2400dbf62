"""The native vector environment as Stable-Baselines3's VecEnv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from hullcast.arrays import Array
from hullcast.settings import whole
from hullcast.vector import HullcastVectorEnv
from hullcast.world_view import WorldView


class HullcastVecEnv(VecEnv):  # type: ignore[misc]
    """Takes HullcastVectorEnv's keywords. Wrap it in VecMonitor to log returns."""

    def __init__(self, num_envs: int = 8, **options: Any) -> None:
        if str(options.get("device", "cpu")) != "cpu":
            raise ValueError("Stable-Baselines3 takes NumPy arrays, so give the device to its model instead")
        self.env = HullcastVectorEnv(num_envs, autoreset_mode="same_step", **options)
        self.worlds, self.batch = self.env.worlds, self.env.batch
        self._actions: Any = None
        super().__init__(num_envs, self.env.single_observation_space, self.env.single_action_space)
        self.metadata["render_fps"] = self.env.metadata["render_fps"]

    def reset(self) -> Any:
        observations, _ = self.env.reset(seed=self._seeds, options=self._options)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, ends = self.env.step(self._actions)
        done = terminated | truncated
        infos: list[dict[str, Any]] = [
            {"TimeLimit.truncated": each} for each in (truncated & ~terminated).tolist()
        ]
        for index in np.flatnonzero(done).tolist():
            infos[index].update(self.env.batch.ending(index), terminal_observation=ends["final_obs"][index])
        return observations, rewards.astype(np.float32), done, infos

    def close(self) -> None:
        self.env.close()

    def get_images(self) -> Sequence[Array | None]:
        return self.env.render() or [None] * self.num_envs

    def _views(self, indices: Any) -> list[WorldView]:
        count = self.num_envs
        chosen = [indices] if isinstance(indices, np.integer) else self._get_indices(indices)
        return [WorldView(self.env, range(count)[whole("an index", index)]) for index in chosen]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(view, attr_name) for view in self._views(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(
            f"{attr_name!r} cannot be set: give settings when the environment is made, "
            "and a level or a layout_seed with set_options"
        )

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return [getattr(view, method_name)(*args, **kwargs) for view in self._views(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._views(indices)]
