"""The console, for the person. It shows the map, so no tool gives its address."""

import threading
import webbrowser

from hullcast.mcp.log import tell_person
from hullcast.planning import Episode
from hullcast.serving import Server, SiteError

PORT = 8642


def serve_console(port: int) -> Server:
    try:
        return Server(port=port)
    except SiteError:
        raise
    except OSError as error:
        # A client may run several servers from one setting.
        tell_person(f"Port {port} cannot be used ({error.strerror}), so the console is on another.")
        return Server()


class Console:
    """Play goes on without it, if it cannot be served."""

    def __init__(self, port: int, opens: bool) -> None:
        self._opens = opens
        self._server: Server | None = None
        try:
            self._server = serve_console(port)
            tell_person(f"Watch at {self._server.watch_address}")
        except OSError as error:
            tell_person(f"Runs cannot be watched: {error}")

    def show(self, episode: Episode) -> None:
        if not self._server:
            return
        self._server.publish(episode)
        if self._opens:
            self._opens = False
            threading.Thread(target=open_browser, args=(self._server.watch_address,), daemon=True).start()


def open_browser(address: str) -> None:
    if not webbrowser.open(address):
        tell_person(f"No browser could be opened. Watch at {address}")
