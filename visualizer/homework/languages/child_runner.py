"""Runs a solution in a child process of ours, which answers call after call in lines of JSON."""

import json
import subprocess
from abc import abstractmethod
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from visualizer.homework.languages.process import (
    OUT_OF_MEMORY,
    POLL_SECONDS,
    NotChecked,
    OutOfMemory,
    Reply,
    SolutionRunner,
)

CHILD = Path(__file__).parent / "child"
STARTING_SECONDS = 60
GRACE_SECONDS = 3  # Extra time for the child to report a timeout, before it is killed.


class ChildRunner(SolutionRunner):
    """Sends every call to one child process, and starts a new one if that had to be killed."""

    language: str

    @abstractmethod
    def _command(self) -> list[str]:
        """The command that starts the child."""

    @abstractmethod
    def _first_request(self) -> str:
        """The line that asks the child to load the solution."""

    @abstractmethod
    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        """The line that asks the child for one call."""

    def load(self) -> Reply:
        self.end()
        self._make_copy()
        process = self._start(self._command(), subprocess.PIPE)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(process, self._lines), daemon=True).start()
        line = self._next_line(STARTING_SECONDS)
        while line and line.strip() != b"ready":  # A JVM may print other lines first.
            line = self._next_line(STARTING_SECONDS)
        if not line:
            raise NotChecked(f"{self.language} did not start here, so this file was not checked.")
        return self._ask(self._first_request(), self.submission.timeout)

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        if self._process is None:
            loaded = self.load()
            if loaded.status != "returned":
                return loaded
        timeout = timeout or self.submission.timeout
        return self._ask(self._request(arguments, timeout), timeout)

    def _ask(self, request: str, timeout: float) -> Reply:
        process = self._process
        assert process
        self._send(request)
        try:
            line = self._next_line(timeout + GRACE_SECONDS)
            reply = Reply(status="timeout") if line is None else Reply(**json.loads(line))
        except OutOfMemory:
            return OUT_OF_MEMORY
        except (ValueError, TypeError):
            self.end()
            message = f"{self.language} itself stopped, with status {process.returncode}"
            return Reply(status="error", message=message)
        self.unsupported = self.unsupported or reply.unsupported
        if reply.status == "timeout":
            self.end()
        return reply

    def _next_line(self, seconds: float) -> bytes | None:
        """The child's next line: empty if it has ended, and None if the time runs out."""
        for _ in self._waiting(seconds):
            with suppress(Empty):
                return self._lines.get(timeout=POLL_SECONDS)
        return None


def _relay(process: subprocess.Popen[bytes], lines: SimpleQueue[bytes]) -> None:
    """Put the child's lines on a queue, since pipes have no timeout on some platforms."""
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put(line)
    lines.put(b"")
