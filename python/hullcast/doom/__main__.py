"""Runs the command, and turns its failures into messages and exit codes."""

import signal
import sys

try:
    from hullcast.doom.command import main
    from hullcast.doom.engine import FAULTS
    from hullcast.files import Refused
except ImportError as missing:
    sys.exit(f'hullcast.doom: this needs ViZDoom and Pillow: pip install "hullcast[doom]" ({missing})')

# So that the recording and the memory are saved. One that is ignored, as under nohup, stays so.
for ending in (signal.SIGTERM, signal.SIGHUP):
    if signal.getsignal(ending) == signal.SIG_DFL:
        signal.signal(ending, signal.default_int_handler)
try:
    main()
except KeyboardInterrupt:
    sys.exit(128 + signal.SIGINT)
except Refused as error:
    print(f"hullcast.doom: {error}", file=sys.stderr)
    sys.exit(2)
except (OSError, ValueError, OverflowError, MemoryError) as error:
    sys.exit(f"hullcast.doom: {error}")
except FAULTS as error:
    sys.exit(f"hullcast.doom: the game could not go on, perhaps for a fault in the WAD: {error}")
