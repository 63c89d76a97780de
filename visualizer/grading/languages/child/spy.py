"""Collects what the probes see: for each container or function, the numbers that passed by."""

import ast
import sys
from collections import deque
from collections.abc import Collection
from itertools import islice
from reprlib import repr as short_repr
from types import FrameType
from typing import Any

from solver.board import ORIGIN, Pad, symmetries
from visualizer.grading.languages.child.frontier import frontier_in
from visualizer.grading.languages.child.frontier_probes import RECORDER, FrontierProber
from visualizer.grading.languages.child.probes import PROBE, Prober, Site
from visualizer.grading.languages.child.recognition import (
    FIRM_KINDS,
    MOST_PADS,
    Channel,
    Recogniser,
)
from visualizer.grading.languages.child.recorder import Recorder
from visualizer.grading.languages.child.values import Numbers, is_plain, numbers_in

MOST_VALUES = 8 * MOST_PADS  # A channel may see a pad once from each of its neighbours.
MOST_SEEDS = 2  # A container that is created with more is a table, and not a search's beginning.
MOST_VARIABLES = 7  # Shown with the line that returned.
CONTAINERS = (list, tuple, set, frozenset, dict, deque)


class Spy:
    """Receives the probes' values while a solution runs, and reports the search among them."""

    def __init__(self) -> None:
        self._channels: dict[tuple[str, str], Channel] = {}
        self._is_watching = False
        self._clock = 0
        self._row: object = None
        self._recorder = Recorder()

    def instrument(
        self, tree: ast.Module, entry_names: Collection[str], namespace: dict[str, Any]
    ) -> ast.Module:
        """The tree with probes in it. What they call is put in `namespace`."""
        self._prober = Prober(tree, entry_names)
        namespace[PROBE] = self._see
        namespace[RECORDER] = self._recorder
        tree = FrontierProber().visit(tree)
        return ast.fix_missing_locations(self._prober.visit(tree))  # type: ignore[no-any-return]

    def begin(self, target: Pad, budget: int | None, keeps_variables: bool) -> None:
        """Start watching a call for `target`, which is stopped after `budget` steps."""
        self._recorder.begin(budget, keeps_variables)
        self._channels = {}
        self._target = target
        self._image: Numbers | None = target  # Until it is seen to replace its own arguments.
        self._found: tuple[Numbers, int] | None = None
        self._returned: tuple[int, FrameType] | None = None
        self._has_searched = False
        self._is_watching = True

    def report(self) -> dict[str, Any]:
        """Stop watching, and return what was seen, ready to be sent as JSON."""
        self._is_watching = False
        self._recorder.end()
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
            "frontier": frontier_in(self._recorder, self._target),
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
        plain = {name: value for name, value in frame.f_locals.items() if is_plain(value)}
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
            case "target" if not self._has_searched and numbers_in(value) in symmetries(
                self._target
            ):
                self._image = numbers_in(value)
            case "moves":
                self._image = None
            case "found":
                self._found = numbers_in(value), site.line

    def _note(self, site: Site, kind: str, value: object) -> None:
        """Add the numbers in `value` to the site's channel, if they are new and could be a pad."""
        key = kind, site.owner
        if key not in self._channels:
            self._channels[key] = Channel(kind=kind, owner=site.owner)
        channel = self._channels[key]
        if len(channel.values) >= MOST_VALUES:
            channel.is_full = True
            return
        numbers = numbers_in(value)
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
