"""The caps on a whole run, which all of its threads and all of its resumptions share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hullcast.benchmark.journal import Journal


class Halted(Exception):
    """No more calls are made. Its text says why."""


class Budget:
    def __init__(self, journal: Journal, calls: int, tokens: int) -> None:
        self.journal, self.calls, self.tokens = journal, calls, tokens
        self.halted = threading.Event()
        self.cause = ""
        self.is_spent = False
        self._under_way = 0
        self._changed = threading.Condition()

    def halt(self, cause: str) -> None:
        """The first cause stands."""
        with self._changed:
            self.cause = self.cause or cause
            self.halted.set()
            self._changed.notify_all()

    def _fits(self, tokens: int) -> bool:
        return self.journal.tokens + tokens <= self.tokens

    @contextmanager
    def call(self, episode: str, state: str, tokens: int) -> Iterator[None]:
        """Sets aside the most that a call can cost, or raises Halted."""
        with self._changed:
            # Calls that are under way seldom cost all that was set aside for them.
            self._changed.wait_for(lambda: self.cause or self._fits(tokens) or not self._under_way)
            self.is_spent |= self.journal.calls >= self.calls or not (self.cause or self._fits(tokens))
            if self.journal.calls >= self.calls:
                self.halt(f"the cap of {self.calls:,} calls was reached (--max-calls)")
            if not self._fits(tokens):
                self.halt(f"another call could pass the cap of {self.tokens:,} tokens (--max-tokens)")
            if self.cause:
                raise Halted(self.cause)
            self.journal.add_call(episode, state, tokens)
            self._under_way += 1
        try:
            yield
        finally:
            with self._changed:
                self._under_way -= 1
                self._changed.notify_all()
