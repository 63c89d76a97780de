"""What a press, a drag and a click do in a pane. The grid and a graph each have a class."""

from dataclasses import dataclass
from enum import Enum, auto
from math import dist

from solver.board import Pad
from visualizer.session.actions.graphs import can_draw, click_graph
from visualizer.session.actions.targets import click_pad
from visualizer.session.board_editor import Tool
from visualizer.session.session import Session

Pixel = tuple[int, int]

GRAB_RADIUS = 11  # Layout units. A press this near the start or the target takes hold of it.


class Grip(Enum):
    CONTROL = auto()
    TIMELINE = auto()
    BOARD = auto()
    BRUSH = auto()
    START = auto()
    TARGET = auto()
    VERTEX = auto()


@dataclass
class Press:
    grip: Grip
    button: int
    origin: Pixel
    control: str = ""  # The name of the control that it holds.
    corner: Pixel = (0, 0)  # The top left of the pane in which it began.
    pad: Pad = (0, 0)
    has_moved: bool = False


class GridMouse:
    def __init__(self, session: Session) -> None:
        self._session = session

    def grip_on(self, pad: Pad, pixel: Pixel) -> Grip:
        scene, camera = self._session.stage.scene, self._session.stage.camera
        if self._session.activity.allows_editing:
            reach = GRAB_RADIUS * camera.scale
            for grip, end in ((Grip.TARGET, scene.target), (Grip.START, scene.start)):
                if end and (pad == end or dist(camera.pixel(*end), pixel) < reach):
                    return grip
        return Grip.BRUSH if self._session.board_editor.has_brush else Grip.BOARD

    def drag(self, press: Press, pixel: Pixel) -> None:
        last_pad, press.pad = press.pad, self._session.stage.camera.pad_at(*pixel)
        # A key may have changed the slide or the board while the button was held.
        if press.pad == last_pad or not self._session.activity.allows_editing:
            return
        if press.grip is Grip.BRUSH:
            self._session.board_editor.paint(last_pad, press.pad)
        elif press.grip in (Grip.START, Grip.TARGET):
            self._session.board_editor.drag(Tool[press.grip.name], press.pad)

    def click(self, press: Press, pixel: Pixel) -> None:
        click_pad(self._session, press.pad)


class GraphMouse:
    def __init__(self, session: Session) -> None:
        self._session = session

    def grip_on(self, pad: Pad, pixel: Pixel) -> Grip:
        return Grip.VERTEX if can_draw(self._session) else Grip.BOARD

    def drag(self, press: Press, pixel: Pixel) -> None:
        if press.grip is Grip.VERTEX:
            self._session.graph_editor.drag(press.pad, pixel)

    def click(self, press: Press, pixel: Pixel) -> None:
        click_graph(self._session, pixel)


def mouse_on_the_board(session: Session) -> GridMouse | GraphMouse:
    return GraphMouse(session) if session.stage.scene.board.is_graph else GridMouse(session)
