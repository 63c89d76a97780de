"""Published figures. Credit for each sequence goes to the authors of its OEIS entry."""

# fmt: off
# https://oeis.org/A018842: pads at exactly n hops.
KNIGHT_LAYERS = [
    1, 8, 32, 68, 96, 120, 148, 176, 204, 232, 260, 288, 316, 344, 372, 400, 428, 456, 484, 512,
]
# https://oeis.org/A018839: the same for the (2, 3) leaper.
ZEBRA_LAYERS = [
    1, 8, 32, 88, 192, 304, 372, 416, 472, 540, 608, 676, 744, 812, 880, 948, 1016, 1084, 1152,
    1220,
]
# https://oeis.org/A018837: hops to (n, 0).
HOPS_ALONG_AXIS = [
    0, 3, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10, 11, 10, 11, 12, 13, 12, 13, 14,
    15, 14, 15,
]
# https://oeis.org/A018838: hops to (n, n).
HOPS_ALONG_DIAGONAL = [
    0, 2, 4, 2, 4, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 12, 12, 12, 14, 14, 14, 16, 16, 16, 18,
    18, 18, 20, 20,
]
# https://oeis.org/A242591: shortest routes to (n, k), for 0 <= k <= n, by rows.
ROUTE_COUNTS = [
    1, 12, 2, 2, 1, 54, 6, 2, 9, 2, 2, 6, 1, 3, 32, 6, 28, 6, 24, 3, 8, 24, 3, 18, 1, 12, 85, 6,
    100, 16, 95, 12, 60, 4, 25, 240, 6, 70, 4, 50, 1, 30, 201, 10, 60, 40, 330, 35, 266, 20,
    150, 5, 66, 588, 20,
]
# fmt: on

# Start, target, side of the board, hops.
ON_BOARDS = [
    ((0, 0), (1, 1), 8, 4),  # UVa 439
    ((0, 0), (7, 7), 8, 6),  # UVa 439
    ((0, 0), (30, 50), 100, 28),  # POJ 1915
    ((3, 3), (0, 0), 4, 2),  # Kattis, knightjump
]
