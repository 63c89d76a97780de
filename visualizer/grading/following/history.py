"""What joined a learner's frontier and what was taken from it, in order."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.grading.judging.shapes import HOPS
from visualizer.grading.languages.child.frontier import Told


class FrontierEntry(NamedTuple):
    """One joining of the frontier. A pad that joins again has another entry."""

    pad: Pad
    hops: int  # By the way that it came.
    parent: int | None  # The entry that had last been taken.
    joined_at: int  # An event.


class Event(NamedTuple):
    """An entry joins the frontier, or is taken from it."""

    is_take: bool
    entry: int
    line: int  # 0 if it is not known.
    variables: dict[str, Any] | None  # Each as text, or as [kind, size, first items, last items].


class History:
    """The events of one call, with the start at (0, 0) unless it searches backward."""

    def __init__(self, told: Told, is_backward: bool) -> None:
        self.is_backward = is_backward
        self.entries: list[FrontierEntry] = []
        self.events: list[Event] = []
        self.taken_at: dict[int, int] = {}  # For each entry taken, in that order, the event.
        self.children: dict[int, list[int]] = defaultdict(list)
        offset = ORIGIN if is_backward else first_pad(told)
        current = None
        for when, (is_take, entry, (x, y), line, variables) in enumerate(told):
            if is_take:
                current = entry
                self.taken_at[entry] = when
            else:
                self._add((x - offset[0], y - offset[1]), current, when)
            self.events.append(Event(is_take=is_take, entry=entry, line=line, variables=variables))

    def _add(self, pad: Pad, parent: int | None, when: int) -> None:
        hops = 0
        if parent is not None:
            hops = self.entries[parent].hops + 1
            self.children[parent].append(len(self.entries))
        self.entries.append(FrontierEntry(pad=pad, hops=hops, parent=parent, joined_at=when))

    @property
    def last_taken(self) -> FrontierEntry:
        """The entry that was taken last."""
        return self.entries[next(reversed(self.taken_at))]

    @property
    def waiting(self) -> int:
        """How many entries were never taken."""
        return len(self.entries) - len(self.taken_at)

    @cached_property
    def first_entries(self) -> dict[Pad, FrontierEntry]:
        """Each pad's first entry."""
        return {entry.pad: entry for entry in reversed(self.entries)}

    @cached_property
    def expanded(self) -> list[FrontierEntry]:
        """The entries from which something joined."""
        return [self.entries[entry] for entry in self.taken_at if self.children.get(entry)]

    def hop_to(self, entry: FrontierEntry) -> Pad:
        """The hop by which an entry came. The start came by none, which is (0, 0)."""
        x, y = entry.pad if entry.parent is None else self.entries[entry.parent].pad
        return entry.pad[0] - x, entry.pad[1] - y

    @cached_property
    def hops_used(self) -> set[Pad]:
        """The hops by which some entry came."""
        return {self.hop_to(entry) for entry in self.entries[1:]}

    @cached_property
    def folds(self) -> bool:
        """Whether it folds pads into one quadrant as they join, so that hops look unlike hops."""
        strays = [entry for entry in self.entries[1:] if self.hop_to(entry) not in HOPS]
        if not strays or any(min(entry.pad) < 0 for entry in self.entries[1:]):
            return False
        for entry in strays:
            x, y = self.entries[entry.parent or 0].pad
            if not any((x + dx, y + dy) in symmetries(entry.pad) for dx, dy in HOPS):
                return False
        return True

    @cached_property
    def first_out_of_turn(self) -> int | None:
        """The first event that takes an entry while one with fewer hops is waiting."""
        waiting: Counter[int] = Counter()
        for when, event in enumerate(self.events):
            hops = self.entries[event.entry].hops
            waiting[hops] += -1 if event.is_take else 1
            if event.is_take and waiting[hops - 1]:
                return when
        return None

    @property
    def is_one_path(self) -> bool:
        """Whether it keeps no choice of pads, and only ever moves on from the last."""
        return len(self.entries) > 2 and self.entries[-1].hops == len(self.entries) - 1

    @property
    def is_breadth_first(self) -> bool:
        """Whether it takes its entries layer by layer."""
        return self.first_out_of_turn is None and not self.is_one_path

    @property
    def takes_the_newest(self) -> bool:
        """Whether every entry taken was the newest that waited."""
        stack = []
        for event in self.events:
            if not event.is_take:
                stack.append(event.entry)
            elif stack.pop() != event.entry:
                return False
        return True


def first_pad(told: Told) -> Pad:
    """The pad with which the frontier began, in the solution's own numbers."""
    _, _, (x, y), _, _ = told[0]
    return x, y


def begins_at_target(told: Told, target: Pad) -> bool:
    """Whether the search seems to run from the target, or a mirror image of it, to (0, 0)."""
    return target != ORIGIN and first_pad(told) in symmetries(target)
