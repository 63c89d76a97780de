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
from typing import Any

from visualizer.grading.process import (
    OUT_OF_MEMORY,
    POLL_SECONDS,
    NotChecked,
    OutOfMemory,
    Reply,
    Runner,
)
from visualizer.grading.submission import Submission

CHILD = Path(__file__).parent / "child"
STARTING_SECONDS = 60
GRACE_SECONDS = 3  # For the child to say where its time ran out, before it is ended.
MOST_OUTPUT = 500_000_000  # Of a program, since it goes to disk.

JUDGE_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
JUDGE_PAIR = (
    "class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }"
)


class Child(Runner):
    """One process serves call after call, and is started again whenever it has had to be ended."""

    language: str

    @abstractmethod
    def _command(self) -> list[str]: ...

    @abstractmethod
    def _first_request(self) -> str: ...

    @abstractmethod
    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str: ...

    def load(self) -> Reply:
        self.end()
        process = self._start(self._command(), subprocess.PIPE)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_relay, args=(process, self._lines), daemon=True).start()
        while (line := self._next_line(STARTING_SECONDS)) and line.strip() != b"ready":
            pass  # A JVM may greet first.
        if not line:
            raise NotChecked(f"{self.language} did not start here, so this file was not checked.")
        return self._ask(self._first_request(), self.submission.timeout)

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        if self._process is None and (loaded := self.load()).status != "returned":
            return loaded
        timeout = timeout or self.submission.timeout
        return self._ask(self._request(arguments, timeout), timeout)

    def _ask(self, request: str, timeout: float) -> Reply:
        process = self._process
        assert process
        self._send(request)
        try:
            line = self._next_line(timeout + GRACE_SECONDS)
            reply = Reply("timeout") if line is None else Reply(**json.loads(line))
        except OutOfMemory:
            return OUT_OF_MEMORY
        except (ValueError, TypeError):
            self.end()
            message = f"{self.language} itself stopped, with status {process.returncode}"
            return Reply("error", message=message)
        if reply.status == "timeout":
            self.end()
        return reply

    def _next_line(self, seconds: float) -> bytes | None:
        for _ in self._waiting(seconds):
            with suppress(Empty):
                return self._lines.get(timeout=POLL_SECONDS)
        return None


def _relay(process: subprocess.Popen[bytes], lines: SimpleQueue[bytes]) -> None:
    """Pipes have no timeout on every platform, so a thread does the waiting."""
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put(line)
    lines.put(b"")


class Python(Child):
    language = "Python"

    def __init__(self, submission: Submission, stop: Event, follow: bool = False) -> None:
        super().__init__(submission, stop)
        self._follow = follow

    def _command(self) -> list[str]:
        # -I keeps a learner's own `solver.py` or `queue.py` from shadowing what the child needs.
        return [sys.executable, "-I", "-B", str(CHILD / "main.py")]

    def _first_request(self) -> str:
        own = self.submission
        file = {"source": own.source, "path": str(own.path.absolute()), "names": own.function_names}
        return json.dumps({**file, "follow": self._follow, "timeout": own.timeout})

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        return json.dumps({"arguments": repr(arguments), "timeout": timeout})


class Java(Child):
    language = "Java"

    def _command(self) -> list[str]:
        if not (java := shutil.which("java")) or not shutil.which("javac"):
            raise NotChecked("Checking Java needs a JDK, version 11 or newer, on the PATH.")
        (self._folder / "Learner.java").write_bytes(_as_judged(self.submission.source).encode())
        method = self.submission.function_names[-1].rpartition(".")[2]
        return [java, "-Xmx900m", "-XX:+UseSerialGC", str(CHILD / "Runner.java"), method]

    def _first_request(self) -> str:
        return "load"

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        return f"{arguments[0]} {arguments[1]} {round(timeout * 1000)}"


def _as_judged(source: str) -> str:
    """With what judges supply, and every line still on its own number."""
    source = re.sub(r"(?m)^[ \t]*(package\s[\w.\s]+|import\s+javafx\.util\.Pair);", "", source)
    if not re.search(r"\bclass\s+\w+[^\n;]*\s*\{", source):
        imports = re.match(r"(?s).*^\s*import\s[^;]*;|", source, re.MULTILINE)
        assert imports
        source = f"{imports[0]}class Solution {{ {source[imports.end() :]}\n}}"
    has_pair = re.search(r"\b(class|record|import\s[\w.]*)\s*Pair\b", source)
    return f"{JUDGE_IMPORTS}{source}\n{'' if has_pair else JUDGE_PAIR}"


class Program(Runner):
    """Started once for each target, with "x y" as its input. Its last line is its answer."""

    def load(self) -> Reply:
        return Reply("returned")

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        path = str(self.submission.path.absolute())
        command = [word.replace("{}", path) for word in self.submission.command]
        with TemporaryFile() as output:
            process = self._start(command, output)
            self._send(f"{arguments[0]} {arguments[1]}")
            try:
                with suppress(OSError):
                    assert process.stdin
                    process.stdin.close()
                for _ in self._waiting(timeout or self.submission.timeout):
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(POLL_SECONDS)
                        break
                    if output.tell() > MOST_OUTPUT:
                        return Reply("error", message="it printed without end")
                else:
                    return Reply("timeout")
            except OutOfMemory:
                return OUT_OF_MEMORY
            finally:
                self.end()
            output.seek(max(output.tell() - 200, 0))
            last = output.read().decode(errors="replace").strip().rpartition("\n")[2].strip()
        if process.returncode:
            return Reply("error", message=f"it stopped with status {process.returncode}")
        if re.fullmatch(r"-?[0-9]{1,30}", last):
            return Reply("returned", int(last))
        return Reply("returned", shown=repr(last[-40:]) if last else "nothing")


def runner_for(submission: Submission, stop: Event, follow: bool = False) -> Runner:
    if submission.is_python:
        return Python(submission, stop, follow)
    return (Program if submission.command else Java)(submission, stop)
