"""Collects what the probes see: for each container or function, the numbers that passed by."""

import ast
import re
import sys
from collections import deque
from collections.abc import Collection, Sequence
from itertools import islice
from numbers import Integral
from reprlib import repr as short_repr
from types import FrameType
from typing import Any

from solver.board import ORIGIN, Pad, symmetries
from visualizer.grading.child.probes import PROBE, Prober, Site
from visualizer.grading.child.recognition import FIRM_KINDS, MOST_PADS, Channel, Numbers, Recogniser

MOST_NUMBERS = 6  # Enough for (f, g, x, y) and its like.
MOST_VALUES = 8 * MOST_PADS  # A channel may see a pad once from each of its neighbours.
MOST_SEEDS = 2  # A container that is created with more is a table, and not a search's beginning.
MOST_VARIABLES = 7  # Shown with the line that returned.
LONGEST_PLAIN_TUPLE = 3
LONGEST_KEY = 60  # Characters of a string that are searched for numbers.
LARGEST_FLOAT = 1e9
TOO_DEEP = 2  # Numbers nested this deep are more likely the path to a pad than the pad itself.
CONTAINERS = (list, tuple, set, frozenset, dict, deque)


class Spy:
    """Receives the probes' values while a solution runs, and reports the search among them."""

    def __init__(self) -> None:
        self._channels: dict[tuple[str, str], Channel] = {}
        self._is_watching = False
        self._clock = 0
        self._row: object = None

    def instrument(
        self, tree: ast.Module, entry_names: Collection[str], namespace: dict[str, Any]
    ) -> ast.Module:
        """The tree with probes in it. The function that they call is put in `namespace`."""
        self._prober = Prober(tree, entry_names)
        namespace[PROBE] = self._see
        return ast.fix_missing_locations(self._prober.visit(tree))  # type: ignore[no-any-return]

    def begin(self, target: Pad) -> None:
        """Start watching a call for `target`."""
        self._target = target
        self._image: Numbers | None = target  # Until it is seen to replace its own arguments.
        self._found: tuple[Numbers, int] | None = None
        self._returned: tuple[int, FrameType] | None = None
        self._has_searched = False
        self._is_watching = True

    def report(self) -> dict[str, Any]:
        """Stop watching, and return what was seen, ready to be sent as JSON."""
        self._is_watching = False
        channels = [channel.copy() for channel in list(self._channels.values())]
        visits, is_capped = Recogniser(channels, self._target).visits()
        pads = [(*visit.pad, visit.line) for visit in visits]
        stuck = [] if pads else self._stuck_at_start(channels)
        return {
            "pads": pads or stuck,
            "capped": is_capped,
            "stuck": bool(stuck),
            "image": self._image,
            "found": self._found,
            "returned": self._last_return(),
        }

    def _stuck_at_start(self, channels: list[Channel]) -> list[tuple[int, int, int]]:
        """The start and its line, if a queue was made with it and nothing was ever added."""
        if any(channel.kind in (*FIRM_KINDS, "list") for channel in channels):
            return []
        for channel in channels:
            if channel.kind == "seed" and channel.owner in self._prober.queues:
                for numbers, (_, line) in channel.values.items():
                    if all(number == 0 for number in numbers):
                        return [(*ORIGIN, line)]
        return []

    def _last_return(self) -> tuple[int, list[str]] | None:
        """The line of the last `return`, and its function's plain variables as text."""
        if self._returned is None:
            return None
        line, frame = self._returned
        plain = {name: value for name, value in frame.f_locals.items() if _is_plain(value)}
        values = [f"{name} = {short_repr(value)}" for name, value in plain.items()]
        return line, values[:MOST_VARIABLES]

    def _see(self, number: int, value: Any) -> Any:
        """What every probe calls: take note of `value`, and give it back."""
        site = self._prober.sites[number]
        if site.role == "return":
            self._returned = site.line, sys._getframe(1)
        elif self._is_watching:
            self._take(site, value)
        return value

    def _take(self, site: Site, value: Any) -> None:
        """Note `value` in the way that the probe's role calls for."""
        match site.role:
            case "row":
                self._row = value
            case "y-column":
                self._note(site, "array", (self._row, value))
            case "x-column":
                self._note(site, "array", (value, self._row))
            case "insert" | "key":
                self._note(site, site.kind, value)
            case "extend" if isinstance(value, CONTAINERS):
                for item in islice(value, MOST_VALUES):
                    self._note(site, site.kind, item)
            case "assign" if isinstance(value, CONTAINERS) and len(value) <= MOST_SEEDS:
                for item in value:
                    self._note(site, "seed", item)
            case "recursion" | "call" | "names":
                self._note(site, site.role, value)
            case "target" if not self._has_searched and _numbers(value) in symmetries(self._target):
                self._image = _numbers(value)
            case "moves":
                self._image = None
            case "found":
                self._found = _numbers(value), site.line

    def _note(self, site: Site, kind: str, value: object) -> None:
        """Add the numbers in `value` to the site's channel, if they are new and could be a pad."""
        key = kind, site.owner
        if key not in self._channels:
            self._channels[key] = Channel(kind=kind, owner=site.owner)
        channel = self._channels[key]
        if len(channel.values) >= MOST_VALUES:
            channel.is_full = True
            return
        numbers = _numbers(value)
        if len(numbers) < 2 or numbers in channel.values:
            return
        self._clock += 1
        channel.values[numbers] = self._clock, site.line
        if kind in ("queue", "recursion") and len(channel.values) > 2 * MOST_PADS:
            # Enough to show. Watching on could slow a right answer into a timeout.
            channel.is_full = True
            self._is_watching = False
        if len(channel.values) > MOST_SEEDS:
            self._has_searched = True


def _is_plain(value: object) -> bool:
    """Whether it is a number or a pad, which can be shown without running the solution's code."""
    parts = value if type(value) is tuple and len(value) <= LONGEST_PLAIN_TUPLE else [value]
    return all(type(part) in (int, float, bool) or isinstance(part, Integral) for part in parts)


def _numbers(value: Any, depth: int = 0) -> Numbers:
    """The whole numbers in a value, as they are right now: a list may change later."""
    if type(value) is tuple and all(type(item) is int for item in value):  # Nearly every time.
        return value[:MOST_NUMBERS] if depth < TOO_DEEP else ()
    if isinstance(value, bool):
        return ()
    if isinstance(value, Integral):  # numpy's too.
        return (int(value),)
    if _is_path(value):  # It stands for the pad at its end.
        return _numbers_in_items(value[-1], depth=1)
    if isinstance(value, tuple | list):
        return _numbers_in_items(value, depth)
    if isinstance(value, str):
        return tuple(map(int, re.findall(r"(?:(?<!\d)-)?\d+", value[:LONGEST_KEY])))
    if isinstance(value, float):  # Such as a heap's priority: it only has to keep its place.
        return (int(value) if abs(value) < LARGEST_FLOAT else 0,)
    if isinstance(value, complex):
        return _numbers((value.real, value.imag))
    return _numbers_in_attributes(value, depth)


def _is_path(value: object) -> bool:
    """Whether it is a list that begins and ends with something like a pad."""
    if not isinstance(value, list) or not value:
        return False
    return isinstance(value[0], tuple | list) and isinstance(value[-1], tuple | list)


def _numbers_in_items(items: Sequence[Any], depth: int) -> Numbers:
    if depth >= TOO_DEEP:
        return ()
    numbers: Numbers = ()
    for item in items[:MOST_NUMBERS]:
        numbers += _numbers(item, depth + 1)
    return numbers[:MOST_NUMBERS]


def _numbers_in_attributes(value: object, depth: int) -> Numbers:
    """Reads plain attributes only, since reading a property would run the solution's code."""
    if isinstance(value, type):
        return ()
    fields = getattr(value, "__dict__", None)
    if not isinstance(fields, dict) or depth >= TOO_DEEP:
        return ()
    if "x" in fields and "y" in fields:
        return _numbers([fields["x"], fields["y"]], depth)
    return _numbers(list(fields.values()), depth)
