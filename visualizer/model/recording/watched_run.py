"""Plays back the pads that a learner's solution was seen to visit."""

from typing import TYPE_CHECKING

from solver.area import Area, Pruning
from solver.board import Problem
from solver.method import Method
from solver.search import Frontier, Search
from solver.steps import NEW, Steps
from visualizer.model.recording.replay import Stretch, Values
from visualizer.model.recording.run import Run
from visualizer.model.recording.source import Source

if TYPE_CHECKING:  # Grading is kept out of start-up.
    from visualizer.grading.follower import Sighting


class WatchedRun(Run):
    """A run whose steps are the pads in a sighting, and whose code is the learner's."""

    def __init__(self, source: Source, sighting: "Sighting") -> None:
        def replay(problem: Problem, area: Area) -> Steps:
            for order, pad in enumerate(sighting.pads, 1):
                yield NEW, pad, order  # Its cost is unknown, so a pad shows its turn instead.
            return None

        self._search = Search(
            name="yours", title=source.name, run=replay, frontier=Frontier.UNKNOWN
        )
        self._source = source
        self.sighting = sighting
        super().__init__(Problem(sighting.target), Method(prune=Pruning.NONE))

    @property
    def search(self) -> Search:
        return self._search

    @property
    def source(self) -> Source:
        return self._source

    @property
    def hops(self) -> int | None:
        """The answer that the learner's solution gave, right or wrong."""
        return self.sighting.answer

    @property
    def reporting_lines(self) -> frozenset[int]:
        return frozenset()

    def values(self, stretch: Stretch) -> Values:
        return Values(lines=frozenset({self.line(stretch.last) or 0}))

    def line(self, step: int) -> int | None:
        lines = self.sighting.lines
        return lines[step] if step < len(lines) else self.sighting.last_line
