"""The variables of a search at one step, read from its own generator as it is run again."""

from collections import deque
from collections.abc import Collection
from itertools import islice
from types import GeneratorType
from typing import Any, NamedTuple

from solver.board import Pad
from visualizer.model.recording.run import BATCH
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


class Variables:
    """Tell it the step that is wanted, and let it work until it is done."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.values: list[Variable] = []  # Those of the last step that it got to.
        self._wanted: tuple[int, Pad | None] | None = None
        self.is_done = True
        self._restart()

    def _restart(self) -> None:
        steps = self.trace.search.run(self.trace.problem, self.trace.area)
        assert isinstance(steps, GeneratorType) and steps.gi_frame
        self._steps, self._frame, self._taken = steps, steps.gi_frame, 0

    def seek(self, step: int, pad: Pad | None) -> None:
        if (step, pad) != self._wanted:
            self._wanted, self.is_done = (step, pad), step > LAST_STEP
            self.values = [] if self.is_done else self.values

    def work(self) -> None:
        """Do under a millisecond of the replay."""
        assert self._wanted
        step, pad = self._wanted
        if self._taken > step:
            self._restart()
        count = min(step - self._taken, 2 * BATCH)
        deque(islice(self._steps, count), maxlen=0)
        self._taken += count
        if self._taken < step:
            return
        before = set(self._read(pad))
        next(self._steps, None)
        self._taken, self.is_done = step + 1, True
        self.values = [one._replace(has_changed=one not in before) for one in self._read(pad)]

    def _read(self, pad: Pad | None) -> list[Variable]:
        found = []
        for name, value in self._frame.f_locals.items():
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
