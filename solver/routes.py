"""Every shortest route: their exact number, and any one of them, without listing them all."""

from collections.abc import Generator, Iterator

from solver.area import Area
from solver.board import Pad, Problem, Route

MOST_PADS = 400_000
PAUSE_EVERY = 100


class AllRoutes:
    """The pads that lie on a shortest route. Run `work` to its end before asking anything."""

    def __init__(self, problem: Problem, fewest: int, area: Area | None = None) -> None:
        self.problem = problem
        self.fewest = fewest
        self.area = area or Area(problem.board)
        self.count: int | None = None  # Stays None if there are too many pads to count over.
        self.count_in_area = 0
        self.layers: list[dict[Pad, int]] = []  # For each pad, its routes onward to the target.

    def work(self) -> Iterator[None]:
        """Count the routes, pausing often so that a window can stay alive."""
        ways = yield from self._count_backward()
        if ways is None:
            return
        start = self.problem.start
        in_area = {start: 1}  # For each pad on a route, the routes to it within the area.
        self.layers = [{start: ways[0][start]}]
        for onward in ways[1:]:
            previous = in_area
            in_area = {}
            for number, (pad, routes) in enumerate(previous.items()):
                for to in self.hops_into(pad, onward):
                    in_area[to] = in_area.get(to, 0) + (routes if self.area.allows(to) else 0)
                if number % PAUSE_EVERY == 0:
                    yield
            self.layers.append({pad: onward[pad] for pad in in_area})
        self.count = ways[0][start]
        self.count_in_area = in_area[self.problem.target]

    def _count_backward(self) -> Generator[None, None, list[dict[Pad, int]] | None]:
        """BFS from the target that adds up routes, and drops pads too far from the start."""
        board = self.problem.board.backward
        target = self.problem.target
        from_start = board.lower_bound_to(self.problem.start)
        layers = [{target: 1}]
        older: dict[Pad, int] = {}  # The layer before the one that is being expanded.
        pad_count = 0
        for hops_left in reversed(range(self.fewest)):
            layer: dict[Pad, int] = {}
            for number, (pad, routes) in enumerate(layers[-1].items()):
                for to in board.landings(pad):
                    if to in layer:
                        layer[to] += routes
                    elif to not in older and from_start(to) <= hops_left and board.is_free(to):
                        layer[to] = routes
                if number % PAUSE_EVERY == 0:
                    yield
            older = layers[-1]
            layers.append(layer)
            pad_count += len(layer)
            if pad_count > MOST_PADS:
                return None
        return layers[::-1]

    def hops_into(self, pad: Pad, layer: dict[Pad, int]) -> list[Pad]:
        return [to for to in self.problem.board.landings(pad) if to in layer]

    def route(self, number: int) -> Route:
        """Route `number`, from 0, in the order that tries the hops clockwise."""
        route = [self.problem.start]
        for layer in self.layers[1:]:
            for to in self.hops_into(route[-1], layer):
                if number < layer[to]:
                    route.append(to)
                    break
                number -= layer[to]
        return route
