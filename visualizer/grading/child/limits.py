"""Limits on output, input, memory and depth. They catch accidents, not attacks."""

import builtins
import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TextIO

MOST_OUTPUT = 10_000_000  # Characters a call.
MOST_MEMORY = 1_400_000_000  # Bytes of address space, of which the stack below takes its share.
STACK_BYTES = 255 * 1024 * 1024  # The most that Windows allows.
DEEPEST = 100_000


class Refused(BaseException):
    """Not an Exception, so that a solution's `except Exception` does not swallow it."""


class _Sink(io.TextIOBase):
    encoding = "utf-8"
    room = MOST_OUTPUT

    def write(self, text: str) -> int:
        _Sink.room -= len(text) + 4  # Short writes cost more time than their length says.
        if _Sink.room < 0:
            raise Refused(f"it printed too much output (the limit is {MOST_OUTPUT // 10**6} MB)")
        return len(text)


def _no_input(*_: object) -> NoReturn:
    raise Refused(
        "it asked for input(), which nobody is there to type. "
        'Move that under `if __name__ == "__main__":`'
    )


def take_over_streams() -> tuple[TextIO, TextIO]:
    """Keep the real input and output for the parent, and give the solution harmless ones."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nothing, descriptor)
    return requests, replies


def apply() -> None:
    builtins.input = _no_input
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_AS, MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # macOS refuses to limit memory.
                resource.setrlimit(limit, (most, most))


def start_deep_thread(work: Callable[[], None]) -> threading.Thread:
    """A thread with a stack large enough for a deeply recursive solution."""
    usual = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    threading.stack_size(usual)
    return thread


def fresh_allowances() -> bytes:
    """Reset the limits for one call. Returns spare memory to free if the call runs out."""
    sys.stdout = sys.stderr = _Sink()
    _Sink.room = MOST_OUTPUT
    sys.setrecursionlimit(DEEPEST)
    return bytes(50_000_000)
