import json
from collections import Counter
from dataclasses import asdict
from itertools import islice, product
from random import Random

import numpy as np
import pytest

from solver import min_knight_moves, shortest_route, solve
from solver.answer import search_for
from solver.board import Board, Problem
from solver.method import Method
from solver.searches import EXACT
from solver.steps import AGAIN, BETTER, NEW, OUTSIDE, ROUND, SEEN
from tests import published, replay, truth

NAMES = EXACT


def steps(target, algorithm="layers", prune=None, board=None):
    problem, method = Problem(target, board=board or Board()), Method(algorithm, prune)
    return (step[:3] for step in replay.full_steps(problem, method))


@pytest.mark.parametrize(
    ("target", "hops"),
    [
        ((2, 1), 1),
        ((3, 3), 2),
        ((-1, -1), 2),
        ((1, 0), 3),
        ((2, 2), 4),
        ((5, 5), 4),
        ((0, 0), 0),
        ((-300, 0), 150),
    ],
)
def test_shortest_route(target, hops):
    route = shortest_route(*target)
    truth.assert_legal(route, target)
    assert len(route) - 1 == hops


def test_shortest_route_is_the_one_that_the_search_finds():
    random, near = Random(1), range(-13, 14)
    far = [(random.randint(-70, 70), random.randint(-70, 70)) for _ in range(40)]
    for target in [*product(near, near), *far, (150, 150), (-299, 1), (2, -298), (0, 300)]:
        assert shortest_route(*target) == solve(*target).route, target


def test_shortest_route_reaches_far_and_refuses_beyond_its_limit():
    route = shortest_route(-30_000, 7_001)
    truth.assert_legal(route, (-30_000, 7_001))
    assert len(route) - 1 == min_knight_moves(-30_000, 7_001)
    for target in ((10**9, 10**9), (2_000_001, 0)):
        with pytest.raises(ValueError, match="1,000,000 hops"):
            shortest_route(*target)


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64])
def test_every_number_may_be_one_of_numpys(kind):
    options = {
        "start": (1, 0),
        "margin": 100,
        "leaper": (1, 2),
        "board": (120, 9),
        "blocked": [(2, 2)],
    }
    own = {key: np.array(value, kind)[()] for key, value in options.items()}
    answer = solve(kind(110), kind(3), **own, count=True)
    assert answer == solve(110, 3, **options, count=True) and answer.outcome == "found"
    assert json.dumps(asdict(answer))  # It would refuse numpy's numbers.
    assert json.dumps(shortest_route(kind(120), kind(9))) == json.dumps(solve(120, 9).route)


def test_hops_are_tried_clockwise_with_their_verdicts():
    reported = list(islice(steps((-7, 4)), 200))
    assert [pad for _, pad, _ in reported[3:11]] == [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-1, -2),
        (-2, -1),
        (-2, 1),
        (-1, 2),
    ]
    verdicts = {(kind, pad) for kind, pad, _ in reported}
    assert {(SEEN, (0, 0)), (OUTSIDE, (4, 2)), (NEW, (-4, 2)), (NEW, (3, 3))} <= verdicts


@pytest.mark.parametrize(
    ("leaper", "sizes"), [((1, 2), published.KNIGHT_LAYERS), ((2, 3), published.ZEBRA_LAYERS)]
)
def test_unpruned_layers_match_published_sizes(leaper, sizes):
    layers = Counter(
        hops for kind, _, hops in steps((70, 0), prune="none", board=Board(leaper)) if kind is NEW
    )
    assert [layers[hops] for hops in range(len(sizes))] == sizes


@pytest.mark.parametrize("algorithm", NAMES)
def test_default_pruning_is_exact_for_the_knight(algorithm):
    found = truth.distances(depth=8)
    for target in ((x, y) for x in range(-7, 8) for y in range(-7, 8)):
        answer = solve(*target, algorithm=algorithm)
        truth.assert_legal(answer.route, target)
        assert answer.hops == found[target]


@pytest.mark.parametrize("algorithm", NAMES)
def test_every_search_is_exact_on_random_boards(algorithm):
    random, outcomes = Random(algorithm), Counter()
    for _ in range(150):
        target, options = truth.random_problem(random)
        answer = solve(*target, algorithm=algorithm, **options)
        assert answer.hops == answer.fewest == truth.fewest(target, **options, rim=24), (
            target,
            options,
        )
        if answer.route:
            truth.assert_legal(answer.route, target, **options)
        outcomes[answer.outcome] += 1
    assert outcomes.keys() == {"found", "unreachable"}


@pytest.mark.parametrize("algorithm", NAMES)
def test_own_pruning_reports_the_truth_beside_its_result(algorithm):
    random, misses = Random(7), 0
    for _ in range(60):
        target, options = truth.random_problem(random)
        answer = solve(
            *target, algorithm=algorithm, prune="box", margin=random.randint(0, 2), **options
        )
        assert answer.fewest == truth.fewest(target, **options, rim=24)
        misses += answer.hops != answer.fewest
    assert misses


@pytest.mark.parametrize("algorithm", NAMES)
def test_published_answers_on_finite_boards(algorithm):
    for start, target, side, hops in published.ON_BOARDS:
        assert solve(*target, start=start, board=(side, side), algorithm=algorithm).hops == hops


@pytest.mark.parametrize("algorithm", NAMES)
def test_shortcuts_are_dropped_off_the_classic_board(algorithm):
    assert solve(-4, 2, blocked=[(2, 1)], algorithm=algorithm).hops == 2
    assert solve(4, 2, blocked=[(2, 1)], algorithm=algorithm).hops == 4
    assert solve(2, 0, leaper=(1, 4), algorithm=algorithm).hops == 2
    long_wall = [(x, y) for x in (2, 3) for y in range(-14, 15)]
    detour = solve(6, 0, blocked=long_wall, algorithm=algorithm)
    assert detour.hops == truth.fewest((6, 0), blocked=long_wall)


def test_too_tight_a_box():
    assert (solve(1, 0, margin=1).hops, solve(1, 0, margin=1).fewest) == (5, 3)
    assert solve(2, 0, leaper=(1, 4), prune="box").hops == 6
    nothing = solve(1, 0, margin=0)
    assert (nothing.outcome, nothing.fewest) == ("unreachable", 3)


@pytest.mark.parametrize("algorithm", ["queue", "bidirectional", "astar"])
def test_edge_of_the_classic_range(algorithm):
    assert solve(-299, 0, algorithm=algorithm).hops == min_knight_moves(299, 0) == 151


def test_parity_keeps_astar_on_the_route():
    assert [solve(x, 0, algorithm="astar").expanded for x in (299, 300)] == [151, 150]


def test_sweeps_lower_costs_again_and_end_on_an_idle_pass():
    kinds = [kind for kind, _, _ in steps((-7, -4), "sweeps")]
    last_pass = kinds[len(kinds) - kinds[::-1].index(ROUND) :]
    assert BETTER in kinds
    assert not {NEW, BETTER} & set(last_pass)


def test_classic_mistakes():
    assert solve(1, 1, algorithm="clipped").hops == 4
    assert solve(8, 4, algorithm="manhattan").hops == 6
    wandering = solve(5, 5, algorithm="stack")
    truth.assert_legal(wandering.route, (5, 5))
    assert wandering.hops > 20
    assert wandering.fewest == 4
    assert search_for(Problem((5, 5)), Method("stack", "none"), 100_000).outcome == "gave-up"
    late, early = (
        sum(kind in (NEW, AGAIN) for kind, _, _ in steps((10, 10), name, "none"))
        for name in ("late-marking", "queue")
    )
    assert late > 200 * early
    copies = Counter(
        hops for kind, _, hops in steps((4, 4), "no-reached-set") if kind in (NEW, AGAIN)
    )
    assert solve(40, 40, algorithm="no-reached-set").reason == "it met the limit of 1,000,000 steps"
    assert [copies[hops] for hops in range(5)] == [8**hops for hops in range(5)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"blocked": [(3, 3)]}, "target .* is on a wall"),
        ({"blocked": [(0, 0)]}, "start .* is on a wall"),
        ({"board": (3, 3)}, "off the 3×3 board"),
        ({"board": (0, 3)}, "width and height"),
        ({"leaper": (0, 0)}, "never moves"),
        ({"leaper": (1, 11)}, "0 to 10"),
        ({"blocked": 5}, "list of pads"),
        ({"blocked": None}, "list of pads"),
        ({"blocked": (1, 2)}, "each pad in blocked"),
        ({"board": 8}, "two whole numbers"),
        ({"algorithm": ["astar"]}, "Unknown algorithm"),
        ({"margin": -1}, "negative"),
        ({"margin": 1.5}, "whole number"),
        ({"algorithm": "astra"}, "Did you mean 'astar'"),
        ({"prune": "tight"}, "box, quadrant, none"),
        ({"start": (1, 2, 3)}, "two whole numbers"),
        ({"start": (5000, 0), "leaper": (1, 3)}, "±2,000"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        solve(3, 3, **options)
