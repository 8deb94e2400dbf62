"""Prints a co-op host's share of a core and its memory, with eight piloted clients over real sockets."""

import os
import subprocess
import time
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[1] / "build/hullcast"
SECONDS = "25"


def main() -> None:
    words = [str(PROGRAM), "host", "ship:7", "--difficulty", "4", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as host:
        assert host.stdout
        join = [str(PROGRAM), "join", host.stdout.readline().strip(), "--driver", "pilot", "--headless"]
        start = time.monotonic()
        clients = [
            subprocess.Popen([*join, "--seconds", SECONDS], stdout=subprocess.DEVNULL) for _ in range(8)
        ]
        for client in clients:
            client.wait()
        host.terminate()
        usage = os.wait4(host.pid, 0)[2]
    share = (usage.ru_utime + usage.ru_stime) / (time.monotonic() - start)
    print(f"a full co-op host: {share:.1%} of a core, and {usage.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
