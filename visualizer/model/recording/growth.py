"""How a search's work grows: it is run to pads farther and farther along a shortest route."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from solver.board import Problem
from solver.method import Method
from solver.tally import Tally, referee
from visualizer.model.recording.run import BATCH, Run

MOST_SAMPLES = 24  # Besides the start.
MOST_EXPANDED = 100_000  # By one sample. Larger searches pause the window as their dicts grow.


class Sample(NamedTuple):
    """The work of one whole search, to a pad whose shortest route has `hops` hops."""

    hops: int
    expanded: int


class Ending(Enum):
    """Why a curve has no more samples."""

    AT_TARGET = auto()
    TOO_MUCH_WORK = auto()
    LOST = auto()  # The search ended, and had not found the next pad.
    NO_ROUTE = auto()
    TOO_FAR = auto()  # Even finding the route to sample is too much work.


class Curve(NamedTuple):
    """What has been measured so far of one search."""

    distance: int = 0  # The fewest hops to the target, once they are known.
    samples: tuple[Sample, ...] = ()
    ending: Ending | None = None
    stopped_at: int | None = None  # The hops of a sample that could not be measured.


class GrowthMeter:
    """Measures the curve of a run's search, a little at each call of `work`."""

    def __init__(self, run: Run) -> None:
        self.curve = Curve()
        self._curves = _measure(run)

    def work(self) -> None:
        """Do about a millisecond of the measuring."""
        self.curve = next(self._curves)


def _measure(run: Run) -> Iterator[Curve]:
    """Yield the curve so far after each slice of work. Only the last has an ending."""
    if run.obstacle:
        yield Curve(ending=Ending.NO_ROUTE)
        return
    guide = referee(run.problem)
    yield from _advance(guide, Curve())
    route = guide.route
    if route is None:
        yield Curve(ending=Ending.TOO_FAR)
        return
    # Any first part of a shortest route is a shortest route, so route[hops] is `hops` away.
    distance = len(route) - 1
    stride = max(ceil(distance / MOST_SAMPLES), 1)
    curve = Curve(distance=distance)
    for hops in [*range(0, distance, stride), distance]:
        problem = replace(run.problem, target=route[hops])
        tally = yield from _search(problem, run.method, curve)
        if tally.route is None:
            ending = Ending.LOST if tally.returned else Ending.TOO_MUCH_WORK
            yield curve._replace(ending=ending, stopped_at=hops)
            return
        sample = Sample(hops=hops, expanded=tally.expanded)
        curve = curve._replace(samples=(*curve.samples, sample))
    yield curve._replace(ending=Ending.AT_TARGET)


def _search(problem: Problem, method: Method, curve: Curve) -> Generator[Curve, None, Tally]:
    """Run `method` on `problem` just as a pane would, and return its tally."""
    guide = referee(problem)
    if method.needs_true_route(problem.board):
        yield from _advance(guide, curve)
    tally = Tally(method.search.run(problem, method.area(problem, guide.route)))
    yield from _advance(tally, curve)
    return tally


def _advance(tally: Tally, curve: Curve) -> Iterator[Curve]:
    """Run a search to its end or to the limit, and yield `curve` unchanged after each slice."""
    while not tally.is_over and tally.expanded <= MOST_EXPANDED:
        tally.advance(BATCH)
        yield curve
    tally.steps.close()  # Frees its pads now.
