"""Draws a stage with no window, using the window's drawing code."""

from math import inf
from time import perf_counter

from PIL import Image
from pygame import Surface, image

from visualizer.controls.dialogs import Task
from visualizer.session.actions.viewing import contents_of, motion_of, view_without_controls
from visualizer.session.activity import Activity
from visualizer.session.view import Pointed
from visualizer.ui import screen
from visualizer.ui.kit.canvas import Canvas, HoverAndFocus, Written
from visualizer.ui.layout import Mode

SLICE = 0.005  # Seconds of recording between two reports of progress.


class Offscreen:
    def __init__(self, activity: Activity, canvas: Canvas, mode: Mode) -> None:
        self.stage = activity.stage
        self._activity = activity
        self._canvas = canvas
        self.captions: list[Written] = []  # The text of the last picture that is not on a board.
        self._layout = screen.layout_for(canvas, contents_of(activity), mode)
        self.stage.camera.resize(*canvas.rect(self._layout.panes[0].board).size, canvas.scale)

    def record(self) -> Task:
        playback = self.stage.playback
        while self.stage.work(perf_counter() + SLICE) or playback.is_waiting:
            playback.finish_jump()
            yield playback.timeline.fraction(playback.position) if playback.timeline else 0
        playback.finish_moving()
        self.stage.reframe()
        self.stage.camera.settle()

    def picture(self) -> Surface:
        self.stage.work(inf)
        given = self._canvas
        canvas = Canvas(given.surface, given.theme, given.scale, HoverAndFocus())
        view = view_without_controls(self._activity)
        screen.draw(canvas, self._layout, view, motion_of(self._activity, Pointed()))
        boards = [] if view.table else [canvas.rect(pane.whole) for pane in self._layout.panes]
        self.captions = [line for line in canvas.written if line.rect.collidelist(boards) < 0]
        return canvas.surface


def as_image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), image.tobytes(surface, "RGB"))
