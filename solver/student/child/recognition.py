"""Decides which of the numbers that a solution handled were pads. It never guesses.

Numbers count as pads only if they hang together as a knight's search does: each one hop from an
earlier one, starting from the start or the target.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from solver.board import ORIGIN, Board, Pad

MOST_PADS = 10_000
SAMPLE = 400  # Pads on which a reading is judged.
CONVINCING = 0.75  # Short of 1, since a typo in the list of hops is worth seeing too.
FARTHEST = 1_000_000
# The most telling first. Lists, calls and names often hold pads that are then thrown away.
KINDS = ("recursion", "queue", "set", "array", "list", "call", "names")
HOPS = Board().hops

Numbers = tuple[int, ...]
Visit = tuple[int, Pad, int]  # When, where, and on which line.


@dataclass
class Channel:
    """Each distinct value that entered one container, or one function: when, and on which line."""

    kind: str
    owner: str
    values: dict[Numbers, tuple[int, int]] = field(default_factory=dict)
    is_full: bool = False

    def copy(self) -> "Channel":
        return replace(self, values=self.values.copy())


@dataclass(frozen=True)
class Reading:
    """Where in a channel's values the pad is, and what was added to keep it positive."""

    channel: Channel
    place: int
    offset: Pad

    def visits(self) -> Iterator[Visit]:
        seen = set()
        for numbers, (time, line) in self.channel.values.items():
            if len(numbers) > self.place + 1:
                pad = numbers[self.place] - self.offset[0], numbers[self.place + 1] - self.offset[1]
                if pad not in seen and max(map(abs, pad)) < FARTHEST:
                    seen.add(pad)
                    yield time, pad, line


def images_of(pad: Pad) -> set[Pad]:
    x, y = pad
    return {(sx * a, sy * b) for a, b in ((x, y), (y, x)) for sx in (1, -1) for sy in (1, -1)}


def recognise(channels: list[Channel], target: Pad) -> tuple[list[tuple[int, int, int]], bool]:
    """Each pad with its line, in the order first seen; and whether there were more."""
    roots = {ORIGIN} | images_of(target)
    seeds = [channel for channel in channels if channel.kind == "seed"]
    for kind in KINDS:
        scored = [
            best
            for channel in channels
            if channel.kind == kind and (best := _best(channel, seeds, roots))
        ]
        if scored:
            offset = max(scored, key=lambda pair: pair[0])[1].offset
            readings = [reading for _, reading in scored if reading.offset == offset]
            break
    else:
        # A search that ends at once has shown nothing but its start.
        readings, offset = [], ORIGIN
        if target != ORIGIN and target not in HOPS:
            return [], False
        seeds += [channel for channel in channels if channel.kind in ("queue", "set")]
        roots = {ORIGIN}
    visits = [visit for reading in readings for visit in reading.visits()]
    # A container is often born holding its first pad. One that only holds the goal is no visit.
    owners = {reading.channel.owner for reading in readings}
    from_target = _grew_from_target(visits, roots)
    for seed in seeds:
        allowed = roots if seed.owner in owners or from_target else {ORIGIN}
        for place in {reading.place for reading in readings} or {0}:
            visits += (
                visit for visit in Reading(seed, place, offset).visits() if visit[1] in allowed
            )
    first: dict[Pad, int] = {}
    for _, pad, line in sorted(visits):
        first.setdefault(pad, line)
    is_capped = len(first) > MOST_PADS or any(reading.channel.is_full for reading in readings)
    return [(x, y, line) for (x, y), line in islice(first.items(), MOST_PADS)], is_capped


def _grew_from_target(visits: list[Visit], roots: set[Pad]) -> bool:
    """Whether some early pad can only have come from the target."""
    known = {ORIGIN}
    for _, (x, y), _ in sorted(visits)[:SAMPLE]:
        if (x, y) not in known and not any((x + dx, y + dy) in known for dx, dy in HOPS):
            return _begins_at_a_root((x, y), roots)
        known.add((x, y))
    return False


def _best(
    channel: Channel, seeds: list[Channel], roots: set[Pad]
) -> tuple[tuple[float, ...], Reading] | None:
    if not channel.values:
        return None
    own_seeds = [
        numbers for seed in seeds if seed.owner == channel.owner for numbers in seed.values
    ]
    first = own_seeds[0] if own_seeds else next(iter(channel.values))
    readings = []
    for place in range(max(map(len, islice(channel.values, SAMPLE))) - 1):
        readings.append(Reading(channel, place, ORIGIN))
        if (
            len(first) > place + 1
            and min(offset := (first[place], first[place + 1])) > 0
            and offset not in roots
        ):
            readings.append(Reading(channel, place, offset))
    scored = [(score, reading) for reading in readings if (score := _score(reading, roots))]
    return max(scored, key=lambda pair: pair[0], default=None)


def _score(reading: Reading, roots: set[Pad]) -> tuple[float, ...] | None:
    """How well the pads hang together, or None if not well enough."""
    pads = [pad for _, pad, _ in islice(reading.visits(), SAMPLE)]
    if reading.offset != ORIGIN and not _is_offset_borne_out(reading, roots):
        return None
    if reading.channel.kind in ("list", "call", "names") and set(pads) <= set(HOPS):
        return None  # The list of hops itself.
    known, linked, folded, grown = set(roots), 0, 0, 0
    for x, y in pads:
        if (x, y) not in roots:
            grown += 1
            if any((x + dx, y + dy) in known for dx, dy in HOPS):
                linked += 1
            elif any((a + dx, b + dy) in known for a, b in images_of((x, y)) for dx, dy in HOPS):
                folded += 1  # A recursion may fold every pad into one quadrant.
        known.add((x, y))
    if not grown or (linked + folded) / grown < CONVINCING or not _begins_at_a_root(pads[0], roots):
        return None
    return round((linked + folded) / grown, 2), linked, reading.offset == ORIGIN


def _begins_at_a_root(pad: Pad, roots: set[Pad]) -> bool:
    return pad in roots or any((pad[0] + dx, pad[1] + dy) in roots for dx, dy in HOPS)


def _is_offset_borne_out(reading: Reading, roots: set[Pad]) -> bool:
    """Any shift of a search still hangs together, so it must be square, or lead to the target."""
    if reading.offset[0] == reading.offset[1]:
        return True
    return any(_begins_at_a_root(pad, roots - {ORIGIN}) for _, pad, _ in reading.visits())
