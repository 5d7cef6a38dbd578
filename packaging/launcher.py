"""The entry point of the standalone app."""

import sys

from frontier_desk.__main__ import main

sys.exit(main())
