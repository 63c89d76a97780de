"""Progress on the error stream, so that it never mixes with results."""

import sys
from time import perf_counter


class Meter:
    """One line that rewrites itself on a terminal; in a log, a line every few seconds."""

    def __init__(self, label: str) -> None:
        self._label, self._is_terminal = label, sys.stderr.isatty()
        self._pause = 0.2 if self._is_terminal else 3.0
        self._due, self._width = perf_counter() + self._pause, 0

    def show(self, fraction: float) -> None:
        if perf_counter() >= self._due:
            line = f"{self._label}: {fraction:.0%}"
            self._due, self._width = perf_counter() + self._pause, len(line)
            print(line, end="\r" if self._is_terminal else "\n", file=sys.stderr, flush=True)

    def __enter__(self) -> "Meter":
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_terminal and self._width:
            print(" " * self._width, end="\r", file=sys.stderr, flush=True)
