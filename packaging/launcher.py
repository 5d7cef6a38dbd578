"""The entry point of the standalone app."""

import multiprocessing
import sys

from frontier_desk.__main__ import main

# The forecast starts this same program again for each of its workers.
multiprocessing.freeze_support()
sys.exit(main())
