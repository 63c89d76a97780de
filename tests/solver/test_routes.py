from math import comb
from random import Random

from solver import solve
from solver.board import Problem
from solver.method import Method
from solver.routes import AllRoutes
from tests import published, truth


def test_counts_match_the_published_triangle():
    targets = [(n, k) for n in range(10) for k in range(n + 1)]
    assert [solve(*target, count=True).routes for target in targets] == published.ROUTE_COUNTS


def test_far_counts_are_exact():
    assert solve(150, 150, count=True).routes == comb(100, 50)  # Any order of two kinds of hop.
    assert solve(300, 0, count=True).routes == comb(150, 75)
    assert solve(299, 0, count=True).routes > 2**160


def test_paging_gives_every_route_once_and_the_box_holds_fewer():
    problem = Problem((7, 0))
    routes = AllRoutes(problem, 5, Method().area(problem))
    list(routes.work())
    assert (routes.count, routes.count_in_area) == (100, 88)
    pages = {tuple(routes.route(number)) for number in range(100)}
    assert len(pages) == 100
    for route in pages:
        truth.assert_legal(route, (7, 0))
        assert len(route) == 6


def test_counts_on_random_boards():
    random = Random(5)
    for _ in range(120):
        target, options = truth.random_problem(random)
        answer = solve(*target, count=True, algorithm="astar", **options)
        allowed = truth.free(options["board"], options["blocked"])
        assert answer.routes == truth.count_routes(
            target, answer.hops or 0, options["start"], options["leaper"], allowed
        )
