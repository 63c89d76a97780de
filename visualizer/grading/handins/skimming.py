"""A quick look at a file that was handed in: does it hold a solution, and what does it use?

It goes by patterns, since a file that does not compile is still somebody's.
"""

import os
import re
import sys
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from solver.errors import BadInput
from visualizer.grading.handins import suffixes
from visualizer.grading.handins.notebook import code_cells
from visualizer.grading.handins.sources import read_source
from visualizer.grading.handins.suffixes import JAVA, NOTEBOOK, PYTHON

# Names that say what a file is for, and not whose it is.
MAIN = re.compile(r"(.*[\W_])?(main|driver|demo)", re.IGNORECASE)
TEST = re.compile(r"(?i:(.*[\W_])?tests?([\W_].*)?)|.*Test(s|er)?")

PYTHON_FUNCTION = re.compile(r"^\s*def\s+(?!_|main\b|test)\w+\s*\([^)]*,", re.MULTILINE)
PYTHON_EXAMPLE = re.compile(r"^(print|assert|if __name__)\b", re.MULTILINE)
DOTTED_IMPORT = re.compile(r"^\s*(?:from|import)\s+(\w+(?:\.\w+)+)", re.MULTILINE)
PYTHON_IMPORT = re.compile(r"(?:^|[;:])\s*(?:from\s+\.*(\w+)|import\s+([\w., \t]+))", re.MULTILINE)
JAVA_COMMENT_OR_STRING = re.compile(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"')
JAVA_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
JAVA_SEARCH = re.compile(r"\b(?:int|long|Integer|Long)\s+\w+\s*\([^()]*,|\bvoid\s+main\b")
INCLUDE = re.compile(r"""\b(?:require\w*|include|import|from|source|load)[\s(]*["']([^"'\n]+)""")
FILE_NAME = re.compile(r"""(?:(?<=["'/])|(?<=%run ))[^"'/\n]+(?=["'/\n])""")


class Holds(IntEnum):
    """How surely a file holds a solution."""

    NOTHING = 0
    PERHAPS = 1  # It has some function that could be one, or is a program.
    SOLUTION = 2  # It defines the very function that we look for.


class HandedFile:
    """A file in a class's folder. It is read only once something is asked of its text."""

    def __init__(self, path: Path, functions: tuple[str, ...], is_program: bool) -> None:
        """`functions` are the names that a solution may have. `is_program` is true under --run."""
        self.path = path
        self.suffix = suffixes.suffix_of(path)
        self.is_main = path.stem.lower() in ("main", "run")  # Of a project, and of no student.
        self.is_driver = bool(MAIN.fullmatch(path.stem) or TEST.fullmatch(path.stem))
        self._wanted = "|".join(re.escape(name.rpartition(".")[2]) for name in functions)
        self._is_program = is_program

    @cached_property
    def code(self) -> str | None:
        """Its code, or None if it cannot be read."""
        if self.suffix in suffixes.NOT_CODE:
            return None
        try:
            text = read_source(self.path)
            return "\n".join(code_cells(text)) if self.suffix == NOTEBOOK else text
        except BadInput:
            return None

    @cached_property
    def _java(self) -> str:
        """Its code without comments and strings, if it is Java."""
        return JAVA_COMMENT_OR_STRING.sub(" ", self.code or "") if self.suffix == JAVA else ""

    @property
    def is_empty(self) -> bool:
        """Whether it can be read, and has no code at all."""
        return self.code is not None and not self.code.strip()

    @property
    def is_run(self) -> bool:
        """Whether we can run it. One whose name does not tell is Python if it reads like it."""
        if self._is_program:
            return self.suffix not in suffixes.NOT_CODE
        if self.suffix in suffixes.SUFFIXES:
            return True
        is_unknown = self.suffix not in suffixes.OTHER_LANGUAGES
        return is_unknown and bool(PYTHON_FUNCTION.search(self.code or ""))

    @cached_property
    def holds(self) -> Holds:
        """How surely it holds a solution that we can run."""
        if not self.is_run or self.is_empty:
            return Holds.NOTHING
        holds = self._holds_in_java() if self.suffix == JAVA else self._holds_in_a_script()
        is_test = TEST.fullmatch(self.path.stem) and re.search(r"assert|@Test", self.code or "")
        return Holds.NOTHING if holds is Holds.PERHAPS and is_test else holds

    def may_help(self, user: "HandedFile") -> bool:
        """Whether it is no more than a part of `user`, if that uses it."""
        if self.holds is Holds.SOLUTION or self.holds > user.holds:
            return False
        # A program with its own examples is whole, and one with no loop has only borrowed from it.
        is_whole = self.holds is Holds.PERHAPS and PYTHON_EXAMPLE.search(self.code or "")
        return not is_whole or bool(re.search(r"\b(for|while)\b", user.code or ""))

    def _holds_in_a_script(self) -> Holds:
        code = self.code or ""
        definition = rf"^\s*(def\s+({self._wanted})\b|({self._wanted})\s*=\s*lambda\b)"
        if re.search(definition, code, re.MULTILINE):
            return Holds.SOLUTION
        if self._is_program:
            is_data = not self.suffix and not os.access(self.path, os.X_OK)
            return Holds.NOTHING if is_data else Holds.PERHAPS
        return Holds.PERHAPS if PYTHON_FUNCTION.search(code) else Holds.NOTHING

    def _holds_in_java(self) -> Holds:
        """An interface or an abstract class is only a part of a solution."""
        defines_it = re.search(rf"\b({self._wanted})\s*\([^()]*\)[\w\s,]*\{{", self._java)
        is_abstract = re.match(r"[^{]*\b(abstract\s+class|interface)\b", self._java)
        if "Solution" in self.classes and not is_abstract:
            return Holds.SOLUTION
        if defines_it and not (is_abstract and len(self.classes) == 1):
            return Holds.SOLUTION
        if defines_it or JAVA_SEARCH.search(self._java):
            return Holds.PERHAPS
        return Holds.NOTHING

    @cached_property
    def classes(self) -> set[str]:
        """The Java classes that it declares."""
        return set(JAVA_TYPE.findall(self._java))

    @cached_property
    def imports(self) -> set[str]:
        """The modules or classes that it takes from elsewhere."""
        if self.suffix == JAVA:
            return set(re.findall(r"\w+", self._java)) - self.classes
        if self.suffix in suffixes.OTHER_LANGUAGES:
            return {Path(name).stem for name in INCLUDE.findall(self.code or "")}
        modules = set()
        for package, listed in PYTHON_IMPORT.findall(self.code or ""):
            modules |= {package, *re.findall(r"(?:^|,)\s*(\w+)", listed)}
        return modules - sys.stdlib_module_names - {""}

    @property
    def package_files(self) -> list[str]:
        """The files that its imports such as `knight.board` name, from the top of its project."""
        names = DOTTED_IMPORT.findall(self.code or "")
        return [name.replace(".", "/") + self.module_suffix for name in names]

    @property
    def module_suffix(self) -> str:
        """The suffix of the files that it can import."""
        return self.suffix if self.suffix in (JAVA, *suffixes.OTHER_LANGUAGES) else PYTHON

    @cached_property
    def file_names(self) -> set[str]:
        """Whatever stands between its quotes or slashes, since that may be a file to open."""
        return set(FILE_NAME.findall(f"{self.code or ''}\n"))
