"""Runs a Java solution. The classes in `child/` compile it, and find what to call."""

import os
import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from solver.errors import BadInput
from visualizer.homework.handins.sources import read_source
from visualizer.homework.handins.submission import function_names
from visualizer.homework.handins.suffixes import JAVA, suffix_of
from visualizer.homework.languages.child_runner import CHILD, STARTING_SECONDS, ChildRunner
from visualizer.homework.languages.process import NO_SOLUTION, NotChecked, Reply

JAVA_HAS_ONE_SHAPE = "Java is called only in the shape `target`, as minKnightMoves(int x, int y)."
NEEDS_A_JDK = "Checking Java needs a JDK, version 11 or newer, on the PATH."
JVM_OPTIONS = ("-Xmx900m", "-XX:+UseSerialGC")
_COMPILING = Lock()  # Without it, checks that start together would each compile our classes.


class JavaRunner(ChildRunner):
    language = "Java"

    def load(self) -> Reply:
        try:
            reply = super().load()
        except NotChecked:  # This `java` is a stub, or is too old, or has no compiler.
            raise NotChecked(NEEDS_A_JDK) from None
        if self.submission.shape not in (None, "target") and reply.error != NO_SOLUTION:
            self.unsupported = f"{JAVA_HAS_ONE_SHAPE} Check this file without --shape."
            return replace(reply, status="error", unsupported=self.unsupported)
        return reply

    def _command(self) -> list[str]:
        java = shutil.which("java")
        javac = shutil.which("javac")
        if not java or not javac:
            raise NotChecked(NEEDS_A_JDK)
        home = self._folder / ".java"  # A relative name is safe, whatever is in the full path.
        (home / "knighthops").mkdir(parents=True, exist_ok=True)
        with _COMPILING:
            classes = _child_classes(javac)
        for name, code in classes.items():
            (home / "knighthops" / name).write_bytes(code)
        sources = self._sources()
        for number, (name, source) in enumerate(sources.items()):
            # Numbered, with the name inside, since Java cannot open every name in every locale.
            text = f"{Path(name).name}\0{source}"
            (home / f"{number}.txt").write_bytes(text.encode(errors="replace"))
        # Never the working folder: a hand-in's old class files would hide its source.
        libraries = os.environ.get("CLASSPATH", "").split(os.pathsep)
        class_path = os.pathsep.join([home.name, *filter(os.path.isabs, libraries)])
        arguments = [function_names(self.submission.function)[-1], home.name, str(len(sources))]
        private = os.path.relpath(self._home, self._folder)  # Java ignores HOME and TMPDIR.
        options = [*JVM_OPTIONS, f"-Duser.home={private}", f"-Djava.io.tmpdir={private}"]
        return [java, *options, "-cp", class_path, "knighthops.Runner", *arguments]

    def _sources(self) -> dict[str, str]:
        hand_in = self.submission.hand_in
        sources = {hand_in.own_name: self.submission.source}
        for name, path in hand_in.files.items():
            if path != hand_in.path and suffix_of(path) == JAVA:
                with suppress(BadInput):
                    sources[name] = read_source(path)
        return sources

    def _first_request(self) -> str:
        return "load"

    def _request(self, arguments: tuple[Any, ...], timeout: float) -> str:
        x, y = arguments
        milliseconds = round(timeout * 1000)
        return f"{x} {y} {milliseconds}"


@cache
def _child_classes(javac: str) -> dict[str, bytes]:
    """Compile our own Java classes, once. Return the contents of each class file by name."""
    with TemporaryDirectory(prefix="knight-hops-") as folder:
        try:
            subprocess.run(
                [javac, "-proc:none", "-d", folder, *CHILD.glob("*.java")],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=STARTING_SECONDS,
                start_new_session=True,  # If Ctrl+C ended it, the JDK would seem to be missing.
            )
        except (OSError, subprocess.SubprocessError):
            raise NotChecked(NEEDS_A_JDK) from None
        return {path.name: path.read_bytes() for path in Path(folder).rglob("*.class")}
