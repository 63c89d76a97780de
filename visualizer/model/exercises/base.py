"""What every exercise offers: a picture, a question, a second try after a hint, and a reason."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple, TypeVar

from solver.area import Pruning
from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from visualizer.model.looks import Look
from visualizer.model.recording.moment import Moment
from visualizer.model.recording.run import Run
from visualizer.scene import Scene
from visualizer.words import at, listed

Item = TypeVar("Item")
SlideName = tuple[str, str]  # A lesson's name, and the title of one of its slides.

MOST_NAMED = 4
OPEN_BOARD, UNPRUNED = Board(), Method(prune=Pruning.NONE)


class Overlay(NamedTuple):
    """A learner's answer on the board, and its marking."""

    is_open: bool  # Not yet answered.
    shows_target: bool = True
    current: Pad | None = None
    picked: Sequence[Pad] = ()
    right: Sequence[Pad] = ()
    wrong: Sequence[Pad] = ()
    missed: Sequence[Pad] = ()
    path: Sequence[Pad] = ()  # The learner's own route.
    is_flying: bool = False
    best: Sequence[Pad] = ()  # A shortest route, where theirs was not one.
    way_back: Sequence[tuple[Pad, int]] = ()  # Each pad with its hops.
    pads: Sequence[tuple[Pad, Look, int]] = ()  # Of a search run by hand.
    links: Sequence[tuple[Pad, Pad]] = ()


class Result(Enum):
    RIGHT = auto()
    RIGHT_WITH_HELP = auto()
    WRONG = auto()


class Exercise(ABC):
    """`level` runs from 0 to 2. A subclass sets the attributes below when it is made."""

    title: str
    slide: SlideName  # The one that explains it.
    question: str
    advice: str  # How to answer in the window.
    reason: str  # The answer, and why.
    scene: Scene
    shows_turns = True  # Whether waiting pads are coloured by their turn.
    options: Sequence[str] = ()

    def __init__(self) -> None:
        self.result: Result | None = None
        self.faults: list[str] = []
        self._said, self._is_bad_news = "", False

    @property
    def feedback(self) -> tuple[str, bool | None]:
        """What to tell the learner, and whether it is praise, a correction or neither."""
        if self.result in (Result.RIGHT, Result.RIGHT_WITH_HELP):
            return self._said, True
        return self._said or self.advice, False if self._is_bad_news else None

    @property
    def on_paper(self) -> str:
        return self.question

    @property
    def key(self) -> str:
        """The answer in words, since marks on a board are hard to read in grey."""
        return self.reason

    @property
    def submits(self) -> str:
        """The label of the button that hands an answer in, if it needs one now."""
        return ""

    @property
    def has_answer(self) -> bool:
        """Whether there is anything new to hand in. Handing in nothing costs no try."""
        return True

    @property
    def queue(self) -> list[tuple[Pad, int]] | None:
        return None

    def overlay(self) -> Overlay:
        return Overlay(self.result is None)

    def choose(self, pad: Pad) -> None:  # noqa: B027 (Some are answered by a button.)
        """The learner clicked a pad."""

    def pick_option(self, number: int) -> None:  # noqa: B027
        """The learner pressed one of `options`."""

    def submit(self) -> None:  # noqa: B027
        """The learner pressed the button that `submits` names."""

    @abstractmethod
    def reveal(self) -> None:
        """Change the picture to show the answer."""

    def give_up(self) -> None:
        self.faults = self.faults or ["You asked for the answer"]
        self._end(Result.WRONG, self.reason, is_bad_news=False)

    def say(self, words: str, is_bad_news: bool = False) -> None:
        self._said, self._is_bad_news = words, is_bad_news

    def succeed(self) -> None:
        self._end(
            Result.RIGHT_WITH_HELP if self.faults else Result.RIGHT, f"Right. {self.reason}", False
        )

    def fail(self, faults: Sequence[str], hint: str) -> None:
        """The first wrong answer gets a hint, and the second its faults and the right one."""
        is_first, fault = not self.faults, "; ".join(faults)
        self.faults += faults
        if is_first:
            self.say(f"Not yet. {hint} Try again.", is_bad_news=True)
        else:
            self._end(Result.WRONG, f"Not quite: {fault}. {self.reason}", is_bad_news=True)

    def _end(self, result: Result, words: str, is_bad_news: bool) -> None:
        self.result = result
        self.say(words, is_bad_news)
        self.reveal()


def pick(random: Random, items: Sequence[Item]) -> Item:
    # Of all Random's methods, only random() is promised to repeat on every version of Python.
    return items[int(random.random() * len(items))]


def shuffled(random: Random, items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=lambda _: random.random())


def named(pads: Sequence[Pad]) -> str:
    rest = [f"{len(pads) - MOST_NAMED + 1} more"] if len(pads) > MOST_NAMED else []
    return listed([*map(at, pads[: MOST_NAMED - len(rest)]), *rest])


def as_route(pads: Sequence[Pad]) -> str:
    return " → ".join(map(at, pads))


def hops_from(pad: Pad, board: Board) -> list[Pad]:
    """Where each hop lands, whether or not it may."""
    return [(pad[0] + dx, pad[1] + dy) for dx, dy in board.hops]


def distances(board: Board, depth: int, start: Pad = ORIGIN) -> dict[Pad, int]:
    """The hops to every pad within `depth`, in the order that BFS reaches them."""
    found, layer = {start: 0}, [start]
    for hops in range(1, depth + 1):
        landings = dict.fromkeys(to for pad in layer for to in hops_from(pad, board))
        layer = [to for to in landings if to not in found and board.is_free(to)]
        found |= dict.fromkeys(layer, hops)
    return found


def near_target(random: Random, hops: Sequence[int], board: Board, reach: Pad = (6, 4)) -> Pad:
    own = distances(board, max(hops))
    return pick(
        random,
        [(x, y) for x, y in own if own[x, y] in hops and abs(x) <= reach[0] and abs(y) <= reach[1]],
    )


def recorded(scene: Scene) -> Run:
    assert scene.problem
    run = Run(scene.problem, scene.method)
    while not run.is_done:
        run.work()
    return run


def after_each_expansion(run: Run, first: int, last: int) -> list[Moment]:
    """The moments at which those pads have had all their hops tried."""
    steps, hops = run.trace.expansion_steps[:-1], len(run.problem.board.hops)
    return [Moment(run, step + hops) for step in steps[first:last]]
