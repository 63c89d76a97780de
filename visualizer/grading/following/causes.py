"""Names the first thing that a search did which a sound one could not have done.

Each finder judges by what happened, and says nothing unless that explains the failure.
"""

from dataclasses import replace
from typing import NamedTuple

from solver.board import ORIGIN, Pad, symmetries
from solver.formula import min_knight_moves
from visualizer.grading.following.history import FrontierEntry, History
from visualizer.grading.judging.cause import Cause
from visualizer.grading.judging.shapes import HOPS
from visualizer.grading.languages.process import Reply
from visualizer.words import count

OUT_OF_STEPS = "OutOfSteps"  # The `error` of a call that spent its budget.
LEAST_DIVE = 12  # Takes, before "always the newest" is more than chance.
WASTEFUL = 1.25  # Expansions for each pad, from which repeats are what makes a search slow.


class Call(NamedTuple):
    """One call of a solution, and what its frontier did."""

    target: Pad
    reply: Reply
    history: History

    @property
    def want(self) -> int:
        """The right answer."""
        return min_knight_moves(*self.target)

    @property
    def fails(self) -> bool:
        """Whether it was wrong, raised, or did not finish within the budget."""
        return self.reply.answer != self.want

    @property
    def is_wrong(self) -> bool:
        """Whether it returned, but not the right answer."""
        return self.reply.status == "returned" and self.fails

    @property
    def goals(self) -> set[Pad]:
        """The pads on which it may rightly end."""
        return {ORIGIN} if self.history.is_backward else symmetries(self.target)

    @property
    def return_line(self) -> int | None:
        """The line of its last `return`."""
        line, _ = self.reply.seen.get("returned") or (None, None)
        return line

    def cause(self, name: str, evidence: str, pad: Pad, event: int | None) -> Cause:
        """A cause that shows at one of this call's events, or at its end."""
        line = self.return_line if event is None else self.history.events[event].line or None
        return Cause(
            name=name, evidence=evidence, target=self.target, pad=pad, line=line, event=event
        )


def cause_in(call: Call, wide: Call | None) -> Cause | None:
    """What goes wrong in `call`. The `wide` one, to a far target, shows the search's habits."""
    if call.history.is_one_path:
        return _circles(call)
    if wide is None or _begins_again(wide.history):
        return None
    wrong_steps = [finder(call, wide) for finder in (_stray_hop, _stack, _repeats)]
    if any(wrong_steps):
        return min(filter(None, wrong_steps), key=lambda cause: cause.event or 0)
    return _miscount(call) or _lost_route(call, wide) or _stops_early(call, wide)


def _begins_again(history: History) -> bool:
    """Whether the start rejoins an empty frontier, as in iterative deepening."""
    size = 0
    for event in history.events[1:]:
        size += -1 if event.is_take else 1
        is_start = history.entries[event.entry].pad == history.entries[0].pad
        if is_start and not event.is_take and size == 0:
            return True
    return False


def _circles(call: Call) -> Cause | None:
    history = call.history
    for entry in history.entries if call.fails else []:
        earlier = history.first_entries[entry.pad]
        if earlier is not entry:
            evidence = (
                f"It follows one path, and comes back to {entry.pad}, where it stood "
                f"{count(entry.hops - earlier.hops, 'hop')} before."
            )
            return call.cause("circles", evidence, entry.pad, entry.joined_at)
    return None


def _stray_hop(call: Call, wide: Call) -> Cause | None:
    history = call.history
    for entry in history.entries[1:] if call.fails and not history.folds else []:
        hop = history.hop_to(entry)
        if hop not in HOPS and hop in wide.history.hops_used:
            source = history.entries[entry.parent or 0].pad
            line = history.events[entry.joined_at].line
            evidence = (
                f"{hop} is not a knight's hop, but line {line} goes from {source} to {entry.pad}."
            )
            return call.cause("bad-hop", evidence, entry.pad, entry.joined_at)
    return None


def _stack(call: Call, wide: Call) -> Cause | None:
    history = call.history
    when = history.first_out_of_turn
    dives = wide.history.takes_the_newest and len(wide.history.taken_at) >= LEAST_DIVE
    if when is None or not (call.fails and dives and history.takes_the_newest):
        return None
    corrects_itself = any(
        entry.hops < history.first_entries[entry.pad].hops for entry in history.expanded
    )
    if corrects_itself and not call.is_wrong:  # That is sound, however slow.
        return None
    event = history.events[when]
    pad = history.entries[event.entry].pad
    evidence = (
        f"Line {event.line} took {pad}, the newest pad, while older ones were waiting. "
        "So the search dives, and does not spread layer by layer."
    )
    return call.cause("stack", evidence, pad, when)


def _repeats(call: Call, wide: Call) -> Cause | None:
    """Repeats only make a search slow, so it is the far call that must fail by them."""
    expanded = [entry.pad for entry in wide.history.expanded]
    is_swamped = wide.reply.error == OUT_OF_STEPS and len(expanded) > WASTEFUL * len(set(expanded))
    if not (is_swamped and wide.history.is_breadth_first):
        return None
    history = call.history
    is_marked_late = not _expands_in_a_later_layer(wide.history)
    repeats = [one for one in history.entries if history.first_entries[one.pad] != one]
    if is_marked_late:
        why = "because a pad is marked as reached too late: not as it joins, but once it is taken"
    else:
        repeats = [one for one in repeats if one.hops > history.first_entries[one.pad].hops]
        why = "even after its own turn, because nothing keeps a reached pad out"
    if not repeats:
        return None
    pad = repeats[0].pad
    copies = [one for one in history.entries if one.pad == pad and one.hops <= repeats[0].hops]
    times = "twice" if len(copies) == 2 else f"{len(copies)} times"
    evidence = f"{pad} joined the queue {times}, {why}. Every copy is expanded."
    cause = call.cause("repeats", evidence, pad, copies[-1].joined_at)
    return replace(cause, is_marked_late=is_marked_late)


def _expands_in_a_later_layer(history: History) -> bool:
    return any(entry.hops > history.first_entries[entry.pad].hops for entry in history.expanded)


def _arrival(call: Call) -> tuple[Pad, int] | None:
    """The goal on which the search ended and its hops, if it ended on one.

    It may test a pad as it is taken, as it joins, just before that, or a layer at a time.
    """
    history = call.history
    last = history.last_taken
    if last.pad in call.goals:
        return last.pad, last.hops
    beside = {(last.pad[0] + dx, last.pad[1] + dy) for dx, dy in HOPS}
    goals = sorted(call.goals, key=lambda goal: (goal != call.target, -min(goal), -goal[0]))
    for goal in goals:
        entry = history.first_entries.get(goal)
        if entry and entry.hops > last.hops:
            return goal, entry.hops
        if not entry and goal in beside and _was_cut_short(history):
            return goal, last.hops + 1
    return None


def _was_cut_short(history: History) -> bool:
    """Whether it may have returned amid the hops of its last pad."""
    return history.waiting > 0 or len(history.taken_at) == 1


def _miscount(call: Call) -> Cause | None:
    history = call.history
    answer = call.reply.answer
    arrival = _arrival(call)
    if answer is None or not call.is_wrong or arrival is None or arrival[1] != call.want:
        return None
    goal, hops = arrival
    taken = len(history.taken_at)
    if abs(answer - hops) == 1:
        fault = f"it returns {answer}, one too {'many' if answer > hops else 'few'}"
    elif answer in (taken - 1, taken):
        before = " before it" if answer < taken else ""
        fault = f"{answer} is the number of pads taken{before}"
    elif answer > hops:
        fault = f"it counts {answer}"
    else:
        return None
    evidence = f"The search is sound and finds {goal} in layer {hops}, but {fault}."
    return call.cause("miscount", evidence, goal, event=None)


def _lost_route(call: Call, wide: Call) -> Cause | None:
    """No shortest route is followed: a hop is missing, or a pad is out of bounds."""
    history = call.history
    if not call.fails or not history.is_breadth_first or history.folds:
        return None
    if len(wide.history.expanded) < 2:  # It goes nowhere, whatever the target.
        return None
    goal = _goal_missed(call)
    if goal is None:
        return None
    # Its bounds may keep a pad from joining, or only from being expanded once it is taken.
    taken = [history.entries[entry] for entry in history.taken_at]
    for within in (taken, [taken[0], *history.expanded]):
        lost = _first_lost_hop(within, goal, call.want)
        if lost is None:
            continue
        entry, hop = lost
        pad = entry.pad[0] + hop[0], entry.pad[1] + hop[1]
        if hop not in history.hops_used and _is_never_tried(hop, wide.history):
            name = "bad-hop"
            evidence = f"The hop {hop} is never tried, and the route needs it, from {entry.pad}."
        elif edge := _edge_before(pad, within):
            name = "clipped"
            evidence = f"It never goes {edge}, and the route needs {pad}."
        else:
            continue
        cause = call.cause(name, evidence, pad, history.taken_at[history.entries.index(entry)])
        joining_line = wide.history.events[wide.history.entries[1].joined_at].line
        return replace(cause, line=joining_line, is_hop_not_taken=True)
    return None


def _goal_missed(call: Call) -> Pad | None:
    """The pad that it looks for, if it searched past the right layer and had not reached that."""
    history = call.history
    arrival = _arrival(call) if call.is_wrong else None
    x, y = abs(call.target[0]), abs(call.target[1])
    folded = {(x, y), (y, x)} - {call.target}
    if arrival:
        goal, hops = arrival
        return goal if hops > call.want and not _is_reached_in_time(call, goal) else None
    if history.is_backward:
        goal = ORIGIN
    elif call.target == (max(x, y), min(x, y)) or folded <= {one.pad for one in history.expanded}:
        goal = call.target  # Folding would not move it, or else it has passed its images by.
    else:
        return None
    has_passed = not history.waiting or max(entry.hops for entry in history.entries) > call.want
    return goal if has_passed and not _is_reached_in_time(call, goal) else None


def _is_reached_in_time(call: Call, goal: Pad) -> bool:
    entry = call.history.first_entries.get(goal)
    return entry is not None and entry.hops <= call.want


def _first_lost_hop(
    entries: list[FrontierEntry], goal: Pad, want: int
) -> tuple[FrontierEntry, Pad] | None:
    """The farthest of `entries` on a shortest route, and its hop onward, which led nowhere."""

    def hops_left(pad: Pad) -> int:
        return min_knight_moves(goal[0] - pad[0], goal[1] - pad[1])

    on_a_route = [one for one in entries if one.hops + hops_left(one.pad) == want]
    if not on_a_route:
        return None
    entry = max(on_a_route, key=lambda one: one.hops)
    x, y = entry.pad
    onward = [(dx, dy) for dx, dy in HOPS if hops_left((x + dx, y + dy)) < hops_left(entry.pad)]
    return (entry, onward[0]) if onward else None


def _is_never_tried(hop: Pad, history: History) -> bool:
    """Whether nothing joined by `hop`, though it led to a new pad within the search's bounds."""
    if hop in history.hops_used:
        return False
    for entry in history.expanded:
        landing = entry.pad[0] + hop[0], entry.pad[1] + hop[1]
        reached = history.first_entries.get(landing)
        is_new = not reached or reached.hops > entry.hops + 1
        if is_new and not _edge_before(landing, history.expanded):
            return True
    return False


def _edge_before(pad: Pad, entries: list[FrontierEntry]) -> str:
    """In words, the edge of `entries` beyond which `pad` lies. Nothing if it is within."""
    for axis, name in enumerate("xy"):
        values = [entry.pad[axis] for entry in entries]
        if pad[axis] < min(values):
            return "below zero" if min(values) == 0 else f"below {name} = {min(values)}"
        if pad[axis] > max(values):
            return f"beyond {name} = {max(values)}"
    return ""


def _stops_early(call: Call, wide: Call) -> Cause | None:
    history = call.history
    last = history.last_taken
    answer = call.reply.answer
    has_run_dry = not history.waiting and "empty" in call.reply.message  # Python's own word.
    if not (call.is_wrong or has_run_dry) or _arrival(call):
        return None
    if answer is not None and answer > last.hops + 1:  # Then this search is not all that it does.
        return None
    if any(goal in history.first_entries for goal in call.goals):
        return None
    if not history.waiting and len(wide.history.expanded) > 1:  # Only this target hems it in.
        return None
    if len(history.entries) == 1:
        evidence = "Nothing ever joined the queue, so it never left the start."
    elif history.waiting:
        waiting = count(history.waiting, "pad")
        evidence = f"It returned with {waiting} still waiting, and the target not yet reached."
    elif len(history.expanded) == 1:
        evidence = "Nothing joined the queue after the start's own hops, so it ran dry."
    else:
        return None
    return call.cause("stops-early", evidence, last.pad, event=None)
