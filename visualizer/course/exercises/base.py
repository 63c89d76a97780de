"""The base class of all exercises, and helpers that build their scenes and sentences."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from solver.area import Pruning
from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.hidden_answers import Hidden
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.scene import Cells, Scene
from visualizer.session.view import Result
from visualizer.words import at

Item = TypeVar("Item")
SlideName = tuple[str, str]  # A lesson's name, and the title of one of its slides.

OPEN_BOARD = Board()
UNPRUNED = Method(prune=Pruning.NONE)


class Mistake(NamedTuple):
    kind: str  # A few words for the summary, as in "missed a pad".
    detail: str  # What happened this time, as in "you missed (2, 1)".


class Exercise:
    """One question, and the learner's progress with it.

    A subclass is made from a `Random` and a `level` from 0 to 2, and sets the attributes below.
    """

    title: str
    slide: SlideName  # The slide that explains it.
    question: str
    advice: str  # How to answer in the window.
    reason: str  # The answer, and why.
    scene: Scene
    hides_clues = False  # Whether the search's own colours and legend would give the answer away.
    options: Sequence[str] = ()
    show_label = "Show the answer"
    queue_ends = ("The queue: front", "back")  # The labels at the two ends of `queue`.

    def __init__(self) -> None:
        self.result: Result | None = None
        self.faults: list[Mistake] = []
        self._has_failed = False
        self._message = ""
        self._is_correction = False

    @property
    def is_open(self) -> bool:
        return self.result is None

    @property
    def hidden(self) -> Hidden:
        """How much of the search the board must hide."""
        if not self.is_open:
            return Hidden.NOTHING
        return Hidden.ORDER if self.hides_clues else Hidden.DETAILS

    @property
    def feedback(self) -> tuple[str, bool | None]:
        """What to tell the learner, with True for praise, False for a correction, or else None."""
        if self.result in (Result.RIGHT, Result.RIGHT_WITH_HELP):
            return self._message, True
        if self._is_correction:
            return self._message, False
        return self._message or self.advice, None

    @property
    def on_paper(self) -> str:
        return self.question

    @property
    def key(self) -> str:
        """The answer in words, since marks on a board are hard to read in grey."""
        return self.reason

    @property
    def submits(self) -> str:
        """The label of the button that submits an answer, or "" if no button is needed now."""
        return ""

    @property
    def has_answer(self) -> bool:
        """Whether there is a new answer to submit. An empty answer does not use up a try."""
        return True

    @property
    def queue(self) -> list[tuple[Pad, int, str]] | None:
        return None

    @property
    def table(self) -> Cells:
        """The table for a worksheet, if any. Its cells are blank until the exercise ends."""
        return ()

    def offers(self, option: str) -> bool:
        """Whether `option` can still be chosen. A wrong option cannot be chosen twice."""
        return True

    def overlay(self) -> AnswerMarks:
        return AnswerMarks()

    def choose(self, pad: Pad) -> None:
        """Respond to a click on `pad`."""

    def pick_option(self, number: int) -> None:
        """Respond to a press of one of `options`."""

    def submit(self) -> None:
        """Respond to a press of the button that `submits` names."""

    def reveal(self) -> None:
        """Change the scene to show the answer. Not needed if the overlay shows the answer."""

    def take_key(self, key: str) -> bool:
        """Take a typed character, or Backspace, and say whether it was used."""
        return False

    def show_answer(self) -> None:
        """Respond to the button that shows the answer, or the next part of the answer."""
        self.give_up()

    def give_up(self) -> None:
        self._end(Result.GIVEN_UP, self.reason)

    def say(self, words: str, *, is_correction: bool = False) -> None:
        self._message = words
        self._is_correction = is_correction

    def succeed(self) -> None:
        result = Result.RIGHT_WITH_HELP if self.faults else Result.RIGHT
        self._end(result, f"Right. {self.reason}")

    def fail(self, faults: Sequence[Mistake], hint: str) -> None:
        """Record a wrong answer. Show `hint` the first time, and end the exercise the second."""
        self.faults += faults
        if not self._has_failed:
            self._has_failed = True
            self.say(f"Not yet. {hint} Try again.", is_correction=True)
        else:
            details = "; ".join(fault.detail for fault in faults)
            self._end(Result.WRONG, f"Not quite: {details}. {self.reason}", is_correction=True)

    def _end(self, result: Result, words: str, *, is_correction: bool = False) -> None:
        self.result = result
        self.say(words, is_correction=is_correction)
        self.reveal()


def pick(random: Random, items: Sequence[Item]) -> Item:
    # Of all Random's methods, only random() is promised to repeat on every version of Python.
    return items[int(random.random() * len(items))]


def shuffled(random: Random, items: Sequence[Item]) -> list[Item]:
    """`items` in a random order, which is the same on every version of Python."""
    return sorted(items, key=lambda _: random.random())


def as_sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."


def hop_rule(board: Board) -> str:
    return f"A hop goes {max(board.leaper)} pads one way and {min(board.leaper)} the other."


def as_route(pads: Sequence[Pad]) -> str:
    return " → ".join(map(at, pads))


def distances(board: Board, depth: int, start: Pad = ORIGIN) -> dict[Pad, int]:
    """The hops to every pad within `depth`, in the order that BFS reaches them."""
    found = {start: 0}
    layer = [start]
    for hops in range(1, depth + 1):
        next_layer = []
        for pad in layer:
            for landing in board.landings(pad):
                if landing not in found and board.is_free(landing):
                    found[landing] = hops
                    next_layer.append(landing)
        layer = next_layer
    return found


def near_target(random: Random, hops: Sequence[int], board: Board, reach: Pad = (6, 4)) -> Pad:
    reach_x, reach_y = reach
    targets = []
    for (x, y), distance in distances(board, max(hops)).items():
        if distance in hops and abs(x) <= reach_x and abs(y) <= reach_y:
            targets.append((x, y))
    return pick(random, targets)


def recorded(scene: Scene) -> SearchRun:
    assert scene.problem
    return SearchRun(scene.problem, scene.method).finish()


def before_round(scene: Scene, number: int) -> int:
    """The position just before the scene's search begins round `number`.

    In BFS, all of layer `number` is then reached, and none of it is expanded. The search is
    recorded no further, since it may never end.
    """
    assert scene.problem
    run = SearchRun(scene.problem, scene.method)
    while len(run.trace.round_steps) <= number and not run.is_done:
        run.work()
    return run.trace.round_steps[number] - 1


def at_last_hop(run: SearchRun) -> Moment:
    """The moment of the hop that completes the route. Only the step END comes after it."""
    return Moment(run, len(run.trace) - 2)


def after_each_expansion(run: SearchRun, first: int, stop: int) -> list[Moment]:
    """The moment at which each expansion in `range(first, stop)` has tried all its hops."""
    whole = range(len(run.trace.expansion_steps) - 1)  # The last one may stop at the target.
    return [Moment(run, run.trace.last_hop_of(expansion)) for expansion in whole[first:stop]]


def before_its_hops(moment: Moment) -> Moment:
    return Moment(moment.run, moment.step - len(moment.tried))


def expanding(moment: Moment) -> tuple[Pad, int]:
    """The pad being expanded, and its cost."""
    mark = moment.current or 0
    return moment.marks.pad(mark), moment.marks.cost[mark]
