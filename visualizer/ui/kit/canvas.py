"""A surface to draw on in layout units, which remembers where it put controls and text."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple, cast

from pygame import Rect, Surface

from visualizer.controls.command import Command
from visualizer.controls.text_field import TextField
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.fonts import Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.parts import Part, Parts
from visualizer.ui.kit.theme import Colour, Theme

Drawn = TypeVar("Drawn")
Given = TypeVarTuple("Given")
Align = Literal["left", "centre", "right"]

LEADING = 1.35
LARGE_TEXT = 1.2


class Attention(NamedTuple):
    """Where the user's hands are, by the names of controls."""

    hovered: str | None = None
    focus: str | None = None
    scrolled: Mapping[str, float] = {}  # Rows by which each list has been moved.


class Scrollable(NamedTuple):
    name: str
    lowest: int
    highest: int
    stride: int  # Rows a notch of the wheel.


class Hotspot(NamedTuple):
    """A control, as the mouse and the Tab key find it."""

    name: str
    box: Box
    command: Command | None = None
    field: TextField | None = None
    hint: str = ""
    closes_menu: bool = True


class Written(NamedTuple):
    text: str
    rect: Rect
    is_cut: bool


def scale_for(size: tuple[int, int], large_text: bool, density: float) -> float:
    """Pixels a layout unit, given the pixels a point. There are never fewer than 833×550 units."""
    width, height = max(size[0], 1), max(size[1], 1)
    scale = max(min(width / 1280, height / 800), min(density, width / 1000, height / 660))
    return scale * (LARGE_TEXT if large_text else 1)


def _in_pixels(x: float, y: float, width: float, height: float, scale: float) -> Rect:
    left, top = round(x * scale), round(y * scale)
    across, down = round((x + width) * scale) - left, round((y + height) * scale) - top
    return Rect(left, top, across if across > 0 else 1, down if down > 0 else 1)


@lru_cache(maxsize=500)
def _typeset(
    text: str, place: tuple[float, ...], style: Style, colour: Colour, align: Align
) -> tuple[Surface, Written]:
    """Most text is where it was a frame ago."""
    rect = _in_pixels(*place)
    shown, size = fonts.fitted(text, style.face, round(style.size * place[-1]) or 1, rect.width)
    sprite = fonts.rendered(shown, style.face, size, colour)
    placed = sprite.get_rect(center=rect.center)
    if align == "left":
        placed.left = rect.left
    elif align == "right":
        placed.right = rect.right
    return sprite, Written(shown, placed, is_cut=shown != text)


class Canvas:
    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        scale: float,
        attention: Attention,
        parts: Parts | None = None,
    ) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale
        self.parts = parts or Parts()
        self.hovered, self.focus, self._scrolled = attention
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

    def part(
        self, draw: Callable[["Canvas", Box, *Given], Drawn], box: Box, *given: *Given
    ) -> Drawn:
        """Call `draw` to fill `box`, unless the last frame called it with just the same.

        So all that `draw` shows must be `given`, as values that nobody changes afterwards.
        """
        rect, drawer = self.rect(box), self._drawer(draw)
        all_given = given, self.hovered, self.focus, dict(self._scrolled)
        part = self.parts.left_at(rect, drawer)
        if part and part.given == all_given:
            for record, entries in zip(self._records, part.records, strict=True):
                record += entries
        else:
            starts = [len(record) for record in self._records]
            result = draw(self, box.inset(), *given)
            added = [record[start:] for record, start in zip(self._records, starts, strict=True)]
            part = Part(drawer=drawer, given=all_given, result=result, records=added)
        self.parts.keep(rect, part)
        return cast(Drawn, part.result)

    def last_result(self, draw: Callable[..., Drawn], box: Box) -> Drawn | None:
        """What `draw` returned for `box` in the last frame, if its picture is still there."""
        part = self.parts.left_at(self.rect(box), self._drawer(draw))
        return cast(Drawn, part.result) if part else None

    def _drawer(self, draw: object) -> object:
        return draw, self.theme, self.scale, self.surface.get_size()

    @property
    def _records(self) -> list[list[Any]]:
        return [self.hotspots, self.pointables, self.written, self.covered, self.scrollables]

    def card(self, box: Box, colour: Colour, radius: float, edge: Colour | None = None) -> None:
        """A rounded plate that floats over the parts of the window."""
        self.parts.cover(self.surface, self.rect(box))
        self.rounded(box, colour, radius, edge)

    def open_popup(self, box: Box) -> None:
        self.popup, self.first_in_popup = box, len(self.hotspots)

    def hotspot(self, name: str | None) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.name == name), None)

    def scroll(self, name: str, lowest: int, highest: int, stride: int = 1) -> int:
        """Let the wheel move a list between two limits, and return how far it has been moved."""
        self.scrollables.append(Scrollable(name, lowest, highest, stride))
        return min(max(round(self._scrolled.get(name, 0)), lowest), highest)

    def pixels(self, length: float) -> int:
        return round(length * self.scale) or 1

    def rect(self, box: Box) -> Rect:
        return _in_pixels(box.x, box.y, box.width, box.height, self.scale)

    def fill(self, box: Box, colour: Colour) -> None:
        shapes.fill(self.surface, self.rect(box), colour)

    def rounded(
        self,
        box: Box,
        colour: Colour,
        radius: float = 8,
        edge: Colour | None = None,
        edge_width: float = 1,
    ) -> None:
        corner, width = self.pixels(radius), self.pixels(edge_width)
        shapes.fill_rounded(self.surface, self.rect(box), corner, colour, edge, width)

    def icon(self, name: str, box: Box, size: float, colour: Colour) -> None:
        self.stamp(shapes.shape(name, self.pixels(size), colour), box)

    def stamp(self, sprite: Surface, box: Box) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=self.rect(box).center))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        one, other = ((x * self.scale, y * self.scale) for x, y in (start, end))
        shapes.line(self.surface, one, other, colour, width * self.scale)

    def width_of(self, text: str, style: Style) -> float:
        return fonts.measured(text, style.face, self.pixels(style.size)) / self.scale

    def text(
        self, text: str, box: Box, style: Style, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """One line, centred from top to bottom. It shrinks a little before it is cut short."""
        place = box.x, box.y, box.width, box.height, self.scale
        sprite, written = _typeset(text, place, style, colour or self.theme.ink, align)
        self.surface.blit(sprite, written.rect)
        self.written.append(written)

    def lines(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return fonts.wrapped(text, style.face, self.pixels(style.size), int(width * self.scale))

    def height_of(self, text: str, style: Style, width: float) -> float:
        return len(self.lines(text, style, width)) * style.size * LEADING

    def paragraph(self, text: str, box: Box, style: Style, colour: Colour | None = None) -> None:
        """Wrapped text, centred from top to bottom, and made smaller if it would not fit."""
        while self.height_of(text, style, box.width) > box.height + 0.5 and style.size > 12:
            style = Style(style.face, style.size - 1)
        lines, pitch = list(self.lines(text, style, box.width)), style.size * LEADING
        most = max(int((box.height + 0.5) / pitch), 1)
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
        block = box.centred(box.width, len(lines) * pitch)
        for line in lines:
            self.text(line, block.take_top(pitch), style, colour)
