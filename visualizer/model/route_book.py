"""Every shortest route, counted a little at a time, with one of them picked out."""

import numpy as np

from solver.board import Route
from solver.routes import AllRoutes
from visualizer.model.pad_index import Indices
from visualizer.model.run import Run


class RouteBook:
    def __init__(self, run: Run, fewest: int) -> None:
        self.routes = AllRoutes(run.problem, fewest, run.trace.area)
        self.is_done = False
        self.page: int | None = None  # None shows the search's own route.
        self.route: Route | None = None
        self.pads: Indices = np.zeros((0, 2), np.intp)  # Every pad that is on some route.
        self.depths: Indices = np.zeros(0, np.intp)  # How many hops into its routes each lies.
        self._counting = self.routes.work()
        self._layers: list[Indices] = []

    def work(self) -> None:
        if next(self._counting, True) is None:
            return
        layers = self.routes.layers
        if len(self._layers) < len(layers):
            self._layers.append(np.array(list(layers[len(self._layers)]), np.intp))
            return
        if layers:
            self.pads = np.concatenate(self._layers)
            self.depths = np.repeat(np.arange(len(layers)), [len(layer) for layer in layers])
        self.is_done = True

    def turn(self, pages: int) -> None:
        if count := self.routes.count:
            first_turn = 0 if pages > 0 else -1
            self.page = (first_turn if self.page is None else self.page + pages) % count
            self.route = self.routes.route(self.page)
