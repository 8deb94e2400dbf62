"""The DOOM console's server, on loopback."""

import contextlib
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit


def test_the_page_is_served_through_a_crowd_that_came_while_the_server_was_busy(tmp_path):
    command = [sys.executable, "-m", "hullcast.doom", "--console", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server,
        contextlib.ExitStack() as stack,
    ):
        stack.callback(server.terminate)
        stack.callback(server.send_signal, signal.SIGCONT)
        link = urlsplit(server.stdout.readline().strip())
        server.send_signal(signal.SIGSTOP)
        for _ in range(520):
            stack.enter_context(socket.create_connection((link.hostname, link.port), 30))
        server.send_signal(signal.SIGCONT)
        page = stack.enter_context(contextlib.closing(HTTPConnection(link.netloc, timeout=30)))
        page.request("GET", f"{link.path}?{link.query}")
        assert page.getresponse().status == 200
