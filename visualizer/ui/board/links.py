"""`came_from` on the board itself: an arrow from each pad to the one that it came from."""

import numpy as np

from visualizer.replay.explainers import Explainer
from visualizer.replay.looks import Look
from visualizer.replay.recording.pad_index import Indices, as_array
from visualizer.replay.recording.trace import NO_MARK
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import blend

# A knight's link passes 1/√5 of a cell from the two pads beside it. At this size they clear it.
PAD_SHARE = 0.76


def draw(pen: Pen, viewport: Viewport, explainer: Explainer, *, is_chequered: bool) -> None:
    """Draws the link of each pad in view. An amber pad's link is amber too, and the rest recede."""
    theme = pen.theme
    _, _, marks = viewport.marks(explainer)
    parent_of = as_array(explainer.marks.parent)
    has_link = (parent_of[marks] != NO_MARK) & (marks >= explainer.tree_marks().start)
    marks = marks[has_link]
    pads = _pads_of(explainer, marks)
    parents = _pads_of(explainer, parent_of[marks])
    middles = (pads + parents) / 2
    across, up = (parents - pads).T
    # Links of one colour along one hop share a sprite, so they are drawn together.
    hops = [(-dx, -dy) for dx, dy in explainer.board.hops]
    if not explainer.is_built_in:  # A learner's may be any at all.
        hops = sorted(set(zip(across.tolist(), up.tolist(), strict=True)))
    links_along = {(dx, dy): (across == dx) & (up == dy) for dx, dy in hops}
    is_new = explainer.mark_looks[marks] == Look.NEXT
    quiet = theme.muted if is_chequered else blend(theme.muted, theme.well, 0.3)
    for colour, has_colour in ((quiet, ~is_new), (theme.new_link, is_new)):
        for hop, is_along_hop in links_along.items():
            places = middles[has_colour & is_along_hop]
            if len(places) == 0:
                continue
            sprite = pen.arrow_sprite(hop, colour, weight=1.1, dashed=False, head=True, gap=0.5)
            if sprite:
                pen.scatter(sprite, places, is_line=True)
                pen.explain("link", quiet, "parent link")


def _pads_of(explainer: Explainer, marks: Indices) -> Indices:
    return np.column_stack((as_array(explainer.marks.x)[marks], as_array(explainer.marks.y)[marks]))
