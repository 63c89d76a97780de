"""One history of all that the user has changed, on the board and in slides, with undo and redo."""

from abc import ABC, abstractmethod
from collections import deque

MOST_UNDOS = 200


class Change(ABC):
    is_on_the_board = False  # It then means nothing once another scene is put on.

    @abstractmethod
    def take_back(self) -> "Change":
        """Reverse it. Return the change that this makes, since to take that back is to redo."""


class EditHistory:
    """The changes that can be undone, and those that can be made again. The nearest come last."""

    def __init__(self) -> None:
        self._done: deque[Change] = deque(maxlen=MOST_UNDOS)
        self._undone: deque[Change] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, change: Change) -> None:
        """Note a new change. What was undone cannot be redone on top of it."""
        self._done.append(change)
        self._undone.clear()

    def undo(self) -> None:
        _take_back(self._done, onto=self._undone)

    def redo(self) -> None:
        _take_back(self._undone, onto=self._done)

    def forget_the_board(self) -> None:
        """Drop the changes to the board, as another scene is put on."""
        self._done = _off_the_board(self._done)
        self._undone = _off_the_board(self._undone)


def _take_back(changes: deque[Change], onto: deque[Change]) -> None:
    """Reverse the nearest of `changes`. If that fails, it stays where it is."""
    if changes:
        onto.append(changes[-1].take_back())
        changes.pop()


def _off_the_board(changes: deque[Change]) -> deque[Change]:
    return deque((change for change in changes if not change.is_on_the_board), changes.maxlen)
