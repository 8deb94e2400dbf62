"""What `host` and `serve` do with crowds, floods, wrong codes and output that nobody reads, on loopback."""

import contextlib
import os
import resource
import signal
import socket
import subprocess
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from program import PROGRAM, level
from test_coop import HALL, Host, hello, hosting, last_word, report_of

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
LOBBY = b"l"


@contextlib.contextmanager
def running(*words, port=0, stdout=subprocess.PIPE, **options):
    """It must end well on SIGTERM."""
    with subprocess.Popen(
        [PROGRAM, *words, "--port", str(port)], stdout=stdout, text=True, **options
    ) as process:
        try:
            yield process
            process.terminate()
            assert process.wait(30) == 0
        finally:
            process.kill()


def call(port, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", port), 30, (source, 0))


def frame(message):
    """A short message, masked with zeros."""
    return bytes([0x82, 0x80 | len(message), 0, 0, 0, 0]) + message


def upgraded(port, source="127.0.0.1"):
    """A WebSocket as bytes, which sends and reads only when told to."""
    raw = call(port, source)
    raw.sendall(UPGRADE)
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += (byte := raw.recv(1))
        assert byte
    return raw


def read_until(raw, *endings):
    heard = b""
    while not any(ending in heard for ending in endings):
        heard += (more := raw.recv(1 << 16))
        assert more, heard
    return heard


def is_open(raw):
    raw.setblocking(False)
    try:
        while raw.recv(1 << 16):
            pass
    except BlockingIOError:
        return True
    except ConnectionError:
        pass
    return False


def gets_lobby(link):
    """A ping can come first."""
    return any(message.startswith(LOBBY) for message in link)


def is_seated(link, **fields):
    link.send(hello(**fields))
    return gets_lobby(link)


@contextlib.contextmanager
def crowd(port, opening, source="127.0.0.1"):
    """Fails if what is done meanwhile has to wait for idle connections to time out, as the first would."""
    with contextlib.ExitStack() as stack:
        first = stack.enter_context(call(port, "127.0.0.3"))
        first.sendall(opening)
        for _ in range(600):
            stack.enter_context(call(port, source)).sendall(opening)
        yield
        assert is_open(first)


def page_status(port):
    with contextlib.closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/")
        return connection.getresponse().status


def few_descriptors():
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))


IDLERS = {
    "silent": b"",
    "half a request": b"GET / HTTP/1.1\r\nHost: loc",
    "kept alive": b"GET /hosted.js HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "silent WebSocket": UPGRADE,
}


@pytest.mark.parametrize("idler", IDLERS)
def test_a_crowd_of_idle_connections_keeps_no_player_out_and_puts_none_out(idler):
    with hosting(level(HALL)) as host, host.join("--driver", "idle") as steady:
        host.await_news("Boarding")
        with crowd(host.port, IDLERS[idler]), host.connect() as link:
            assert is_seated(link, name=b"Late")
            assert page_status(host.port) == 200
        host.process.terminate()
        assert "the host has ended the game" in steady.communicate(timeout=30)[1]
        assert "is back" not in host.process.stdout.read()


@pytest.mark.parametrize("limit", [None, few_descriptors])
def test_the_site_is_served_through_a_crowd(limit):
    with running("serve", preexec_fn=limit) as process:
        port = urlsplit(process.stdout.readline().strip()).port
        with crowd(port, b""):
            assert page_status(port) == 200


def test_a_crowd_pushes_out_its_own_before_a_slow_player_from_elsewhere():
    with hosting(level(HALL)) as host, host.connect() as slow, crowd(host.port, b"", "127.0.0.2"):
        assert page_status(host.port) == 200
        assert is_seated(slow)


def test_a_crowd_that_is_refused_and_never_hangs_up_keeps_nobody_out():
    with hosting(level(HALL)) as host, contextlib.ExitStack() as stack:
        refused = [stack.enter_context(upgraded(host.port)) for _ in range(200)]
        for raw in refused:
            raw.sendall(frame(b"?"))
        with host.connect() as link:
            assert is_seated(link)
        for raw in refused:
            read_until(raw, b"could not read")


@pytest.mark.parametrize("stall", [False, True])
def test_a_flooder_that_sends_all_before_it_reads_is_told_why(stall):
    with hosting(level(HALL)) as host, upgraded(host.port) as raw:
        if stall:
            host.process.send_signal(signal.SIGSTOP)
        raw.sendall(frame(hello()) + frame(b"P\0") * 2000)
        host.process.send_signal(signal.SIGCONT)
        # More than the system's buffers hold, so the host has to read it.
        raw.sendall(frame(b"P" * 125) * 100_000)
        read_until(raw, b"too many messages")
        with host.connect() as link:
            assert is_seated(link)


def test_a_player_whose_machine_stalls_as_the_host_ends_is_still_told():
    with hosting(level(HALL)) as host, host.join("--driver", "random") as player:
        host.await_news("Boarding")
        player.send_signal(signal.SIGSTOP)
        host.process.terminate()
        status = host.process.wait(30)
        player.send_signal(signal.SIGCONT)
        assert "the host has ended the game" in player.communicate(timeout=30)[1]
        assert status == 0


WRONG, TOO_MANY = b"code is wrong", b"too many wrong"


def guess(stack, port, sources):
    """A wrong code from each, all at once."""
    guessers = [stack.enter_context(upgraded(port, source)) for source in sources]
    for number, raw in enumerate(guessers):
        raw.sendall(frame(hello(code=b"guess%d" % number)))
    return guessers


def test_guesses_are_slowed_and_logged_and_keep_no_player_out():
    with hosting(level(HALL), "--code", "sesame") as host, contextlib.ExitStack() as stack:
        began = time.monotonic()
        guessers = guess(stack, host.port, ["127.0.0.1"] * 200)
        host.await_news("Wrong join code from 127.0.0.1: its next try waits 0.25 s")
        with upgraded(host.port, "127.0.0.2") as elsewhere:
            elsewhere.sendall(frame(hello(name=b"Far", code=b"sesame")))
            read_until(elsewhere, b"Far")
        with host.connect() as beside:
            beside.send(hello(name=b"Near", code=b"sesame"))
            beside.send(b"N\6Nearer")
            while b"Nearer" not in beside.recv(30):
                pass
        checked = sum(WRONG in read_until(raw, WRONG, TOO_MANY) for raw in guessers)
        assert 3 < checked <= 7 + (time.monotonic() - began) / 2
        host.process.terminate()
        news = host.process.stdout.read()
        assert news.count("Wrong join code") == checked - 3
        assert "guess" not in news and "sesame" not in news


def test_a_right_code_waits_its_turn_but_a_returning_player_does_not():
    with hosting(level(HALL), "--code", "sesame") as host, contextlib.ExitStack() as stack:
        assert is_seated(stack.enter_context(old := host.connect()), name=b"Ann", code=b"sesame", secret=77)
        for _ in range(5):
            with host.connect() as link:
                assert "code is wrong" in last_word(link, hello(code=b"guess"))
        # The newest connection goes first, so Ann's would come last if it had to wait.
        returning, newcomer, guesser = (stack.enter_context(host.connect()) for _ in range(3))
        old.close()
        assert "code is wrong" in last_word(guesser, hello(code=b"guess"))
        newcomer.send(hello(name=b"Bob", code=b"sesame"))
        returning.send(hello(name=b"Ann", code=b"sesame", secret=77))
        assert gets_lobby(newcomer) and gets_lobby(returning)
        host.await_news("waits 2 s")
        assert [host.process.stdout.readline().split()[0] for _ in range(2)] == ["Ann", "Bob"]


def test_many_addresses_buy_no_more_guesses():
    with hosting(level(HALL), "--code", "sesame") as host, contextlib.ExitStack() as stack:
        began = time.monotonic()
        for raw in guess(stack, host.port, [f"127.0.1.{number}" for number in range(1, 65)]):
            read_until(raw, WRONG)
        guess(stack, host.port, [f"127.0.2.{number}" for number in range(1, 101)])
        host.await_news("waits 0.5 s")
        host.process.terminate()
        assert host.process.stdout.read().count("Wrong join code") <= 3 + (time.monotonic() - began) / 2


def fill(pipe):
    os.set_blocking(pipe, False)
    with contextlib.suppress(BlockingIOError):
        while True:
            os.write(pipe, b"\n" * 4096)
    os.set_blocking(pipe, True)


def come_and_go(port, times):
    for _ in range(times):
        with upgraded(port) as raw:
            raw.sendall(frame(hello(name=b"Visitor")) + frame(b"B"))
            read_until(raw, b"\x88\x02")


@contextlib.contextmanager
def unread(*words):
    """A server whose output is full from its link on. Gives the port, and the pipe's other end."""
    reading, writing = os.pipe()
    with open(reading) as news, open(writing) as _, running(*words, stdout=writing, stderr=writing):
        port = urlsplit(news.readline().strip()).port
        fill(writing)
        yield port, news


def test_output_that_nobody_reads_holds_up_neither_players_nor_sigterm():
    with unread("host", "cargo.level") as (port, _):
        come_and_go(port, 3)
        command = [PROGRAM, "join", f"127.0.0.1:{port}", "--headless", "--json", "--driver", "pilot"]
        client = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        assert report_of(client)["outcome"] == "won"


def test_a_late_reader_gets_the_latest_news_and_a_count_of_the_rest():
    with unread("host", "cargo.level") as (port, news):
        come_and_go(port, 600)
        lines = (line.strip() for line in news if line.strip())
        early = [next(lines)]
        while "skipped" not in early[-1]:
            early.append(next(lines))
        assert len(early) - 1 + int(early[-1].split()[-1]) == 200
        assert [next(lines) for _ in range(1000)] == ["Visitor joined", "Visitor left"] * 500


def test_a_host_plays_on_when_its_reader_has_gone():
    words = [PROGRAM, "host", "cargo.level", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            host = Host(process)
            process.stdout.close()
            come_and_go(host.port, 3)
        finally:
            process.terminate()
        assert process.wait(30) == 1
        assert "cannot write to standard output" in process.stderr.read()


@pytest.mark.parametrize("words", [["serve"], ["host", "cargo.level"]], ids=lambda words: words[0])
def test_a_server_runs_and_ends_though_even_its_link_cannot_be_printed(words):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    reading, writing = os.pipe()
    with open(reading), open(writing):
        fill(writing)
        with running(*words, port=port, stdout=writing) as process:
            while process.poll() is None:
                with contextlib.suppress(ConnectionRefusedError):
                    assert page_status(port) == 200
                    break
                time.sleep(0.02)
