"""Colours. Each meaning has one colour and one shape, everywhere that it appears."""

from dataclasses import dataclass
from functools import cache, cached_property

from visualizer.model.looks import SHADES, Look

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
NIGHT: Colour = (16, 20, 30)

SHAPES = {
    Look.NEXT: "disc",
    Look.LEFT_OVER: "disc",
    Look.ROUTE: "disc",
    Look.ON_A_ROUTE: "disc",
    Look.TRUE_ROUTE: "diamond",
    Look.FAR_NOW: "diamond",
    Look.REPEATED: "hexagon",
    Look.WALL: "wall",
    **{Look.FAR_DONE + shade: "octagon" for shade in range(SHADES)},
}


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def ink_on(colour: Colour) -> Colour:
    return NIGHT if luminance(colour) > 0.19 else WHITE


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
    inside: Colour  # An unreached pad where the search may go.
    outside: Colour
    done: tuple[Colour, Colour]  # Near the start, and far from it.
    far_done: tuple[Colour, Colour]
    done_ink: Colour
    looks: dict[int, Colour]

    @cached_property
    def fills(self) -> dict[int, Colour]:
        fills = {
            Look.EMPTY: self.inside,
            Look.NOW: self.accent,
            Look.TRUE_ROUTE: self.success,
            **self.looks,
        }
        for first, ends in ((Look.DONE, self.done), (Look.FAR_DONE, self.far_done)):
            fills |= {first + shade: blend(*ends, shade / (SHADES - 1)) for shade in range(SHADES)}
        return fills

    @cached_property
    def inks(self) -> dict[int, Colour]:
        """Digits on finished pads recede with them."""
        quiet = {Look.EMPTY: self.muted, Look.FADED: self.muted, Look.LEFT_OVER: self.done_ink}
        loud = {look: ink_on(fill) for look, fill in self.fills.items() if look < Look.DONE}
        return dict.fromkeys(self.fills, self.done_ink) | loud | quiet

    @property
    def route(self) -> Colour:
        return self.fills[Look.ROUTE]


LIGHT = Theme(
    panel=WHITE,
    well=(246, 248, 251),
    line=(214, 221, 231),
    ink=(26, 32, 48),
    muted=(85, 98, 123),
    disabled=(172, 181, 196),
    accent=(11, 98, 184),
    tint=(232, 241, 252),
    danger=(185, 28, 28),
    danger_tint=(254, 235, 233),
    success=(0, 116, 88),
    keyword=(122, 50, 184),
    literal=(150, 76, 0),
    inside=WHITE,
    outside=(232, 236, 243),
    done=((182, 207, 236), (218, 231, 246)),
    far_done=((140, 208, 182), (196, 232, 217)),
    done_ink=(58, 72, 98),
    looks={
        Look.NEXT: (245, 166, 35),
        Look.JUST_DONE: (118, 168, 224),
        Look.LEFT_OVER: (252, 226, 176),
        Look.FAR_NOW: (0, 116, 88),
        Look.REPEATED: (186, 152, 240),
        Look.FADED: (228, 231, 237),
        Look.ROUTE: (194, 24, 91),
        Look.ON_A_ROUTE: (244, 158, 192),
        Look.WALL: (78, 86, 104),
    },
)

DARK = Theme(
    panel=(24, 29, 41),
    well=(15, 19, 28),
    line=(55, 64, 84),
    ink=(233, 237, 245),
    muted=(158, 170, 192),
    disabled=(84, 94, 116),
    accent=(104, 176, 255),
    tint=(29, 44, 69),
    danger=(255, 140, 130),
    danger_tint=(66, 32, 38),
    success=(84, 216, 170),
    keyword=(204, 164, 255),
    literal=(255, 196, 120),
    inside=(35, 42, 58),
    outside=(22, 27, 39),
    done=((48, 82, 128), (41, 60, 92)),
    far_done=((26, 98, 82), (27, 72, 66)),
    done_ink=(204, 217, 238),
    looks={
        Look.NEXT: (250, 178, 56),
        Look.JUST_DONE: (50, 108, 182),
        Look.LEFT_OVER: (100, 78, 40),
        Look.FAR_NOW: (84, 216, 170),
        Look.REPEATED: (120, 86, 190),
        Look.FADED: (48, 53, 67),
        Look.ROUTE: (255, 112, 164),
        Look.ON_A_ROUTE: (146, 56, 98),
        Look.WALL: (150, 158, 176),
    },
)
