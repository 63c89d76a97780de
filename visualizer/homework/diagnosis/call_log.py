"""The log of one call of a solution, with the source that it ran."""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from solver.board import Pad
from solver.formula import min_knight_moves
from visualizer.homework.handins.sources import bare_code
from visualizer.homework.judging.cause import Cause
from visualizer.homework.languages.child.call_logger import MOST_NOTES, LogEntry, NoteKind
from visualizer.homework.languages.process import Reply
from visualizer.words import listed

OUT_OF_STEPS = "OutOfSteps"  # The `error` of a call that spent its budget.
CONDITIONS = (NoteKind.TEST, NoteKind.BOUND)
ALL_TIMES = range(sys.maxsize)


def explain_test(test: LogEntry) -> str:
    """What a condition did, in the code's own terms, as a sentence."""
    values = [text if " of " in text else f"`{text}`" for text in test.texts]
    compared = f", with {listed(values)}" if values else ""
    return f"Line {test.line}: `{test.code}` was {test.outcome}{compared}."


def names_in(code: str) -> list[str]:
    return re.findall(r"[^\W\d]\w*", code)


class CallLog:
    """What a call did, in order. A time is the index of a note."""

    def __init__(self, source: str, target: Pad, reply: Reply) -> None:
        self.source = source
        self.code = bare_code(source)  # Nothing is inferred from a comment or a string.
        self.target = target
        self.reply = reply
        self.want = min_knight_moves(*target)
        self.notes = [LogEntry(*fields) for fields in reply.seen.get("notes", [])]
        self.is_unfinished = reply.error == OUT_OF_STEPS or reply.status == "timeout"
        self.is_whole = len(self.notes) < MOST_NOTES  # If not, the log was cut short.

    def cause(
        self,
        name: str,
        evidence: str,
        line: int | None,
        pad: Pad | None = None,
        time: int | None = None,
    ) -> Cause:
        """Make a Cause for this call. With no `time`, the fault shows at the end."""
        return Cause(name, evidence, target=self.target, pad=pad, line=line, time=time)

    def during(self, times: range) -> list[LogEntry]:
        return self.notes[times.start : times.stop]

    def times_of(self, *kinds: str, within: range = ALL_TIMES) -> list[int]:
        notes = enumerate(self.during(within), start=within.start)
        return [time for time, note in notes if note.kind in kinds]

    def last(self, *kinds: str, within: range = ALL_TIMES) -> LogEntry | None:
        return next((note for note in reversed(self.during(within)) if note.kind in kinds), None)

    def variables_at(self, time: int) -> dict[str, Any]:
        variables: dict[str, Any] = {}
        for note in self.notes[: time + 1]:
            variables.update(note.variables or ())
        return {name: value for name, value in variables.items() if value is not None}

    def assignments_to(self, name: str) -> Iterator[tuple[int, str]]:
        """Yield the time and the value of each assignment to `name`, or to an item of it."""
        for time, note in enumerate(self.notes):
            if note.kind == NoteKind.RAN and name in note.code.split():
                yield time, note.texts[note.code.split().index(name)]
            elif note.kind == NoteKind.STORE and names_in(note.code)[-1:] == [name]:
                yield time, note.texts[0]

    @cached_property
    def return_time(self) -> int | None:
        """The time of the return that made the answer. Later returns only passed it on."""
        time = len(self.notes) - 1
        if self.reply.status != "returned" or time < 0 or self.notes[time].kind != NoteKind.RETURN:
            return None
        answer = self.notes[time].texts
        while self.notes[time - 1].kind == NoteKind.RETURN and self.notes[time - 1].texts == answer:
            time -= 1
        return time

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(ast.parse(self.source)))

    @property
    def ends_by_looking_up(self) -> bool:
        endings = [node.body[-1] for node in self.nodes if isinstance(node, ast.FunctionDef)]
        return any(
            isinstance(one, ast.Return) and isinstance(one.value, ast.Subscript) for one in endings
        )

    def code_on(self, line: int) -> str:
        return self.code.split("\n")[line - 1].strip()

    def quote(self, line: int) -> str:
        return "`{}`".format(self.source.split("\n")[line - 1].strip())

    def definition_of(self, name: str, holding: Pad | None = None) -> int | None:
        """Return the first line that assigns `name`, or the line in it that lists `holding`."""
        wanted = str(holding)[1:-1]
        for node in self.nodes:
            if not isinstance(node, ast.Assign | ast.AnnAssign):
                continue
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            if any(
                name in names_in(text) and "[" not in text for text in map(ast.unparse, targets)
            ):
                for part in ast.walk(node):
                    if isinstance(part, ast.Tuple | ast.List) and ast.unparse(part)[1:-1] == wanted:
                        return part.lineno
                return node.lineno
        return None

    def guard_of(self, line: int) -> range:
        """Return the lines of the `if` condition whose body holds `line`, if there is one."""
        for node in self.nodes:
            if isinstance(node, ast.If) and any(
                one.lineno == line and not isinstance(one, ast.If) for one in node.body
            ):
                return range(node.lineno, (node.test.end_lineno or node.lineno) + 1)
        return range(0)
