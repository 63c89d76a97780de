"""A learner's file, and how to run it."""

from dataclasses import dataclass, replace
from pathlib import Path

from solver.errors import BadInput

NO_SANDBOX = "This is not a sandbox: the file runs with your rights."
TIMEOUT = 10.0
MOST_MEGABYTES = 1

# Code pasted from a web page is often indented with spaces that Python rejects.
_PLAIN_SPACES = str.maketrans("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " " * 7, "\u200b")


@dataclass(frozen=True)
class Submission:
    path: Path
    source: str
    function: str | None = None
    timeout: float = TIMEOUT  # Seconds for each target.

    @classmethod
    def named(
        cls, path: Path, function: str | None = None, timeout: float = TIMEOUT
    ) -> "Submission":
        return cls(path, "", function, timeout).reread()

    @property
    def function_names(self) -> tuple[str, ...]:
        """What to call: a function, a method of `Solution`, or `Class.method`."""
        return (self.function,) if self.function else ("min_knight_moves", "minKnightMoves")

    def reread(self) -> "Submission":
        from visualizer.files.text import read_text  # Kept out of start-up.

        try:
            text = read_text(self.path, MOST_MEGABYTES, any_encoding=True)
        except BadInput as error:
            raise BadInput(f"{self.path.name or self.path}: {error}") from None
        return replace(self, source=text.translate(_PLAIN_SPACES))
