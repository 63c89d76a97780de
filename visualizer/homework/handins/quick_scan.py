"""Scans a file that was handed in: does it hold a solution, and which files does it use?

The scan uses regular expressions, since it must also work on a file that does not compile.
"""

import os
import re
import sys
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from solver.errors import BadInput
from visualizer.homework.handins import suffixes
from visualizer.homework.handins.notebook import code_cells
from visualizer.homework.handins.sources import OTHER_TEXT, PYTHON_TEXT, bare_code, read_source
from visualizer.homework.handins.suffixes import JAVA, NOTEBOOK, PYTHON

PYTHON_FUNCTION = re.compile(r"^[ \t]*def\s+(?!_|main\b|test)\w+\s*\([^)]*,", re.MULTILINE)
PYTHON_EXAMPLE = re.compile(r"^(print|assert|if __name__)\b", re.MULTILINE)
PYTHON_IMPORT = re.compile(r"(?:\bfrom\s+([\w.]+)\s+)?\bimport\s*(\([^)]*|.*)|%run.* (\w+)\.py")
JAVA_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
JAVA_SEARCH = re.compile(r"\b(?:int|long|Integer|Long)\s+\w+\s*\([^()]*,|\bvoid\s+main\b")
INCLUDE = re.compile(r"\b(?:require\w*|include|import|from|source|load)[\s(]*$")


class Holds(IntEnum):
    NOTHING = 0
    PERHAPS = 1  # The file has a function that could be a solution, or is a program.
    SOLUTION = 2  # The file defines a function with the name that we look for.


class ScannedFile:
    """A file in a class's folder. Its text is read on first use."""

    def __init__(self, path: Path, functions: tuple[str, ...], is_program: bool) -> None:
        """`functions` are the names that a solution may have. `is_program` is true under --run."""
        self.path = path
        self.suffix = suffixes.suffix_of(path)
        is_python = self.suffix not in (JAVA, *suffixes.OTHER_LANGUAGES)
        self.module_suffix = PYTHON if is_python else self.suffix  # Of the files that it imports.
        self._text_pattern = PYTHON_TEXT if is_python else OTHER_TEXT
        self._wanted = "|".join(re.escape(name.rpartition(".")[2]) for name in functions)
        self._is_program = is_program

    @cached_property
    def _source(self) -> str | None:
        if self.suffix in suffixes.NOT_CODE:
            return None
        try:
            is_notebook = self.suffix == NOTEBOOK
            return "\n".join(code_cells(self.path)) if is_notebook else read_source(self.path)
        except BadInput:
            return None

    @cached_property
    def _code(self) -> str:
        return bare_code(self._source or "", self._text_pattern)

    @cached_property
    def _strings(self) -> list[re.Match[str]]:
        return [one for one in self._text_pattern.finditer(self._source or "") if one["string"]]

    @property
    def is_empty(self) -> bool:
        return self._source is not None and not self._source.strip()

    @property
    def is_run(self) -> bool:
        """Whether we can run the file. With an unknown suffix, it must look like Python."""
        if self._is_program:
            return self.suffix not in suffixes.NOT_CODE
        if self.suffix in suffixes.SUFFIXES:
            return True
        return self.module_suffix == PYTHON and bool(PYTHON_FUNCTION.search(self._code))

    @property
    def is_code(self) -> bool:
        is_named_so = self.suffix in suffixes.SUFFIXES or suffixes.advice_for(self.path)
        return bool(is_named_so or self.holds)

    @cached_property
    def holds(self) -> Holds:
        if not self.is_run or self.is_empty:
            return Holds.NOTHING
        return self._holds_in_java() if self.suffix == JAVA else self._holds_in_a_script()

    def may_help(self, user: "ScannedFile") -> bool:
        """Whether this file can be a helper of `user`, and not another student's hand-in."""
        if self.holds is Holds.SOLUTION or self.holds > user.holds:
            return False
        # A file with its own examples is a whole solution, unless `user` has a loop of its own.
        is_whole = self.holds is Holds.PERHAPS and PYTHON_EXAMPLE.search(self._code)
        return not is_whole or bool(re.search(r"\b(for|while)\b", user._code))

    def _holds_in_a_script(self) -> Holds:
        definition = rf"^[ \t]*(def\s+({self._wanted})\b|({self._wanted})\s*=(?!=))"
        if re.search(definition, self._code, re.MULTILINE):
            return Holds.SOLUTION
        if self._is_program:
            is_data = not self.suffix and not os.access(self.path, os.X_OK)
            return Holds.NOTHING if is_data else Holds.PERHAPS
        answers = PYTHON_FUNCTION.search(self._code) and re.search(r"\breturn\b", self._code)
        return Holds.PERHAPS if answers else Holds.NOTHING

    def _holds_in_java(self) -> Holds:
        """An interface or an abstract class is only a part of a solution."""
        defines_it = re.search(rf"\b({self._wanted})\s*\([^()]*\)[\w\s,]*\{{", self._code)
        is_abstract = re.match(r"[^{]*\b(abstract\s+class|interface)\b", self._code)
        if "Solution" in self.classes and not is_abstract:
            return Holds.SOLUTION
        if defines_it and not (is_abstract and len(self.classes) == 1):
            return Holds.SOLUTION
        return Holds.PERHAPS if defines_it or JAVA_SEARCH.search(self._code) else Holds.NOTHING

    @cached_property
    def classes(self) -> set[str]:
        return set(JAVA_TYPE.findall(self._code)) if self.suffix == JAVA else set()

    @cached_property
    def imports(self) -> set[str]:
        """The classes or modules that the file may import. `a.b` gives both a and a/b."""
        if self.suffix == JAVA:
            return set(re.findall(r"\w+", self._code)) - self.classes
        if self.module_suffix != PYTHON:
            return {
                Path(one[0].strip("\"'")).stem
                for one in self._strings
                if INCLUDE.search(one.string, max(one.start() - 30, 0), one.start())
            }
        modules = set()
        for package, listed, script in PYTHON_IMPORT.findall(self._code.replace(";", "\n")):
            for name in re.findall(r"(?:^|[,(])\s*([\w.*]+)", listed or script):
                parts = f"{package}.{name}".replace(".", " ").split()
                if parts and (package.startswith(".") or parts[0] not in sys.stdlib_module_names):
                    modules |= {"/".join(parts[: end + 1]) for end in range(len(parts))}
        return modules

    @cached_property
    def file_names(self) -> set[str]:
        """The parts of the file's short strings, split at slashes. Each part may name a file."""
        short = (one[0] for one in self._strings if not one["quote"])
        return {name for string in short for name in re.split(r"""["'/]""", string)}
