"""Editable text: one line, or one paragraph in a box of several rows."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from unicodedata import east_asian_width

from solver.errors import BadInput


def cell_edges(text: str) -> list[int]:
    """The column at which each character begins, and the last ends. Wide ones take two."""
    widths = (2 if east_asian_width(char) in ("W", "F") else 1 for char in text)
    return [0, *accumulate(widths)]


@dataclass
class TextField:
    """The text, the caret and the selection. `ui.kit.fields` draws them."""

    name: str
    label: str = ""
    text: str = ""
    hint: str = ""
    longest: int = 2_100  # Characters. Enough for a pad whose numbers have 1,000 digits each.
    rows: int = 1
    caret: int = 0
    is_selected: bool = False  # All of it, so that typing replaces it.

    def reset(self, text: str) -> None:
        self.text = text
        self.select_all()

    def select_all(self) -> None:
        self.caret = len(self.text)
        self.is_selected = bool(self.text)

    def move_to(self, caret: int) -> None:
        self.caret = min(max(caret, 0), len(self.text))
        self.is_selected = False

    def insert(self, typed: str) -> None:
        """Type at the caret. Line breaks become spaces, and control codes go.

        If it does not all fit, none of it is typed.
        """
        kept = re.sub(r"\r\n|[\t-\r\x85\u2028\u2029]", " ", typed)
        kept = re.sub(r"[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff]", "", kept)
        before, after = self._around_caret()
        length = len(before + kept + after)
        if length > self.longest:
            raise BadInput(
                f"That was not put in: it would make {length:,} characters, "
                f"and this field holds {self.longest:,}."
            )
        self.text = before + kept + after
        self.move_to(len(before + kept))

    def erase(self, direction: int) -> None:
        """Erase the selection, or else one character: before the caret if `direction` < 0."""
        before, after = self._around_caret()
        if direction < 0:
            before = before[:-1]
        else:
            after = after[1:]
        self.text = before + after
        self.move_to(len(before))

    def row_starts(self, columns: int) -> list[int]:
        edges = cell_edges(self.text)
        starts = [0]
        while edges[-1] - edges[starts[-1]] >= columns:
            stop = bisect_left(edges, edges[starts[-1]] + columns)
            space = self.text.rfind(" ", starts[-1], stop)
            starts.append(space + 1 if space >= 0 else stop)
        return starts

    def caret_place(self, columns: int) -> tuple[int, int]:
        starts = self.row_starts(columns)
        row = bisect_right(starts, self.caret) - 1
        return row, self.caret - starts[row]

    def move_to_place(self, row: int, column: int, columns: int) -> None:
        starts = [*self.row_starts(columns), len(self.text) + 1]
        row = min(max(row, 0), len(starts) - 2)
        self.move_to(min(starts[row] + max(column, 0), starts[row + 1] - 1))

    def _around_caret(self) -> tuple[str, str]:
        """The text before and after the caret. Selected text is left out, to be replaced."""
        if self.is_selected:
            return "", ""
        return self.text[: self.caret], self.text[self.caret :]
