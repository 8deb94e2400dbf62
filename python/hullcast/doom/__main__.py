import signal
import sys

try:
    from hullcast.doom.command import main
    from hullcast.doom.engine import FAULTS
except ImportError as missing:
    sys.exit(f'hullcast.doom: this needs ViZDoom and Pillow: pip install "hullcast[doom]" ({missing})')

signal.signal(signal.SIGTERM, signal.default_int_handler)
try:
    main()
except KeyboardInterrupt:
    sys.exit(128 + signal.SIGINT)
except (OSError, ValueError, OverflowError, MemoryError) as error:
    sys.exit(f"hullcast.doom: {error}")
except FAULTS as error:
    sys.exit(f"hullcast.doom: the game could not go on, perhaps for a fault in the WAD: {error}")
