"""The command line. Each command imports only what it needs: `solve` never loads pygame."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

gc.set_threshold(100_000)  # Loading modules and searching make many objects, and no garbage.

from solver.errors import BadInput  # noqa: E402

# Exit statuses.
BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    sys.stdout = _safe_to_print_to(sys.stdout)
    sys.stderr = _safe_to_print_to(sys.stderr)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up, as after Ctrl+C.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _hang_up)
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except BadInput as error:
        return _refuse(str(error))
    except ModuleNotFoundError as error:
        return _refuse(f"{error.name} is missing. {_how_to_get_the_packages()}")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _abandon(sys.stdout)
        # A closed pipe, as in `solve 300 0 | head`, is no failure. Windows calls it EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
            return 0
        return _refuse(f"{error.filename or 'Cannot finish'}: {error.strerror or error}.")


def _how_to_get_the_packages() -> str:
    """Advice that fits this copy: a checkout has a list of its packages, and a wheel has none."""
    folder = Path(__file__).absolute().parents[2]
    # Another package may have left a list of its own among the installed ones.
    if os.path.isfile(folder / "main.py") and os.path.isfile(folder / "requirements.txt"):
        return f"In {folder}, run: pip install -r requirements.txt"
    return "Install Knight Hops again, which brings every package that it needs."


def _hang_up(number: int, frame: object) -> None:
    """Clean up when the terminal closes. It may say so twice, which must not cut that short."""
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _safe_to_print_to(stream: TextIO | None) -> TextIO:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")  # An old console may lack a character.
    return stream or io.StringIO()  # Under pythonw there is none.


def _refuse(cause: str) -> int:
    try:
        print(f"knight-hops: {cause}", file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)
    return BAD_INPUT


def _abandon(stream: TextIO) -> None:
    """Discard a broken stream's output, or Python would try again on exit, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(arguments: Sequence[str]) -> int:
    if not arguments:  # Loading argparse would be a noticeable part of a plain launch.
        from visualizer.cli.window import open_window

        return open_window()
    from visualizer.cli.arguments import parse

    options = parse(arguments)
    return int(options.run_by(options))
