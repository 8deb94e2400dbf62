"""Every call and reply of a run, on disk before either is acted on, so that a run can be played again.

It is a JSON object to a line: a header, then a `call` with the most tokens that it could cost, and its
`reply` as the library read it, which holds no key. docs/model-benchmark.md has the rules.
"""

import fcntl
import json
import os
import threading
from collections import defaultdict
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


class Journal:
    """`calls` and `tokens` are what has been spent. A call with no reply counts as the most it could cost."""

    def __init__(self, path: Path, terms: Json) -> None:
        self.path = path
        self.calls = self.tokens = 0
        self.entries: defaultdict[str, list[Entry]] = defaultdict(list)  # by episode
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

    def _load(self, terms: Json) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise JournalError(f"{self.path.parent}: another benchmark is running there") from None
        self._file.seek(0)
        content = self._file.read()
        # What follows the last line's end was being written when a run was killed.
        whole = content[: content.rfind(b"\n") + 1]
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
        if "call" in line:
            self.calls += 1
            self.tokens += line["call"]["tokens"]
            self._open_calls[line["episode"]] = line["call"]
        else:
            call = self._open_calls.pop(line["episode"])
            self.tokens += line["reply"]["charged"] - call["tokens"]
            self.entries[line["episode"]].append(Entry(call["state"], line["reply"]))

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
