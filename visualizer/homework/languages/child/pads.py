"""Finds the pads of a search that has no frontier: in its calls, its tables or its sets.

Numbers count as pads only if they hang together as a knight's search does: from the start or the
target, each is one hop from an earlier one.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad, symmetries
from visualizer.homework.languages.child.call_logger import UNNAMED, NoteKind, Passage

SAMPLE = 300  # Pads on which a reading is judged.
CONVINCING = 0.8  # Short of 1, since a typo in the list of hops is worth seeing too.
HOPS = Board().hops


class Visit(NamedTuple):
    time: int
    pad: Pad
    line: int


def is_hop(pad: Pad, landing: Pad) -> bool:
    return (landing[0] - pad[0], landing[1] - pad[1]) in HOPS


def visits_in(passages: list[Passage], recursive: set[str], target: Pad) -> list[Visit]:
    """The first visit to each pad, in the channel that is most like a search. Perhaps none."""
    channels: dict[tuple[bool, str], list[Passage]] = defaultdict(list)
    for passage in passages:
        is_recursion = passage.kind is NoteKind.CALL and passage.channel in recursive
        is_kept = passage.kind in (NoteKind.STORE, NoteKind.RAN) or (
            passage.kind is NoteKind.JOIN and type(passage.container) is set
        )
        if len(passage.numbers) < 2:
            continue
        if is_recursion or (is_kept and not passage.channel.startswith(UNNAMED)):
            channels[is_recursion, passage.channel].append(passage)
    best: list[Visit] = []
    for (is_recursion, _), channel in channels.items():
        x, y, *_ = channel[0].numbers
        # A table may be shifted, to keep its indices positive. Its first entry is then the start.
        is_shifted = not is_recursion and min(x, y) > 2
        for offset in [ORIGIN, (x, y)] if is_shifted else [ORIGIN]:
            sample = [visit.pad for visit in islice(_visits(channel, offset), SAMPLE)]
            if _hang_together(sample, target):
                visits = list(_visits(channel, offset))
                if is_recursion:
                    return visits
                best = max(best, visits, key=len)
                break
    return best


def _visits(channel: list[Passage], offset: Pad) -> Iterator[Visit]:
    seen = set()
    for passage in channel:
        pad = passage.numbers[0] - offset[0], passage.numbers[1] - offset[1]
        if pad not in seen:
            seen.add(pad)
            yield Visit(time=passage.time, pad=pad, line=passage.line)


def _hang_together(pads: list[Pad], target: Pad) -> bool:
    """Whether they begin at an end, and nearly all are a hop, folded or not, from one before."""
    ends = symmetries(target) | {ORIGIN}
    if set(pads) <= symmetries(target) or not (pads[0] in ends or pads[0] in HOPS):
        return False
    known = {ORIGIN, pads[0]}
    linked = 0
    for pad in pads[1:]:
        beside = {(x + dx, y + dy) for x, y in symmetries(pad) for dx, dy in HOPS}
        linked += pad in ends or not known.isdisjoint(beside)
        known.add(pad)
    return linked >= max(CONVINCING * (len(pads) - 1), 1)
