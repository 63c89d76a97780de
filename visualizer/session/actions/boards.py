"""What the mouse and the target field do on a board. `graphs.py` has the class for a graph."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from functools import partial
from math import dist

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.files.numbers import read_pad
from visualizer.replay.stage.camera import Pixel
from visualizer.session.actions.choose_search import search_with_no_box
from visualizer.session.board_editor import Tool
from visualizer.session.session import Session
from visualizer.words import at

GRAB_RADIUS = 11  # Layout units. A press this near the start or the target takes hold of it.
FIRST_TARGETS = ((1, 0), (7, 4), (150, 90))
OPEN_TARGET = (48, 20)  # With no box, the layers round the start grow into an octagon.


class Held(Enum):
    """What a pressed mouse button holds."""

    CONTROL = auto()
    TIMELINE = auto()
    BOARD = auto()
    BRUSH = auto()
    START = auto()
    TARGET = auto()
    VERTEX = auto()


class BoardActions(ABC):
    """All that the controls do differently on the grid and on a graph. Pixels are a pane's."""

    board_hint: str
    search_hint: str
    target_hint: str
    target_prompt: str
    mouse_help: str

    def __init__(self, session: Session) -> None:
        self.session = session
        self.scene = session.stage.scene
        self.camera = session.stage.camera

    def click_pad(self, pad: Pad) -> None:
        """Give the pad to the selected tool, or else to the activity."""
        session = self.session
        session.popups.clear_notice()
        if session.graph_editor.is_active:
            session.graph_editor.select(pad)
        elif session.board_editor.has_tool:
            session.board_editor.use(pad)
        else:
            session.activity.choose(pad)
            if session.stage.scene.target == pad and session.stage.playback.is_playing:
                session.stage.camera_controller.keep_still(pad)

    @abstractmethod
    def held_at(self, pad: Pad, pixel: Pixel) -> Held:
        """What a press on `pad` takes hold of."""

    @abstractmethod
    def drag(self, held: Held, pad: Pad, pixel: Pixel) -> Pad:
        """Drag from `pad` to `pixel`. Return the pad from which the drag goes on."""

    @abstractmethod
    def click(self, pad: Pad, pixel: Pixel) -> None:
        """Act on a click that began on `pad` and ended at `pixel`."""

    @abstractmethod
    def text_of(self, target: Pad) -> str:
        """The target as the user would type it."""

    @abstractmethod
    def read_target(self, text: str) -> Pad: ...

    @abstractmethod
    def examples(self) -> list[Command]:
        """The targets that the welcome offers."""


class GridActions(BoardActions):
    board_hint = "Walls, storms, a maze, graphs"
    search_hint = "Choose the search and its pruning"
    target_hint = "Type a target, such as 5, -3  ·  T"
    target_prompt = "x, y"
    mouse_help = (
        "Click a pad to make it the target. Point at a pad to see its route. Drag the start or the "
        "target to move it. Drag the board to pan, and turn the wheel to zoom."
    )

    def held_at(self, pad: Pad, pixel: Pixel) -> Held:
        if self.session.activity.allows_editing:
            reach = GRAB_RADIUS * self.camera.scale
            for held, end in ((Held.TARGET, self.scene.target), (Held.START, self.scene.start)):
                if end and (pad == end or dist(self.camera.pixel(*end), pixel) < reach):
                    return held
        return Held.BRUSH if self.session.board_editor.has_brush else Held.BOARD

    def drag(self, held: Held, pad: Pad, pixel: Pixel) -> Pad:
        new_pad = self.camera.pad_at(*pixel)
        # A key may have changed the slide or the board while the button was held.
        if new_pad != pad and self.session.activity.allows_editing:
            if held is Held.BRUSH:
                self.session.board_editor.paint(pad, new_pad)
            elif held in (Held.START, Held.TARGET):
                tool = Tool.START if held is Held.START else Tool.TARGET
                self.session.board_editor.drag(tool, new_pad)
        return new_pad

    def click(self, pad: Pad, pixel: Pixel) -> None:
        self.click_pad(pad)

    def text_of(self, target: Pad) -> str:
        return f"{target[0]}, {target[1]}"

    def read_target(self, text: str) -> Pad:
        return read_pad(text)

    def examples(self) -> list[Command]:
        activity, is_free = self.session.activity, self.scene.board.is_free
        examples = []
        for pad in FIRST_TARGETS:
            choose = partial(activity.choose, pad)
            examples.append(Command(f"example-{pad[0]}", at(pad), choose, enabled=is_free(pad)))
        spread = partial(search_with_no_box, activity, OPEN_TARGET)
        label = "Let it spread with no box"
        return [*examples, Command("example-open", label, spread, enabled=is_free(OPEN_TARGET))]
