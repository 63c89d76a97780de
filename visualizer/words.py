"""Numbers, pads and boards as they are written on screen."""

import re

from solver.area import Pruning
from solver.board import LEAPERS, Board, Pad

NAME = "Knight Hops"


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def at(pad: Pad) -> str:
    # The no-break space keeps a pad on one line.
    return f"({signed(pad[0])},\N{NO-BREAK SPACE}{signed(pad[1])})"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: list[str]) -> str:
    """Join phrases as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def shortened(name: str, longest: int = 32) -> str:
    """A long name or path, by its end."""
    return name if len(name) <= longest else "…" + name[1 - longest :]


def printable(text: str) -> str:
    """Users' text must not move a terminal's cursor, or break a row or a line."""
    return "".join(char if char.isprintable() else " " for char in text)


def one_paragraph(text: str) -> str:
    """Line breaks and control codes become spaces. Joiners, soft hyphens and the like stay."""
    return re.sub(r"[\0- \x7f-\x9f\u2028\u2029]+", " ", text).strip(" ")


def leaper_name(board: Board) -> str:
    shape = tuple(sorted(board.leaper))
    return next((name for name, legs in LEAPERS.items() if legs == shape), f"{board.leaper} leaper")


def pruning_name(prune: Pruning, margin: int) -> str:
    return "no pruning" if prune is Pruning.NONE else f"{prune}, margin {margin}"


def round_up(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50, … that is at least `least`."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(nice * power for nice in (1, 2, 5) if nice * power >= least)
