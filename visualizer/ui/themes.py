"""The two themes. Each meaning has one colour and one shape, everywhere that it appears."""

from pygame import Surface

from visualizer.replay.looks import PALE_LOOKS, SHADES, Look, unshaded
from visualizer.ui.kit import shapes
from visualizer.ui.kit.colours import WHITE, Colour, Theme, blend, faintest_ink, ink_on

PAD_SHAPES = {
    Look.NEXT: "disc",
    Look.LEFT_WAITING: "disc",
    Look.FAR_NEXT: "diamond",
    Look.FAR_LEFT_WAITING: "diamond",
    Look.FAR_DONE: "octagon",
    Look.REPEATED: "hexagon",
    Look.LEFT_REPEATED: "hexagon",
    Look.QUEUED_OFTEN: "hexagon",
    Look.ROUTE: "disc",
    Look.ON_A_ROUTE: "disc",
    Look.TRUE_ROUTE: "diamond",
    Look.WALL: "wall",
    Look.FORBIDDEN: "wall",
}
# Looks whose numbers are written small and faint.
QUIET_LOOKS = {Look.EMPTY, Look.FADED, Look.DONE, Look.FAR_DONE, *PALE_LOOKS.values()}

Ramp = tuple[Colour, ...]  # From near the start to far from it.

# Eight shades, from green to violet. Each can be told from its neighbours, and all are quiet.
LIGHT_LAYERS: Ramp = ((240, 246, 206), (204, 236, 184), (160, 224, 194), (146, 220, 226))
LIGHT_LAYERS += ((176, 216, 250), (144, 184, 242), (176, 172, 242), (212, 190, 242))
DARK_LAYERS: Ramp = ((62, 68, 36), (34, 78, 42), (14, 88, 76), (12, 80, 100))
DARK_LAYERS += ((26, 76, 128), (52, 72, 152), (80, 60, 136), (106, 58, 124))


def shape_of(look: int) -> str:
    return PAD_SHAPES.get(unshaded(look), "square")


def pad_sprite(theme: Theme, look: int, size: int) -> Surface:
    return shapes.shape(shape_of(look), size, theme.fills[look])


def ink_for(theme: Theme, look: int) -> Colour:
    """The colour of the digits on a pad with `look`."""
    fill = theme.fills[look]
    if look == Look.LEFT_WAITING:
        return faintest_ink(fill, theme.amber_ink)
    return faintest_ink(fill, theme.ink) if unshaded(look) in QUIET_LOOKS else ink_on(fill)


def _theme(looks: dict[int, Colour], ramps: dict[Look, Ramp], **named: Colour) -> Theme:
    fills = looks | {
        Look.EMPTY: named["inside"],
        Look.COVERED: named["inside"],
        Look.NOW: named["accent"],
        Look.LIT: named["accent"],
        Look.TRUE_ROUTE: named["success"],
    }
    for first_look, ramp in ramps.items():
        for shade in range(SHADES):
            fills[first_look + shade] = _shade_of(ramp, shade)
    return Theme(**named, route=fills[Look.ROUTE], fills=fills)


def _shade_of(ramp: Ramp, shade: int) -> Colour:
    place = shade / (SHADES - 1) * (len(ramp) - 1)
    nearer = min(int(place), len(ramp) - 2)
    return blend(ramp[nearer], ramp[nearer + 1], place - nearer)


LIGHT = _theme(
    panel=WHITE,
    background=(246, 248, 251),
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
    pad_edge=(188, 198, 214),
    outside=(234, 238, 244),
    light_square=(252, 248, 240),
    dark_square=(200, 188, 170),
    ramps={
        Look.DONE: LIGHT_LAYERS,
        Look.FAR_DONE: ((214, 226, 228), (184, 204, 208), (152, 182, 188)),
        Look.QUEUED_OFTEN: ((226, 213, 249), (150, 104, 220), (62, 24, 128)),
    },
    amber_ink=(92, 56, 0),
    looks={
        Look.NEXT: (245, 166, 35),
        Look.FAR_NEXT: (0, 120, 134),
        Look.REPEATED: (186, 152, 240),
        Look.LEFT_WAITING: (252, 226, 176),
        Look.FAR_LEFT_WAITING: (186, 228, 230),
        Look.LEFT_REPEATED: (226, 213, 249),
        Look.FADED: (228, 231, 237),
        Look.ROUTE: (194, 24, 91),
        Look.ON_A_ROUTE: (248, 186, 210),
        Look.WALL: (178, 185, 198),
        Look.STORM: (84, 92, 122),
        Look.FORBIDDEN: (246, 210, 206),
    },
)

# For printing, perhaps in grey: no tint behind the board, and lines that a pencil will not hide.
PAPER = LIGHT._replace(
    background=WHITE,
    line=(120, 130, 148),
    pad_edge=(160, 170, 186),
    outside=(228, 231, 237),
    muted=(60, 70, 90),
    dark_square=(222, 216, 206),
)

DARK = _theme(
    panel=(24, 29, 41),
    background=(15, 19, 28),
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
    inside=(26, 32, 45),
    pad_edge=(66, 77, 101),
    outside=(21, 26, 37),
    light_square=(74, 80, 94),
    dark_square=(10, 12, 18),
    ramps={
        Look.DONE: DARK_LAYERS,
        Look.FAR_DONE: ((40, 52, 56), (54, 72, 76), (68, 92, 98)),
        Look.QUEUED_OFTEN: ((56, 44, 92), (132, 96, 204), (226, 208, 255)),
    },
    amber_ink=(250, 178, 56),
    looks={
        Look.NEXT: (250, 178, 56),
        Look.FAR_NEXT: (72, 208, 220),
        Look.REPEATED: (120, 86, 190),
        Look.LEFT_WAITING: (70, 52, 22),
        Look.FAR_LEFT_WAITING: (22, 64, 72),
        Look.LEFT_REPEATED: (56, 44, 92),
        Look.FADED: (44, 49, 62),
        Look.ROUTE: (255, 156, 194),
        Look.ON_A_ROUTE: (122, 50, 86),
        Look.WALL: (70, 77, 92),
        Look.STORM: (104, 110, 138),
        Look.FORBIDDEN: (82, 38, 50),
    },
)
