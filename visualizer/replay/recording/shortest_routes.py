"""Every shortest route, counted a little at a time, with one of them picked out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from solver.board import Board, Pad, Route
from solver.routes import AllRoutes
from visualizer.replay.arrays import Indices
from visualizer.replay.recording.run import SearchRun


class RoutePads:
    def __init__(self, board: Board, rows: Indices) -> None:
        self.board = board
        self.rows = rows  # For each pad: x, y, its hops, and a bit for each hop that goes on.


class ShortestRoutes(NamedTuple):
    pads: RoutePads
    is_counted: bool = False
    total: int | None = None  # None if they cover too many pads to count.
    in_area: int = 0  # Those that keep to the search's own area.
    page: int | None = None  # Which is picked out. None shows the search's own route.
    route: Route | None = None


class RouteCounter:
    def __init__(self, run: SearchRun, fewest: int) -> None:
        self._all = AllRoutes(run.problem, fewest, run.trace.area)
        self._board = run.problem.board
        no_rows = np.zeros((0, 4), np.intp)
        self.routes = ShortestRoutes(pads=RoutePads(board=self._board, rows=no_rows))
        self._tasks = self._count_and_collect()

    @property
    def is_done(self) -> bool:
        return self.routes.is_counted

    def work(self) -> None:
        next(self._tasks, None)

    def turn(self, pages: int) -> None:
        if not self.routes.total:
            return
        if self.routes.page is not None:
            page = (self.routes.page + pages) % self.routes.total
        else:
            page = 0 if pages > 0 else self.routes.total - 1
        self.routes = self.routes._replace(page=page, route=self._all.route(page))

    def _count_and_collect(self) -> Iterator[None]:
        """Count the routes, then collect their pads a layer at a time. Yields after each slice."""
        yield from self._all.work()
        rows = [self.routes.pads.rows]
        for hops, (layer, onward) in enumerate(pairwise([*self._all.layers, {}])):
            rows.append(np.array([(*pad, hops, self._bits(pad, onward)) for pad in layer], np.intp))
            yield
        self.routes = ShortestRoutes(
            pads=RoutePads(self._board, np.concatenate(rows)),
            is_counted=True,
            total=self._all.count,
            in_area=self._all.count_in_area,
        )

    def _bits(self, pad: Pad, onward: dict[Pad, int]) -> int:
        """A bit for each hop from `pad` that lands in the next layer."""
        landings = self._board.landings(pad)[: len(self._board.hops)]  # A graph needs no bits.
        return sum(1 << bit for bit, to in enumerate(landings) if to in onward)
