"""Editable text: one line, or one paragraph in a box of several rows."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from unicodedata import east_asian_width


def cell_edges(text: str) -> list[int]:
    """The column at which each character begins, and the last ends. Wide ones take two."""
    return [0, *accumulate(1 + (east_asian_width(char) in "WF") for char in text)]


@dataclass
class TextField:
    name: str
    label: str = ""
    text: str = ""
    hint: str = ""
    longest: int = 2_100
    rows: int = 1
    caret: int = 0
    is_selected: bool = False  # All of it, so that typing replaces it.

    def reset(self, text: str) -> None:
        self.text = text
        self.select_all()

    def select_all(self) -> None:
        self.caret, self.is_selected = len(self.text), bool(self.text)

    def move_to(self, caret: int) -> None:
        self.caret, self.is_selected = min(max(caret, 0), len(self.text)), False

    def insert(self, typed: str) -> None:
        kept = re.sub(r"[\t-\r\x85\u2028\u2029]", " ", typed[: self.longest])
        kept = re.sub(r"[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff]", "", kept)
        before, after = self._around_caret()
        kept = kept[: max(self.longest - len(before + after), 0)]
        self.text = before + kept + after
        self.move_to(len(before + kept))

    def erase(self, direction: int) -> None:
        before, after = self._around_caret()
        before, after = (before[:-1], after) if direction < 0 else (before, after[1:])
        self.text = before + after
        self.move_to(len(before))

    def row_starts(self, columns: int) -> list[int]:
        """Where each row begins, when it wraps at spaces."""
        starts, edges = [0], cell_edges(self.text)
        while edges[-1] - edges[starts[-1]] >= columns:
            stop = bisect_left(edges, edges[starts[-1]] + columns)
            space = self.text.rfind(" ", starts[-1], stop)
            starts.append(space + 1 if space >= 0 else stop)
        return starts

    def caret_place(self, columns: int) -> tuple[int, int]:
        """Its row and its column."""
        starts = self.row_starts(columns)
        row = bisect_right(starts, self.caret) - 1
        return row, self.caret - starts[row]

    def move_to_place(self, row: int, column: int, columns: int) -> None:
        starts = [*self.row_starts(columns), len(self.text) + 1]
        row = min(max(row, 0), len(starts) - 2)
        self.move_to(min(starts[row] + max(column, 0), starts[row + 1] - 1))

    def _around_caret(self) -> tuple[str, str]:
        return ("", "") if self.is_selected else (self.text[: self.caret], self.text[self.caret :])
