"""Draws on the board in terms of pads: marks, arrows and paths that follow the zoom.

Lines go down at once. Marks and captions wait for `finish`, so that every line passes under them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import atan2, degrees, floor, hypot

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Rect, Surface

from solver.board import LONGEST_LEG, Pad
from visualizer.replay.arrays import Indices
from visualizer.replay.looks import Label
from visualizer.replay.stage.camera import Camera
from visualizer.ui.board.tiles import LEAST_DIGITS, digit_size, label_sprite, pad_size
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.colours import Colour, Theme, ink_on
from visualizer.ui.kit.icons import Point, between
from visualizer.ui.legend import LegendWriter

RIBBON = 0.14  # The width of a route, in cells.
LEAST_RIBBON = 5  # Its least width, in layout units.
ARROW_GAP = 0.46  # Cells from a pad's centre to the end of an arrow: about as far as its rim.
MOST_POINTS = 3_000  # On one line. A longer route is drawn through only some of its pads.
MOST_ARROWS = 120  # On one route. With more in view, it is drawn as one line.
FAR_OUT = 1e4  # Pixels. Beyond any pane, but small enough for a Rect.
LONGEST_SPRITE = 600  # Pixels. Turning a longer arrow's sprite would cost several frames.


class Pen(LegendWriter):
    def __init__(self, surface: Surface, theme: Theme, camera: Camera, share: float = 1) -> None:
        """Pads, and the marks on them, have `share` of their usual size."""
        self.surface = surface
        super().__init__(theme)
        self.camera = camera
        self.share = share
        self.cell = camera.cell
        self.scale = camera.scale
        self.is_close = camera.is_close
        self.is_numbered = camera.is_numbered
        self.crossed: Rect | None = None  # Round all the lines so far.
        self._opacity = 1.0
        self._later: list[tuple[Surface, Sequence[int]]] = []

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        """Within this, marks and arrows are seen through."""
        usual = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = usual

    def finish(self) -> None:
        self.surface.blits(self._later, doreturn=False)

    def _cross(self, rect: Rect) -> None:
        self.crossed = self.crossed.union(rect) if self.crossed else rect

    def _lay(self, sprites: list[tuple[Surface, Sequence[int]]], *, is_line: bool) -> None:
        """Draws lines at once, and keeps marks for `finish`."""
        if self._opacity < 1:
            sprites = [(shapes.faded(sprite, self._opacity), corner) for sprite, corner in sprites]
        if not is_line:
            self._later += sprites
            return
        rects = self.surface.blits(sprites)
        if rects:
            self._cross(rects[0].unionall(rects))

    def size(self, pads: float, least: float = 0) -> int:
        """So many pads' widths in pixels, but never less than `least` layout units."""
        return round(max(pads * pad_size(floor(self.cell) * self.share), least * self.scale, 1))

    def sees(self, pad: Point, rim: float = 0) -> bool:
        """Whether the centre of `pad` is in view, or within `rim` pixels of the view."""
        x, y = self.camera.pixel(*pad)
        return -rim <= x <= self.camera.width + rim and -rim <= y <= self.camera.height + rim

    def put(self, sprite: Surface, pad: Point, *, is_line: bool = False) -> None:
        width, height = sprite.get_size()
        if self.sees(pad, rim=max(width, height)):
            x, y = self.camera.pixel(*pad)
            corner = floor(x - width / 2), floor(y - height / 2)
            self._lay([(sprite, corner)], is_line=is_line)

    def scatter(self, sprite: Surface, pads: ArrayLike, *, is_line: bool = False) -> None:
        x, y = self.camera.pixel(0, 0)
        width, height = sprite.get_size()
        corner_at_origin = x - width / 2, y - height / 2
        offsets = np.multiply(pads, (self.cell, -self.cell))
        corners = np.floor(offsets + corner_at_origin).astype(int)
        self._lay([(sprite, corner) for corner in corners.tolist()], is_line=is_line)

    def mark(
        self, name: str, pad: Point, colour: Colour, *, size: float = 1, least: float = 0
    ) -> None:
        """Draws the shape `name` on `pad`: `size` pads wide but at `least` so many layout units."""
        self.put(shapes.shape(name, self.size(size, least), colour), pad)

    def badge(
        self,
        name: str,
        pad: Point,
        colour: Colour,
        label: Label,
        *,
        size: float = 1,
        least: float = 0,
    ) -> None:
        self.mark(name, pad, colour, size=size, least=least)
        room = max(self.cell * self.share * min(size * 1.12, 1), least * self.scale * 1.1)
        if digit_size(room / self.camera.print_scale / self.share, digits=1) >= LEAST_DIGITS:
            self.put(label_sprite(label, round(room), ink_on(colour)), pad)

    def arrow(
        self,
        start: Point,
        end: Point,
        colour: Colour,
        *,
        weight: float = 1,
        dashed: bool = False,
        head: bool = True,
        gap: float = ARROW_GAP,
    ) -> None:
        hop = end[0] - start[0], end[1] - start[1]
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if hop == (0, 0) or not self.sees(middle, rim=hypot(*hop) * self.cell):
            return
        sprite = self.arrow_sprite(hop, colour, weight=weight, dashed=dashed, head=head, gap=gap)
        if sprite:
            self.put(sprite, middle, is_line=True)
        else:
            self.thin_line(start, end, colour, weight)

    def thin_line(self, start: Point, end: Point, colour: Colour, weight: float) -> None:
        """Draws a plain line between two points. It is quick, for lines that change every frame."""
        ends = self.camera.pixel(*start), self.camera.pixel(*end)
        self._line(ends, colour, self._width(weight))

    def arrow_sprite(
        self, hop: Point, colour: Colour, *, weight: float, dashed: bool, head: bool, gap: float
    ) -> Surface | None:
        """The picture of an arrow along `hop`, or None if it would be too long."""
        if hypot(*hop) * self.cell > LONGEST_SPRITE:
            return None
        share_drawn = max(1 - 2 * gap * self.share / hypot(*hop), 0.45)
        pixels_a_pad = share_drawn * self.cell
        across = round(hop[0] * pixels_a_pad)
        down = round(-hop[1] * pixels_a_pad)
        return shapes.arrow(across, down, self._width(weight), colour, dashed=dashed, head=head)

    def _width(self, weight: float) -> int:
        """The width in pixels of a line of `weight`. It grows with the zoom, up to a limit."""
        usual = min(self.cell * 0.03 + self.scale * 0.6, 2.4 * self.scale)
        return max(round(weight * usual), 1)

    def visible(self, pads: Indices, rim: int) -> Indices:
        left, right, bottom, top = self.camera.visible()
        xs, ys = pads[:, 0], pads[:, 1]
        is_within_across = (xs >= left - rim) & (xs <= right + rim)
        is_within_up = (ys >= bottom - rim) & (ys <= top + rim)
        return np.flatnonzero(is_within_across & is_within_up)

    def path(self, route: Sequence[Pad] | Indices, colour: Colour, *, weight: float) -> None:
        """Draws arrows from hop to hop where they can be told apart, and otherwise one line."""
        pads = _as_rows(route)
        if self.is_numbered and len(self.visible(pads, rim=0)) <= MOST_ARROWS:
            for start, end in self._hops_in_view(pads):
                self.arrow(start, end, colour, weight=weight)
        else:
            self._far_line(pads, colour, round(weight * 1.4 * self.scale))

    def ribbon(self, route: Sequence[Pad] | Indices, colour: Colour, *, weight: float = 1) -> None:
        """Draws an unbroken line through the centres of some pads, over the numbers on its way."""
        pads = _as_rows(route)
        width = self._ribbon_width(weight)
        if not self.is_close or len(self.visible(pads, rim=0)) > MOST_ARROWS:
            self._far_line(pads, colour, width)
            return
        for start, end in self._hops_in_view(pads):
            self.ribbon_between(start, end, colour, weight)

    def ribbon_between(self, start: Point, end: Point, colour: Colour, weight: float = 1) -> None:
        width = self._ribbon_width(weight)
        across = round((end[0] - start[0]) * self.cell)
        down = round((start[1] - end[1]) * self.cell)
        if hypot(across, down) > LONGEST_SPRITE:
            self._line([self.camera.pixel(*start), self.camera.pixel(*end)], colour, width)
        elif across or down:
            sprite = shapes.arrow(across, down, width, colour, dashed=False, head=False)
            self.put(sprite, between(start, end, 0.5))

    def _ribbon_width(self, weight: float) -> int:
        return max(round(weight * max(RIBBON * self.cell, LEAST_RIBBON * self.scale)), 1)

    def arrowheads(self, route: Sequence[Pad] | Indices, colour: Colour) -> None:
        for start, end in self._hops_in_view(_as_rows(route))[:MOST_ARROWS]:
            self.arrowhead(start, end, colour, size=0.45)

    def arrowhead(
        self, start: Point, end: Point, colour: Colour, *, size: float, is_hollow: bool = False
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        pixels = round(size * max(self.cell, 30 * self.scale))
        head = shapes.arrowhead(pixels, degrees(atan2(dy, dx)), colour, is_hollow=is_hollow)
        self.put(head, (start[0] + dx / 2, start[1] + dy / 2))

    def _hops_in_view(self, pads: Indices) -> list[tuple[Point, Point]]:
        shown = self.visible(pads, rim=LONGEST_LEG)
        return [(pads[hop - 1].tolist(), pads[hop].tolist()) for hop in shown[shown > 0].tolist()]

    def _far_line(self, pads: Indices, colour: Colour, width: int) -> None:
        shown = self.visible(pads, rim=LONGEST_LEG)
        stride = len(shown) // MOST_POINTS + 1
        comes_back_at = np.flatnonzero(np.diff(shown) > 1) + 1
        for stretch in np.split(shown, comes_back_at[:MOST_ARROWS]):
            if len(stretch) > 1:
                kept = pads[np.append(stretch[:-1:stride], stretch[-1])]
                points = kept * (self.cell, -self.cell) + self.camera.pixel(0, 0)
                self._line(points.tolist(), colour, width)

    def _line(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """Draws a smooth line through some pixels.

        pygame smooths only thin lines, so a thick one is a solid core edged with them.
        """
        to_edge = (width - 1) / 2
        offsets: list[Point] = [(to_edge, 0)]
        if to_edge != 0 and len(points) < MOST_POINTS / 2:  # A long line has time for one edge.
            offsets += [(-to_edge, 0), (0, to_edge), (0, -to_edge)]
        # On a subsurface, pygame 2.6 blends a smooth line with pixels from elsewhere.
        whole = self.surface.get_abs_parent()
        left, top = self.surface.get_abs_offset()
        whole.set_clip(self.surface.get_rect(topleft=(left, top)))
        for dx, dy in offsets:
            moved = [(x + left + dx, y + top + dy) for x, y in points]
            if len(moved) == 2:  # With two points, `aalines` draws the ends differently each time.
                edge = pygame.draw.aaline(whole, colour, moved[0], moved[1])
            else:
                edge = pygame.draw.aalines(whole, colour, closed=False, points=moved)
            self._cross(edge.move(-left, -top))
        whole.set_clip(None)
        if width > 2:
            core = pygame.draw.lines(
                self.surface, colour, closed=False, points=points, width=width - 1
            )
            self._cross(core)

    def rule(self, start: Point, end: Point, colour: Colour, points: float = 1.5) -> None:
        """Draws a level or upright line between two pixels, which may be far out of view."""
        width = max(round(points * self.scale), 1)
        rim = 9  # Pixels. The line is cut off this far outside the pane, where its end cannot show.
        left, right = (min(max(x, -rim), self.camera.width + rim) for x in (start[0], end[0]))
        top, bottom = (min(max(y, -rim), self.camera.height + rim) for y in (start[1], end[1]))
        rect = Rect(round(left), round(top), round(right - left), round(bottom - top))
        rect = rect.inflate(width, width).clip(self.surface.get_rect())
        if rect:
            shapes.fill(self.surface, rect, colour)

    def caption(self, text: str, corner: Point, colour: Colour) -> Rect:
        """Writes small print with its bottom left at a pixel, in the pane. Returns its place."""
        sprite = fonts.rendered(text, fonts.MEDIUM, round(13 * self.scale), colour)
        plate = sprite.get_rect().inflate(round(12 * self.scale), round(4 * self.scale))
        plate.left, plate.bottom = (round(min(max(edge, -FAR_OUT), FAR_OUT)) for edge in corner)
        plate.clamp_ip(self.surface.get_rect().inflate(-4, -4))
        backing = shapes.plate(plate.size, round(5 * self.scale), self.theme.background, None, 0)
        self._later.append((backing, plate.topleft))
        self._later.append((sprite, sprite.get_rect(center=plate.center).topleft))
        return plate


def _as_rows(route: Sequence[Pad] | Indices) -> Indices:
    """An array with a row of x and y for each pad. It has two columns even if it is empty."""
    return np.asarray(route, np.intp).reshape(-1, 2)
