"""Collects what the probes see: for each container or function, the numbers that passed by."""

import ast
import re
from collections import deque
from collections.abc import Collection
from itertools import islice
from numbers import Integral
from typing import Any

from solver.board import Pad, symmetries
from visualizer.grading.child.probes import PROBE, Prober, Site
from visualizer.grading.child.recognition import MOST_PADS, Channel, Numbers, Recogniser

MOST_NUMBERS = 6  # Enough for (f, g, x, y) and its like.
MOST_VALUES = 8 * MOST_PADS  # A channel may see a pad once from each of its neighbours.
MOST_SEEDS = 2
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
        tree.body = [one for one in tree.body if not _is_example(one, entry_names)]
        return ast.fix_missing_locations(self._prober.visit(tree))  # type: ignore[no-any-return]

    def begin(self, target: Pad) -> None:
        self._target = target
        self._image = target  # Until the solution is seen to replace its own arguments.
        self._is_watching, self._has_searched = True, False

    def report(self) -> dict[str, Any]:
        self._is_watching = False
        channels = [channel.copy() for channel in list(self._channels.values())]
        visits, is_capped = Recogniser(channels, self._target).visits()
        pads = [(*visit.pad, visit.line) for visit in visits]
        return {"pads": pads, "capped": is_capped, "image": self._image}

    def _see(self, number: int, value: Any) -> Any:
        if self._is_watching:
            self._take(self._prober.sites[number], value)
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
                self._image = value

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


def _is_example(statement: ast.stmt, entry_names: Collection[str]) -> bool:
    """A top-level trial run would fill the solution's caches, and leave nothing to watch."""
    is_loose = isinstance(statement, ast.Expr | ast.Assert | ast.For)
    return is_loose and any(f"{name}(" in ast.unparse(statement) for name in entry_names)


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
