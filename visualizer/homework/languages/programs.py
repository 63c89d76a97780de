"""Runs any program, and detects a program that expects another input format."""

import re
import subprocess
from contextlib import suppress
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, Any

from solver.formula import min_knight_moves
from visualizer.homework.languages.process import (
    OUT_OF_MEMORY,
    POLL_SECONDS,
    TRIAL_SECONDS,
    OutOfMemory,
    Reply,
    SolutionRunner,
)

MOST_OUTPUT = 500_000_000  # Bytes that a program may print, since they go to disk.
TAIL_BYTES = 100_000  # How much of the end of a program's output is read.
LONGEST_COMPLAINT = 200  # Characters quoted of its error output.
LONGEST_SHOWN = 40  # Characters quoted of a last line that is not a number.
FIRST_TARGETS = [(0, 0), (2, 1), (3, 3)]  # A program that answers none of these is not judged.
COUNTS = [(2, 1), (3, 3), (5, 4)]  # Targets whose x could be taken for a count of cases.
MORE_INPUT = "\n" + "7 6\n3 5\n2 8\n" * 4
# Other input formats that a program may expect, with the right answer for each line.
OTHER_INPUTS = {
    "two chess squares": {"a1 b3": 1, "a1 h8": 6, "c3 c4": 3},
    "two numbers with a comma between": {"2,1": 1, "7,7": 6, "1,0": 3},
}
PROTOCOL = (
    "Each run is sent one line, such as “3 3”, and must print the hops as its last line. "
    "If it expects other input, change it to read that line."
)


class ProgramRunner(SolutionRunner):
    """Started once for each target, with "x y" as its input. Its last line is its answer."""

    def load(self) -> Reply:
        self._make_copy()
        return Reply(status="returned")

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        return self.run((), " ".join(map(str, arguments)), timeout)

    def run(self, arguments: tuple[Any, ...], line: str, timeout: float | None) -> Reply:
        command = [word.replace("{}", str(self._copy)) for word in self.submission.command]
        command += map(str, arguments)
        timeout = timeout or self.submission.timeout
        with TemporaryFile() as output, TemporaryFile() as errors:
            process = self._start(command, output, errors)
            self._send(line)
            try:
                failure = self._wait_for(process, [output, errors], timeout)
            except OutOfMemory:
                return OUT_OF_MEMORY
            finally:
                self.end()
            lines = [line.strip() for line in _tail_of(output).splitlines()]
            complaint = " ".join(_tail_of(errors).split())[-LONGEST_COMPLAINT:]
            reply = failure or _printed_answer(lines)
            return replace(reply, seen={"lines": lines, "errors": complaint})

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


def _printed_answer(lines: list[str]) -> Reply:
    last_line = lines[-1] if lines else ""
    if re.fullmatch(r"-?[0-9]{1,30}", last_line):
        return Reply(status="returned", answer=int(last_line))
    shown = repr(last_line[-LONGEST_SHOWN:]) if last_line else "nothing"
    return Reply(status="returned", shown=shown)


def why_no_answer(program: SolutionRunner) -> str:
    """Return an explanation if a program answers none of the first targets, and otherwise ""."""
    for target in FIRST_TARGETS:
        reply = program.call(target)
        if reply.answer is not None:
            return ""
    if reply.status == "returned":
        outcome = f"it printed {reply.shown}"
    elif reply.status == "timeout":
        outcome = f"it was still running after {program.submission.timeout:g} s"
    else:
        outcome = reply.message.rstrip(".?")
    errors = f" Its error output ended: …{reply.seen['errors']}" if reply.seen.get("errors") else ""
    return (
        f"It answered none of the first {len(FIRST_TARGETS)} targets. {PROTOCOL} "
        f"For that one, {outcome}.{errors}"
    )


def sign_of_other_input(program: ProgramRunner) -> str:
    """Return an explanation if a failing program expects another input format, or else ""."""
    timeout = min(program.submission.timeout, TRIAL_SECONDS)
    replies = {target: program.call(target, timeout) for target in COUNTS}
    if all(reply.answer == min_knight_moves(*target) for target, reply in replies.items()):
        return ""
    if all(len(reply.seen.get("lines", [])) == x for (x, _), reply in replies.items()):
        return f"It takes the first number for a count of cases. {PROTOCOL}"
    for target, reply in replies.items():
        if reply.answer is not None:
            with_more = program.call((*target, MORE_INPUT), timeout)
            if with_more.answer is not None and str(reply.answer) not in with_more.seen["lines"]:
                return f"Its answer depends on what follows the first two numbers. {PROTOCOL}"
    for kind, cases in OTHER_INPUTS.items():
        if all(program.call((line,), timeout).answer == hops for line, hops in cases.items()):
            return f"It reads {kind}. {PROTOCOL}"
    if all(
        program.run(target, "", timeout).answer == min_knight_moves(*target) for target in COUNTS
    ):
        return f"It takes its target as arguments. {PROTOCOL}"
    return ""
