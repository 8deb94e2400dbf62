"""One world as a Gymnasium environment."""

from typing import Any

import gymnasium
from gymnasium.wrappers import TimeLimit

from hullcast.batch import Array, Batch
from hullcast.screen import RENDER_MODES, TICK_RATE, Screen
from hullcast.settings import Settings, seed_of


class HullcastEnv(gymnasium.Env[Any, Any]):
    """Takes the fields of hullcast.settings.Settings as keywords."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": TICK_RATE}

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self._screen = Screen(render_mode)
        self.batch = Batch(Settings(**settings), ())
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": max(TICK_RATE // self.batch.settings.frame_skip, 1)}
        self.observation_space = self.batch.observation_space()
        self.action_space = self.batch.action_space()
        self.action_names = self.batch.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """The options are `level`, kept until another is given, and `layout_seed`, for this episode."""
        super().reset(seed=None if seed is None else seed_of("seed", seed))
        observation = self.batch.reset([seed], options)
        if self.render_mode == "human":
            self.render()
        return observation, {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        batch = self.batch
        with batch.lock:
            observation, ended = batch.step(action)
            result = observation, batch.rewards.item(), ended > 0, False, batch.ending(0) if ended else {}
        if self.render_mode == "human":
            self.render()
        return result

    def render(self) -> Any:
        return self._screen.render(self.batch)

    def close(self) -> None:
        self._screen.close()
        self.batch.close()

    def snapshot(self) -> bytes:
        """All that the rest of this episode and the next ones depend on."""
        return self.batch.snapshot(0)

    def restore(self, snapshot: bytes) -> Any:
        """Returns the observation. Raises ValueError for a snapshot of another build or level."""
        self.batch.restore(0, snapshot)
        return self.batch.observe()

    @property
    def pose(self) -> Array:
        """x and y in cells, and the angle in degrees: 0 is +x and 90 is +y."""
        return self.batch.pose(0)

    @property
    def layout_seed(self) -> int:
        """This episode's."""
        return int(self.batch.progress(0).layout)

    def top_view(self, width: int = 480, height: int = 480) -> Array:
        """The whole level from above, as RGB."""
        return self.batch.draw(0, (width, height), from_above=True)


def restore(env: gymnasium.Env[Any, Any], snapshot: bytes) -> Any:
    """As env.unwrapped.restore, and winds back the TimeLimit that gymnasium.make wraps it in."""
    inner = env.unwrapped
    if not isinstance(inner, HullcastEnv):
        raise TypeError(f"{inner} is not a Hullcast environment")
    observation = inner.restore(snapshot)
    while isinstance(env, gymnasium.Wrapper):
        if isinstance(env, TimeLimit):
            env._elapsed_steps = inner.batch.progress(0).steps
        env = env.env
    return observation
