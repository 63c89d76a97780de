"""Choosing one of many things, such as a slide, from a list in columns."""

from typing import NamedTuple

from visualizer.controls.command import Callback, Command
from visualizer.controls.dialogs import Dialog

# As many as the smallest window holds.
ROWS = 17
COLUMNS = 3


class ListItem(NamedTuple):
    name: str
    number: str  # It stands before the label.
    label: str
    run: Callback
    heading: str = ""  # Neighbours with the same heading are listed under it.


ListColumn = list[str | ListItem]  # A string is a heading.


class ListDialog(Dialog):
    """A list in which one item is selected. A long one has pages, which follow the selection."""

    def __init__(
        self, title: str, items: list[ListItem], selected: int, verb: str, close: Callback
    ) -> None:
        choices = [
            Command("cancel", "Cancel", close),
            Command("accept", verb, lambda: self.choose(self.selected)),
        ]
        super().__init__(title=title, choices=choices)
        self.columns = _in_columns(items)
        self._items = items
        self._index = float(selected)  # A touchpad moves by parts of a row.
        self._close = close

    @property
    def selected(self) -> ListItem:
        return self._items[round(self._index)]

    @property
    def _column(self) -> int:
        return next(index for index, column in enumerate(self.columns) if self.selected in column)

    @property
    def page(self) -> int:
        return self._column // COLUMNS

    @property
    def page_count(self) -> int:
        return (len(self.columns) - 1) // COLUMNS + 1

    @property
    def columns_on_show(self) -> list[ListColumn]:
        first = self.page * COLUMNS
        return self.columns[first : first + COLUMNS]

    def choose(self, item: ListItem) -> None:
        self._close()
        item.run()

    def scroll(self, rows: float) -> None:
        """Move the selection down by `rows`, no farther than either end."""
        self._index = min(max(self._index + rows, 0), len(self._items) - 1)

    def move_across(self, columns: int) -> None:
        row = self.columns[self._column].index(self.selected)
        column = self.columns[min(max(self._column + columns, 0), len(self.columns) - 1)]
        items = [item for item in column if isinstance(item, ListItem)]
        nearest = min(items, key=lambda item: abs(column.index(item) - row))
        self._index = self._items.index(nearest)

    def take_key(self, key: str) -> bool:
        """Move the selection for an arrow, Home or End. Return whether the key was one of those."""
        count = len(self._items)
        rows = {"Up": -1, "Down": 1, "Home": -count, "End": count}
        columns = {"Left": -1, "Right": 1}
        if key in rows:
            self.scroll(rows[key])
        elif key in columns:
            self.move_across(columns[key])
        else:
            return False
        return True


def _in_columns(items: list[ListItem]) -> list[ListColumn]:
    """The items and their headings, in columns. A heading stays with its first item."""
    columns: list[ListColumn] = [[]]
    heading = ""
    for item in items:
        rows: ListColumn = [item]
        if item.heading != heading:
            heading = item.heading
            rows = [heading, item]
        if len(columns[-1]) + len(rows) > ROWS:
            columns.append([])
        columns[-1] += rows
    return columns
