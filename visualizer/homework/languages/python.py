"""Runs a Python file, or a notebook."""

import ast
import json
import re
import sys
from dataclasses import replace
from threading import Event
from typing import Any, NamedTuple

from solver.board import Pad
from visualizer.homework.handins.notebook import Cell
from visualizer.homework.handins.sources import bare_code
from visualizer.homework.handins.submission import Submission, function_names
from visualizer.homework.languages.child.unsupported import MIXED_TABS, why_unsupported
from visualizer.homework.languages.child_runner import CHILD, ChildRunner
from visualizer.homework.languages.process import NO_SOLUTION, Reply

LONGEST_SHOWN = 80  # Characters quoted of a line that is not Python.
EDITING_SECONDS = 5  # A limit for slow built-in calls, which count as one line.


class RecordingOptions(NamedTuple):
    budget: int | None  # The steps after which a call is stopped.
    detail: int  # One of `call_logger.Detail`.


class PythonRunner(ChildRunner):
    language = "Python"

    def __init__(
        self, submission: Submission, stop: Event, recording: RecordingOptions | None = None
    ) -> None:
        super().__init__(submission, stop)
        self._recording = recording

    def _command(self) -> list[str]:
        # -I keeps a learner's own `solver.py` or `queue.py` from shadowing what the child needs.
        return [sys.executable, "-I", "-B", str(CHILD / "main.py")]

    def _first_request(self) -> str:
        request = {
            "source": self.submission.source,
            "path": str(self._copy),
            "root": str(self._root),
            "is_notebook": self.submission.is_notebook,
            "names": function_names(self.submission.function),
            "record": self._recording is not None,
            "timeout": self.submission.timeout,
        }
        return json.dumps(request)

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        request = {"arguments": repr(arguments), "timeout": timeout}
        return json.dumps(request | (self._recording._asdict() if self._recording else {}))

    def load(self) -> Reply:
        reply = super().load()
        return self.run_file() if reply.status == "returned" else reply

    def run_file(self) -> Reply:
        end = self.submission.source.count("\n") + 2
        reply = self._run(first=1, stop=end, end=end)
        return self._choose() if reply.status == "returned" else reply

    def line_to_change(self, targets: list[Pad], suspect: int | None) -> int | None:
        if self._process is None and self.load().status != "returned":
            return None
        request = {"targets": targets, "suspect": suspect, "timeout": EDITING_SECONDS}
        return self._ask(json.dumps(request), EDITING_SECONDS).answer

    def _run(self, first: int, stop: int, end: int) -> Reply:
        """Run the statements from line `first` to before `stop`, and skip the rest until `end`."""
        timeout = self.submission.timeout
        return self._ask(json.dumps({"lines": [first, stop, end], "timeout": timeout}), timeout)

    def _choose(self) -> Reply:
        timeout = self.submission.timeout
        return self._ask(json.dumps({"timeout": timeout}), timeout)


class NotebookRunner(PythonRunner):
    """Runs a notebook cell by cell. A broken or endless cell is skipped, and named in `notes`."""

    def __init__(
        self, submission: Submission, stop: Event, recording: RecordingOptions | None = None
    ) -> None:
        super().__init__(submission, stop, recording)
        # The line before which each cell stops.
        self._stops = {cell: cell.last_line + 1 for cell in submission.cells}
        self._failures = {cell: _as_reply(cell.fault) for cell in submission.cells if cell.fault}

    def load(self) -> Reply:
        reply = ChildRunner.load(self)
        # A failing cell may kill the process. So start again, and stop before the failing line.
        while reply.status == "returned" and not self._run_cells():
            reply = ChildRunner.load(self)
        self.notes = [_note_on(cell, self._failures[cell]) for cell in sorted(self._failures)]
        if reply.status != "returned":
            return reply
        reply = self._choose()
        drafts = [cell for cell in self._failures if re.search(r"\bdef ", bare_code(cell.code))]
        if reply.error == NO_SOLUTION and drafts:  # The solution may be in a cell that failed.
            self.notes.remove(_note_on(drafts[-1], self._failures[drafts[-1]]))
            reply = self._failures[drafts[-1]]
            self.unsupported = reply.unsupported
            return replace(reply, message=f"{reply.message}, in cell {drafts[-1].number}")
        return reply

    def _run_cells(self) -> bool:
        """Run each cell up to its stop. On a failure, move that cell's stop and return False."""
        for cell, stop in self._stops.items():
            reply = self._run(cell.first_line, stop, cell.last_line + 1)
            if reply.status != "returned" and stop > cell.first_line:
                lines = range(cell.first_line, stop)
                under_way = [line for line in reply.seen.get("lines", []) if line in lines]
                self._stops[cell] = cell.first_line
                if under_way:
                    self._stops[cell] = _statement_at(self.submission.source, under_way[-1])
                self._failures[cell] = reply
                self.unsupported = ""
                return False
        return True


def _statement_at(source: str, line: int) -> int:
    return max(statement.lineno for statement in ast.parse(source).body if statement.lineno <= line)


def _as_reply(fault: SyntaxError) -> Reply:
    detail = MIXED_TABS if isinstance(fault, TabError) else fault.msg
    place = f" at `{fault.text.strip()[:LONGEST_SHOWN]}`" if fault.text else ""
    message = f"{type(fault).__name__}{place}: {detail}"
    return Reply(status="error", message=message, unsupported=why_unsupported(fault))


def _note_on(cell: Cell, failure: Reply) -> str:
    why = "it did not end" if failure.status == "timeout" else failure.message.rstrip(".")
    return f"Code cell {cell.number} was passed over: {why}."
