"""A maze in text. It opens on the grid, with moves in four directions."""

from solver.board import LEAPERS, REACH, Board
from solver.errors import BadInput, quoted
from visualizer.files.boards.collector import LoadedBoard
from visualizer.words import count

WALLS = "#%@"
STARTS = "ASP"
FORM = "In a maze, walls are #, % or @. The start is A, S or P, and one other mark is the target."


def looks_like_a_maze(text: str) -> bool:
    walls = sum(map(text.count, WALLS))
    marks = "".join(text.split()).translate(dict.fromkeys(map(ord, WALLS + ".")))
    has_few_marks = 0 < len(marks) <= 2 or len(marks) < min(walls / 9, 5)
    return walls > 0 and has_few_marks and "," not in marks


def read(text: str) -> LoadedBoard:
    lines = text.replace("\xa0", " ").split("\n")
    drawn = [number for number, line in enumerate(lines) if line.strip()]
    rows = lines[drawn[0] : drawn[-1] + 1] if drawn else [""]
    # An editor may have added or removed spaces at the ends of some lines.
    width = max(min(map(len, rows)), *(len(row.rstrip()) for row in rows))
    if max(width, len(rows)) > REACH:
        raise BadInput(f"A maze can have at most {REACH:,} rows and {REACH:,} columns.")
    marks = {
        (x, len(rows) - 1 - y): mark
        for y, row in enumerate(rows)
        for x, mark in enumerate(row.rstrip())
        if mark != " "
    }
    starts = [pad for pad, mark in marks.items() if mark in STARTS]
    others = [pad for pad, mark in marks.items() if mark not in WALLS + STARTS]
    targets = [pad for pad in others if marks[pad] != "."] or others  # Dots may be open ground.
    for name, pads in (("start", starts), ("target", targets)):
        if not pads:
            raise BadInput(f"The maze has no {name}. {FORM}")
        if len(pads) > 1:
            line = drawn[0] + len(rows) - pads[1][1]
            raise BadInput(f"line {line}: {quoted(marks[pads[1]])} is a second {name}. {FORM}")
    walls = frozenset(pad for pad, mark in marks.items() if mark in WALLS)
    board = Board(leaper=LEAPERS["grid"], size=(width, len(rows)), blocked=walls)
    size = f"a {width}×{len(rows)} maze with {count(len(walls), 'wall')}"
    return LoadedBoard(board, size, notes=[], start=starts[0], target=targets[0])
