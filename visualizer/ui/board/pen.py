"""Draws on the board in terms of pads: marks, arrows and paths that follow the zoom.

Lines go down at once. Marks and captions wait for `finish`, so that every line passes under them.
"""

from collections.abc import Sequence
from math import atan2, degrees, floor, hypot

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Rect, Surface

from solver.board import LONGEST_LEG, Pad
from visualizer.model.looks import Label, Look, unshaded
from visualizer.model.recording.pad_index import Indices
from visualizer.model.stage.camera import Camera
from visualizer.ui.board.tiles import LEAST_DIGITS, digit_size, label_sprite, pad_size
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import Colour, Theme, ink_on
from visualizer.ui.legend import Entry

RIBBON = 0.14  # The width of a route, in cells,
LEAST_RIBBON = 5  # and at the least, in layout units.
MOST_POINTS = 3_000
MOST_ARROWS = 120
MOST_PATCHES = 60  # Cleaning more, one by one, takes longer than cleaning all round them.
LONGEST_SPRITE = 600  # Pixels. Turning a longer arrow's sprite would cost several frames.


class Pen:
    def __init__(self, surface: Surface, theme: Theme, camera: Camera, share: float = 1) -> None:
        """Pads, and the marks on them, have `share` of their usual size."""
        self.surface, self.theme, self.camera, self.share = surface, theme, camera, share
        self.cell, self.scale = camera.cell, camera.scale
        self.is_close, self.is_numbered = camera.is_close, camera.is_numbered
        self.crossed: Rect | None = None  # Round all the lines so far.
        self.legend: list[Entry] = []
        self._rules: list[Rect] = []  # Long and thin, so they are cleaned one by one.
        self._later: list[tuple[Surface, Sequence[int]]] = []

    def explain(self, subject: Look | str, colour: Colour, words: str) -> None:
        """Puts a mark that has been drawn into the legend."""
        self.legend.append(Entry(subject, (colour,), words))

    def explain_look(self, look: int, words: str) -> None:
        self.explain(unshaded(look), self.theme.fills[look], words)

    @property
    def waiting(self) -> list[Rect]:
        """Where `finish` will draw."""
        return [sprite.get_rect(topleft=corner) for sprite, corner in self._later]

    def finish(self) -> list[Rect]:
        """Draws the marks, and returns all that the next frame must clean."""
        rects = self.surface.blits(self._later) or []
        if lines := self.crossed:
            rects = [lines, *(rect for rect in rects if not lines.contains(rect))]
        if len(rects) > MOST_PATCHES:
            rects = [rects[0].unionall(rects)]
        return [*rects, *self._rules]

    def _cross(self, rect: Rect) -> None:
        self.crossed = self.crossed.union(rect) if self.crossed else rect

    def _lay(self, sprites: list[tuple[Surface, Sequence[int]]], is_line: bool) -> None:
        if not is_line:
            self._later += sprites
        elif rects := self.surface.blits(sprites):
            self._cross(rects[0].unionall(rects))

    def size(self, pads: float, least: float = 0) -> int:
        """So many pads' widths in pixels, but never less than `least` layout units."""
        return round(max(pads * pad_size(floor(self.cell) * self.share), least * self.scale, 1))

    def sees(self, pad: Point, rim: float = 0) -> bool:
        x, y = self.camera.pixel(*pad)
        return -rim <= x <= self.camera.width + rim and -rim <= y <= self.camera.height + rim

    def put(self, sprite: Surface, pad: Point, is_line: bool = False) -> None:
        if self.sees(pad, max(sprite.get_size())):
            x, y = self.camera.pixel(*pad)
            width, height = sprite.get_size()
            self._lay([(sprite, (floor(x - width / 2), floor(y - height / 2)))], is_line)

    def scatter(self, sprite: Surface, pads: ArrayLike, is_line: bool = False) -> None:
        """`put` for many pads at once."""
        (x, y), (width, height) = self.camera.pixel(0, 0), sprite.get_size()
        corner = x - width / 2, y - height / 2
        places = np.floor(np.multiply(pads, (self.cell, -self.cell)) + corner).astype(int)
        self._lay([(sprite, place) for place in places.tolist()], is_line)

    def mark(
        self, name: str, pad: Point, colour: Colour, pads: float = 1, least: float = 0
    ) -> None:
        self.put(shapes.shape(name, self.size(pads, least), colour), pad)

    def badge(
        self, name: str, pad: Point, colour: Colour, label: Label, least: float = 0, pads: float = 1
    ) -> None:
        """A filled shape with a number on it."""
        self.mark(name, pad, colour, pads, least)
        size = max(self.cell * self.share * min(pads * 1.12, 1), least * self.scale * 1.1)
        if digit_size(size / self.camera.print_scale / self.share, 1) >= LEAST_DIGITS:
            self.put(label_sprite(label, round(size), ink_on(colour)), pad)

    def arrow(
        self,
        start: Point,
        end: Point,
        colour: Colour,
        weight: float = 1,
        dashed: bool = False,
        head: bool = True,
        gap: float = 0.46,
    ) -> None:
        """From the rim of one pad to the rim of another."""
        hop = end[0] - start[0], end[1] - start[1]
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        if hop == (0, 0) or not self.sees(middle, hypot(*hop) * self.cell):
            return
        if sprite := self.arrow_sprite(hop, colour, weight, dashed, head, gap):
            self.put(sprite, middle, is_line=True)
        else:
            self._line(
                [self.camera.pixel(*start), self.camera.pixel(*end)], colour, self._width(weight)
            )

    def arrow_sprite(
        self, hop: Point, colour: Colour, weight: float, dashed: bool, head: bool, gap: float
    ) -> Surface | None:
        """None if it would be too long."""
        if hypot(*hop) * self.cell > LONGEST_SPRITE:
            return None
        reach = max(1 - 2 * gap * self.share / hypot(*hop), 0.45) * self.cell
        across, down = round(hop[0] * reach), round(-hop[1] * reach)
        return shapes.arrow(across, down, self._width(weight), colour, dashed, head)

    def _width(self, weight: float) -> int:
        return max(round(weight * min(self.cell * 0.03 + self.scale * 0.6, 2.4 * self.scale)), 1)

    def visible(self, pads: Indices, rim: int) -> Indices:
        """Which of `pads` lie within `rim` pads of the view."""
        left, right, bottom, top = self.camera.visible()
        xs, ys = pads[:, 0], pads[:, 1]
        across = (xs >= left - rim) & (xs <= right + rim)
        return np.flatnonzero(across & (ys >= bottom - rim) & (ys <= top + rim))

    def path(self, route: Sequence[Pad] | Indices, colour: Colour, weight: float) -> None:
        """Arrows from hop to hop where they can be told apart, and otherwise one line."""
        pads = np.asarray(route, np.intp).reshape(-1, 2)
        if self.is_numbered and len(self.visible(pads, rim=0)) <= MOST_ARROWS:
            for start, end in self._hops_in_view(pads):
                self.arrow(start, end, colour, weight)
        else:
            self._far_line(pads, colour, round(weight * 1.4 * self.scale))

    def ribbon(self, route: Sequence[Pad] | Indices, colour: Colour, weight: float = 1) -> None:
        """One unbroken line through the centres of some pads, over the numbers that it passes."""
        pads = np.asarray(route, np.intp).reshape(-1, 2)
        width = max(round(weight * max(RIBBON * self.cell, LEAST_RIBBON * self.scale)), 1)
        if not self.is_close or len(self.visible(pads, rim=0)) > MOST_ARROWS:
            self._far_line(pads, colour, width)
            return
        for (x, y), (to_x, to_y) in self._hops_in_view(pads):
            across, down = round((to_x - x) * self.cell), round((y - to_y) * self.cell)
            if hypot(across, down) > LONGEST_SPRITE:
                self._line([self.camera.pixel(x, y), self.camera.pixel(to_x, to_y)], colour, width)
            else:
                sprite = shapes.arrow(across, down, width, colour, dashed=False, head=False)
                self.put(sprite, ((x + to_x) / 2, (y + to_y) / 2))

    def arrowheads(self, route: Sequence[Pad] | Indices, colour: Colour) -> None:
        """Gives each hop of a ribbon its direction."""
        pads = np.asarray(route, np.intp).reshape(-1, 2)
        for start, end in self._hops_in_view(pads)[:MOST_ARROWS]:
            self.arrowhead(start, end, colour, 0.45)

    def arrowhead(
        self, start: Point, end: Point, colour: Colour, size: float, is_hollow: bool = False
    ) -> None:
        """A triangle halfway along a hop, `size` cells across."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        pixels = round(size * max(self.cell, 30 * self.scale))
        head = shapes.arrowhead(pixels, degrees(atan2(dy, dx)), colour, is_hollow)
        self.put(head, (start[0] + dx / 2, start[1] + dy / 2))

    def _hops_in_view(self, pads: Indices) -> list[tuple[Point, Point]]:
        shown = self.visible(pads, rim=LONGEST_LEG)
        return [(pads[hop - 1].tolist(), pads[hop].tolist()) for hop in shown[shown > 0].tolist()]

    def _far_line(self, pads: Indices, colour: Colour, width: int) -> None:
        """Draws each stretch of a long route that is in view, through some of its pads."""
        shown = self.visible(pads, rim=LONGEST_LEG)
        stride = len(shown) // MOST_POINTS + 1
        for stretch in np.split(shown, np.flatnonzero(np.diff(shown) > 1)[:MOST_ARROWS] + 1):
            if len(stretch) > 1:
                kept = pads[np.append(stretch[:-1:stride], stretch[-1])]
                points = kept * (self.cell, -self.cell) + self.camera.pixel(0, 0)
                self._line(points.tolist(), colour, width)

    def _line(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """pygame smooths only thin lines, so a thick one is a solid core edged with them."""
        reach = (width - 1) / 2
        offsets = ((reach, 0), (-reach, 0), (0, reach), (0, -reach)) if reach else ((0, 0),)
        # On a subsurface, pygame 2.6 blends a smooth line with pixels from elsewhere.
        whole, (left, top) = self.surface.get_abs_parent(), self.surface.get_abs_offset()
        whole.set_clip(self.surface.get_rect(topleft=(left, top)))
        for dx, dy in offsets if len(points) < MOST_POINTS / 2 else offsets[:1]:
            moved = [(x + left + dx, y + top + dy) for x, y in points]
            self._cross(pygame.draw.aalines(whole, colour, False, moved).move(-left, -top))
        whole.set_clip(None)
        if width > 2:
            self._cross(pygame.draw.lines(self.surface, colour, False, points, width - 1))

    def rule(self, start: Point, end: Point, colour: Colour) -> None:
        """A level or upright line between two pixels, which may be far out of view."""
        width = max(round(1.5 * self.scale), 1)
        left, right = (min(max(x, -9), self.camera.width + 9) for x in (start[0], end[0]))
        top, bottom = (min(max(y, -9), self.camera.height + 9) for y in (start[1], end[1]))
        rect = Rect(round(left), round(top), round(right - left), round(bottom - top))
        rect = rect.inflate(width, width).clip(self.surface.get_rect())
        if rect:
            shapes.fill(self.surface, rect, colour)
            self._rules.append(rect)

    def caption(self, text: str, corner: Point, colour: Colour) -> Rect:
        """Small print with its bottom left at a pixel, kept within the pane."""
        sprite = fonts.rendered(text, fonts.MEDIUM, round(13 * self.scale), colour)
        plate = sprite.get_rect().inflate(round(12 * self.scale), round(4 * self.scale))
        plate.left, plate.bottom = (round(min(max(edge, -1e4), 1e4)) for edge in corner)
        plate.clamp_ip(self.surface.get_rect().inflate(-4, -4))
        backing = shapes.plate(plate.size, round(5 * self.scale), self.theme.well, None, 0)
        self._later += (
            (backing, plate.topleft),
            (sprite, sprite.get_rect(center=plate.center).topleft),
        )
        return plate
