"""Serves the console on loopback, with the runs that site/console/doom_backend.js asks for."""

import json
import secrets
import threading
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO

from hullcast.doom.engine import FAULTS, TIC_RATE, TICS_A_STEP
from hullcast.doom.memory import Memory
from hullcast.doom.recorder import Recorder
from hullcast.doom.run import Json, Run, RunSettings
from hullcast.doom.wads import Map, Wad
from hullcast.serving.loopback import LoopbackServer, Request, Response, fault, file_response, redirect
from hullcast.serving.site import PAGE, console_files

ADDRESS = f"{PAGE}?game=doom&live"
QUERY = {"game": "doom", "live": ""}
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


def serve(api: ConsoleApi, port: int) -> None:
    """Until it is interrupted."""
    lock = threading.Lock()
    named = (api.choices, api.start, api.advance, api.order, api.recording, api.release)
    calls = {f"doom/{call.__name__}": call for call in named}

    def answer_call(request: Request) -> Response | None:
        if not (call := calls.get(request.path)):
            return None
        try:
            asked = dict(json.loads(request.body))
            with lock:
                answer = call(asked)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError, OSError, *FAULTS) as error:
            return fault(error)
        return Response(answer if isinstance(answer, bytes) else json.dumps(answer).encode())

    def answer(request: Request) -> Response | None:
        path = request.path
        if request.method == "POST":
            return answer_call(request)
        if (not path or path.endswith(("/", ".html"))) and (path, request.query) != (PAGE, QUERY):
            return redirect(f"/{ADDRESS}")
        return file_response(path, files[path]) if path in files else None

    try:
        files = console_files(needs_module=False)
        with LoopbackServer(answer, port) as server:
            print(f"{server.address}{ADDRESS}", flush=True)
            server.wait()
    finally:
        lock.acquire()
        api.close()
