"""Checks that a graph's own h is what A* needs.

Our A* never reopens a vertex. So it is not enough that h never overestimates: along no edge may it
fall by more than the edge costs.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from solver.board import Board, Pad, Problem
from solver.cost import Cost, simplest
from solver.named_graph import NamedGraph
from solver.search import Search


class HeuristicFault(NamedTuple):
    """The vertex, or the two ends of the edge, at which h is wrong."""

    pads: tuple[Pad, ...]
    clause: str


@lru_cache(maxsize=2)  # The window asks several times in each frame, for up to two searches.
def heuristic_fault(problem: Problem, search: Search) -> HeuristicFault | None:
    """A fault in the h that A* uses on a graph, if there is a fault. On the grid, h is our own."""
    board = problem.board
    if not isinstance(board, NamedGraph) or search.priority != "g + h":
        return None
    h = board.estimate_to(problem.target)
    to_go, onward = _ways_to(problem.target, board)
    route = [problem.start] if problem.start in to_go else []
    while route and route[-1] != problem.target:
        route.append(onward[route[-1]])
    all_edges = [(pad, there) for pad in board.pads.values() for there in board.landings(pad)]
    # A fault on a cheapest route comes first, because only such a fault can mislead the search.
    # The start is left out of that route, because it is expanded first whatever its h.
    for pads, edges in ((route[1:], list(pairwise(route[1:]))), (list(to_go), all_edges)):
        for pad in pads:
            if h(pad) > to_go[pad]:
                return HeuristicFault((pad,), _overestimate(board.name_of(pad), h(pad), to_go[pad]))
        for here, there in edges:
            cost = board.hop_cost(here, there)
            if h(here) - h(there) > cost:
                edge = f"the edge from {board.name_of(here)} to {board.name_of(there)}"
                clause = f"h falls from {h(here):,} to {h(there):,} along {edge}"
                return HeuristicFault((here, there), f"{clause}, which costs only {cost:,}")
    return None


def _overestimate(name: str, h: Cost, to_go: Cost) -> str:
    if to_go == 0:
        return f"h({name}) is {h:,}, though {name} is the target"
    return f"h({name}) is {h:,}, though only {to_go:,} is left to go"


def _ways_to(target: Pad, board: Board) -> tuple[dict[Pad, Cost], dict[Pad, Pad]]:
    """For each vertex that can reach `target`, the least cost of that and the next vertex."""
    to_go: dict[Pad, Cost] = {}
    onward: dict[Pad, Pad] = {}
    heap: list[tuple[Cost, Pad, Pad]] = [(0, target, target)]
    while heap:
        cost, pad, following = heappop(heap)
        if pad not in to_go:
            to_go[pad], onward[pad] = simplest(cost), following
            for before in board.backward.landings(pad):
                heappush(heap, (cost + board.hop_cost(before, pad), before, pad))
    return to_go, onward
