"""Everything that touches pygame. Drawing reads the model and never changes it."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No linear algebra here: spare the threads.
# pygame can run without its modules for sound, image files and system reports. We use none of them,
# and they are slow to load. A None in `sys.modules` makes a module count as not installed.
for unused in ("mixer", "mixer_music", "imageext", "system", "_debug"):
    sys.modules.setdefault(f"pygame.{unused}", None)  # type: ignore[arg-type]
