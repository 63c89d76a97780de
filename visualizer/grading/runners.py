"""How each kind of solution is run: Python, Java, and any program."""

import json
import re
import shutil
import subprocess
import sys
from abc import abstractmethod
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, Any

from visualizer.grading.process import (
    OUT_OF_MEMORY,
    POLL_SECONDS,
    NotChecked,
    OutOfMemory,
    Reply,
    SolutionRunner,
)
from visualizer.grading.submission import Submission

CHILD = Path(__file__).parent / "child"
STARTING_SECONDS = 60
GRACE_SECONDS = 3  # For the child to say where its time ran out, before it is ended.
MOST_OUTPUT = 500_000_000  # Bytes that a program may print, since they go to disk.
TAIL_BYTES = 200  # How much of the end of a program's output is read for its last line.
LONGEST_SHOWN = 40  # Characters quoted of a last line that is not a number.

JUDGE_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
JUDGE_PAIR = (
    "class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }"
)


class ChildRunner(SolutionRunner):
    """Serves call after call from one process, and restarts it if it has had to be ended."""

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
        process = self._start(self._command(), subprocess.PIPE)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(process, self._lines), daemon=True).start()
        line = self._next_line(STARTING_SECONDS)
        while line and line.strip() != b"ready":  # A JVM may greet first.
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


class PythonRunner(ChildRunner):
    """Runs a Python file or notebook, and with `follow`, watches its search."""

    language = "Python"

    def __init__(self, submission: Submission, stop: Event, follow: bool = False) -> None:
        super().__init__(submission, stop)
        self._follow = follow

    def _command(self) -> list[str]:
        # -I keeps a learner's own `solver.py` or `queue.py` from shadowing what the child needs.
        return [sys.executable, "-I", "-B", str(CHILD / "main.py")]

    def _first_request(self) -> str:
        request = {
            "source": self.submission.source,
            "path": str(self.submission.path.absolute()),
            "names": self.submission.function_names,
            "follow": self._follow,
            "timeout": self.submission.timeout,
        }
        return json.dumps(request)

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        return json.dumps({"arguments": repr(arguments), "timeout": timeout})


class JavaRunner(ChildRunner):
    """Compiles and runs a Java file."""

    language = "Java"

    def _command(self) -> list[str]:
        java = shutil.which("java")
        if not java or not shutil.which("javac"):
            raise NotChecked("Checking Java needs a JDK, version 11 or newer, on the PATH.")
        (self._folder / "Learner.java").write_bytes(_as_judged(self.submission.source).encode())
        method = self.submission.function_names[-1].rpartition(".")[2]
        return [java, "-Xmx900m", "-XX:+UseSerialGC", str(CHILD / "Runner.java"), method]

    def _first_request(self) -> str:
        return "load"

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        x, y = arguments
        milliseconds = round(timeout * 1000)
        return f"{x} {y} {milliseconds}"


def _as_judged(source: str) -> str:
    """Java source with what online judges supply, and every line still on its own number."""
    source = re.sub(r"(?m)^[ \t]*(package\s[\w.\s]+|import\s+javafx\.util\.Pair);", "", source)
    has_class = re.search(r"\bclass\s+\w+[^\n;]*\s*\{", source)
    if not has_class:  # Wrap everything after the last import in one.
        imports = re.match(r"(?s).*^\s*import\s[^;]*;|", source, re.MULTILINE)
        assert imports
        source = f"{imports[0]}class Solution {{ {source[imports.end() :]}\n}}"
    has_pair = re.search(r"\b(class|record|import\s[\w.]*)\s*Pair\b", source)
    return f"{JUDGE_IMPORTS}{source}\n{'' if has_pair else JUDGE_PAIR}"


class ProgramRunner(SolutionRunner):
    """Started once for each target, with "x y" as its input. Its last line is its answer."""

    def load(self) -> Reply:
        return Reply(status="returned")

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        path = str(self.submission.path.absolute())
        command = [word.replace("{}", path) for word in self.submission.command]
        x, y = arguments
        with TemporaryFile() as output:
            process = self._start(command, output)
            self._send(f"{x} {y}")
            try:
                failure = self._wait_for(process, output, timeout or self.submission.timeout)
            except OutOfMemory:
                return OUT_OF_MEMORY
            finally:
                self.end()
            return failure or _printed_answer(output)

    def _wait_for(
        self, process: subprocess.Popen[bytes], output: IO[bytes], seconds: float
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
            if output.tell() > MOST_OUTPUT:
                return Reply(status="error", message="it printed without end")
        return Reply(status="timeout")


def _printed_answer(output: IO[bytes]) -> Reply:
    """The reply that the last line of a program's output stands for."""
    output.seek(max(output.tell() - TAIL_BYTES, 0))
    tail = output.read().decode(errors="replace").strip()
    last_line = tail.rpartition("\n")[2].strip()
    if re.fullmatch(r"-?[0-9]{1,30}", last_line):
        return Reply(status="returned", answer=int(last_line))
    return Reply(
        status="returned", shown=repr(last_line[-LONGEST_SHOWN:]) if last_line else "nothing"
    )


def runner_for(submission: Submission, stop: Event, follow: bool = False) -> SolutionRunner:
    """The runner for a submission's language. Only Python can be followed."""
    if submission.is_python:
        return PythonRunner(submission, stop, follow=follow)
    if submission.command:
        return ProgramRunner(submission, stop)
    return JavaRunner(submission, stop)
