"""The variables of a search at one step, read from its own generator as it is run again."""

import sys
from collections import deque
from collections.abc import Collection, Mapping
from itertools import islice
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from solver.board import Pad, route_to
from solver.steps import END
from visualizer.model.recording.run import BATCH
from visualizer.model.recording.source import left_over_names, source_of
from visualizer.model.recording.trace import Trace

LAST_STEP = 200_000  # Going back means running again from the start, which must stay quick.
MOST_ITEMS = 8
REPORTING = ("kind", "_")


class Variable(NamedTuple):
    name: str
    text: str  # The whole value, or for a container what it is.
    size: int | None = None  # Only of a container.
    items: tuple[str, ...] = ()  # Its first few.
    subject: str = ""  # Its item for the pad that this step is about.
    has_changed: bool = False
    is_left_over: bool = False  # From a loop's earlier turn, and not yet set again.


class Variables:
    """Tell it the step that is wanted, and let it work until it is done."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.values: list[Variable] = []  # Those of the last step that it got to.
        self._wanted: tuple[int, Pad | None, Pad | None] | None = None
        self._walk: dict[Pad | None, tuple[dict[str, Any], int]] = {}
        self.is_done = True
        self._restart()

    def _restart(self) -> None:
        steps = self.trace.search.run(self.trace.problem, self.trace.area)
        assert isinstance(steps, GeneratorType) and steps.gi_frame
        self._steps, self._frame, self._taken = steps, steps.gi_frame, 0

    def seek(self, step: int, subject: Pad | None, walked_to: Pad | None) -> None:
        """With `walked_to`, the values are those of `route_to` as it stood on that pad."""
        if (step, subject, walked_to) == self._wanted:
            return
        self._wanted, self.is_done = (step, subject, walked_to), step > LAST_STEP
        if walked_to in self._walk:
            self._read_walk()

    def work(self) -> None:
        """Do under a millisecond of the replay."""
        assert self._wanted
        step, subject, walked_to = self._wanted
        if self._taken > step:
            self._restart()
        count = min(step - self._taken, 2 * BATCH)
        deque(islice(self._steps, count), maxlen=0)
        self._taken += count
        if self._taken < step:
            return
        before, usual = set(self._read(self._frame.f_locals, subject)), sys.gettrace()
        sys.settrace(self._follow_walk if self.trace.kind(step) is END else usual)
        next(self._steps, None)
        sys.settrace(usual)
        self._taken, self.is_done = step + 1, True
        after = self._read(self._frame.f_locals, subject)
        old = left_over_names(source_of(self.trace.search.run), self.trace.line(step) or 0)
        self.values = [
            one._replace(has_changed=one not in before, is_left_over=one.name in old)
            for one in after
        ]
        if walked_to in self._walk:
            self._read_walk()

    def _follow_walk(self, frame: FrameType, event: str, argument: object) -> Any:
        """Notes the variables of `route_to` each time that it has added a pad."""
        if frame.f_code is not route_to.__code__:
            return None
        own = frame.f_locals
        if own.get("route", [None])[-1] == own["pad"]:  # The route only grows: keep its length.
            self._walk[own["pad"]] = dict(own), len(own["route"])
        return self._follow_walk

    def _read_walk(self) -> None:
        assert self._wanted and self._wanted[2]
        _, subject, walked_to = self._wanted
        own, length = self._walk[walked_to]
        pad, came_from, route = (
            *self._read({"pad": own["pad"], "came_from": own["came_from"]}, subject),
            *self._read({"route": own["route"][:length]}, walked_to),
        )
        self.values = [pad._replace(has_changed=True), came_from, route._replace(has_changed=True)]
        self.is_done = True

    @staticmethod
    def _read(variables: Mapping[str, Any], pad: Pad | None) -> list[Variable]:
        found = []
        for name, value in variables.items():
            if isinstance(value, int | float | tuple) and name not in REPORTING:
                found.append(Variable(name, repr(value)))
            elif isinstance(value, dict | set | list | deque):
                first = islice(value, MOST_ITEMS)
                items = tuple(_item(value, one) for one in first)
                kind = type(value).__name__
                found.append(Variable(name, kind, len(value), items, _subject(value, pad)))
        return found


def _item(container: Collection[Any], key: Any) -> str:
    parts = (key, container[key]) if isinstance(container, dict) else (key,)
    return ": ".join(repr(part).replace(" ", "") for part in parts)


def _subject(container: Collection[Any], pad: Pad | None) -> str:
    if isinstance(container, list | deque):
        newest = container[-1] if container else ()
        return _item(container, newest) if pad and (newest == pad or pad in newest) else ""
    return _item(container, pad) if pad in container else ""
