"""Turns the mouse into verbs: clicks, drags and the wheel."""

from dataclasses import dataclass
from enum import Enum, auto
from math import dist
from time import perf_counter

import pygame

from solver.board import Pad
from visualizer.controls.dialogs import Help
from visualizer.controls.popups import Popups
from visualizer.model.actions.targets import click_pad, edit_target
from visualizer.model.board_editor import Tool
from visualizer.model.session import Session
from visualizer.model.view import Pointed
from visualizer.ui.input.pointer import Pixel, Pointer
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fields import caret_at
from visualizer.ui.layout import Layout
from visualizer.ui.panels.bottom_bar import TIMELINE, track_of

DRAG_THRESHOLD = 5  # Layout units. A hand that moves less than this is still clicking.
GRAB_RADIUS = 11
SWIPE_SECONDS = 0.25  # A swipe goes on through events that happen to be whole notches.
SWIPE_STRIDE, DIALOG_STRIDE = 40, 3  # Layout units of the board, and rows, a notch.


class Grip(Enum):
    """What the held button has hold of."""

    CONTROL = auto()
    TIMELINE = auto()
    BOARD = auto()
    BRUSH = auto()
    START = auto()
    TARGET = auto()


@dataclass
class Press:
    grip: Grip
    button: int
    origin: Pixel
    control: str = ""
    corner: Pixel = (0, 0)  # Of the pane in which it began.
    pad: Pad = (0, 0)
    has_moved: bool = False


class Mouse:
    def __init__(self, session: Session, pointer: Pointer) -> None:
        self.session, self.popups, self._pointer = session, session.popups, pointer
        self.position: Pixel | None = None
        self._press: Press | None = None
        self._clicked_at: Pixel | None = None  # Until it moves on, the pointer's card stays away.
        self._swiping_until = 0.0

    def look_at(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas, self.layout = canvas, layout

    def leave(self) -> None:
        if self._press is None:
            self.position = None

    @property
    def _point(self) -> tuple[float, float]:
        x, y = self.position or (-1, -1)
        return (x + 0.5) / self.canvas.scale, (y + 0.5) / self.canvas.scale

    @property
    def _is_on_popup(self) -> bool:
        return self.canvas.popup is not None and self.canvas.popup.holds(self._point)

    @property
    def hotspot(self) -> Hotspot | None:
        canvas, point = self.canvas, self._point
        in_popup = self.popups.dialog or self._is_on_popup
        reachable = canvas.hotspots[canvas.first_in_popup if in_popup else 0 :]
        return next((spot for spot in reversed(reachable) if spot.box.holds(point)), None)

    @property
    def hovered(self) -> str | None:
        """The name of the control under the pointer."""
        hotspot = self.hotspot if self.position else None
        return hotspot.name if hotspot else None

    @property
    def _corner(self) -> Pixel | None:
        """The top left of the pane that the pointer is on, if nothing lies over it there."""
        popups, point = self.popups, self._point
        if popups.dialog or popups.menu or any(box.holds(point) for box in self.canvas.covered):
            return None
        boards = (pane.board for pane in self.layout.panes if pane.board.holds(point))
        return next((self.canvas.rect(board).topleft for board in boards if not self.hotspot), None)

    def _within(self, corner: Pixel) -> Pixel:
        x, y = self.position or corner
        return x - corner[0], y - corner[1]

    @property
    def in_pane(self) -> Pixel | None:
        corner = self._corner
        return corner and self._within(corner)

    @property
    def pad(self) -> Pad | None:
        is_busy = (self._press and self._press.has_moved) or self.position == self._clicked_at
        pixel = None if is_busy else self.in_pane
        return pixel and self.session.stage.camera.pad_at(*pixel)

    @property
    def rests_on_something(self) -> bool:
        """Whether it holds a control, or is on one, so that the controls must not go."""
        return self._press is not None or (self.position is not None and self.hotspot is not None)

    @property
    def pointed(self) -> Pointed:
        if self.position is None:
            return Pointed()
        if not (
            self.popups.dialog
            or self.popups.menu
            or self._press
            or self.position == self._clicked_at
        ):
            for box, tell in reversed(self.canvas.pointables):
                if box.holds(self._point) and isinstance(found := tell(*self._point), Pointed):
                    return found
        return Pointed(self.pad)

    def press(self, button: int) -> None:
        session, hotspot, corner = self.session, self.hotspot, self._corner
        if self.position is None or button > pygame.BUTTON_RIGHT:  # The wheel also sends 4 and 5.
            return
        self.let_go()
        is_left = button == pygame.BUTTON_LEFT
        if not self.popups.dialog and not (hotspot and self.popups.field(hotspot.name)):
            self.popups.focus_on(None)
        if corner:
            pad = session.stage.camera.pad_at(*self._within(corner))
            grip = self._grip_on(pad, corner) if is_left else Grip.BOARD
            self._press = Press(grip, button, self.position, corner=corner, pad=pad)
            if grip is Grip.BRUSH:
                session.board_editor.begin_stroke(pad)
                session.board_editor.paint(pad, pad)
        elif hotspot and is_left:
            self._press_control(hotspot, self.position)
        elif not self._is_on_popup and (self.popups.menu or isinstance(self.popups.dialog, Help)):
            self.popups.dismiss()

    def _grip_on(self, pad: Pad, corner: Pixel) -> Grip:
        session = self.session
        scene, camera = session.stage.scene, session.stage.camera
        ends = ((Grip.TARGET, scene.target), (Grip.START, scene.start))
        for grip, end in ends if session.activity.allows_editing else ():
            reach = GRAB_RADIUS * camera.scale
            if end and (pad == end or dist(camera.pixel(*end), self._within(corner)) < reach):
                return grip
        return Grip.BRUSH if session.board_editor.tool is Tool.WALLS else Grip.BOARD

    def _press_control(self, hotspot: Hotspot, position: Pixel) -> None:
        session = self.session
        if field := self.popups.field(hotspot.name):
            if field is session.target_field and session.popups.typing_in is not field:
                edit_target(session)
            else:
                self.popups.focus_on(field.name)
                field.move_to(caret_at(self.canvas, hotspot.box, field, self._point))
        elif hotspot.name == TIMELINE:
            self.popups.open_menu(None)
            self._press = Press(Grip.TIMELINE, pygame.BUTTON_LEFT, position)
            self._seek()
        else:
            self._press = Press(Grip.CONTROL, pygame.BUTTON_LEFT, position, hotspot.name)

    def move(self, position: Pixel) -> None:
        session, press, before = self.session, self._press, self.position or position
        if position != self.position:
            session.projector.wake()
        self.position = position
        if position != before:
            self._pointer.forget_pad()
        if press is None or press.grip is Grip.CONTROL:
            return
        if not press.has_moved and press.grip not in (Grip.BRUSH, Grip.TIMELINE):
            if dist(position, press.origin) < DRAG_THRESHOLD * self.canvas.scale:
                return
            before = press.origin
            if press.grip is not Grip.BOARD:
                session.board_editor.begin_stroke(press.pad)
        press.has_moved = True
        camera = session.stage.camera
        last, press.pad = press.pad, camera.pad_at(*self._within(press.corner))
        if press.grip is Grip.TIMELINE:
            self._seek()
        elif press.grip is Grip.BOARD:
            camera.pan(position[0] - before[0], position[1] - before[1])
        elif press.pad != last and session.activity.allows_editing:
            if press.grip is Grip.BRUSH:
                session.board_editor.paint(last, press.pad)
            else:
                session.board_editor.drag(Tool[press.grip.name], press.pad)

    def _seek(self) -> None:
        if timeline := self.canvas.hotspot(TIMELINE):
            track = track_of(timeline.box)
            self.session.stage.playback.go_to_fraction((self._point[0] - track.x) / track.width)

    def release(self, button: int) -> None:
        press = self._press
        if press is None or press.button != button:
            return
        self.let_go()
        if press.grip is Grip.CONTROL:
            if (hotspot := self.hotspot) and hotspot.name == press.control:
                activate(self.popups, hotspot)
            return
        is_click = button == pygame.BUTTON_LEFT and not press.has_moved and not self.popups.dialog
        if is_click and press.grip not in (Grip.BRUSH, Grip.TIMELINE):
            self._clicked_at = self.position
            click_pad(self.session, press.pad)

    def let_go(self) -> None:
        """Also when the window loses the mouse in mid-drag."""
        self._press = None
        self.session.board_editor.end_stroke()

    def wheel(self, across: float, up: float, is_pinching: bool) -> None:
        """In notches. A wheel turns by whole ones, and fingers on a touchpad by parts of one."""
        session, now = self.session, perf_counter()
        across, up = (min(max(notches, -10), 10) for notches in (across, up))
        if across or up % 1 or now < self._swiping_until:
            self._swiping_until = now + SWIPE_SECONDS
        is_listing = bool(session.activity.summary())
        if self.popups.dialog:
            self.popups.dialog.scroll(-up * DIALOG_STRIDE)
        elif (pixel := self.in_pane) and not is_listing:
            if now < self._swiping_until and not is_pinching:
                stride = SWIPE_STRIDE * self.canvas.scale
                session.stage.camera.pan(-across * stride, up * stride)
            else:
                self._pointer.aim((pixel[0] + 0.5, pixel[1] + 0.5))
                self._pointer.zoom(up)
        elif is_listing or self.layout.side.holds(self._point):
            self._pointer.scroll(-up)


def activate(popups: Popups, hotspot: Hotspot) -> None:
    """Press a control, by mouse or by keyboard."""
    if command := hotspot.command:
        if hotspot.closes_menu and popups.menu and not (command.opens_menu and command.checked):
            popups.dismiss()
        command.run()
