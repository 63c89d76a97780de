"""The hops that are in flight. A new pad travels out from its parent, and any other hop fails."""

from solver.steps import BLOCKED, NEW, OUTSIDE, SEEN
from visualizer.replay.explainers import Explainer
from visualizer.replay.stage.picture import Hop, Transition
from visualizer.replay.stage.playhead import eased
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.kit.icons import between
from visualizer.ui.kit.theme import blend

FIRST_SIZE = 0.3  # Of a pad, as it leaves its parent.
PROBE_SIZE = 0.26  # Of the dot that stands for a hop which adds no pad.
ARRIVAL = 0.65  # The share of its flight after which such a dot has arrived, and vanishes.


def draw(pen: Pen, tiling: Tiling, explainer: Explainer, transition: Transition) -> None:
    for hop in transition.hops(explainer.trace):
        mark = explainer.moment.mark_at(hop.landing)
        if hop.kind is NEW and mark is not None:
            flown = _slowing(hop.share)
            _draw_trail(pen, hop, flown, is_taken=True)
            sprite = tiling.pad_in_flight(
                explainer, mark, FIRST_SIZE + (1 - FIRST_SIZE) * hop.share
            )
            with pen.fading(eased(5 * hop.share)):
                pen.put(sprite, between(hop.source, hop.landing, flown))
        else:
            _draw_probe(pen, hop)


def _slowing(share: float) -> float:
    """A hop leaves at full speed, so that hops do not crowd on their parent, and lands gently."""
    return 1 - (1 - share) ** 2


def _draw_trail(pen: Pen, hop: Hop, flown: float, is_taken: bool) -> None:
    """The line behind a hop. Its tail catches up, so that none is left as the hop ends."""
    theme = pen.theme
    colour = theme.ink if is_taken else blend(theme.muted, theme.well, 0.45)
    tail = between(hop.source, hop.landing, flown * eased(3 * hop.share - 2))
    pen.thread(
        tail, between(hop.source, hop.landing, flown), colour, weight=1.2 if is_taken else 0.7
    )


def _draw_probe(pen: Pen, hop: Hop) -> None:
    """A dot that shrinks away on a reached pad, or turns into a cross where it cannot land."""
    flown = _slowing(min(hop.share / ARRIVAL, 1))
    left = 1 - eased((hop.share - ARRIVAL) / (1 - ARRIVAL))
    is_refused = hop.kind in (OUTSIDE, BLOCKED)
    _draw_trail(pen, hop, flown, is_taken=not is_refused and hop.kind is not SEEN)
    place = between(hop.source, hop.landing, flown)
    with pen.fading(min(eased(5 * hop.share), left)):
        if is_refused and flown > 0.8:
            pen.mark("cross", place, pen.theme.muted, size=0.5)
        else:
            pen.mark("disc", place, pen.theme.muted, size=PROBE_SIZE)
