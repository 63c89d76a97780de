"""The runs behind a scene, and which of them gets the next slice of time."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from solver.board import Problem
from solver.method import Method
from visualizer.scene import Scene

if TYPE_CHECKING:
    from visualizer.replay.recording.growth import GrowthMeter
    from visualizer.replay.recording.run import SearchRun
    from visualizer.replay.recording.shortest_routes import RouteCounter

LOOK_AHEAD = 50_000  # Steps past the playhead, after which a recording can wait.


class Scheduler:
    def __init__(self) -> None:
        self.runs: list[SearchRun] = []
        self.meters: list[GrowthMeter] = []  # One for each run.
        self.route_counter: RouteCounter | None = None
        self._learner_run: SearchRun | None = None

    def load(self, scene: Scene, learner_run: SearchRun | None) -> None:
        """Take on the runs that `scene` needs, and close those that it does not.

        `learner_run` takes the first pane. It is never closed here: that is for whoever made it.
        """
        from visualizer.replay.recording.growth import GrowthMeter  # Kept out of start-up.

        runs = []
        if problem := scene.problem:
            runs.append(learner_run or self._run_for(problem, scene.method))
            runs += [self._run_for(problem, rival) for rival in scene.methods[1:]]
        for run in self._made_here():
            if run not in runs:
                run.close()
        if runs[:1] != self.runs[:1]:
            self.route_counter = None
        if learner_run:  # A learner's search cannot be run again here.
            self.meters = []
        elif runs != self.runs:
            self.meters = [GrowthMeter(run) for run in runs]
        self.runs = runs
        self._learner_run = learner_run

    def _made_here(self) -> list[SearchRun]:
        return [run for run in self.runs if run is not self._learner_run]

    def _run_for(self, problem: Problem, method: Method) -> SearchRun:
        from visualizer.replay.recording.run import SearchRun  # Kept out of start-up.

        for run in self._made_here():
            if run.problem == problem and run.method == method:
                return run
        return SearchRun(problem, method)

    def next_task(
        self, wanted: list[float], measures_growth: bool, counts_routes: bool
    ) -> SearchRun | GrowthMeter | RouteCounter | None:
        """What to work on next, if anything: the run furthest behind, the curves, then the routes.

        `wanted` is the step that the playhead needs of each run.
        """
        meters = [meter for meter in self.meters if measures_growth and not meter.curve.ending]
        unfinished = []
        for run, step in zip(self.runs, wanted, strict=True):
            if run.is_done:
                continue
            if meters and step == inf:  # The curves must not wait behind a long jump.
                step = 0
            is_far_ahead = len(run.trace) >= step + LOOK_AHEAD
            if is_far_ahead and (run.may_never_end or meters or not run.problem.has_target):
                continue
            unfinished.append(run)
        if unfinished:
            return min(unfinished, key=lambda run: len(run.trace))
        if meters:
            return min(meters, key=lambda meter: len(meter.curve.samples))
        if counts_routes and self.runs:
            return self._unfinished_counter()
        return None

    def _unfinished_counter(self) -> RouteCounter | None:
        """The route counter while it has work left. It is made once the fewest hops are known."""
        from visualizer.replay.recording.shortest_routes import RouteCounter

        if self.route_counter is None:
            fewest = self.runs[0].fewest
            if fewest is None:
                return None
            self.route_counter = RouteCounter(self.runs[0], fewest)
        return None if self.route_counter.is_done else self.route_counter

    def turn_route(self, pages: int) -> None:
        if self.route_counter:
            self.route_counter.turn(pages)
