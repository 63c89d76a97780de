"""The Knight Hops application: its command line, its state and its window."""

import gc

__version__ = "1.2.0"

gc.set_threshold(100_000)  # Loading modules and searching make many objects, and no garbage.
