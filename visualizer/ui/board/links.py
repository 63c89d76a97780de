"""`came_from` on the board itself: an arrow from each pad to the one that it came from."""

from math import log

import numpy as np

from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.pad_index import view
from visualizer.model.recording.trace import NO_MARK
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import blend

# A knight's link passes 1/√5 of a cell from the two pads beside it. At this size they clear it.
PAD_SHARE = 0.76
LENGTH_STEP = 1.04


def draw(pen: Pen, viewport: Viewport, lens: Lens, is_chequered: bool) -> None:
    """The newest links are amber, like their pads, and the rest recede."""
    theme, marks = pen.theme, viewport.marks(lens)[2]
    marks = marks[(view(lens.marks.parent)[marks] != NO_MARK) & (marks >= lens.tree_marks().start)]
    pads, parents = (
        np.column_stack((view(lens.marks.x)[own], view(lens.marks.y)[own]))
        for own in (marks, view(lens.marks.parent)[marks])
    )
    (across, up), is_new = (parents - pads).T, lens.mark_looks[marks] == Look.NEXT
    quiet = theme.muted if is_chequered else blend(theme.muted, theme.well, 0.3)
    # Few lengths, so that a zooming camera can use their sprites again.
    stretch = LENGTH_STEP ** round(log(pen.cell, LENGTH_STEP)) / pen.cell
    for colour, wears_it in ((quiet, ~is_new), (theme.new_link, is_new)):
        for dx, dy in lens.board.hops:
            own, way = pads[wears_it & (across == dx) & (up == dy)], (dx * stretch, dy * stretch)
            if len(own) and (
                sprite := pen.arrow_sprite(way, colour, 1.1, False, True, 0.5 * stretch)
            ):
                pen.scatter(sprite, own + np.divide((dx, dy), 2), is_line=True)
