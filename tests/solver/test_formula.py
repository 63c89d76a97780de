from random import Random

import pytest

from solver import min_knight_moves, solve
from solver.formula import lower_bound
from tests import published, truth


def test_closed_form_matches_unpruned_bfs_on_every_classic_target():
    found = truth.distances(depth=152)
    classic = [(x, y) for x in range(-300, 301) for y in range(abs(x) - 300, 301 - abs(x))]
    assert len(classic) == 180_601
    assert [pad for pad in classic if min_knight_moves(*pad) != found[pad]] == []


def test_closed_form_matches_published_sequences():
    assert [min_knight_moves(n, 0) for n in range(30)] == published.HOPS_ALONG_AXIS
    assert [min_knight_moves(n, n) for n in range(30)] == published.HOPS_ALONG_DIAGONAL


def test_huge_targets_are_one_hop_past_their_best_neighbour():
    random = Random(1)
    for _ in range(300):
        x, y = (random.randint(-(10**40), 10**40) for _ in range(2))
        neighbours = (min_knight_moves(x + dx, y + dy) for dx, dy in truth.moves((1, 2)))
        assert min_knight_moves(x, y) == 1 + min(neighbours)


def test_closed_form_refuses_fractions():
    with pytest.raises(TypeError):
        min_knight_moves(2.5, 1)


@pytest.mark.parametrize(
    "leaper", [(1, 2), (1, 3), (2, 3), (1, 4), (0, 1), (2, 2), (2, 6), (0, 3), (9, 10)]
)
def test_lower_bound_is_admissible_and_consistent(leaper):
    bound = lower_bound(leaper, (3, -2))
    for (x, y), hops in truth.distances((3, -2), leaper, depth=9).items():
        assert bound((x, y)) <= hops
        assert all(bound((x, y)) <= 1 + bound((x + dx, y + dy)) for dx, dy in truth.moves(leaper))


def test_the_argument_in_the_docs():
    """One step of the induction for the closed form, and its base cases inside a margin of 2."""
    for x in range(5, 200):
        for y in range(x + 1):
            assert min_knight_moves(x - 2, y - 1) == min_knight_moves(x, y) - 1
    for x, y in ((a, b) for a in range(5) for b in range(a + 1)):
        assert solve(x, y, margin=2).hops == truth.fewest((x, y))
    beside_axis = truth.distances(allowed=lambda pad: -2 <= pad[0] <= 5 and abs(pad[1]) <= 2)
    assert [beside_axis[x, 1] for x in (3, 4)] == [truth.fewest((x, 1)) for x in (3, 4)]
