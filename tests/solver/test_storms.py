"""Pads that cost more to land on, held against a separate Dijkstra."""

import json
from collections import Counter
from hashlib import sha256
from random import Random

import numpy as np
import pytest

from solver import solve
from solver.board import Board, Problem
from solver.method import Method
from solver.searches import EXACT
from tests import replay, truth

HEED_COSTS = ("dijkstra", "astar", "sweeps")


@pytest.mark.parametrize("algorithm", EXACT)
def test_costs_and_hops_on_random_boards(algorithm):
    random, seen = Random(algorithm), Counter()
    for _ in range(50):
        target, options = truth.random_problem(random)
        costs = truth.random_costs(random, options)
        answer = solve(*target, algorithm=algorithm, costs=costs, **options)
        assert answer.cheapest == truth.cheapest(target, costs, **options)
        assert answer.fewest == truth.fewest(target, **options, rim=24)
        if answer.route is None:
            assert (answer.cost, answer.cheapest) == (None, None)
            continue
        truth.assert_legal(answer.route, target, **options)
        assert answer.hops == len(answer.route) - 1
        assert answer.cost == sum(costs.get(pad, 1) for pad in answer.route[1:])
        if algorithm in HEED_COSTS:
            assert answer.cost == answer.cheapest
        else:
            assert answer.hops == answer.fewest
        seen[answer.cost > answer.cheapest, answer.hops > answer.fewest] += 1
    assert seen[(False, True) if algorithm in HEED_COSTS else (True, False)]


@pytest.mark.parametrize("algorithm", HEED_COSTS)
def test_costs_turn_pruning_off_and_asking_for_it_gives_the_truth_too(algorithm):
    costs = {(x, y): 99 for x in (2, 3) for y in range(-8, 9)}
    cheapest = truth.cheapest((6, 0), costs)
    assert solve(6, 0, costs=costs, algorithm=algorithm).cost == cheapest < 99
    boxed = solve(6, 0, costs=costs, algorithm=algorithm, prune="box")
    assert boxed.cost > 99 and boxed.cheapest == cheapest


def test_with_no_storms_a_cost_is_the_hops():
    for answer, hops in ((solve(5, 5), 4), (solve(10**6, 0), 500_000), (solve(3, 3, costs={}), 2)):
        assert (answer.cost, answer.cheapest) == (hops, hops)
    assert (solve(1, 0, margin=1).cost, solve(1, 0, margin=1).cheapest) == (5, 3)


# The digests were taken from version 1.0, whose steps are released: saved positions count them.
# In the order in which the digests number them.
KINDS = ["ROUND", "EXPAND", "CUT", "NEW", "BETTER", "AGAIN", "SEEN", "OUTSIDE", "BLOCKED"]


@pytest.mark.parametrize(
    ("algorithm", "digest"),
    [("astar", "8e6232e1fb1b"), ("sweeps", "baef2e51e8a5"), ("manhattan", "8db618894e68")],
)
def test_with_no_storms_the_steps_are_those_of_the_release(algorithm, digest):
    random, steps = Random(1), []
    for _ in range(30):
        target, options = truth.random_problem(random)
        board = Board(options["leaper"], options["board"], frozenset(options["blocked"]))
        problem, method = Problem(target, options["start"], board), Method(algorithm, "box", 2)
        steps += [
            (KINDS.index(kind.name) + 1, pad, number)
            for kind, pad, number, _ in replay.full_steps(problem, method)
        ]
    assert sha256(json.dumps(steps).encode()).hexdigest()[:12] == digest


def test_a_cost_may_be_one_of_numpys_numbers():
    costs = {tuple(np.array([2, 1], np.int8)): np.uint8(10)}
    assert json.dumps(solve(4, 2, costs=costs).cost) == "11"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(({"costs": {(2, 1): bad}}, r"\(2, 1\) must be from 2 to 99") for bad in (1, 0, -3, 100)),
        ({"costs": {(2, 1): 2.5}}, "must be a whole number, not '2.5'"),
        ({"costs": {(2, 1): "5"}}, "must be a whole number"),
        ({"costs": [(2, 1, 5)]}, "Give a dict"),
        ({"costs": {2: 5}}, "each pad in costs"),
        ({"costs": {(2001, 0): 5}}, "±2,000"),
        ({"costs": {(2, 1): 5}, "blocked": [(2, 1)]}, r"\(2, 1\) is a wall"),
        ({"costs": {(x, y): 2 for x in range(251) for y in range(200)}}, "At most 50,000"),
    ],
)
def test_a_bad_cost_is_refused_by_name(options, cause):
    with pytest.raises(ValueError, match=cause):
        solve(3, 3, **options)
