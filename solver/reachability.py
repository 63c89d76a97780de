"""Decides whether any route exists, which no search can do on an unbounded board."""

from math import gcd

from solver.area import Area
from solver.board import REACH, Board, Pad, Problem
from solver.searches.layers import layers
from solver.step_counter import StepCounter


def obstacle(problem: Problem) -> str | None:
    """Why there is no route, as a clause, or None if there is one."""
    board = problem.board
    start = problem.start
    target = problem.target
    if board.is_graph:
        is_reached = StepCounter(layers(Area(board), start, target)).finish().route
        ends = f"from {board.name_of(start)} to {board.name_of(target)}"
        return None if is_reached else f"no edges lead {ends}"
    if reason := _off_lattice(problem):
        return reason
    if start == target or not (board.size or board.blocked):
        return None
    walls = _wall_rows(board)
    if board.size:
        if _floods(Area(board).on_board(), walls, start, target):
            return None
        cause = "the walls and edges" if board.blocked else "the edges of the board"
        return f"{cause} cut the target off from the start"
    # Beyond the walls, all pads of the lattice are connected: two ends that get out can meet.
    xs = [x for x, _ in board.blocked]
    walled = Area(board, left=min(xs), right=max(xs), bottom=min(walls), top=max(walls))
    if not _floods(walled, walls, start, target):
        return "the start is walled in"
    if not _floods(walled, walls, target, start):
        return "the target is walled in"
    return None


def _wall_rows(board: Board) -> dict[int, int]:
    """For each row that has walls, an integer with the bit x + REACH set for each."""
    rows: dict[int, int] = {}
    for x, y in board.blocked:
        rows[y] = rows.get(y, 0) | (1 << (x + REACH))
    return rows


def _off_lattice(problem: Problem) -> str | None:
    """Why the leaper would miss the target even with nothing in its way."""
    leaper = problem.board.leaper
    dx, dy = problem.offset
    unit = gcd(*leaper)
    if dx % unit or dy % unit:
        return f"a {leaper} leaper moves only in multiples of {unit} along each axis"
    keeps_its_colour = (sum(leaper) // unit) % 2 == 0
    ends_differ_in_colour = ((dx + dy) // unit) % 2 == 1
    if keeps_its_colour and ends_differ_in_colour:
        if unit == 1:
            colour = "chessboard colour"
        else:
            colour = f"colour on a checkerboard of {unit}×{unit} squares"
        return f"a {leaper} leaper keeps to its own {colour}, and the target is on the other"
    return None


def _floods(region: Area, walls: dict[int, int], source: Pad, goal: Pad) -> bool:
    """Whether a flood from `source` reaches `goal`, or on an unbounded board leaves `region`.

    Each row is one integer, a bit a pad, so a whole row hops in one shift. Sweeping the rows up
    and down in turn fills millions of pads in milliseconds.
    """
    board = region.board
    if not region.allows(source):
        return True
    rim = max(board.leaper)  # Spare bits at the low end of a row, so that no hop falls off it.
    left, right, bottom, top = map(int, region.edges)
    first_x = left - rim  # The x that bit 0 stands for.
    width = right - left + 1
    inside = ((1 << width) - 1) << rim
    dry = {}  # Free, and not yet reached.
    for y in range(bottom, top + 1):
        wall_bits = (walls.get(y, 0) >> (left + REACH)) << rim
        dry[y] = inside & ~wall_bits
    goal_x, goal_y = goal
    goal_bit = 1 << (goal_x - first_x) if region.allows(goal) else 0
    source_x, source_y = source
    wet = {source_y: 1 << (source_x - first_x)}  # Reached, and not yet hopped from.
    dry[source_y] &= ~wet[source_y]
    direction = 1  # Upward.
    while wet:
        y = min(wet) if direction > 0 else max(wet)
        idle_rows = 0
        while idle_rows <= rim:  # A sweep turns back at a gap that no hop can cross.
            idle_rows = 0 if y in wet else idle_rows + 1
            while bits := wet.pop(y, 0):
                if y == goal_y and bits & goal_bit:
                    return True
                for dx, dy in board.hops:
                    landed = bits << dx if dx >= 0 else bits >> -dx
                    if not board.size and (y + dy not in dry or landed & ~inside):
                        return True
                    landed &= dry.get(y + dy, 0)
                    if landed:
                        dry[y + dy] ^= landed
                        wet[y + dy] = wet.get(y + dy, 0) | landed
            y += direction
        direction = -direction
    return False
