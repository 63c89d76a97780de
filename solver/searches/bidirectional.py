from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, MEET, NEW, ROUND, SEEN, Steps


def bidirectional(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Search from the start and the target, taking turns."""
    # Each side has a came_from: also its reached set.
    ours, theirs = {start: start}, {target: target}
    layer, their_layer = [start], [target]
    yield NEW, start
    if start == target:
        return [start]
    yield NEW, target
    while layer and their_layer:
        next_layer = []
        yield ROUND, layer[0]
        for here in layer:
            yield EXPAND, here
            for there in graph.neighbours(here):
                if there in theirs:
                    yield MEET, there
                    route = route_to(here, ours)
                    route += route_to(there, theirs)[::-1]
                    return route if start in ours else route[::-1]
                if there not in ours:
                    ours[there] = here
                    next_layer.append(there)
                    yield NEW, there
                else:
                    yield SEEN, there
        layer, their_layer = their_layer, next_layer
        ours, theirs, graph = theirs, ours, graph.backward()
    return None


SEARCH = Search(
    name="bidirectional",
    title="Both ends",
    run=bidirectional,
    frontier=Frontier.BOTH_ENDS,
    round_number=lambda rounds: rounds // 2,  # The two sides take turns.
    prune=Pruning.NONE,
)
