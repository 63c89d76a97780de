"""Finds the line to change, by trying small edits until one makes the solution right."""

import ast
import sys
from collections.abc import Callable
from functools import partial, partialmethod
from queue import Queue
from types import FrameType
from typing import Any

from solver.board import Pad
from solver.formula import min_knight_moves
from visualizer.homework.languages.child.call_logger import OutOfSteps
from visualizer.homework.languages.child.edits import Edit, column_in, edits_of
from visualizer.homework.languages.child.limits import Refused
from visualizer.homework.languages.child.loading import JUDGE_MODULES, SolutionModule

# Work is counted in lines run, and not in seconds, so that every computer finds the same line.
MOST_WORK = 9_000_000
LINES_FOR_A_CALL = 5_000
# A search to n hops reaches about 7 * n * n pads, and tries 8 hops from each.
LINES_FOR_A_SQUARED_HOP = 800
# Multiplies the limit on lines, for a solution that always fills a whole board.
LONG_RUN_FACTOR = 15
FIRST_TARGETS = 3  # After this many right answers, a version gets the longer limit.
# An edited program may do what its author never meant, so it must have no way to reach a file.
HARMLESS_MODULES = {*JUDGE_MODULES, "__future__", "copy", "dataclasses", "queue", "sys", "time"}
HARMFUL_NAMES = {"open", "exec", "eval", "__import__", "modules"}
FILE_NAME = "<trial>"


def line_to_change(file: SolutionModule, targets: list[Pad], suspect: int | None) -> int | None:
    """Return a line on which one edit makes the solution right on all `targets`, or None.

    The solution is known to fail on the first target. Edits on the line `suspect` are tried first.
    """
    statements = file.statements_as_written()
    if not all(_is_harmless(node) for one in statements for node in ast.walk(one)):
        return None
    written = ast.Module([one for one in statements if not isinstance(one, ast.Expr)], [])
    text = ast.unparse(written)
    lines = text.split("\n")
    places = [
        (new.lineno, column_in(lines[new.lineno - 1], new.col_offset), old.lineno)
        for old, new in zip(ast.walk(written), ast.walk(ast.parse(text)), strict=False)
        if isinstance(old, ast.expr | ast.stmt) and isinstance(new, ast.expr | ast.stmt)
    ]

    def line_of(edit: Edit) -> int:
        """Return the edit's line in the original file, where a statement may span several."""
        return max(place for place in places if place[:2] <= (edit.line, edit.column))[2]

    suspect_lines = {line for line, _, own in places if own == suspect}
    edits = sorted(edits_of(text), key=lambda edit: edit.line not in suspect_lines)
    tester = EditTester(file, targets)
    if tester.passes(text, LONG_RUN_FACTOR):  # The fault does not show on these targets.
        return None
    # Most edits that run long never end, so they wait until all the others have been tried.
    for factor in (1, LONG_RUN_FACTOR):
        unfinished = []
        for edit in edits:
            if tester.work > MOST_WORK:
                return None
            outcome = tester.passes(edit.text, factor)
            if outcome:
                return line_of(edit)
            if outcome is None:
                unfinished.append(edit)
        edits = unfinished
    return None


def _is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return all(alias.name in HARMLESS_MODULES for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        return node.module in HARMLESS_MODULES and not node.level
    return getattr(node, "id", getattr(node, "attr", "")) not in HARMFUL_NAMES


class EditTester:
    """Runs edited versions of a solution, each from a clean state and with a limit on lines."""

    def __init__(self, file: SolutionModule, targets: list[Pad]) -> None:
        self._file = file
        self._targets = targets
        self.work = 0
        # No other thread would ever fill an empty Queue, so it must not be waited for.
        Queue.get = partialmethod(Queue.get, block=False)  # type: ignore[method-assign,assignment]

    def passes(self, text: str, factor: int) -> bool | None:
        """Whether a version is right on every target. None if it was stopped."""
        self.work += 4 * len(text)  # The cost of compiling, in lines run.
        try:
            code = compile(text, FILE_NAME, "exec", dont_inherit=True)
            self._run(partial(self._file.run_edited, code), LINES_FOR_A_CALL * factor)
            for number, target in enumerate(self._targets):
                want = min_knight_moves(*target)
                lines = LINES_FOR_A_CALL + LINES_FOR_A_SQUARED_HOP * want**2
                lines *= factor if number < FIRST_TARGETS else LONG_RUN_FACTOR
                answer = self._run(partial(self._file.call, target), lines)
                if type(answer) is not int or answer != want:
                    return False
        except OutOfSteps:
            return None
        except (Exception, SystemExit, Refused):
            return False
        return True

    def _run(self, job: Callable[[], object], most_lines: int) -> object:
        """What `job` returns. Raises OutOfSteps if it runs too many lines."""
        lines = 0

        def count(frame: FrameType, event: str, value: object) -> Any:
            nonlocal lines
            lines += 1
            if lines > most_lines:
                raise OutOfSteps
            return count

        sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == FILE_NAME else None)
        try:
            return job()
        finally:
            sys.settrace(None)
            self.work += lines
