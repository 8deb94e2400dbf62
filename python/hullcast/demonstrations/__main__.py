import sys

from hullcast.demonstrations.command import main

sys.exit(main())
