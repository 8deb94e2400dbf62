"""A chat server on loopback, whose answers come from a function of the request."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROMPT_TOKENS, REPLY_TOKENS = 900, 30


def completion(words, finish="stop"):
    choice = {"message": {"content": words if isinstance(words, str) else json.dumps(words)}}
    usage = {"prompt_tokens": PROMPT_TOKENS, "completion_tokens": REPLY_TOKENS}
    return 200, {"choices": [choice | {"finish_reason": finish}], "usage": usage}, {}


def refusal(status, message="no", **headers):
    return status, {"error": {"message": message}}, headers


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            self.server.calls.append({"body": body, "headers": dict(self.headers), "path": self.path})
            number = len(self.server.calls)
        if answer := self.server.answer(body, number):
            status, content, headers = answer
            data = json.dumps(content).encode()
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in ({"Content_Length": len(data)} | headers).items():
                    self.send_header(name.replace("_", "-"), value)
                self.end_headers()
                self.wfile.write(data)


@contextmanager
def serving(answer):
    """`answer(body, number)` gives a status, a body and headers, or None to drop the connection."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.calls, server.lock = answer, [], threading.Lock()
        server.endpoint = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
