"""`came_from` on the board itself: an arrow from each pad to the one that it came from."""

from math import log

import numpy as np

from visualizer.model.lenses import Lens
from visualizer.model.recording.pad_index import view
from visualizer.model.recording.trace import NO_MARK
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.viewport import Viewport

LENGTH_STEP = 1.12


def draw(pen: Pen, viewport: Viewport, lens: Lens) -> None:
    if not (pen.is_close and pen.is_numbered):  # Among smaller pads they would only be a tangle.
        pen.caption("zoom in to see the links", (0, 1e4), pen.theme.muted)
        return
    marks = viewport.marks(lens)[2]
    marks = marks[(view(lens.marks.parent)[marks] != NO_MARK) & (marks >= lens.tree_marks().start)]
    parents = view(lens.marks.parent)[marks]
    pads, sources = (
        np.column_stack((view(lens.marks.x)[own], view(lens.marks.y)[own]))
        for own in (marks, parents)
    )
    across, up = (sources - pads).T
    # Few lengths, so that a zooming camera can use their sprites again.
    stretch = LENGTH_STEP ** round(log(pen.cell, LENGTH_STEP)) / pen.cell
    for hop in lens.board.hops:
        own = pads[(across == hop[0]) & (up == hop[1])]
        way, gap = (hop[0] * stretch, hop[1] * stretch), 0.3 * stretch
        if len(own) and (sprite := pen.arrow_sprite(way, pen.theme.muted, 1.1, False, True, gap)):
            pen.scatter(sprite, own + np.divide(hop, 2), is_line=True)
