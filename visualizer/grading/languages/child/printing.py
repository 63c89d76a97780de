"""Keeps the first lines that a call prints."""

import sys
from collections.abc import Callable
from typing import Any, TextIO

MOST_LINES = 20
LONGEST_LINE = 200  # Characters.


class Printout:
    """Stands in for `sys.stdout` during one call. All else about it is the real one's."""

    def __init__(self, real: TextIO, listener: Callable[[str], None] | None) -> None:
        """A `listener` is told of every line, however many there are."""
        self._real = real
        self._listener = listener
        self._unfinished = ""
        self._lines: list[str] = []

    def write(self, text: str) -> int:
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:LONGEST_LINE]
        self._lines += [line[:LONGEST_LINE] for line in lines[: MOST_LINES - len(self._lines)]]
        if self._listener:
            for line in lines:
                self._listener(line[:LONGEST_LINE])
        elif len(self._lines) == MOST_LINES and sys.stdout is self:
            sys.stdout = self._real  # So that printing does not slow it toward its time limit.
        return len(text)

    @property
    def lines(self) -> list[str]:
        """The first lines, with any that is not yet ended."""
        return [*self._lines, *filter(None, [self._unfinished])][:MOST_LINES]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)
