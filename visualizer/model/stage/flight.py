"""The drone's flight along the finished route."""

from typing import NamedTuple

HOP_SECONDS = 0.45
LONGEST_FLIGHT = 4.0  # Seconds.
RESTING_SECONDS = 0.3


class Flight(NamedTuple):
    """How far the drone has come."""

    flown: float  # The share of the route.
    rested: float  # The share of its move aside, once it has landed.


def flight_after(seconds: float, hops: int) -> Flight | None:
    """The flight along a route of `hops` hops, after `seconds`. None once the drone is at rest."""
    flying = min(hops * HOP_SECONDS, LONGEST_FLIGHT)
    if not hops or seconds >= flying + RESTING_SECONDS:
        return None
    return Flight(flown=min(seconds / flying, 1), rested=max(seconds - flying, 0) / RESTING_SECONDS)
