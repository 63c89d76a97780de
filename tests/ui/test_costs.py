"""A route's hops and its cost are two things: a search that weighs its hops is told truly."""

from heapq import heappop, heappush

import pytest

from solver.board import route_to
from solver.search import Frontier, Search
from solver.searches import SEARCHES
from solver.steps import BETTER, EXPAND, NEW, SEEN, Rounds
from tests import reading

STORM = (2, 1)


def dijkstra(problem, area):
    """Landing on the storm costs 5."""
    came_from, cost = {problem.start: problem.start}, {problem.start: 0}
    heap, rounds = [(0, problem.start)], Rounds()
    yield NEW, problem.start, 0
    while heap:
        so_far, pad = heappop(heap)
        if pad == problem.target:
            return route_to(pad, came_from)
        yield from rounds.report(pad, so_far)
        yield EXPAND, pad, so_far
        for dx, dy in problem.board.hops:
            to = pad[0] + dx, pad[1] + dy
            offer = so_far + (5 if to == STORM else 1)
            if to in cost and cost[to] <= offer:
                yield SEEN, to, offer
                continue
            kind = BETTER if to in cost else NEW
            cost[to], came_from[to] = offer, pad
            heappush(heap, (offer, to))
            yield kind, to, offer
    return None


@pytest.fixture(autouse=True)
def with_dijkstra(monkeypatch):
    search = Search(
        name="weighed",
        title="Weighed",
        run=dijkstra,
        frontier=Frontier.HEAP,
        estimate=lambda problem: lambda pad: 0,
    )
    monkeypatch.setitem(SEARCHES, "weighed", search)


def test_one_dear_hop_is_one_hop_at_a_cost_of_five(window):
    window.open(target=STORM, algorithm="weighed", prune="none", position="end", tree=True)
    assert reading.sentence(window).startswith("(2, 1) tops the heap at a cost of 5,")
    assert window.counter("hop") == 1
    assert "cost 5" in window.texts and "5 hops" not in window.text


def test_a_cheap_detour_is_not_called_a_miss(window):
    window.open(target=(4, 2), algorithm="weighed", prune="none", position="end")
    assert "a cost of 4" in reading.sentence(window) and "fewest" not in window.text
