"""Wrong at (1, 1): it never looks behind the start."""

HOPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def min_knight_moves(x: int, y: int) -> int:
    target = abs(x), abs(y)
    seen, layer, hops = {(0, 0)}, {(0, 0)}, 0
    while target not in layer:
        layer = {
            (a + da, b + db) for a, b in layer for da, db in HOPS if min(a + da, b + db) >= 0
        } - seen
        seen |= layer
        hops += 1
    return hops
