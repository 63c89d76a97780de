"""Colours, and how they mix."""

from dataclasses import dataclass
from functools import cache

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
NIGHT: Colour = (16, 20, 30)
READABLE = 4.5  # The least contrast for text.


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def ink_on(colour: Colour) -> Colour:
    """On a middling colour, only pure black has contrast enough."""
    light = luminance(colour)
    return NIGHT if light > 0.21 else BLACK if light > 0.179 else WHITE


def contrast(one: Colour, other: Colour) -> float:
    """The ratio of WCAG 2."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def faintest_ink(paper: Colour, ink: Colour) -> Colour:
    """`ink`, thinned as far as it can still be read on `paper`."""
    thinned = (blend(paper, ink, percent / 100) for percent in range(50, 100, 4))
    return next((one for one in thinned if contrast(one, paper) >= READABLE), ink)


@dataclass(frozen=True, eq=False)
class Theme:
    panel: Colour
    well: Colour  # Fields, hovered buttons, and the gaps between pads.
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
    fills: dict[int, Colour]  # By the number of a pad's look.
    inks: dict[int, Colour]  # For digits on each of those.
