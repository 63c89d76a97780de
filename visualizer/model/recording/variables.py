"""The variables of a search at one step, read from its own generator as it is run again."""

import sys
from collections import deque
from collections.abc import Collection, Mapping
from copy import copy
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
Scalar, Container = int | float | tuple, dict | set | list | deque


class Variable(NamedTuple):
    name: str
    text: str  # The whole value, or for a container what it is.
    has_changed: bool
    is_left_over: bool  # From a loop's earlier turn, and not yet set again.
    size: int | None = None  # Only of a container.
    first_items: tuple[str, ...] = ()
    last_items: tuple[str, ...] = ()  # Only of a list or a deque.
    subject: str = ""  # Its item for the pad that this step is about.


class Wanted(NamedTuple):
    """The values after step `last`, with the changes since just before step `first`."""

    first: int
    last: int
    subject: Pad | None
    walked_to: Pad | None  # With this, they are those of `route_to` as it stood on that pad.


class Variables:
    """Tell it what is wanted, and let it work until it is done."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.values: list[Variable] = []  # Those of the last step that it got to.
        self._wanted: Wanted | None = None
        self._walk: dict[Pad | None, tuple[dict[str, Any], int]] = {}
        self.is_done = True
        self._restart()

    def _restart(self) -> None:
        steps = self.trace.search.run(self.trace.problem, self.trace.area)
        assert isinstance(steps, GeneratorType) and steps.gi_frame
        self._steps, self._frame, self._taken = steps, steps.gi_frame, 0
        self._before: dict[str, Any] = {}
        self._before_step = 0

    def seek(self, wanted: Wanted) -> None:
        if wanted == self._wanted:
            return
        self._wanted, self.is_done = wanted, wanted.last > LAST_STEP
        if wanted.walked_to in self._walk:
            self._read_walk()

    def work(self) -> None:
        """Do under a millisecond of the replay."""
        assert self._wanted
        first, last, subject, walked_to = self._wanted
        if self._taken > (last if first == self._before_step else first):
            self._restart()
        if first != self._before_step:
            if not self._run_to(first):
                return
            self._before = {name: copy(one) for name, one in _shown(self._frame.f_locals).items()}
            self._before_step = first
        if not self._run_to(last):
            return
        usual = sys.gettrace()
        sys.settrace(self._follow_walk if self.trace.kind(last) is END else usual)
        next(self._steps, None)
        sys.settrace(usual)
        self._taken, self.is_done = last + 1, True
        old = left_over_names(source_of(self.trace.search.run), self.trace.line(last) or 0)
        self.values = [
            _read(name, value, subject, value != self._before.get(name), name in old)
            for name, value in _shown(self._frame.f_locals).items()
        ]
        if walked_to in self._walk:
            self._read_walk()

    def _run_to(self, step: int) -> bool:
        """A slice of the way. Say whether `step` is the next to be taken."""
        count = min(step - self._taken, 2 * BATCH)
        deque(islice(self._steps, count), maxlen=0)
        self._taken += count
        return self._taken == step

    def _follow_walk(self, frame: FrameType, event: str, argument: object) -> Any:
        """Notes the variables of `route_to` each time that it has added a pad."""
        if frame.f_code is not route_to.__code__:
            return None
        own = frame.f_locals
        if own.get("route", [None])[-1] == own["pad"]:  # The route only grows: keep its length.
            self._walk[own["pad"]] = dict(own), len(own["route"])
        return self._follow_walk

    def _read_walk(self) -> None:
        assert self._wanted
        *_, subject, walked_to = self._wanted
        own, length = self._walk[walked_to]
        self.values = [
            _read("pad", own["pad"], None, has_changed=True),
            _read("came_from", own["came_from"], subject, has_changed=False),
            _read("route", own["route"][:length], walked_to, has_changed=True),
        ]
        self.is_done = True


def _shown(variables: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value
        for name, value in variables.items()
        if isinstance(value, Scalar | Container) and name not in REPORTING
    }


def _read(
    name: str, value: Any, pad: Pad | None, has_changed: bool, is_left_over: bool = False
) -> Variable:
    if isinstance(value, Scalar):
        return Variable(name, repr(value), has_changed, is_left_over)
    last = list(islice(reversed(value), MOST_ITEMS)) if isinstance(value, list | deque) else []
    return Variable(
        name=name,
        text=type(value).__name__,
        has_changed=has_changed,
        is_left_over=is_left_over,
        size=len(value),
        first_items=tuple(_item(value, one) for one in islice(value, MOST_ITEMS)),
        last_items=tuple(_item(value, one) for one in reversed(last)),
        subject=_subject(value, pad),
    )


def _item(container: Collection[Any], key: Any) -> str:
    parts = (key, container[key]) if isinstance(container, dict) else (key,)
    return ": ".join(repr(part).replace(" ", "") for part in parts)


def _subject(container: Collection[Any], pad: Pad | None) -> str:
    if isinstance(container, list | deque):
        newest = container[-1] if container else ()
        return _item(container, newest) if pad and (newest == pad or pad in newest) else ""
    return _item(container, pad) if pad in container else ""
