"""`came_from` on the board itself: an arrow from each pad to the one that it came from."""

import numpy as np

from visualizer.model.lenses import Lens
from visualizer.model.recording.pad_index import view
from visualizer.model.recording.trace import NO_MARK
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.viewport import Viewport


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
    for hop in lens.board.hops:
        own = pads[(across == hop[0]) & (up == hop[1])]
        if len(own) and (sprite := pen.arrow_sprite(hop, pen.theme.muted, 1.1, False, True, 0.3)):
            pen.scatter(sprite, own + np.divide(hop, 2), is_line=True)
