"""Logs one call of a solution: its lines, conditions, values, prints and container operations.

The probes that `probes.py` inserts call the CallLogger's methods by name. A method that is given a
value returns that value, so that the solution works as before.
"""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from itertools import chain
from math import inf
from traceback import walk_tb
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from visualizer.homework.languages.child.values import Numbers, numbers_in, text_of, variables_of

MOST_TRANSFERS = 130_000  # A search makes about eleven transfers for each pad.
MOST_NOTES = 30_000
NOTES_WITH_VARIABLES = 5_000
# After this many notes with no take and no call (as in filling a table), notes are dropped.
MOST_IDLE_NOTES = 1_500
UNNAMED = "#"  # The prefix of a channel whose container has no name, as in a loop.
LEAST_PACKED = 10_000  # A single number this large may be a pad packed into one integer.


class Detail(IntEnum):
    STEPS = 0  # Only count the steps, to enforce the budget.
    NOTES = 1
    VARIABLES = 2


class NoteKind(StrEnum):
    RAN = "ran"  # A statement: the names that it set, and their values.
    TEST = "test"  # A condition, and the values that it compared.
    BOUND = "bound"  # A condition that compares sizes.
    WHILE = "while"  # The condition of a `while`.
    TURN = "turn"  # One iteration of a `for`: the iterable, and the item.
    ENDED = "ended"  # The `for` has run out of items.
    TAKE = "take"  # A container, and the item.
    JOIN = "join"
    STORE = "store"  # A table, and the value. The numbers are its keys.
    CALL = "call"  # A function with its parameters, and their values. The line is that of the call.
    RETURN = "return"  # The expression, and its value.
    PRINT = "print"
    RAISE = "raise"


class LogEntry(NamedTuple):
    """A note: one thing that the code did. Its index in the log is called its time.

    In JSON, a note is a list of these fields.
    """

    kind: str
    line: int
    code: str
    texts: list[str]  # As Python would print them.
    numbers: Numbers  # The whole numbers within those values.
    outcome: bool  # Of a condition.
    variables: dict[str, Any] | None  # Changes since the last note. A deleted name has None.

    @property
    def place(self) -> tuple[int, str]:
        """The line and the code, which together identify one loop or condition."""
        return self.line, self.code


@dataclass(eq=False)
class Transfer:
    """A value that went into a container or a call, or came out of a container.

    The `channel` is the code that names the container, or the name of the function.
    """

    kind: NoteKind  # TAKE, JOIN, STORE or CALL; or RAN, for what a container is made with.
    channel: str
    line: int
    container: object  # None if it is not known.
    value: object  # Kept alive, so that a take can be matched to its join by identity.
    numbers: Numbers
    time: int = 0  # The index of its note.

    @property
    def is_take(self) -> bool:
        return self.kind is NoteKind.TAKE


class OutOfSteps(BaseException):
    """The call has used all its steps. `except Exception` cannot catch a BaseException."""


class CallLogger:
    def __init__(self, path: str) -> None:
        self._path = path
        self.begin(budget=None, detail=Detail.STEPS)  # The top level of the file runs first.

    def begin(self, budget: int | None, detail: int) -> None:
        self.notes: list[LogEntry] = []
        self.transfers: list[Transfer] = []
        self.steps = 0  # Turns of loops, calls, and values added or taken.
        self._budget = budget or inf
        self._detail = detail
        self._idle_notes = 0
        self._compared: list[tuple[str, Any]] = []
        self._variables: dict[str, Any] = {}
        self._value_to_store: object = None
        self._last_stored: dict[int, object] = {}  # By line.
        self._has_tested = False  # Whether a condition has run in this iteration of a `for`.
        # For joins (False) and takes (True): the latest number in each of two containers.
        self._coordinates: dict[bool, dict[str, Numbers]] = {False: {}, True: {}}
        self._pads: dict[Numbers, Numbers] = {}

    def end(self) -> None:
        self._detail = Detail.STEPS

    @property
    def _is_noting(self) -> bool:
        has_room = len(self.notes) < MOST_NOTES and self._idle_notes < MOST_IDLE_NOTES
        return has_room and bool(self._detail)

    def _note(
        self,
        kind: NoteKind,
        line: int,
        code: str,
        values: list[Any],
        outcome: bool = False,
        frame: FrameType | None = None,
    ) -> None:
        self._idle_notes += 1
        numbers = tuple(chain.from_iterable(map(numbers_in, values)))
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

    def on_statement(self, line: int, names: tuple[str, ...]) -> None:
        """A statement has run, and has set `names`."""
        if self._is_noting:
            frame = sys._getframe(1)
            own = frame.f_locals
            values = [own[name] if name in own else frame.f_globals.get(name) for name in names]
            for name, value in zip(names, values, strict=True):
                if isinstance(value, set | dict) and len(value) == 1:  # It may hold the start.
                    self._keep(Transfer(NoteKind.RAN, name, line, value, None, numbers_in(*value)))
            self._note(NoteKind.RAN, line, " ".join(names), values, frame=frame)

    def on_operand(self, line: int, code: str, value: Any) -> Any:
        """`value` is one side of a comparison."""
        if self._is_noting:
            self._compared.append((code, value))
        return value

    def on_condition(self, line: int, kind: str, code: str, value: Any) -> Any:
        """A condition has been evaluated to `value`."""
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

    def on_call(self, line: int, function: str, names: tuple[str, ...]) -> None:
        if self._detail:
            frame = sys._getframe(1)
            values = [frame.f_locals[name] for name in names]
            if frame.f_back and frame.f_back.f_code.co_filename == self._path:
                line = frame.f_back.f_lineno
            self._idle_notes = 0
            self._keep(Transfer(NoteKind.CALL, function, line, None, None, numbers_in(values[:2])))
            if self._is_noting:
                self._note(NoteKind.CALL, line, " ".join((function, *names)), values, frame=frame)
        self._step()

    def on_return(self, line: int, code: str, value: Any) -> Any:
        """A function is about to return `value`. The last return is always kept."""
        if self._detail:
            if not self._is_noting and self.notes[-1].kind is NoteKind.RETURN:
                self.notes.pop()
            self._note(NoteKind.RETURN, line, code, [value], frame=sys._getframe(1))
        return value

    def on_print(self, text: str) -> None:
        if self._is_noting:
            frame: FrameType | None = sys._getframe(1)
            while frame and frame.f_code.co_filename != self._path:
                frame = frame.f_back
            line = frame.f_lineno if frame else 0
            self.notes.append(LogEntry(NoteKind.PRINT, line, "", [text], (), False, None))

    def on_raise(self, error: BaseException) -> None:
        places = [
            one for one in walk_tb(error.__traceback__) if one[0].f_code.co_filename == self._path
        ]
        if self._detail and places and not isinstance(error, OutOfSteps | MemoryError):
            frame, line = places[-1]
            self._note(NoteKind.RAISE, line, type(error).__name__, [], frame=frame)

    # Containers

    def on_add(self, line: int, channel: str, container: object, value: Any) -> Any:
        """`value` is about to be added to a container."""
        return self._log_transfer(NoteKind.JOIN, line, channel, container, value)

    def on_add_all(self, line: int, channel: str, container: object, values: Any) -> Any:
        if type(values) is GeneratorType:
            return (self.on_add(line, channel, container, value) for value in values)
        if type(values) in (list, tuple, set, deque):
            for value in values:
                self.on_add(line, channel, container, value)
        return values

    def on_take(self, line: int, channel: str, container: object, value: Any) -> Any:
        """`value` has been taken from a container."""
        return self._log_transfer(NoteKind.TAKE, line, channel, container, value)

    def on_loop(self, line: int, channel: str, code: str, values: Iterable[Any]) -> Iterable[Any]:
        """A `for` is about to go through `values`."""

        def each(items: Iterator[Any]) -> Iterator[Any]:
            for item in items:
                self._has_tested = False
                if type(values) is not range:
                    self._log_transfer(NoteKind.TAKE, line, channel, values, item, is_noted=False)
                if self._is_noting:
                    self._note(NoteKind.TURN, line, code, [item])
                yield item
            if self._is_noting:
                self._note(NoteKind.ENDED, line, code, [])

        return each(iter(values))

    def before_store(self, line: int, value: Any) -> Any:
        """`value` is about to be stored in a table."""
        self._value_to_store = value
        return value

    def after_store(self, line: int, table: str, keys: tuple[Any, ...]) -> None:
        """The value has been stored in `table`.

        Storing the same value again with no condition is only filling the table, so it does not
        count as reaching a pad.
        """
        value = self._value_to_store
        is_as_before = text_of(self._last_stored.get(line, value)) == text_of(value)
        is_filling = is_as_before and not self._has_tested
        self._last_stored[line] = value
        if self._detail and not (is_filling and text_of(value) not in ("0", "1", "True")):
            numbers = numbers_in(keys[0] if len(keys) == 1 else keys)
            self._keep(Transfer(NoteKind.STORE, table, line, None, None, numbers))
        if self._is_noting:
            self._note(NoteKind.STORE, line, table, [value])

    def _log_transfer(
        self,
        kind: NoteKind,
        line: int,
        channel: str,
        container: object,
        value: Any,
        is_noted: bool = True,
    ) -> Any:
        """Log a transfer if the value could hold a pad, and return the value."""
        if self._detail and len(self.transfers) < MOST_TRANSFERS:
            if kind is NoteKind.TAKE:
                self._idle_notes = 0
            transfer = Transfer(kind, channel, line, container, value, numbers_in(value))
            if len(transfer.numbers) >= 2:
                self._keep(transfer)
            elif transfer.numbers and transfer.numbers[0] >= LEAST_PACKED:
                self._keep(self._by_value(transfer, transfer.numbers))
            elif transfer.numbers and not channel.startswith(UNNAMED):
                self._keep_coordinate(transfer)
            if is_noted and self._is_noting:
                self._note(kind, line, channel, [value])
        self._step()
        return value

    def _keep_coordinate(self, transfer: Transfer) -> None:
        """Treat a single number as one coordinate, since x and y may be in two queues."""
        coordinates = self._coordinates[transfer.is_take]
        if transfer.channel in coordinates or len(coordinates) < 2:
            coordinates[transfer.channel] = transfer.numbers
        if list(coordinates)[1:] == [transfer.channel]:
            x, y = coordinates.values()
            self._keep(self._by_value(transfer, x + y))

    def _by_value(self, transfer: Transfer, numbers: Numbers) -> Transfer:
        """Return the transfer with a shared object as its value, so equal pads match by `is`."""
        return replace(transfer, value=self._pads.setdefault(numbers, numbers), numbers=numbers)

    def _keep(self, transfer: Transfer) -> None:
        if len(self.transfers) < MOST_TRANSFERS and (len(transfer.numbers) >= 2 or transfer.value):
            transfer.time = len(self.notes)
            self.transfers.append(transfer)
