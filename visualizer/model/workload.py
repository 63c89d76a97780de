"""The runs behind a scene, and which of them gets the next slice of time."""

from time import perf_counter

from solver.board import Problem
from solver.method import Method
from visualizer.model.playback import Playback
from visualizer.model.route_book import RouteBook
from visualizer.model.run import Run
from visualizer.model.scene import Scene

LOOK_AHEAD = 50_000  # Steps recorded past the playhead for a search that may never end.


class Workload:
    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.book: RouteBook | None = None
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
            self.book = None
        self.runs, self._own_run = runs, own_run

    def _made_here(self) -> list[Run]:
        return [run for run in self.runs if run is not self._own_run]

    def _run_for(self, problem: Problem, method: Method) -> Run:
        """A recording that is already made serves again."""
        same = (run for run in self._made_here() if (run.problem, run.method) == (problem, method))
        return next(same, None) or Run(problem, method)

    def work(self, deadline: float, playback: Playback, counts_routes: bool) -> bool:
        """Record and count until the deadline. Say whether there was anything to do."""
        has_worked = False
        while task := self.next_task(playback, counts_routes):
            task.work()
            has_worked = True
            if perf_counter() >= deadline:
                break
        return has_worked

    def next_task(self, playback: Playback, counts_routes: bool) -> Run | RouteBook | None:
        if playback.timeline is None:
            return None
        steps = playback.timeline.steps_at(playback.position)
        unfinished = [
            run
            for run, step in zip(self.runs, steps, strict=True)
            if not run.is_done
            and (not run.may_never_end or playback.is_waiting or len(run.trace) < step + LOOK_AHEAD)
        ]
        if unfinished:
            return min(unfinished, key=lambda run: len(run.trace))
        if not counts_routes:
            return None
        if self.book is None and (fewest := self.runs[0].fewest) is not None:
            self.book = RouteBook(self.runs[0], fewest)
        return self.book if self.book and not self.book.is_done else None
