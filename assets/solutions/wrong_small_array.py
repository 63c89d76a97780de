"""Right on every small example, but its array ends before the classic range does."""

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
SIZE, OFFSET = 302, 2


def min_knight_moves(x: int, y: int) -> int:
    x, y = abs(x) + OFFSET, abs(y) + OFFSET
    cost = [[-1] * SIZE for _ in range(SIZE)]
    cost[OFFSET][OFFSET] = 0
    pads = [(OFFSET, OFFSET)]
    for a, b in pads:
        if (a, b) == (x, y):
            break
        for da, db in HOPS:
            c, d = a + da, b + db
            if 0 <= c <= x + 2 and 0 <= d <= y + 2 and cost[c][d] < 0:
                cost[c][d] = cost[a][b] + 1
                pads.append((c, d))
    return cost[x][y]
