"""One plain sentence for a moment, suited to the size of the step."""

from collections import Counter

from solver.answer import limit_met
from solver.board import Pad
from solver.steps import AGAIN, BETTER, BLOCKED, CUT, EXPAND, MEET, NEW, OUTSIDE, ROUND, SEEN, Kind
from visualizer.model.lenses.base import Lens
from visualizer.model.run import Run
from visualizer.model.scene import Unit
from visualizer.model.words import at, count, listed

VERDICTS = {
    NEW: "new",
    BETTER: "cheaper",
    AGAIN: "repeated",
    SEEN: "already seen",
    OUTSIDE: "outside",
    BLOCKED: "blocked",
    MEET: "meeting the other side",
}


def sentence(lens: Lens, grain: Unit) -> str:
    moment = lens.moment
    if moment.is_end:
        return conclusion(lens)
    if moment.step == 0 or not moment.rounds:
        return lens.opening()
    if moment.kind is ROUND:
        return lens.round_begins()
    if grain is Unit.LAYER:
        return lens.round_so_far()
    if moment.current is None:
        return f"The start, {at(moment.run.problem.start)}, goes on the empty stack."
    pad = at(moment.marks.pad(moment.current))
    if moment.kind is CUT:
        return f"{pad} is at the depth limit, so its hops are not tried."
    if moment.kind is EXPAND:
        return lens.expands(moment.current)
    if grain is Unit.PAD:
        verdicts = Counter(kind for _, kind in moment.tried)
        parts = [f"{verdicts[kind]} {name}" for kind, name in VERDICTS.items() if verdicts[kind]]
        return f"From {pad}, {count(len(moment.tried), 'hop')} tried: {listed(parts)}."
    to, kind = moment.tried[-1]
    return f"From {pad}, hop to {at(to)}: {_verdict(lens, to, kind)}"


def _verdict(lens: Lens, to: Pad, kind: Kind) -> str:
    run = lens.moment.run
    if kind is SEEN:
        return lens.skips()
    if kind is OUTSIDE:
        where = "outside the search area" if run.trace.area.refuses(to) else "below zero"
        return f"{where}, so skip it."
    if kind is BLOCKED:
        return (
            "blocked, so skip it." if run.problem.board.holds(to) else "off the board, so skip it."
        )
    if kind is MEET:
        return "the other side has been here. They meet!"
    return lens.joins(lens.moment.marked - 1, kind)


def conclusion(lens: Lens) -> str:
    run = lens.moment.run
    trace, hops = run.trace, run.hops
    if run.own_conclusion:
        return run.own_conclusion
    if run.obstacle:
        return f"There is no route: {run.obstacle}."
    truth = "" if run.fewest is None else f", though {count(run.fewest, 'hop')} would do"
    if trace.gave_up:
        return f"The search gave up when {limit_met(len(trace))}{truth}."
    if hops is None:
        return f"The search ran out of pads{truth}: every route was pruned away."
    if hops == 0:
        return "The drone is already on the target: 0 hops."
    found = f"This search takes {count(hops, 'hop')} to {lens.target}"
    if run.fewest is None:
        return f"{found}; whether that is the fewest is not known{'' if run.is_done else ' yet'}."
    if run.missed:
        cause = "" if run.search.fault else ": the best route was pruned away"
        return f"{found}, but {run.fewest} is the fewest{cause}."
    if run.search.fault and not run.search.revisits:
        return f"{found}, which is the fewest, but only by luck."
    return lens.conclusion(hops)


def comparison(first: Lens, second: Lens) -> str:
    """One sentence for two panes on one timeline."""
    names = _names(first.moment.run, second.moment.run)
    clauses = [
        f"{name} {_standing(lens)}" for name, lens in zip(names, (first, second), strict=True)
    ]
    run = first.moment.run
    if not first.moment.step and not second.moment.step:
        return f"Both searches look for {first.target}, and will take one pad at a time each."
    missed = any(lens.moment.is_end and lens.moment.run.missed for lens in (first, second))
    fewest = run.fewest if run.fewest is not None else second.moment.run.fewest
    return "; ".join(clauses) + (f". The fewest is {fewest}." if missed else ".")


def _names(first: Run, second: Run) -> tuple[str, str]:
    if first.search.title != second.search.title:
        return first.search.title, second.search.title
    return "The left", "the right"


def _standing(lens: Lens) -> str:
    moment, run = lens.moment, lens.moment.run
    if not moment.is_end:
        return lens.progress()
    if run.own_conclusion:
        return "gave no answer" if run.hops is None else f"answered {run.hops}"
    work = f"after {lens.work()}"
    if run.hops is not None:
        return f"found {count(run.hops, 'hop')} {work}"
    return f"gave up {work}" if run.trace.gave_up else f"found no route {work}"
