"""A learner's answer on the board, and its marking."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.board import Pad
from visualizer.replay.looks import Label, Look
from visualizer.replay.stage.picture import Flight, Picture
from visualizer.ui.board import drone, route_marks
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.colours import Colour
from visualizer.ui.themes import shape_of
from visualizer.words import count

SMALL_PAD = 0.56  # The size of a pad in a search by hand. It leaves room for the parent links.
BY_HAND_WORDS = {Look.NOW: "this layer", Look.NEXT: "next layer", Look.DONE: "expanded"}


class AnswerMarks(NamedTuple):
    """A learner's answer on the board, and its marking.

    The fields are immutable, so that the overlays of two frames can be compared.
    """

    shows_target: bool = True
    current: Pad | None = None  # The pad that the question is about.
    picked: tuple[Pad, ...] = ()  # Marked by the learner, and not yet judged.
    right: tuple[Pad, ...] = ()
    wrong: tuple[Pad, ...] = ()
    missed: tuple[Pad, ...] = ()
    path: tuple[Pad, ...] = ()  # The learner's own route.
    is_flying: bool = False  # Whether the drone sits at the end of `path`.
    best: tuple[Pad, ...] = ()  # A shortest route, if the learner's route was longer.
    way_back: tuple[tuple[Pad, int], ...] = ()  # Each pad with its hops.
    pads: tuple[tuple[Pad, Look, int], ...] = ()  # A search by hand: each pad, its look and hops.
    links: tuple[tuple[Pad, Pad], ...] = ()  # A search by hand: each pad and its parent.

    def draw(self, pen: Pen, picture: Picture, flight: Flight | None) -> None:
        _draw_routes(pen, self)
        if not self.pads:  # A search by hand draws the start itself.
            drone.draw(pen, picture, flight, is_flown_by_hand=bool(self.path))
        _draw_marking(pen, self)


def _draw_routes(pen: Pen, overlay: AnswerMarks) -> None:
    _draw_search_by_hand(pen, overlay)
    if overlay.best:
        words = f"the fewest: {count(len(overlay.best) - 1, 'hop')}"
        route_marks.draw_true_route(pen, list(overlay.best), overlay.path, numbers=(), words=words)
    if overlay.path:
        route_marks.draw_route(pen, list(overlay.path), "your route")
    if overlay.way_back:
        _draw_way_back(pen, overlay)


def _draw_search_by_hand(pen: Pen, overlay: AnswerMarks) -> None:
    theme = pen.theme
    for pad, parent in overlay.links:
        pen.arrow(pad, parent, theme.muted, weight=0.7, gap=SMALL_PAD / 2 + 0.03)
        pen.add_to_legend("link", theme.muted, "parent link")
    for pad, look, hops in overlay.pads:
        if hops == 0:
            pen.badge("square", pad, theme.ink, Label("0"), size=SMALL_PAD)
            pen.add_to_legend("start", theme.ink, "start")
        else:
            pen.badge(shape_of(look), pad, theme.fills[look], Label(str(hops)), size=SMALL_PAD)
            pen.add_look_to_legend(look, BY_HAND_WORDS[look])


def _draw_way_back(pen: Pen, overlay: AnswerMarks) -> None:
    colour = pen.theme.route
    pads = [pad for pad, _ in overlay.way_back]
    pen.ribbon(pads, colour, weight=0.6 if overlay.links else 1)
    pen.arrowheads(pads, colour)
    size = SMALL_PAD + 0.2 if overlay.links else 1
    for pad, hops in overlay.way_back:
        pen.badge("disc", pad, colour, Label(str(hops)), size=size)
    pen.add_to_legend("route", colour, "the way back")


def _draw_marking(pen: Pen, overlay: AnswerMarks) -> None:
    theme = pen.theme
    if overlay.is_flying:
        drone.draw_parked(pen, overlay.path[-1], clear_of=overlay.path)
    if overlay.current:
        size = SMALL_PAD if overlay.links else 1
        pen.mark("frame", overlay.current, theme.ink, size=size + 0.2, least=9)
        pen.add_to_legend("frame", theme.ink, "this pad")
    _mark(pen, overlay.picked, "plus", theme.accent, "your mark")
    has_tried = bool(overlay.right or overlay.wrong)
    _mark(pen, overlay.missed, "plus", theme.success, "missed" if has_tried else "the answer")
    _mark(pen, overlay.right, "tick", theme.success, "right")
    _mark(pen, overlay.wrong, "cross", theme.danger, "wrong")


def _mark(pen: Pen, pads: Sequence[Pad], icon: str, colour: Colour, words: str) -> None:
    for x, y in pads:
        corner = x - 0.38, y + 0.38
        pen.mark("frame", (x, y), colour, size=1.14, least=12)
        pen.mark("disc", corner, colour, size=0.44, least=14)
        pen.mark(icon, corner, pen.theme.panel, size=0.3, least=10)
        pen.add_to_legend(f"{icon}-badge", colour, words)
