"""One recorded run of a level. python/native/episode.h has the rules."""

import ctypes
import json
import math
import os
import threading
import time
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any

from hullcast._native import checked, lib, names, take_text
from hullcast.levels import Level, LevelSource
from hullcast.planning.json_parser import PARSER
from hullcast.planning.png import ENCODER

Json = dict[str, Any]

UNLIMITED = 2**32 - 1


@dataclass(frozen=True)
class Model:
    """Who makes the plans, and the caps on one episode. With no endpoint it is only a name to record."""

    name: str = ""
    endpoint: str = ""
    key: str = field(default="", repr=False)
    calls: float = math.inf
    tokens: float = math.inf
    seconds: float = math.inf
    call_seconds: float = 0  # 0 lets a call's timeout grow with its reply
    reply_tokens: int = 0  # 0 starts small, and grows when a reply is cut off


@dataclass(frozen=True)
class Request:
    """To be posted."""

    url: str = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    body: bytes
    tokens: float  # the most that it can cost
    seconds: float  # its timeout


def ticks_in(seconds: float) -> int:
    if not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    return round(min(seconds * lib.HC_TICK_RATE, UNLIMITED))


def open_level(source: LevelSource) -> Level:
    """As in the hullcast program, only pictures in the level's own folder go into a recording."""
    level = Level(source)
    if level.text is None and not lib.hc_level_is_builtin(level.name.encode()):
        raise ValueError(f"{level.name}: an episode cannot be on a Wolfenstein 3D floor")
    for index, file in enumerate(names(lambda index: lib.hc_level_file(level.handle, index, None))):
        if not (level.folder / file.replace("\\", "/")).resolve().is_relative_to(level.folder.resolve()):
            lib.hc_episode_hide_file(level.handle, index)
    return level


class Episode:
    """Game time waits for each plan, and no wall follower takes over. Any thread may make any call.

    `level` is text, a built-in name or a file, and `name` is what the recording calls it. `driver` is:

    - "stdio": read `observation`, and hand each plan to `act`.
    - "model": post what `poll` returns, and hand the response to `receive`.
    - "wall-follower", "pilot", "random" or "idle": call `play`.

    A turn is a plan, a reply that is no plan, or a call of `command`. `scored` is for the benchmark's
    levels, and adds `score` to the result of an episode that was played to an end.
    """

    def __init__(
        self,
        level: LevelSource,
        driver: str = "stdio",
        *,
        name: str | None = None,
        seed: int = 0,
        difficulty: int = lib.HC_DEFAULT_DIFFICULTY,
        turns: int | None = None,
        seconds: float = 1200,
        model: Model | None = None,
        vision: bool = False,
        quiet: bool = False,
        handicap: bool = False,
        scored: bool = False,
    ) -> None:
        if not 0 <= seed < 2**64:
            raise ValueError(f"a seed is from 0 to 2^64 - 1, not {seed}")
        if not 1 <= difficulty <= 4:
            raise ValueError(f"difficulty is from 1 to 4, not {difficulty}")
        if turns is not None and turns < 0:
            raise ValueError(f"turns must be 0 or more, not {turns}")
        if vision and driver not in ("stdio", "model"):
            raise ValueError(f"the driver {driver!r} has no use for vision")
        model = model or Model()
        self._level = open_level(level)
        self.driver = driver
        self.title: str = lib.hc_level_title(self._level.handle).decode(errors="replace")
        desc = lib.hc_episode_desc(
            level=self._level.handle,
            level_name=os.fsencode(name or self._level.name),
            started_at=datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ").encode(),
            driver=driver.encode(),
            seed=seed,
            difficulty=difficulty,
            turns=UNLIMITED if turns is None else min(turns, UNLIMITED),
            ticks=ticks_in(seconds),
            quiet=quiet,
            handicap=handicap,
            scored=scored,
            model=lib.hc_episode_model(
                parser=ctypes.addressof(PARSER),
                endpoint=model.endpoint.encode(),
                name=model.name.encode(errors="replace"),
                key=model.key.encode(),
                calls=model.calls,
                tokens=model.tokens,
                seconds=model.seconds,
                call_seconds=model.call_seconds,
                reply_tokens=model.reply_tokens,
            ),
        )
        if vision:
            desc.model.encode_png = ENCODER
        self._lock = threading.RLock()
        self._started = time.monotonic()
        self._line = b""
        self._handle = checked(lib.hc_episode_create, ctypes.byref(desc))
        weakref.finalize(self, destroy, self._handle, self._level).atexit = False
        self.play(0)

    def _json(self, function: Any) -> Any:
        with self._lock:
            return json.loads(take_text(function, self._handle))

    def _require_play(self) -> None:
        if outcome := self.outcome:
            raise RuntimeError(f"the episode is over: {outcome}")

    @property
    def outcome(self) -> str | None:
        """One of "won", "died", "failed", "timeout", "out of turns" and "stopped", or None until the end."""
        with self._lock:
            word = lib.hc_episode_outcome(self._handle)
        return word.decode() if word else None

    def result(self) -> Json:
        """So far. The names are those of `hullcast run --json`, and `turns`."""
        return dict(self._json(lib.hc_episode_result))

    def recording(self) -> bytes:
        """The whole file so far."""
        with self._lock:
            return take_text(
                lib.hc_episode_recording, self._handle, time.monotonic() - self._started
            ).encode()

    def progress(self, ticks: int, steps: int) -> bytes:
        """What a recording has gained since it had that many ticks and steps, for hullcast.serving."""
        if not (0 <= ticks <= UNLIMITED and 0 <= steps <= UNLIMITED):
            raise ValueError(f"ticks and steps are from 0 to {UNLIMITED}")
        with self._lock:
            return take_text(lib.hc_episode_progress, self._handle, ticks, steps).encode()

    def play(self, seconds: float = math.inf) -> None:
        """Until the end, or a plan is needed, or that much game time has passed."""
        with self._lock:
            lib.hc_episode_play(self._handle, ticks_in(seconds))

    # Plans that are handed in.

    @property
    def observation(self) -> Json | None:
        """What the `stdio` driver would print now, or None once the episode is over."""
        if self.driver != "stdio":
            raise RuntimeError('only the driver "stdio" takes plans')
        with self._lock:
            if request := self.poll():
                self._line = request.body
            return None if self.outcome else dict(json.loads(self._line))

    def act(self, plan: Mapping[str, Any] | str) -> Json | None:
        """Carries out a plan, and returns the next observation. That has an `error` if it was no plan."""
        with self._lock:
            if self.observation is None:
                self._require_play()
            self.receive(
                200, (plan if isinstance(plan, str) else json.dumps(dict(plan))).encode(errors="replace")
            )
            return self.observation

    # A model's calls.

    def poll(self, seconds: float = 0) -> Request | None:
        """Plays on, notes that `seconds` of real time have passed, and returns any request that is due.

        None means that the episode is over, or a call is under way, or it is backing off before a retry.
        """
        request = lib.hc_episode_request()
        with self._lock:
            self.play()
            if not lib.hc_episode_poll(self._handle, seconds, ctypes.byref(request)):
                return None
            lines = (line.partition(": ") for line in (request.headers or b"").decode().splitlines())
            return Request(
                (request.url or b"").decode(),
                {key: value for key, _, value in lines},
                request.body,
                request.tokens,
                request.seconds,
            )

    @property
    def is_calling(self) -> bool:
        """Once this is false, drop any request that is still under way."""
        with self._lock:
            return lib.hc_episode_is_calling(self._handle)

    def receive(self, status: int, body: bytes, wait: float = -1) -> None:
        """The response to the last request. `wait` is the server's Retry-After in seconds, or negative."""
        with self._lock:
            lib.hc_episode_receive(self._handle, status, wait, body, len(body))

    def connection_lost(self, cause: str) -> None:
        with self._lock:
            lib.hc_episode_connection_lost(self._handle, cause.encode(errors="replace"))

    def last_reply(self) -> Json:
        """What was made of the latest response, with any key hidden, and the tokens that it was `charged`."""
        return dict(self._json(lib.hc_episode_last_reply))

    def replay(self, reply: Json) -> None:
        """Answers the last request with what `last_reply` gave in an earlier run."""
        with self._lock:
            checked(lib.hc_episode_replay, self._handle, json.dumps(reply).encode())

    # The pilot.

    def command(self, orders: str, seconds: float, *, quiet: bool = False) -> list[Json]:
        """The pilot drives for that long, under these orders alone, and returns how each then stands.

        Orders that it does not know are a ValueError with its vocabulary, and cost nothing.
        """
        ticks = max(ticks_in(seconds), 1)
        with self._lock:
            self.play(0)
            self._require_play()
            words = orders.replace("\0", " ").encode(errors="replace")
            checked(lib.hc_episode_hand_over, self._handle, words, quiet)
            lib.hc_episode_play(self._handle, ticks)
            lib.hc_episode_take_back(self._handle)
            self.play(0)
            return list(self._json(lib.hc_episode_receipts))


def destroy(handle: int, level: Level) -> None:
    """`level` is here so that it outlives the episode."""
    lib.hc_episode_destroy(handle)
