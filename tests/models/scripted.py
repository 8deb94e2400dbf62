"""A scripted model server on loopback. The model's name picks the script, and GET gives the calls so far.

It prints its address, and runs until standard input ends. endings.json has how each script should end.
PUT queues responses, as [status, body, headers], which come before any script; a null status drops the call.
"""

import contextlib
import json
import sys
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CALLS = []
QUEUE = []
TEXTS = {
    "broken": '{"action": "turn", "amou',
    "prose": "I would turn left here.",
    "null": None,
    "huge": '{"action": "advance", "amount": 1e30, "reason": ""}',
    "infinite": '{"action": "advance", "amount": 1e999, "reason": ""}',
    "nan": '{"action": "turn", "amount": NaN, "reason": ""}',
    "oversized": " " * (3 << 20),
}
WALK = [("advance", 1), ("turn", 37), ("strafe", 0.3), ("fire", 1), ("advance", 4), ("wait", 0.2)]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body, missing=0, **headers):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name in ("Allow-Origin", "Expose-Headers"):
            self.send_header(f"Access-Control-{name}", "*")
        self.send_header(
            "Access-Control-Allow-Headers", self.headers.get("Access-Control-Request-Headers", "")
        )
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("Content-Length", len(data) + missing)
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(data)

    def say(self, text):
        if self.path.endswith("/messages"):
            blocks = [
                {"type": "thinking", "thinking": "hm"},
                *({"type": "text", "text": c} for c in text or ""),
            ]
            usage = {"input_tokens": 60, "cache_read_input_tokens": 30, "cache_creation_input_tokens": None}
            self.answer(200, {"content": blocks, "usage": usage | {"output_tokens": 10}})
        else:
            choice = {"message": {"content": text}, "finish_reason": "stop"}
            self.answer(200, {"choices": [choice], "usage": {"prompt_tokens": 90, "completion_tokens": 10}})

    def refuse(self, status, message, code=None, **headers):
        self.answer(status, {"error": {"message": message, "code": code}}, **headers)

    def do_OPTIONS(self):
        self.answer(200, "")

    def do_GET(self):
        self.answer(200, CALLS)
        CALLS.clear()

    def do_PUT(self):
        QUEUE[:] = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(200, "")

    def think(self, needed, room, plan):
        """It bills what it writes, and is cut off if it has too little room."""
        choice = {"message": {"content": f"<think>So</think>{plan}"}, "finish_reason": "stop"}
        if room < needed:
            choice = {"message": {"content": "<think>So"}, "finish_reason": "length"}
        usage = {"prompt_tokens": 90, "completion_tokens": min(needed, room)}
        self.answer(200, {"choices": [choice], "usage": usage})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        CALLS.append({"path": self.path, "headers": headers, "body": body, "time": time.monotonic()})
        key, script = headers.get("authorization", "").removeprefix("Bearer "), body["model"]
        if script.startswith("once-"):
            script = script.removeprefix("once-") if len(CALLS) == 1 else "plain"
        action, amount = WALK[(len(CALLS) - 1) % len(WALK)]
        plan = json.dumps({"action": action, "amount": amount, "reason": f"<b>señal</b>\x1b\n{key}"})
        match script:
            case _ if QUEUE:
                status, content, extra = QUEUE.pop(0)
                if status:
                    self.answer(status, content, **extra)
            case _ if script.startswith("thinks-"):
                self.think(int(script.removeprefix("thinks-")), body["max_tokens"], plan)
            case "fenced":
                self.say(f"Here:\r\n```JSON\r\n{plan}\r\n```\r\n")
            case "page":
                self.answer(200, "<html>")
            case "429":
                self.refuse(429, "slow down", Retry_After="0.25")
            case "429-for-long":
                self.refuse(429, "later", Retry_After=formatdate(time.time() + 3600, usegmt=True))
            case "quota":
                self.refuse(429, "no credit", "insufficient_quota")
            case "500":
                self.answer(500, "it broke", retry_after_ms="20")
            case "401" | "404":
                self.refuse(int(script), f"<b>no model</b> for {key}")
            case "fussy" if unwanted := {"max_tokens", "response_format"} & set(body):
                self.refuse(400, f"Unsupported parameter: '{min(unwanted)}'")
            case "hang":
                self.rfile.read(1)
            case "drop":
                pass
            case "drop-midway":
                self.answer(200, "{", missing=100)
            case _:
                time.sleep(0.3 if script == "slow" else 0)
                self.say(TEXTS.get(script, plan))


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
sys.stdin.read()
