"""Standard error is the person's. What goes there may hold paths, addresses and a level's text."""

import sys
from contextlib import suppress


def tell_person(words: str) -> None:
    # A client may have closed it, and print() would take None for standard output.
    if sys.stderr:
        with suppress(OSError):
            print(words, file=sys.stderr, flush=True)
