from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, SEEN, Steps


def layers(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Finish one layer before starting the next."""
    came_from = {start: start}  # The reached set.
    layer = [start]
    yield NEW, start
    if start == target:
        return [start]
    while layer:
        next_layer = []
        for here in layer:
            yield EXPAND, here
            for there in graph.neighbours(here):
                if there not in came_from:
                    came_from[there] = here
                    next_layer.append(there)
                    yield NEW, there
                    if there == target:
                        return route_to(target, came_from)
                else:
                    yield SEEN, there
        layer = next_layer
    return None


SEARCH = Search(name="layers", title="Layered BFS", run=layers, frontier=Frontier.LAYERS)
