"""Shows a learner's own solution running. The work happens in a thread and a child process."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Event

from solver.board import Pad
from solver.method import Method
from visualizer.controls.command import Command
from visualizer.grading.checker import Report, check
from visualizer.grading.follower import Sighting, follow
from visualizer.grading.submission import NO_SANDBOX, Submission
from visualizer.model.activities.base import RELOAD, Activity, Banner
from visualizer.model.recording.source import Source
from visualizer.model.recording.watched_run import WatchedRun
from visualizer.model.scene import Scene, Show
from visualizer.model.stage.stage import Stage

FIRST_TARGET = (5, 5)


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
        stage.load(Scene().showing(Show.CODE))
        self._begin(target or FIRST_TARGET, self._checks)

    def commands(self) -> list[Command]:
        return [RELOAD._replace(run=self.reload, enabled=True)]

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
        text = text or "Pads are numbered in the order that it first saw them."
        return Banner(kicker, name, text, commands)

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
        self._submission, self._report = self._submission.reread(), None
        self._begin(self._target, self._checks)

    def _begin(self, target: Pad, check_first: bool) -> None:
        self._stop.set()
        self._stop, self._target = Event(), target
        job = self._submission, target, check_first, self._stop
        self._pending = self._thread.submit(self._observe, *job)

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
            source = Source(self._submission.path.name, self._submission.source)
            self._run, self._target = WatchedRun(source, sighting), sighting.target
            self._remarks = sighting.remarks
            self.restart(replace(self.stage.scene, target=sighting.target))
            return True
        moved, self._shown_progress = self._progress != self._shown_progress, self._progress
        return moved

    def close(self) -> None:
        self._stop.set()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.stage.load(Scene())
