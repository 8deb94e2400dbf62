"""The runs that a page can follow. site/console/watched_run.js is the other side."""

import json
import secrets
import threading
from collections.abc import Mapping
from typing import Protocol

# So that a page can fetch the end of a run after others have begun.
MAX_RUNS = 16


class Run(Protocol):
    """Such as a hullcast.planning.Episode. The server's threads make these calls."""

    def recording(self) -> bytes: ...

    def progress(self, ticks: int, steps: int) -> bytes: ...


class LiveRuns:
    """Pages ask for what they lack, so nothing is kept for a page, and an unwatched run costs nothing."""

    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}
        self._lock = threading.Lock()

    def add(self, run: Run) -> None:
        with self._lock:
            # Not a count, which would repeat in the next program on this port.
            self._runs[secrets.token_hex(8)] = run
            if len(self._runs) > MAX_RUNS:
                del self._runs[next(iter(self._runs))]

    def answer(self, call: str, query: Mapping[str, str]) -> bytes | None:
        """None if there is no such call or run."""
        with self._lock:
            runs = dict(self._runs)
        if call == "runs":
            return json.dumps(list(runs)).encode()
        run = runs.get(query.get("run", ""))
        if run and call == "progress":
            return run.progress(int(query.get("ticks", "")), int(query.get("steps", "")))
        return run.recording() if run and call == "recording" else None
