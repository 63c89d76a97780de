"""The continuous playhead. The picture on a board is a function of this one value."""

from math import ceil, floor
from typing import NamedTuple

MOST_IN_FLIGHT = 16  # Steps, or about two pads' hops. More lines at once are only clutter.
TOGETHER = 1e9  # A spread so wide that all the steps move as one.


class Playhead(NamedTuple):
    """A point between two positions of a timeline.

    The steps from `before` to `after` begin to move in turn, and `spread` of them move at once.
    With a `share` of 0 or 1, nothing is moving.
    """

    before: int
    after: int
    share: float = 1
    spread: float = 1

    @property
    def place(self) -> float:
        """The point as one number, for the timeline's knob."""
        return self.before + self.share * (self.after - self.before)

    @property
    def _front(self) -> float:
        """The position whose step is just beginning. It runs on until the last step has ended."""
        return self.before + self.share * (self.after - self.before + self.spread - 1)

    @property
    def landed(self) -> int:
        """The last position whose step has ended."""
        if self.share == 1:
            return self.after
        return max(floor(self._front - self.spread + 1), self.before)

    @property
    def launched(self) -> int:
        """The last position whose step has begun."""
        return min(ceil(self._front), self.after)

    def progress(self, position: int) -> float:
        """How much of the step that leads to `position` is done, from 0 to 1."""
        return min(max((self._front - position + 1) / self.spread, 0), 1)

    def cut_short(self) -> "Playhead":
        """The same picture, in a move that ends with the steps which have begun."""
        length = self.launched - self.before + self.spread - 1
        share = min((self._front - self.before) / length, 1) if length else 1
        return self._replace(after=self.launched, share=share)


def eased(share: float) -> float:
    """`share`, changed so that a movement starts and ends slowly."""
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)
