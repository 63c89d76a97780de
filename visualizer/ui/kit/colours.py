"""Colours, and how they mix."""

from functools import cache
from typing import NamedTuple

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
NIGHT: Colour = (16, 20, 30)
READABLE = 4.5  # The least contrast for text.
LIGHT_PAPER = 0.21  # The luminance above which NIGHT can be read.
MIDDLING_PAPER = 0.179  # The luminance above which black has more contrast than white.


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    """How light a colour looks, from 0 to 1. The formula and its numbers are those of WCAG 2."""
    red, green, blue = map(_linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _linear(channel: int) -> float:
    """The amount of light, from 0 to 1, that an sRGB channel stands for."""
    share = channel / 255
    if share <= 0.04045:
        return share / 12.92
    return float(((share + 0.055) / 1.055) ** 2.4)


@cache
def ink_on(colour: Colour) -> Colour:
    light = luminance(colour)
    if light > LIGHT_PAPER:
        return NIGHT
    if light > MIDDLING_PAPER:
        return BLACK  # Here, only pure black has contrast enough.
    return WHITE


def contrast(first: Colour, second: Colour) -> float:
    """The contrast of two colours, from 1 to 21, as WCAG 2 defines it."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def faintest_ink(paper: Colour, ink: Colour) -> Colour:
    """`ink`, thinned as far as it can still be read on `paper`."""
    for percent in range(50, 100, 4):
        thinned = blend(paper, ink, percent / 100)
        if contrast(thinned, paper) >= READABLE:
            return thinned
    return ink


class Theme(NamedTuple):
    panel: Colour
    background: Colour  # Fields, hovered buttons, and the gaps between pads.
    line: Colour
    ink: Colour
    muted: Colour
    disabled: Colour
    accent: Colour
    tint: Colour  # Behind a lesson's text, and the current line of code.
    danger: Colour
    danger_tint: Colour
    success: Colour
    keyword: Colour
    literal: Colour
    new_link: Colour  # An amber that still shows as a thin line.
    inside: Colour  # An unreached pad where the search may go.
    pad_edge: Colour  # Round such a pad: strong enough for a washed-out projector.
    outside: Colour
    light_square: Colour
    dark_square: Colour
    route: Colour
    amber_ink: Colour  # For the digits on a pad that is left waiting.
    fills: dict[int, Colour]  # By the number of a pad's look.

    def __hash__(self) -> int:
        return hash(self.panel)  # A dict has no hash, and caches need a theme as a key.
