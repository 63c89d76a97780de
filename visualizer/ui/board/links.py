"""`came_from` on the board itself: an arrow from each pad to the one that it came from."""

import numpy as np

from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.pad_index import as_array
from visualizer.model.recording.trace import NO_MARK
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import blend

# A knight's link passes 1/√5 of a cell from the two pads beside it. At this size they clear it.
PAD_SHARE = 0.76


def draw(pen: Pen, viewport: Viewport, lens: Lens, is_chequered: bool) -> None:
    """An amber pad's link is amber too, and the rest recede."""
    theme, marks = pen.theme, viewport.marks(lens)[2]
    xs, ys, parent = as_array(lens.marks.x), as_array(lens.marks.y), as_array(lens.marks.parent)
    marks = marks[(parent[marks] != NO_MARK) & (marks >= lens.tree_marks().start)]
    pads, parents = (np.column_stack((xs[own], ys[own])) for own in (marks, parent[marks]))
    middles, (across, up) = (pads + parents) / 2, (parents - pads).T
    is_new = lens.mark_looks[marks] == Look.NEXT
    quiet = theme.muted if is_chequered else blend(theme.muted, theme.well, 0.3)
    hops = {(dx, dy): (across == dx) & (up == dy) for dx, dy in lens.board.hops}
    for colour, wears_it in ((quiet, ~is_new), (theme.new_link, is_new)):
        for hop, makes_it in hops.items():
            own = middles[wears_it & makes_it]
            if len(own) and (sprite := pen.arrow_sprite(hop, colour, 1.1, False, True, 0.5)):
                pen.scatter(sprite, own, is_line=True)
                pen.explain("link", quiet, "came from")
