"""Collects what the probes see: for each container or function, the numbers that passed by."""

import ast
import re
import sys
from collections import deque
from collections.abc import Collection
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
MOST_SEEDS, MOST_VARIABLES = 2, 7
CONTAINERS = (list, tuple, set, frozenset, dict, deque)


class Spy:
    def __init__(self) -> None:
        self._channels: dict[tuple[str, str], Channel] = {}
        self._is_watching = False
        self._clock = 0
        self._row: object = None

    def instrument(
        self, tree: ast.Module, entry_names: Collection[str], namespace: dict[str, Any]
    ) -> ast.Module:
        self._prober = Prober(tree, entry_names)
        namespace[PROBE] = self._see
        return ast.fix_missing_locations(self._prober.visit(tree))  # type: ignore[no-any-return]

    def begin(self, target: Pad) -> None:
        self._target = target
        self._image: Numbers | None = target  # Until it is seen to replace its own arguments.
        self._found: tuple[Numbers, int] | None = None
        self._returned: tuple[int, FrameType] | None = None
        self._is_watching, self._has_searched = True, False

    def report(self) -> dict[str, Any]:
        self._is_watching = False
        channels = [channel.copy() for channel in list(self._channels.values())]
        visits, is_capped = Recogniser(channels, self._target).visits()
        pads = [(*visit.pad, visit.line) for visit in visits]
        stuck = [] if pads else self._stuck_at_start(channels)
        seen = {"pads": pads or stuck, "capped": is_capped, "stuck": bool(stuck)}
        return {**seen, "image": self._image, "found": self._found, "returned": self._last_return()}

    def _stuck_at_start(self, channels: list[Channel]) -> list[tuple[int, int, int]]:
        """A queue was made with the start in it, and nothing was ever added to anything."""
        if any(one.kind in (*FIRM_KINDS, "list") for one in channels):
            return []
        seeds = (one for one in channels if one.kind == "seed" and one.owner in self._prober.queues)
        values = (pair for seed in seeds for pair in seed.values.items())
        return [(*ORIGIN, line) for numbers, (_, line) in values if not any(numbers)][:1]

    def _last_return(self) -> tuple[int, list[str]] | None:
        if self._returned is None:
            return None
        line, frame = self._returned
        plain = {name: value for name, value in frame.f_locals.items() if _is_plain(value)}
        values = [f"{name} = {short_repr(value)}" for name, value in plain.items()]
        return line, values[:MOST_VARIABLES]

    def _see(self, number: int, value: Any) -> Any:
        site = self._prober.sites[number]
        if site.role == "return":
            self._returned = site.line, sys._getframe(1)
        elif self._is_watching:
            self._take(site, value)
        return value

    def _take(self, site: Site, value: Any) -> None:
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
        channel = self._channels.get((kind, site.owner))
        if channel is None:
            channel = self._channels[kind, site.owner] = Channel(kind, site.owner)
        if len(channel.values) >= MOST_VALUES:
            channel.is_full = True
        elif len(numbers := _numbers(value)) >= 2 and numbers not in channel.values:
            self._clock += 1
            channel.values[numbers] = self._clock, site.line
            if kind in ("queue", "recursion") and len(channel.values) > 2 * MOST_PADS:
                # Enough to show. Watching on could slow a right answer into a timeout.
                channel.is_full, self._is_watching = True, False
            self._has_searched |= len(channel.values) > MOST_SEEDS


def _is_plain(value: object) -> bool:
    """A number or a pad, which can be shown without running the solution's code."""
    parts = value if type(value) is tuple and len(value) <= 3 else [value]
    return all(type(part) in (int, float, bool) or isinstance(part, Integral) for part in parts)


def _numbers(value: Any, depth: int = 0) -> Numbers:
    """The whole numbers in a value, as they are right now: a list may change later."""
    if type(value) is tuple and all(type(item) is int for item in value):  # Nearly every time.
        return value[:MOST_NUMBERS] if depth < 2 else ()
    if isinstance(value, bool):
        return ()
    if isinstance(value, Integral):  # numpy's too.
        return (int(value),)
    if (
        isinstance(value, list)
        and value
        and isinstance(value[0], tuple | list)
        and isinstance(value[-1], tuple | list)
    ):
        value, depth = value[-1], 1  # A path stands for the pad at its end.
    if isinstance(value, tuple | list):
        if depth > 1:  # Too deep to be the pad itself: more likely the path that led to it.
            return ()
        items = (_numbers(item, depth + 1) for item in value[:MOST_NUMBERS])
        return tuple(number for numbers in items for number in numbers)[:MOST_NUMBERS]
    if isinstance(value, str):
        return tuple(map(int, re.findall(r"(?:(?<!\d)-)?\d+", value[:60])))
    if isinstance(value, float):  # Such as a heap's priority: it only has to keep its place.
        return (int(value) if abs(value) < 1e9 else 0,)
    if isinstance(value, complex):
        return _numbers((value.real, value.imag))
    # Plain attributes only: reading a property would run the solution's code.
    fields = getattr(value, "__dict__", None) if not isinstance(value, type) else None
    if isinstance(fields, dict) and depth < 2:
        has_place = {"x", "y"} <= fields.keys()
        return _numbers([fields["x"], fields["y"]] if has_place else list(fields.values()), depth)
    return ()
