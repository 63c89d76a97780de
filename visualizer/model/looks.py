"""What a pad can mean. The theme gives each meaning one colour and one shape."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Looks = NDArray[np.uint8]

SHADES = 32


class Look(IntEnum):
    EMPTY = 0
    NOW = 1  # Waiting, in the round under way.
    NEXT = 2  # Waiting for a later round.
    JUST_DONE = 3  # Expanded in the round under way.
    FAR_NOW = 5  # Waiting, in the search from the target.
    REPEATED = 6  # Work done again.
    FADED = 7  # Forgotten with an earlier round.
    ROUTE = 8
    ON_A_ROUTE = 9
    TRUE_ROUTE = 10
    WALL = 11
    WAITING = 13  # For some round or other: Practice does not say which.
    FORBIDDEN = 14  # By the search's own code.
    LIT = 12  # In the layer that the user points at.
    DONE = 32  # The first of SHADES looks, which recede with distance from the start.
    FAR_DONE = 64  # Likewise, from the target.
    BAND = 96  # Once the search is over, DONE and FAR_DONE give way to these stronger shades.
    FAR_BAND = 128
    LEFT_OVER = 160  # The shades of BAND, for pads that were still waiting.
    LAST_LEFT_OVER = LEFT_OVER + SHADES - 1
