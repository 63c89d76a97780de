"""A scene: all that is needed to put one picture on the screen."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad, Problem
from solver.method import Method

THE_END = 2**62  # A position past the end of any timeline.


class Unit(StrEnum):
    """How far one press of an arrow key moves."""

    HOP = "hop"
    PAD = "pad"
    LAYER = "layer"


@dataclass(frozen=True)
class Scene:
    target: Pad | None = None
    start: Pad = ORIGIN
    board: Board = Board()  # noqa: RUF009 (frozen, so safe to share)
    method: Method = Method()  # noqa: RUF009
    rival: Method | None = None  # The search in the second pane.
    position: int | None = None  # On the timeline. None plays from the start.
    step: Unit = Unit.HOP
    code: bool = False
    mirror: bool = False
    all_routes: bool = False

    def __post_init__(self) -> None:
        Problem(self.target or self.start, self.start, self.board)  # Refuses an impossible scene.

    @property
    def problem(self) -> Problem | None:
        return Problem(self.target, self.start, self.board) if self.target else None


class Slide(NamedTuple):
    title: str
    text: str
    scene: Scene
    clicks: int = 0  # Presses of the clicker that step, before the one that plays.


class Lesson(NamedTuple):
    title: str
    slides: tuple[Slide, ...]
