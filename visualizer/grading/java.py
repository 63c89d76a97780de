"""Runs a Java solution."""

import re
import shutil
from typing import Any

from visualizer.grading.child_runner import CHILD, ChildRunner
from visualizer.grading.process import NotChecked

JAVA_HAS_ONE_SHAPE = "Java is called only in the shape `target`, as minKnightMoves(int x, int y)."
JUDGE_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
JUDGE_PAIR = (
    "class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }"
)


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
