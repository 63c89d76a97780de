"""Multiple choice on BFS itself. Each question works its answer out by running the search."""

from collections import Counter
from dataclasses import replace
from random import Random

from solver.area import Pruning
from solver.board import Board
from solver.formula import min_knight_moves
from solver.method import Method
from visualizer.course.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    before_round,
    distances,
    near_target,
    pick,
    recorded,
    shuffled,
)
from visualizer.course.exercises.choices import CHEQUERED, Choice, WrongOption, opening_scene
from visualizer.scene import CHESSBOARD, Scene, Unit
from visualizer.words import at, count


class HowManyHops(Choice):
    title = "How many hops?"
    slide = ("near", "Next door")

    def __init__(self, random: Random, level: int, *, in_corner: bool = False) -> None:
        super().__init__()
        board = Board(size=CHESSBOARD) if in_corner else OPEN_BOARD
        hops = pick(random, (2, 3) if level == 0 else (3, 4))
        target = near_target(random, (hops,), board, reach=(3 + level, 3))
        self.scene = replace(opening_scene(target, board=board), shown=CHEQUERED)
        where = " on this 8×8 board" if in_corner else ""
        self.question = (
            f"What is the smallest number of hops from the start to {at(target)}{where}?"
        )
        self.offer(random, hops, {guess: self._wrong_option(guess, hops) for guess in range(1, 7)})
        if hops % 2 == 1:
            colour = "the other colour, so the count is odd"
        else:
            colour = "the start’s colour, so the count is even"
        self.reason = f"It takes {hops} hops. The target has {colour}."
        if in_corner:
            self.scene = replace(self.scene, view=None)
            self.slide = "boards", "In the corner"

    @staticmethod
    def _wrong_option(guess: int, hops: int) -> WrongOption:
        guessed = count(guess, "hop")
        if guess % 2 != hops % 2:
            colour = "the other colour" if guess % 2 == 1 else "the start’s colour"
            hint = f"Every hop changes colour, so a route of {guessed} ends on {colour}."
            return WrongOption("mixed up odd and even", f"{hint} Look at the colour of the target.")
        if guess < hops:
            hint = f"The colours allow {guessed}, but no route is that short. Try to draw it."
            return WrongOption(kind="counted too few hops", hint=hint)
        hint = f"The colours allow {guessed}, but there is a shorter route."
        return WrongOption(kind="missed a shorter route", hint=hint)


class NextLayerSize(Choice):
    title = "How large is a layer?"
    slide = ("reached", "How layers grow")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        layer = pick(random, (6, 7, 8)) + level
        sizes = Counter(distances(OPEN_BOARD, layer + 1).values())
        target = (2 * layer + 4, 0)  # Beyond the layers in question.
        scene = Scene(target, method=UNPRUNED, step=Unit.LAYER)
        self.scene = replace(scene, position=before_round(scene, layer))
        self.answer_scene = replace(scene, position=before_round(scene, layer + 1))
        size = sizes[layer]
        growth = size - sizes[layer - 1]
        self.question = (
            f"Layer {layer - 1} holds {sizes[layer - 1]} pads, and layer {layer} holds {size}. "
            f"How many will layer {layer + 1} hold?"
        )
        compare = "How much larger was the last layer than the one before?"
        wrong_options = {
            size: WrongOption(
                kind="thought that the layers stop growing",
                hint=f"The layers still grow. {compare}",
            ),
            size + 8: WrongOption(
                kind="added too few pads",
                hint=f"A layer gains more than 8 pads. {compare}",
            ),
            2 * size: WrongOption("doubled the layer", f"The layers do not double. {compare}"),
            8 * size: WrongOption(
                kind="counted every hop as a new pad",
                hint=f"That counts every hop, but most land on pads already reached. {compare}",
            ),
        }
        self.offer(random, sizes[layer + 1], wrong_options)
        self.reason = (
            f"{sizes[layer + 1]}: each layer is {growth} pads larger, "
            "since most hops land on pads already reached."
        )


class IsTheBoxEnough(Choice):
    title = "Is the box enough?"
    slide = ("box", "How wide a margin?")
    SHORTEST = "A shortest route"
    LONGER = "Only a longer route"
    NO_ROUTE = "No route at all"
    options = (SHORTEST, LONGER, NO_ROUTE)

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        # Pick the answer first and then a case that fits, so that all answers are equally likely.
        self.answer = pick(random, self.options)
        targets = [(x, y) for x in range(5) for y in range(4) if min_knight_moves(x, y) > 1]
        # A wider box always holds a shortest route, so it would leave nothing to work out.
        cases = [(target, margin) for target in targets for margin in (0, 1)]
        for target, margin in shuffled(random, cases):
            scene = opening_scene(target, Method(prune=Pruning.BOX, margin=margin), room=3)
            hops = recorded(scene).hops
            fewest = min_knight_moves(*target)
            if self._outcome(hops, fewest) == self.answer:
                break
        self.scene = scene
        self.question = f"The box has margin {margin}. What route will BFS find to {at(target)}?"
        inside = "there is no route" if hops is None else f"the best is {count(hops, 'hop')}"
        self.reason = f"Inside the box {inside}; with no box, the fewest is {fewest}."
        self.wrong_options = self._wrong_options(fewest)

    def _wrong_options(self, fewest: int) -> dict[str, WrongOption]:
        """What is wrong with each option, if it is not the answer."""
        if self.answer == self.NO_ROUTE:
            hint = "Follow every hop that stays inside the box. Does any lead to the target?"
            wrong = WrongOption(kind="saw a route where the box has none", hint=hint)
            return {self.SHORTEST: wrong, self.LONGER: wrong}
        unboxed = f"With no box, the fewest is {count(fewest, 'hop')}."
        return {
            self.SHORTEST: WrongOption(
                kind="trusted a box that is too small",
                hint=f"{unboxed} Does any route that short stay inside the box?",
            ),
            self.LONGER: WrongOption(
                kind="missed a shortest route inside the box",
                hint=f"{unboxed} Must every route that short leave the box?",
            ),
            self.NO_ROUTE: WrongOption(
                kind="missed a route inside the box",
                hint="The box does hold a route. Find it, and ask if leaving the box saves hops.",
            ),
        }

    def _outcome(self, hops: int | None, fewest: int) -> str:
        if hops is None:
            return self.NO_ROUTE
        return self.LONGER if hops > fewest else self.SHORTEST
