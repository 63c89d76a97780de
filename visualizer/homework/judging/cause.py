"""Why a solution fails."""

from dataclasses import dataclass

from solver.board import Pad

# What each cause is called in a list.
TITLES = {
    "stack": "newest pad taken first",
    "repeats": "pads queued again",
    "bad-hop": "a wrong or missing hop",
    "miscount": "hops miscounted",
    "clipped": "board cut too close",
    "stops-early": "stops too early",
    "circles": "goes in circles",
    "wrong-start": "starts on the wrong pad",
    "misses-target": "passes the target by",
    "turned-away": "a new pad kept out",
    "wrong-order": "a misleading priority",
    "stuck": "a loop that never moves on",
    "keeps-state": "keeps state between calls",
    "raises": "raises an exception",
    "slow": "reads a long list",
    "one-line": "one line to change",
}


@dataclass(frozen=True)
class Cause:
    name: str  # One of TITLES.
    evidence: str
    target: Pad
    pad: Pad | None
    line: int | None  # The line on which the wrong decision was made.
    time: int | None  # An index into the call's log. None if the fault shows at the end.
    fix: tuple[int, str] | None = None  # A line on which one edit fixed the solution, and its code.

    @property
    def line_to_change(self) -> int | None:
        """The line on which an edit fixes the solution if one was found, and otherwise `line`."""
        return self.fix[0] if self.fix else self.line

    @property
    def message(self) -> str:
        if self.fix is None or self.line_to_change == self.line:
            return self.evidence
        line, code = self.fix
        advice = f"One small change to line {line}, `{code}`, makes it right on near targets."
        return f"{self.evidence} {advice}".strip()
