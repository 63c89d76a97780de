"""The targets that a solution is tried on, smallest first."""

from random import Random

from solver.board import CLASSIC_RANGE, Pad

NEAR_RANGE = 10
SEED = 300


def size(pad: Pad) -> tuple[int, ...]:
    """The order of "smallest": by |x| + |y|, and the first quadrant before the others."""
    x, y = pad
    return abs(x) + abs(y), (x < 0) + (y < 0), -abs(x), -x, -y


def ring(distance: int) -> list[Pad]:
    """Every pad with |x| + |y| equal to `distance`."""
    across = range(-distance, distance + 1)
    return sorted({(x, sign * (distance - abs(x))) for x in across for sign in (1, -1)}, key=size)


def _far() -> list[Pad]:
    edge, half = CLASSIC_RANGE, CLASSIC_RANGE // 2
    pads = {(15, 0), (0, -21), (-16, 16), (25, -25), (-50, 0), (0, 75), (-60, -60)}
    pads |= {(edge, 0), (-edge, 0), (0, edge), (0, -edge), (edge - 1, 0), (1, 1 - edge)}
    pads |= {(half, half), (-half, half), (half, -half), (-half, -half), (200, 100), (-100, -200)}
    random = Random(SEED)
    for distance in (13, 17, 22, 28, 35, 44, 57, 71, 90, 113, 142, 179, 226, 285):
        pads.add(ring(distance)[int(random.random() * 4 * distance)])
    return sorted(pads, key=size)


NEAR = [pad for distance in range(NEAR_RANGE + 1) for pad in ring(distance)]
FAR = _far()
