"""The parent's end of the child process: ask, wait within the time limit, and clean up."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import monotonic
from typing import Any

from solver.board import Pad
from visualizer.grading.submission import Submission

CHILD = Path(__file__).parent / "child" / "main.py"
STARTING_SECONDS = 20
GRACE_SECONDS = 3  # For the child to say where its time ran out, before it is ended.


class Cancelled(Exception):
    """The user has moved on."""


@dataclass(frozen=True)
class Reply:
    """What came of loading the file, or of one call."""

    status: str  # "returned", "error" or "timeout".
    answer: int | None = None  # Only if a whole number came back.
    shown: str | None = None  # Anything else that came back, as Python prints it.
    error: str = ""  # The name of the exception.
    message: str = ""
    line: int | None = None
    seen: dict[str, Any] = field(default_factory=dict)  # What a followed call was seen to do.


class Child:
    """One process serves call after call, and is started again whenever it has had to be ended."""

    def __init__(self, submission: Submission, stop: Event, follow: bool = False) -> None:
        self._submission, self._stop, self._follow = submission, stop, follow
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "Child":
        # Files that a solution writes land here, not among the user's own.
        self._folder = TemporaryDirectory(prefix="knight-hops-", ignore_cleanup_errors=True)
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        self._folder.cleanup()

    def load(self) -> Reply:
        """Start afresh, and run the file's top level."""
        self.end()
        try:
            self._start()
        except OSError as error:
            return Reply("error", message=f"Python could not be started: {error.strerror}")
        submission = self._submission
        request = {"source": submission.source, "path": str(submission.path.absolute())}
        return self._ask({**request, "names": submission.function_names, "follow": self._follow})

    def _start(self) -> None:
        # -I keeps a learner's own `solver.py` or `queue.py` from shadowing what the child needs.
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-B", str(CHILD)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(self._process, self._lines), daemon=True).start()
        self._next_line(STARTING_SECONDS)  # A slow start is not the learner's fault.

    def call(self, target: Pad) -> Reply:
        if self._process is None and (loaded := self.load()).status != "returned":
            return loaded
        return self._ask({"target": target})

    def end(self) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                whole_tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(whole_tree, capture_output=True)
            else:
                os.killpg(process.pid, signal.SIGKILL)  # With whatever it has started.
        process.kill()
        process.wait()
        with suppress(OSError):
            assert process.stdin
            process.stdin.close()

    def _ask(self, request: dict[str, Any]) -> Reply:
        process, timeout = self._process, self._submission.timeout
        assert process and process.stdin
        with suppress(OSError):  # If the child has died, its silence says so below.
            process.stdin.write(json.dumps({**request, "timeout": timeout}).encode() + b"\n")
            process.stdin.flush()
        line = self._next_line(timeout + GRACE_SECONDS)
        try:
            reply = Reply("timeout") if line is None else Reply(**json.loads(line))
        except (ValueError, TypeError):
            self.end()
            message = f"Python itself stopped, with status {process.returncode}"
            return Reply("error", message=message)
        if reply.status == "timeout":
            self.end()
        return reply

    def _next_line(self, seconds: float) -> bytes | None:
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            if self._stop.is_set():
                raise Cancelled
            with suppress(Empty):
                return self._lines.get(timeout=0.05)
        return None


def _relay(process: subprocess.Popen[bytes], lines: SimpleQueue[bytes]) -> None:
    """Pipes have no timeout on every platform, so a thread does the waiting."""
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put(line)
    lines.put(b"")
