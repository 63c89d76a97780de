"""Everything that touches pygame. Drawing reads the model and never changes it."""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No linear algebra here: spare the threads.
# pygame can run without its libraries for sound and for image files. We use neither, and they are
# slow to load. A None in `sys.modules` makes a module count as not installed.
for unused in ("pygame.mixer", "pygame.mixer_music", "pygame.imageext"):
    sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
