"""The runs behind a scene, and which of them gets the next slice of time."""

from solver.board import Problem
from solver.method import Method
from visualizer.model.recording.run import Run
from visualizer.model.recording.shortest_routes import RouteCounter
from visualizer.scene import Scene

LOOK_AHEAD = 50_000  # Steps recorded past the playhead for a search that may never end.


class Workload:
    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.route_counter: RouteCounter | None = None
        self._own_run: Run | None = None

    def load(self, scene: Scene, own_run: Run | None) -> None:
        """`own_run` takes the first pane, and stays its maker's to keep or drop."""
        runs = []
        if problem := scene.problem:
            runs.append(own_run or self._run_for(problem, scene.method))
            if scene.rival:
                runs.append(self._run_for(problem, scene.rival))
        for run in self._made_here():
            if run not in runs:
                run.close()
        if runs[:1] != self.runs[:1]:
            self.route_counter = None
        self.runs, self._own_run = runs, own_run

    def _made_here(self) -> list[Run]:
        return [run for run in self.runs if run is not self._own_run]

    def _run_for(self, problem: Problem, method: Method) -> Run:
        """A recording that is already made serves again."""
        same = (run for run in self._made_here() if (run.problem, run.method) == (problem, method))
        return next(same, None) or Run(problem, method)

    def next_task(self, wanted: list[float], counts_routes: bool) -> Run | RouteCounter | None:
        """`wanted` is the step that the playhead needs of each run."""
        unfinished = [
            run
            for run, step in zip(self.runs, wanted, strict=True)
            if not run.is_done and not (run.may_never_end and len(run.trace) >= step + LOOK_AHEAD)
        ]
        if unfinished:
            return min(unfinished, key=lambda run: len(run.trace))
        if not (counts_routes and self.runs):
            return None
        if self.route_counter is None and (fewest := self.runs[0].fewest) is not None:
            self.route_counter = RouteCounter(self.runs[0], fewest)
        return self.route_counter if self.route_counter and not self.route_counter.is_done else None
