"""Decides whether any route exists, which no search can do on an unbounded board."""

from math import gcd

from solver.area import Area
from solver.board import REACH, Board, Pad, Problem


def obstacle(problem: Problem) -> str | None:
    """Why there is no route, as a clause, or None if there is one."""
    board, start, target = problem.board, problem.start, problem.target
    if reason := _off_lattice(problem):
        return reason
    if board.is_open or start == target:
        return None
    walls = _wall_rows(board)
    if board.size:
        if _floods(Area(board).on_board(), walls, start, target):
            return None
        cause = "the walls and edges" if board.blocked else "the edges of the board"
        return f"{cause} cut the target off from the start"
    # Beyond the walls, all pads of the lattice are connected: two ends that get out can meet.
    left = min((bits & -bits).bit_length() for bits in walls.values()) - 1 - REACH
    right = max(bits.bit_length() for bits in walls.values()) - 1 - REACH
    walled = Area(board, left, right, min(walls), max(walls))
    if not _floods(walled, walls, start, target):
        return "the start is walled in"
    if not _floods(walled, walls, target, start):
        return "the target is walled in"
    return None


def _wall_rows(board: Board) -> dict[int, int]:
    """For each row that has walls, an integer with the bit x + REACH set for each."""
    rows: dict[int, int] = {}
    for x, y in board.blocked:
        rows[y] = rows.get(y, 0) | 1 << x + REACH
    return rows


def _off_lattice(problem: Problem) -> str | None:
    """Why the leaper would miss the target even with nothing in its way."""
    leaper, (dx, dy) = problem.board.leaper, problem.offset
    unit = gcd(*leaper)
    if dx % unit or dy % unit:
        return f"a {leaper} leaper moves only in multiples of {unit} along each axis"
    if sum(leaper) // unit % 2 == 0 and (dx + dy) // unit % 2:
        larger = f"colour on a checkerboard of {unit}×{unit} squares"
        squares = "chessboard colour" if unit == 1 else larger
        return f"a {leaper} leaper keeps to its own {squares}, and the target is on the other"
    return None


def _floods(region: Area, walls: dict[int, int], source: Pad, goal: Pad) -> bool:
    """Whether a flood from `source` reaches `goal`, or on an unbounded board leaves `region`.

    Each row is one integer, a bit a pad, so a whole row hops in one shift. Sweeping the rows up
    and down in turn fills millions of pads in milliseconds.
    """
    board = region.board
    if not region.allows(source):
        return True
    rim = max(board.leaper)
    left, right, bottom, top = map(int, region.edges)
    first_bit = left - rim
    inside = ((1 << right - left + 1) - 1) << rim
    dry = {y: inside & ~(walls.get(y, 0) >> left + REACH << rim) for y in range(bottom, top + 1)}
    goal_bit = 1 << goal[0] - first_bit if region.allows(goal) else 0
    wet = {source[1]: 1 << source[0] - first_bit}  # Reached, and not yet hopped from.
    dry[source[1]] &= ~wet[source[1]]
    direction = 1
    while wet:
        y, idle_rows = (min(wet) if direction > 0 else max(wet)), 0
        while idle_rows <= rim:
            idle_rows = 0 if y in wet else idle_rows + 1
            while bits := wet.pop(y, 0):
                if y == goal[1] and bits & goal_bit:
                    return True
                for dx, dy in board.hops:
                    landed = bits << dx if dx >= 0 else bits >> -dx
                    if not board.size and (y + dy not in dry or landed & ~inside):
                        return True
                    if landed := landed & dry.get(y + dy, 0):
                        dry[y + dy] ^= landed
                        wet[y + dy] = wet.get(y + dy, 0) | landed
            y += direction
        direction = -direction
    return False
