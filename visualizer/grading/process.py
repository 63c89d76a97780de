"""A solution's process: start it, wait for it within the limits, and leave nothing behind."""

import os
import shutil
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic
from typing import IO, Any, Self

import psutil

from solver.errors import BadInput
from visualizer.grading.submission import Submission

MOST_MEMORY = 1_400_000_000  # Bytes.
POLL_SECONDS = 0.05
LARGEST_DATA_FILE = 20_000_000  # Bytes.


class Cancelled(Exception):
    """The user has moved on."""


class NotChecked(BadInput):
    """The fault is ours or this computer's, and not the learner's."""


class OutOfMemory(Exception):
    """The solution's process went over MOST_MEMORY, and has been ended."""


@dataclass(frozen=True)
class Reply:
    """What came of loading the file, or of one call."""

    status: str  # "returned", "error" or "timeout".
    answer: int | None = None  # Only if a whole number, or a legal route, came back.
    shown: str | None = None  # Anything else that came back, as its language prints it.
    route: list[Any] | None = None  # In the solution's own notation.
    error: str = ""  # The name of the exception.
    message: str = ""
    line: int | None = None
    excuse: str = ""  # Why a failure would be no fault of the learner's, and what to do next.
    function: str = ""  # After loading: the name of what will be called.
    takes: list[int] = field(default_factory=lambda: [2])  # The counts of arguments that it takes.
    seen: dict[str, Any] = field(default_factory=dict)  # What it was seen to do.


NO_SOLUTION = "NoSolution"  # The `error` of a file that does not seem to be meant as a solution.
OUT_OF_MEMORY = Reply(
    status="error",
    error="MemoryError",
    message="it ran out of memory. Does a queue or a set grow without end?",
)


class SolutionRunner(ABC):
    """Calls a solution, in a folder of its own, so that what it writes litters nobody's."""

    def __init__(self, submission: Submission, stop: Event) -> None:
        self.submission = submission
        self.excuse = ""  # The first that any reply has given.
        self.notes: list[str] = []  # On what was passed over.
        self._stop = stop
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self._temporary = TemporaryDirectory(prefix="knight-hops-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        self._copy_data_files()
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        self._temporary.cleanup()

    def _copy_data_files(self) -> None:
        """Copy in the files and folders beside the solution that its source names."""
        home = self.submission.path.absolute().parent
        with suppress(OSError):
            for entry in home.iterdir():
                if _is_named_in(self.submission.source, entry.name):
                    self._copy_entry(entry, home)

    def _copy_entry(self, entry: Path, home: Path) -> None:
        paths = entry.rglob("*") if entry.is_dir() else [entry]
        for path in paths:
            if path.is_file() and path.stat().st_size < LARGEST_DATA_FILE:
                copy = self._folder / path.relative_to(home)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)

    @abstractmethod
    def load(self) -> Reply:
        """Load the solution afresh, and say what will be called or why nothing can be."""

    @abstractmethod
    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        """Call the solution once. `timeout` is in seconds, and the submission's by default."""

    def _start(
        self,
        command: list[str],
        output: int | IO[bytes],
        errors: int | IO[bytes] = subprocess.DEVNULL,
    ) -> subprocess.Popen[bytes]:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                cwd=self._folder,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                # Ctrl+C is for us: a child that died of it would seem to have failed.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise NotChecked(f"{command[0]} could not be started: {error.strerror}.") from None
        return self._process

    def _send(self, line: str) -> None:
        assert self._process and self._process.stdin
        with suppress(OSError):  # If it has died, its silence will say so.
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()

    def _waiting(self, seconds: float) -> Iterator[None]:
        """Yield again and again until the time is up. Raises Cancelled or OutOfMemory."""
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            if self._stop.is_set():
                raise Cancelled
            yield
            if self._memory() > MOST_MEMORY:
                self.end()
                raise OutOfMemory

    def _memory(self) -> int:
        """The bytes that the process and its children use.

        The children count because on Windows a virtual environment's Python is only a launcher.
        """
        assert self._process
        with suppress(psutil.Error):
            parent = psutil.Process(self._process.pid)
            family = [parent, *parent.children(recursive=True)]
            return sum(process.memory_info().rss for process in family)
        return 0

    def end(self) -> None:
        """End the process, if there is one, and whatever it has started."""
        process = self._process
        self._process = None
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


def _is_named_in(source: str, file_name: str) -> bool:
    """Whether `file_name` stands in `source` between quotes or slashes."""
    edges = ("'", '"', "/")
    return any(f"{before}{file_name}{after}" in source for before in edges for after in edges)
