"""Wrong nearly everywhere: `nxt = cur` makes no copy, so the eight hops pile up on one list."""

from collections import deque

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    queue = deque([([0, 0], 0)])
    seen = {(0, 0)}
    while queue:
        cur, hops = queue.popleft()
        if cur == [x, y]:
            return hops
        for dx, dy in HOPS:
            nxt = cur
            nxt[0] += dx
            nxt[1] += dy
            if (nxt[0], nxt[1]) not in seen:
                seen.add((nxt[0], nxt[1]))
                queue.append((nxt, hops + 1))
    return -1
