"""Multiple choice on the other searches and pieces, and on the classic mistakes."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver.area import Pruning
from solver.board import LEAPERS, ORIGIN, Board, Problem
from solver.formula import lower_bound, min_knight_moves
from solver.method import Method
from solver.reachability import obstacle
from solver.searches import SEARCHES
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    after_each_expansion,
    at_last_hop,
    before_its_hops,
    before_round,
    expanding,
    near_target,
    pick,
    recorded,
)
from visualizer.model.exercises.choices import CHEQUERED, ROOM, Choice, unsearched
from visualizer.model.stage.framing import around
from visualizer.scene import THE_END, Scene, Show, Unit
from visualizer.words import at, count


class WhereTheyMeet(Choice):
    """Give the length of a route, from the hop at which a search from both ends meets."""

    title = "The sides meet"
    slide = ("both-ends", "Meet in the middle")
    hint = (
        "Add the outlined pad’s number, the hop itself, and the number on the pad where it lands."
    )

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (3 + level, 4 + level), OPEN_BOARD, reach=(10, 3))
        scene = Scene(target, method=Method("bidirectional"))
        run = recorded(scene)
        hops = run.hops or 0
        moment = at_last_hop(run)
        pad, this_side = expanding(moment)
        landing, _ = moment.tried[-1]
        other_side = hops - this_side - 1
        view = around([ORIGIN, target, pad, landing], ROOM)
        self.scene = replace(scene, position=moment.step, view=view)
        self.question = (
            f"Each pad shows its hops from its own end. The hop from {at(pad)} to {at(landing)} "
            "lands on the other side. How many hops is the whole route?"
        )
        self.offer(random, hops, (this_side, hops - 1, hops + 1, hops + 2))
        self.reason = (
            f"{this_side} + 1 + {other_side} = {hops} hops, counting the hop that joins the sides."
        )


class WorkOutF(Choice):
    """Give the f of a pad that A* is about to reach."""

    title = "Work out f"
    slide = ("astar", "Look toward the target")
    hint = "f = g + h. Its g is one more than that of the pad being expanded."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (4, 5), OPEN_BOARD, reach=(7, 4))
        scene = Scene(target, method=Method("astar"), shown=frozenset({Show.ESTIMATES}))
        after = after_each_expansion(recorded(scene), level, level + 1)[0]
        before = before_its_hops(after)
        pad, g = expanding(after)
        new_pads = [to for to, _ in after.tried if before.mark_at(to) is None and to != target]
        landing = pick(random, new_pads)
        h = lower_bound(after.problem)(landing)
        self.scene = replace(scene, position=before.step, view=around([pad, target], ROOM))
        self.ends_on = replace(self.scene, position=after.step)
        self.outlined = landing
        self.question = (
            f"A* is expanding {at(pad)}, whose g is {g}, and each unreached pad shows its h. "
            f"What f will {at(landing)} get?"
        )
        self.offer(random, g + 1 + h, (h, g + h, g + 2 + h, g + 3 + h, g + 1))
        self.reason = f"Its g is {g + 1} and its h is {h}, so its f is {g + 1 + h}."


class IsItAdmissible(Choice):
    """Say whether a heuristic overestimates the hops to one target."""

    title = "Is it admissible?"
    slide = ("astar", "What makes a heuristic safe")
    hint = "Work out the estimate for the ringed pad, and hold it against the fewest hops."
    TOO_HIGH = "It overestimates here"
    NOT_TOO_HIGH = "It does not, here"
    options = (TOO_HIGH, NOT_TOO_HIGH)

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (2, 3), OPEN_BOARD, reach=(5, 4))
        hops = min_knight_moves(*target)
        dx, dy = abs(target[0]), abs(target[1])
        estimates = {
            "|dx| + |dy|": dx + dy,
            "the larger of |dx| and |dy|": max(dx, dy),
            "(|dx| + |dy|) ÷ 3, rounded down": (dx + dy) // 3,
        }
        # The answer is drawn first, and then a rule to fit it, if this target has one.
        wants_too_high = pick(random, (True, False))
        fitting = [rule for rule, h in estimates.items() if (h > hops) == wants_too_high]
        rule = pick(random, fitting or list(estimates))
        h = estimates[rule]
        self.scene = unsearched(target)
        self.answer = self.TOO_HIGH if h > hops else self.NOT_TOO_HIGH
        self.question = (
            f"Take h = {rule}. From the start to {at(target)}, does it overestimate the hops?"
        )
        self.reason = f"It gives {h}, and the fewest is {hops}. An admissible h never gives more."


class CanItGetThere(Choice):
    """Say whether another leaper can ever reach a target."""

    title = "Can it get there?"
    slide = ("boards", "The camel’s journey")
    hint = "Try one hop, and see whether it changes the colour of the square."
    YES = "Yes, in time"
    NO = "No, never"
    options = (YES, NO)

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        # Only the camel misses any pad, so it comes up twice as often.
        name = pick(random, ("camel", "camel", "zebra", "giraffe"))
        board = Board(leaper=LEAPERS[name])
        target = pick(random, [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0)])
        self.scene = replace(unsearched(target, board=board, room=3.4), shown=CHEQUERED)
        short, long = board.leaper
        self.question = (
            f"A {name} hops {long} one way and {short} the other. Can it ever reach {at(target)}?"
        )
        why_not = obstacle(Problem(target, board=board))
        if why_not:
            self.answer = self.NO
            self.reason = f"No: {why_not}."
            # The search would never end, and two layers show that it keeps to one colour.
            two_layers_reached = before_round(self.scene, 2)
            self.ends_on = replace(self.scene, position=two_layers_reached, view=None)
        else:
            self.answer = self.YES
            self.reason = f"Yes: it takes {count(recorded(self.scene).hops or 0, 'hop')}."


class Diagnosis(NamedTuple):
    """What is wrong with one of the faulty searches."""

    option: str
    slide_title: str
    reason: str


DIAGNOSES = {
    "clipped": Diagnosis(
        option="Clipped at zero",
        slide_title="Spot the fault: two hops",
        reason="It never stepped below zero, and the short routes do.",
    ),
    "stack": Diagnosis(
        option="Used a stack",
        slide_title="Spot the fault: a stack",
        reason="It dived after the newest pad, so it arrived the long way round.",
    ),
    "manhattan": Diagnosis(
        option="h too large",
        slide_title="Spot the fault: A*",
        reason="Its h overestimates, so A* trusted the wrong pads.",
    ),
    "late-marking": Diagnosis(
        option="Marked too late",
        slide_title="Spot the fault: right, but slow",
        reason="Waiting pads were not yet marked, so they joined the queue again.",
    ),
}


class SpotTheMistake(Choice):
    """Name the mistake in a faulty search, from its picture."""

    title = "What went wrong?"
    question = "This search has one faulty line. Which mistake explains its picture?"
    hint = "Look at which pads it reached, at the numbers on them, and at the legend."
    options = tuple(diagnosis.option for diagnosis in DIAGNOSES.values())

    def __init__(self, random: Random, level: int, algorithm: str) -> None:
        super().__init__()
        diagnosis = DIAGNOSES[algorithm]
        self.answer = diagnosis.option
        self.reason = diagnosis.reason
        self.slide = ("mistakes", diagnosis.slide_title)
        search = SEARCHES[algorithm]
        scene = Scene(search.shows_on, method=Method(algorithm), position=THE_END, step=Unit.LAYER)
        if search.revisits:  # Its fault shows only on the way, so stop short of a near target.
            scene = replace(scene, target=(5, 5))
            two_layers_reached = before_round(scene, 2)
            scene = replace(scene, position=two_layers_reached)
        self.scene = scene
        self.ends_on = scene


class HowManyLimits(Choice):
    """Count the limits under which iterative deepening has reached a pad."""

    title = "Again and again"
    slide = ("deepening", "What the repeats cost")
    hint = "A pad is reached under every limit that is at least its own hops."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        depth = 3 if level == 0 else 4
        target = near_target(random, (depth,), OPEN_BOARD, reach=(5, 4))
        hops = min(level + 1, depth - 2)
        pad = near_target(random, (hops,), OPEN_BOARD, reach=(3, 3))
        scene = Scene(target, method=Method("deepening"), step=Unit.LAYER)
        self.scene = replace(scene, position=before_round(scene, depth))
        self.ends_on = self.scene
        self.outlined = pad
        self.question = (
            f"Iterative deepening has tried the limits 0 to {depth - 1} in vain. "
            f"Under how many of them did it reach {at(pad)}, the outlined pad?"
        )
        self.offer(random, depth - hops, range(depth + 1))
        self.reason = (
            f"{depth - hops}: it is {count(hops, 'hop')} away, "
            f"so every limit from {hops} to {depth - 1} reaches it anew."
        )


class UseCase(NamedTuple):
    """A situation that calls for one search."""

    situation: str
    reason: str
    algorithm: str  # The search in the picture.


USE_CASES = {
    "BFS": UseCase(
        situation="Every hop costs the same, and you want the hops to every pad.",
        reason="BFS gives every pad its fewest hops in one run.",
        algorithm="layers",
    ),
    "A*": UseCase(
        situation="There is one far target, and a safe estimate of the hops left.",
        reason="A* uses the estimate to expand far fewer pads.",
        algorithm="astar",
    ),
    "Deepening": UseCase(
        situation="Hops cost the same, but there is memory for only one route at a time.",
        reason="Iterative deepening can do with that, and pays in repeated work.",
        algorithm="deepening",
    ),
    "Dijkstra’s": UseCase(
        situation="Some hops cost more than others, and there is no estimate.",
        reason="BFS counts hops, not costs. Dijkstra’s takes the cheapest pad first.",
        algorithm="layers",
    ),
}


class WhichSearch(Choice):
    """Choose the search that fits a situation."""

    title = "Which search?"
    slide = ("recap", "Which search, when")
    options = tuple(USE_CASES)
    hint = "Ask what is known about the target, what each hop costs, and what is scarce."

    def __init__(self, random: Random, level: int, answer: str) -> None:
        super().__init__()
        case = USE_CASES[answer]
        self.answer = answer
        self.question = f"{case.situation} Which search fits best?"
        self.reason = case.reason
        target = near_target(random, (4,), OPEN_BOARD)
        self.scene = unsearched(target, Method(case.algorithm, prune=Pruning.NONE))
        if answer == "Dijkstra’s":  # There is no such search to run, so the picture stays as it is.
            self.slide = ("recap", "When hops differ in cost")
            self.ends_on = self.scene
