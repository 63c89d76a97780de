"""Multiple choice on the other searches and pieces, and on the classic mistakes."""

from dataclasses import replace
from random import Random

from solver.area import Pruning
from solver.board import ORIGIN, Board, Problem
from solver.formula import lower_bound, min_knight_moves
from solver.method import Method
from solver.reachability import obstacle
from solver.searches import SEARCHES
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    Overlay,
    SlideName,
    after_each_expansion,
    near_target,
    pick,
    recorded,
)
from visualizer.model.exercises.choices import CHEQUERED, Choice, unsearched
from visualizer.model.recording.moment import Moment
from visualizer.model.stage.framing import around
from visualizer.scene import THE_END, Scene, Show, Unit
from visualizer.words import at, count, leaper_name


class WhereTheyMeet(Choice):
    title, slide = "The sides meet", ("both-ends", "Meet in the middle")
    hint = (
        "Add the outlined pad’s number, the hop itself, and the number on the pad where it lands."
    )

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (3 + level, 4 + level), OPEN_BOARD, (10, 3))
        scene = Scene(target, method=Method("bidirectional"))
        run = recorded(scene)
        moment = Moment(run, len(run.trace) - 2)
        pad, landing, hops = (
            moment.marks.pad(moment.current or 0),
            moment.tried[-1][0],
            run.hops or 0,
        )
        own = moment.marks.cost[moment.current or 0]
        self.scene = replace(
            scene, position=moment.step, view=around([ORIGIN, target, pad, landing], 2.4)
        )
        self.question = (
            f"Each pad shows its hops from its own end. The hop from {at(pad)} to {at(landing)} "
            "lands on the other side. How many hops is the whole route?"
        )
        self.offer(random, hops, (own, hops - 1, hops + 1, hops + 2))
        self.reason = (
            f"{own} + 1 + {hops - own - 1} = {hops} hops, counting the hop that joins the sides."
        )


class WorkOutF(Choice):
    title, slide = "Work out f", ("astar", "Look toward the target")
    hint = "f = g + h. Its g is one more than that of the pad being expanded."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (4, 5), OPEN_BOARD, (7, 4))
        scene = Scene(target, method=Method("astar"), shown=frozenset({Show.ESTIMATES}))
        done = after_each_expansion(recorded(scene), level, level + 1)[0]
        before = Moment(done.run, done.step - len(done.tried))
        pad, g = done.marks.pad(done.current or 0), done.marks.cost[done.current or 0]
        landing = pick(
            random, [to for to, _ in done.tried if before.mark_at(to) is None and to != target]
        )
        h = lower_bound(done.problem)(landing)
        self.scene = replace(scene, position=before.step, view=around([pad, target], 2.4))
        self.ends_on, self.outlined = replace(self.scene, position=done.step), landing
        self.question = (
            f"A* is expanding {at(pad)}, whose g is {g}, and each unreached pad shows its h. "
            f"What f will {at(landing)} get?"
        )
        self.offer(random, g + 1 + h, (h, g + h, g + 2 + h, g + 3 + h, g + 1))
        self.reason = f"Its g is {g + 1} and its h is {h}, so its f is {g + 1 + h}."


class IsItAdmissible(Choice):
    title, slide = "Is it admissible?", ("astar", "What makes a heuristic safe")
    hint = "Work out the estimate for the ringed pad, and hold it against the fewest hops."
    options = ("It overestimates here", "It does not, here")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = x, y = near_target(random, (2, 3), OPEN_BOARD, (5, 4))
        far, both, hops = max(abs(x), abs(y)), abs(x) + abs(y), min_knight_moves(x, y)
        rules = {
            "|dx| + |dy|": both,
            "the larger of |dx| and |dy|": far,
            "(|dx| + |dy|) ÷ 3, rounded down": both // 3,
        }
        is_safe = pick(random, (False, True))
        rule = pick(random, [one for one in rules if (rules[one] <= hops) == is_safe] or [*rules])
        self.scene, self.answer = unsearched(target), self.options[rules[rule] <= hops]
        self.question = (
            f"Take h = {rule}. From the start to {at(target)}, does it overestimate the hops?"
        )
        self.reason = (
            f"It gives {rules[rule]}, and the fewest is {hops}. An admissible h never gives more."
        )


class CanItGetThere(Choice):
    title, slide = "Can it get there?", ("boards", "The camel’s journey")
    hint = "Try one hop, and see whether it changes the colour of the square."
    options = ("Yes, in time", "No, never")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        board = Board(pick(random, [(1, 3), (1, 3), (2, 3), (1, 4)]))
        target = pick(random, [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0)])
        reason = obstacle(Problem(target, board=board))
        self.scene, self.answer = (
            replace(unsearched(target, board=board, room=3.4), shown=CHEQUERED),
            self.options[bool(reason)],
        )
        short, long = board.leaper
        self.question = (
            f"A {leaper_name(board)} hops {long} one way and {short} the other. "
            f"Can it ever reach {at(target)}?"
        )
        if reason:
            self.ends_on, self.reason = (
                replace(self.scene, position=83, view=None),
                f"No: {reason}.",
            )
        else:
            self.reason = f"Yes: it takes {count(recorded(self.scene).hops or 0, 'hop')}."


class SpotTheMistake(Choice):
    title = "What went wrong?"
    SIGNS = {  # noqa: RUF012
        "clipped": (
            "Clipped at zero",
            "Spot the fault: two hops",
            "It never stepped below zero, and the short routes do.",
        ),
        "stack": (
            "Used a stack",
            "Spot the fault: a stack",
            "It dived after the newest pad, so it arrived the long way round.",
        ),
        "manhattan": (
            "h too large",
            "Spot the fault: A*",
            "Its h overestimates, so A* trusted the wrong pads.",
        ),
        "late-marking": (
            "Marked too late",
            "Spot the fault: right, but slow",
            "Waiting pads were not yet marked, so they joined the queue again.",
        ),
    }
    hint = "Look at which pads it reached, at the numbers on them, and at the legend."

    def __init__(self, random: Random, level: int, name: str) -> None:
        super().__init__()
        self.answer, slide, self.reason = self.SIGNS[name]
        self.slide, self.options = ("mistakes", slide), [signs[0] for signs in self.SIGNS.values()]
        target = SEARCHES[name].shows_on
        self.scene = self.ends_on = Scene(
            target, method=Method(name), position=THE_END, step=Unit.LAYER
        )
        if SEARCHES[name].revisits:  # Its fault shows only on the way.
            self.scene = self.ends_on = replace(self.scene, target=(5, 5), position=83)
        self.question = "This search has one faulty line. Which mistake explains its picture?"

    def overlay(self) -> Overlay:
        return Overlay(self.result is None)


class HowManyLimits(Choice):
    title, slide = "Again and again", ("deepening", "What the repeats cost")
    hint = "A pad is reached under every limit that is at least its own hops."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (3 + bool(level),), OPEN_BOARD, (5, 4))
        depth = min_knight_moves(*target)
        self.outlined = pad = near_target(random, (min(level + 1, depth - 2),), OPEN_BOARD, (3, 3))
        own = min_knight_moves(*pad)
        scene = Scene(target, method=Method("deepening"), step=Unit.LAYER)
        self.scene = self.ends_on = replace(
            scene, position=recorded(scene).trace.round_steps[depth] - 1
        )
        self.question = (
            f"Iterative deepening has tried the limits 0 to {depth - 1} in vain. "
            f"Under how many of them did it reach {at(pad)}, the outlined pad?"
        )
        self.offer(random, depth - own, range(depth + 1))
        self.reason = (
            f"{depth - own}: it is {count(own, 'hop')} away, "
            f"so every limit from {own} to {depth - 1} reaches it anew."
        )


class WhichSearch(Choice):
    title = "Which search?"
    options = ("BFS", "A*", "Deepening", "Dijkstra’s")
    hint = "Ask what is known about the target, what each hop costs, and what is scarce."
    NEEDS = (
        (
            "Every hop costs the same, and you want the hops to every pad.",
            "BFS gives every pad its fewest hops in one run.",
            "layers",
        ),
        (
            "There is one far target, and a safe estimate of the hops left.",
            "A* uses the estimate to expand far fewer pads.",
            "astar",
        ),
        (
            "Hops cost the same, but there is memory for only one route at a time.",
            "Iterative deepening can do with that, and pays in repeated work.",
            "deepening",
        ),
        (
            "Some hops cost more than others, and there is no estimate.",
            "BFS counts hops, not costs. Dijkstra’s takes the cheapest pad first.",
            "layers",
        ),
    )

    def __init__(self, random: Random, level: int, need: int) -> None:
        super().__init__()
        situation, self.reason, name = self.NEEDS[need]
        self.slide: SlideName = (
            "recap",
            "When hops differ in cost" if need == 3 else "Which search, when",
        )
        self.scene = unsearched(near_target(random, (4,), OPEN_BOARD), Method(name, Pruning.NONE))
        self.question, self.answer = f"{situation} Which search fits best?", self.options[need]
        self.ends_on = self.scene if need == 3 else None
