"""The child process. It reads requests, and writes replies, as lines of JSON.

The learner's code runs in a second thread, so that the main thread can enforce the time limit.
"""

import ast
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from operator import index
from pathlib import Path
from queue import Empty, SimpleQueue
from reprlib import repr as short_repr
from traceback import walk_stack, walk_tb
from typing import TYPE_CHECKING, Any, TextIO

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[4]))

from visualizer.homework.languages.child import limits
from visualizer.homework.languages.child.imports import set_import_path
from visualizer.homework.languages.child.loading import SolutionModule
from visualizer.homework.languages.child.unsupported import MIXED_TABS, why_unsupported

if TYPE_CHECKING:
    from visualizer.homework.languages.child.recorder import CallRecorder

JsonObject = dict[str, Any]

LONGEST_ROUTE = 5_000
LONGEST_PAD_NAME = 10
LONGEST_DETAIL = 200  # Characters kept of an exception's message.
MOST_DIGITS = 30
MOST_LINES = 20
LONGEST_LINE = 200  # Characters.


class Printout:
    """Replaces `sys.stdout` during one call, and keeps the first lines that are printed."""

    def __init__(self, real: TextIO, listener: Callable[[str], None] | None) -> None:
        self._real = real
        self._listener = listener
        self._unfinished = ""
        self._lines: list[str] = []

    def write(self, text: str) -> int:
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:LONGEST_LINE]
        self._lines += [line[:LONGEST_LINE] for line in lines[: MOST_LINES - len(self._lines)]]
        if self._listener:
            for line in lines:
                self._listener(line[:LONGEST_LINE])
        elif len(self._lines) == MOST_LINES and sys.stdout is self:
            sys.stdout = self._real  # Printing is faster without this class.
        return len(text)

    @property
    def lines(self) -> list[str]:
        """The first lines, including a last one that has no newline yet."""
        return [*self._lines, *filter(None, [self._unfinished])][:MOST_LINES]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def main() -> None:
    """Parse the file in the first request. Later requests run its statements, and call it."""
    requests, replies = limits.take_over_streams()
    limits.apply()
    inbox: SimpleQueue[JsonObject] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    print("ready", file=replies, flush=True)

    first = inbox.get()
    recorder = None
    if first["record"]:
        from visualizer.homework.languages.child.recorder import CallRecorder  # Slow to import.

        recorder = CallRecorder(first["path"])
    folder = Path(first["path"]).parent
    root = Path(first["root"])
    set_import_path([str(folder), str(root), str(root.parent)])
    file = SolutionModule(
        first["source"],
        first["path"],
        ".".join(folder.relative_to(root.parent).parts),
        first["names"],
        first["is_notebook"],
        recorder.instrument if recorder else None,
    )
    worker = Worker(first["path"])
    print(json.dumps(worker.attempt(file.prepare, first["timeout"])), file=replies, flush=True)
    while request := inbox.get():
        print(json.dumps(_answer(request, file, worker, recorder)), file=replies, flush=True)


def _answer(
    request: JsonObject, file: SolutionModule, worker: "Worker", recorder: "CallRecorder | None"
) -> JsonObject:
    timeout = request["timeout"]
    if "lines" in request:
        first, stop, end = request["lines"]
        return worker.attempt(partial(file.run, range(first, stop), range(stop, end)), timeout)
    if recorder and "targets" in request:
        return worker.attempt(partial(recorder.try_edits, file, request), timeout)
    if "arguments" not in request:
        reply = worker.attempt(file.choose, timeout)
        failures = [worker.failure(error) for error in file.top_level_errors[:1]]
        reply.setdefault("seen", {})["top_level_errors"] = failures
        return reply
    arguments = ast.literal_eval(request["arguments"])
    if recorder:
        recorder.begin(request["budget"], request["detail"])
    listener = recorder.logger.on_print if recorder else None
    printout = Printout(sys.__stdout__ or sys.stdout, listener)
    reply = worker.attempt(partial(_call, file, arguments, printout, recorder), timeout)
    reply["seen"] = recorder.report(arguments) if recorder and request["detail"] else {}
    reply["output"] = printout.lines
    if reply["status"] == "timeout" or reply.get("error") == "MemoryError":
        reply["line"] = None  # Whichever line happened to be running is not to blame.
    return reply


def _call(
    file: SolutionModule,
    arguments: tuple[object, ...],
    printout: Printout,
    recorder: "CallRecorder | None",
) -> JsonObject:
    try:
        with redirect_stdout(printout):
            return _describe_returned(file.call(arguments))
    except BaseException as error:
        if recorder:
            recorder.logger.on_raise(error)
        raise


def _listen(requests: TextIO, inbox: SimpleQueue[JsonObject]) -> None:
    for line in requests:
        inbox.put(json.loads(line))
    # The parent has exited, so no other process would stop an endless loop.
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


class Worker:
    """Runs the learner's code in a thread with a deep stack, one job at a time."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._jobs: SimpleQueue[Callable[[], JsonObject]] = SimpleQueue()
        self._results: SimpleQueue[JsonObject] = SimpleQueue()
        self._thread = limits.start_deep_thread(self._serve)

    def attempt(self, job: Callable[[], JsonObject], timeout: float) -> JsonObject:
        """Run `job`, and say what it returned, how it failed, or where its time ran out."""
        self._jobs.put(job)
        try:
            return self._results.get(timeout=timeout)
        except Empty:
            frames = walk_stack(sys._current_frames()[self._thread.ident or 0])
            lines = [line for frame, line in frames if frame.f_code.co_filename == self._path]
            return {"status": "timeout", "line": next(iter(lines), None), "seen": {"lines": lines}}

    def _serve(self) -> None:
        while True:
            job = self._jobs.get()
            reserve = limits.reset_for_call()
            try:
                result = {"status": "returned", **job()}
            except BaseException as error:
                del reserve  # Free some memory, for describing a MemoryError.
                result = self.failure(error)
            self._results.put(result)

    def failure(self, error: BaseException) -> JsonObject:
        return {
            "status": "error",
            "error": type(error).__name__,
            "message": _message(error),
            "line": self._line_of(error),
            "unsupported": why_unsupported(error),
        }

    def _line_of(self, error: BaseException) -> int | None:
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return error.lineno
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._path]
        return lines[-1] if lines else None


def _describe_returned(value: Any) -> JsonObject:
    """A returned value as JSON: an answer, or else its text and perhaps a route."""
    if _is_whole(value):
        if abs(index(value)) > 10**MOST_DIGITS:
            raise limits.Refused(f"it returned a number of over {MOST_DIGITS} digits")
        return {"answer": index(value)}
    reply: JsonObject = {"shown": short_repr(value)}
    if isinstance(value, Sequence) and not isinstance(value, str) and len(value) < LONGEST_ROUTE:
        route = list(map(_as_pad, value))
        reply["route"] = None if None in route else route
    return reply


def _is_whole(value: Any) -> bool:
    """Whether `value` is an integer, Python's or numpy's, and not a bool or an array."""
    is_array = bool(getattr(value, "shape", ()))
    return hasattr(value, "__index__") and not isinstance(value, bool) and not is_array


def _as_pad(item: Any) -> str | int | list[int] | None:
    """`item` as JSON, if it could be a pad in some shape's notation."""
    if isinstance(item, str):
        return item[:LONGEST_PAD_NAME]
    if isinstance(item, Sequence) and len(item) == 2 and all(map(_is_whole, item)):
        return list(map(index, item))
    return index(item) if _is_whole(item) else None


def _message(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, limits.Refused):
        return str(error)
    if isinstance(error, SystemExit):
        return "it called exit() instead of returning"
    if isinstance(error, TabError):
        return f"TabError: {MIXED_TABS}"
    if isinstance(error, MemoryError):
        return "MemoryError: it ran out of memory. Does a queue or a set grow without end?"
    if isinstance(error, RecursionError):
        return "RecursionError: it went too deep. Does every call come nearer to a base case?"
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)
        detail = " ".join(text[:LONGEST_DETAIL].split())
    except Exception:  # A learner's own exception may fail to print.
        detail = ""
    return f"{name}: {detail}" if detail else name


if __name__ == "__main__":
    main()
