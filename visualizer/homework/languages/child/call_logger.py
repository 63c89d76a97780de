"""The one record of a call: the lines run, the conditions, the values, the prints and the traffic.

The probes call the Recorder. Each of its methods that is given a value gives it back.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from math import inf
from traceback import walk_tb
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from visualizer.homework.languages.child.values import Numbers, numbers_in, text_of, variables_of

MOST_PASSAGES = 130_000  # About eleven for each pad.
MOST_NOTES = 30_000
NOTES_WITH_VARIABLES = 5_000
# Notes in a row with no take and no call. More, as of a table being filled, are dropped.
LONGEST_LULL = 1_500
UNNAMED = "#"  # Begins the channel of a loop or an expression, whose container has no name.
LEAST_PACKED = 10_000  # A smaller number is not taken for a pad by itself.


class Detail(IntEnum):
    STEPS = 0  # They are only counted, against its budget.
    NOTES = 1
    VARIABLES = 2


class NoteKind(StrEnum):
    RAN = "ran"  # A statement: the names that it set, and their values.
    TEST = "test"  # A condition, and the values that it compared.
    BOUND = "bound"  # One that compares sizes.
    WHILE = "while"  # One that keeps a loop going.
    TURN = "turn"  # Of a `for`: what it goes through, and the item.
    ENDED = "ended"  # The `for` has run out of items.
    TAKE = "take"  # A container, and the item.
    JOIN = "join"
    STORE = "store"  # A table, and the value. The numbers are its keys.
    CALL = "call"  # A function with its parameters, and their values. The line is that of the call.
    RETURN = "return"  # The expression, and its value.
    PRINT = "print"
    RAISE = "raise"


class LogEntry(NamedTuple):
    """One thing that the code did. In JSON, it is a list of these fields."""

    kind: str
    line: int
    code: str
    texts: list[str]  # As Python would print them.
    numbers: Numbers  # The whole numbers within those values.
    outcome: bool  # Of a condition.
    variables: dict[str, Any] | None  # Those that differ from the last note's. None is a name gone.

    @property
    def place(self) -> tuple[int, str]:
        """The line and the code, which together identify one loop or condition."""
        return self.line, self.code


@dataclass(eq=False)
class Passage:
    """A value that went into a container or a call, or came out of a container."""

    kind: NoteKind  # TAKE, JOIN, STORE or CALL; or RAN, for what a container is made with.
    channel: str
    line: int
    container: object  # None if it is not known.
    value: object  # Kept alive, so that it is known by its identity when it is taken.
    numbers: Numbers
    time: int = 0  # The index of its note.

    @property
    def is_take(self) -> bool:
        return self.kind is NoteKind.TAKE


class OutOfSteps(BaseException):
    """The budget is spent. It is not an Exception, so `except Exception` does not swallow it."""


class CallLogger:
    def __init__(self, path: str) -> None:
        self._path = path
        self.begin(budget=None, detail=Detail.STEPS)  # The top level of the file runs first.

    def begin(self, budget: int | None, detail: int) -> None:
        self.notes: list[LogEntry] = []
        self.passages: list[Passage] = []
        self.steps = 0  # Turns of loops, calls, and values added or taken.
        self._budget = budget or inf
        self._detail = detail
        self._lull = 0
        self._compared: list[tuple[str, Any]] = []
        self._variables: dict[str, Any] = {}
        self._held: object = None
        self._last_stored: dict[int, object] = {}  # By line.
        self._has_tested = False  # Since the last turn of a `for` began.
        # For joins and for takes, the latest number in each of the first two containers of numbers.
        self._halves: dict[bool, dict[str, Numbers]] = {False: {}, True: {}}
        self._pads: dict[Numbers, Numbers] = {}

    def end(self) -> None:
        self._detail = Detail.STEPS

    @property
    def _is_noting(self) -> bool:
        return bool(self._detail) and len(self.notes) < MOST_NOTES and self._lull < LONGEST_LULL

    def _note(
        self,
        kind: NoteKind,
        line: int,
        code: str,
        values: list[Any],
        outcome: bool = False,
        frame: FrameType | None = None,
    ) -> None:
        self._lull += 1
        numbers = tuple(number for value in values for number in numbers_in(value))
        changes = None
        is_wanted = self._detail == Detail.VARIABLES and len(self.notes) < NOTES_WITH_VARIABLES
        if frame and (is_wanted or kind is NoteKind.RAISE) and frame.f_code.co_name[0] != "<":
            before, now = self._variables, variables_of(frame)
            changes = {
                name: now.get(name) for name in before | now if before.get(name) != now.get(name)
            }
            self._variables = now
        texts = list(map(text_of, values))
        self.notes.append(LogEntry(kind, line, code, texts, numbers, outcome, changes))

    def _step(self) -> None:
        self.steps += 1
        if self.steps > self._budget:
            raise OutOfSteps

    # Statements and conditions

    def ran(self, line: int, names: tuple[str, ...]) -> None:
        """A statement has run, and has set `names`."""
        if self._is_noting:
            frame = sys._getframe(1)
            own = frame.f_locals
            values = [own[name] if name in own else frame.f_globals.get(name) for name in names]
            for name, value in zip(names, values, strict=True):
                if isinstance(value, set | dict) and len(value) == 1:  # It may hold the start.
                    self._keep(Passage(NoteKind.RAN, name, line, value, None, numbers_in(*value)))
            self._note(NoteKind.RAN, line, " ".join(names), values, frame=frame)

    def compares(self, line: int, code: str, value: Any) -> Any:
        """`value` is one side of a comparison."""
        if self._is_noting:
            self._compared.append((code, value))
        return value

    def tests(self, line: int, kind: str, code: str, value: Any) -> Any:
        """A condition has come out as `value`."""
        self._has_tested = True
        if self._is_noting:
            sides: list[Any] = []
            while self._compared and self._compared[-1][0] == code:
                sides.insert(0, self._compared.pop()[1])
            if not getattr(value, "shape", None):  # An array is neither true nor false.
                self._note(NoteKind(kind), line, code, sides, bool(value), sys._getframe(1))
        if kind == NoteKind.WHILE:
            self._step()
        return value

    def enters(self, line: int, function: str, names: tuple[str, ...]) -> None:
        if self._detail:
            frame = sys._getframe(1)
            values = [frame.f_locals[name] for name in names]
            if frame.f_back and frame.f_back.f_code.co_filename == self._path:
                line = frame.f_back.f_lineno
            self._lull = 0
            self._keep(Passage(NoteKind.CALL, function, line, None, None, numbers_in(values[:2])))
            if self._is_noting:
                self._note(NoteKind.CALL, line, " ".join((function, *names)), values, frame=frame)
        self._step()

    def returns(self, line: int, code: str, value: Any) -> Any:
        """A function is about to return `value`. The last return is always kept."""
        if self._detail:
            if not self._is_noting and self.notes[-1].kind is NoteKind.RETURN:
                self.notes.pop()
            self._note(NoteKind.RETURN, line, code, [value], frame=sys._getframe(1))
        return value

    def prints(self, text: str) -> None:
        if self._is_noting:
            frame: FrameType | None = sys._getframe(1)
            while frame and frame.f_code.co_filename != self._path:
                frame = frame.f_back
            line = frame.f_lineno if frame else 0
            self.notes.append(LogEntry(NoteKind.PRINT, line, "", [text], (), False, None))

    def raised(self, error: BaseException) -> None:
        places = [
            one for one in walk_tb(error.__traceback__) if one[0].f_code.co_filename == self._path
        ]
        if self._detail and places and not isinstance(error, OutOfSteps | MemoryError):
            frame, line = places[-1]
            self._note(NoteKind.RAISE, line, type(error).__name__, [], frame=frame)

    # Containers

    def joins(self, line: int, channel: str, container: object, value: Any) -> Any:
        """`value` is about to be added to a container."""
        return self._pass(NoteKind.JOIN, line, channel, container, value)

    def all_join(self, line: int, channel: str, container: object, values: Any) -> Any:
        if type(values) is GeneratorType:
            return (self.joins(line, channel, container, value) for value in values)
        if type(values) in (list, tuple, set, deque):
            for value in values:
                self.joins(line, channel, container, value)
        return values

    def takes(self, line: int, channel: str, container: object, value: Any) -> Any:
        """`value` has been taken from a container."""
        return self._pass(NoteKind.TAKE, line, channel, container, value)

    def goes_through(
        self, line: int, channel: str, code: str, values: Iterable[Any]
    ) -> Iterable[Any]:
        """A `for` is about to go through `values`."""

        def each(items: Iterator[Any]) -> Iterator[Any]:
            for item in items:
                self._has_tested = False
                if type(values) is not range:
                    self._pass(NoteKind.TAKE, line, channel, values, item, is_noted=False)
                if self._is_noting:
                    self._note(NoteKind.TURN, line, code, [item])
                yield item
            if self._is_noting:
                self._note(NoteKind.ENDED, line, code, [])

        return each(iter(values))

    def holds(self, line: int, value: Any) -> Any:
        """`value` is about to be stored in a table."""
        self._held = value
        return value

    def stores(self, line: int, table: str, keys: tuple[Any, ...]) -> None:
        """The value has been stored. To write one value everywhere unasked is to reach nothing."""
        value = self._held
        is_as_before = text_of(self._last_stored.get(line, value)) == text_of(value)
        is_filling = is_as_before and not self._has_tested
        self._last_stored[line] = value
        if self._detail and not (is_filling and text_of(value) not in ("0", "1", "True")):
            numbers = numbers_in(keys[0] if len(keys) == 1 else keys)
            self._keep(Passage(NoteKind.STORE, table, line, None, None, numbers))
        if self._is_noting:
            self._note(NoteKind.STORE, line, table, [value])

    def _pass(
        self,
        kind: NoteKind,
        line: int,
        channel: str,
        container: object,
        value: Any,
        is_noted: bool = True,
    ) -> Any:
        """Record a value's passage, if it could hold a pad, and return the value."""
        if self._detail and len(self.passages) < MOST_PASSAGES:
            if kind is NoteKind.TAKE:
                self._lull = 0
            passage = Passage(kind, channel, line, container, value, numbers_in(value))
            if len(passage.numbers) >= 2:
                self._keep(passage)
            elif passage.numbers and passage.numbers[0] >= LEAST_PACKED:
                self._keep(self._by_value(passage, passage.numbers))
            elif passage.numbers and not channel.startswith(UNNAMED):
                self._keep_half(passage)
            if is_noted and self._is_noting:
                self._note(kind, line, channel, [value])
        self._step()
        return value

    def _keep_half(self, passage: Passage) -> None:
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
        if len(self.passages) < MOST_PASSAGES and (len(passage.numbers) >= 2 or passage.value):
            passage.time = len(self.notes)
            self.passages.append(passage)
