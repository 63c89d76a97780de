"""Starts a solution's process, enforces the limits on time and memory, and cleans up."""

import os
import shutil
import signal
import site
import stat
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from time import monotonic
from typing import IO, Any, Self

import psutil

from solver.errors import BadInput
from visualizer.homework.handins.sources import read_source
from visualizer.homework.handins.submission import Submission
from visualizer.homework.handins.suffixes import PYTHON

MOST_MEMORY = 1_400_000_000  # Bytes.
POLL_SECONDS = 0.05
TRIAL_SECONDS = 2  # For a trial call. Called in the wrong way, a right solution may never end.
LARGEST_DATA_FILE = 20_000_000  # Bytes.
PRIVATE_FOLDERS = ["TMPDIR", "TEMP", "TMP", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"]
PRIVATE_FOLDERS += [f"XDG_{kind}_HOME" for kind in ("CACHE", "CONFIG", "DATA", "STATE")]


class Cancelled(Exception):
    """The check was stopped, since its result is no longer wanted."""


class NotChecked(BadInput):
    """The fault is ours or this computer's, and not the learner's."""


class OutOfMemory(Exception):
    """The solution's process went over MOST_MEMORY, and has been ended."""


@dataclass(frozen=True)
class Reply:
    status: str  # "returned", "error" or "timeout".
    answer: int | None = None  # Only if a whole number, or a legal route, came back.
    shown: str | None = None  # Anything else that came back, as its language prints it.
    route: list[Any] | None = None  # In the solution's own notation.
    error: str = ""  # The name of the exception.
    message: str = ""
    line: int | None = None
    unsupported: str = ""  # If a failure is not the learner's fault: the reason, and advice.
    output: list[str] = field(default_factory=list)  # The first lines that a call printed.
    function: str = ""  # After loading: the name of what will be called.
    # The numbers of arguments that the function accepts.
    takes: list[int] = field(default_factory=lambda: [2])
    # Further facts from the child, such as the log of a call.
    seen: dict[str, Any] = field(default_factory=dict)

    @property
    def never_ends(self) -> bool:
        return self.status == "timeout" or self.error in ("MemoryError", "RecursionError")


NO_SOLUTION = "NoSolution"  # The `error` of a file that does not seem to be meant as a solution.
OUT_OF_MEMORY = Reply(
    status="error",
    error="MemoryError",
    message="it ran out of memory. Does a queue or a set grow without end?",
)


class SolutionRunner(ABC):
    """Calls a solution in a private copy of its hand-in, so that it touches nobody else's."""

    def __init__(self, submission: Submission, stop: Event) -> None:
        self.submission = submission
        self.unsupported = ""  # The first `unsupported` of any reply.
        self.notes: list[str] = []  # Sentences about the notebook cells that were skipped.
        self._stop = stop
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self._temporary = TemporaryDirectory(prefix="knight-hops-", ignore_cleanup_errors=True)
        return self

    def __exit__(self, *_: object) -> None:
        self.end()
        self._temporary.cleanup()

    def _make_copy(self) -> None:
        """Copy the hand-in afresh, so that nothing is left of what an earlier run wrote."""
        hand_in = self.submission.hand_in
        # Serves as the home folder and as the temporary folder.
        self._home = Path(mkdtemp(dir=self._temporary.name))
        self._root = self._home / "class" / "hand-in"  # So that ../ is private too.
        self._copy = self._root / hand_in.own_name
        self._copy.parent.mkdir(parents=True)
        for name, path in hand_in.files.items():
            with suppress(OSError):  # If it was needed, the solution will say so.
                if path == hand_in.path or path.stat().st_size < LARGEST_DATA_FILE:
                    _copy_file(path, self._root / name)
        # Run in the solution's folder, unless it names a file by its path from the hand-in's root.
        named = [name for name in hand_in.files if Path(name).as_posix() in self.submission.source]
        others = set(named) - {hand_in.own_name}
        is_lost = any(not (self._copy.parent / name).exists() for name in others)
        self._folder = self._root if is_lost else self._copy.parent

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
        private_folders = dict.fromkeys(PRIVATE_FOLDERS, str(self._home))
        private_folders["PWD"] = str(self._folder)
        private_folders["PYTHONUSERBASE"] = site.getuserbase()  # For `pip install --user`.
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                cwd=self._folder,
                env={**os.environ, **private_folders, "OPENBLAS_NUM_THREADS": "1"},
                # Ctrl+C is for us: a child that died of it would seem to have failed.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise NotChecked(f"{command[0]} could not be started: {error.strerror}.") from None
        return self._process

    def _send(self, line: str) -> None:
        assert self._process and self._process.stdin
        with suppress(OSError):  # If the process has died, the missing reply shows that.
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
        process = self._process
        self._process = None
        if process is None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                whole_tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(whole_tree, capture_output=True)
            else:
                os.killpg(process.pid, signal.SIGKILL)  # Kill its own children too.
        process.kill()
        process.wait()
        with suppress(OSError):
            assert process.stdin
            process.stdin.close()


def _copy_file(path: Path, copy: Path) -> None:
    """Copy a file. Python is converted to UTF-8, since `import` does not guess an encoding."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(path, copy)
    copy.chmod(path.stat().st_mode | stat.S_IWUSR)
    if copy.suffix == PYTHON and not copy.read_bytes().isascii():
        with suppress(BadInput):
            copy.write_text(f"# coding: utf-8\n{read_source(path)}", encoding="utf-8")
