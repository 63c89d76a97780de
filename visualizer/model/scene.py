"""A scene: all that is needed to put one picture on the screen."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from solver.board import ORIGIN, REACH, Board, Pad, Problem
from solver.errors import BadInput
from solver.formula import min_knight_moves
from solver.method import Method

Region = tuple[float, float, float, float]  # Left, right, bottom and top pads.

THE_END = 2**62  # A position past the end of any timeline.


class Unit(StrEnum):
    """How far one press of an arrow key moves."""

    HOP = "hop"
    PAD = "pad"
    LAYER = "layer"


class Show(StrEnum):
    """What a scene can show besides its search. Each value is a key of the file format."""

    CODE = "code"
    MIRROR = "mirror"
    ALL_ROUTES = "all_routes"
    TREE = "tree"
    FRONTIER = "frontier"
    YIELDS = "yields"
    LINKS = "links"
    CHEQUERED = "chequered"
    ESTIMATES = "estimates"
    PRESENT = "present"


PANELS = frozenset({Show.FRONTIER, Show.CODE, Show.TREE})  # They share the space beside the board.


CHESSBOARD = (8, 8)
LONGEST_TITLE, LONGEST_TEXT = 80, 420


@dataclass(frozen=True)
class Scene:
    target: Pad | None = None
    start: Pad = ORIGIN
    board: Board = Board()  # noqa: RUF009 (frozen, so safe to share)
    method: Method = Method()  # noqa: RUF009
    rival: Method | None = None  # The search in the second pane.
    position: int | None = None  # On the timeline. None plays from the start.
    step: Unit = Unit.HOP
    shown: frozenset[Show] = frozenset()
    walk_back: int | None = None  # At the end: stop when this many links have been followed.
    view: Region | None = None  # What the camera holds. None lets it follow the search.

    def __post_init__(self) -> None:
        Problem(self.target or self.start, self.start, self.board)  # Refuses an impossible scene.

    @property
    def problem(self) -> Problem | None:
        return Problem(self.target, self.start, self.board) if self.target else None

    @property
    def methods(self) -> list[Method]:
        """One for each pane."""
        return [self.method, self.rival] if self.rival else [self.method]

    def showing(self, show: Show, is_on: bool = True) -> "Scene":
        others = self.shown - (PANELS if is_on and show in PANELS else {show})
        return replace(self, shown=others | {show} if is_on else others)

    def require_within_reach(self) -> None:
        """Refuse what is too far to draw, with its answer. Only the classic board gets this far."""
        problem = Problem(self.target or self.start, self.start, self.board)
        if problem.is_within_reach:
            return
        hops = f"{min_knight_moves(*problem.offset):,}"
        too_long = "an answer too long to show here; try `solve`"
        answer = f"{hops} hops" if len(hops) < 90 else too_long
        raise BadInput(
            f"The window searches within ±{REACH:,} on each axis. "
            f"For that target, the closed form gives {answer}."
        )


class Slide(NamedTuple):
    title: str
    text: str
    scene: Scene
    clicks: int = 0  # Presses of the clicker that step, before the one that plays.
    answer: str = ""  # Takes the place of the text once the search has played.
    plays: bool = True  # If not, the slide is over once its clicks are.
    core: bool = False  # Part of the short path through a course.


class Lesson(NamedTuple):
    title: str
    slides: tuple[Slide, ...]
    name: str = ""  # Only the built-in lessons have a name and a number.
    number: int = 0

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.title}" if self.number else self.title
