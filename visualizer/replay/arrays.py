"""What a recording shares with the code that draws it. A trace's columns are read as arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.board import REACH

WORLD = REACH + 600  # Pads are indexed, and the camera stays, within this distance of (0, 0).
NO_MARK = -1

Ints = NDArray[np.int32]
Indices = NDArray[np.intp]


def as_array(column: Sequence[int]) -> Ints:
    """A trace's column, without a copy. Never keep it: the column cannot grow while it lives."""
    return np.asarray(column) if len(column) else np.empty(0, np.int32)
