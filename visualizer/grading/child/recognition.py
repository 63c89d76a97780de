"""Decides which of the numbers that a solution handled were pads.

Numbers count as pads only if they hang together as a knight's search does: starting from the start
or the target, each is one hop from an earlier one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad, symmetries

MOST_PADS = 10_000
SAMPLE = 400  # Pads on which a reading is judged.
CONVINCING = 0.75  # Short of 1, since a typo in the list of hops is worth seeing too.
FARTHEST = 1_000_000
# The most telling first. The loose kinds often hold pads that are then thrown away.
FIRM_KINDS, LOOSE_KINDS = ("recursion", "queue", "set", "array"), ("list", "call", "names")
HOPS = Board().hops

Numbers = tuple[int, ...]


class Visit(NamedTuple):
    time: int
    pad: Pad
    line: int


class Score(NamedTuple):
    """Compared field by field."""

    share_linked: float
    is_square: bool  # Its offset is the same on both axes, as nearly everyone's is.
    begins_at_start: bool
    linked: int


@dataclass
class Channel:
    """Each distinct value that entered one container, or one function: when, and on which line."""

    kind: str  # One of the kinds above, or "seed" for what a container was created with.
    owner: str
    values: dict[Numbers, tuple[int, int]] = field(default_factory=dict)
    is_full: bool = False

    def copy(self) -> "Channel":
        return replace(self, values=self.values.copy())


@dataclass(frozen=True)
class Reading:
    """Where in a channel's values the pad is, and what was added to keep it positive."""

    channel: Channel
    place: int = 0
    offset: Pad = ORIGIN

    def visits(self) -> Iterator[Visit]:
        seen = set()
        for numbers, (time, line) in self.channel.values.items():
            if len(numbers) > self.place + 1:
                x, y = numbers[self.place : self.place + 2]
                pad = x - self.offset[0], y - self.offset[1]
                if pad not in seen and max(map(abs, pad)) < FARTHEST:
                    seen.add(pad)
                    yield Visit(time, pad, line)


def _is_beside(pad: Pad, pads: set[Pad]) -> bool:
    return any((pad[0] + dx, pad[1] + dy) in pads for dx, dy in HOPS)


class Recogniser:
    def __init__(self, channels: list[Channel], target: Pad) -> None:
        self._channels, self._target = channels, target
        self._seeds = [channel for channel in channels if channel.kind == "seed"]
        x, y = abs(target[0]), abs(target[1])
        self._ends = {ORIGIN, target, (x, y), (y, x)}  # Where a search may begin.

    def visits(self) -> tuple[list[Visit], bool]:
        """Each pad's first visit, in order; and whether there were more than are kept."""
        readings = self._chosen_readings()
        visits = sorted(visit for reading in readings for visit in reading.visits())
        first: dict[Pad, Visit] = {}
        for visit in sorted([*visits, *self._seed_visits(readings, visits)]):
            first.setdefault(visit.pad, visit)
        is_capped = len(first) > MOST_PADS or any(one.channel.is_full for one in readings)
        return list(first.values())[:MOST_PADS], is_capped

    def _chosen_readings(self) -> list[Reading]:
        """Those of the most telling kind, unless it saw much less than another."""
        for kinds in (FIRM_KINDS, LOOSE_KINDS):
            channels = [channel for channel in self._channels if channel.kind in kinds]
            scored = [best for channel in channels if (best := self._best_reading(channel))]
            if not scored:
                continue
            most = max(score.linked for score, _ in scored) if kinds is FIRM_KINDS else 0
            full = [(score, one) for score, one in scored if 2 * score.linked >= most]
            ranks = [(own.share_linked, -kinds.index(one.channel.kind), own) for own, one in full]
            _, leader = full[ranks.index(max(ranks))]
            # A search from both ends fills two containers of the same kind.
            alike = leader.channel.kind, leader.offset
            return [one for _, one in scored if (one.channel.kind, one.offset) == alike]
        return []

    def _seed_visits(self, readings: list[Reading], visits: list[Visit]) -> Iterator[Visit]:
        """A container is often created with its first pad. One that only holds the goal is not."""
        if not readings and self._target in (ORIGIN, *HOPS):  # It may have ended at once.
            for channel in self._channels:
                if channel.kind in ("seed", "queue", "set"):
                    yield from (one for one in Reading(channel).visits() if one.pad == ORIGIN)
        from_target = self._grew_from_target(visits)
        for reading in readings:
            for seed in self._seeds:
                is_either_end = from_target or seed.owner == reading.channel.owner
                allowed = self._ends if is_either_end else {ORIGIN}
                own = replace(reading, channel=seed).visits()
                yield from (visit for visit in own if visit.pad in allowed)

    def _grew_from_target(self, visits: list[Visit]) -> bool:
        """Whether some early pad cannot have come from the start."""
        known = {ORIGIN}
        for _, pad, _ in visits[:SAMPLE]:
            if pad not in known and not _is_beside(pad, known):
                return self._is_at_an_end(pad)
            known.add(pad)
        return False

    def _is_at_an_end(self, pad: Pad) -> bool:
        return pad in self._ends or _is_beside(pad, self._ends)

    def _best_reading(self, channel: Channel) -> tuple[Score, Reading] | None:
        own = (seed for seed in self._seeds if seed.owner == channel.owner)
        seeds = [numbers for seed in own for numbers in seed.values]
        first = next(iter(seeds or channel.values), ())
        readings = []
        for place in range(max(map(len, islice(channel.values, SAMPLE)), default=0) - 1):
            readings.append(Reading(channel, place))
            if offset := self._likely_offset(first[place : place + 2], bool(seeds)):
                readings.append(Reading(channel, place, offset))
        scored = [(score, reading) for reading in readings if (score := self._score(reading))]
        return max(scored, key=lambda pair: pair[0], default=None)

    def _likely_offset(self, first: Numbers, is_seed: bool) -> Pad | None:
        """If the first pad is the start, it gives the offset.

        Any shift of a search hangs together as well as the search does, so more signs are needed.
        """
        if len(first) < 2 or min(first) <= 0:
            return None
        x, y = first
        arrays = (one for one in self._channels if one.kind == "array")
        is_array_origin = any(next(iter(one.values), None) == first for one in arrays)
        is_set_up = (x == y or is_seed) and (x, y) not in self._ends
        return (x, y) if is_set_up or is_array_origin else None

    def _score(self, reading: Reading) -> Score | None:
        """How well the pads hang together, or None if not well enough."""
        pads = [visit.pad for visit in islice(reading.visits(), SAMPLE)]
        if (
            not pads
            or not self._is_at_an_end(pads[0])
            or self._is_no_search(reading.channel, set(pads))
        ):
            return None
        known, linked, folded, stray = set(self._ends), 0, 0, 0
        for pad in pads:
            if pad == ORIGIN or (pad == pads[0] and pad in self._ends and pad not in HOPS):
                continue
            if _is_beside(pad, known):
                linked += 1
            elif any(_is_beside(image, known) for image in symmetries(pad)):
                folded += 1  # A recursion may fold every pad into one quadrant.
            elif pad not in self._ends:
                stray += 1
            known.add(pad)
        # Folding explains a pad much more easily than a plain hop does, so it counts for less.
        credit = linked + folded * (1 if reading.channel.kind == "recursion" else 0.8)
        share = credit / max(linked + folded + stray, 1)
        if share < CONVINCING:
            return None
        is_square = reading.offset[0] == reading.offset[1]
        return Score(round(share, 1), is_square, pads[0] == ORIGIN, linked)

    def _is_no_search(self, channel: Channel, pads: set[Pad]) -> bool:
        """The list of hops itself, or a formula that turns the target this way and that."""
        if channel.kind in LOOSE_KINDS and pads <= set(HOPS):
            # For a target one hop away, a first layer that was cut short is the whole search.
            return channel.kind != "list" or self._target not in HOPS or len(pads) == len(HOPS)
        return channel.kind in ("recursion", "call", "names") and pads <= symmetries(self._target)
