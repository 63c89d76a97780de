"""What the pointer rests on: a pad with its place, its hops and its way back, or the box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solver.board import Pad
from visualizer.replay.stage import pruning_text
from visualizer.replay.stage.picture import Picture
from visualizer.session.view import Pointed
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import SMALL, SMALL_BOLD
from visualizer.words import at

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer


def draw_way_back(pen: Pen, pad: Pad, explainer: Explainer | None) -> None:
    way = explainer.moment.way_from(pad) if explainer else []
    if way:
        pen.path(way, pen.theme.ink, weight=1.6)
    pen.mark("frame", pad, pen.theme.ink if way else pen.theme.accent, size=1.16, least=10)


def draw_card(canvas: Canvas, pen: Pen, board: Box, pointed: Pointed, picture: Picture) -> None:
    if picture.explainer_for_pointer and pointed.box and board.inset(-8, -8).holds(pointed.box):
        x, y = pointed.box
        spot = Box(x, y, 0, 0).inset(down=-12)
        reason = pruning_text.reason(picture.explainer_for_pointer.run)
        draw_card_by(canvas, board, spot, name="", about=reason, goes_above=True)
    elif pointed.pad and pen.sees(pointed.pad, rim=pen.cell):
        _draw_pad_card(canvas, pen, board, pointed.pad, picture)


def _draw_pad_card(canvas: Canvas, pen: Pen, board: Box, pad: Pad, picture: Picture) -> None:
    """Draws the card above `pad`, unless it would hide the first hop of the way back there."""
    explainer = picture.explainer_for_pointer
    way = explainer.moment.way_from(pad) if explainer else []
    way_leads_up = len(way) >= 2 and way[1][1] > pad[1]
    x, y = (pixel / canvas.scale for pixel in pen.camera.pixel(*pad))
    clearance = pen.size(0.6, least=8) / canvas.scale + 4
    spot = Box(board.x + x, board.y + y, 0, 0).inset(down=-clearance)
    about = _about(pad, picture)
    if (cost := picture.scene.board.cost(pad)) > 1:
        about = f"{about}  ·  landing here costs {cost}".removeprefix("  ·  ")
    draw_card_by(canvas, board, spot, name=at(pad), about=about, goes_above=not way_leads_up)


def _about(pad: Pad, picture: Picture) -> str:
    """What the search knows of `pad`, or why it cannot go there. It may be empty."""
    explainer = picture.explainer_for_pointer
    board = picture.scene.board
    if explainer:
        mark = explainer.moment.mark_at(pad)
        if mark is not None:
            return explainer.describe(mark)
    if not board.is_free(pad):
        return "a wall" if board.holds(pad) else "off the board"
    if explainer and not explainer.trace.area.allows(pad):
        left, right, bottom, top = explainer.trace.area.edges
        is_beside = left - 1 <= pad[0] <= right + 1 and bottom - 1 <= pad[1] <= top + 1
        if is_beside:
            return pruning_text.reason(explainer.run)
    return ""


def draw_card_by(
    canvas: Canvas, board: Box, spot: Box, *, name: str, about: str, goes_above: bool
) -> None:
    theme = canvas.theme
    name_width = canvas.width_of(name, SMALL_BOLD)
    if name and about:
        name_width += 8  # The space between them.
    width = min(name_width + canvas.width_of(about, SMALL) + 20, board.width)
    height = max(canvas.height_of(about, SMALL, width - name_width - 18) + 8, 26)
    has_room_above = spot.y - height > board.y
    y = spot.y - height if goes_above and has_room_above else spot.bottom
    card = Box(spot.x - width / 2, y, width, height).kept_within(board)
    canvas.card(card, theme.ink, radius=6, edge=theme.panel)
    inner = card.inset(9)
    if name:
        canvas.text(name, inner.take_left(name_width), SMALL_BOLD, theme.panel)
    if about:
        canvas.paragraph(about, inner, SMALL, theme.panel)
