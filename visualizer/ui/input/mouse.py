"""Acts on the mouse: clicks, drags and the wheel."""

from math import dist
from time import perf_counter
from typing import NamedTuple

import pygame

from solver.board import Pad
from visualizer.controls.dialogs import Help
from visualizer.controls.popups import Popups
from visualizer.session.actions.boards import Held
from visualizer.session.actions.graphs import can_draw
from visualizer.session.actions.targets import board_actions, edit_target
from visualizer.session.session import Session
from visualizer.session.view import Pointed
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fields import caret_at
from visualizer.ui.layout import Layout
from visualizer.ui.panels.bottom_bar import TIMELINE, track_of

DRAG_THRESHOLD = 5  # Layout units. A hand that moves less than this is still clicking.
SWIPE_SECONDS = 0.25  # A swipe goes on through events that happen to be whole notches.
SWIPE_STRIDE = 40  # Layout units that the board moves, a notch.
DIALOG_STRIDE = 3  # Rows that a dialog scrolls, a notch.
MOST_NOTCHES = 10  # In one event.

WindowPixel = tuple[int, int]


class Press(NamedTuple):
    held: Held
    button: int
    origin: WindowPixel
    control: str = ""  # The name of the control that it holds.
    corner: WindowPixel = (0, 0)  # The top left of the pane in which it began.
    pad: Pad = (0, 0)
    has_moved: bool = False


class Mouse:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.popups = session.popups
        self.position: WindowPixel | None = None  # None while it is outside the window.
        self._press: Press | None = None
        self._clicked_at: WindowPixel | None = None  # No card shows until the mouse moves on.
        self._swiping_until = 0.0

    def set_last_frame(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas = canvas
        self.layout = layout

    def leave(self) -> None:
        """Note that the mouse has left the window. A drag goes on outside it."""
        if self._press is None:
            self.position = None

    @property
    def _point(self) -> tuple[float, float]:
        """The middle of the mouse's pixel in layout units, or else a point off the canvas."""
        x, y = self.position or (-1, -1)
        return (x + 0.5) / self.canvas.scale, (y + 0.5) / self.canvas.scale

    @property
    def _is_on_popup(self) -> bool:
        return self.canvas.popup is not None and self.canvas.popup.holds(self._point)

    @property
    def hotspot(self) -> Hotspot | None:
        """The topmost control under the mouse. While a dialog is open, only its own count."""
        point = self._point
        reachable = self.canvas.hotspots
        if self.popups.dialog or self._is_on_popup:
            reachable = reachable[self.canvas.first_in_popup :]
        for hotspot in reversed(reachable):
            if hotspot.box.holds(point):
                return hotspot
        return None

    @property
    def hovered(self) -> str | None:
        hotspot = self.hotspot if self.position else None
        return hotspot.name if hotspot else None

    @property
    def _corner(self) -> WindowPixel | None:
        if self.popups.dialog or self.popups.menu:
            return None
        point = self._point
        if any(box.holds(point) for box in self.canvas.covered):
            return None
        for pane in self.layout.panes:
            if pane.board.holds(point) and not self.hotspot:
                return self.canvas.rect(pane.board).topleft
        return None

    def _relative_to(self, corner: WindowPixel) -> WindowPixel:
        x, y = self.position or corner
        return x - corner[0], y - corner[1]

    @property
    def in_pane(self) -> WindowPixel | None:
        corner = self._corner
        if corner is None:
            return None
        return self._relative_to(corner)

    @property
    def pad(self) -> Pad | None:
        """The pad under the mouse. There is none just after a click, or as the board is dragged."""
        is_dragging = self._press is not None and self._press.has_moved
        if (
            is_dragging and not self.session.graph_editor.dragged
        ) or self.position == self._clicked_at:
            return None
        pixel = self.in_pane
        if pixel is None:
            return None
        return self.session.stage.pad_at(pixel)

    @property
    def rests_on_something(self) -> bool:
        """Whether it holds a control, or is on one, so that the controls must stay in view."""
        return self._press is not None or (self.position is not None and self.hotspot is not None)

    @property
    def pointed(self) -> Pointed:
        if self.position is None:
            return Pointed()
        has_popup = self.popups.dialog or self.popups.menu
        if not has_popup and not self._press and self.position != self._clicked_at:
            point = self._point
            for box, what_is_at in reversed(self.canvas.pointables):
                if box.holds(point):
                    found = what_is_at(*point)
                    if isinstance(found, Pointed):
                        return found
        return Pointed(pad=self.pad)

    def press(self, button: int) -> None:
        """Act on a button that has gone down: take hold of something, or close a popup."""
        if self.position is None or button > pygame.BUTTON_RIGHT:  # The wheel also sends 4 and 5.
            return
        hotspot = self.hotspot
        corner = self._corner
        self.session.graph_editor.apply_typed_text()
        self.let_go()
        is_on_field = hotspot and self.popups.field(hotspot.name)
        if not self.popups.dialog and not is_on_field:
            self.popups.focus_on(None)
        if corner:
            self._press_board(button, self.position, corner)
        elif hotspot and button == pygame.BUTTON_LEFT:
            self._press_control(hotspot, self.position)
        elif not self._is_on_popup and (self.popups.menu or isinstance(self.popups.dialog, Help)):
            self.popups.dismiss()

    def _press_board(self, button: int, position: WindowPixel, corner: WindowPixel) -> None:
        pad = self.session.stage.pad_at(self._relative_to(corner))
        if pad is None or button != pygame.BUTTON_LEFT:
            self._press = Press(held=Held.BOARD, button=button, origin=position, corner=corner)
            return
        held = board_actions(self.session).held_at(pad, self._relative_to(corner))
        self._press = Press(held=held, button=button, origin=position, corner=corner, pad=pad)
        if held is Held.BRUSH:
            self.session.board_editor.begin_stroke(pad)
            self.session.board_editor.paint(pad, pad)

    def _press_control(self, hotspot: Hotspot, position: WindowPixel) -> None:
        if field := self.popups.field(hotspot.name):
            if field is self.session.target_field and self.popups.typing_in is not field:
                edit_target(self.session)
            else:
                self.popups.focus_on(field.name)
                field.move_to(caret_at(self.canvas, hotspot.box, field, self._point))
        elif hotspot.name == TIMELINE:
            self.popups.open_menu(None)
            self._press = Press(held=Held.TIMELINE, button=pygame.BUTTON_LEFT, origin=position)
            self._seek()
        else:
            self._press = Press(
                held=Held.CONTROL, button=pygame.BUTTON_LEFT, origin=position, control=hotspot.name
            )

    def move(self, position: WindowPixel) -> None:
        before = self.position or position
        if position != self.position:
            self.session.projector.wake()
        self.position = position
        if position != before:
            self.session.pointer.forget_pad()
        press = self._press
        if press is None or press.held is Held.CONTROL:
            return
        if not press.has_moved and press.held not in (Held.BRUSH, Held.TIMELINE):
            if dist(position, press.origin) < DRAG_THRESHOLD * self.canvas.scale:
                return
            before = press.origin  # The click has become a drag, which counts from the press.
            if press.held in (Held.START, Held.TARGET):
                self.session.board_editor.begin_stroke(press.pad)
        self._drag(press, before, position)

    def _drag(self, press: Press, before: WindowPixel, position: WindowPixel) -> None:
        self._press = press._replace(has_moved=True)
        if press.held is Held.TIMELINE:
            self._seek()
        elif press.held is Held.BOARD:
            self.session.stage.camera.pan(position[0] - before[0], position[1] - before[1])
        else:
            pixel = self._relative_to(press.corner)
            pad = board_actions(self.session).drag(press.held, press.pad, pixel)
            self._press = self._press._replace(pad=pad)

    def _seek(self) -> None:
        if timeline := self.canvas.hotspot(TIMELINE):
            track = track_of(timeline.box)
            self.session.stage.playback.go_to_fraction((self._point[0] - track.x) / track.width)

    def release(self, button: int) -> None:
        """End a press: run the control, finish the drag, or click the board."""
        press = self._press
        if press is None or press.button != button:
            return
        if can_draw(self.session):
            self.session.graph_editor.drop()
        self.let_go()
        if press.held is Held.CONTROL:
            hotspot = self.hotspot
            if hotspot and hotspot.name == press.control:
                activate(self.popups, hotspot)
            return
        is_click = button == pygame.BUTTON_LEFT and not press.has_moved and not self.popups.dialog
        if is_click and press.held not in (Held.BRUSH, Held.TIMELINE):
            self._clicked_at = self.position
            board_actions(self.session).click(press.pad, self._relative_to(press.corner))

    def let_go(self) -> None:
        """Drop whatever is held, with no click, as when the window loses the mouse in mid-drag."""
        if self._press and self._press.held is Held.TIMELINE:
            self.session.stage.playback.stop_playing()
        self._press = None
        self.session.graph_editor.let_go()
        self.session.board_editor.end_stroke()

    def wheel(self, across: float, up: float, is_pinching: bool) -> None:
        """Scroll, pan or zoom whatever is under the mouse, by so many notches.

        A wheel turns by whole notches, and fingers on a touchpad by parts of one.
        """
        now = perf_counter()
        across = min(max(across, -MOST_NOTCHES), MOST_NOTCHES)
        up = min(max(up, -MOST_NOTCHES), MOST_NOTCHES)
        is_swiping = across != 0 or up % 1 != 0 or now < self._swiping_until
        if is_swiping:
            self._swiping_until = now + SWIPE_SECONDS
        shows_summary = bool(self.session.activity.summary())
        if self.popups.dialog:
            self.popups.dialog.scroll(-up * DIALOG_STRIDE)
        elif (pixel := self.in_pane) and not shows_summary:
            if is_swiping and not is_pinching:
                stride = SWIPE_STRIDE * self.canvas.scale
                self.session.stage.camera.pan(-across * stride, up * stride)
            else:
                self.session.pointer.aim((pixel[0] + 0.5, pixel[1] + 0.5))
                self.session.pointer.zoom(up)
        elif shows_summary or self.layout.side.holds(self._point):
            self.session.pointer.scroll(-up)


def activate(popups: Popups, hotspot: Hotspot) -> None:
    if command := hotspot.command:
        opened_this_menu = command.opens_menu and command.checked  # Then it closes the menu itself.
        if hotspot.closes_menu and popups.menu and not opened_this_menu:
            popups.dismiss()
        command.run()
