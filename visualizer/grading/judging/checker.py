"""Finds the smallest target on which a solution fails."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from threading import Event
from time import monotonic

from solver.board import Pad, Route
from solver.formula import min_knight_moves
from visualizer.grading.handins import suffixes
from visualizer.grading.handins.finding import HandIn
from visualizer.grading.handins.submission import USUAL_NAMES, Submission
from visualizer.grading.judging import hints
from visualizer.grading.judging.cause import Cause
from visualizer.grading.judging.fitting import fitting
from visualizer.grading.judging.shapes import EXAMPLES, NAMES, TARGET, Case, Shape, board_cases
from visualizer.grading.judging.targets import FAR, NEAR, distance_of, ring, size_order
from visualizer.grading.languages.child.excuses import ADD_A_FUNCTION, too_many_arguments
from visualizer.grading.languages.process import NO_SOLUTION, TRIAL_SECONDS, Reply, SolutionRunner
from visualizer.grading.languages.programs import ProgramRunner, sign_of_other_input, silence_of
from visualizer.grading.languages.runners import runner_for
from visualizer.words import listed

EVIDENCE_SECONDS = 2  # How long to go on with near targets after a failure, to see its pattern.
BOARD_EVIDENCE_SECONDS = 6  # Likewise, with the cases of a finite board.
SHRINKING_SECONDS = 20
LONGEST_QUOTED_LINE = 80
MOST_NAMED_FILES = 4
# Roughly what each target costs a plain BFS, so that the progress bar moves evenly.
EFFORT_OF_A_CALL = 30
EFFORT = {pad: EFFORT_OF_A_CALL + distance_of(pad) ** 2 for pad in NEAR + FAR}
TOTAL_EFFORT = sum(EFFORT.values())


class Why(Enum):
    """Why a file is unchecked. Each has its own effect on the exit status."""

    CANNOT_CALL = auto()
    NO_SOLUTION = auto()  # It may be something else, such as the task's own notebook.
    NOT_STARTED = auto()  # Python or Java did not start here.


@dataclass(frozen=True)
class Report:
    """The verdict on one file, and the smallest failure if there is one."""

    verdict: str  # "pass", "wrong", "error", "timeout" or "unchecked".
    message: str
    tried: int = 0
    target: Pad | None = None  # None if the file failed before any target could be tried.
    got: int | str | None = None
    want: int | None = None
    route: Route | None = None
    line: int | None = None
    hint: str | None = None
    shape: str | None = None
    cause: Cause | None = None
    output: list[str] | None = None  # The first lines that the failing call printed.
    score: float | None = None  # The share of the near cases that are right, if all were run.
    method: str | None = None
    case: Case | None = None  # Where a solution on a finite board failed.
    why: Why | None = None  # Only if it is unchecked.

    @property
    def is_right(self) -> bool | None:
        """Whether it passes, or None if it was not judged."""
        return None if self.verdict == "unchecked" else self.verdict == "pass"


def unchecked(message: str, why: Why = Why.CANNOT_CALL) -> Report:
    """The report on a file that was not judged."""
    return Report(verdict="unchecked", message=message, why=why)


class Trial:
    """Tries a solution on targets, and keeps its replies."""

    def __init__(self, runner: SolutionRunner, progress: Callable[[float], None]) -> None:
        self._runner = runner
        self._progress = progress
        self._effort_left = TOTAL_EFFORT
        self.replies: dict[Pad, Reply] = {}

    def _call(self, target: Pad) -> Reply:
        return TARGET.judged(self._runner.call(target), Case(target))

    def fails(self, target: Pad) -> bool:
        """Whether the solution gets `target` wrong. It is called at most once for each."""
        if target not in self.replies:
            self.replies[target] = self._call(target)
            self._effort_left -= EFFORT.get(target, 0)
            self._progress(1 - self._effort_left / TOTAL_EFFORT)
        return self.replies[target].answer != min_knight_moves(*target)

    def first_failure(self, targets: list[Pad], deadline: float = inf) -> Pad | None:
        """The first of `targets` that it gets wrong, if one is found before the deadline."""
        for target in targets:
            if monotonic() < deadline and self.fails(target):
                return target
        return None

    def investigate(self, target: Pad) -> Pad:
        """Try further targets, to narrow down a failure or to show its pattern.

        Returns the failing target to report.
        """
        reply = self.replies[target]
        if reply.status == "timeout" or reply.error == "MemoryError":
            # Each further failure would take as long, so only the mirror image is tried.
            self.fails((abs(target[0]), abs(target[1])))
            return target
        if target in NEAR:
            self._try_the_near_targets()
            return target
        deadline = monotonic() + SHRINKING_SECONDS
        return self._walk_inward(self._bisect(target, deadline), deadline)

    def is_right_alone(self, target: Pad) -> bool:
        """Whether a wrong answer comes right when it is a fresh process's first."""
        if self.replies[target].status != "returned" or len(self.replies) == 1:
            return False
        self._runner.end()
        return self._call(target).answer == min_knight_moves(*target)

    def _try_the_near_targets(self) -> None:
        deadline = monotonic() + EVIDENCE_SECONDS
        for target in NEAR:
            if monotonic() > deadline:
                return
            self.fails(target)

    def _bisect(self, target: Pad, deadline: float) -> Pad:
        """The nearest failure that halving finds, on the line from the start to `target`."""
        x, y = target
        distance = distance_of(target)
        passing = 0
        failing = distance
        while failing - passing > 1 and monotonic() < deadline:
            middle = (passing + failing) // 2
            nearer = round(x * middle / distance), round(y * middle / distance)
            if self.fails(nearer):
                target = nearer
                failing = middle
            else:
                passing = middle
        return target

    def _walk_inward(self, target: Pad, deadline: float) -> Pad:
        """Move to a smaller target for as long as one still fails, and return the last."""
        while smaller := self.first_failure(_smaller_targets(target), deadline):
            target = smaller
        return target


def _smaller_targets(target: Pad) -> list[Pad]:
    """Smaller targets that may fail as `target` does: beside it, on an axis, or its image."""
    x, y = target
    around = [(x + dx, y + dy) for dx, dy in ring(1) + ring(2)]
    pads = {pad for pad in around if distance_of(pad) < distance_of(target)}
    pads |= {(x, 0), (0, y), (abs(x), abs(y)), (distance_of(target), 0)}
    return sorted((pad for pad in pads if size_order(pad) < size_order(target)), key=size_order)


def check(
    submission: Submission,
    progress: Callable[[float], None],
    stop: Event,
    find_cause: Callable[[Pad], Cause | None],
) -> Report:
    """Judge a solution in the shape that fits it. Raises Cancelled once `stop` is set.

    `find_cause` is given the target on which the solution fails, if it fails on one.
    """
    with runner_for(submission, stop) as runner:
        loaded = runner.load()
        report = _judge(runner, loaded, progress)
    hand_in = submission.hand_in
    excuse = runner.excuse
    holds_none = loaded.error == NO_SOLUTION and hand_in.may_be_something_else
    if hand_in.borrowing and not holds_none and (excuse or not report.tried):
        excuse = hand_in.borrowing
    if report.verdict != "pass" and excuse:
        report = unchecked(excuse, Why.NO_SOLUTION if holds_none else Why.CANNOT_CALL)
    if report.target and (cause := find_cause(report.target)):
        report = _with_cause(report, cause)
    return replace(report, message=" ".join([report.message, *runner.notes, *_others(hand_in)]))


def _others(hand_in: HandIn) -> list[str]:
    """A sentence that names the other code in a hand-in, since that has no row of its own."""
    names = [
        path.name
        for path in hand_in.files.values()
        if path != hand_in.path and suffixes.suffix_of(path) in suffixes.SUFFIXES
    ]
    if len(names) > MOST_NAMED_FILES:
        names[MOST_NAMED_FILES - 1 :] = [f"{len(names) - MOST_NAMED_FILES + 1} more"]
    return [f"Its hand-in includes {listed(names)}."] if names and not hand_in.refusal else []


def _with_cause(report: Report, cause: Cause) -> Report:
    """The report with its cause first. That takes the place of a hint, which is only a guess."""
    if not cause.evidence:
        return replace(report, message=f"{report.message} {cause.message}", cause=cause)
    message = report.message.replace(f" {report.hint}", "") if report.hint else report.message
    hint = None if report.verdict == "timeout" else report.hint
    return replace(report, message=f"{cause.message} {message}", cause=cause, hint=hint)


def _judge(runner: SolutionRunner, loaded: Reply, progress: Callable[[float], None]) -> Report:
    submission = runner.submission
    if loaded.status != "returned":
        message = describe(loaded, submission, call=None)
        return Report(verdict=loaded.status, message=message, line=loaded.line)
    if submission.command and (silence := silence_of(runner)):
        return unchecked(silence)
    shapes, doubt = fitting(runner, loaded)
    if not shapes:
        report = unchecked(_no_shape_message(submission, loaded))
    elif shapes[0] is TARGET:
        report = _check_targets(runner, progress)
    else:
        report = _check_variants(runner, loaded.function, shapes, progress)
    if report.verdict != "pass" and isinstance(runner, ProgramRunner):
        doubt = sign_of_other_input(runner)
    if report.verdict != "pass" and doubt:
        return unchecked(doubt)
    likeliest = loaded.seen.get("likeliest")
    if report.verdict != "pass" and likeliest and loaded.function not in likeliest:
        return unchecked(too_many_arguments(likeliest))  # We have only called its helper.
    return _with_notes(report, submission, loaded, shapes[0] if shapes else None)


def _with_notes(
    report: Report, submission: Submission, loaded: Reply, shape: Shape | None
) -> Report:
    """The report, saying how the solution was called and what went wrong while it loaded."""
    notes = [report.message]
    is_usual_call = shape is TARGET and loaded.function in ("", *USUAL_NAMES)
    if shape and not is_usual_call:
        notes.append(f"It was called as {loaded.function}, in the shape `{shape.name}`.")
    if report.verdict != "pass":  # A statement that was passed over may be the cause.
        for failure in loaded.seen.get("forgiven", []):
            notes.append(describe(Reply(**failure), submission, call=None))
    return replace(report, message=" ".join(notes), shape=shape.name if shape else None)


def _no_shape_message(submission: Submission, loaded: Reply) -> str:
    known = "; ".join(f"`{name}`, {EXAMPLES[name]}" for name in NAMES)
    advice = ADD_A_FUNCTION
    if loaded.seen["reads_input"]:
        advice = f"It reads standard input. {suffixes.advice_for_a_python_program()}"
    if submission.shape:
        return f"{loaded.function} does not take the arguments of `{submission.shape}`. {advice}"
    return (
        f"{loaded.function} fits no known shape, so it was not judged. They are: {known}. "
        f"If it has one of those, name it with --shape. If not: {advice}"
    )


def _check_targets(runner: SolutionRunner, progress: Callable[[float], None]) -> Report:
    """Judge f(x, y) on the unbounded board."""
    trial = Trial(runner, progress)
    first = trial.first_failure(NEAR + FAR)
    if first is None:
        tried = len(trial.replies)
        message = f"Right on all {tried} targets tried, near and far."
        return Report(verdict="pass", message=message, tried=tried, score=1.0)
    target = trial.investigate(first)
    keeps_state = trial.is_right_alone(target)
    hint = hints.KEEPS_STATE if keeps_state else hints.pattern(trial.replies, target)
    case = Case(target)
    report = _failure(trial.replies[target], runner.submission, case, call=str(target))
    message = f"{report.message} {hint}" if hint else report.message
    return replace(
        report,
        message=message,
        tried=len(trial.replies),
        hint=hint,
        target=target,
        route=case.route,
        score=_score([trial.replies.get(pad) for pad in NEAR], [Case(pad) for pad in NEAR]),
    )


def _check_variants(
    runner: SolutionRunner, function: str, shapes: list[Shape], progress: Callable[[float], None]
) -> Report:
    """The report of a variant that passes, or else that of the variant that fits best."""
    cases = board_cases(is_sized=shapes[0].name == "sized")
    trials = [BoardTrial(runner, shape, cases, progress) for shape in shapes]
    failures = []
    for trial in trials:
        failure = trial.first_failure()
        if failure is None:
            message = f"Right on all {len(cases)} cases tried."
            return Report(verdict="pass", message=message, tried=len(cases), score=1.0)
        failures.append(failure)
    trial, case, shape = trials[0], failures[0], shapes[0]
    trial.gather_evidence(case)
    call = f"{function.rpartition('.')[2]}{shape.arguments(case)}"
    report = _failure(trial.replies[case], runner.submission, case, call)
    sentences = [report.message]
    if hint := hints.board_pattern(trial.replies, cases):
        sentences.append(hint)
    if case.route and case.want > 1:
        sentences.append(f"Our route is {', '.join(str(shape.write(pad)) for pad in case.route)}.")
    return replace(
        report,
        message=" ".join(sentences),
        tried=len(trial.replies),
        hint=hint,
        case=case,
        score=_score([trial.replies.get(one) for one in cases], cases),
    )


class BoardTrial:
    """Tries a solution on the cases of a finite board, and keeps its replies."""

    def __init__(
        self,
        runner: SolutionRunner,
        shape: Shape,
        cases: list[Case],
        progress: Callable[[float], None],
    ) -> None:
        self._runner = runner
        self._shape = shape
        self._cases = cases
        self._progress = progress
        self.replies: dict[Case, Reply] = {}

    def _fails(self, case: Case, timeout: float | None = None) -> bool:
        reply = self._runner.call(self._shape.arguments(case), timeout)
        self.replies[case] = self._shape.judged(reply, case)
        self._progress(len(self.replies) / len(self._cases))
        return self.replies[case].answer != case.want

    def first_failure(self) -> Case | None:
        """The smallest case that it gets wrong, in a fresh process."""
        self._runner.end()
        return next(filter(self._fails, self._cases), None)

    def gather_evidence(self, failure: Case) -> None:
        """Try further cases for a while. Those like `failure` come last: each may be as slow."""
        kinds = [is_special for is_special, _ in hints.SPECIAL_CASES if is_special(failure)]
        untried = [case for case in self._cases if case not in self.replies]
        untried.sort(key=lambda case: any(is_special(case) for is_special in kinds))
        deadline = monotonic() + BOARD_EVIDENCE_SECONDS
        for case in untried:
            self._fails(case, timeout=min(self._runner.submission.timeout, TRIAL_SECONDS))
            if self.replies[case].status == "timeout":
                del self.replies[case]  # It had less time than it is allowed.
                return
            if monotonic() > deadline:
                return


def _score(replies: list[Reply | None], cases: list[Case]) -> float | None:
    """The share of `cases` that are right, or None if some were not run."""
    if None in replies:
        return None
    right = sum(
        bool(reply and reply.answer == case.want)
        for reply, case in zip(replies, cases, strict=True)
    )
    return round(right / len(cases), 4)


def _failure(reply: Reply, submission: Submission, case: Case, call: str) -> Report:
    message = f"{describe(reply, submission, call)} The right answer is {case.want}."
    verdict = "wrong" if reply.status == "returned" else reply.status
    got = reply.shown if reply.answer is None else reply.answer
    return Report(
        verdict=verdict,
        message=message,
        got=got,
        want=case.want,
        line=reply.line,
        output=reply.output,
    )


def describe(reply: Reply, submission: Submission, call: str | None) -> str:
    """A sentence on what happened in `call`, or while the file was loading if that is None."""
    if reply.excuse and reply.status == "error":
        return reply.excuse
    subject = f"For {call} it" if call else "While loading, it"
    lines = submission.source.split("\n")
    place = ""
    if reply.line and reply.line <= len(lines):
        code = lines[reply.line - 1].strip()[:LONGEST_QUOTED_LINE]
        place = f" on line {reply.line}, `{code}`"
    if reply.status == "timeout":
        return f"{subject} was still running after {submission.timeout:g} s{place}."
    if reply.status == "error":
        full_stop = "" if reply.message.endswith((".", "?")) else "."
        return f"{subject} failed{place}: {reply.message}{full_stop}"
    if reply.answer is None:
        return f"{subject} returned {reply.shown}, {reply.message or 'which is not an integer'}."
    if reply.route:
        return f"{subject} returned a route of {reply.answer} hops."
    return f"{subject} returned {reply.answer}."
