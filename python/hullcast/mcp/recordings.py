"""Each run has a file of its own, which is replaced whole after every turn."""

import os
import re
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from hullcast.files import Files, Kind
from hullcast.mcp.log import tell_person

LONGEST_NAME = 40


def default_folder() -> Path:
    """Where the game keeps its own, since a client may start the server in any folder."""
    if sys.platform == "darwin":
        data = Path.home() / "Library/Application Support"
    else:
        named = Path(os.environ.get("XDG_DATA_HOME", ""))
        data = named if named.is_absolute() else Path.home() / ".local/share"
    return data / "hullcast/recordings"


def prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
    else:
        if os.access(folder, os.W_OK | os.X_OK):
            return
        cause = "it is read-only"
    raise OSError(f"{folder}: recordings cannot go there: {cause}; name another folder with --recordings")


class RecordingFile:
    def __init__(self, folder: Path, level: str) -> None:
        self._folder = folder
        self._stem = f"mcp-{time.strftime('%Y%m%d-%H%M%S')}-" + re.sub(r"\W+", "-", level)[:LONGEST_NAME]
        self._path: Path | None = None

    def _reserve(self) -> Path:
        """Creating the file takes the name, even from another server that tries at the same moment."""
        numbers = count(2)
        path = self._folder / f"{self._stem}.json"
        while True:
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                tell_person(f"Recording to {path}")
                return path
            path = self._folder / f"{self._stem}-{next(numbers)}.json"

    def save(self, content: bytes) -> bool:
        try:
            prepare_folder(self._folder)
            self._path = self._path or self._reserve()
            with Files() as files:
                files.write(str(self._path), Kind.RECORDING, content)
        except (OSError, ValueError) as error:
            tell_person(str(error))
            return False
        return True
