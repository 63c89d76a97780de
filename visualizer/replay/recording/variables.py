"""Runs a search again, for what its trace does not keep: its variables, and the lines that ran."""

import sys
from bisect import bisect_right
from collections import deque
from collections.abc import Collection, Mapping
from copy import copy
from decimal import Decimal
from functools import cached_property
from heapq import nsmallest
from itertools import islice
from types import FrameType, GeneratorType
from typing import Any, NamedTuple

from solver.board import Board, Pad
from solver.cost import simplest
from solver.graph import route_to
from solver.priority_queue import PriorityQueue
from solver.steps import ROUND, STALE
from visualizer.replay.recording.source import (
    current_name,
    first_set_on,
    left_over_names,
    source_of,
    working_lines,
)
from visualizer.replay.recording.trace import Trace

LAST_STEP = 200_000  # Going back means running again from the start, which must stay quick.
MOST_ITEMS = 8
UNSHOWN_VARIABLES = ("kind", "_", "untried")  # They only report, or they hold iterators.
SCALARS = (int, float, Decimal, tuple)
CONTAINERS = (dict, set, list, deque, PriorityQueue)


class Variable(NamedTuple):
    name: str
    text: str  # The whole value, or for a container what it is.
    has_changed: bool
    is_left_over: bool  # From a loop's earlier turn, and not yet set again.
    size: int | None = None  # Only of a container.
    first_items: tuple[str, ...] = ()
    last_items: tuple[str, ...] = ()  # Only of a list or a deque.
    subject: str = ""  # Its item for the pad that this step is about.


class StepRange(NamedTuple):
    """Some steps in a row, both ends included."""

    first: int
    last: int
    subject: Pad | None = None  # The pad that they are about.
    walked_to: Pad | None = None  # In the walk back, the pad on which `route_to` stands.


class Values(NamedTuple):
    lines: frozenset[int] = frozenset()  # Those that did the work.
    variables: tuple[Variable, ...] = ()  # As they stood at its end.
    near: int | None = None  # With no lines, one to keep in view, so that the listing stands still.
    limit: int | None = None  # If the span lies past the steps that have variables: how many do.
    output: tuple[str, ...] = ()  # The last lines that a learner's code has printed so far.


class HeapEntries(list[tuple[Any, ...]]):
    """A copy of the entries of a `PriorityQueue`."""


class VariableReader:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._lines: dict[int, frozenset[int]] = {}  # The working lines of each report watched.
        self._walk: dict[Pad | None, tuple[dict[str, Any], int]] = {}  # See `_note_walk`.
        self._copied_at = 0  # The report before which the variables were last copied.
        self._copies: dict[str, Any] = {}
        self._before_taking: dict[str, Any] = {}  # The variables, before the latest pad was taken.
        self._latest: tuple[StepRange, Values] | None = None
        self._restart()

    def values(self, span: StepRange) -> Values:
        if self._latest is None or self._latest[0] != span:
            if span.last > LAST_STEP:
                self._latest = (span, self._far_values(span))
            else:
                self._latest = (span, self._run(span))
        return self._latest[1]

    def _run(self, span: StepRange) -> Values:
        first, last = self._report_of(span.first), self._report_of(span.last)
        if self._is_refusal(span.first):  # The report before it is no part of the span.
            first += 1
        if self._copied_at != first:
            self._go_to(first)
            self._copied_at = first
            self._copies = self._copied_variables()
        # Watching is slow, so of the steps that end on one line it watches only the first.
        samples = self._trace.samples(span.first, span.last)
        # Where two reports come in a row, the work was done before the first.
        lines = self._lines_of(samples) or self._lines_of([max(span.first - 1, 0)])
        if self._taken != last + 1:
            self._watch(last)
        if span.walked_to in self._walk:
            return Values(lines=lines, variables=self._read_walk(span))
        return Values(lines=lines, variables=self._read_search(span))

    def _is_refusal(self, step: int) -> bool:
        return self._trace.is_unreported(step) and self._trace.kind(step) is not ROUND

    def _is_added_round(self, step: int) -> bool:
        return self._trace.is_unreported(step) and self._trace.kind(step) is ROUND

    def _report_of(self, step: int) -> int:
        """Which of the generator's reports a step is. A round that was added goes with the next."""
        if self._is_added_round(step):
            step += 1
        return step - bisect_right(self._trace.unreported, step)

    def _far_values(self, span: StepRange) -> Values:
        """The lines of a span that is too far to run to.

        They are taken from early steps that ran between the same two reports.
        """
        trace = self._trace
        alike = sorted(map(trace.first_alike, trace.samples(span.first, span.last)))
        early = [step for step in alike if step <= LAST_STEP]
        lines = self._lines_of(early) or frozenset({trace.line(span.last) or 0})
        return Values(lines=lines, limit=LAST_STEP)

    def _lines_of(self, steps: list[int]) -> frozenset[int]:
        lines: set[int] = set()
        for step in sorted(steps):
            report = self._report_of(step)
            if self._is_refusal(step):
                lines.add(self._trace.line(step) or 0)
                continue
            if report not in self._lines:
                self._watch(report)
            lines |= self._lines[report]
        return frozenset(lines)

    # Running the generator

    @cached_property
    def _taking_line(self) -> int:
        """The line that takes a pad from the frontier, before which a round may be added.

        It is 0 for a search that reports its own rounds, which is spared the copying.
        """
        search = self._trace.search
        source = source_of(search.run)
        return 0 if search.round_number else first_set_on(source).get(current_name(source), 0)

    def _restart(self) -> None:
        problem = self._trace.problem
        steps = self._trace.search.run(self._trace.area, problem.start, problem.target)
        assert isinstance(steps, GeneratorType) and steps.gi_frame
        shows_stale = self._trace.shows_stale
        self._steps = (step for step in steps if step[0] is not STALE or shows_stale)
        self._frame = steps.gi_frame
        self._taken = 0

    def _go_to(self, report: int) -> None:
        if self._taken > report:
            self._restart()
        for _ in islice(self._steps, report - self._taken):
            pass
        self._taken = report

    def _watch(self, report: int) -> None:
        ran: list[int] = []

        def note(frame: FrameType, event: str, argument: object) -> Any:
            if frame is self._frame and event == "line":
                ran.append(frame.f_lineno)
                if frame.f_lineno == self._taking_line:
                    self._before_taking = self._copied_variables()
            elif frame.f_code is route_to.__code__:
                self._note_walk(frame.f_locals)
            return note

        self._go_to(report)
        previous_tracer = sys.gettrace()
        sys.settrace(note)
        try:
            next(self._steps, None)
        finally:
            sys.settrace(previous_tracer)
        self._taken += 1
        self._lines[report] = working_lines(source_of(self._trace.search.run), ran)

    def _note_walk(self, variables: Mapping[str, Any]) -> None:
        """Keep the variables of `route_to` for each pad that it adds, with its route's length."""
        if "route" in variables and variables["route"][-1] == variables["here"]:
            self._walk[variables["here"]] = dict(variables), len(variables["route"])

    # Reading its variables

    def _variables(self) -> dict[str, Any]:
        return {
            name: HeapEntries(value.heap) if isinstance(value, PriorityQueue) else value
            for name, value in self._frame.f_locals.items()
            if isinstance(value, SCALARS + CONTAINERS) and name not in UNSHOWN_VARIABLES
        }

    def _copied_variables(self) -> dict[str, Any]:
        return {name: copy(value) for name, value in self._variables().items()}

    def _read_search(self, span: StepRange) -> tuple[Variable, ...]:
        source = source_of(self._trace.search.run)
        line = self._trace.line(span.last) or 0
        variables = self._variables()
        if self._is_added_round(span.last):  # Its first pad is still in the frontier.
            line, variables = self._taking_line - 1, self._before_taking
        elif self._is_refusal(span.last):  # The loop over the neighbours has not begun its turn.
            line -= 1
        left_over = left_over_names(source, line)
        return tuple(
            _read(
                self._trace.problem.board,
                name,
                value,
                span.subject,
                has_changed=value != self._copies.get(name),
                is_left_over=name in left_over,
            )
            for name, value in variables.items()
        )

    def _read_walk(self, span: StepRange) -> tuple[Variable, ...]:
        variables, length = self._walk[span.walked_to]
        board = self._trace.problem.board
        return (
            _read(board, "here", variables["here"], subject=None, has_changed=True),
            _read(board, "came_from", variables["came_from"], span.subject, has_changed=False),
            _read(board, "route", variables["route"][:length], span.walked_to, has_changed=True),
        )


def _read(
    board: Board,
    name: str,
    value: Any,
    subject: Pad | None,
    has_changed: bool,
    is_left_over: bool = False,
) -> Variable:
    if isinstance(value, SCALARS):
        return Variable(
            name=name, text=_spelt(board, value), has_changed=has_changed, is_left_over=is_left_over
        )
    if isinstance(value, HeapEntries):
        top = nsmallest(MOST_ITEMS, value)
        items = (f"{_spelt(board, one[-1], ',')}: {_spelt(board, one[0])}" for one in top)
        return Variable(name, "heap", has_changed, is_left_over, len(value), tuple(items))
    last = []
    if isinstance(value, list | deque):
        last = list(islice(reversed(value), MOST_ITEMS))
    return Variable(
        name=name,
        text=type(value).__name__,
        has_changed=has_changed,
        is_left_over=is_left_over,
        size=len(value),
        first_items=tuple(_item(board, value, key) for key in islice(value, MOST_ITEMS)),
        last_items=tuple(_item(board, value, key) for key in reversed(last)),
        subject=_item_for(board, value, subject),
    )


def _item(board: Board, container: Collection[Any], key: Any) -> str:
    if isinstance(container, dict):
        return f"{_spelt(board, key, ',')}: {_spelt(board, container[key], ',')}"
    return _spelt(board, key, ",")


def _spelt(board: Board, value: Any, comma: str = ", ") -> str:
    if not isinstance(value, tuple):
        return str(simplest(value)) if isinstance(value, Decimal) else repr(value)
    if board.is_graph and len(value) == 2 and isinstance(value[0], int):
        return board.name_of(value)
    return f"({comma.join(_spelt(board, item, comma) for item in value)})"


def _item_for(board: Board, container: Collection[Any], pad: Pad | None) -> str:
    """The item that is about `pad`, or nothing. Of a list, only the newest is looked at."""
    if pad is None or not container:
        return ""
    if isinstance(container, list | deque):
        newest = container[-1]
        return _item(board, container, newest) if newest == pad or pad in newest else ""
    return _item(board, container, pad) if pad in container else ""
