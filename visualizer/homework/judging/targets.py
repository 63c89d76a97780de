"""The targets that a solution is tried on, smallest first."""

from random import Random

from solver.board import CLASSIC_RANGE, Pad

NEAR_RANGE = 10
SEED = 300
SEEDED_DISTANCES = (13, 17, 22, 28, 35, 44, 57, 71, 90, 113, 142, 179, 226, 285)  # A target each.


def distance_of(pad: Pad) -> int:
    """|x| + |y|."""
    return abs(pad[0]) + abs(pad[1])


def size_order(pad: Pad) -> tuple[int, ...]:
    """The sort key for "smallest": by |x| + |y|, and the first quadrant before the others."""
    x, y = pad
    negatives = [coordinate for coordinate in pad if coordinate < 0]
    return distance_of(pad), len(negatives), -abs(x), -x, -y


def ring(distance: int) -> list[Pad]:
    pads = set()
    for x in range(-distance, distance + 1):
        y = distance - abs(x)
        pads |= {(x, y), (x, -y)}
    return sorted(pads, key=size_order)


def _far_targets() -> list[Pad]:
    """Targets on the axes, diagonals and edges of the classic range, and seeded ones between."""
    edge = CLASSIC_RANGE
    half = CLASSIC_RANGE // 2
    pads = {(15, 0), (0, -21), (-16, 16), (25, -25), (-50, 0), (0, 75), (-60, -60)}
    pads |= {(edge, 0), (-edge, 0), (0, edge), (0, -edge), (edge - 1, 0), (1, 1 - edge)}
    pads |= {(half, half), (-half, half), (half, -half), (-half, -half), (200, 100), (-100, -200)}
    random = Random(SEED)
    for distance in SEEDED_DISTANCES:
        choices = ring(distance)
        pads.add(choices[int(random.random() * len(choices))])
    return sorted(pads, key=size_order)


NEAR = [pad for distance in range(NEAR_RANGE + 1) for pad in ring(distance)]
FAR = _far_targets()
