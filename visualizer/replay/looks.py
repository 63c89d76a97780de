"""What a pad can mean. The theme gives each meaning one colour and one shape."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Looks = NDArray[np.uint8]

SHADES = 32


class Look(IntEnum):
    EMPTY = 0
    NOW = 1  # Waiting, in the round under way.
    NEXT = 2  # Waiting.
    FAR_NEXT = 3  # Waiting, in the search from the target.
    REPEATED = 4  # Work done again.
    # Once the search is over, those three keep their colours and shapes, but are pale and small.
    LEFT_WAITING = 5
    FAR_LEFT_WAITING = 6
    LEFT_REPEATED = 7
    FADED = 8  # Forgotten with an earlier round.
    LIT = 9  # In the layer that the user points at.
    ROUTE = 10
    ON_A_ROUTE = 11
    TRUE_ROUTE = 12
    WALL = 13
    FORBIDDEN = 14  # By the search's own code.
    COVERED = 15  # Left bare, under the start or a stop of a route.
    STORM = 16  # Only from far out. Close by, a storm is the ground under its pad.
    DONE = 32  # Expanded. The first of SHADES looks, which deepen with the hops from the start.
    FAR_DONE = 64  # Likewise, from the target.
    QUEUED_OFTEN = 96  # The first of SHADES looks, which deepen with the times queued.


PALE_LOOKS = {
    Look.NEXT: Look.LEFT_WAITING,
    Look.FAR_NEXT: Look.FAR_LEFT_WAITING,
    Look.REPEATED: Look.LEFT_REPEATED,
}


def unshaded(look: int) -> Look:
    """DONE, FAR_DONE or QUEUED_OFTEN for any of their shades. Other looks stay as they are."""
    if look >= Look.DONE:
        return Look(look - look % SHADES)
    return Look(look)


def looks_among(looks: Looks) -> list[int]:
    # Searching bytes is quick enough for a million pads in every frame; counting them is not.
    found = looks.tobytes()
    return [look for look in range(Look.QUEUED_OFTEN + SHADES) if look in found]


class Layers(NamedTuple):
    """Some neighbouring layers, of the search from the start (0) or from the target (1)."""

    first: int
    last: int
    end: int = 0


class Label(NamedTuple):
    """What is written on a pad. A number that is not hops has a letter to say what it is."""

    number: str
    letter: str = ""
    small_print: str = ""

    @property
    def prefix(self) -> str:
        return f"{self.letter}=" if self.letter.isalpha() else self.letter

    @property
    def width(self) -> float:
        """The label's width in digits. The prefix is small: two of its signs are about one."""
        return len(self.number) + len(self.prefix) / 2
