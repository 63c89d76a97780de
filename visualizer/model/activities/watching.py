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
    """Runs a learner's solution, and plays what it did in the first pane."""

    allows_editing = False

    def __init__(
        self, stage: Stage, submission: Submission, target: Pad | None, report: Report | None = None
    ) -> None:
        """With no target or report, the file is checked first and opens on its smallest failure."""
        super().__init__(stage)
        self._submission = submission
        self._checks_on_reload = target is None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._stop = Event()
        self._pending: Future[Sighting] | None = None
        self._report = report
        self._progress: float | None = None
        self._run: WatchedRun | None = None
        self._remarks: list[str] = []
        stage.load(Scene().showing(Show.CODE))
        check_first = target is None and report is None
        if target is None and report:
            target = report.target
        self._begin(target or FIRST_TARGET, check_first=check_first)

    def commands(self) -> list[Command]:
        """The command that reloads the solution."""
        return [replace(RELOAD, run=self.reload, enabled=True)]

    def banner(self) -> Banner:
        """What is being done with the solution, or else the verdict on it."""
        if self._pending:
            return self._waiting_banner()
        return self._verdict_banner()

    def _waiting_banner(self) -> Banner:
        """The banner while the solution is being checked or run."""
        is_checking = self._progress is not None
        doing = "Checking it on near and far targets…" if is_checking else "Running it…"
        return Banner(
            kicker="Your solution",
            title=self._submission.path.name,
            text=f"{doing} {NO_SANDBOX}",
            commands=tuple(self.commands()),
            progress=self._progress,
        )

    def _verdict_banner(self) -> Banner:
        """The banner that gives the report, if there is one, and the remarks on the run."""
        report = self._report
        kicker = "Your solution"
        sentences = self._remarks
        is_right = None
        if report:
            kicker += f"  ·  {report.verdict}"
            sentences = [report.message, *self._remarks]
            is_right = report.is_right
        if self._run:
            is_right = self._run.sighting.is_right
        return Banner(
            kicker=kicker,
            title=self._submission.path.name,
            text=" ".join(sentences) or "Pads are numbered in the order that it reached them.",
            commands=tuple(self.commands()),
            is_right=is_right,
        )

    @property
    def sentence(self) -> str:
        return "Waiting for the solution to finish…" if self._pending else self.stage.sentence

    def choose(self, pad: Pad) -> None:
        """Run the solution again, with `pad` as its target."""
        Scene(pad).require_within_reach()
        self._begin(pad, check_first=False)

    def resume(self, scene: Scene) -> None:
        """Show a scene, with the solution's run in the first pane."""
        self.stage.load(scene, self._run)

    def adjust(self, scene: Scene) -> None:
        """Play the changed scene from its start."""
        self.restart(scene)

    def compare(self) -> None:
        """Open a second pane, with the usual search."""
        self.restart(replace(self.stage.scene, rival=Method()))

    def reload(self) -> None:
        """Read the solution's file again, and run it."""
        self._submission = self._submission.read()
        self._report = None
        self._begin(self._target, check_first=self._checks_on_reload)

    def _begin(self, target: Pad, check_first: bool) -> None:
        """Abandon any run under way, and start one to `target` in the thread."""
        self._stop.set()
        self._stop = Event()
        self._target = target
        self._progress = None
        self._pending = self._thread.submit(
            self._observe, self._submission, target, check_first=check_first, stop=self._stop
        )

    def _observe(
        self, submission: Submission, target: Pad, check_first: bool, stop: Event
    ) -> Sighting:
        """Check the solution if asked to, and follow it to a target. This runs in the thread."""

        def show_progress(share: float | None) -> None:
            if not stop.is_set():  # Or an abandoned check would keep the progress bar on show.
                self._progress = share

        if check_first:
            report = check(submission, show_progress, stop)
            self._report = None if stop.is_set() else report
            show_progress(None)
            target = report.target or target
        if self._report and self._report.verdict == "unchecked":
            raise BadInput(self._report.message)
        return follow(submission, target, stop)

    def tick(self) -> None:
        """Show the thread's result, once it has one."""
        if self._pending and self._pending.done():
            finished = self._pending
            self._pending = None
            self._progress = None
            try:
                self._show(finished.result())
            except BadInput as error:
                self._show_the_report_alone(str(error))

    def _show(self, sighting: Sighting) -> None:
        """Play what the solution was seen to do."""
        source = Source(self._submission.path.name, self._submission.source)
        self._run = WatchedRun(source, sighting)
        self._target = sighting.target
        self._remarks = list(sighting.remarks)
        if sighting.ending:
            self._remarks.append(sighting.ending)
        before = self.stage.scene
        self.restart(Scene(sighting.target, rival=before.rival, shown=before.shown))

    def _show_the_report_alone(self, why: str) -> None:
        """Say why the solution cannot be followed.

        If it fails on a board, show the right search there.
        """
        self._run = None
        scene = Scene()
        if self._report is None:
            self._remarks = [why]
        elif self._report.verdict == "unchecked":
            self._remarks = []  # The report says why.
        else:
            self._remarks = ["Only f(x, y) in Python can be watched."]
        if self._report and self._report.case:
            case = self._report.case
            assert case.size
            board = Board(size=(case.size, case.size))
            scene = Scene(case.goal, start=case.start, board=board, position=THE_END)
            self._remarks.append("This is the right search, counted from 0.")
        self.stage.load(scene)

    def close(self) -> None:
        """Stop the solution, and clear the stage."""
        self._stop.set()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.stage.load(Scene())
