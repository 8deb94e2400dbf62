"""The console, a folder of results and the runs under way, on loopback."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from hullcast.serving.live import LiveRuns, Run
from hullcast.serving.loopback import LoopbackServer, Request, Response, file_response, redirect
from hullcast.serving.site import PAGE, console_files

INDEX = "index.html"
LIVE = ".live/"  # a hidden name, which no served file has


class Server(LoopbackServer):
    """`address` is the folder's index.html, and `watch_address` follows the runs that are published.

    It lists no folder, and serves no hidden file and nothing that a link leads to outside the folder.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None, port: int = 0) -> None:
        self._folder = None if folder is None else Path(folder).resolve()
        if self._folder and not self._folder.is_dir():
            raise NotADirectoryError(f"{folder}: there is no such folder")
        self._console = console_files()
        self._live = LiveRuns()
        super().__init__(self._answer, port)
        self.watch_address = f"{self.address}{PAGE}?watch"

    def publish(self, run: Run) -> None:
        """Once for each run, as it starts."""
        self._live.add(run)

    def _from_folder(self, name: str) -> Response | None:
        if not self._folder or any(part.startswith(".") for part in Path(name).parts):
            return None
        with suppress(OSError, RuntimeError):  # the second is a loop of links
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            if path.is_file():
                return file_response(name, path.read_bytes())
            if (path / INDEX).is_file():
                return redirect(f"/{quote((path / INDEX).relative_to(self._folder).as_posix())}")
        return None

    def _answer(self, request: Request) -> Response | None:
        path = request.path
        if request.method != "GET":
            return None
        if path.startswith(LIVE):
            answer = self._live.answer(path.removeprefix(LIVE), request.query)
            return None if answer is None else Response(answer)
        # Before the folder's own copy, which may be of an earlier version.
        if path in self._console:
            return file_response(path, self._console[path])
        if path:
            return self._from_folder(path)
        return self._from_folder(INDEX) or redirect(f"/{PAGE}" if self._folder else f"/{PAGE}?watch")
