"""Settles which of a solution's containers was its frontier, and tells what happened to it.

A frontier gives up the very objects that joined it, beginning with a lone start. That holds for a
queue, a stack, a heap, and layers that are swapped, whatever their items are made of.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import combinations, pairwise, takewhile
from typing import Any, NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from visualizer.grading.languages.child.recognition import HOPS
from visualizer.grading.languages.child.recorder import UNNAMED, Passage, Recorder
from visualizer.grading.languages.child.values import as_text

CONVINCING = 0.6  # The share of joins that must be hops, unless they are few kinds of mistake.
MOST_KINDS_OF_HOP = 12
LEAST_BASE = 100


class ToldEvent(NamedTuple):
    """A pad joins the frontier, or is taken from it. In JSON, it is a list of these fields."""

    is_take: bool
    entry: int  # Joins are numbered from 0, and a take has the number of its join.
    pad: Pad
    line: int
    variables: dict[str, Any] | None


Told = list[ToldEvent]


class Candidate(NamedTuple):
    """The passages of two channels, which fit together as a frontier's joins and takes."""

    passages: list[Passage]  # It opens with the start's join.
    join_of: dict[Passage, Passage]  # For each take.

    @property
    def joins(self) -> list[Passage]:
        """The passages of what joined, after the start."""
        return [passage for passage in self.passages[1:] if not passage.is_take]

    @property
    def is_one_container(self) -> bool:
        """Whether something was taken from a container that was also added to."""
        added_to = {
            id(passage.container) for passage in self.joins if passage.container is not None
        }
        return any(id(take.container) in added_to for take in self.join_of)


class Place(NamedTuple):
    """Where the pad lies among the numbers of an item such as (hops, x, y)."""

    first: int
    base: int = 0  # If it is packed into one number, as x * base + y + zero.
    zero: int = 0

    def pad(self, passage: Passage) -> Pad:
        """The pad that a passage holds."""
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
            len(candidate.join_of),
            bool(joins),
            candidate.is_one_container,
            self.share,
            -len(joins),
            any(type(passage.container) is kind for passage in joins),
        )


def frontier_in(recorder: Recorder, target: Pad) -> Told:
    """What joined the frontier and what was taken, as JSON. Nothing if that cannot be told."""
    if recorder.is_full:
        return []
    candidates = _candidates(list(recorder.passages))
    placings = [placing for one in candidates if (placing := _best_placing(one, target))]
    searches = [placing for placing in placings if len(placing.candidate.join_of) > 1]
    if len({one.place.pad(one.candidate.passages[0]) for one in searches}) > 1:  # From both ends.
        return []
    best = max(placings, key=Placing.rank, default=None)
    has_frontier = any(len(one.join_of) > 1 for one in candidates)
    if not has_frontier and (path := _one_path(recorder, target)):
        return path
    return _told(best.candidate, best.place) if best and (searches or not has_frontier) else []


def _candidates(passages: list[Passage]) -> list[Candidate]:
    takes = {passage.channel: None for passage in passages if passage.is_take}
    joins = {passage.channel: None for passage in passages if not passage.is_take}
    found = []
    for taken_from in takes:
        for added_to in [*joins, None]:  # Nothing may ever join.
            candidate = _fitted(passages, taken_from, added_to)
            if candidate and (
                len(candidate.join_of) > 1 or _looks_like_waiting(candidate, passages)
            ):
                found.append(candidate)
    return found


def _looks_like_waiting(candidate: Candidate, passages: list[Passage]) -> bool:
    """Whether joins of which none was taken could be a frontier's, and not some other list's."""
    joins = candidate.joins
    if not joins or candidate.is_one_container:
        return True
    joined = {id(passage.value) for passage in joins}
    later = passages[passages.index(joins[0]) :]
    is_read_elsewhere = any(passage.is_take and id(passage.value) in joined for passage in later)
    kinds = type(None), type(candidate.passages[1].container)
    return not is_read_elsewhere and type(joins[0].container) in kinds


def _fitted(passages: list[Passage], taken_from: str, added_to: str | None) -> Candidate | None:
    """The two channels as a frontier, if all that is taken from one had joined the other."""
    kept: list[Passage] = []
    join_of: dict[Passage, Passage] = {}
    waiting: dict[int, deque[Passage]] = defaultdict(deque)
    for passage in passages:
        if passage.channel != (taken_from if passage.is_take else added_to):
            continue
        if passage.is_take and not kept:  # The frontier was made with the start in it.
            kept.append(Passage(False, "", 0, None, passage.value, passage.numbers))
            waiting[id(passage.value)].append(kept[0])
        if not passage.is_take:
            waiting[id(passage.value)].append(passage)
        elif waiting[id(passage.value)]:
            join_of[passage] = waiting[id(passage.value)].popleft()
        else:
            return None
        kept.append(passage)
    return Candidate(kept, join_of) if kept[1].is_take else None


def _places(candidate: Candidate) -> Iterator[Place]:
    """Each pair of numbers side by side, and each number that may be a packed pad."""
    length = min(len(passage.numbers) for passage in candidate.passages)
    yield from map(Place, range(length - 1))
    first_hops = list(takewhile(lambda passage: not passage.is_take, candidate.passages[2:]))
    for first in range(length):
        zero = candidate.passages[0].numbers[first]
        # That is 2 * base + 1.
        longest_hop = max((abs(hop.numbers[first] - zero) for hop in first_hops), default=0)
        if longest_hop > 2 * LEAST_BASE or (zero > LEAST_BASE**2 and not longest_hop):
            yield Place(first, base=max(longest_hop // 2, LEAST_BASE), zero=zero)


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
        else:
            links.append((current, place.pad(passage)))
    if len(candidate.join_of) == 1 and not _may_be_lone_start(candidate, start, target):
        return None
    if not links:
        return 0
    offsets = {(x - a, y - b) for (a, b), (x, y) in links}
    share = sum(_is_hop(*link) for link in links) / len(links)
    # A count of hops goes up by one at every join, as no coordinate does.
    holds_a_count = len(links) > 2 and any(
        len(set(axis)) == 1 for axis in zip(*offsets, strict=True)
    )
    is_mistaken = candidate.is_one_container and len(offsets) <= MOST_KINDS_OF_HOP
    return share if not holds_a_count and (share >= CONVINCING or is_mistaken) else None


def _may_be_lone_start(candidate: Candidate, pad: Pad, target: Pad) -> bool:
    """Whether the only pad taken could be a start: (0, 0), that with an offset, or the target."""
    is_from_a_loop = candidate.passages[1].channel.startswith(UNNAMED)  # Such as over the hops.
    return pad[0] == pad[1] >= 0 or (
        pad in symmetries(target) and (bool(candidate.joins) or not is_from_a_loop)
    )


def _is_hop(pad: Pad, landing: Pad) -> bool:
    """Whether one hop leads from `pad` to `landing`, or to what it was folded from."""
    images = symmetries(landing) if min(landing) >= 0 else [landing]
    return any(_is_plain_hop(pad, image) for image in images)


def _is_plain_hop(pad: Pad, landing: Pad) -> bool:
    return (landing[0] - pad[0], landing[1] - pad[1]) in HOPS


def _told(candidate: Candidate, place: Place) -> Told:
    """The candidate's events, less the joins that a set or a later filter threw away."""
    taken = set(candidate.join_of.values())
    numbers: dict[Passage, int] = {}
    pads = set()
    events = []
    for passage in candidate.passages:
        pad = place.pad(passage)
        may_be_dropped = passage.container is None or isinstance(passage.container, set)
        if passage.is_take:
            entry = numbers[candidate.join_of[passage]]
        elif passage in taken or pad not in pads or not may_be_dropped:
            entry = numbers[passage] = len(numbers)
            pads.add(pad)
        else:
            continue
        variables = _as_texts(passage.variables)
        events.append(
            ToldEvent(
                is_take=passage.is_take,
                entry=entry,
                pad=pad,
                line=passage.line,
                variables=variables,
            )
        )
    return events


def _as_texts(variables: dict[str, Any] | None) -> dict[str, Any] | None:
    return variables and {name: as_text(value) for name, value in variables.items()}


# A solution with no frontier, which follows one path


def _one_path(recorder: Recorder, target: Pad) -> Told:
    """The events of a loop or a recursion whose every turn is one hop on, if there is one."""
    for is_hop in (_is_plain_hop, _is_hop):
        for line, turns in list(recorder.turns_of.items()):
            for path in _possible_paths(turns):
                is_from_an_end = path[0] == ORIGIN or path[0] in symmetries(target)
                if len(path) > 2 and is_from_an_end and all(is_hop(*hop) for hop in pairwise(path)):
                    return _told_of_path(path, line, turns)
    return []


def _told_of_path(path: list[Pad], line: int, turns: list[dict[str, Any]]) -> Told:
    """A path as a frontier, in which each pad joins and is taken at once."""
    events = []
    for number, pad in enumerate(path):
        variables = _as_texts(turns[number])
        join = ToldEvent(is_take=False, entry=number, pad=pad, line=line, variables=variables)
        events += [join, join._replace(is_take=True)]
    return events


def _possible_paths(turns: list[dict[str, Any]]) -> list[list[Pad]]:
    """The values, turn by turn, of each variable that is a pair, and of each pair of variables."""
    names = [name for name in turns[0] if all(name in turn for turn in turns)]
    paths = [[turn[name] for turn in turns] for name in names]
    moving = [name for name in names if _may_be_a_coordinate([turn[name] for turn in turns])]
    paths += [[(turn[x], turn[y]) for turn in turns] for x, y in combinations(moving, 2)]
    return [path for path in paths if all(map(_is_pad, path))]


def _may_be_a_coordinate(values: list[Any]) -> bool:
    """Whether they are whole numbers that neither stand still nor count the turns."""
    if any(type(value) is not int for value in values):
        return False
    return {later - earlier for earlier, later in pairwise(values)} not in ({0}, {1})


def _is_pad(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and all(type(part) is int for part in value)
