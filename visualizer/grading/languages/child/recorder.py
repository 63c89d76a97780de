"""Records what a solution adds to its containers and takes from them, within a budget of steps."""

import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import inf
from traceback import walk_stack
from types import FrameType
from typing import Any

from visualizer.grading.languages.child.values import (
    Numbers,
    glimpse_of,
    numbers_in,
    plain_values_in,
)

MOST_PASSAGES = 120_000  # About ten for each pad.
PASSAGES_WITH_VARIABLES = 4_000
UNNAMED = "#"  # Begins the channel of a loop or an expression, whose container has no name.
LEAST_PACKED = 10_000  # A smaller number is not taken for a pad by itself.
MOST_TURNS = 60  # Kept of each loop, and of a recursion.


class OutOfSteps(BaseException):
    """The budget is spent. It is not an Exception, so `except Exception` does not swallow it."""


@dataclass(eq=False)
class Passage:
    """A value that joined a container, or was taken from one."""

    is_take: bool
    channel: str
    line: int
    container: object  # None if it is not known.
    value: object  # Kept alive, so that it is known by its identity when it is taken.
    numbers: Numbers
    variables: dict[str, Any] | None = None  # As they were once its statement had run.


class Recorder:
    """What the frontier's probes call. Each that is given a value gives it back."""

    def __init__(self) -> None:
        self.begin(budget=None, keeps_variables=False)
        self.end()

    def begin(self, budget: int | None, keeps_variables: bool) -> None:
        """Start recording a call, which is stopped after `budget` steps."""
        self.passages: list[Passage] = []
        # By line, the numbers and pads among the variables at each turn of a loop or a recursion.
        self.turns_of: dict[int, list[dict[str, Any]]] = defaultdict(list)
        # For joins and for takes, the latest number in each of the first two containers of numbers.
        self._halves: dict[bool, dict[str, Numbers]] = {False: {}, True: {}}
        self._pads: dict[Numbers, Numbers] = {}
        self._steps_left = budget or inf
        self._keeps_variables = keeps_variables
        self._settled = 0
        self._is_recording = True

    def end(self) -> None:
        """Record no more."""
        self._is_recording = False

    @property
    def is_full(self) -> bool:
        """Whether it stopped recording before the call was over."""
        return len(self.passages) >= MOST_PASSAGES

    def joins(self, channel: str, line: int, container: object, value: Any) -> Any:
        """`value` is about to be added to a container."""
        if self._is_recording:
            self._note(Passage(False, channel, line, container, value, numbers_in(value)))
        return value

    def all_join(self, channel: str, line: int, container: object, values: Any) -> Any:
        """Each of `values` is about to be added to a container."""
        if self._is_recording and type(values) in (list, tuple, set, deque):
            for value in values:
                self.joins(channel, line, container, value)
        return values

    def takes(self, channel: str, line: int, container: object, value: Any) -> Any:
        """`value` has been taken from a container."""
        if self._is_recording:
            self._note(Passage(True, channel, line, container, value, numbers_in(value)))
        return value

    def takes_each(self, channel: str, line: int, _: None, values: Iterable[Any]) -> Iterable[Any]:
        """A loop is about to go through `values`."""

        def each(items: Iterator[Any]) -> Iterator[Any]:
            for item in items:
                yield self.takes(channel, line, values, item)

        return each(iter(values)) if self._is_recording else values

    def _note(self, passage: Passage) -> None:
        if len(passage.numbers) >= 2:
            self._keep(passage)
        elif passage.numbers and passage.numbers[0] >= LEAST_PACKED:
            self._keep(self._by_value(passage, passage.numbers))
        elif passage.numbers and not passage.channel.startswith(UNNAMED):
            self._note_half(passage)

    def _note_half(self, passage: Passage) -> None:
        """Take a lone number as half of a pad, since x and y may wait in two queues."""
        halves = self._halves[passage.is_take]
        if passage.channel in halves or len(halves) < 2:
            halves[passage.channel] = passage.numbers
        if list(halves)[1:] == [passage.channel]:
            x, y = halves.values()
            self._keep(self._by_value(passage, x + y))

    def _by_value(self, passage: Passage, numbers: Numbers) -> Passage:
        """The passage with the one object that stands for these numbers."""
        return replace(passage, value=self._pads.setdefault(numbers, numbers), numbers=numbers)

    def _keep(self, passage: Passage) -> None:
        self.passages.append(passage)
        self._is_recording = not self.is_full
        self.steps()

    def settle(self) -> None:
        """A statement has run, so its variables are as a debugger would show them."""
        if self._is_recording:
            self._read_variables(sys._getframe(1))

    def turns(self, line: int) -> None:
        """A turn of the loop on `line` begins."""
        if self._is_recording:
            frame = sys._getframe(1)
            self._read_variables(frame)
            self._note_turn(line, frame)

    def steps(self) -> None:
        """One step of the budget is spent."""
        self._steps_left -= 1
        if self._steps_left < 0 and self._is_recording:
            self._note_recursion(sys._getframe(1))
            raise OutOfSteps

    def _read_variables(self, frame: FrameType) -> None:
        if self._keeps_variables and self._settled < min(
            len(self.passages), PASSAGES_WITH_VARIABLES
        ):
            variables = glimpse_of(frame.f_locals)
            for passage in self.passages[self._settled :]:
                passage.variables = variables
            self._settled = len(self.passages)

    def _note_turn(self, line: int, frame: FrameType) -> None:
        turns = self.turns_of[line]
        if len(turns) < MOST_TURNS:
            turns.append(dict(plain_values_in(frame.f_locals)))

    def _note_recursion(self, innermost: FrameType) -> None:
        """If a function is deep in calls to itself, take those calls as the turns of a loop."""
        calls = defaultdict(list)
        for frame, _ in walk_stack(innermost):
            calls[frame.f_code].append(frame)
        frames = max(calls.values(), key=len)[::-1]
        if len(frames) > 2 * MOST_TURNS:
            for frame in frames[:MOST_TURNS]:
                self._note_turn(frames[0].f_lineno, frame)
