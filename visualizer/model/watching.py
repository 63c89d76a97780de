"""Shows a learner's own solution running. The work happens in a thread and a child process."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Event

from solver.area import Area
from solver.board import Pad, Problem
from solver.method import Method
from solver.search import Frontier, Search
from solver.steps import NEW, Steps
from solver.student.checker import Report, check
from solver.student.follower import Sighting, follow
from solver.student.submission import NO_SANDBOX, Submission
from visualizer.model.activity import Activity, Banner
from visualizer.model.run import Run, Source
from visualizer.model.scene import Scene
from visualizer.model.stage import Stage, require_within_reach

FIRST_TARGET = (5, 5)


class WatchedRun(Run):
    """Plays back the pads that a solution was seen to visit."""

    def __init__(self, submission: Submission, sighting: Sighting) -> None:
        def replay(problem: Problem, area: Area) -> Steps:
            for order, pad in enumerate(sighting.pads, 1):
                yield NEW, pad, order  # Its hops are unknown, so a pad shows its turn instead.
            return None

        self._search = Search("yours", submission.path.name, replay, Frontier.UNKNOWN)
        self._source = Source(submission.path.name, submission.source)
        self._sighting = sighting
        self.own_conclusion, self.mirrored_target = sighting.conclusion, sighting.mirror_image
        super().__init__(Problem(sighting.target), Method(prune="none"))

    @property
    def search(self) -> Search:
        return self._search

    @property
    def source(self) -> Source:
        return self._source

    @property
    def hops(self) -> int | None:
        return self._sighting.answer

    def line(self, step: int) -> int | None:
        lines = self._sighting.lines
        return lines[step] if step < len(lines) else self._sighting.error_line


class Watching(Activity):
    allows_editing = False

    def __init__(self, stage: Stage, submission: Submission, target: Pad | None = None) -> None:
        """With no target, the file is checked first and opens on its smallest failure."""
        super().__init__(stage)
        self._submission, self._checks = submission, target is None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._stop = Event()
        self._pending: Future[Sighting] | None = None
        self._report: Report | None = None
        self._progress: float | None = None
        self._shown_progress: float | None = None
        self._run: WatchedRun | None = None
        self._remarks: list[str] = []
        stage.open(Scene(code=True))
        self._begin(target or FIRST_TARGET, self._checks)

    def banner(self) -> Banner:
        name, commands = self._submission.path.name, ("reload", "leave")
        if self._pending:
            doing = (
                "Running it…" if self._progress is None else "Checking it on near and far targets…"
            )
            text = f"{doing} {NO_SANDBOX}"
            return Banner("Your solution", name, text, commands, self._progress)
        report = self._report
        kicker = f"Your solution  ·  {report.verdict}" if report else "Your solution"
        text = " ".join([report.message, *self._remarks] if report else self._remarks)
        return Banner(
            kicker, name, text or "Pads are numbered in the order that it first saw them.", commands
        )

    @property
    def sentence(self) -> str:
        return "Waiting for the solution to finish…" if self._pending else self.stage.sentence

    def choose(self, pad: Pad) -> None:
        require_within_reach(Scene(pad))
        self._begin(pad, check_first=False)

    def restart(self, scene: Scene) -> None:
        self.stage.show(replace(scene, position=None, step=self.stage.playback.unit), self._run)

    def reload(self) -> None:
        self._submission, self._report = self._submission.reread(), None
        self._begin(self._target, self._checks)

    def _begin(self, target: Pad, check_first: bool) -> None:
        self._stop.set()
        self._stop, self._target = Event(), target
        self._pending = self._thread.submit(
            self._observe, self._submission, target, check_first, self._stop
        )

    def _observe(
        self, submission: Submission, target: Pad, check_first: bool, stop: Event
    ) -> Sighting:
        """Runs in the thread."""
        if check_first:
            report = check(submission, lambda share: setattr(self, "_progress", share), stop)
            self._report, self._progress = None if stop.is_set() else report, None
            target = report.target or target
        return follow(submission, target, stop)

    def tick(self) -> bool:
        if self._pending and self._pending.done():
            sighting, self._pending = self._pending.result(), None
            self._run, self._target = WatchedRun(self._submission, sighting), sighting.target
            self._remarks = sighting.remarks
            self.restart(replace(self.stage.scene, target=sighting.target))
            return True
        moved, self._shown_progress = self._progress != self._shown_progress, self._progress
        return moved

    def close(self) -> None:
        self._stop.set()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.stage.open(Scene())
