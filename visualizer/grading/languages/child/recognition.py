"""Decides which of the numbers that a solution handled were pads.

Numbers count as pads only if they hang together as a knight's search does: starting from the start
or the target, each is one hop from an earlier one.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad, symmetries
from visualizer.grading.languages.child.values import Numbers

MOST_PADS = 10_000
SAMPLE = 400  # Pads on which a reading is judged.
CONVINCING = 0.75  # Short of 1, since a typo in the list of hops is worth seeing too.
FARTHEST = 1_000_000  # A larger number is no coordinate.
# Folding explains a pad much more easily than a plain hop does, so it counts for less.
FOLDED_CREDIT = 0.8
# The most telling first. The loose kinds often hold pads that are then thrown away.
FIRM_KINDS = ("recursion", "queue", "set", "array")
LOOSE_KINDS = ("list", "call", "names")
HOPS = Board().hops


class Visit(NamedTuple):
    """When a pad was seen, and on which line."""

    time: int
    pad: Pad
    line: int


class Score(NamedTuple):
    """How much a reading looks like a search. Compared field by field."""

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
        """A copy that stays as it is, even if the solution is still running."""
        return replace(self, values=self.values.copy())


@dataclass(frozen=True)
class Reading:
    """Where in a channel's values the pad is, and what was added to keep it positive."""

    channel: Channel
    place: int = 0
    offset: Pad = ORIGIN

    def visits(self) -> Iterator[Visit]:
        """The first visit to each pad, when the channel is read this way."""
        seen = set()
        for numbers, (time, line) in self.channel.values.items():
            if len(numbers) > self.place + 1:
                x, y = numbers[self.place : self.place + 2]
                pad = x - self.offset[0], y - self.offset[1]
                if pad not in seen and max(map(abs, pad)) < FARTHEST:
                    seen.add(pad)
                    yield Visit(time=time, pad=pad, line=line)

    def is_like(self, other: "Reading") -> bool:
        """Whether both read the same kind of channel, with the same offset."""
        return self.channel.kind == other.channel.kind and self.offset == other.offset


def _leader(scored: list[tuple[Score, Reading]], kinds: tuple[str, ...]) -> Reading:
    """The reading that hangs together best, and among equals, that of the most telling kind.

    A reading of a firm kind is passed over if it saw less than half as much as another.
    """
    if kinds is FIRM_KINDS:
        most = max(score.linked for score, _ in scored)
        scored = [(score, reading) for score, reading in scored if score.linked >= most / 2]

    def rank(pair: tuple[Score, Reading]) -> tuple[float, int, Score]:
        score, reading = pair
        return score.share_linked, -kinds.index(reading.channel.kind), score

    _, leader = max(scored, key=rank)
    return leader


def _is_beside(pad: Pad, pads: set[Pad]) -> bool:
    """Whether `pad` is one hop from any of `pads`."""
    return any((pad[0] + dx, pad[1] + dy) in pads for dx, dy in HOPS)


class Recogniser:
    """Picks out a search from everything that the probes saw."""

    def __init__(self, channels: list[Channel], target: Pad) -> None:
        self._channels = channels
        self._target = target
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
        is_capped = len(first) > MOST_PADS or any(reading.channel.is_full for reading in readings)
        return list(first.values())[:MOST_PADS], is_capped

    def _chosen_readings(self) -> list[Reading]:
        """The readings that make up the search: the best, and any others like it."""
        for kinds in (FIRM_KINDS, LOOSE_KINDS):
            scored = []
            for channel in self._channels:
                if channel.kind in kinds and (best := self._best_reading(channel)):
                    scored.append(best)
            if scored:
                leader = _leader(scored, kinds)
                # A search from both ends fills two containers of the same kind.
                return [reading for _, reading in scored if reading.is_like(leader)]
        return []

    def _seed_visits(self, readings: list[Reading], visits: list[Visit]) -> Iterator[Visit]:
        """The visits to pads that a container was created with, as a queue is with the start.

        A container that merely holds the goal is no part of the search.
        """
        if not readings and self._target in (ORIGIN, *HOPS):  # It may have ended at once.
            for channel in self._channels:
                if channel.kind in ("seed", "queue", "set"):
                    yield from (visit for visit in Reading(channel).visits() if visit.pad == ORIGIN)
        from_target = self._grew_from_target(visits)
        for reading in readings:
            for seed in self._seeds:
                is_either_end = from_target or seed.owner == reading.channel.owner
                allowed = self._ends if is_either_end else {ORIGIN}
                seeded = replace(reading, channel=seed).visits()
                yield from (visit for visit in seeded if visit.pad in allowed)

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
        """The most convincing way to read pads from `channel`, if any way convinces."""
        scored = []
        for reading in self._possible_readings(channel):
            if score := self._score(reading):
                scored.append((score, reading))
        return max(scored, key=lambda pair: pair[0], default=None)

    def _possible_readings(self, channel: Channel) -> Iterator[Reading]:
        """A reading for each place in the values: as they are, and with a likely offset."""
        seed_values: list[Numbers] = []
        for seed in self._seeds:
            if seed.owner == channel.owner:
                seed_values.extend(seed.values)
        first = next(iter(seed_values or channel.values), ())
        longest = max(map(len, islice(channel.values, SAMPLE)), default=0)
        for place in range(longest - 1):
            yield Reading(channel=channel, place=place)
            if offset := self._likely_offset(first[place : place + 2], is_seed=bool(seed_values)):
                yield Reading(channel=channel, place=place, offset=offset)

    def _likely_offset(self, first: Numbers, is_seed: bool) -> Pad | None:
        """The offset that would make `first` the start, if there are signs that it is.

        Any shift of a search hangs together as well as the search does, so more signs are needed.
        """
        if len(first) < 2 or min(first) <= 0:
            return None
        x, y = first
        arrays = (channel for channel in self._channels if channel.kind == "array")
        is_array_origin = any(next(iter(array.values), None) == first for array in arrays)
        is_set_up = (x == y or is_seed) and (x, y) not in self._ends
        return (x, y) if is_set_up or is_array_origin else None

    def _score(self, reading: Reading) -> Score | None:
        """How well the pads hang together, or None if not well enough."""
        pads = [visit.pad for visit in islice(reading.visits(), SAMPLE)]
        if not pads or not self._is_at_an_end(pads[0]):
            return None
        if self._is_no_search(reading.channel, set(pads)):
            return None
        links = self._count_links(pads)
        folded_credit = 1 if reading.channel.kind == "recursion" else FOLDED_CREDIT
        share = (links["linked"] + links["folded"] * folded_credit) / max(links.total(), 1)
        if share < CONVINCING:
            return None
        return Score(
            share_linked=round(share, 1),
            is_square=reading.offset[0] == reading.offset[1],
            begins_at_start=pads[0] == ORIGIN,
            linked=links["linked"],
        )

    def _count_links(self, pads: list[Pad]) -> Counter[str]:
        """How many pads are "linked" to an earlier one by a hop, how many "folded", and "stray"."""
        known = set(self._ends)
        links: Counter[str] = Counter()
        for pad in pads:
            if pad == ORIGIN or (pad == pads[0] and pad in self._ends and pad not in HOPS):
                continue
            if _is_beside(pad, known):
                links["linked"] += 1
            elif any(_is_beside(image, known) for image in symmetries(pad)):
                links["folded"] += 1  # A recursion may fold every pad into one quadrant.
            elif pad not in self._ends:
                links["stray"] += 1
            known.add(pad)
        return links

    def _is_no_search(self, channel: Channel, pads: set[Pad]) -> bool:
        """Whether `pads` are only the list of hops, or a formula's images of the target."""
        if channel.kind in LOOSE_KINDS and pads <= set(HOPS):
            # For a target one hop away, a first layer that was cut short is the whole search.
            return channel.kind != "list" or self._target not in HOPS or len(pads) == len(HOPS)
        return channel.kind in ("recursion", "call", "names") and pads <= symmetries(self._target)
