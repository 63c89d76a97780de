"""A drone stands on pad (0, 0) of a grid with no edges, and hops like a chess knight.

Return the fewest hops that take it to pad (x, y). Either number may be negative, and
|x| + |y| is at most 300. For example, (2, 1) takes 1 hop, and (5, 5) takes 4.

While Knight Hops is watching this file, it runs your search each time that you save.
"""

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    raise NotImplementedError("Write your search in place of this line.")
