"""A learner's solution, and how to run it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.files.text import error_prefix
from visualizer.homework.handins.notebook import Cell, read_cells
from visualizer.homework.handins.sources import read_source
from visualizer.homework.handins.suffixes import JAVA, NOTEBOOK, suffix_of

if TYPE_CHECKING:
    from visualizer.homework.handins.finding import HandIn

TIMEOUT = 10.0
USUAL_NAMES = ("min_knight_moves", "minKnightMoves")


@dataclass(frozen=True)
class Submission:
    hand_in: "HandIn"
    function: str | None = None
    timeout: float = TIMEOUT  # Seconds for each target.
    shape: str | None = None
    command: tuple[str, ...] = ()  # What --run gave, with {} for the path.
    source: str = ""
    cells: tuple[Cell, ...] = ()  # Only of a notebook.

    @property
    def path(self) -> Path:
        return self.hand_in.path

    @property
    def is_python(self) -> bool:
        return not self.command and suffix_of(self.path) != JAVA

    @property
    def is_notebook(self) -> bool:
        return self.is_python and suffix_of(self.path) == NOTEBOOK

    def read(self) -> "Submission":
        """A copy with `source` read from the file. Raises BadInput if it cannot be read."""
        if self.command or self.hand_in.refusal:  # It need not even be text.
            return self
        path = self.path
        with error_prefix(f"{path.name or path}: "):
            source, cells = read_cells(path) if self.is_notebook else (read_source(path), ())
        return replace(self, source=source, cells=cells)

    def read_again(self) -> "Submission":
        """Like `read`, after a save. A single file may now use other files, or be empty."""
        if self.hand_in.is_lone:
            return read_submission(self.path, self.function, self.timeout)
        return replace(self, hand_in=self.hand_in._replace(refusal="")).read()


def function_names(function: str | None) -> tuple[str, ...]:
    """What to call: what --function gives, which may be `Class.method`, or else the usual names."""
    return (function,) if function else USUAL_NAMES


def read_submission(
    path: Path, function: str | None = None, timeout: float = TIMEOUT
) -> Submission:
    """Read the solution in one file. Raises BadInput if the file cannot be read."""
    from visualizer.homework.handins.finding import hand_in_for_file  # Kept out of start-up.

    return Submission(hand_in_for_file(path, function_names(function)), function, timeout).read()
