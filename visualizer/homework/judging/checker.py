"""Finds the smallest target on which a solution fails."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from threading import Event
from time import monotonic

from solver.board import Pad, Route
from visualizer.homework.handins import suffixes
from visualizer.homework.handins.finding import HandIn
from visualizer.homework.handins.submission import USUAL_NAMES, Submission
from visualizer.homework.judging import hints
from visualizer.homework.judging.cause import Cause
from visualizer.homework.judging.shape_choice import choose_shapes, is_about_knights
from visualizer.homework.judging.shapes import SHAPES, TARGET, Case, Shape, board_cases
from visualizer.homework.judging.targets import FAR, NEAR, distance_of, ring, size_order
from visualizer.homework.languages.child.unsupported import ADD_A_FUNCTION, too_many_arguments
from visualizer.homework.languages.process import NO_SOLUTION, TRIAL_SECONDS, Reply, SolutionRunner
from visualizer.homework.languages.programs import ProgramRunner, sign_of_other_input, why_no_answer
from visualizer.homework.languages.runners import runner_for
from visualizer.words import some_of

EVIDENCE_SECONDS = 2  # How long to try more near targets after a failure, to find a pattern.
BOARD_EVIDENCE_SECONDS = 6  # Likewise, with the cases of a finite board.
SHRINKING_SECONDS = 20
LONGEST_QUOTED_LINE = 80
ONLY_KNIGHTS = (
    "Only the knight’s puzzle is checked, and no name or list of hops in this file shows that it "
    "is about knight moves. If it is, name its function with --function."
)
EFFORT_OF_A_CALL = 30
NEAR_CASES = [Case(pad) for pad in NEAR]

Progress = Callable[[float], None]  # Is given the share of the work done, from 0 to 1.


class Unchecked(Enum):
    """Why a file is unchecked. Each reason has its own effect on the exit status."""

    CANNOT_CALL = auto()
    NO_SOLUTION = auto()  # The file may be something else, such as the task's own notebook.
    NOT_STARTED = auto()  # Python or Java did not start here.


@dataclass(frozen=True)
class Report:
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
    why: Unchecked | None = None  # Only if it is unchecked.
    never_ends: bool = False  # The failing call ran out of time, of memory or of stack.

    @property
    def is_right(self) -> bool | None:
        """Whether the solution passes, or None if it was not judged."""
        return None if self.verdict == "unchecked" else self.verdict == "pass"


def unchecked(message: str, why: Unchecked = Unchecked.CANNOT_CALL) -> Report:
    return Report(verdict="unchecked", message=message, why=why)


class CaseTester:
    def __init__(
        self, runner: SolutionRunner, shape: Shape, cases: list[Case], progress: Progress
    ) -> None:
        self._runner = runner
        self._shape = shape
        self._progress = progress
        self._effort = sum(map(_effort_of, cases))
        self._effort_spent = 0
        self.replies: dict[Case, Reply] = {}

    def fails(self, case: Case, timeout: float | None = None) -> bool:
        """Whether the solution gets `case` wrong. Each case is run at most once."""
        if case not in self.replies:
            self.replies[case] = self._shape.call(self._runner, case, timeout)
            self._effort_spent += _effort_of(case)
            self._progress(min(self._effort_spent / self._effort, 1))
        return self.replies[case].answer != case.want

    def first_failure(self, cases: Iterable[Case], deadline: float = inf) -> Case | None:
        return next((case for case in cases if monotonic() < deadline and self.fails(case)), None)

    def score(self, cases: list[Case]) -> float | None:
        """The share of `cases` that are right, or None if some were not run."""
        if any(case not in self.replies for case in cases):
            return None
        return round(sum(not self.fails(case) for case in cases) / len(cases), 4)

    def gather_evidence(self, failure: Case, cases: list[Case], seconds: float) -> None:
        """Run more cases for `seconds`. Cases like `failure` come last, since they may be slow."""
        kinds = [is_special for is_special, _ in hints.SPECIAL_CASES if is_special(failure)]
        untried = [case for case in cases if case not in self.replies]
        untried.sort(key=lambda case: any(is_special(case) for is_special in kinds))
        deadline = monotonic() + seconds
        for case in untried:
            self.fails(case, timeout=min(self._runner.submission.timeout, TRIAL_SECONDS))
            if self.replies[case].status == "timeout":
                del self.replies[case]  # The call had less than its full time limit.
                return
            if monotonic() > deadline:
                return

    def investigate(self, failure: Case) -> Case:
        """Try further targets, to show a failure's pattern, and return the smallest that fails."""
        reply = self.replies[failure]
        x, y = failure.goal
        if reply.status == "timeout" or reply.error == "MemoryError":
            # Each further failure would take as long, so only the mirror image is tried.
            self.fails(Case((abs(x), abs(y))))
        elif failure in NEAR_CASES:
            self.gather_evidence(failure, NEAR_CASES, EVIDENCE_SECONDS)
        else:
            deadline = monotonic() + SHRINKING_SECONDS
            failure = self._bisect(failure, deadline)
            while smaller := self.first_failure(_smaller_cases(failure.goal), deadline):
                failure = smaller
        return failure

    def is_right_alone(self, case: Case) -> bool:
        if self.replies[case].status != "returned" or len(self.replies) == 1:
            return False
        self._runner.end()
        return self._shape.call(self._runner, case).answer == case.want

    def _bisect(self, failure: Case, deadline: float) -> Case:
        """Find a nearer failure by binary search, on the line from the start to the target."""
        x, y = failure.goal
        distance = distance_of(failure.goal)
        passing = 0
        failing = distance
        while failing - passing > 1 and monotonic() < deadline:
            middle = (passing + failing) // 2
            nearer = Case((round(x * middle / distance), round(y * middle / distance)))
            if self.fails(nearer):
                failure = nearer
                failing = middle
            else:
                passing = middle
        return failure


def _effort_of(case: Case) -> int:
    """Roughly what a case costs a plain BFS, so that the progress bar moves evenly."""
    return EFFORT_OF_A_CALL + distance_of(case.goal) ** 2


def _smaller_cases(target: Pad) -> list[Case]:
    x, y = target
    around = [(x + dx, y + dy) for dx, dy in ring(1) + ring(2)]
    pads = {pad for pad in around if distance_of(pad) < distance_of(target)}
    pads |= {(x, 0), (0, y), (abs(x), abs(y)), (distance_of(target), 0)}
    smaller = (pad for pad in pads if size_order(pad) < size_order(target))
    return [Case(pad) for pad in sorted(smaller, key=size_order)]


def check(
    submission: Submission,
    progress: Progress,
    stop: Event,
    find_cause: Callable[[Pad, bool], Cause | None],
) -> Report:
    """Judge a solution in the shape that fits it. Raises Cancelled once `stop` is set.

    `find_cause` is given the target on which the solution fails, and whether that call never ends.
    """
    with runner_for(submission, stop) as runner:
        loaded = runner.load()
        report = _judge(runner, loaded, progress)
    hand_in = submission.hand_in
    unsupported = runner.unsupported
    holds_none = loaded.error == NO_SOLUTION and not hand_in.is_python_file
    if hand_in.borrowing_advice and not holds_none and (unsupported or not report.tried):
        unsupported = hand_in.borrowing_advice
    if report.verdict != "pass" and unsupported:
        why = Unchecked.NO_SOLUTION if holds_none else Unchecked.CANNOT_CALL
        report = unchecked(unsupported, why)
    if not (report.tried or hand_in.refusal or is_about_knights(submission)):
        report = unchecked(f"{report.message} {ONLY_KNIGHTS}", report.why or Unchecked.CANNOT_CALL)
    if report.target and (cause := find_cause(report.target, report.never_ends)):
        report = _with_cause(report, cause)
    return replace(
        report, message=" ".join([report.message, *runner.notes, *_other_files(hand_in)])
    )


def _other_files(hand_in: HandIn) -> list[str]:
    paths = dict.fromkeys(hand_in.files.values())
    names = [path.name for path in paths if path != hand_in.path]
    return [f"Its hand-in includes {some_of(names)}."] if names else []


def _with_cause(report: Report, cause: Cause) -> Report:
    """Return the report with the cause first. A cause replaces the hint, which is only a guess."""
    if not cause.evidence:
        return replace(report, message=f"{report.message} {cause.message}", cause=cause)
    message = report.message.replace(f" {report.hint}", "") if report.hint else report.message
    hint = None if report.verdict == "timeout" else report.hint
    return replace(report, message=f"{cause.message} {message}", cause=cause, hint=hint)


def _judge(runner: SolutionRunner, loaded: Reply, progress: Progress) -> Report:
    submission = runner.submission
    if loaded.status != "returned":
        message = describe(loaded, submission, call=None)
        return Report(verdict=loaded.status, message=message, line=loaded.line)
    if submission.command and (no_answers := why_no_answer(runner)):
        return unchecked(no_answers)
    shapes, doubt = choose_shapes(runner, loaded)
    if not shapes:
        report = unchecked(_no_shape_message(submission, loaded))
    elif shapes[0] is TARGET:
        report = _check_targets(runner, progress)
    else:
        report = _check_variants(runner, loaded.function, shapes, progress)
    if report.verdict != "pass":
        if isinstance(runner, ProgramRunner):
            doubt = sign_of_other_input(runner)
        if doubt:
            return unchecked(doubt)
        likeliest = loaded.seen.get("likeliest")
        if likeliest and loaded.function not in likeliest:
            return unchecked(too_many_arguments(likeliest))  # We called only a helper.
    return _with_notes(report, submission, loaded, shapes[0] if shapes else None)


def _with_notes(
    report: Report, submission: Submission, loaded: Reply, shape: Shape | None
) -> Report:
    """The report, saying how the solution was called and what went wrong while it loaded."""
    notes = [report.message]
    is_usual_call = shape is TARGET and loaded.function in ("", *USUAL_NAMES)
    if shape and not is_usual_call:
        notes.append(f"It was called as {loaded.function}, in the shape `{shape.name}`.")
    if report.verdict != "pass":  # A top-level statement that failed may be the cause.
        for failure in loaded.seen.get("top_level_errors", []):
            notes.append(describe(Reply(**failure), submission, call=None))
    return replace(report, message=" ".join(notes), shape=shape.name if shape else None)


def _no_shape_message(submission: Submission, loaded: Reply) -> str:
    first_examples: dict[str, str] = {}
    for shape in SHAPES:
        first_examples.setdefault(shape.name, shape.example)
    known = "; ".join(f"`{name}`, {example}" for name, example in first_examples.items())
    advice = ADD_A_FUNCTION
    if loaded.seen["reads_input"]:
        advice = f"It reads standard input. {suffixes.advice_for_a_python_program()}"
    if submission.shape:
        return f"{loaded.function} does not take the arguments of `{submission.shape}`. {advice}"
    return (
        f"{loaded.function} fits no known shape, so it was not judged. They are: {known}. "
        f"If it has one of those, name it with --shape. If not: {advice}"
    )


def _check_targets(runner: SolutionRunner, progress: Progress) -> Report:
    cases = [Case(pad) for pad in NEAR + FAR]
    tester = CaseTester(runner, TARGET, cases, progress)
    first = tester.first_failure(cases)
    if first is None:
        message = f"Right on all {len(cases)} targets tried, near and far."
        return Report(verdict="pass", message=message, tried=len(cases), score=1.0)
    case = tester.investigate(first)
    by_target = {one.goal: reply for one, reply in tester.replies.items()}
    hint = hints.RIGHT_ALONE if tester.is_right_alone(case) else hints.pattern(by_target, case.goal)
    report = _failure(tester, runner.submission, case, str(case.goal), hint)
    return replace(report, target=case.goal, route=case.route, score=tester.score(NEAR_CASES))


def _check_variants(
    runner: SolutionRunner, function: str, shapes: list[Shape], progress: Progress
) -> Report:
    cases = board_cases(is_sized=shapes[0].name == "sized")
    testers = [CaseTester(runner, shape, cases, progress) for shape in shapes]
    failures = []
    for tester in testers:
        runner.end()  # Each variant begins in a fresh process.
        failure = tester.first_failure(cases)
        if failure is None:
            message = f"Right on all {len(cases)} cases tried."
            return Report(verdict="pass", message=message, tried=len(cases), score=1.0)
        failures.append(failure)
    tester, case, shape = testers[0], failures[0], shapes[0]
    tester.gather_evidence(case, cases, BOARD_EVIDENCE_SECONDS)
    call = f"{function.rpartition('.')[2]}{shape.arguments(case)}"
    hint = hints.board_pattern(tester.replies, cases)
    report = _failure(tester, runner.submission, case, call, hint)
    message = report.message
    if case.route and case.want > 1:
        message += f" Our route is {', '.join(str(shape.write(pad)) for pad in case.route)}."
    return replace(report, message=message, case=case, score=tester.score(cases))


def _failure(
    tester: CaseTester, submission: Submission, case: Case, call: str, hint: str | None
) -> Report:
    reply = tester.replies[case]
    message = f"{describe(reply, submission, call)} The right answer is {case.want}."
    return Report(
        verdict="wrong" if reply.status == "returned" else reply.status,
        message=f"{message} {hint}" if hint else message,
        tried=len(tester.replies),
        got=reply.shown if reply.answer is None else reply.answer,
        want=case.want,
        line=reply.line,
        hint=hint,
        output=reply.output,
        never_ends=reply.never_ends,
    )


def describe(reply: Reply, submission: Submission, call: str | None) -> str:
    """A sentence on what happened in `call`, or while the file was loading if that is None."""
    if reply.unsupported and reply.status == "error":
        return reply.unsupported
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
