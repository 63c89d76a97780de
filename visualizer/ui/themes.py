"""The two themes. Each meaning has one colour and one shape, everywhere that it appears."""

from visualizer.model.looks import SHADES, Look
from visualizer.ui.kit.theme import WHITE, Colour, Theme, blend, ink_on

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

Ramp = tuple[Colour, Colour]  # Near the start, and far from it.


def _theme(
    looks: dict[int, Colour], done: Ramp, far_done: Ramp, done_ink: Colour, **named: Colour
) -> Theme:
    fills = {Look.EMPTY: named["inside"], Look.NOW: named["accent"], **looks}
    fills[Look.TRUE_ROUTE] = named["success"]
    inks = {look: ink_on(fill) for look, fill in fills.items()}
    inks |= {Look.EMPTY: named["muted"], Look.FADED: named["muted"], Look.LEFT_OVER: done_ink}
    for first, ends in ((Look.DONE, done), (Look.FAR_DONE, far_done)):
        for shade in range(SHADES):  # Digits on finished pads recede with them.
            fills[first + shade], inks[first + shade] = blend(*ends, shade / (SHADES - 1)), done_ink
    return Theme(**named, route=fills[Look.ROUTE], fills=fills, inks=inks)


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
