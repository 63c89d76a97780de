"""Finds the pads of a search that has no frontier: in its calls, its tables or its sets.

Numbers count as pads only if they are connected as in a knight's search: they begin at the start or
the target, and each is one hop from an earlier pad.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad, symmetries
from visualizer.homework.languages.child.call_logger import UNNAMED, NoteKind, Transfer

SAMPLE = 300  # The number of pads that are tested for being connected.
LEAST_HOP_SHARE = 0.8  # Less than 1, so that a search with a mistyped hop is still shown.
HOPS = Board().hops


class Visit(NamedTuple):
    time: int
    pad: Pad
    line: int


def is_hop(pad: Pad, landing: Pad) -> bool:
    return (landing[0] - pad[0], landing[1] - pad[1]) in HOPS


def visits_in(transfers: list[Transfer], recursive: set[str], target: Pad) -> list[Visit]:
    """Return the first visit to each pad in the channel that is most like a search, if any."""
    channels: dict[tuple[bool, str], list[Transfer]] = defaultdict(list)
    for transfer in transfers:
        is_recursion = transfer.kind is NoteKind.CALL and transfer.channel in recursive
        is_kept = transfer.kind in (NoteKind.STORE, NoteKind.RAN) or (
            transfer.kind is NoteKind.JOIN and type(transfer.container) is set
        )
        if len(transfer.numbers) < 2:
            continue
        if is_recursion or (is_kept and not transfer.channel.startswith(UNNAMED)):
            channels[is_recursion, transfer.channel].append(transfer)
    best: list[Visit] = []
    for (is_recursion, _), channel in channels.items():
        x, y, *_ = channel[0].numbers
        # A table may be shifted, to keep its indices positive. Its first entry is then the start.
        is_shifted = not is_recursion and min(x, y) > 2
        for offset in [ORIGIN, (x, y)] if is_shifted else [ORIGIN]:
            sample = [visit.pad for visit in islice(_visits(channel, offset), SAMPLE)]
            if _are_connected_by_hops(sample, target):
                visits = list(_visits(channel, offset))
                if is_recursion:
                    return visits
                best = max(best, visits, key=len)
                break
    return best


def _visits(channel: list[Transfer], offset: Pad) -> Iterator[Visit]:
    seen = set()
    for transfer in channel:
        pad = transfer.numbers[0] - offset[0], transfer.numbers[1] - offset[1]
        if pad not in seen:
            seen.add(pad)
            yield Visit(time=transfer.time, pad=pad, line=transfer.line)


def _are_connected_by_hops(pads: list[Pad], target: Pad) -> bool:
    """Whether the pads begin at the start or the target, and most are a hop from an earlier pad.

    A mirror image of a pad counts as that pad.
    """
    ends = symmetries(target) | {ORIGIN}
    if set(pads) <= symmetries(target) or not (pads[0] in ends or pads[0] in HOPS):
        return False
    known = {ORIGIN, pads[0]}
    linked = 0
    for pad in pads[1:]:
        beside = {(x + dx, y + dy) for x, y in symmetries(pad) for dx, dy in HOPS}
        linked += pad in ends or not known.isdisjoint(beside)
        known.add(pad)
    return linked >= max(LEAST_HOP_SHARE * (len(pads) - 1), 1)
