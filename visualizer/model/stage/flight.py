"""The drone's flight along the finished route."""

from typing import NamedTuple

HOP_SECONDS, LONGEST_FLIGHT, RESTING_SECONDS = 0.45, 4.0, 0.3


class Flight(NamedTuple):
    flown: float  # The share of the route.
    rested: float  # The share of its move aside, once it has landed.


def flight_after(seconds: float, hops: int) -> Flight | None:
    """None once the drone has come to rest."""
    flying = min(hops * HOP_SECONDS, LONGEST_FLIGHT)
    if not hops or seconds >= flying + RESTING_SECONDS:
        return None
    return Flight(min(seconds / flying, 1), max(seconds - flying, 0) / RESTING_SECONDS)
