import sys

from hullcast.benchmark.command import main

sys.exit(main())
