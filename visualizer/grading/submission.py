"""A learner's file, and how to run it."""

from dataclasses import dataclass, replace
from pathlib import Path

from solver.errors import BadInput
from visualizer.grading.languages import UNPACK, is_archive
from visualizer.grading.notebook import Cell, read_cells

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
    cells: tuple[Cell, ...] = ()  # Only of a notebook.

    @property
    def is_python(self) -> bool:
        """Whether the file is run as Python, as a notebook is too."""
        return not self.command and self.path.suffix.lower() != ".java"

    @property
    def is_notebook(self) -> bool:
        """Whether the file is run cell by cell."""
        return self.is_python and self.path.suffix.lower() == ".ipynb"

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
            if is_archive(self.path):
                raise BadInput(UNPACK)
            if self.is_notebook:
                text = read_text(self.path, MOST_NOTEBOOK_MEGABYTES)
                source, cells = read_cells(text, tidy=_with_plain_spaces)
                return replace(self, source=source, cells=cells)
            text = read_text(self.path, MOST_MEGABYTES)
        except BadInput as error:
            raise BadInput(f"{self.path.name or self.path}: {error}") from None
        return replace(self, source=_with_plain_spaces(text))


def _with_plain_spaces(code: str) -> str:
    return code.translate(_PLAIN_SPACES)
