"""An MCP server on standard input and output, through which an assistant plays Hullcast."""

import argparse
import sys
import warnings
from pathlib import Path

from hullcast.mcp.game import Game
from hullcast.mcp.levels import Levels
from hullcast.mcp.log import tell_person
from hullcast.mcp.recordings import default_folder, prepare_folder
from hullcast.mcp.watching import PORT, Console


def path(text: str) -> Path:
    """A client starts the server with no shell to expand a ~."""
    if not text:
        raise ValueError(text)
    return Path(text).expanduser()


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m hullcast.mcp", description=__doc__)
    add = parser.add_argument
    add("levels", nargs="*", type=path, metavar="FILE", help="a level of your own, to offer by its name")
    add("--vision", action="store_true", help="add the frame to each answer, as an image")
    add("--no-pilot", action="store_true", help="leave out the tool that lets the pilot drive")
    add("--recordings", type=path, metavar="FOLDER", help="where runs go (default: beside the game's own)")
    add("--port", type=port, help=f"the console's, on 127.0.0.1 (default: {PORT}; 0 is any that is free)")
    add("--open", action="store_true", help="open the console in a browser when the first run begins")
    add("--no-watch", action="store_true", help="serve no console")
    options = parser.parse_intermixed_args()
    if options.no_watch and (options.open or options.port is not None):
        parser.error("--no-watch serves no console, so it takes no --port or --open")
    return options


def main() -> int:
    options = parse()
    try:
        from hullcast.mcp.tools import make_server
        from hullcast.mcp.transport import serve
    except ImportError as error:
        tell_person(f'It needs the MCP SDK: pip install "hullcast[mcp]" ({error})')
        return 1
    warnings.showwarning = lambda message, *_, **__: tell_person(f"warning: {message}")
    try:
        levels = Levels(options.levels)
        folder = (options.recordings or default_folder()).absolute()
        prepare_folder(folder)
    except (ValueError, OSError, RuntimeError) as error:  # the last is for no home folder
        tell_person(str(error))
        return 1
    console = (
        None if options.no_watch else Console(PORT if options.port is None else options.port, options.open)
    )
    game = Game(levels, folder, vision=options.vision, on_start=console.show if console else lambda _: None)
    if sys.stdin.isatty():
        tell_person("Waiting for an MCP client on standard input. Add this command to one, to let it play.")
    serve(make_server(game, pilot=not options.no_pilot))
    return 0


if __name__ == "__main__":
    sys.exit(main())
