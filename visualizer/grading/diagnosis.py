"""Runs a solution on a few near targets, under a budget of steps, to find why it fails."""

from threading import Event

from solver.board import Pad
from visualizer.grading.causes import OUT_OF_STEPS, Call, Cause, cause_in
from visualizer.grading.fitting import fitting_shapes
from visualizer.grading.history import History, begins_at_target
from visualizer.grading.process import SolutionRunner
from visualizer.grading.python import Following
from visualizer.grading.runners import runner_for
from visualizer.grading.shapes import TARGET, Case
from visualizer.grading.submission import Submission
from visualizer.grading.targets import NEAR, distance_of

# A step is a value added or taken, a turn of a `while`, or a call. A sound search needs about
# 4,000 for the hardest of these targets.
BUDGET = 12_000
CALL_SECONDS = 2  # For time that is spent where no step is counted.
TARGETS = [pad for pad in NEAR if distance_of(pad) <= 4]
WIDE_TARGET = (31, 17)
MOST_UNFINISHED = 6


def diagnose(submission: Submission, stop: Event, failed_on: Pad | None = None) -> Cause | None:
    """What goes wrong, on the nearest target that shows it. None unless the evidence is clear."""
    if not submission.is_python:
        return None
    with runner_for(submission, stop, Following(BUDGET, keeps_variables=False)) as runner:
        loaded = runner.load()
        if loaded.status != "returned":
            return None
        with runner_for(submission, stop) as unwatched:
            if fitting_shapes(unwatched, loaded)[:1] != [TARGET]:
                return None
        targets = [*TARGETS, failed_on] if failed_on in NEAR and failed_on else TARGETS
        cause = _first_cause(runner, targets)
        return None if runner.excuse else cause


def _first_cause(runner: SolutionRunner, targets: list[Pad]) -> Cause | None:
    timeout = min(runner.submission.timeout, CALL_SECONDS)
    reply = runner.call(WIDE_TARGET, timeout)
    told = reply.seen.get("frontier")
    if not told:
        return None
    is_backward = begins_at_target(told, WIDE_TARGET)
    wide = Call(WIDE_TARGET, reply, History(told, is_backward))
    unfinished = 0
    for target in targets:
        reply = TARGET.judged(runner.call(target, timeout), Case(target))
        if reply.status == "timeout":
            return None
        if told := reply.seen.get("frontier"):
            if cause := cause_in(Call(target, reply, History(told, is_backward)), wide):
                return cause
        unfinished += reply.error == OUT_OF_STEPS
        if unfinished > MOST_UNFINISHED:
            return None
    return None
