"""Why a solution fails."""

from dataclasses import dataclass

from solver.board import Pad

# What each cause is called in a list.
TITLES = {
    "stack": "newest pad taken first",
    "repeats": "pads queued again",
    "bad-hop": "a wrong or missing hop",
    "miscount": "hops miscounted",
    "clipped": "board cut too close",
    "stops-early": "stops too early",
    "circles": "goes in circles",
}


@dataclass(frozen=True)
class Cause:
    """What went wrong, and where that can be seen."""

    name: str  # One of TITLES.
    evidence: str
    target: Pad
    pad: Pad
    line: int | None
    event: int | None  # None if it shows at the end.
    is_hop_not_taken: bool = False  # Then the event is the take, and `pad` is where the hop lands.
    is_marked_late: bool = False  # Of repeats: it has a reached set, but fills it too late.
