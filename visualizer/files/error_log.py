"""Logs unexpected errors to a file, so that the user can report them."""

from datetime import datetime
from pathlib import Path
from traceback import format_exception

from platformdirs import user_log_path

from visualizer import __version__

MOST_BYTES = 1_000_000  # Past this, the log starts again.


def record(error: Exception) -> Path | None:
    """Add `error` to the log. Return the log's path, or None if it cannot be written."""
    try:
        path = user_log_path("knight-hops", appauthor=False, ensure_exists=True) / "errors.log"
        is_full = path.exists() and path.stat().st_size > MOST_BYTES
        with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n")
            log.writelines([*format_exception(error), "\n"])
    except OSError:
        return None
    return path
