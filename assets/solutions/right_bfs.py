"""Right: breadth-first search with a queue, folded into one quadrant."""

from collections import deque

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x), abs(y)
    queue = deque([(0, 0, 0)])
    seen = {(0, 0)}
    while True:
        a, b, hops = queue.popleft()
        if (a, b) == (x, y):
            return hops
        for da, db in HOPS:
            pad = a + da, b + db
            if pad not in seen and -2 <= pad[0] <= x + 2 and -2 <= pad[1] <= y + 2:
                seen.add(pad)
                queue.append((*pad, hops + 1))
