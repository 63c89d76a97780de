"""Playback timing: either one layer at a time, or one user-chosen step at a fixed rate.

A beat is the time in which one layer is played.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from visualizer.replay.stage.playhead import MOST_IN_FLIGHT, TOGETHER
from visualizer.scene import Unit

if TYPE_CHECKING:
    from visualizer.replay.stage.timeline import Timeline

# All in seconds.
EVEN_PERIODS = {Unit.HOP: 0.9, Unit.PAD: 1.5, Unit.LAYER: 2.6}
FIRST_HOP = 0.26  # For each of the start's hops.
NEAR_LAYERS = 5.3  # For all the other layers together, if there are only a few.
FAR_LAYERS = 7.9
LONGEST_BEAT = 2.4
QUICK_BEAT = 0.5  # A quicker layer has no rest, and all its pads appear together.
SLOWEST_STEP = 0.06  # So that a layer of a few steps does not take a whole beat.
SHORTEST_FLIGHT = 0.11  # A quicker hop cannot be followed, so its pad grows in place.
GROWING = 0.3
LINK = 0.33
LONGEST_WALK = 1.3

FEW_LAYERS = 7
# Shares of a beat, or of an even period.
CHANGE_SHARE = 0.15  # For the next layer to become this layer.
REST_SHARE = 0.22


class Move(NamedTuple):
    """One movement of the playhead, and the rest that follows it."""

    before: int
    after: int
    seconds: float
    rest: float = 0
    spread: float = 1
    is_silent: bool = False  # The sentence of `before` stays on show.


def move_between(before: int, after: int, seconds: float, rest: float = 0) -> Move:
    """A move in which as many steps are in motion at once as its speed needs."""
    steps = after - before
    spread: float = min(2 * steps, MOST_IN_FLIGHT) if steps > 1 else 1
    if steps > 1 and seconds * spread / (steps + spread) < SHORTEST_FLIGHT:
        spread = max(steps * GROWING / seconds, MOST_IN_FLIGHT + 1)
        if seconds <= GROWING:
            spread = TOGETHER
    return Move(before, after, seconds, rest, spread)


def even_move(timeline: Timeline, position: int, unit: Unit) -> Move | None:
    """The move to the next stop, or None if that is not recorded yet."""
    stops = timeline.stops(unit)
    stop = stops.last_until(position) + 1
    if stop >= stops.total:
        return None
    period = EVEN_PERIODS[unit if timeline.walked(position) is None else Unit.HOP]
    return move_between(position, stops.at(stop), period * (1 - REST_SHARE), period * REST_SHARE)


def beat_move(timeline: Timeline, position: int, can_see_hops: bool) -> Move | None:
    """The start's hops one by one, then a layer to each beat, and then the walk back."""
    if position >= timeline.last:
        return None
    if timeline.is_complete and position >= timeline.search_last - 1:
        return _ending_move(timeline, position)
    last_hop = timeline.search_last - 1 if timeline.is_complete else timeline.last
    first_hops = timeline.first_hops
    if can_see_hops and position < first_hops.start:
        return Move(position, min(first_hops.start, last_hop), FIRST_HOP, is_silent=True)
    if can_see_hops and position < first_hops.stop:
        is_last = position + 1 == first_hops.stop
        return Move(position, position + 1, FIRST_HOP, rest=FIRST_HOP if is_last else 0)
    return _layer_move(timeline, position, last_hop)


def _layer_move(timeline: Timeline, position: int, last_hop: int) -> Move:
    layers = timeline.stops(Unit.LAYER)
    layer = layers.last_until(position)
    if layer + 1 == layers.total:  # The layer may never end, so play gathers speed within it.
        return move_between(position, min(position + position // 8 + 9, last_hop), QUICK_BEAT)
    first, last = layers.at(layer), min(layers.at(layer + 1), last_hop)
    later_layers = max(timeline.expected_layers - 1, 1)
    seconds = NEAR_LAYERS if later_layers <= FEW_LAYERS else FAR_LAYERS
    beat = seconds / later_layers
    share_left = (last - position) / (last - first)
    if beat < QUICK_BEAT:
        return Move(position, last, beat * share_left, spread=TOGETHER)
    # Other searches may do all their work in one round, which then needs all the time.
    if timeline.explainer_classes[0].rounds_are_layers:
        beat = min(beat, LONGEST_BEAT)
    change, rest = (min(beat, LONGEST_BEAT) * share for share in (CHANGE_SHARE, REST_SHARE))
    if position == first:
        return Move(position, position + 1, change, is_silent=True)
    seconds = min((beat - change - rest) * share_left, (last - position) * SLOWEST_STEP)
    return move_between(position, last, seconds, rest if last < last_hop else 0)


def _ending_move(timeline: Timeline, position: int) -> Move:
    """The pads turn pale, and the route draws itself back from the target in one movement."""
    links_left = timeline.last - 1 - position
    if position < timeline.search_last or not links_left:
        return Move(position, position + 1, GROWING if position < timeline.search_last else 0.02)
    return Move(position, timeline.last - 1, links_left * min(LINK, LONGEST_WALK / timeline.links))
