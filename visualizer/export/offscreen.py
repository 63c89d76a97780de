"""Draws a stage with no window, by the window's own code."""

from math import inf
from time import perf_counter

from pygame import Surface

from visualizer.controls.dialogs import Task
from visualizer.model.actions.viewing import motion_of, view_without_controls
from visualizer.model.activities.base import Activity
from visualizer.model.view import Pointed
from visualizer.scene import Unit
from visualizer.ui import screen
from visualizer.ui.kit.canvas import Attention, Canvas
from visualizer.ui.layout import Mode

SLICE = 0.005


class Offscreen:
    def __init__(self, activity: Activity, canvas: Canvas, mode: Mode) -> None:
        self.stage, self._activity, self._canvas = activity.stage, activity, canvas
        self._layout = screen.layout_for(canvas, activity, mode)
        self.stage.camera.resize(*canvas.rect(self._layout.panes[0].board).size, canvas.scale)

    def record(self) -> Task:
        """Get to the playhead, and bring the camera to rest there."""
        playback = self.stage.playback
        while self.stage.work(perf_counter() + SLICE) or playback.is_waiting:
            playback.catch_up()
            yield playback.timeline.fraction(playback.position) if playback.timeline else 0
        self.stage.reframe()
        self.stage.camera.settle()

    def picture_at(self, position: int, unit: Unit) -> Surface:
        self.stage.playback.go_to(position)
        self.stage.playback.set_unit(unit)
        return self.picture()

    def picture(self) -> Surface:
        self.stage.work(inf)
        canvas = Canvas(self._canvas.surface, self._canvas.theme, self._canvas.scale, Attention())
        view = view_without_controls(self._activity)
        screen.draw(canvas, self._layout, view, motion_of(self.stage, Pointed()))
        return canvas.surface
