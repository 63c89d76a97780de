"""Limits on input, memory and depth. They catch accidents, not attacks."""

import builtins
import io
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TextIO

# Bytes of data, including the thread's stack. At this limit Linux raises MemoryError, which has
# a line to show, shortly before the parent's own limit would end the process.
MOST_MEMORY = 1_450_000_000
STACK_BYTES = 255 * 1024 * 1024  # The most that Windows allows.
RECURSION_LIMIT = 100_000
RESERVE_BYTES = 50_000_000
STDIN = 0
STDOUT = 1
STDERR = 2


class Refused(BaseException):
    """The solution cannot go on, for a reason that the message gives.

    It is not an Exception, so that a solution's `except Exception` does not swallow it.
    """


class WantsInput(Refused):
    """The solution has tried to read standard input."""


def _no_input(*_: object) -> NoReturn:
    raise WantsInput("it asked for input(), which nobody is there to type")


class _NoStandardInput:
    """Replaces `sys.stdin`, so that reading it raises WantsInput."""

    read = readline = readlines = __iter__ = __next__ = _no_input

    @property
    def buffer(self) -> "_NoStandardInput":
        return self

    def isatty(self) -> bool:
        return False


def take_over_streams() -> tuple[TextIO, TextIO]:
    """Keep the real input and output for the parent. What the solution writes there is lost."""
    requests = os.fdopen(os.dup(STDIN), encoding="utf-8")
    replies = os.fdopen(os.dup(STDOUT), "w", encoding="utf-8")
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (STDIN, STDOUT, STDERR):
        os.dup2(nothing, descriptor)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=False)
    return requests, replies


def apply() -> None:
    """Refuse input(), make signal handlers and alarms do nothing, and limit memory."""
    builtins.input = _no_input
    sys.stdin = _NoStandardInput()
    # Only the main thread may set these, and our own time limit does an alarm's job.
    for name in ("signal", "alarm", "setitimer"):
        setattr(signal, name, lambda *_: signal.SIG_DFL)
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # macOS refuses to limit memory.
                resource.setrlimit(limit, (most, most))


def start_deep_thread(work: Callable[[], None]) -> threading.Thread:
    usual = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    threading.stack_size(usual)
    return thread


def reset_for_call() -> bytes:
    """Reset the limits for one call. Returns spare memory to free if the call runs out."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    return bytes(RESERVE_BYTES)
