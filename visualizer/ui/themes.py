"""The two themes. Each meaning has one colour and one shape, everywhere that it appears."""

from dataclasses import replace
from functools import lru_cache

from pygame import Surface

from visualizer.model.looks import SHADES, Look
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import WHITE, Colour, Theme, blend, ink_on

SHAPES = {
    Look.NEXT: "disc",
    **{Look.LEFT_OVER + shade: "disc" for shade in range(SHADES)},
    Look.ROUTE: "disc",
    Look.ON_A_ROUTE: "disc",
    Look.TRUE_ROUTE: "diamond",
    Look.FAR_NOW: "diamond",
    Look.REPEATED: "hexagon",
    Look.WALL: "wall",
    Look.FORBIDDEN: "wall",
    Look.WAITING: "octagon",
    **{Look.FAR_DONE + shade: "octagon" for shade in range(SHADES)},
    **{Look.FAR_BAND + shade: "octagon" for shade in range(SHADES)},
}

Ramp = tuple[Colour, Colour, Colour]  # Near the start, halfway, and far from it.


def _theme(
    looks: dict[int, Colour], ramps: dict[Look, Ramp], quiet: Colour, **named: Colour
) -> Theme:
    fills = {Look.EMPTY: named["inside"], Look.NOW: named["accent"], **looks}
    fills |= {Look.TRUE_ROUTE: named["success"], Look.LIT: named["accent"]}
    for first, (near, halfway, far) in {**ramps, Look.LEFT_OVER: ramps[Look.BAND]}.items():
        for shade in range(SHADES):
            share = 2 * shade / (SHADES - 1)
            fills[first + shade] = (
                blend(near, halfway, share) if share < 1 else blend(halfway, far, share - 1)
            )
    inks = {look: ink_on(fill) for look, fill in fills.items()}
    inks |= {Look.EMPTY: named["muted"], Look.FADED: named["muted"]}
    inks |= dict.fromkeys(range(Look.DONE, Look.BAND), quiet)  # Digits on finished pads recede.
    return Theme(**named, route=fills[Look.ROUTE], fills=fills, inks=inks)


@lru_cache(maxsize=256)
def pad_sprite(theme: Theme, look: int, size: int) -> Surface:
    """A pad that was left waiting shows its band within a rim of the waiting colour."""
    sprite = shapes.shape(SHAPES.get(look, "square"), size, theme.fills[look])
    if look >= Look.LEFT_OVER:
        sprite = shapes.shape("disc", size, theme.fills[Look.NEXT]).copy()
        rim = max(round(size * 0.085), 2)
        sprite.blit(shapes.shape("disc", size - 2 * rim, theme.fills[look]), (rim, rim))
    return sprite


LIGHT = _theme(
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
    new_link=(222, 136, 0),
    inside=WHITE,
    outside=(232, 236, 243),
    light_square=(252, 248, 240),
    dark_square=(176, 164, 148),
    ramps={
        Look.DONE: ((176, 203, 235), (200, 219, 241), (222, 233, 247)),
        Look.FAR_DONE: ((140, 208, 182), (168, 220, 200), (196, 232, 217)),
        Look.BAND: ((48, 66, 160), (98, 164, 222), (212, 238, 249)),
        Look.FAR_BAND: ((12, 116, 94), (110, 198, 160), (206, 240, 214)),
    },
    quiet=(58, 72, 98),
    looks={
        Look.NEXT: (245, 166, 35),
        Look.JUST_DONE: (118, 168, 224),
        Look.FAR_NOW: (0, 116, 88),
        Look.REPEATED: (186, 152, 240),
        Look.FADED: (228, 231, 237),
        Look.ROUTE: (194, 24, 91),
        Look.ON_A_ROUTE: (244, 158, 192),
        Look.WALL: (78, 86, 104),
        Look.WAITING: (96, 108, 132),
        Look.FORBIDDEN: (244, 200, 196),
    },
)

# For printing, perhaps in grey: no tint behind the board, and lines that a pencil will not hide.
PAPER = replace(
    LIGHT,
    well=WHITE,
    line=(120, 130, 148),
    outside=(222, 226, 233),
    muted=(60, 70, 90),
    dark_square=(222, 216, 206),
)

DARK = _theme(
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
    new_link=(250, 178, 56),
    inside=(35, 42, 58),
    outside=(22, 27, 39),
    light_square=(84, 90, 104),
    dark_square=(10, 12, 18),
    ramps={
        Look.DONE: ((48, 82, 128), (44, 71, 110), (41, 60, 92)),
        Look.FAR_DONE: ((26, 98, 82), (26, 85, 74), (27, 72, 66)),
        Look.BAND: ((164, 212, 248), (68, 136, 208), (38, 50, 108)),
        Look.FAR_BAND: ((150, 230, 196), (36, 150, 120), (22, 74, 70)),
    },
    quiet=(204, 217, 238),
    looks={
        Look.NEXT: (250, 178, 56),
        Look.JUST_DONE: (50, 108, 182),
        Look.FAR_NOW: (84, 216, 170),
        Look.REPEATED: (120, 86, 190),
        Look.FADED: (48, 53, 67),
        Look.ROUTE: (255, 112, 164),
        Look.ON_A_ROUTE: (146, 56, 98),
        Look.WALL: (150, 158, 176),
        Look.WAITING: (200, 208, 224),
        Look.FORBIDDEN: (92, 40, 52),
    },
)
