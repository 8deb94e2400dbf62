"""Serves the console on loopback, with the runs that site/console/doom_backend.js asks for."""

import json
import secrets
import threading
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import urlsplit

from hullcast.doom.engine import FAULTS, TIC_RATE, TICS_A_STEP
from hullcast.doom.memory import Memory
from hullcast.doom.recorder import Recorder
from hullcast.doom.run import Json, Run, RunSettings
from hullcast.doom.wads import Map, Wad

PAGE = "/console.html?game=doom&live"
MAX_REQUEST_BYTES = 4096
MAX_STEPS = 16
MAX_GAMES = 8  # each is a process
SKILLS = ["Too young to die", "Not too rough", "Hurt me plenty", "Ultra-violence", "Nightmare"]


def progress_of(recorder: Recorder, snapshots: list[Json]) -> Json:
    run = recorder.run
    return {"snapshots": snapshots, "seconds": run.seconds, "outcome": run.outcome, "view": recorder.view()}


class ConsoleApi:
    """Its public methods are the page's calls. A run belongs to the tab that started it, until released."""

    def __init__(self, wads: list[Wad], level: Map, settings: RunSettings, orders: list[str]) -> None:
        self._wads, self._level, self._settings, self._orders = wads, level, settings, orders
        self._memory = settings.memory or Memory()
        self._playing: dict[str, Recorder] = {}  # the last to be used comes last
        self._stopped: dict[str, IO[bytes]] = {}  # their recordings
        # So that a bad WAD or order is refused before anything is served.
        with Run(level, settings) as run:
            for order in orders:
                run.check_order(order)

    def close(self) -> None:
        for name in [*self._playing, *self._stopped]:
            self.release({"run": name})

    def _recorder_of(self, request: Json) -> Recorder:
        name = request["run"]
        if name in self._stopped:
            raise ValueError(f"This run was stopped for {MAX_GAMES} newer ones. Export still saves it.")
        if name not in self._playing:
            raise ValueError("The program that played this run has ended. Restart begins another.")
        self._playing[name] = self._playing.pop(name)
        return self._playing[name]

    def _evict_least_recent(self) -> None:
        name, recorder = next(iter(self._playing.items()))
        file = TemporaryFile()  # noqa: SIM115 (release closes it)
        file.write(recorder.content())
        self.release({"run": name})
        self._stopped[name] = file

    def choices(self, _request: Json) -> Json:
        picks = {
            "wad": str(self._wads.index(self._level.wad)),
            "map": self._level.name,
            "skill": str(self._settings.skill),
            "learns": "on" if self._settings.memory else "",
        }
        wads = [{"name": wad.path.name, "maps": wad.maps} for wad in self._wads]
        return {"wads": wads, "skills": SKILLS, "picks": picks}

    def start(self, request: Json) -> Json:
        """A tab's first run has the command line's orders, and a later one those that stood in the last."""
        level = Map(self._wads[int(request["wad"])], str(request["map"]))
        settings = replace(
            self._settings,
            skill=range(1, len(SKILLS) + 1)[int(request["skill"]) - 1],
            seed=self._settings.seed + int(request["attempt"]),
            memory=self._memory if request["learns"] else None,
        )
        run, name = Run(level, settings), secrets.token_hex(8)
        self._playing[name] = Recorder(run)
        try:
            for order in request.get("orders", self._orders):
                run.order(str(order))
            progress = self.advance({"run": name, "seconds": TICS_A_STEP / TIC_RATE})
        except BaseException:
            self.release({"run": name})
            raise
        if len(self._playing) > MAX_GAMES:
            self._evict_least_recent()
        return {"run": name, "title": level.name, "vocabulary": run.vocabulary(), **progress}

    def advance(self, request: Json) -> Json:
        recorder = self._recorder_of(request)
        run = recorder.run
        steps = min(int(request["seconds"] * TIC_RATE / TICS_A_STEP + 0.5), MAX_STEPS)
        snapshots = [snapshot for _ in range(steps) if not run.outcome and (snapshot := recorder.step())]
        return progress_of(recorder, snapshots)

    def order(self, request: Json) -> Json:
        """Plays on to the next decision, which has the receipt."""
        recorder = self._recorder_of(request)
        recorder.run.order(str(request["text"]))
        snapshot = None
        while not snapshot and not recorder.run.outcome:
            snapshot = recorder.step()
        return progress_of(recorder, [snapshot] if snapshot else [])

    def recording(self, request: Json) -> bytes:
        if not (file := self._stopped.get(request["run"])):
            return self._recorder_of(request).content()
        file.seek(0)
        return file.read()

    def release(self, request: Json) -> Json:
        if recorder := self._playing.pop(request["run"], None):
            recorder.run.close()
        if file := self._stopped.pop(request["run"], None):
            file.close()
        return {}


class Server(ThreadingHTTPServer):
    request_queue_size = 1024  # a connection past it waits a second or more

    def __init__(self, port: int, api: ConsoleApi) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.lock = threading.Lock()
        calls = (
            api.choices,
            api.start,
            api.advance,
            api.order,
            api.recording,
            api.release,
        )
        self.calls = {f"/doom/{call.__name__}": call for call in calls}


class Handler(SimpleHTTPRequestHandler):
    server: Server
    timeout = 10  # seconds of silence, so that idle connections give their descriptors back

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, directory=str(files("hullcast") / "site"))

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_arguments: Any) -> None:
        pass

    def do_GET(self) -> None:
        """The site's other pages need WebAssembly, which the package does not have."""
        if self.path == PAGE or not urlsplit(self.path).path.endswith(("/", ".html")):
            return super().do_GET()
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", PAGE)
        self.end_headers()

    def _is_from_our_page(self) -> bool:
        host = self.headers.get("Host", "")
        is_local = host.rpartition(":")[0] in ("127.0.0.1", "localhost")
        return is_local and self.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def do_POST(self) -> None:
        call = self.server.calls.get(self.path)
        if not call or not self._is_from_our_page():
            return self.send_error(HTTPStatus.FORBIDDEN if call else HTTPStatus.NOT_FOUND)
        try:
            size = int(self.headers.get("Content-Length", ""))
            if not 0 <= size <= MAX_REQUEST_BYTES:
                raise ValueError(f"a request is at most {MAX_REQUEST_BYTES} bytes")
            request = dict(json.loads(self.rfile.read(size)))
            with self.server.lock:
                status, answer = HTTPStatus.OK, call(request)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError, OSError, *FAULTS) as error:
            status, answer = HTTPStatus.BAD_REQUEST, {"fault": str(error)}
        body = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        # With it, a browser can tell that an answer was cut off.
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def serve(api: ConsoleApi, port: int) -> None:
    """Until it is interrupted."""
    lock = threading.Lock()
    try:
        with Server(port, api) as server:
            lock = server.lock
            print(f"http://127.0.0.1:{server.server_port}{PAGE}", flush=True)
            server.serve_forever()
    finally:
        lock.acquire()
        api.close()
