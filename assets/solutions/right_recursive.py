"""Right: memoised recursion, from the target back toward the start."""

from functools import cache


def min_knight_moves(x: int, y: int) -> int:
    @cache
    def hops(a: int, b: int) -> int:
        if a + b == 0:
            return 0
        if a + b == 2:
            return 2
        return 1 + min(hops(abs(a - 1), abs(b - 2)), hops(abs(a - 2), abs(b - 1)))

    return hops(abs(x), abs(y))
