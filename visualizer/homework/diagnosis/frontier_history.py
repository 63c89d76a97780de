"""A learner's search, turn by turn: what it took, which hops it tried, and what joined."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.homework.diagnosis.call_log import CONDITIONS, CallLog
from visualizer.homework.languages.child.call_logger import LogEntry, NoteKind
from visualizer.homework.languages.child.frontier import FrontierEvent
from visualizer.homework.languages.child.pads import HOPS, is_hop

LOOP_NOTES = (NoteKind.TURN, NoteKind.ENDED)
LONGEST_LEG = 4  # The largest number in a pair that is read as a hop, right or wrong.


class FrontierEntry(NamedTuple):
    """A pad in the frontier. A pad that joins twice has two entries."""

    number: int
    pad: Pad
    hops: int  # The length of the chain of parents.
    parent: "FrontierEntry | None"  # The entry that had last been taken.
    line: int  # 0 if the entry was in the frontier when that was created.
    time: int

    @property
    def hop(self) -> Pad | None:
        """The move from the parent's pad to this pad."""
        return self.parent and (self.pad[0] - self.parent.pad[0], self.pad[1] - self.parent.pad[1])

    @property
    def root(self) -> Pad:
        """The pad at which the chain of parents begins."""
        entry = self
        while entry.parent:
            entry = entry.parent
        return entry.pad

    def __hash__(self) -> int:
        return self.number


class HopAttempt(NamedTuple):
    landing: Pad
    times: range  # The notes that are about this hop.
    entry: FrontierEntry | None  # None if the landing did not join the frontier.


class Turn(NamedTuple):
    """Everything from one take to the next."""

    entry: FrontierEntry
    line: int
    times: range
    joined: list[FrontierEntry]


class FrontierHistory:
    """The turns of one call. Pads are shifted so that the start is (0, 0)."""

    def __init__(self, record: CallLog) -> None:
        self.record = record
        events = [FrontierEvent(*fields) for fields in record.reply.seen["frontier"]]
        x, y = events[0].pad
        roots = [tuple(one.pad) for one in events if not one.is_take and one.parent is None]
        self.has_two_ends = len(roots) > 1
        self.is_backward = roots[0] != ORIGIN and roots[0] in symmetries(record.target)
        self.offset = ORIGIN if self.is_backward or self.has_two_ends else (x, y)
        self.entries: list[FrontierEntry] = []
        self.turns: list[Turn] = []
        by_key: dict[int | None, FrontierEntry] = {}
        joined: dict[int | None, list[FrontierEntry]] = defaultdict(list)
        ends = iter([*(one.time for one in events if one.is_take), len(record.notes)][1:])
        for event in events:
            if event.is_take:
                times = range(event.time, next(ends))
                joined[event.entry] = []
                self.turns.append(Turn(by_key[event.entry], event.line, times, joined[event.entry]))
                continue
            parent = by_key.get(event.parent)
            pad = event.pad[0] - self.offset[0], event.pad[1] - self.offset[1]
            hops = parent.hops + 1 if parent else 0
            entry = FrontierEntry(len(self.entries), pad, hops, parent, event.line, event.time)
            by_key[event.entry] = entry
            self.entries.append(entry)
            joined[event.parent].append(entry)
        self._attempts: dict[int, list[HopAttempt]] = {}

    @cached_property
    def first_entries(self) -> dict[Pad, FrontierEntry]:
        return {entry.pad: entry for entry in reversed(self.entries)}

    @cached_property
    def turn_of(self) -> dict[int, Turn]:
        return {turn.entry.number: turn for turn in reversed(self.turns)}

    def turn_at(self, time: int) -> Turn | None:
        return next((turn for turn in self.turns if time in turn.times), None)

    def turn_that_added(self, entry: FrontierEntry) -> Turn:
        assert entry.parent
        return self.turn_of[entry.parent.number]

    def times_of_hop_to(self, entry: FrontierEntry) -> range:
        attempts = self.attempts_in(self.turn_that_added(entry))
        return next(attempt.times for attempt in attempts if attempt.entry is entry)

    @property
    def waiting(self) -> int:
        return len(self.entries) - len(self.turn_of)

    @cached_property
    def bad_hop_entries(self) -> list[FrontierEntry]:
        """The entries that are not one knight's hop from their parent."""
        return [one for one in self.entries if one.parent and one.hop not in HOPS]

    @cached_property
    def folds(self) -> bool:
        """Whether the search mirrors its pads into one quadrant, so that hops look wrong."""
        links = [(one.parent.pad, one.pad) for one in self.bad_hop_entries if one.parent]
        are_folded_hops = all(
            any(is_hop(image, landing) for image in symmetries(pad)) for pad, landing in links
        )
        keeps_to_a_quadrant = min(min(entry.pad) for entry in self.entries) >= -2
        return (
            bool(links) and are_folded_hops and keeps_to_a_quadrant and "abs(" in self.record.code
        )

    @cached_property
    def first_turn_out_of_order(self) -> Turn | None:
        """The first turn taken while an entry with fewer hops waits. None with two ends."""
        waiting = Counter([0])
        for turn in [] if self.has_two_ends else self.turns:
            waiting[turn.entry.hops] -= 1
            if waiting[turn.entry.hops - 1] > 0:
                return turn
            waiting[turn.entry.hops + 1] += len(turn.joined)
        return None

    @property
    def is_one_path(self) -> bool:
        """Whether the search has no frontier, and only moves on from its latest pad."""
        if len(self.entries) <= 3 or self.entries[-1].hops != len(self.entries) - 1:
            return False
        return all(self.record.notes[one.time].kind != NoteKind.JOIN for one in self.entries[1:3])

    @property
    def is_breadth_first(self) -> bool:
        return self.first_turn_out_of_order is None and not self.is_one_path

    @property
    def has_heap(self) -> bool:
        return (
            "heappop" in self.record.code_on(self.turns[0].line)
            or "PriorityQueue(" in self.record.code
        )

    # The hops of a turn

    def attempts_in(self, turn: Turn) -> list[HopAttempt]:
        if id(turn) not in self._attempts:
            by_landing = {}
            for times in self.loop_turns(turn):
                within = [entry for entry in turn.joined if entry.time in times]
                landing = within[0].pad if within else self._landing(turn, times)
                if landing and len(within) < 2:
                    by_landing[landing] = times  # A later loop over the same pads wins.
            tries = []
            for one in turn.joined:
                first = min(by_landing.get(one.pad, [one.time])[0], one.time)
                tries.append(HopAttempt(one.pad, range(first, one.time + 1), one))
            joined = {entry.pad for entry in turn.joined}
            tries += [
                HopAttempt(pad, times, None)
                for pad, times in by_landing.items()
                if pad not in joined
            ]
            self._attempts[id(turn)] = sorted(tries, key=lambda one: one.times.stop)
        return self._attempts[id(turn)]

    def loop_turns(self, turn: Turn) -> list[range]:
        """Return the times of each iteration of the loops over hops, within one turn."""
        notes = self.record.notes
        if turn.times.start >= len(notes):
            return []
        take = notes[turn.times.start]
        by_loop = defaultdict(list)
        for time in self.record.times_of(*LOOP_NOTES, within=turn.times[1:]):
            note = notes[time]
            # The loop that takes the pads, or counts out a layer, is not one over hops.
            is_outer_loop = note.place == take.place or f"len({take.code})" in note.code
            if not is_outer_loop:
                by_loop[note.place].append(time)
        stretches = [
            range(time, following)
            for times in by_loop.values()
            for time, following in pairwise([*times, turn.times.stop])
            if notes[time].kind == NoteKind.TURN
        ]
        return sorted(stretches, key=lambda times: times.start)

    def _landing(self, turn: Turn, times: range) -> Pad | None:
        """Return the landing of a loop iteration in which nothing joined, or None if unsure."""
        item, *later = self.record.during(times)
        ran = [note for note in later if note.kind == NoteKind.RAN and note.line != item.line]
        set_here = [number for note in ran for number in note.numbers]
        tests = [note for note in later if note.kind in CONDITIONS]
        compared = [pad for note in tests for pad in self.pads_in(note.numbers[:2])]
        held = [pad for pad in self.pads_in(set_here) + compared if is_hop(turn.entry.pad, pad)]
        if self.is_from_a_table(item):
            x, y = turn.entry.pad
            by_table = x + item.numbers[0], y + item.numbers[1]
            is_seen = by_table in held or by_table == tuple(set_here)
            is_sure = is_seen or (not held and len(set_here) != 2 and self._adds_its_hops)
            return by_table if is_sure else next(iter(held), None)
        pads = self.pads_in(item.numbers) + held
        return next((pad for pad in pads if is_hop(turn.entry.pad, pad)), None)

    def pads_in(self, numbers: list[int] | tuple[int, ...]) -> list[Pad]:
        return [(x - self.offset[0], y - self.offset[1]) for x, y in pairwise(numbers)]

    def is_from_a_table(self, item: LogEntry) -> bool:
        """Whether a loop's item is a hop and not a pad. Then the first item never changes."""
        return len(item.numbers) == 2 and item.place in self._tables

    @cached_property
    def _tables(self) -> set[tuple[int, str]]:
        items: dict[tuple[int, str], list[tuple[int, ...]]] = defaultdict(list)
        for turn in self.turns[:6]:
            firsts = {}
            for times in reversed(self.loop_turns(turn)):
                note = self.record.notes[times.start]
                firsts[note.place] = tuple(note.numbers)
            for loop, numbers in firsts.items():
                items[loop].append(numbers)
        return {
            loop
            for loop, firsts in items.items()
            if len(set(firsts)) == 1 and max(map(abs, firsts[0]), default=0) <= LONGEST_LEG
        }

    @cached_property
    def _adds_its_hops(self) -> bool:
        """Whether every pad that joins is the taken pad plus the table's hop."""
        for turn in self.turns[:12]:
            for times in self.loop_turns(turn):
                item = self.record.notes[times.start]
                for entry in turn.joined if self.is_from_a_table(item) else []:
                    if entry.time in times and entry.hop != tuple(item.numbers):
                        return False
        return True
