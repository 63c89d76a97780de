"""Numbers, pads and boards as they are written on screen."""

import re

from solver.area import Pruning
from solver.board import LEAPERS, Board, Pad
from solver.cost import Cost

NAME = "Knight Hops"
LONGEST_LABEL = 16  # Characters.


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def at(pad: Pad) -> str:
    """A pad as "(5, −3)". A no-break space keeps it on one line."""
    return f"({signed(pad[0])},\N{NO-BREAK SPACE}{signed(pad[1])})"


def named(board: Board, pad: Pad) -> str:
    return board.name_of(pad) if board.is_graph else at(pad)


def short_name(board: Board, pad: Pad) -> str:
    if not board.is_graph:
        return f"{signed(pad[0])},{signed(pad[1])}"
    name = board.name_of(pad)
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 6]}…{name[-5:]}"


def count(number: Cost, noun: str, plural: str = "") -> str:
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(phrases: list[str]) -> str:
    """Join phrases as in "a, b and c". An empty phrase at the end adds nothing."""
    if not phrases:
        return ""
    leading = ", ".join(phrases[:-1])
    last = phrases[-1]
    if leading and last:
        return f"{leading} and {last}"
    return leading or last


def shortened(name: str, longest: int = 32) -> str:
    return name if len(name) <= longest else "…" + name[1 - longest :]


def printable(text: str) -> str:
    """`text` with spaces for whatever could move a terminal's cursor or break a row or a line."""
    return "".join(char if char.isprintable() else " " for char in text)


def one_paragraph(text: str) -> str:
    """`text` with spaces for line breaks and control codes. Joiners and soft hyphens stay."""
    return re.sub(r"[\0- \x7f-\x9f\u2028\u2029]+", " ", text).strip(" ")


def leaper_name(board: Board) -> str:
    shape = tuple(sorted(board.leaper))
    for name, legs in LEAPERS.items():
        if legs == shape:
            return name
    return f"{board.leaper} leaper"


def pruning_name(prune: Pruning, margin: int) -> str:
    return "no pruning" if prune is Pruning.NONE else f"{prune}, margin {margin}"


def round_up(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50, … that is at least `least`."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(nice * power for nice in (1, 2, 5) if nice * power >= least)


def some_of(names: list[str], most: int = 4) -> str:
    """The names as a list in a sentence. A long list ends with a count of the others."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    return listed(names)
