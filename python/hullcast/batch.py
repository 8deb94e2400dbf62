"""Worlds in the C library, and their arrays. The single, vector and crew environments all use this."""

import ctypes
import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.vector.utils import batch_space

from hullcast._native import checked, enum_names, exception, lib, names
from hullcast.arrays import Array, Plane, address
from hullcast.instructions import instruction_text
from hullcast.levels import Level
from hullcast.observations import describe_observations, observation_boxes
from hullcast.reset_options import ResetOptions
from hullcast.seeding import to_64_bits
from hullcast.settings import Settings, whole
from hullcast.worlds.curriculum import Curriculum, status
from hullcast.worlds.snapshots import header_for, restore_world
from hullcast.worlds.task import Runner
from hullcast.worlds.view import Worlds

Arrays = dict[str, Array]

# An episode that ends while its world is still playing has run out of time.
OUTCOMES = np.array([name.replace("playing", "timeout") for name in enum_names(lib.hc_outcome)], dtype=object)
TOTALS = (
    "ticks",
    "score",
    "shots",
    "kills",
    "damage_dealt",
    "damage_taken",
    "rescued",
    "times_seen",
    "alarms",
    "false_alarms",
    "fooled",
)
# Where they are in an hc_env_progress, taken as 32-bit words. The outcome is first.
ENDING_WORDS = np.array(
    [
        (lib.hc_env_progress.tally.offset + getattr(lib.hc_tally, name).offset) // 4
        for name in ("outcome", *TOTALS)
    ]
)
COMMAND_RANGES = [np.iinfo(np.dtype(field[1]).name) for field in lib.hc_command._fields_]
COMMAND_LIMITS = np.array([(each.min, each.max) for each in COMMAND_RANGES], np.int32).T
ACTION_TYPES = {
    lib.HC_ENV_DISCRETE: np.int64,
    lib.HC_ENV_CONTINUOUS: np.float32,
    lib.HC_ENV_COMMANDS: np.int32,
}
CLOSED = "the environment is closed"

# With no types declared, ctypes passes bytes and its own pointers as they are, in half the time.
step_unchecked = lib._library["hc_env_step"]


def result_of(tally: lib.hc_tally) -> dict[str, Any]:
    """An episode's last info. One that is not over has run out of time."""
    totals = {name: getattr(tally, name) for name in TOTALS}
    return {"outcome": OUTCOMES[tally.outcome], "is_success": tally.outcome == lib.HC_OUTCOME_WON, **totals}


def fresh_arrays(planes: list[Plane]) -> Arrays:
    return {plane.name: plane.fresh_array() for plane in planes}


def destroy(env: int, pool: int | None, art: list[int]) -> None:
    lib.hc_env_destroy(env)
    lib.hc_pool_destroy(pool)
    lib.hc_art_destroy(art[0] if art else None)


class Batch:
    """`agents` is the shape that the arrays of all the agents start with."""

    DEVICE = "cpu"

    @staticmethod
    def usual_threads(worlds: int) -> int:
        return 1

    def __init__(
        self,
        settings: Settings,
        agents: tuple[int, ...],
        *,
        worlds: int = 1,
        players: int = 1,
        threads: int = 1,
        max_steps: int = 0,
        autoreset: int = lib.HC_AUTORESET_DISABLED,
    ) -> None:
        if settings.device_type() != self.DEVICE:
            raise ValueError(
                f"device={settings.device!r} is only for a vector environment, as make_vec gives"
            )
        self._made_with = (settings, agents), {"worlds": worlds, "players": players, "threads": threads}
        self._made_with[1].update(max_steps=max_steps, autoreset=autoreset)
        self.settings, self.worlds, self.lock = settings, worlds, threading.RLock()
        self.agents = agents
        desc = settings.describe()
        describe_observations(settings, desc)
        desc.worlds, desc.players = whole("num_envs", worlds), whole("players", players)
        desc.max_steps, desc.autoreset = max_steps, autoreset
        threads = whole("threads", threads, 1, lib.HC_MAX_WORKERS)
        desc.workers = checked(lib.hc_pool_create, threads) if threads > 1 else None
        try:
            self._env = checked(lib.hc_env_create, ctypes.byref(desc))
        except Exception:
            lib.hc_pool_destroy(desc.workers)
            raise
        self._art: list[int] = []
        self._destroy: Any = weakref.finalize(self, destroy, self._env, desc.workers, self._art)
        self._destroy.atexit = False
        self.action_names = names(partial(lib.hc_env_action_name, desc.task, desc.actions))
        self.levels: list[Level | None] = [None] * worlds
        first_level = None if settings.level is None else Level(settings.level)
        self.check_playable([first_level])
        self.players, self.curriculum = players, Curriculum()
        self.row_capacities: dict[str, int] = {}
        self.runner = None if settings.own_task is None else Runner(settings.own_task, worlds)
        self.begun = np.zeros(worlds, bool)
        self._describe_actions(agents, desc.actions)
        self._allocate_arrays(agents, autoreset == lib.HC_AUTORESET_SAME_STEP)
        for index in range(worlds if first_level else 0):
            self._change_level(index, first_level)
        if self.runner:
            self.runner.task.setup(Worlds(self))

    def _describe_actions(self, agents: tuple[int, ...], actions: int) -> None:
        is_discrete = actions == lib.HC_ENV_DISCRETE
        self._action_type: np.dtype[Any] = np.dtype(ACTION_TYPES[actions])
        self._action_shape = agents if is_discrete else (*agents, len(self.action_names))
        self._action_kinds = "biu" if is_discrete else "fbiu"
        # A lone agent's discrete actions, as the library takes them.
        choices = range(0 if self._action_shape else len(self.action_names))
        self._choices = {choice: np.int64(choice).tobytes() for choice in choices}

    def _allocate_arrays(self, agents: tuple[int, ...], keeps_last: bool) -> None:
        self.rewards = np.zeros(agents or 1)
        self.terminated, self.truncated = np.zeros(self.worlds, bool), np.zeros(self.worlds, bool)
        self._endings = (lib.hc_env_progress * self.worlds)()
        self._ending_words = np.frombuffer(memoryview(self._endings), np.int32).reshape(self.worlds, -1)
        self._transitions = lib.hc_transitions(
            rewards=address(self.rewards),
            terminated=address(self.terminated),
            truncated=address(self.truncated),
            endings=ctypes.addressof(self._endings),
        )
        self.keeps_last, self._planes = keeps_last, list[Plane]()
        self._only = None if self.settings.is_combined() else self.settings.observations()[0]
        self._allocate_observations(agents)
        self._error = lib.hc_error()
        self._step_arguments = (
            ctypes.c_void_p(self._env),
            ctypes.byref(self._transitions),
            ctypes.byref(self._error),
        )

    def _allocate_observations(self, agents: tuple[int, ...]) -> None:
        boxes = observation_boxes(self.settings)

        def planes(pointers: lib.hc_observations) -> list[Plane]:
            return [Plane(pointers, name, agents + box.shape, box.dtype) for name, box in boxes.items()]

        self._planes = now = planes(self._transitions.now)
        self._fresh_observation: Callable[[], Any] = (
            now[0].fresh_array if self._only else partial(fresh_arrays, now)
        )
        self._last = fresh_arrays(planes(self._transitions.last)) if self.keeps_last else {}

    def last_observation(self, index: int) -> Any:
        """Of a world whose episode ended in the latest step, and that was reset in it."""
        return self.as_observation({name: array[index].copy() for name, array in self._last.items()})

    def as_observation(self, arrays: dict[str, Any]) -> Any:
        return arrays[self._only] if self._only else arrays

    def observation_space(self) -> spaces.Space[Any]:
        boxes = observation_boxes(self.settings)
        return boxes[self._only] if self._only else spaces.Dict(dict(boxes))

    def batched_observation_space(self) -> spaces.Space[Any]:
        return batch_space(self.observation_space(), self.worlds)

    def action_space(self) -> spaces.Space[Any]:
        if self._action_type == np.int64:
            return spaces.Discrete(len(self.action_names))
        if self._action_type == np.int32:
            return spaces.Box(*COMMAND_LIMITS, dtype=np.int32)
        return spaces.Box(-1, 1, (len(self.action_names),), np.float32)

    @property
    def handle(self) -> int:
        """For use under the lock."""
        if not self._env:
            raise ClosedEnvironmentError(CLOSED)
        return int(self._env)

    def world(self, index: int) -> int:
        """For use under the lock."""
        world = lib.hc_env_world(self.handle, whole("the index", index, 0, self.worlds - 1))
        if not world:
            raise ResetNeeded("call reset() first")
        return int(world)

    def close(self) -> None:
        with self.lock:
            self._env = None
            self._destroy()
            for plane in self._planes:
                plane.release()

    def check_level(self, level: Level | None) -> None:
        """Raises if the worlds may not be given this one."""
        self.settings.check_split(level)
        if level is not None and self.settings.combinations is not None:
            raise ValueError("a level has no combinations to hold out")

    def check_playable(self, levels: Iterable[Level | None]) -> None:
        """Raises if the task could not begin on one of them."""
        with self.lock:
            for level in dict.fromkeys(filter(None, levels)):
                self.check_level(level)
                checked(lib.hc_env_check_level, self.handle, level.handle)

    def check(self, options: ResetOptions | Sequence[ResetOptions], which: Array | None = None) -> None:
        """Raises if begin() could not follow the options."""
        listed = self._with_options(options, which)
        self.check_playable(each.level for _, each in listed)
        for index, each in listed:
            if each.layout_seed is None:
                continue
            with self.lock:
                checked(lib.hc_env_check_layout, self.handle, each.layout_seed)
            if each.level if each.changes_level else status(self, index).next_level:
                raise ValueError('a level has one layout: with layout_seed, give "level": None')

    def _with_options(
        self, options: ResetOptions | Sequence[ResetOptions], which: Array | None
    ) -> list[tuple[int, ResetOptions]]:
        """The options are for all, or a list of each world's. It may leave out those that ask for nothing."""
        if isinstance(options, ResetOptions):
            options = (
                [options] * self.worlds if options.changes_level or options.layout_seed is not None else []
            )
        return [(index, each) for index, each in enumerate(options) if which is None or which[index]]

    def begin(
        self,
        seeds: Sequence[int | None],
        options: ResetOptions | Sequence[ResetOptions],
        which: Array | None = None,
    ) -> None:
        """Starts episodes. With no seed, a world goes on with its stream."""
        which = np.ones(self.worlds, bool) if which is None else which
        seeded = np.array([seed is not None for seed in seeds])
        numbers = np.array([to_64_bits(seed or 0) for seed in seeds], np.uint64)
        has_layouts, layouts = np.zeros(self.worlds, bool), np.zeros(self.worlds, np.uint64)
        with self.lock:
            desc = lib.hc_env_reset_desc(which=address(which), seeded=address(seeded), seeds=address(numbers))
            desc.has_layouts, desc.layouts = address(has_layouts), address(layouts)
            for index, each in self._with_options(options, which):
                if each.layout_seed is not None:
                    has_layouts[index], layouts[index] = True, each.layout_seed
                if each.changes_level:
                    self._change_level(index, each.level)
            checked(lib.hc_env_reset, self.handle, ctypes.byref(desc))
            self.begun |= which
            if self.runner:
                self.runner.reset(self, which)

    def stream(self, index: int) -> int:
        with self.lock:
            return int(lib.hc_env_stream(self.handle, index))

    def set_streams(self, streams: Sequence[int]) -> None:
        with self.lock:
            for index, stream in enumerate(streams):
                lib.hc_env_set_stream(self.handle, index, stream)

    def forget_level(self, index: int) -> None:
        """A world's level may be about to be destroyed."""

    def _change_level(self, index: int, level: Level | None) -> None:
        self.forget_level(index)
        lib.hc_env_choose_level(self.handle, index, level and level.handle)
        self.levels[index] = level

    def observe(self) -> Any:
        with self.lock:
            observation = self._fresh_observation()
            checked(lib.hc_env_observe, self.handle, ctypes.byref(self._transitions.now))
            return observation

    def observe_after(self, change: Callable[[], None], observation: Any, which: Array) -> Any:
        """The latest step's observation, after a change to some of its worlds."""
        arrays = lib.hc_observations.from_buffer_copy(self._transitions.now)
        change()
        checked(lib.hc_env_observe_some, self.handle, address(which), ctypes.byref(arrays))
        return observation

    def advance(self, actions: Array) -> Array:
        """Plays a step's ticks, and returns which worlds played. step() must follow."""
        played, transitions = np.empty(self.worlds, bool), ctypes.byref(self._transitions)
        checked(lib.hc_env_advance, self.handle, actions.tobytes(), transitions, address(played))
        return played

    def converted(self, actions: Any) -> Array:
        given = np.asarray(actions)
        if given.dtype.kind not in self._action_kinds:
            kind = "numbers" if "f" in self._action_kinds else "whole numbers"
            raise TypeError(f"actions must be {kind}, not {given.dtype}")
        if given.shape != self._action_shape:
            raise ValueError(f"actions must have shape {self._action_shape}, not {given.shape}")
        if given.dtype != self._action_type and self._action_type != np.int64:
            given = given.astype(float)
            is_finite = np.isfinite(given)
            if self._action_type == np.int32 and (wrong := ~is_finite | (given != np.trunc(given))).any():
                raise ValueError(f"a command must be whole numbers, not {given[wrong][0]}")
            # So that a number too large for the library's type is still out of range, or still finite.
            given = np.where(is_finite, np.clip(given, -1e9, 1e9), given)
        return given.astype(self._action_type)

    def step(self, actions: Any, has_advanced: bool = False) -> tuple[Any, int]:
        """Returns the observation and how many episodes ended. Hold the lock, also to read the rest."""
        if self.runner and not has_advanced:
            return self.runner.step(self, actions)
        # The usual forms come first. Frames push Python out of the cache, so each call here is slow.
        kind = type(actions)
        if kind is np.ndarray and actions.dtype is self._action_type and actions.shape == self._action_shape:
            packed = actions.tobytes()
        elif (kind is np.int64 or kind is int) and actions in self._choices:
            packed = self._choices[actions]
        else:
            packed = self.converted(actions).tobytes()
        if not self._env:
            raise ClosedEnvironmentError(CLOSED)
        observation = self._fresh_observation()
        env, transitions, error = self._step_arguments
        ended = step_unchecked(env, packed, transitions, error)
        if ended < 0:
            raise exception(self._error)
        return observation, ended

    def endings(self, ended: Array) -> Arrays:
        """How the episodes of those worlds ended. The others have 0, or None."""
        worlds = ended.nonzero()[0]
        table = np.zeros((len(ENDING_WORDS), self.worlds), np.int64)
        table[:, worlds] = self._ending_words[worlds[:, None], ENDING_WORDS].T
        outcomes = np.empty(self.worlds, object)
        outcomes[worlds] = OUTCOMES[table[0][worlds]]
        totals = dict(zip(TOTALS, table[1:], strict=True))
        return {"outcome": outcomes, "is_success": table[0] == lib.HC_OUTCOME_WON, **totals}

    def ending(self, index: int) -> dict[str, Any]:
        return result_of(self._endings[index].tally)

    def result(self, index: int) -> dict[str, Any]:
        """Of the episode under way, were it to stop here."""
        return result_of(self.progress(index).tally)

    def layout_seed(self, index: int) -> int | None:
        layout = int(self.progress(index).layout)
        return None if status(self, index).level else layout

    def progress(self, index: int) -> lib.hc_env_progress:
        progress = lib.hc_env_progress()
        with self.lock:
            self.world(index)
            lib.hc_env_progress_of(self.handle, index, ctypes.byref(progress))
        return progress

    def pose(self, index: int, player: int = 0) -> Array:
        with self.lock:
            view = lib.hc_world_view(self.world(index), player)
        return np.array([view.position.x, view.position.y, view.angle], np.float32)

    def instruction(self, index: int) -> str | None:
        tokens = np.empty(lib.HC_ENV_INSTRUCTION_SIZE, np.int32)
        with self.lock:
            self.world(index)
            return (
                instruction_text(tokens)
                if lib.hc_env_instruction(self.handle, index, address(tokens))
                else None
            )

    def draw(self, index: int, size: tuple[int, int], *, player: int = 0, from_above: bool = False) -> Array:
        width = whole("width", size[0], 1, lib.HC_MAX_FRAME_WIDTH)
        height = whole("height", size[1], 1, lib.HC_MAX_FRAME_HEIGHT)
        pixels = np.empty((height, width, 4), np.uint8)
        with self.lock:
            self.world(index)
            self._art[:] = self._art or [checked(lib.hc_art_create)]
            viewer, art, fov = (self.handle, index, player), self._art[0], self.settings.fov
            checked(lib.hc_glue_draw, *viewer, art, from_above, width, height, fov, address(pixels))
            rgb = np.ascontiguousarray(pixels[..., :3])
            if not from_above:
                lib.hc_env_paint_cue(self.handle, index, width, height, address(rgb), None)
        return rgb

    def snapshot(self, index: int) -> bytes:
        with self.lock:
            self.world(index)
            buffer = ctypes.create_string_buffer(lib.hc_env_snapshot_size(self.handle, index))
            lib.hc_env_snapshot(self.handle, index, buffer)
            return header_for(self, index) + buffer.raw

    def restore(self, index: int, snapshot: bytes) -> None:
        if not isinstance(snapshot, bytes | bytearray | memoryview):
            raise TypeError(f"a snapshot is bytes, not {type(snapshot).__name__}")
        data = bytes(snapshot)
        with self.lock:
            restore_world(self, index, data)
            self.begun[index] = True

    def restore_all(self, snapshots: Sequence[bytes | None]) -> Any:
        with self.lock:
            before = {}
            try:
                for index, snapshot in enumerate(snapshots):
                    if snapshot is not None and self.begun[index]:
                        before[index] = self.snapshot(index)
                    if snapshot is not None:
                        self.restore(index, snapshot)
            except (TypeError, ValueError):
                for index, snapshot in before.items():
                    self.restore(index, snapshot)
                raise
            return self.observe()

    def __getstate__(self) -> dict[str, Any]:
        with self.lock:
            snapshots = {int(index): self.snapshot(int(index)) for index in np.flatnonzero(self.begun)}
            return {
                "made_with": self._made_with,
                "levels": self.levels,
                "plans": self.curriculum.plans(self),
                "runner": self.runner,
                "snapshots": snapshots,
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        (settings, agents), options = state["made_with"]
        Batch.__init__(self, replace(settings, level=None, own_task=None), agents, **options)
        self.runner = state["runner"]
        for index, level in enumerate(state["levels"]):
            self._change_level(index, level)
        self.curriculum.follow(self, state["plans"])
        for index, snapshot in state["snapshots"].items():
            self.restore(index, snapshot)
