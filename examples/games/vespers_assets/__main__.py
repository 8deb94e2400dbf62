"""Writes the assets whose paths hold any of the words given, or all of them."""

import sys
from pathlib import Path

from .assets import ASSETS, write

names = [name for name in ASSETS if any(word in name for word in sys.argv[1:] or [""])]
if not names:
    sys.exit(f"No picture or sound has {' or '.join(sys.argv[1:])} in its path.")
for name in names:
    write(name, Path(__file__).parents[1] / "vespers")
    print(name)
