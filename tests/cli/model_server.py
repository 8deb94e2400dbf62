"""Runs a model against tests/models/scripted.py."""

import json
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection
from typing import Any

import pytest
from program import ROOT, result

KEY = "sk-not-a-real-key"


class Server:
    def __init__(self, address: str) -> None:
        self.address = address

    def words(self, script: str, *words: object, route: str = "") -> tuple[object, ...]:
        return "--driver", "model", "--endpoint", self.address + route, "--model", script, *words

    def run(self, script: str, *words: object, where: str = "maze:1", route: str = "") -> Any:
        return result("run", where, *self.words(script, *words, route=route))

    def ask(self, method: str, body: str | None = None) -> bytes:
        connection = HTTPConnection(self.address.split("/")[2])
        connection.request(method, "/", body)
        return connection.getresponse().read()

    def calls(self) -> Any:
        """Those since it was last asked."""
        return json.loads(self.ask("GET"))

    def queue(self, *responses: tuple[Any, ...]) -> None:
        """Each is a status, a body and perhaps headers."""
        self.ask("PUT", json.dumps([[*response, {}][:3] for response in responses]))


def serve(monkeypatch: pytest.MonkeyPatch) -> Iterator[Server]:
    monkeypatch.setenv("HULLCAST_API_KEY", f"{KEY}\r\n")
    words = [sys.executable, str(ROOT / "tests/models/scripted.py")]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        yield Server(process.stdout.readline().strip())
