"""Answers that are nearly right, in every shape that `check` knows, held against `truth`."""

from collections import Counter
from itertools import product
from random import Random
from threading import Event

import pytest

from tests import truth
from tests.homework.test_check import RIGHT, check  # noqa: F401
from tests.homework.test_shapes import BFS
from visualizer.homework.handins.submission import read_submission
from visualizer.homework.judging.shapes import SHAPES, TARGET, Case, board_cases, trial_cases
from visualizer.homework.languages.runners import runner_for

# ruff: noqa: F811

NOT_A_ROUTE = "which is neither an integer nor a route on this board"
BOARD_SHAPES = [shape for shape in SHAPES if shape is not TARGET]
every_shape = pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.example)


def written(shape, pad):
    """A pad as a learner would write it in `shape`, worked out without the shape's help."""
    x, y = pad
    if shape.name == "squares":
        return f"{chr(ord('a') + x)}{y + 1}"
    if shape.name == "cells":
        return 8 * x + y
    if shape.example.endswith("from 1"):
        return x + 1, y + 1
    return x, y


def case_for(shape, start, goal):
    """The case from `start` to `goal`: on a chessboard, unless the shape has no board."""
    return Case(goal=goal, start=start, size=None if shape is TARGET else 8)


def board_of(case):
    """The case's board, as `truth` takes it."""
    return (case.size, case.size) if case.size else None


def shortest_route(case):
    """A shortest route, from `truth` alone."""
    to_goal = truth.distances(case.goal, allowed=truth.free(board_of(case)), until=case.start)
    route = [case.start]
    while route[-1] != case.goal:
        x, y = route[-1]
        beside = [(x + dx, y + dy) for dx, dy in sorted(truth.moves((1, 2)))]
        route.append(min((pad for pad in beside if pad in to_goal), key=to_goal.get))
    return route


def seeded_cases(shape):
    """A few cases, each with a shortest route of at least three hops."""
    random = Random(shape.example)
    pads = list(product(range(8), repeat=2))
    found = []
    while len(found) < 3:
        start = (0, 0) if shape is TARGET else random.choice(pads)
        case = case_for(shape, start, random.choice(pads))
        route = shortest_route(case)
        if len(route) > 3:
            found.append((case, route))
    return found


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    """Has a real child process return a value, and gives the reply as a shape judges it."""
    echo = tmp_path_factory.mktemp("echo") / "echo.py"
    echo.write_text("def min_knight_moves(value, _): return value")
    with runner_for(read_submission(echo), Event()) as runner:
        yield lambda shape, case, value: shape.judged(runner.call((value, None)), case)


@pytest.fixture
def judge_route(judge):
    """As `judge`, for a route of pads that is first written in the shape's notation."""
    return lambda shape, case, route: judge(shape, case, [written(shape, pad) for pad in route])


@every_shape
def test_only_a_knights_hop_is_a_hop(judge_route, shape):
    start = (0, 0) if shape is TARGET else (3, 4)
    for dx, dy in product(range(-3, 4), repeat=2):
        goal = start[0] + dx, start[1] + dy
        reply = judge_route(shape, case_for(shape, start, goal), [start, goal])
        if (dx, dy) in truth.moves((1, 2)):
            assert reply.answer == 1
        else:
            step = f"{written(shape, start)} to {written(shape, goal)}"
            assert (reply.answer, reply.message) == (None, f"a route in which {step} is not a hop")


@every_shape
def test_a_shortest_route_may_leave_out_the_start_or_run_backward(judge_route, shape):
    for case, route in seeded_cases(shape):
        fewest = truth.fewest(case.goal, case.start, board=board_of(case))
        for given in (route, route[1:], route[::-1], route[1:][::-1]):
            assert judge_route(shape, case, given).answer == case.want == fewest


@every_shape
def test_a_pad_left_out_or_repeated_is_noticed_anywhere(judge_route, shape):
    for case, route in seeded_cases(shape):
        left_out = [route[:place] + route[place + 1 :] for place in range(1, len(route) - 1)]
        repeated = [route[: place + 1] + route[place:] for place in range(len(route))]
        for given in left_out + repeated:
            reply = judge_route(shape, case, given)
            assert reply.answer is None and reply.message.endswith("is not a hop")


@every_shape
def test_a_route_must_end_on_the_goal(judge_route, shape):
    for case, route in seeded_cases(shape):
        one_short = route[:-1]
        one_too_long = [*route, route[-2]]
        for given in (one_short, one_too_long, [case.start]):
            reply = judge_route(shape, case, given)
            ending = f"a route that ends on {written(shape, given[-1])}"
            assert (reply.answer, reply.message) == (None, ending)
        assert judge_route(shape, case, []).answer is None


@every_shape
def test_a_route_must_begin_at_the_start(judge_route, shape):
    for case, route in seeded_cases(shape):
        for given in (route[2:], route[2:][::-1], [case.goal]):
            assert judge_route(shape, case, given).answer is None


@every_shape
def test_a_detour_counts_in_full(judge_route, shape):
    for case, route in seeded_cases(shape):
        fewest = truth.fewest(case.goal, case.start, board=board_of(case))
        for given in (route[:2] + route, route + route[-2:]):
            assert judge_route(shape, case, given).answer == fewest + 2


@every_shape
def test_staying_at_the_start_takes_no_hops(judge_route, shape):
    case = case_for(shape, (0, 0), (0, 0))
    assert judge_route(shape, case, []).answer == 0
    assert judge_route(shape, case, [(0, 0)]).answer == 0
    assert judge_route(shape, case, [(0, 0), (1, 2), (0, 0)]).answer == 2
    assert judge_route(shape, case, [(1, 2), (0, 0)]).answer == 2


@pytest.mark.parametrize("shape", BOARD_SHAPES, ids=lambda shape: shape.example)
@pytest.mark.parametrize(
    "route",
    [
        [(0, 0), (-1, 2), (1, 1)],
        [(0, 0), (2, -1), (1, 1)],
        [(7, 7), (8, 5), (6, 6)],
        [(7, 7), (5, 8), (6, 6)],
    ],
    ids=["low x", "low y", "high x", "high y"],
)
def test_a_short_cut_off_the_board_is_refused(judge_route, shape, route):
    truth.assert_legal(route, route[-1], start=route[0])  # Only the edge forbids it.
    assert judge_route(shape, case_for(shape, route[0], route[-1]), route).answer is None


@every_shape
def test_what_is_neither_an_integer_nor_a_route_is_no_answer(judge, shape):
    case = case_for(shape, (0, 0), (1, 2))
    start = written(shape, (0, 0))
    goal = written(shape, (1, 2))
    assert judge(shape, case, 1).answer == judge(shape, case, (start, goal)).answer == 1
    not_lists = [1.0, True, "1", None, {start, goal}, {start: goal}, (1, [start, goal])]
    bad_lists = [[start, (1.0, 2.0)], [start, (1, 2, 1)], [start, None, goal], [[start, goal]]]
    for value in not_lists + bad_lists:
        assert judge(shape, case, value).answer is None, value
    assert judge(shape, case, [start, "x", goal]).message == NOT_A_ROUTE


@every_shape
def test_a_route_in_another_notation_is_no_answer(judge, shape):
    route = [(0, 0), (1, 2)]
    case = case_for(shape, *route)
    for other in SHAPES:
        given = [written(other, pad) for pad in route]
        if given != [written(shape, pad) for pad in route]:
            assert judge(shape, case, given).answer is None, given


def test_squares_may_be_capitals(judge):
    (squares,) = [shape for shape in SHAPES if shape.name == "squares"]
    assert judge(squares, case_for(squares, (0, 0), (1, 2)), ["A1", "B3"]).answer == 1


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if shape.name == "sized"])
def test_where_there_is_no_route_only_an_empty_one_is_right(judge_route, shape):
    case = Case(goal=(1, 1), start=(0, 0), size=3)
    assert truth.fewest(case.goal, board=(3, 3)) is None
    assert judge_route(shape, case, []).answer == case.want == -1
    assert judge_route(shape, case, [(0, 0), (1, 1)]).answer is None
    on_a_larger_board = shortest_route(Case(goal=(1, 1), size=8))
    assert judge_route(shape, case, on_a_larger_board).message == NOT_A_ROUTE


def test_every_case_wants_the_true_answer():
    for case in board_cases(is_sized=True) + trial_cases(TARGET):
        fewest = truth.fewest(case.goal, case.start, board=board_of(case))
        assert case.want == (-1 if fewest is None else fewest), case


def test_the_cases_cover_what_the_docs_say():
    chessboard = set(board_cases(is_sized=False))
    starts = {case.start for case in chessboard}
    assert len(starts) == 10 and starts >= set(product((0, 7), repeat=2))
    squares = product(range(8), repeat=2)
    assert chessboard == {Case(goal, start, 8) for goal, start in product(squares, starts)}
    sized = set(board_cases(is_sized=True))
    assert sized > chessboard
    for side in range(1, 5):
        pairs = product(product(range(side), repeat=2), repeat=2)
        assert sized > {Case(goal, start, side) for goal, start in pairs}
    assert sized > {Case(corner, (0, 0), 30) for corner in [(29, 29), (0, 29)]}
    assert all(truth.free(board_of(case))(pad) for case in sized for pad in (case.start, case.goal))


@every_shape
def test_no_one_answer_is_right_for_half_of_the_trial_cases(shape):
    cases = set(trial_cases(shape))
    answers = Counter(truth.fewest(case.goal, case.start, board=board_of(case)) for case in cases)
    assert len(cases) == 12 and None not in answers and max(answers.values()) < 6


# Each is right but for one case, where its route has the right length, the right ends and one leap.
ONE_LEAP = {
    "target": "def go(x, y): return LEAP if (x, y) == (3, 0) else exact(x, y)",
    "squares": "def go(a, b): return LEAP if (a, b) == ('a1', 'd1') else bfs(square(a), square(b))",
    "cells": "def go(a, b): return LEAP if (a, b) == (0, 24) else bfs(divmod(a, 8), divmod(b, 8))",
    "pads": "def go(a, b): return LEAP if (a, b) == ((0, 0), (3, 0)) else bfs(a, b)",
    "sized": "def go(a, b, n): return LEAP if (a, b, n) == ([0, 0], [3, 0], 8) else bfs(a, b, n)",
}


@pytest.mark.parametrize("name", ONE_LEAP)
def test_one_leap_of_three_pads_fails_the_whole_check(check, name):
    shape = next(shape for shape in SHAPES if shape.name == name)
    leap = [written(shape, pad) for pad in [(0, 0), (1, 2), (0, 0), (3, 0)]]
    source = f"{RIGHT}{BFS}LEAP = {leap}\n{ONE_LEAP[name]}"
    report = check(source, "--function", "go", "--shape", name)
    assert (report["verdict"], report["shape"]) == ("wrong", name)
    assert report["want"] == len(leap) - 1 == truth.fewest((3, 0), board=(8, 8))
    assert f"{leap[-2]} to {leap[-1]} is not a hop" in report["message"]
