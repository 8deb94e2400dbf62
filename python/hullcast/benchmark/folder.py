"""The folder of a run: its journal, recordings, results and page."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from hullcast.benchmark.journal import JournalError
from hullcast.benchmark.page import Entry, render
from hullcast.benchmark.suite import Case
from hullcast.planning import Episode, Json, Model
from hullcast.serving import copy_console

JOURNAL = "journal.jsonl"


def default_path(model: Model, vision: bool) -> Path:
    """It names the server too, since two may serve different models under one name."""
    host = urlsplit(model.endpoint.strip()).netloc.rpartition("@")[2]
    parts = [model.name[-80:], *["vision"] * vision, "at", host[:80]]
    return Path("hullcast-results", re.sub(r"[^A-Za-z0-9_.]+", "-", "-".join(parts)).strip("-."))


class Folder:
    """It is a new or empty one, or an earlier run's, so nothing else is written over."""

    def __init__(self, path: Path) -> None:
        self.path, self.journal, self.page = path, path / JOURNAL, path / "index.html"
        path.mkdir(parents=True, exist_ok=True)
        if not self.journal.exists() and any(path.iterdir()):
            raise JournalError(f"{path}: this folder has other files in it. Name a new one with --out")

    def _write(self, name: str, content: bytes) -> None:
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(content)
        partial.replace(path)

    def keep_recording(self, player: str, case: Case, episode: Episode, *, is_new: bool = True) -> str:
        """Returns its path in the folder. One that was only played again keeps its date and real time."""
        name = f"recordings/{player}/{case.name}.json"
        path = self.path / name
        if is_new or not path.exists() or hash_in(path) != episode.result()["hash"]:
            self._write(name, episode.recording())
        return name

    def keep_results(self, results: Json, entries: Sequence[Entry]) -> None:
        self._write("results.json", json.dumps(results, indent=1).encode() + b"\n")
        self._write(self.page.name, render(entries).encode())
        copy_console(self.path)


def hash_in(recording: Path) -> str | None:
    try:
        return str(json.loads(recording.read_bytes())["result"]["hash"])
    except (ValueError, KeyError, TypeError):
        return None
