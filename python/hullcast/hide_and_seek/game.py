"""A game in the C library, the world that it is played in, and their snapshots."""

import ctypes
import json
import struct
import weakref
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from hullcast._native import checked, lib
from hullcast.arrays import Array, address
from hullcast.batch import Batch
from hullcast.levels import Level
from hullcast.settings import REWARDS, Settings, whole

HEAD = struct.Struct("<8sI")  # MAGIC, and the CRC-32 of the rest
MAGIC = b"hideseek"
GRIDS = 4  # in a state


@dataclass(frozen=True)
class GameSettings(Settings):
    rules: int = 0  # an address

    def describe(self) -> lib.hc_env_desc:
        desc = super().describe()
        desc.rules = self.rules
        return desc


class Game(Batch):
    """A batch of one world, whose players are the intruders. Hold the lock for each call."""

    def __init__(self, rules: lib.hc_hide_desc, intruders: int, settings: dict[str, Any]) -> None:
        self._game = checked(lib.hc_hide_create, ctypes.byref(rules))
        weakref.finalize(self, lib.hc_hide_destroy, self._game)
        # It has Stealth's actions, and none of its rewards.
        rewards = {**dict.fromkeys(REWARDS, 0), **(settings.get("rewards") or {})}
        chosen = GameSettings(
            "stealth", rules=lib.hc_hide_rules(self._game), **{**settings, "rewards": rewards}
        )
        super().__init__(chosen, (intruders,), players=intruders)
        self.rules = rules
        steered = (lib.hc_steered_guard * rules.guards).from_address(lib.hc_hide_steered(self._game))
        guards = np.frombuffer(memoryview(steered).cast("B"), np.dtype(lib.hc_steered_guard))
        self.commands, self.readings = guards["command"], guards["reading"]
        self._reports = np.zeros(1, np.dtype(lib.hc_hide_report))
        self.report = self._reports[0]
        self.state_size = 2 + (rules.guards + intruders) * lib.HC_HIDE_BODY_SIZE + GRIDS * lib.HC_HIDE_SIDE**2
        self.no_actions = np.zeros(self._action_shape, self._action_type)
        self.forget_history()

    def check_level(self, level: Level | None) -> None:
        if level is not None:
            raise ValueError("hide and seek is played on its own layouts, and takes no level")

    def forget_history(self) -> None:
        """A pilot cannot be copied. So a snapshot has the world that the pilots began in, and the guards'
        commands since, and a restore plays those again."""
        self._origin, self._history = b"", list[Any]()

    def take_report(self) -> None:
        self.world(0)
        lib.hc_hide_take_report(self._game, self.handle, self._reports.ctypes.data)

    def play(self, actions: Any, commands: list[Any]) -> Any:
        """One step. Returns the intruders' observations."""
        if self.rules.pilots_intruders and not self._origin:
            self._origin = self.snapshot(0)
            checked(lib.hc_hide_resume, self._game, self.handle)
        self.commands[:] = commands
        observations, _ = self.step(actions)
        if self.rules.pilots_intruders:
            self._history.append(commands)
        return observations

    def state(self) -> Array:
        state = np.empty(self.state_size, np.float32)
        self.world(0)
        lib.hc_hide_state(self._game, self.handle, address(state))
        return state

    def picture(self, width: int, height: int) -> Array:
        width = whole("width", width, 1, lib.HC_MAX_FRAME_WIDTH)
        height = whole("height", height, 1, lib.HC_MAX_FRAME_HEIGHT)
        pixels = np.empty((height, width, 4), np.uint8)
        with self.lock:
            self.world(0)
            checked(lib.hc_glue_draw_hide_and_seek, self.handle, width, height, address(pixels))
        return np.ascontiguousarray(pixels[..., :3])

    def draw(self, index: int, size: tuple[int, int], *, player: int = 0, from_above: bool = False) -> Array:
        """What render() shows: the game from above, beside the view of an intruder who is still in it."""
        viewer = int(self.report["intruders_out"][: self.players].argmin())
        return np.hstack([self.picture(size[1], size[1]), super().draw(index, size, player=viewer)])

    def _signature(self) -> list[int]:
        rules = self.rules
        sides = [rules.steers_guards, rules.pilots_intruders]
        return [rules.guards, self.players, rules.survivors, rules.needed, *sides]

    def save(self) -> bytes:
        world = self.snapshot(0)
        held = {
            "game": self._signature(),
            "readings": {
                name: self.readings[name].tobytes().hex() for name in self.readings.dtype.names or ()
            },
            "history": self._history,
            "size": len(world),
        }
        rest = json.dumps(held).encode() + b"\n" + world + self._origin
        return HEAD.pack(MAGIC, zlib.crc32(rest)) + rest

    def load(self, snapshot: bytes) -> None:
        if not isinstance(snapshot, bytes | bytearray | memoryview):
            raise TypeError(f"a snapshot is bytes, not {type(snapshot).__name__}")
        head, rest = bytes(snapshot[: HEAD.size]), bytes(snapshot[HEAD.size :])
        if head != HEAD.pack(MAGIC, zlib.crc32(rest)):
            raise ValueError("this is not a snapshot of hide and seek, or it is damaged")
        text, _, worlds = rest.partition(b"\n")
        held = json.loads(text)
        if held["game"] != self._signature():
            raise ValueError("the snapshot is of a game with other numbers, or other sides built in")
        world, origin = worlds[: held["size"]], worlds[held["size"] :]
        self.restore(0, world)
        self.forget_history()
        if origin and not self._replay(origin, held["history"], world):
            self.restore(0, world)
            self.forget_history()
        for name, digits in held["readings"].items():
            field = self.readings[name]
            field[:] = np.frombuffer(bytes.fromhex(digits), field.dtype).reshape(field.shape)

    def _replay(self, origin: bytes, history: list[Any], world: bytes) -> bool:
        """Whether that led to the world. It does not if `worlds` made a change on the way."""
        self.restore(0, origin)
        for commands in history:
            if self.progress(0).over:
                return False
            self.play(self.no_actions, [tuple(each) for each in commands])
        return self.snapshot(0) == world

    def __getstate__(self) -> dict[str, Any]:
        raise TypeError("a game's worlds cannot be copied alone: copy its environment")
