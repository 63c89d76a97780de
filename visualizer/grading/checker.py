"""Finds the smallest target on which a solution fails."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event
from time import monotonic

from solver.board import Pad, Route
from solver.formula import min_knight_moves
from visualizer.grading import hints
from visualizer.grading.fitting import fitting_shapes
from visualizer.grading.process import Reply, Runner
from visualizer.grading.runners import runner_for
from visualizer.grading.shapes import EXAMPLES, NAMES, TARGET, Case, Shape, board_cases
from visualizer.grading.submission import USUAL_NAMES, Submission
from visualizer.grading.targets import FAR, NEAR, ring, size

EVIDENCE_SECONDS = 2  # How long to go on with near targets after a failure, to see its pattern.
SHRINKING_SECONDS = 20
EFFORT = {pad: 30 + size(pad)[0] ** 2 for pad in NEAR + FAR}  # Roughly, for a plain BFS.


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
    case: Case | None = None  # Where one of the other shapes failed.


class Trial:
    """A solution's replies so far."""

    def __init__(self, child: Runner, progress: Callable[[float], None]) -> None:
        self.child, self._progress = child, progress
        self.replies: dict[Pad, Reply] = {}
        self._effort_left = self._effort = sum(EFFORT.values())

    def _call(self, target: Pad) -> Reply:
        return TARGET.judged(self.child.call(target), Case(target))

    def fails(self, target: Pad) -> bool:
        if target not in self.replies:
            self.replies[target] = self._call(target)
            self._effort_left -= EFFORT.get(target, 0)
            self._progress(1 - self._effort_left / self._effort)
        return self.replies[target].answer != min_knight_moves(*target)

    def investigate(self, target: Pad) -> Pad:
        """Try further targets, to narrow down a failure or to show its pattern."""
        reply = self.replies[target]
        if reply.status == "timeout" or reply.error == "MemoryError":
            # Each further failure would take as long, so only the mirror image is tried.
            self.fails((abs(target[0]), abs(target[1])))
        elif target in NEAR:
            self._try_the_near_targets()
        else:
            return self._shrink(target)
        return target

    def is_right_alone(self, target: Pad) -> bool:
        """Whether a wrong answer comes right when it is a fresh process's first."""
        if self.replies[target].status != "returned" or len(self.replies) == 1:
            return False
        self.child.end()
        return self._call(target).answer == min_knight_moves(*target)

    def _try_the_near_targets(self) -> None:
        deadline = monotonic() + EVIDENCE_SECONDS
        for target in NEAR:
            if monotonic() > deadline:
                return
            self.fails(target)

    def _shrink(self, target: Pad) -> Pad:
        """Halve the way toward the start, then walk inward for as long as it still fails."""
        deadline = monotonic() + SHRINKING_SECONDS
        (x, y), distance = target, size(target)[0]
        passing, failing = 0, distance
        while failing - passing > 1 and monotonic() < deadline:
            middle = (passing + failing) // 2
            nearer = round(x * middle / distance), round(y * middle / distance)
            if self.fails(nearer):
                target, failing = nearer, middle
            else:
                passing = middle
        while nearer_failure := next(
            (pad for pad in _inward(target) if monotonic() < deadline and self.fails(pad)), None
        ):
            target = nearer_failure
        return target


def _inward(target: Pad) -> list[Pad]:
    x, y = target
    around = ((x + dx, y + dy) for distance in (1, 2) for dx, dy in ring(distance))
    near = {pad for pad in around if size(pad)[0] < size(target)[0]}
    near |= {(x, 0), (0, y), (abs(x), abs(y)), (size(target)[0], 0)}
    return sorted((pad for pad in near if size(pad) < size(target)), key=size)


def check(submission: Submission, progress: Callable[[float], None], stop: Event) -> Report:
    """Raises Cancelled once `stop` is set."""
    with runner_for(submission, stop) as runner:
        loaded = runner.load()
        if loaded.status != "returned":
            return Report(loaded.status, describe(loaded, submission, None), line=loaded.line)
        shapes = fitting_shapes(runner, loaded)
        if not shapes:
            report = Report("error", _no_shape(runner, loaded))
        elif shapes[0] is TARGET:
            report = _check_targets(runner, progress)
        else:
            reports = [_check_board(runner, loaded.function, one, progress) for one in shapes]
            report = next((one for one in reports if one.verdict == "pass"), reports[0])
    notes = [report.message]
    if shapes and (shapes[0] is not TARGET or loaded.function not in ("", *USUAL_NAMES)):
        notes.append(f"It was called as {loaded.function}, in the shape `{shapes[0].name}`.")
    if report.verdict != "pass":  # A statement that was passed over may be the cause.
        slips = (Reply(**slip) for slip in loaded.seen.get("forgiven", []))
        notes += [describe(slip, submission, None) for slip in slips]
    return replace(report, message=" ".join(notes), shape=shapes[0].name if shapes else None)


def _no_shape(runner: Runner, loaded: Reply) -> str:
    known = "; ".join(f"`{name}`, {EXAMPLES[name]}" for name in NAMES)
    advice = "" if runner.submission.shape else " Force one with --shape."
    return (
        f"{loaded.function} fits no known shape, so it was not judged. They are: {known}.{advice}"
    )


def _check_targets(runner: Runner, progress: Callable[[float], None]) -> Report:
    trial = Trial(runner, progress)
    first = next(filter(trial.fails, NEAR + FAR), None)
    if first is None:
        tried = len(trial.replies)
        return Report("pass", f"Right on all {tried} targets tried, near and far.", tried)
    target = trial.investigate(first)
    keeps_state = trial.is_right_alone(target)
    hint = hints.KEEPS_STATE if keeps_state else hints.pattern(trial.replies, target)
    report = _failure(trial.replies[target], runner.submission, Case(target), str(target))
    message = f"{report.message} {hint}" if hint else report.message
    found = replace(report, message=message, tried=len(trial.replies), hint=hint)
    return replace(found, target=target, route=Case(target).route)


def _check_board(
    runner: Runner, function: str, shape: Shape, progress: Callable[[float], None]
) -> Report:
    cases = board_cases(shape.name == "sized")
    for tried, case in enumerate(cases, 1):
        progress(tried / len(cases))
        reply = shape.judged(runner.call(shape.arguments(case)), case)
        if reply.answer != case.want:
            runner.end()
            call = f"{function.rpartition('.')[2]}{shape.arguments(case)}"
            report = _failure(reply, runner.submission, case, call)
            route = ", ".join(str(shape.write(pad)) for pad in case.route or [])
            by = f" One such route is {route}." * (case.want > 1)
            return replace(report, message=report.message + by, tried=tried, case=case)
    return Report("pass", f"Right on all {len(cases)} cases tried.", len(cases))


def _failure(reply: Reply, submission: Submission, case: Case, call: str) -> Report:
    message = f"{describe(reply, submission, call)} The right answer is {case.want}."
    verdict = "wrong" if reply.status == "returned" else reply.status
    got = reply.shown if reply.answer is None else reply.answer
    return Report(verdict, message, got=got, want=case.want, line=reply.line)


def describe(reply: Reply, submission: Submission, call: str | None) -> str:
    """What happened in a call, or with none, while the file was loading."""
    subject = f"For {call} it" if call else "While loading, it"
    lines = submission.source.split("\n")
    place = ""
    if reply.line and reply.line <= len(lines):
        place = f" on line {reply.line}, `{lines[reply.line - 1].strip()[:80]}`"
    if reply.status == "timeout":
        return f"{subject} was still running after {submission.timeout:g} s{place}."
    if reply.status == "error":
        stop = "" if reply.message.endswith((".", "?")) else "."
        return f"{subject} failed{place}: {reply.message}{stop}"
    if reply.answer is None:
        return f"{subject} returned {reply.shown}, {reply.message or 'which is not an integer'}."
    if reply.route:
        return f"{subject} returned a route of {reply.answer} hops."
    return f"{subject} returned {reply.answer}."
