"""Watches a solution search for one target, and says what it did."""

import ast
import sys
from dataclasses import dataclass, replace
from threading import Event

from solver.api import solve
from solver.board import ORIGIN, Pad, Route, symmetries
from solver.errors import BadInput
from visualizer.homework.diagnosis.call_log import OUT_OF_STEPS, CallLog
from visualizer.homework.diagnosis.find_cause import BUDGET, call_briefly, cause_in, first_failure
from visualizer.homework.diagnosis.frontier_history import FrontierHistory
from visualizer.homework.diagnosis.goal import goal_of, stop_of
from visualizer.homework.diagnosis.recursion import calls_in
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import Cause
from visualizer.homework.judging.checker import ONLY_KNIGHTS, describe
from visualizer.homework.judging.shape_choice import choose_shapes, is_about_knights
from visualizer.homework.judging.shapes import TARGET, Case, from_the_start
from visualizer.homework.languages.child.call_logger import Detail, NoteKind
from visualizer.homework.languages.process import Reply, SolutionRunner
from visualizer.homework.languages.python import RecordingOptions
from visualizer.homework.languages.runners import runner_for

MOST_PADS = 10_000
METHOD_TARGET = (5, 4)
FEW_STEPS = 12  # A formula takes no more.
CHALLENGES = {
    "wide": "keep the search to a box round the start and the target",
    "breadth-first": "search from both ends, or try A*",
    "best-first": "return the route itself, as a list of pads",
    "recursion": "write it as a breadth-first search, which also works among walls",
    "no search": "write it as a breadth-first search, which also works among walls",
}


@dataclass(frozen=True)
class Observation:
    record: CallLog
    history: FrontierHistory | None  # None if no frontier was recognised.
    visits: dict[Pad, int]  # The time of the first visit to each pad, in order.
    mirror_image: Pad | None  # The pad looked for, if the target is mirrored or swapped.
    route: Route | None  # The route returned, or the route by which the target was reached.
    conclusion: str
    remarks: list[str]
    cause: Cause | None = None  # The fault, if it shows on this target.


def observe(
    submission: Submission,
    target: Pad,
    stop: Event,
    budget: int | None = None,
    never_ends: bool = False,
    detail: Detail = Detail.VARIABLES,
) -> Observation:
    """Run a solution on `target`, and say what it did. Raises Cancelled once `stop` is set.

    A solution that is known to fail gets a `budget` of steps, and the cause is looked for.
    """
    with runner_for(submission, stop, RecordingOptions(budget, detail)) as runner:
        loaded = runner.load()
        if loaded.status != "returned":
            record = CallLog(submission.source, target, Reply(loaded.status))
            return _observation(runner, record, describe(loaded, submission, None), budget)
        with runner_for(submission, stop) as unwatched:  # Probes would only slow the trials.
            _require_target_shape(unwatched, loaded)
        reply = TARGET.call(runner, Case(target))
    record = CallLog(submission.source, target, reply)
    observation = _observation(runner, record, describe(reply, submission, str(target)), budget)
    return replace(observation, cause=cause_in(record, never_ends)) if budget else observation


def first_look(submission: Submission, stop: Event) -> Observation | None:
    """Return the nearest call that shows a cause. This is quicker than the full check."""
    target, never_ends = first_failure(submission, stop) if submission.is_python else (None, False)
    if target is None:
        return None
    with runner_for(submission, stop, RecordingOptions(BUDGET, Detail.VARIABLES)) as runner:
        reply = call_briefly(runner, target)
    record = CallLog(submission.source, target, reply)
    cause = cause_in(record, never_ends)
    if cause is None or cause.name == "slow" or runner.unsupported:  # A slow search may yet pass.
        return None
    outcome = describe(reply, submission, str(target))
    return replace(_observation(runner, record, outcome, BUDGET), cause=cause)


def _observation(
    runner: SolutionRunner, record: CallLog, outcome: str, budget: int | None
) -> Observation:
    submission, reply = runner.submission, record.reply
    history = FrontierHistory(record) if reply.seen.get("frontier") else None
    visits = _visits(record, history)
    image = _image_sought(record, history, visits)
    is_right = reply.answer == record.want
    verdict = "That is right." if is_right else f"The right answer is {record.want}."
    conclusion = f"{outcome} {verdict}"
    if reply.error == OUT_OF_STEPS:
        conclusion = (
            f"For {record.target} it was still searching after {budget:,} steps, so we stopped it."
        )
    elif runner.unsupported and not is_right:
        conclusion = runner.unsupported
    return Observation(
        record=record,
        history=history,
        visits=visits,
        mirror_image=image,
        route=_route(record, history) if is_right else None,
        conclusion=conclusion,
        remarks=_remarks(submission, record, visits, image),
    )


def _visits(record: CallLog, history: FrontierHistory | None) -> dict[Pad, int]:
    """Return the pads visited, including the final pad even if it never joined the frontier."""
    if history is None:
        return {(x, y): time for time, (x, y), _ in record.reply.seen.get("visits", [])[:MOST_PADS]}
    entries = sorted(history.first_entries.values(), key=lambda one: (bool(one.parent), one.number))
    visits = {entry.pad: entry.time for entry in entries[:MOST_PADS]}
    if stop := stop_of(history):
        visits.setdefault(stop.pad, stop.time)
    return visits


def _image_sought(
    record: CallLog, history: FrontierHistory | None, visits: dict[Pad, int]
) -> Pad | None:
    """Return the mirror image of the target that the search uses in its place, if any."""
    image = next(iter(visits), None) if calls_in(record) else None
    if history and (history.is_backward or history.has_two_ends):
        ends = (one.pad for one in history.entries if one.parent is None and one.pad != ORIGIN)
        image = next(ends, None)
    elif history:
        stop = stop_of(history)
        image = stop.pad if stop and stop.test else goal_of(history)
    return image if image in symmetries(record.target) and image != record.target else None


def _route(record: CallLog, history: FrontierHistory | None) -> Route | None:
    """Return the solution's own route, or else the route by which it reached the target."""
    if record.reply.route:
        return from_the_start([(x, y) for x, y in record.reply.route], Case(record.target))
    if not history or history.has_two_ends or history.bad_hop_entries:
        return None
    stop = stop_of(history)
    if not stop or stop.pad != record.target or stop.hops != record.want:
        return None
    entry = history.first_entries.get(stop.pad) or history.turns[-1].entry
    route = [] if entry.pad == stop.pad else [stop.pad]
    while entry.parent:
        route.append(entry.pad)
        entry = entry.parent
    return [ORIGIN, *reversed(route)] if len(route) == record.want else None


def _require_target_shape(runner: SolutionRunner, loaded: Reply) -> None:
    shapes, doubt = choose_shapes(runner, loaded)
    if doubt and not is_about_knights(runner.submission):
        raise BadInput(f"{doubt} {ONLY_KNIGHTS}")
    if shapes and shapes[0] is not TARGET:
        fault = f"has the shape `{shapes[0].name}`"
    elif not shapes and TARGET.arity not in loaded.takes:
        fault = "takes other arguments"
    else:
        return
    raise BadInput(f"Only f(x, y) can be watched, and {loaded.function} {fault}. Use `check`.")


def _remarks(
    submission: Submission, record: CallLog, visits: dict[Pad, int], image: Pad | None
) -> list[str]:
    x, y = record.target
    remarks = []
    if not submission.is_python:
        remarks.append("Only Python can be followed, so there is no search to show.")
    elif not visits and record.notes:
        remarks.append("No pads could be recognised as it ran, but you can step through its lines.")
    elif record.reply.status != "returned" and visits:
        remarks.append("This is what it did until it stopped.")
    elif len(visits) == 1 and record.target != ORIGIN and record.reply.seen["frontier"]:
        remarks.append("It never left the start: no other pad joined its queue.")
    if image == (y, x) and image != (abs(x), abs(y)):
        remarks.append(f"It swaps x and y, so it is searching for {image}.")
    elif image:
        remarks.append(f"It folds the target, so it is searching for the mirror image, {image}.")
    if len(visits) >= MOST_PADS or record.reply.seen.get("is_capped"):
        remarks.append(f"Watching is meant for near targets: it stops at {len(visits):,} pads.")
    return remarks


def method_of(submission: Submission, stop: Event) -> tuple[str | None, str]:
    """Return the solution's method if one call shows it, and a sentence on the work done."""
    with runner_for(submission, stop, RecordingOptions(BUDGET, Detail.NOTES)) as runner:
        reply = call_briefly(runner, METHOD_TARGET)
    record = CallLog(submission.source, METHOD_TARGET, reply)
    history = FrontierHistory(record) if reply.seen.get("frontier") else None
    method = _method(record, history)
    if method == "no search":
        return method, "It does no search."
    if method is None or reply.status != "returned":
        return method, ""
    pads = len(_visits(record, history))
    ours = solve(*METHOD_TARGET).reached
    how = f"searched {method.replace('-', ' ')}, and reached"
    if method == "recursion":
        how = "recursed over"
    return method, f"For {METHOD_TARGET} it {how} {pads:,} pads; the box needs {ours:,}."


def _method(record: CallLog, history: FrontierHistory | None) -> str | None:
    if history and len(history.turns) > 1 and not history.is_one_path:
        if history.has_heap:
            return "best-first"
        has_left_the_start = history.turns[-1].entry.hops > 0
        return "breadth-first" if history.is_breadth_first and has_left_the_start else None
    pads_called = {call.pad for call, *_ in calls_in(record)} - symmetries(record.target)
    if record.reply.seen.get("visits") and len(pads_called) > 1:
        return "recursion"
    return "no search" if _does_no_search(record) else None


def _does_no_search(record: CallLog) -> bool:
    """Whether the call takes few steps, with no loop, and no import that could hide a loop."""
    if not record.notes or record.reply.answer is None:
        return False
    imported = {
        (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
        for node in record.nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    has_loop = record.last(NoteKind.WHILE, NoteKind.TURN) is not None
    is_brief = record.reply.seen["steps"] <= FEW_STEPS
    return is_brief and not has_loop and imported <= sys.stdlib_module_names


def challenge_after(method: str | None, observation: Observation) -> str:
    is_wide = (
        method == "breadth-first"
        and len(observation.visits) > 1.5 * solve(*observation.record.target).reached
    )
    challenge = CHALLENGES.get("wide" if is_wide else method or "")
    return f"Next, {challenge}." if challenge else ""
