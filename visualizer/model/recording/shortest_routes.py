"""Every shortest route, counted a little at a time, with one of them picked out."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from solver.board import Route
from solver.routes import AllRoutes
from visualizer.model.recording.pad_index import Indices
from visualizer.model.recording.run import Run


class ShortestRoutes:
    def __init__(self, run: Run, fewest: int) -> None:
        self.tally = AllRoutes(run.problem, fewest, run.trace.area)
        self.board = run.problem.board
        self.is_done = False
        self.page: int | None = None  # None shows the search's own route.
        self.route: Route | None = None
        # A row for each pad on some route: x, y, its hops, and a bit for each hop that goes on.
        self.web: Indices = np.zeros((0, 4), np.intp)
        self._tasks = self._count_and_weave()

    def work(self) -> None:
        self.is_done = next(self._tasks, True) is True

    def _count_and_weave(self) -> Iterator[None]:
        yield from self.tally.work()
        hops, rows = list(enumerate(self.board.hops)), [self.web]
        for depth, (layer, onward) in enumerate(pairwise([*self.tally.layers, {}])):
            own = [
                (x, y, depth, sum(1 << n for n, (dx, dy) in hops if (x + dx, y + dy) in onward))
                for x, y in layer
            ]
            rows.append(np.array(own, np.intp))
            yield
        self.web = np.concatenate(rows)

    def turn(self, pages: int) -> None:
        if count := self.tally.count:
            first_turn = 0 if pages > 0 else -1
            self.page = (first_turn if self.page is None else self.page + pages) % count
            self.route = self.tally.route(self.page)
