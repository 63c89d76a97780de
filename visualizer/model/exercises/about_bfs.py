"""Multiple choice on BFS itself. Each question works its answer out by running the search."""

from collections import Counter
from dataclasses import replace
from random import Random

from solver.area import Pruning
from solver.board import Board
from solver.formula import min_knight_moves
from solver.method import Method
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    distances,
    near_target,
    pick,
    recorded,
    shuffled,
)
from visualizer.model.exercises.choices import CHEQUERED, Choice, unsearched
from visualizer.scene import CHESSBOARD, Scene, Unit
from visualizer.words import at, count


class HowManyHops(Choice):
    title, slide = "How many hops?", ("near", "Next door")
    hint = (
        "Every hop changes colour, so the target’s colour tells whether the count is odd or even."
    )

    def __init__(self, random: Random, level: int, in_corner: bool = False) -> None:
        super().__init__()
        board = Board(size=CHESSBOARD) if in_corner else OPEN_BOARD
        target = near_target(random, ((2,), (3,), (4,))[level], board, (3 + level, 3))
        hops = distances(board, 4)[target]
        self.scene = replace(unsearched(target, board=board), shown=CHEQUERED)
        where = " on this 8×8 board" * in_corner
        self.question = f"What is the fewest hops from the start to {at(target)}{where}?"
        self.offer(random, hops, range(1, 6))
        colour = (
            "the other colour, so the count is odd"
            if hops % 2
            else "the start’s colour, so the count is even"
        )
        self.reason = f"It takes {hops} hops. The target has {colour}."
        if in_corner:
            self.scene = replace(self.scene, view=None)
            self.slide = "boards", "In the corner"


class NextLayerSize(Choice):
    title, slide = "How large is a layer?", ("reached", "How layers grow")
    hint = "Layers do not multiply here: far enough out, each is a fixed amount larger."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        layer = pick(random, (6, 7, 8)) + level
        sizes = Counter(distances(OPEN_BOARD, layer + 1).values())
        scene = Scene((2 * layer + 4, 0), method=UNPRUNED, step=Unit.LAYER)
        rounds = recorded(scene).trace.round_steps
        self.scene, self.ends_on = (
            replace(scene, position=rounds[n] - 1) for n in (layer, layer + 1)
        )
        size, growth = sizes[layer], sizes[layer] - sizes[layer - 1]
        self.question = (
            f"Layer {layer - 1} holds {sizes[layer - 1]} pads, and layer {layer} holds {size}. "
            f"How many will layer {layer + 1} hold?"
        )
        self.offer(random, sizes[layer + 1], (size, size + 8, 2 * size, 8 * size))
        self.reason = (
            f"{sizes[layer + 1]}: each layer is {growth} pads larger, "
            "since most hops land on pads already reached."
        )


class IsTheBoxEnough(Choice):
    title, slide = "Is the box enough?", ("box", "How wide a margin?")
    hint = "Find a shortest route yourself, and see how far outside the ends it has to swing."
    options = ("A shortest route", "Only a longer one", "No route at all")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        self.answer = pick(random, self.options)
        cases = shuffled(
            random, [((x, y), m) for x in range(5) for y in range(4) for m in range(3) if x or y]
        )
        for target, margin in cases:
            scene = unsearched(target, Method(prune=Pruning.BOX, margin=margin), room=3)
            hops, fewest = recorded(scene).hops, min_knight_moves(*target)
            if self.options[2 if hops is None else hops > fewest] == self.answer:
                break
        self.scene = scene
        self.question = (
            f"BFS keeps to the box, whose margin is {margin}. What will it find to {at(target)}?"
        )
        inside = "there is no route" if hops is None else f"the best is {count(hops, 'hop')}"
        self.reason = f"Inside the box {inside}; with no box, the fewest is {fewest}."
