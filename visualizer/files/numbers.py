"""Reads numbers and pads as people write or paste them."""

import re
from decimal import Decimal

from solver.board import Pad
from solver.cost import SMALLEST_COST, Cost, simplest
from solver.errors import BadInput, quoted
from solver.named_graph import HIGHEST_H

MOST_DIGITS = 1_000
PICTURE_SIDES = range(200, 4_097)
EXAMPLE = "such as 5, -3"

_DASHES = "\u2212\u2010\u2011\u2012\u2013\u2014\ufe63\uff0d"
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
# Every dash becomes a minus, full-width punctuation becomes plain, and invisible marks go.
_PLAIN = str.maketrans(_DASHES + "\uff0c\uff08\uff09", "-" * len(_DASHES) + ",()", _INVISIBLE)


def read_pad(text: str, what: str = "target") -> Pad:
    """Read `5 -3`, `(5, -3)`, `[5,-3]`, `x = 5, y = -3` and the like."""
    if len(text) > 3 * MOST_DIGITS:  # Enough for two numbers and their punctuation.
        raise BadInput(f"The {what} is too long. A number can have {MOST_DIGITS:,} digits.")
    plain = " ".join(text.translate(_PLAIN).split())
    if plain[:1] + plain[-1:] in ("()", "[]", "{}"):
        plain = plain[1:-1].strip()
    if labelled := re.fullmatch(r"(?i)([xy]) ?[=:](.*?)([xy]) ?[=:](.*)", plain):
        first_axis, first, second_axis, second = labelled.groups()
        by_axis = {first_axis.lower(): first, second_axis.lower(): second}
        if by_axis.keys() == {"x", "y"}:
            return read_number(by_axis["x"].strip(",; ")), read_number(by_axis["y"].strip(",; "))
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},0\d\d", plain):  # Such as 1,000.
        raise BadInput(f"{quoted(plain)} looks like one number. The {what} needs two, {EXAMPLE}.")
    joined_signs = re.sub(r"([+-]) (?=\d)", r"\1", plain)
    numbers = [read_number(word) for word in re.split(r"[ ,;]+", joined_signs) if word]
    if len(numbers) != 2:
        given = {0: "none", 1: "only one"}.get(len(numbers), len(numbers))
        raise BadInput(f"The {what} needs two whole numbers, {EXAMPLE}, but has {given}.")
    return numbers[0], numbers[1]


def read_size(text: str) -> Pad:
    return read_pad(re.sub(r"(?<=\d) ?[x×X] ?(?=\d)", " ", text), what="size")


def picture_size(size: Pad) -> Pad:
    if not all(side in PICTURE_SIDES for side in size):
        raise BadInput(
            f"Each side must be from {PICTURE_SIDES[0]} to {PICTURE_SIDES[-1]:,} pixels."
        )
    return size


def read_number(text: str) -> int:
    plain = re.sub(r"^([+-]) +", r"\1", text.translate(_PLAIN).strip())
    if len(plain) > MOST_DIGITS + 1:  # One more for a sign.
        raise BadInput(f"That number is too long. A number can have {MOST_DIGITS:,} digits.")
    if re.fullmatch(r"[+-]?\d+", plain):
        return int(plain)
    if re.fullmatch(r"[+-]?(\d+\.\d*|\.\d+)", plain):
        raise BadInput(f"{quoted(plain)} is not a whole number.")
    raise BadInput(f"{quoted(plain)} is not a number. Write whole numbers, {EXAMPLE}.")


def read_cost(text: str, has_decimal_comma: bool = False) -> Cost:
    """Read a number as a person or a spreadsheet may write it: 4, 0.35, 0,35 or 1E+06."""
    plain = text.translate(_PLAIN).strip()
    thousands = "." if has_decimal_comma else ","
    if re.fullmatch(rf"[1-9]\d{{0,2}}[{thousands}]\d{{3}}", plain):
        small, large = simplest(Decimal(plain.replace(",", "."))), plain.replace(thousands, "")
        decimal = plain.replace(thousands, "," if has_decimal_comma else ".")
        raise BadInput(f"{quoted(plain)} could be {small} or {large}. Write {decimal} or {large}.")
    if not re.fullmatch(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d{1,2})?", plain):
        raise BadInput(f"{quoted(plain)} is not a number.")
    number = Decimal(plain.replace(",", "."))
    if abs(number) > HIGHEST_H:
        raise BadInput(f"The number {quoted(plain)} is too large.")
    if number % SMALLEST_COST:
        raise BadInput(f"{quoted(plain)} has more than three decimal places.")
    return simplest(number)
