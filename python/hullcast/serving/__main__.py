"""python -m hullcast.serving FOLDER"""

import argparse
import sys
from contextlib import suppress

from hullcast.serving.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hullcast.serving",
        description="Serves a folder of results with the console, to this machine only, until Ctrl-C.",
    )
    parser.add_argument("folder", metavar="FOLDER", help="such as the one that hullcast.benchmark wrote")
    parser.add_argument("--port", type=int, default=0, help="(default: any that is free)")
    arguments = parser.parse_args()
    try:
        server = Server(arguments.folder, arguments.port)
    except (OSError, ValueError) as error:
        sys.exit(f"{parser.prog}: {error}")
    with server, suppress(KeyboardInterrupt):
        print(server.address, flush=True)
        server.wait()


if __name__ == "__main__":
    main()
