import os
import platform
import sys
import tempfile
from importlib import import_module

from tests.truth import ROOT

GROUPS = ("solver", "frames", "graphs", "process", "saving")

with tempfile.TemporaryDirectory() as folder:
    os.environ.update(XDG_CONFIG_HOME=folder, PYTHONPATH=str(ROOT), PYGAME_HIDE_SUPPORT_PROMPT="1")
    # Launches read cached bytecode, as every launch after a user's first does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    display = os.environ.get("SDL_VIDEODRIVER", "a real window")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {display}\n")
    print("| Measure | Measured | Baseline | Result | Target | Met |\n|" + " --- |" * 6)
    for group in sys.argv[1:] or GROUPS:
        for *cells, is_met in import_module(f"tests.benchmarks.{group}").rows():
            print("|", " | ".join([*cells, "yes" if is_met else "**no**"]), "|", flush=True)
