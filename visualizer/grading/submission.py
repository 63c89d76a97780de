"""A learner's file, and how to run it."""

import ast
import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

from solver.errors import BadInput

NO_SANDBOX = "This is not a sandbox: the file runs with your rights."
TIMEOUT = 10.0
MOST_MEGABYTES = 1
MOST_NOTEBOOK_MEGABYTES = 30
USUAL_NAMES = ("min_knight_moves", "minKnightMoves")
SUFFIXES = (".py", ".ipynb", ".java")

# Code pasted from a web page is often indented with spaces that Python rejects.
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_ZERO_WIDTH_SPACE = "\u200b"
_PLAIN_SPACES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), _ZERO_WIDTH_SPACE)


@dataclass(frozen=True)
class Submission:
    """A learner's file, with the options that say how to call it."""

    path: Path
    function: str | None = None
    timeout: float = TIMEOUT  # Seconds for each target.
    shape: str | None = None
    command: tuple[str, ...] = ()  # What --run gave, with {} for the path.
    source: str = ""

    @property
    def is_python(self) -> bool:
        """Whether the file is run as Python, as a notebook is too."""
        return not self.command and self.path.suffix.lower() != ".java"

    @property
    def function_names(self) -> tuple[str, ...]:
        """What to call: a function, a method of `Solution`, or `Class.method`."""
        return (self.function,) if self.function else USUAL_NAMES

    def read(self) -> "Submission":
        """A copy with `source` read from the file. Raises BadInput if it cannot be read."""
        from visualizer.files.text import read_text  # Kept out of start-up.

        if self.command:  # It need not even be text.
            return self
        try:
            if self.path.suffix.lower() == ".ipynb":
                text = _code_cells(read_text(self.path, MOST_NOTEBOOK_MEGABYTES))
            else:
                text = read_text(self.path, MOST_MEGABYTES, any_encoding=True)
        except BadInput as error:
            raise BadInput(f"{self.path.name or self.path}: {error}") from None
        return replace(self, source=text.translate(_PLAIN_SPACES))


def _code_cells(notebook: str) -> str:
    """A notebook's code cells, as one Python source."""
    try:
        cells = json.loads(notebook)["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput("This is not a Jupyter notebook that can be read.") from None
    return "\n\n".join(map(_as_python, code)) + "\n"


def _as_python(cell: str) -> str:
    """A cell with Jupyter's own commands disabled. A scratch cell that is not Python is dropped."""
    if _parses(cell):
        return cell
    without_commands = re.sub(r"(?m)^([ \t]*)([%!])", r"\1pass  # \2", cell)
    if _parses(without_commands) or "def " in cell:
        return without_commands
    return ""


def _parses(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True
