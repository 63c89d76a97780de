"""Multiple choice on the other searches, and on other leapers."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver import shortest_route
from solver.area import Pruning
from solver.board import LEAPERS, ORIGIN, Board, Problem
from solver.formula import min_knight_moves
from solver.method import Method
from solver.reachability import obstacle
from visualizer.course.exercises.base import (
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
from visualizer.course.exercises.choices import CHEQUERED, ROOM, Choice, WrongOption, opening_scene
from visualizer.replay.stage.framing import around
from visualizer.scene import Scene, Show, Unit
from visualizer.words import at, count


class WhereTheyMeet(Choice):
    title = "The sides meet"
    slide = ("both-ends", "Meet in the middle")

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
        too_many = WrongOption(
            kind="counted too many hops",
            hint="That is too many. Only one hop lies between the two pads, and it counts once.",
        )
        wrong_options = {
            this_side: WrongOption(
                kind="counted only one side",
                hint=f"That reaches only {at(pad)}. The route goes on, across the other side.",
            ),
            hops - 1: WrongOption(
                kind="left out the joining hop",
                hint="That adds the two pads’ numbers. Neither counts the hop between them.",
            ),
            hops + 1: too_many,
            hops + 2: too_many,
        }
        self.offer(random, hops, wrong_options)
        self.reason = (
            f"{this_side} + 1 + {other_side} = {hops} hops, counting the hop that joins the sides."
        )


class WorkOutF(Choice):
    title = "Work out f"
    slide = ("astar", "A* and its heap")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = near_target(random, (4, 5), OPEN_BOARD, reach=(7, 4))
        scene = Scene(target, method=Method("astar"), shown=frozenset({Show.ESTIMATES}))
        after = after_each_expansion(recorded(scene), level, level + 1)[0]
        before = before_its_hops(after)
        pad, g = expanding(after)
        new_pads = [to for to, _ in after.tried if before.mark_at(to) is None and to != target]
        landing = pick(random, new_pads)
        h = int(after.trace.area.estimate_to(after.problem.target)(landing))
        self.scene = replace(scene, position=before.step, view=around([pad, target], ROOM))
        self.answer_scene = replace(self.scene, position=after.step)
        self.outlined = landing
        self.question = (
            f"A* is expanding {at(pad)}, whose g is {g}, and each unreached pad shows its h. "
            f"What f will {at(landing)} get?"
        )
        too_much = WrongOption(
            kind="added too much to g",
            hint="That is too much. A hop adds just 1 to g, however far it flies, and f = g + h.",
        )
        # If two mistakes give the same number, the later entry wins. It is the likelier mistake.
        wrong_options = {
            g + 1: WrongOption("left out h", "That is its g alone. f = g + h, so add its h."),
            g + h: WrongOption(
                kind="left the last hop out of g",
                hint=f"That uses the g of {at(pad)}, but {at(landing)} is one hop farther.",
            ),
            h: WrongOption("left out g", "That is its h alone. f = g + h, so add its hops so far."),
            g + 2 + h: too_much,
            g + 3 + h: too_much,
        }
        self.offer(random, g + 1 + h, wrong_options)
        self.reason = f"Its g is {g + 1} and its h is {h}, so its f is {g + 1 + h}."


class IsItAdmissible(Choice):
    title = "Is it admissible?"
    slide = ("astar", "What makes a heuristic safe")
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
        # Pick the answer first, and then a rule that fits, if there is such a rule.
        wants_too_high = pick(random, (True, False))
        fitting = [rule for rule, h in estimates.items() if (h > hops) == wants_too_high]
        rule = pick(random, fitting or list(estimates))
        h = estimates[rule]
        self.scene = opening_scene(target)
        self.answer = self.TOO_HIGH if h > hops else self.NOT_TOO_HIGH
        self.question = (
            f"The target, {at(target)}, lies dx pads across from the start and dy up. "
            f"Take h = {rule}. Does it overestimate the hops?"
        )
        self.wrong_options = {
            self.TOO_HIGH: WrongOption(
                kind="thought that h overestimates",
                hint=f"Here h is {h}. It overestimates only if some route takes fewer hops.",
            ),
            self.NOT_TOO_HIGH: WrongOption(
                kind="missed an overestimate",
                hint=f"Here h is {h}. Look for a route with fewer hops than that.",
            ),
        }
        self.reason = f"It gives {h}, and the fewest is {hops}. An admissible h never gives more."


class CanItGetThere(Choice):
    title = "Can it get there?"
    slide = ("boards", "The camel’s journey")
    YES = "Yes, in time"
    NO = "No, never"
    options = (YES, NO)

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        # Only the camel has pads that it cannot reach, so it is picked twice as often.
        name = pick(random, ("camel", "camel", "zebra", "giraffe"))
        board = Board(leaper=LEAPERS[name])
        target = pick(random, [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0)])
        self.scene = replace(opening_scene(target, board=board, room=3.4), shown=CHEQUERED)
        short, long = board.leaper
        self.question = (
            f"A {name} hops {long} one way and {short} the other. Can it ever reach {at(target)}?"
        )
        if name == "camel":
            hint = "A camel keeps to one colour. Compare the target’s colour with the start’s."
        else:
            hint = f"Unlike a camel, a {name} changes colour with every hop."
        wrong = WrongOption(kind="misread the colours", hint=hint)
        self.wrong_options = {self.YES: wrong, self.NO: wrong}
        why_not = obstacle(Problem(target, board=board))
        if why_not:
            self.answer = self.NO
            self.reason = f"No: {why_not}."
            # The search would never end, and two layers show that it keeps to one colour.
            two_layers_reached = before_round(self.scene, 2)
            self.answer_scene = replace(self.scene, position=two_layers_reached, view=None)
        else:
            self.answer = self.YES
            self.reason = f"Yes: it takes {count(recorded(self.scene).hops or 0, 'hop')}."


class HowManyLimits(Choice):
    title = "Again and again"
    slide = ("deepening", "What the repeats cost")
    hides_clues = True  # The legend would show which pads were reached more than once.

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        depth = 3 + level
        target = near_target(random, (depth,), OPEN_BOARD, reach=(5 + level, 4))
        hops = pick(random, range(1, depth))
        pad = near_target(random, (hops,), OPEN_BOARD, reach=(3, 3))
        scene = Scene(target, method=Method("deepening"), step=Unit.LAYER)
        self.scene = replace(scene, position=before_round(scene, depth))
        self.answer_scene = self.scene
        self.outlined = pad
        self.question = (
            f"Iterative deepening has failed with the limits 0 to {depth - 1}. "
            f"Under how many of them did it reach {at(pad)}, the outlined pad?"
        )
        answer = depth - hops
        wrong = {guess: self._wrong_option(guess, answer, hops) for guess in range(depth + 1)}
        self.offer(random, answer, wrong)
        self.reason = (
            f"{answer}: it is {count(hops, 'hop')} away, "
            f"so each limit of {hops} or more reaches it again."
        )

    @staticmethod
    def _wrong_option(guess: int, answer: int, hops: int) -> WrongOption:
        if guess == 0:
            hint = "It shows a number, so the search did reach it. Which limits go that deep?"
            return WrongOption(kind="thought that the pad was not reached", hint=hint)
        if guess == 1:
            hint = "For each new limit, the search starts again. So it reaches near pads again."
            return WrongOption(kind="forgot that each limit starts again", hint=hint)
        if guess < answer:
            why = f"Even the limit {hops} reaches it, and so does each higher one."
            hint = f"That is too few. {why}"
            return WrongOption(kind="left out a limit that reaches it", hint=hint)
        hint = f"That is too many. It is {count(hops, 'hop')} away, so a lower limit stops short."
        return WrongOption(kind="counted a limit that stops short", hint=hint)


class UseCase(NamedTuple):
    situation: str
    reason: str
    hint: str  # Shown if the learner chooses this search for another situation.
    algorithm: str  # The search in the picture.


STORM_COST = 5
USE_CASES = {
    "BFS": UseCase(
        situation="Every hop costs the same, and you want the hops to every pad.",
        reason="BFS gives every pad its fewest hops in one run.",
        hint="BFS counts hops, and spreads in every direction. Does that suit this case?",
        algorithm="layers",
    ),
    "Both ends": UseCase(
        situation="Hops cost the same and can be flown backward. There is one target, "
        "and no estimate.",
        reason="A search from both ends goes only half as deep on each side.",
        hint="Both ends needs one target and equal costs, and uses no estimate.",
        algorithm="bidirectional",
    ),
    "A*": UseCase(
        situation="There is one target, and an admissible estimate of the hops left.",
        reason="A* uses the estimate to expand far fewer pads.",
        hint="A* gains only from an estimate of the hops to one target. Is there one here?",
        algorithm="astar",
    ),
    "Dijkstra’s": UseCase(
        situation="Some hops cost more than others, and there is no estimate.",
        reason="BFS counts hops, not costs. Dijkstra’s takes the cheapest pad first.",
        hint="Dijkstra’s gains only where hops differ in cost. Do they here?",
        algorithm="dijkstra",
    ),
}


class WhichSearch(Choice):
    title = "Which search?"
    slide = ("recap", "Which search, when")
    options = tuple(USE_CASES)

    def __init__(self, random: Random, level: int, answers: Sequence[str] = options) -> None:
        super().__init__()
        self.answer = pick(random, answers)
        case = USE_CASES[self.answer]
        self.question = f"{case.situation} Which search fits best?"
        self.reason = case.reason
        self.wrong_options = {
            option: WrongOption(kind=f"chose “{option}” for “{self.answer}”", hint=other.hint)
            for option, other in USE_CASES.items()
        }
        target = near_target(random, (4,), OPEN_BOARD)
        self.scene = opening_scene(target, Method(case.algorithm, prune=Pruning.NONE))
        if self.answer == "Dijkstra’s":
            stormy = OPEN_BOARD.with_storms(shortest_route(*target)[1:-1], cost=STORM_COST)
            self.scene = replace(self.scene, board=stormy)
            self.slide = ("astar", "Edges with costs")
