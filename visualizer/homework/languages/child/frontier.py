"""Works out which of a solution's containers was its frontier, and lists the frontier's events.

The objects taken from a frontier are the same objects that were added to it, and the first is the
start. That is true of a queue, a stack, a heap and swapped layers, whatever their items are.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.homework.languages.child.call_logger import UNNAMED, LogEntry, NoteKind, Transfer
from visualizer.homework.languages.child.pads import HOPS, is_hop

# The share of joins that must be hops, unless the others repeat a few mistakes.
LEAST_HOP_SHARE = 0.6
MOST_KINDS_OF_HOP = 12
LEAST_BASE = 100
LONGEST_PATH = 60


class FrontierEvent(NamedTuple):
    """A pad joins the frontier, or is taken from it. In JSON, it is a list of these fields."""

    is_take: bool
    entry: int  # Each join has a number of its own, and a take has that of its join.
    parent: int | None  # For a join: the entry taken last, or None for a root.
    pad: Pad
    line: int
    time: int  # The index of its note.


class Candidate(NamedTuple):
    """The transfers of two channels that could be a frontier's joins and takes."""

    transfers: list[Transfer]  # The first is the join of the start.
    join_of: dict[Transfer, Transfer]  # For each take.
    roots: list[Transfer]  # The start's join, and the target's in a search from both ends.

    @property
    def joins(self) -> list[Transfer]:
        return [one for one in self.transfers if not one.is_take and one not in self.roots]

    @property
    def is_one_container(self) -> bool:
        added_to = {id(join.container) for join in self.joins if join.container is not None}
        return any(id(take.container) in added_to for take in self.join_of)


class PadLayout(NamedTuple):
    """Where the pad lies among the numbers of an item such as (hops, x, y)."""

    first: int
    base: int = 0  # Not 0 if the pad is packed into one number, as x * base + y + zero.
    zero: int = 0

    def pad(self, transfer: Transfer) -> Pad:
        if not self.base:
            return transfer.numbers[self.first], transfer.numbers[self.first + 1]
        packed = transfer.numbers[self.first] - self.zero
        x = round(packed / self.base)
        return x, packed - x * self.base


class Guess(NamedTuple):
    """A candidate, and how its pads are read."""

    candidate: Candidate
    layout: PadLayout
    share: float  # The share of joins that are one hop from the pad taken last.

    def rank(self) -> tuple[int, bool, bool, float, int, bool]:
        """A sort key that puts the frontier above a reached set or a list of neighbours."""
        candidate = self.candidate
        joins = candidate.joins
        kind = type(candidate.transfers[1].container)
        return (
            len(set(candidate.join_of.values())),
            bool(joins),
            candidate.is_one_container,
            self.share,
            -len(joins),
            any(type(transfer.container) is kind for transfer in joins),
        )


def frontier_in(
    transfers: list[Transfer], notes: list[LogEntry], target: Pad
) -> list[FrontierEvent]:
    """Return the frontier's joins and takes, or an empty list if no frontier is recognised."""
    container_transfers = [one for one in transfers if one.kind in (NoteKind.TAKE, NoteKind.JOIN)]
    candidates = _candidates(container_transfers)
    guesses = [guess for one in candidates if (guess := _best_guess(one, target))]
    guesses.sort(key=Guess.rank, reverse=True)
    has_frontier = any(len(set(one.join_of.values())) > len(one.roots) for one in candidates)
    if not has_frontier and (path := _one_path(notes)):
        return path
    searches = [one for one in guesses if len(one.candidate.join_of) > len(one.candidate.roots)]
    if not guesses or (has_frontier and not searches):
        return []
    best = guesses[0]
    ends = set(map(best.layout.pad, best.candidate.roots))
    # In a search from both ends, each end may have its own container.
    far_ends = (symmetries(target) if ORIGIN in ends else {ORIGIN}) - ends
    others = [
        one
        for one in searches
        if len(ends) == 1
        and one.layout.pad(one.candidate.roots[0]) in far_ends
        and one.candidate.transfers[1].channel[0] != UNNAMED
    ]
    events = [
        event for one in (best, *others[:1]) for event in _events_of(one.candidate, one.layout)
    ]
    return sorted(events, key=lambda event: event.time)


def _candidates(transfers: list[Transfer]) -> list[Candidate]:
    takes = {transfer.channel: None for transfer in transfers if transfer.is_take}
    joins = {transfer.channel: None for transfer in transfers if not transfer.is_take}
    found = []
    for taken_from in takes:
        for added_to in [*joins, None]:  # Nothing may ever join.
            candidate = _candidate_from(transfers, taken_from, added_to)
            if candidate and _may_be_frontier(candidate, transfers):
                found.append(candidate)
    return found


def _may_be_frontier(candidate: Candidate, transfers: list[Transfer]) -> bool:
    """Whether a candidate could be the frontier, even if only its start was ever taken."""
    joins = candidate.joins
    if len(candidate.join_of) > 1 or not joins or candidate.is_one_container:
        return True
    joined = {id(transfer.value) for transfer in joins}
    later = transfers[transfers.index(joins[0]) :]
    is_read_elsewhere = any(transfer.is_take and id(transfer.value) in joined for transfer in later)
    kinds = type(None), type(candidate.transfers[1].container)
    return not is_read_elsewhere and type(joins[0].container) in kinds


def _candidate_from(
    transfers: list[Transfer], taken_from: str, added_to: str | None
) -> Candidate | None:
    """Return the two channels as a candidate, if every value taken had been added before."""
    kept: list[Transfer] = []
    roots: list[Transfer] = []
    join_of: dict[Transfer, Transfer] = {}
    waiting: dict[int, deque[Transfer]] = defaultdict(deque)
    last_take = None
    for transfer in transfers:
        if transfer.channel != (taken_from if transfer.is_take else added_to):
            continue
        if not transfer.is_take:
            waiting[id(transfer.value)].append(transfer)
            if not last_take:
                roots.append(transfer)
        elif waiting[id(transfer.value)]:
            join_of[transfer] = waiting[id(transfer.value)].popleft()
        elif last_take and transfer.value is last_take.value:  # The last take only read it.
            if transfer.line != last_take.line:
                continue
            join_of[transfer] = join_of[last_take]
        elif len(roots) < (2 if added_to else 1):  # The container began with a root.
            root = replace(transfer, kind=NoteKind.JOIN, channel="", line=0, container=None)
            roots.append(root)
            join_of[transfer] = root
            kept.append(root)
        else:
            return None
        last_take = transfer if transfer.is_take else last_take
        kept.append(transfer)
    return Candidate(kept, join_of, roots) if kept[1].is_take else None


def _layouts(candidate: Candidate) -> Iterator[PadLayout]:
    length = min(len(transfer.numbers) for transfer in candidate.transfers)
    yield from map(PadLayout, range(length - 1))
    first_hops = list(takewhile(lambda transfer: not transfer.is_take, candidate.transfers[2:]))
    for first in range(length):
        zero = candidate.transfers[0].numbers[first]
        # In packed form, the longest hop is 2 * base + 1 or 2 * base - 1.
        longest_hop = max((abs(hop.numbers[first] - zero) for hop in first_hops), default=0)
        if longest_hop > 2 * LEAST_BASE or (zero > LEAST_BASE**2 and not longest_hop):
            for base in (longest_hop // 2, longest_hop // 2 + 1):
                yield PadLayout(first, base=max(base, LEAST_BASE), zero=zero)


def _best_guess(candidate: Candidate, target: Pad) -> Guess | None:
    guesses = []
    for layout in _layouts(candidate):
        share = _share_of_hops(candidate, layout, target)
        if share is not None:
            guesses.append(Guess(candidate=candidate, layout=layout, share=share))
    return max(guesses, key=lambda guess: guess.share, default=None)


def _share_of_hops(candidate: Candidate, layout: PadLayout, target: Pad) -> float | None:
    """Return the share of joins that are hops from the last take, or None if `layout` is wrong."""
    if any(layout.pad(take) != layout.pad(join) for take, join in candidate.join_of.items()):
        return None
    start = layout.pad(candidate.transfers[0])
    links = []
    for transfer in candidate.transfers[1:]:
        if transfer.is_take:
            current = layout.pad(transfer)
        elif transfer not in candidate.roots:
            links.append((current, layout.pad(transfer)))
    ends = set(map(layout.pad, candidate.roots))
    if len(candidate.roots) > 1 and not (ORIGIN in ends and ends & symmetries(target)):
        return None
    is_doubtful = len(set(candidate.join_of.values())) == 1 or _is_from_a_loop(candidate)
    if is_doubtful and not _may_be_lone_start(candidate, start, target):
        return None
    if not links:
        return 0
    offsets = {(x - a, y - b) for (a, b), (x, y) in links}
    share = sum(_is_hop_or_folded_hop(*link) for link in links) / len(links)
    # A hop count rises by one at every join, and a coordinate never does.
    holds_a_count = len(links) > 2 and any(set(axis) == {1} for axis in zip(*offsets, strict=True))
    begins_well = len(links) >= len(HOPS) and all(is_hop(*link) for link in links[:4])
    # Links that are not hops are accepted only if the candidate is certainly the frontier.
    is_certain = candidate.is_one_container and _may_be_lone_start(candidate, start, target)
    is_mistaken = is_certain and (begins_well or len(offsets) <= MOST_KINDS_OF_HOP)
    if holds_a_count and share < 1:
        return None
    return share if share >= LEAST_HOP_SHARE or is_mistaken else None


def _is_from_a_loop(candidate: Candidate) -> bool:
    """Whether the takes come from an unnamed container, such as a helper's list of neighbours."""
    return candidate.transfers[1].channel.startswith(UNNAMED)


def _may_be_lone_start(candidate: Candidate, pad: Pad, target: Pad) -> bool:
    """Whether `pad` could be a start: (0, 0), a shifted (0, 0), or the target."""
    return pad[0] == pad[1] >= 0 or (
        pad in symmetries(target) and (bool(candidate.joins) or not _is_from_a_loop(candidate))
    )


def _is_hop_or_folded_hop(pad: Pad, landing: Pad) -> bool:
    """Whether one hop leads from `pad` to `landing`, or to a mirror image of `landing`."""
    images = symmetries(landing) if min(landing) >= 0 else [landing]
    return any(is_hop(pad, image) for image in images)


def _events_of(candidate: Candidate, layout: PadLayout) -> list[FrontierEvent]:
    """Return the candidate's events, without the joins that a set or a later filter dropped."""
    taken = set(candidate.join_of.values())
    pads = set()
    parent: int | None = None
    events = []
    for transfer in candidate.transfers:
        pad = layout.pad(transfer)
        may_be_dropped = transfer.container is None or isinstance(transfer.container, set)
        join = candidate.join_of.get(transfer, transfer)
        if transfer.is_take or transfer in taken or pad not in pads or not may_be_dropped:
            pads.add(pad)
            came_from = None if transfer in candidate.roots else parent
            events.append(
                FrontierEvent(
                    transfer.is_take, id(join), came_from, pad, transfer.line, transfer.time
                )
            )
        if transfer.is_take:
            parent = id(join)
    return events


def _one_path(notes: list[LogEntry]) -> list[FrontierEvent]:
    """Return the events of a loop that has no frontier, and moves one hop in each iteration."""
    by_line = defaultdict(list)
    for time, note in enumerate(notes):
        if note.kind is NoteKind.RAN and len(note.numbers) == 2:
            by_line[note.line].append((time, (note.numbers[0], note.numbers[1])))
    for line, held in by_line.items():
        path = [(0, ORIGIN), *held[:LONGEST_PATH]]
        if len(path) > 3 and all(is_hop(*hop) for hop in pairwise(pad for _, pad in path)):
            return [
                FrontierEvent(is_take, entry, entry - 1 if entry else None, pad, line, time)
                for entry, (time, pad) in enumerate(path)
                for is_take in (False, True)
            ]
    return []
