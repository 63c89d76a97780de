from random import Random

import pytest

from solver import solve
from solver.board import Board, Problem
from solver.reachability import obstacle
from tests import truth


def ring_round(x, y):
    return [(x + dx, y + dy) for dx, dy in truth.moves((1, 2))]


@pytest.mark.parametrize(
    ("target", "options", "reason"),
    [
        ((1900, -1900), {"blocked": ring_round(1900, -1900)}, "target is walled in"),
        ((50, 3), {"blocked": ring_round(0, 0)}, "start is walled in"),
        ((1, 0), {"leaper": (1, 3)}, "colour"),
        ((1, 0), {"leaper": (2, 4)}, "multiples of 2"),
        ((1, 1), {"board": (3, 3)}, "edges"),
        (
            (1999, 1999),
            {"board": (2000, 2000), "blocked": [(x, y) for x in (900, 901) for y in range(2000)]},
            "walls",
        ),
    ],
)
def test_unreachable_says_why_without_searching(target, options, reason):
    answer = solve(*target, **options)
    assert (answer.outcome, answer.expanded) == ("unreachable", 0)
    assert reason in answer.reason


def test_one_gap_in_a_vast_pen_is_found():
    sides = range(-901, 902)
    pen = {pad for edge in (-901, -900, 900, 901) for n in sides for pad in ((edge, n), (n, edge))}
    assert "start is walled in" in obstacle(Problem((1500, 0), board=Board(blocked=frozenset(pen))))
    assert obstacle(Problem((1500, 0), board=Board(blocked=frozenset(pen - {(-900, 17)})))) is None


def test_agrees_with_bfs_on_random_boards():
    random = Random(3)
    for _ in range(700):
        target, options = truth.random_problem(random)
        board = Board(options["leaper"], options["board"], frozenset(options["blocked"]))
        has_route = truth.fewest(target, **options, rim=16) is not None
        assert (obstacle(Problem(target, options["start"], board)) is None) == has_route
