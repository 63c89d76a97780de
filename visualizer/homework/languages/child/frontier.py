"""Settles which of a solution's containers was its frontier, and tells what happened to it.

A frontier gives up the very objects that joined it, beginning with a lone start. That holds for a
queue, a stack, a heap, and layers that are swapped, whatever their items are made of.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.homework.languages.child.call_logger import UNNAMED, LogEntry, NoteKind, Passage
from visualizer.homework.languages.child.pads import HOPS, is_hop

CONVINCING = 0.6  # The share of joins that must be hops, unless they are few kinds of mistake.
MOST_KINDS_OF_HOP = 12
LEAST_BASE = 100
LONGEST_PATH = 60


class ToldEvent(NamedTuple):
    """A pad joins the frontier, or is taken from it. In JSON, it is a list of these fields."""

    is_take: bool
    entry: int  # Each join has a number of its own, and a take has that of its join.
    parent: int | None  # Of a join: the entry that had last been taken. None for an end.
    pad: Pad
    line: int
    time: int  # The index of its note.


class Candidate(NamedTuple):
    """The passages of two channels, which fit together as a frontier's joins and takes."""

    passages: list[Passage]  # It opens with the start's join.
    join_of: dict[Passage, Passage]  # For each take.
    roots: list[Passage]  # The joins of the start, and from both ends of the target.

    @property
    def joins(self) -> list[Passage]:
        return [one for one in self.passages if not one.is_take and one not in self.roots]

    @property
    def is_one_container(self) -> bool:
        added_to = {id(join.container) for join in self.joins if join.container is not None}
        return any(id(take.container) in added_to for take in self.join_of)


class Place(NamedTuple):
    """Where the pad lies among the numbers of an item such as (hops, x, y)."""

    first: int
    base: int = 0  # If it is packed into one number, as x * base + y + zero.
    zero: int = 0

    def pad(self, passage: Passage) -> Pad:
        if not self.base:
            return passage.numbers[self.first], passage.numbers[self.first + 1]
        packed = passage.numbers[self.first] - self.zero
        x = round(packed / self.base)
        return x, packed - x * self.base


class Placing(NamedTuple):
    """A candidate, and how its pads are read."""

    candidate: Candidate
    place: Place
    share: float  # Of its joins that are a hop from the pad last taken.

    def rank(self) -> tuple[int, bool, bool, float, int, bool]:
        """How likely it is to be the frontier, and not a reached set or a list of neighbours."""
        candidate = self.candidate
        joins = candidate.joins
        kind = type(candidate.passages[1].container)
        return (
            len(set(candidate.join_of.values())),
            bool(joins),
            candidate.is_one_container,
            self.share,
            -len(joins),
            any(type(passage.container) is kind for passage in joins),
        )


def frontier_in(passages: list[Passage], notes: list[LogEntry], target: Pad) -> list[ToldEvent]:
    """What joined the frontier and what was taken. Nothing if that cannot be told."""
    traffic = [one for one in passages if one.kind in (NoteKind.TAKE, NoteKind.JOIN)]
    candidates = _candidates(traffic)
    placings = [placing for one in candidates if (placing := _best_placing(one, target))]
    placings.sort(key=Placing.rank, reverse=True)
    has_frontier = any(len(set(one.join_of.values())) > len(one.roots) for one in candidates)
    if not has_frontier and (path := _one_path(notes)):
        return path
    searches = [one for one in placings if len(one.candidate.join_of) > len(one.candidate.roots)]
    if not placings or (has_frontier and not searches):
        return []
    best = placings[0]
    ends = set(map(best.place.pad, best.candidate.roots))
    # From both ends, each side may have lines of its own.
    far_ends = (symmetries(target) if ORIGIN in ends else {ORIGIN}) - ends
    others = [
        one
        for one in searches
        if len(ends) == 1
        and one.place.pad(one.candidate.roots[0]) in far_ends
        and one.candidate.passages[1].channel[0] != UNNAMED
    ]
    events = [event for one in (best, *others[:1]) for event in _told(one.candidate, one.place)]
    return sorted(events, key=lambda event: event.time)


def _candidates(passages: list[Passage]) -> list[Candidate]:
    takes = {passage.channel: None for passage in passages if passage.is_take}
    joins = {passage.channel: None for passage in passages if not passage.is_take}
    found = []
    for taken_from in takes:
        for added_to in [*joins, None]:  # Nothing may ever join.
            candidate = _fitted(passages, taken_from, added_to)
            if candidate and _looks_like_waiting(candidate, passages):
                found.append(candidate)
    return found


def _looks_like_waiting(candidate: Candidate, passages: list[Passage]) -> bool:
    """Whether joins of which none was taken could be a frontier's, and not some other list's."""
    joins = candidate.joins
    if len(candidate.join_of) > 1 or not joins or candidate.is_one_container:
        return True
    joined = {id(passage.value) for passage in joins}
    later = passages[passages.index(joins[0]) :]
    is_read_elsewhere = any(passage.is_take and id(passage.value) in joined for passage in later)
    kinds = type(None), type(candidate.passages[1].container)
    return not is_read_elsewhere and type(joins[0].container) in kinds


def _fitted(passages: list[Passage], taken_from: str, added_to: str | None) -> Candidate | None:
    """The two channels as a frontier, if all that is taken from one had joined the other."""
    kept: list[Passage] = []
    roots: list[Passage] = []
    join_of: dict[Passage, Passage] = {}
    waiting: dict[int, deque[Passage]] = defaultdict(deque)
    last_take = None
    for passage in passages:
        if passage.channel != (taken_from if passage.is_take else added_to):
            continue
        if not passage.is_take:
            waiting[id(passage.value)].append(passage)
            if not last_take:
                roots.append(passage)
        elif waiting[id(passage.value)]:
            join_of[passage] = waiting[id(passage.value)].popleft()
        elif last_take and passage.value is last_take.value:  # It had only been looked at.
            if passage.line != last_take.line:
                continue
            join_of[passage] = join_of[last_take]
        elif len(roots) < (2 if added_to else 1):  # The frontier was made with an end in it.
            root = replace(passage, kind=NoteKind.JOIN, channel="", line=0, container=None)
            roots.append(root)
            join_of[passage] = root
            kept.append(root)
        else:
            return None
        last_take = passage if passage.is_take else last_take
        kept.append(passage)
    return Candidate(kept, join_of, roots) if kept[1].is_take else None


def _places(candidate: Candidate) -> Iterator[Place]:
    length = min(len(passage.numbers) for passage in candidate.passages)
    yield from map(Place, range(length - 1))
    first_hops = list(takewhile(lambda passage: not passage.is_take, candidate.passages[2:]))
    for first in range(length):
        zero = candidate.passages[0].numbers[first]
        # That is 2 * base + 1, or 2 * base - 1.
        longest_hop = max((abs(hop.numbers[first] - zero) for hop in first_hops), default=0)
        if longest_hop > 2 * LEAST_BASE or (zero > LEAST_BASE**2 and not longest_hop):
            for base in (longest_hop // 2, longest_hop // 2 + 1):
                yield Place(first, base=max(base, LEAST_BASE), zero=zero)


def _best_placing(candidate: Candidate, target: Pad) -> Placing | None:
    placings = []
    for place in _places(candidate):
        share = _share_of_hops(candidate, place, target)
        if share is not None:
            placings.append(Placing(candidate=candidate, place=place, share=share))
    return max(placings, key=lambda placing: placing.share, default=None)


def _share_of_hops(candidate: Candidate, place: Place, target: Pad) -> float | None:
    """The share of joins that are a hop from the pad last taken. None if `place` holds no pads."""
    if any(place.pad(take) != place.pad(join) for take, join in candidate.join_of.items()):
        return None
    start = place.pad(candidate.passages[0])
    links = []
    for passage in candidate.passages[1:]:
        if passage.is_take:
            current = place.pad(passage)
        elif passage not in candidate.roots:
            links.append((current, place.pad(passage)))
    ends = set(map(place.pad, candidate.roots))
    if len(candidate.roots) > 1 and not (ORIGIN in ends and ends & symmetries(target)):
        return None
    is_doubtful = len(set(candidate.join_of.values())) == 1 or _is_from_a_loop(candidate)
    if is_doubtful and not _may_be_lone_start(candidate, start, target):
        return None
    if not links:
        return 0
    offsets = {(x - a, y - b) for (a, b), (x, y) in links}
    share = sum(_is_hop_or_folded_hop(*link) for link in links) / len(links)
    # A count of hops goes up by one at every join, as no coordinate does.
    holds_a_count = len(links) > 2 and any(set(axis) == {1} for axis in zip(*offsets, strict=True))
    begins_well = len(links) >= len(HOPS) and all(is_hop(*link) for link in links[:4])
    # Links that are not hops are believed only of a frontier that is beyond doubt.
    is_certain = candidate.is_one_container and _may_be_lone_start(candidate, start, target)
    is_mistaken = is_certain and (begins_well or len(offsets) <= MOST_KINDS_OF_HOP)
    if holds_a_count and share < 1:
        return None
    return share if share >= CONVINCING or is_mistaken else None


def _is_from_a_loop(candidate: Candidate) -> bool:
    """Whether it takes from something with no name, such as a helper's list of neighbours."""
    return candidate.passages[1].channel.startswith(UNNAMED)


def _may_be_lone_start(candidate: Candidate, pad: Pad, target: Pad) -> bool:
    """Whether the first pad taken could be a start: (0, 0), that with an offset, or the target."""
    return pad[0] == pad[1] >= 0 or (
        pad in symmetries(target) and (bool(candidate.joins) or not _is_from_a_loop(candidate))
    )


def _is_hop_or_folded_hop(pad: Pad, landing: Pad) -> bool:
    """Whether one hop leads from `pad` to `landing`, or to what it was folded from."""
    images = symmetries(landing) if min(landing) >= 0 else [landing]
    return any(is_hop(pad, image) for image in images)


def _told(candidate: Candidate, place: Place) -> list[ToldEvent]:
    """The candidate's events, less the joins that a set or a later filter threw away."""
    taken = set(candidate.join_of.values())
    pads = set()
    parent: int | None = None
    events = []
    for passage in candidate.passages:
        pad = place.pad(passage)
        may_be_dropped = passage.container is None or isinstance(passage.container, set)
        join = candidate.join_of.get(passage, passage)
        if passage.is_take or passage in taken or pad not in pads or not may_be_dropped:
            pads.add(pad)
            came_from = None if passage in candidate.roots else parent
            events.append(
                ToldEvent(passage.is_take, id(join), came_from, pad, passage.line, passage.time)
            )
        if passage.is_take:
            parent = id(join)
    return events


def _one_path(notes: list[LogEntry]) -> list[ToldEvent]:
    """The events of a loop that keeps no choice of pads, and whose every turn is one hop on."""
    by_line = defaultdict(list)
    for time, note in enumerate(notes):
        if note.kind is NoteKind.RAN and len(note.numbers) == 2:
            by_line[note.line].append((time, (note.numbers[0], note.numbers[1])))
    for line, held in by_line.items():
        path = [(0, ORIGIN), *held[:LONGEST_PATH]]
        if len(path) > 3 and all(is_hop(*hop) for hop in pairwise(pad for _, pad in path)):
            return [
                ToldEvent(is_take, entry, entry - 1 if entry else None, pad, line, time)
                for entry, (time, pad) in enumerate(path)
                for is_take in (False, True)
            ]
    return []
