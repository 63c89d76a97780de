"""Hops by arithmetic: exact for the knight on the open board, a lower bound anywhere."""

from math import gcd
from operator import index

from solver.graph import Estimate, Vertex


def min_knight_moves(x: int, y: int) -> int:
    """The fewest knight hops from (0, 0) to (x, y), in constant time.

    >>> min_knight_moves(2, 1), min_knight_moves(1, 0), min_knight_moves(-10**30, 0)
    (1, 3, 500000000000000000000000000000)
    """
    near, far = sorted((abs(index(x)), abs(index(y))))
    if (far, near) == (1, 0):
        return 3
    if (far, near) == (2, 2):
        return 4
    # A hop covers at most 2 along one axis and 3 along both, and always changes colour.
    hops = max((far + 1) // 2, (far + near + 2) // 3)
    return hops + (hops + far + near) % 2


def lower_bound(leaper: Vertex, target: Vertex) -> Estimate:
    """A function that never overestimates the hops from a pad to the target.

    It is the closed form's argument made for any leaper. Walls and edges only remove hops, and
    storms only make them dearer, so it holds on every board, for costs too.
    """
    target_x, target_y = target
    longest = max(leaper)  # The most that a hop covers along one axis.
    both = sum(leaper)  # What it covers along the two together.
    unit = gcd(longest, both)
    # In units, a hop changes the parity of x + y, or else (as the camel's does) that of x.
    y_weight = both // unit % 2  # 1 if y counts toward that parity, and 0 if not.

    def estimate(pad: Vertex) -> int:
        # A* calls this for every pad, so it avoids calls: -(-a // b) is a / b rounded up.
        dx = abs(target_x - pad[0])
        dy = abs(target_y - pad[1])
        along_one = -(-(dx if dx > dy else dy) // longest)
        along_both = -(-(dx + dy) // both)
        hops = along_one if along_one > along_both else along_both
        return hops + (hops + (dx + dy * y_weight) // unit) % 2

    return estimate
