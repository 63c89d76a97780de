"""A surface to draw on in layout units, which remembers where it put controls and text."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple, cast

from pygame import Rect, Surface

from visualizer.controls.command import Command, Scrollable
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.colours import Colour, Theme
from visualizer.ui.kit.draw_cache import DrawCache, Part
from visualizer.ui.kit.fonts import Style
from visualizer.ui.kit.icons import Point

Drawn = TypeVar("Drawn")
Given = TypeVarTuple("Given")
Align = Literal["left", "centre", "right"]

LEADING = 1.35  # From one line of text to the next, as a multiple of the type's size.
LARGE_TEXT = 1.2  # How much larger everything is with large text on.
SMALLEST_PARAGRAPH = 12  # The size below which a paragraph's type does not shrink.

# Two sizes of window, in layout units. Everything is scaled up in a window that is larger than
# the roomy one, and scaled down in one that is smaller than the least.
ROOMY_WIDTH = 1280
ROOMY_HEIGHT = 800
LEAST_WIDTH = 1000
LEAST_HEIGHT = 660


class HoverAndFocus(NamedTuple):
    """The hovered control, the focused control, and the scroll offset of each list."""

    hovered: str | None = None
    focus: str | None = None
    scrolled: Mapping[str, float] = {}  # Rows by which each list has been moved.


class Hotspot(NamedTuple):
    name: str
    box: Box
    command: Command | None = None
    hint: str = ""
    closes_menu: bool = True


class Written(NamedTuple):
    text: str
    rect: Rect
    is_cut: bool
    face: str
    pixels: int  # The size of its type.
    colour: Colour


def scale_for(size: tuple[int, int], large_text: bool, density: float) -> float:
    """Pixels a layout unit, given the pixels a point. There are never fewer than 833×550 units."""
    width, height = max(size[0], 1), max(size[1], 1)
    roomy_scale = min(width / ROOMY_WIDTH, height / ROOMY_HEIGHT)
    largest_scale = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
    scale = max(roomy_scale, min(density, largest_scale))
    if large_text:
        return scale * LARGE_TEXT
    return scale


def _in_pixels(x: float, y: float, width: float, height: float, scale: float) -> Rect:
    """A box's pixels, at least one each way. Edges are rounded, so boxes that touch still do."""
    left = round(x * scale)
    top = round(y * scale)
    across = round((x + width) * scale) - left
    down = round((y + height) * scale) - top
    return Rect(left, top, across if across > 0 else 1, down if down > 0 else 1)


@lru_cache(maxsize=500)
def _typeset(
    text: str,
    place: tuple[float, float, float, float],
    scale: float,
    style: Style,
    colour: Colour,
    align: Align,
) -> tuple[Surface, Written]:
    """A picture of `text`, and where it goes. Cached, as most text is where it was a frame ago."""
    x, y, width, height = place
    rect = _in_pixels(x, y, width, height, scale)
    usual_size = max(round(style.size * scale), 1)
    shown, size = fonts.fitted(text, style.face, usual_size, rect.width)
    sprite = fonts.rendered(shown, style.face, size, colour)
    placed = sprite.get_rect(center=rect.center)
    if align == "left":
        placed.left = rect.left
    elif align == "right":
        placed.right = rect.right
    return sprite, Written(
        shown, placed, is_cut=shown != text, face=style.face, pixels=size, colour=colour
    )


class Canvas:
    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        scale: float,
        hover_and_focus: HoverAndFocus,
        cache: DrawCache | None = None,
    ) -> None:
        self.surface = surface
        self.theme = theme
        self.scale = scale
        self.cache = cache or DrawCache()
        self.hovered = hover_and_focus.hovered
        self.focus = hover_and_focus.focus
        self._scrolled = hover_and_focus.scrolled
        self.scrollables: list[Scrollable] = []
        self.hotspots: list[Hotspot] = []
        # Parts of a picture that tell what lies at a point in them.
        self.pointables: list[tuple[Box, Callable[[float, float], object]]] = []
        self.written: list[Written] = []
        self.covered: list[Box] = []  # Parts of the board that a click does not reach.
        self.popup: Box | None = None  # An open menu or dialog.
        self.first_in_popup = 0  # Its controls are the hotspots from here on.

    @property
    def bounds(self) -> Box:
        width, height = self.surface.get_size()
        return Box(0, 0, width / self.scale, height / self.scale)

    def draw_cached(
        self, draw: Callable[["Canvas", Box, *Given], Drawn], box: Box, *given: *Given
    ) -> Drawn:
        """Call `draw` to fill `box`, unless the last frame called it with just the same.

        So all that `draw` shows must be `given`, as values that nobody changes afterwards.
        """
        rect = self.rect(box)
        drawer = self._drawer(draw)
        all_given = given, self.hovered, self.focus, dict(self._scrolled)
        part = self.cache.left_at(rect, drawer)
        if part and part.given == all_given:  # Its pixels are still there. Only list it again.
            for record, entries in zip(self._records, part.records, strict=True):
                record += entries
        else:
            starts = [len(record) for record in self._records]
            result = draw(self, box.inset(), *given)
            added = [record[start:] for record, start in zip(self._records, starts, strict=True)]
            part = Part(drawer=drawer, given=all_given, result=result, records=added)
        self.cache.keep(rect, part)
        return cast(Drawn, part.result)

    def last_result(self, draw: Callable[..., Drawn], box: Box) -> Drawn | None:
        """What `draw` returned for `box` in the last frame, if its picture is still there."""
        part = self.cache.left_at(self.rect(box), self._drawer(draw))
        return cast(Drawn, part.result) if part else None

    def _drawer(self, draw: object) -> object:
        """`draw`, with all about the canvas that would change its picture."""
        return draw, self.theme, self.scale, self.surface.get_size()

    @property
    def _records(self) -> list[list[Any]]:
        return [self.hotspots, self.pointables, self.written, self.covered, self.scrollables]

    def card(self, box: Box, colour: Colour, radius: float, edge: Colour | None = None) -> None:
        self.cache.cover(self.surface, self.rect(box))
        self.rounded(box, colour, radius, edge)

    def open_popup(self, box: Box) -> None:
        """Note that a menu or a dialog fills `box`. The controls drawn from now on are its own."""
        self.popup = box
        self.first_in_popup = len(self.hotspots)

    def hotspot(self, name: str | None) -> Hotspot | None:
        for spot in reversed(self.hotspots):
            if spot.name == name:
                return spot
        return None

    def scroll(self, name: str, lowest: int, highest: int, stride: int = 1) -> int:
        """Let the wheel move a list between two limits, and return how far it has been moved."""
        self.scrollables.append((name, lowest, highest, stride))
        return min(max(round(self._scrolled.get(name, 0)), lowest), highest)

    def pixels(self, length: float) -> int:
        """A length in layout units as whole pixels. It is never 0."""
        return round(length * self.scale) or 1

    def rect(self, box: Box) -> Rect:
        return _in_pixels(box.x, box.y, box.width, box.height, self.scale)

    def fill(self, box: Box, colour: Colour) -> None:
        shapes.fill(self.surface, self.rect(box), colour)

    def underline(self, box: Box) -> None:
        """Rule the foot of `box`. Even at a tiny scale, the line stays within it."""
        rect = self.rect(box)
        thickness = max(self.rect(box.inset().take_bottom(1)).height, 1)
        line = Rect(rect.left, rect.bottom - thickness, rect.width, thickness)
        shapes.fill(self.surface, line, self.theme.line)

    def rounded(
        self,
        box: Box,
        colour: Colour,
        radius: float = 8,
        edge: Colour | None = None,
        edge_width: float = 1,
    ) -> None:
        corner = self.pixels(radius)
        width = self.pixels(edge_width)
        shapes.fill_rounded(self.surface, self.rect(box), corner, colour, edge, width)

    def icon(self, name: str, box: Box, size: float, colour: Colour) -> None:
        self.stamp(shapes.shape(name, self.pixels(size), colour), box)

    def stamp(self, sprite: Surface, box: Box) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=self.rect(box).center))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        start_pixel = start[0] * self.scale, start[1] * self.scale
        end_pixel = end[0] * self.scale, end[1] * self.scale
        shapes.line(self.surface, start_pixel, end_pixel, colour, width * self.scale)

    def width_of(self, text: str, style: Style) -> float:
        return fonts.measured(text, style.face, self.pixels(style.size)) / self.scale

    def letter_width(self, style: Style) -> float:
        """For a monospaced font. Many letters are measured, since widths are whole pixels."""
        return self.width_of("0" * 20, style) / 20

    def text(
        self, text: str, box: Box, style: Style, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Write one line, centred from top to bottom. It shrinks a little before it is cut."""
        place = box.x, box.y, box.width, box.height  # A Box cannot be the key of a cache.
        sprite, written = _typeset(text, place, self.scale, style, colour or self.theme.ink, align)
        self.surface.blit(sprite, written.rect)
        self.written.append(written)

    def lines(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return fonts.wrapped(text, style.face, self.pixels(style.size), int(width * self.scale))

    def height_of(self, text: str, style: Style, width: float) -> float:
        return len(self.lines(text, style, width)) * style.size * LEADING

    def paragraph(self, text: str, box: Box, style: Style, colour: Colour | None = None) -> None:
        """Write wrapped text, centred from top to bottom, and smaller if it would not fit."""
        room = box.height + 0.5  # With a little to spare, for rounding.
        while self.height_of(text, style, box.width) > room and style.size > SMALLEST_PARAGRAPH:
            style = Style(style.face, style.size - 1)
        lines = list(self.lines(text, style, box.width))
        pitch = style.size * LEADING
        most_lines = max(int(room / pitch), 1)
        if len(lines) > most_lines:  # The last line that fits takes the rest, and is cut short.
            last = most_lines - 1
            lines[last:] = [" ".join(lines[last:])]
        block = box.centred(box.width, len(lines) * pitch)
        for line in lines:
            self.text(line, block.take_top(pitch), style, colour)
