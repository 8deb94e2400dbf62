"""Drops a file on a window, as a file manager does: by XDND, through Xlib."""

import ctypes
from ctypes import c_char_p, c_int, c_long, c_void_p

from player import wait_until

CLIENT_MESSAGE, SELECTION_REQUEST, SELECTION_NOTIFY = 33, 30, 31
# On a 64-bit machine, each member of these events takes one word.
Event = c_long * 24


def drop(player, path):
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    display = c_void_p(xlib.XOpenDisplay(c_char_p(player.display.environment["DISPLAY"].encode())))

    def call(name, *values):
        return getattr(xlib, name)(display, *(c_long(x) if isinstance(x, int) else x for x in values))

    def atom(name):
        return call("XInternAtom", name.encode(), 0)

    def send(window, kind, *members):
        call("XSendEvent", window, 0, 0, Event(kind, 0, 0, 0, *members))
        call("XFlush")

    target, uris = int(player.window), atom("text/uri-list")
    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    call("XSetSelectionOwner", atom("XdndSelection"), source, 0)
    send(target, CLIENT_MESSAGE, target, atom("XdndEnter"), 32, source, 5 << 24, uris)
    send(target, CLIENT_MESSAGE, target, atom("XdndDrop"), 32, source)

    request = Event()
    wait_until(
        lambda: call("XCheckTypedEvent", SELECTION_REQUEST, request), lambda: "the window took no drop"
    )
    requestor, selection, wanted, place, time = request[5:10]
    uri = f"{path.as_uri()}\r\n".encode()
    call("XChangeProperty", requestor, place, uris, c_int(8), c_int(0), uri, c_int(len(uri)))
    send(requestor, SELECTION_NOTIFY, requestor, selection, wanted, place, time)
    # The window answers this one, which must last until it has.
    wait_until(lambda: call("XCheckTypedEvent", CLIENT_MESSAGE, request), lambda: "the drop was not finished")
    call("XCloseDisplay")
