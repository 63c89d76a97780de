"""Shows a learner's own solution running. The work happens in a thread and a child process."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Event

from solver.board import Board, Pad
from solver.errors import BadInput
from solver.method import Method
from visualizer.controls.command import Command
from visualizer.grading.checker import Report, check
from visualizer.grading.follower import Sighting, follow
from visualizer.grading.submission import NO_SANDBOX, Submission
from visualizer.model.activities.base import RELOAD, Activity, Banner
from visualizer.model.recording.source import Source
from visualizer.model.recording.watched_run import WatchedRun
from visualizer.model.stage.stage import Stage
from visualizer.scene import THE_END, Scene, Show

FIRST_TARGET = (5, 5)


class Watching(Activity):
    allows_editing = False

    def __init__(
        self, stage: Stage, submission: Submission, target: Pad | None, report: Report | None = None
    ) -> None:
        """With no target or report, the file is checked first and opens on its smallest failure."""
        super().__init__(stage)
        self._submission, self._checks = submission, target is None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._stop = Event()
        self._pending: Future[Sighting] | None = None
        self._report = report
        self._progress: float | None = None
        self._run: WatchedRun | None = None
        self._remarks: list[str] = []
        stage.load(Scene().showing(Show.CODE))
        first = target or (report and report.target) or FIRST_TARGET
        self._begin(first, self._checks and report is None)

    def commands(self) -> list[Command]:
        return [replace(RELOAD, run=self.reload, enabled=True)]

    def banner(self) -> Banner:
        name, commands = self._submission.path.name, tuple(self.commands())
        if self._pending:
            is_checking = self._progress is not None
            doing = "Checking it on near and far targets…" if is_checking else "Running it…"
            text = f"{doing} {NO_SANDBOX}"
            return Banner("Your solution", name, text, commands, self._progress)
        report = self._report
        kicker = f"Your solution  ·  {report.verdict}" if report else "Your solution"
        text = " ".join([report.message, *self._remarks] if report else self._remarks)
        text = text or "Pads are numbered in the order that it reached them."
        is_right = report.verdict == "pass" if report else None
        is_right = self._run.sighting.is_right if self._run else is_right
        return Banner(kicker, name, text, commands, is_right=is_right)

    @property
    def sentence(self) -> str:
        return "Waiting for the solution to finish…" if self._pending else self.stage.sentence

    def choose(self, pad: Pad) -> None:
        Scene(pad).require_within_reach()
        self._begin(pad, check_first=False)

    def resume(self, scene: Scene) -> None:
        self.stage.load(scene, self._run)

    def adjust(self, scene: Scene) -> None:
        self.restart(scene)

    def compare(self) -> None:
        self.restart(replace(self.stage.scene, rival=Method()))

    def reload(self) -> None:
        self._submission, self._report = self._submission.read(), None
        self._begin(self._target, self._checks)

    def _begin(self, target: Pad, check_first: bool) -> None:
        self._stop.set()
        self._stop, self._target, self._progress = Event(), target, None
        job = self._submission, target, check_first, self._stop
        self._pending = self._thread.submit(self._observe, *job)

    def _observe(
        self, submission: Submission, target: Pad, check_first: bool, stop: Event
    ) -> Sighting:
        """Runs in the thread."""

        def show_progress(share: float | None) -> None:
            if not stop.is_set():  # Or a check that was left would hold the bar.
                self._progress = share

        if check_first:
            report = check(submission, show_progress, stop)
            self._report = None if stop.is_set() else report
            show_progress(None)
            target = report.target or target
        return follow(submission, target, stop)

    def tick(self) -> None:
        if self._pending and self._pending.done():
            finished, self._pending, self._progress = self._pending, None, None
            try:
                self._show(finished.result())
            except BadInput as error:
                self._show_the_report_alone(str(error))

    def _show(self, sighting: Sighting) -> None:
        source = Source(self._submission.path.name, self._submission.source)
        self._run, self._target = WatchedRun(source, sighting), sighting.target
        self._remarks = [*sighting.remarks, *filter(None, [sighting.ending])]
        self.restart(
            Scene(sighting.target, rival=self.stage.scene.rival, shown=self.stage.scene.shown)
        )

    def _show_the_report_alone(self, why: str) -> None:
        """It cannot be followed. Where it fails on a board, show the right search there."""
        self._run, scene = None, Scene()
        self._remarks = ["Only f(x, y) in Python can be watched." if self._report else why]
        if case := self._report and self._report.case:
            assert case.size
            board = Board(size=(case.size, case.size))
            scene = Scene(case.goal, start=case.start, board=board, position=THE_END)
            self._remarks.append("This is the right search, counted from 0.")
        self.stage.load(scene)

    def close(self) -> None:
        self._stop.set()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.stage.load(Scene())
