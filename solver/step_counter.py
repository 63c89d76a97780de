"""Runs a search for its result and its counts, keeping none of its steps."""

from itertools import islice

from solver.steps import AGAIN, BACK, CUT, ENTER, EXPAND, NEW, SEEN, STEP_LIMIT, Runner, Steps

# A search that keeps most of what it tries would pass 1 GB long before the step limit.
# This counts each pad reached, and once more each pad that waits in the frontier.
PAD_LIMIT = 2_250_000
BATCH = 50_000  # Steps between two checks of the limits.


class StepCounter(Runner):
    """Runs a search, and counts the pads that it expands, reaches and keeps waiting."""

    def __init__(self, search: Steps, step_limit: int = STEP_LIMIT) -> None:
        super().__init__(search)
        self.steps_left = step_limit
        self.expanded = 0
        self.reached = 0
        self.waiting = 0
        self.most_waiting = 0

    @property
    def is_over(self) -> bool:
        held = self.reached + max(self.waiting, 0)
        return self.returned or not self.steps_left or held > PAD_LIMIT

    def advance(self, count: int) -> None:
        count = min(count, self.steps_left)
        self.steps_left -= count
        # The loop runs millions of times, and local names are quicker than attributes.
        expanded = 0
        reached = 0
        waiting = self.waiting
        most = self.most_waiting
        for kind, _ in islice(self.steps, count):
            if kind is SEEN:
                continue
            if kind is NEW or kind is AGAIN:
                if kind is NEW:
                    reached += 1
                waiting += 1
                if waiting > most:
                    most = waiting
            elif kind is EXPAND:
                expanded += 1
                waiting -= 1
            elif kind is ENTER:
                expanded += 1
            elif kind is CUT or kind is BACK:
                waiting -= 1
        self.expanded += expanded
        self.reached += reached
        self.waiting = waiting
        self.most_waiting = most

    def finish(self) -> "StepCounter":
        while not self.is_over:
            self.advance(BATCH)
        self.steps.close()
        return self


def limit_met(steps: int, step_limit: int = STEP_LIMIT) -> str:
    """Which limit stopped a search after `steps` steps, as a clause."""
    if steps >= step_limit:
        return f"it met the limit of {step_limit:,} steps"
    return f"it met the limit of {PAD_LIMIT:,} pads in memory"
