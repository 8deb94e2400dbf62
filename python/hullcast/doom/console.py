"""Serves the console on loopback, and the run that it follows. site/console/doom.js is the other side."""

import json
import threading
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from typing import Any

from hullcast.doom._native import TIC_RATE, TICS_A_STEP
from hullcast.doom.engine import FAULTS
from hullcast.doom.film import Film
from hullcast.doom.memory import Memory
from hullcast.doom.run import Json, Run, Terms
from hullcast.doom.wads import Map, Wad

PAGE = "/console.html?game=doom&live"
MOST_REQUEST_BYTES = 4096
MOST_STEPS = 16
SKILLS = ["Too young to die", "Not too rough", "Hurt me plenty", "Ultra-violence", "Nightmare"]


class Cabinet:
    """Its public methods are the page's calls."""

    def __init__(self, wads: list[Wad], level: Map, terms: Terms, orders: list[str]) -> None:
        self._wads, self._orders = wads, orders
        self._memory = terms.memory or Memory()
        self._number = 0
        self._film = Film(Run(level, terms))
        try:
            for order in orders:
                self._film.run.check_order(order)
        except ValueError:
            self.close()
            raise

    def close(self) -> None:
        self._film.run.close()

    def _play(self, level: Map, terms: Terms) -> Json:
        run = Run(level, terms)
        self.close()
        self._film = Film(run)
        self._number += 1
        for order in self._orders:
            run.order(order)
        wads = [[str(i), wad.path.name] for i, wad in enumerate(self._wads)]
        skills = [[str(i + 1), name] for i, name in enumerate(SKILLS)]
        fields = [
            {"name": "wad", "label": "WAD", "value": str(self._wads.index(level.wad)), "choices": wads},
            {
                "name": "map",
                "label": "Map",
                "value": level.name,
                "choices": [[name] * 2 for name in level.wad.maps],
            },
            {"name": "skill", "label": "Skill", "value": str(terms.skill), "choices": skills},
            {"name": "learns", "label": "Learn", "value": terms.memory is not None},
        ]
        return {"run": self._number, "fields": fields, "vocabulary": run.vocabulary()}

    def _run_of(self, asked: Json) -> Run:
        if asked["run"] != self._number:
            raise ValueError("another run has taken this one's place")
        return self._film.run

    def start(self, asked: Json) -> Json:
        level, terms = self._film.run.level, self._film.run.terms
        if "wad" in asked:
            wad = self._wads[int(asked["wad"])]
            level = Map(wad, asked["map"] if asked["map"] in wad.maps else None)
            skill = range(1, len(SKILLS) + 1)[int(asked["skill"]) - 1]
            terms = replace(terms, skill=skill, memory=self._memory if asked.get("learns") else None)
        return self._play(level, terms)

    def play_on(self, _asked: Json) -> Json:
        """The next map after a win, and otherwise another seed, since the same one would end the same way."""
        run = self._film.run
        maps = run.level.wad.maps
        if run.outcome != "won":
            return self._play(run.level, replace(run.terms, seed=run.terms.seed + 1))
        return self._play(Map(run.level.wad, maps[(maps.index(run.level.name) + 1) % len(maps)]), run.terms)

    def advance(self, asked: Json) -> Json:
        run = self._run_of(asked)
        steps = min(int(asked["seconds"] * TIC_RATE / TICS_A_STEP + 0.5), MOST_STEPS)
        snapshots = [snapshot for _ in range(steps) if not run.outcome and (snapshot := self._film.step())]
        return {
            "snapshots": snapshots,
            "seconds": run.seconds,
            "outcome": run.outcome,
            "view": self._film.view(),
        }

    def order(self, asked: Json) -> Json:
        self._run_of(asked).order(str(asked["text"]))
        return {}

    def recording(self, asked: Json) -> bytes:
        self._run_of(asked)
        return self._film.content()


class Server(ThreadingHTTPServer):
    request_queue_size = 1024  # a connection past it waits a second or more

    def __init__(self, port: int, cabinet: Cabinet) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.lock = threading.Lock()
        calls = (cabinet.start, cabinet.play_on, cabinet.advance, cabinet.order, cabinet.recording)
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
        if self.path != "/":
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
            if not 0 <= size <= MOST_REQUEST_BYTES:
                raise ValueError(f"a request is at most {MOST_REQUEST_BYTES} bytes")
            asked = dict(json.loads(self.rfile.read(size)))
            with self.server.lock:
                answer = call(asked)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError, *FAULTS) as error:
            answer = {"fault": str(error)}
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())


def serve(cabinet: Cabinet, port: int) -> None:
    """Until it is interrupted."""
    lock = threading.Lock()
    try:
        with Server(port, cabinet) as server:
            lock = server.lock
            print(f"http://127.0.0.1:{server.server_port}{PAGE}", flush=True)
            server.serve_forever()
    finally:
        lock.acquire()
        cabinet.close()
