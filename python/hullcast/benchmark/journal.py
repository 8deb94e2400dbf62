"""Every call and reply of a run, on disk before either is acted on, so that a run can be played again.

It is a JSON object to a line: a header, then a `call` with the most tokens that it could cost, and its
`reply` as the library read it, which holds no key. docs/model-benchmark.md has the rules.
"""

import fcntl
import json
import os
import threading
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from hullcast.planning import Json

FORMAT, VERSION = "hullcast benchmark journal", 1
TERMS = {
    "suite": "version of the suite",
    "model": "--model",
    "vision": "--vision",
    "replyTokens": "--max-reply-tokens",
}


class JournalError(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    state: str  # the world's hash when the call was made
    reply: Json


def is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


class Journal:
    """`calls` and `tokens` are what has been spent. A call with no reply counts as the most it could cost."""

    def __init__(self, path: Path, terms: Json) -> None:
        self.path = path
        self.calls = self.tokens = 0
        self.entries: defaultdict[str, list[Entry]] = defaultdict(list)  # by episode
        self._calls_of: Counter[str] = Counter()
        self._tokens_of: Counter[str] = Counter()
        self._open_calls: dict[str, Json] = {}
        self._lock = threading.Lock()
        self._file = path.open("a+b")
        try:
            self._load(terms)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def spent_on(self, episodes: Collection[str]) -> tuple[int, int]:
        """Calls and tokens."""
        return sum(self._calls_of[name] for name in episodes), sum(self._tokens_of[name] for name in episodes)

    def last_call_failed(self, episode: str) -> bool:
        latest = self.entries[episode][-1:]
        return episode in self._open_calls or any(each.reply.get("kind") == "server error" for each in latest)

    def _load(self, terms: Json) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise JournalError(f"{self.path.parent}: another benchmark is running there") from None
        self._file.seek(0)
        content = self._file.read()
        # A kill can leave part of a line at the end, and an editor a whole one with no line break.
        tail = content.rpartition(b"\n")[2]
        whole = content if is_json(tail) else content.removesuffix(tail)
        lines = [(number, line) for number, line in enumerate(whole.splitlines(), 1) if line.strip()]
        for number, line in lines:
            try:
                if number == lines[0][0]:
                    self._check(json.loads(line), terms)
                else:
                    self._count(json.loads(line))
            except (ValueError, KeyError, TypeError):
                raise JournalError(f"{self.path}:{number}: this line is damaged") from None
        self._file.truncate(len(whole))
        if is_json(tail):
            self._file.write(b"\n")
        if not lines:
            self._write({"format": FORMAT, "version": VERSION} | terms)

    def _check(self, header: Json, terms: Json) -> None:
        if header["format"] != FORMAT:
            raise JournalError(f"{self.path}: this is not a benchmark's journal")
        if header["version"] > VERSION:
            raise JournalError(f"{self.path}: a newer Hullcast wrote this")
        for key, name in TERMS.items():
            if header[key] != terms[key]:
                raise JournalError(
                    f"{self.path.parent}: that run's {name} was {json.dumps(header[key])}, not "
                    f"{json.dumps(terms[key])}. Name another folder with --out"
                )

    def _count(self, line: Json) -> None:
        episode = line["episode"]
        if "call" in line:
            self.calls += 1
            self._calls_of[episode] += 1
            tokens = line["call"]["tokens"]
            self._open_calls[episode] = line["call"]
        else:
            call = self._open_calls.pop(episode)
            tokens = line["reply"]["charged"] - call["tokens"]
            self.entries[episode].append(Entry(call["state"], line["reply"]))
        self.tokens += tokens
        self._tokens_of[episode] += tokens

    def _write(self, line: Json) -> None:
        self._file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")
        self._file.flush()
        os.fsync(self._file.fileno())

    def _add(self, line: Json) -> None:
        with self._lock:
            self._write(line)
            self._count(line)

    def add_call(self, episode: str, state: str, tokens: int) -> None:
        self._add({"episode": episode, "call": {"state": state, "tokens": tokens}})

    def add_reply(self, episode: str, reply: Json) -> None:
        self._add({"episode": episode, "reply": reply})
