"""Shows a learner's own solution running. The work happens in threads and child processes."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from solver.board import Board, Pad
from solver.errors import BadInput
from solver.method import Method
from visualizer.controls.command import Command
from visualizer.homework import NO_SANDBOX, starter
from visualizer.homework.class_check import mark
from visualizer.homework.diagnosis.find_cause import BUDGET
from visualizer.homework.diagnosis.observation import (
    METHOD_TARGET,
    Observation,
    challenge_after,
    first_look,
    observe,
)
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import Cause
from visualizer.homework.judging.checker import Report, unchecked
from visualizer.homework.window.editor import Editor
from visualizer.homework.window.explainers import LEARNER_EXPLAINERS
from visualizer.homework.window.learner_run import LearnerRun
from visualizer.replay.explainers import EXPLAINERS
from visualizer.replay.recording.source import Source
from visualizer.replay.stage.commentary import sentence_on
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END, Scene, Show, Unit
from visualizer.session.activity import Activity
from visualizer.session.view import Banner

LONG_BUDGET = 100_000  # Steps for a failing solution, on a target that the user has chosen.

# The slide that explains each cause: its lesson's name, and its title.
SLIDES = {
    "stack": ("mistakes", "Spot the fault: one word"),
    "repeats": ("reached", "Forget the reached set"),
    "bad-hop": ("graph", "Pads and hops"),
    "miscount": ("layers", "The first arrival"),
    "clipped": ("mistakes", "Spot the fault: two hops"),
    "stops-early": ("layers", "One layer at a time"),
    "circles": ("near", "The awkward one"),
    "misses-target": ("layers", "The first arrival"),
    "turned-away": ("layers", "One layer at a time"),
    "wrong-order": ("mistakes", "Spot the fault: A*"),
}
LATE_MARKING_SLIDE = ("mistakes", "Spot the fault: right, but slow")
HOW_TO_BEGIN = "Write your search in your editor. Each time that you save it, it runs here."

EXPLAINERS.update(LEARNER_EXPLAINERS.items())


class Watching(Activity):
    """Checks a learner's solution, and plays what it did in the first pane.

    Three jobs run at once: the first look for a cause, the full check, and the run to be shown.
    """

    allows_editing = False

    def __init__(
        self,
        stage: Stage,
        visit: Callable[[str, str], None],
        submission: Submission,
        target: Pad | None,
        report: Report | None = None,
        editor: Editor | None = None,
    ) -> None:
        """With no target, show where the solution goes wrong. With a `report`, skip the check."""
        super().__init__(stage)
        self._visit = visit  # Shows a slide of the course.
        self._editor = editor
        self._given_target = target
        self._threads = ThreadPoolExecutor()
        self._stop_checking = Event()
        self._stop_running = Event()
        self._stamp = _save_stamp(submission.path)
        self._run: LearnerRun | None = None
        self._last_target = METHOD_TARGET  # The message for a pass is about this target.
        stage.load(Scene().showing(Show.CODE))
        self._start_jobs(submission, report)

    # Starting the jobs

    def _start_jobs(self, submission: Submission, report: Report | None) -> None:
        self._stop_checking.set()
        self._stop_running.set()
        stop = self._stop_checking = Event()
        self._submission = submission
        self._report = report
        self._cause = report.cause if report else None
        self._chosen_target = self._given_target
        self._asked_for: tuple[Pad, int | None] | None = None  # The run on show, and its budget.
        self._remarks: list[str] = []
        self._progress = 0.0
        self._running: Future[Observation] | None = None
        self._first_look: Future[Observation | None] | None = None
        self._checking: Future[Report] | None = None

        def show_progress(share: float) -> None:
            if not stop.is_set():
                self._progress = share

        self._show_no_run()
        if report is None and not self._is_unchanged_starter:
            self._first_look = self._threads.submit(first_look, submission, stop)
            self._checking = self._threads.submit(mark, submission, show_progress, stop)
        self._start_best_run()

    @property
    def _is_unchanged_starter(self) -> bool:
        return self._submission.source == starter.text()

    def _start_best_run(self) -> None:
        """Start the run that best shows what is known so far, unless it is already shown."""
        report = self._report
        cause = self._cause
        if report and report.is_right is None:
            self._show_no_run()
            return
        target = self._chosen_target or (cause and cause.target)
        if report and not target:
            target = report.target or self._last_target
        budget = None
        if cause or (report and report.verdict == "timeout"):
            budget = BUDGET if cause and target == cause.target else LONG_BUDGET
        if target and (target, budget) != self._asked_for:
            self._asked_for = target, budget
            self._stop_running.set()
            stop = self._stop_running = Event()
            never_ends = report is None or report.never_ends
            run = partial(observe, self._submission, target, stop, budget, never_ends)
            self._running = self._threads.submit(run)

    def choose(self, pad: Pad) -> None:
        Scene(pad).require_within_reach()
        self._chosen_target = pad
        self._asked_for = None
        self._start_best_run()

    def reload(self) -> None:
        self._stamp = _save_stamp(self._submission.path)
        try:
            self._start_jobs(self._submission.read_again(), report=None)
        except BadInput as error:
            self._start_jobs(self._submission, unchecked(str(error)))

    # Collecting the jobs' results

    def tick(self) -> None:
        if _save_stamp(self._submission.path) not in (None, self._stamp):
            self.reload()
        try:
            self._collect_results()
        except BadInput as error:
            self._say_why_there_is_no_run(str(error))

    def _collect_results(self) -> None:
        if (job := self._checking) and job.done():
            self._checking = self._first_look = None
            self._report = job.result()
            self._cause = self._report.cause
            if self._run:
                self._run.set_observation(self._with_known_cause(self._run.observation))
            self._start_best_run()
        if (look := self._first_look) and look.done():
            self._first_look = None
            if observation := look.result():
                self._cause = observation.cause
                if self._chosen_target is None:
                    self._asked_for = observation.record.target, BUDGET
                    self._show(observation)
                self._start_best_run()
        if (run := self._running) and run.done():
            self._running = None
            self._show(run.result())

    def _with_known_cause(self, observation: Observation) -> Observation:
        """Add what only the full check finds: kept state, and the line to change."""
        known = self._cause
        is_its_target = known is not None and known.target == observation.record.target
        cause = observation.cause or (known if is_its_target else None)
        if cause and known:
            return replace(observation, cause=replace(cause, fix=known.fix))
        return observation

    def _show(self, observation: Observation) -> None:
        """Play what the solution was seen to do, or pause where it goes wrong."""
        observation = self._with_known_cause(observation)
        source = Source(self._submission.path.name, self._submission.source)
        run = self._run = LearnerRun(source, observation)
        self._remarks = list(observation.remarks)
        before = self.stage.scene
        self._last_target = observation.record.target
        scene = Scene(self._last_target, rival=before.rival, shown=before.shown)
        if run.history is None and Show.TREE in scene.shown:  # There is no tree.
            scene = scene.showing(Show.CODE)
        if run.cause_step is None:
            self.restart(scene)
        else:
            scene = replace(scene, rival=None, position=run.cause_step, step=Unit.HOP)
            self.resume(scene.showing(Show.CODE))

    def _show_no_run(self) -> None:
        self._run = self._running = None
        self._remarks = []
        self.stage.load(Scene(rival=self.stage.scene.rival, shown=self.stage.scene.shown))

    def _say_why_there_is_no_run(self, reason: str) -> None:
        """Say why there is no run. If the solution fails on a board, show our own search there."""
        self._show_no_run()
        if self._report is None:
            self._remarks = [reason]
            return
        self._remarks = ["Only f(x, y) in Python can be watched."]
        if case := self._report.case:
            assert case.size
            board = Board(size=(case.size, case.size))
            self.stage.load(Scene(case.goal, start=case.start, board=board, position=THE_END))
            self._remarks.append("This is a correct search, with coordinates from 0.")

    # What is on show

    def commands(self) -> list[Command]:
        commands = []
        if cause := self._cause:
            if self._run and not self._running and not self._is_at_the_cause(self._run, cause):
                commands.append(
                    Command("cause-step", "Show me", partial(self.choose, cause.target))
                )
            slide = LATE_MARKING_SLIDE if "too late" in cause.evidence else SLIDES.get(cause.name)
            if slide:
                commands.append(
                    Command("cause-slide", "See the slide", partial(self._visit, *slide))
                )
        return [*commands, Command("reload", "Reload", self.reload, hint="Reload your solution")]

    def _is_at_the_cause(self, run: LearnerRun, cause: Cause) -> bool:
        if cause.target != run.problem.target:
            return False
        if run.cause_step in (None, THE_END):
            return self.stage.playback.at_end
        return self.stage.playback.position == run.cause_step

    def banner(self) -> Banner:
        report = self._report
        caption = f"Your solution  ·  {report.verdict}" if report else "Your solution"
        is_right = None
        if self._cause and not self._running:
            is_right = False
        elif report and not self._running:
            is_right = report.is_right
        return Banner(
            caption=caption,
            title=self._submission.path.name,
            text=" ".join(filter(None, self._sentences())),
            commands=tuple(self.commands()),
            progress=self._progress if self._checking else None,
            is_right=is_right,
        )

    def _sentences(self) -> list[str]:
        if self._running:
            return ["Running it…", NO_SANDBOX]
        if self._is_unchanged_starter and not self._report:
            if self._editor and self._editor.has_failed:
                path = self._submission.path
                return [f"No editor opened, so open {path} yourself.", HOW_TO_BEGIN]
            return [HOW_TO_BEGIN]
        if self._cause and self._cause.evidence and self._run:
            observation = self._run.observation
            folding = self._remarks if observation.mirror_image else []
            return [(observation.cause or self._cause).message, *folding[:1]]
        if self._report and self._report.is_right and self._run:
            challenge = challenge_after(self._report.method, self._run.observation)
            return [self._report.message, challenge, *self._remarks]
        if self._report:
            return [self._report.message, *self._remarks]
        if self._checking:
            return [*self._remarks, "Checking it on near and far targets…", NO_SANDBOX]
        return self._remarks

    @property
    def sentence(self) -> str:
        if self._running or (self._checking and not self._asked_for):
            return "Waiting for the solution to finish…"
        return sentence_on(self.stage) if self.stage.runs else "There is no search to show yet."

    def resume(self, scene: Scene) -> None:
        self.stage.load(scene, self._run)

    def adjust(self, scene: Scene) -> None:
        self.restart(scene)

    def compare(self) -> None:
        self.restart(replace(self.stage.scene, rival=Method()))

    def close(self) -> None:
        self._stop_checking.set()
        self._stop_running.set()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.stage.load(Scene())


def _save_stamp(path: Path) -> tuple[int, int] | None:
    """Return a value that changes at every save, or None while the file is being written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status.st_size else None
