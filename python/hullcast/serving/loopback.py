"""HTTP for this machine's browser alone."""

import json
import mimetypes
import socketserver
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

Self = TypeVar("Self")

MAX_REQUEST_BYTES = 4096
JSON = "application/json"
# Browsers insist on these, and a system's own table may have them wrong.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": JSON,
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


@dataclass(frozen=True)
class Request:
    method: str  # GET or POST
    path: str  # decoded, with no slash before it
    query: Mapping[str, str]
    body: bytes


@dataclass(frozen=True)
class Response:
    body: bytes = b""
    content_type: str = JSON
    status: HTTPStatus = HTTPStatus.OK
    location: str = ""


def file_response(name: str, content: bytes) -> Response:
    known = TYPES.get(PurePosixPath(name).suffix.lower()) or mimetypes.guess_type(name)[0]
    return Response(content, known or "application/octet-stream")


def redirect(location: str) -> Response:
    return Response(status=HTTPStatus.FOUND, location=location)


def fault(message: object, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> Response:
    return Response(json.dumps({"fault": str(message)}).encode(), status=status)


class Listener(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 1024  # a connection past it waits a second or more
    answer: Callable[[Request], Response | None]


class Handler(BaseHTTPRequestHandler):
    server: Listener
    timeout = 10  # seconds of silence, so that idle connections give their descriptors back

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_arguments: Any) -> None:
        pass

    def _is_from_our_page(self) -> bool:
        """Another site can give its own name this machine's address, or send a request here."""
        host = self.headers.get("Host", "")
        is_local = host.partition(":")[0] in ("127.0.0.1", "localhost")
        return is_local and self.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def _read(self) -> Request:
        is_post = self.command == "POST"
        size = int(self.headers.get("Content-Length", "")) if is_post else 0
        if not 0 <= size <= MAX_REQUEST_BYTES:
            raise ValueError(f"a request is at most {MAX_REQUEST_BYTES} bytes")
        path, _, query = self.path.partition("?")
        members = dict(parse_qsl(query, keep_blank_values=True))
        return Request("POST" if is_post else "GET", unquote(path)[1:], members, self.rfile.read(size))

    def _response(self) -> Response:
        if not self._is_from_our_page():
            return fault("only this server's own pages, at 127.0.0.1, may ask", HTTPStatus.FORBIDDEN)
        try:
            return self.server.answer(self._read()) or fault("there is no such file", HTTPStatus.NOT_FOUND)
        except ValueError as error:
            return fault(error)

    def do_GET(self) -> None:
        response = self._response()
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        # With it, a browser can tell that an answer was cut off.
        self.send_header("Content-Length", str(len(response.body)))
        # Results change, and the next program on this port may be of another version.
        self.send_header("Cache-Control", "no-store")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if response.location:
            self.send_header("Location", response.location)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(response.body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_POST(self) -> None:
        self.do_GET()


class LoopbackServer:
    """It serves from now until it is closed, on threads of its own. Port 0 is any that is free.

    `answer` returns None for what it does not have, and raises ValueError for a bad request.
    """

    def __init__(self, answer: Callable[[Request], Response | None], port: int = 0) -> None:
        if not 0 <= port < 2**16:
            raise ValueError(f"a port is from 0 to 65535, not {port}")
        self._listener = Listener(("127.0.0.1", port), Handler)
        self._listener.answer = answer
        self.address = f"http://127.0.0.1:{self._listener.server_address[1]}/"
        self._thread = threading.Thread(target=self._listener.serve_forever, args=(0.1,), daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Until it is closed, or the program is interrupted."""
        while self._thread.is_alive():
            self._thread.join(0.5)

    def close(self) -> None:
        self._listener.shutdown()
        self._listener.server_close()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
