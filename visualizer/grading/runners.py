"""Runs any program, and chooses the runner that a solution needs."""

import re
import subprocess
from contextlib import suppress
from dataclasses import replace
from tempfile import TemporaryFile
from threading import Event
from typing import IO, Any

from visualizer.grading.java import JavaRunner
from visualizer.grading.process import (
    OUT_OF_MEMORY,
    POLL_SECONDS,
    OutOfMemory,
    Reply,
    SolutionRunner,
)
from visualizer.grading.python import Following, NotebookRunner, PythonRunner
from visualizer.grading.submission import Submission

MOST_OUTPUT = 500_000_000  # Bytes that a program may print, since they go to disk.
TAIL_BYTES = 200  # How much of the end of a program's output is read for its last line.
LONGEST_SHOWN = 40  # Characters quoted of a last line that is not a number.


class ProgramRunner(SolutionRunner):
    """Started once for each target, with "x y" as its input. Its last line is its answer."""

    def load(self) -> Reply:
        return Reply(status="returned")

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        path = str(self.submission.path.absolute())
        command = [word.replace("{}", path) for word in self.submission.command]
        x, y = arguments
        with TemporaryFile() as output, TemporaryFile() as errors:
            process = self._start(command, output, errors)
            self._send(f"{x} {y}")
            try:
                failure = self._wait_for(
                    process, [output, errors], timeout or self.submission.timeout
                )
            except OutOfMemory:
                return OUT_OF_MEMORY
            finally:
                self.end()
            reply = failure or _printed_answer(output)
            return replace(reply, seen={"errors": " ".join(_tail_of(errors).split())})

    def _wait_for(
        self, process: subprocess.Popen[bytes], outputs: list[IO[bytes]], seconds: float
    ) -> Reply | None:
        """Close the program's input, and wait for it to end. Returns its failure, if it fails."""
        with suppress(OSError):
            assert process.stdin
            process.stdin.close()
        for _ in self._waiting(seconds):
            with suppress(subprocess.TimeoutExpired):
                status = process.wait(POLL_SECONDS)
                if status == 0:
                    return None
                return Reply(status="error", message=f"it stopped with status {status}")
            if any(output.tell() > MOST_OUTPUT for output in outputs):
                return Reply(status="error", message="it printed without end")
        return Reply(status="timeout")


def _tail_of(output: IO[bytes]) -> str:
    output.seek(max(output.tell() - TAIL_BYTES, 0))
    return output.read().decode(errors="replace").strip()


def _printed_answer(output: IO[bytes]) -> Reply:
    """The reply that the last line of a program's output stands for."""
    last_line = _tail_of(output).rpartition("\n")[2].strip()
    if re.fullmatch(r"-?[0-9]{1,30}", last_line):
        return Reply(status="returned", answer=int(last_line))
    return Reply(
        status="returned", shown=repr(last_line[-LONGEST_SHOWN:]) if last_line else "nothing"
    )


def runner_for(
    submission: Submission, stop: Event, follow: Following | None = None
) -> SolutionRunner:
    """The runner for a submission's language. Only Python can be followed."""
    if submission.is_notebook:
        return NotebookRunner(submission, stop, follow=follow)
    if submission.is_python:
        return PythonRunner(submission, stop, follow=follow)
    if submission.command:
        return ProgramRunner(submission, stop)
    return JavaRunner(submission, stop)
