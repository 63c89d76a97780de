"""Everything that touches pygame. Drawing reads the model and never changes it."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # No linear algebra here: spare the threads.
