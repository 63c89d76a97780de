"""How a search's work grows: it is run to pads farther and farther along a shortest route."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import takewhile
from math import ceil, dist
from typing import NamedTuple

from solver.board import Problem, Route
from solver.formula import min_knight_moves
from solver.method import Method
from solver.step_counter import StepCounter
from solver.truth import reference_search
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import BATCH, SearchRun

MOST_SAMPLES = 24  # Besides the start.
MOST_EXPANDED = 100_000  # By one sample. Larger searches pause the window as their dicts grow.


class Sample(NamedTuple):
    """The work of one whole search, to a pad whose shortest route has `hops` hops."""

    hops: int
    expanded: int


class CurveEnd(Enum):
    AT_TARGET = auto()
    TOO_MUCH_WORK = auto()
    LOST = auto()  # The search ended, and had not found the next pad.
    NO_ROUTE = auto()
    TOO_FAR = auto()  # Even finding the route to sample is too much work.
    WITHHELD = auto()  # A question about it is open.


class Curve(NamedTuple):
    distance: int = 0  # The fewest hops to the target, once they are known.
    samples: tuple[Sample, ...] = ()
    ending: CurveEnd | None = None
    stopped_at: int | None = None  # The hops of a sample that could not be measured.

    def played_by(self, moment: Moment) -> tuple[Sample, ...]:
        """The samples that took no more work than a pane has done, and at its end all of them."""
        if moment.is_end:
            return self.samples
        return tuple(takewhile(lambda sample: sample.expanded <= moment.expanded, self.samples))


class GrowthMeter:
    def __init__(self, run: SearchRun) -> None:
        self.curve = Curve()
        self._curves = _measure(run)

    def work(self) -> None:
        self.curve = next(self._curves)


def _measure(run: SearchRun) -> Iterator[Curve]:
    """Yield the curve so far after each slice of work. Only the last has an ending."""
    if run.truth.obstacle:
        yield Curve(ending=CurveEnd.NO_ROUTE)
        return
    route = yield from _shortest_route(run.problem)
    if route is None:
        yield Curve(ending=CurveEnd.TOO_FAR)
        return
    # Any first part of a shortest route is a shortest route, so route[hops] is `hops` away.
    distance = len(route) - 1
    stride = max(ceil(distance / MOST_SAMPLES), 1)
    curve = Curve(distance=distance)
    for hops in [*range(0, distance, stride), distance]:
        problem = replace(run.problem, target=route[hops])
        counter = yield from _search(problem, run.method, curve)
        if counter.route is None:
            ending = CurveEnd.LOST if counter.returned else CurveEnd.TOO_MUCH_WORK
            yield curve._replace(ending=ending, stopped_at=hops)
            return
        sample = Sample(hops=hops, expanded=counter.expanded)
        curve = curve._replace(samples=(*curve.samples, sample))
    yield curve._replace(ending=CurveEnd.AT_TARGET)


def _shortest_route(problem: Problem) -> Generator[Curve, None, Route | None]:
    """The route whose pads are sampled, or None if finding one is too much work."""
    if problem.board.is_classic:
        return _straightest_route(problem)
    guide = reference_search(problem.without_costs())
    yield from _advance(guide, Curve())
    return guide.route


def _straightest_route(problem: Problem) -> Route:
    """A shortest route for the knight on the open board, which keeps near the straight line.

    Along a bowed one, a search's box would swell and then shrink, and so would its work.
    """
    start_x, start_y = problem.start
    target_x, target_y = problem.target
    distance = min_knight_moves(*problem.offset)
    route = [problem.start]
    for hops in range(1, distance + 1):
        nearer = [
            (x, y)
            for x, y in problem.board.landings(route[-1])
            if min_knight_moves(target_x - x, target_y - y) == distance - hops
        ]
        share = hops / distance
        on_line = start_x + share * (target_x - start_x), start_y + share * (target_y - start_y)
        route.append(min(nearer, key=lambda pad: dist(pad, on_line)))
    return route


def _search(problem: Problem, method: Method, curve: Curve) -> Generator[Curve, None, StepCounter]:
    true_route = None
    if method.needs_true_route(problem.board):
        guide = reference_search(problem)
        yield from _advance(guide, curve)
        true_route = guide.route
    counter = StepCounter(method.steps(problem, true_route))
    yield from _advance(counter, curve)
    return counter


def _advance(counter: StepCounter, curve: Curve) -> Iterator[Curve]:
    """Run a search to its end or to the limit, and yield `curve` unchanged after each slice."""
    while not counter.is_over and counter.expanded <= MOST_EXPANDED:
        counter.advance(BATCH)
        yield curve
    counter.steps.close()  # Frees its pads now.
