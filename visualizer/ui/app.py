"""The loop: take input, draw if anything changed, and give the rest of the frame to recording."""

import gc
import sys
from time import perf_counter, sleep

import pygame

from visualizer.model.actions.table import commands
from visualizer.model.actions.viewing import title_of, view_of
from visualizer.model.session import Session
from visualizer.model.view import Pointed
from visualizer.ui import screen
from visualizer.ui.input.events import PRESSES, Input
from visualizer.ui.kit import shapes
from visualizer.ui.kit.canvas import Attention
from visualizer.ui.kit.parts import Parts
from visualizer.ui.kit.theme import BLACK, WHITE
from visualizer.ui.layout import Layout, Mode
from visualizer.ui.panels.tooltip import Tooltip
from visualizer.ui.themes import LIGHT
from visualizer.ui.window import Window

FRAME = 1 / 60
LONGEST_TICK = 0.1  # Dragging the window stops the loop on Windows; time should not leap after.
IDLE_AFTER = 1.5  # Seconds with nothing to draw, after which the loop looks half as often.
SLACK = 0.004  # The part of a frame that recording leaves alone, since it may overrun.


class App:
    def __init__(self, session: Session) -> None:
        self.session, self.window = session, Window(_icon())
        self._input, self._tooltip = Input(session, self.window), Tooltip()
        self._is_stale = True  # Input has changed the model since the last drawing.
        self._drawing_seconds = 0.0  # The longest of late.
        self._worked_at = 0.0
        self._setting: object = None
        self._edition: object = None
        self._parts = Parts()
        self._arrange()
        session.stage.reframe()
        session.stage.camera.settle()
        self._present()
        self._drawing_seconds = 0.0  # The first drawing, which loads the fonts, is no guide.
        sys.setswitchinterval(0.0002)  # A thread that reads a file must not hold up drawing.
        gc.freeze()  # Spares every later collection from walking through the modules.

    def run(self) -> None:
        last = perf_counter()
        try:
            while not self.session.is_over:
                began = perf_counter()
                self.frame(min(began - last, LONGEST_TICK))
                last = began
                is_idle = began - self._shown_at > IDLE_AFTER and not self.session.is_busy
                sleep(max(began + FRAME * (1 + is_idle) - perf_counter(), 0))
        finally:
            self.close()

    def close(self) -> None:
        self.session.close()
        self.window.close()
        gc.unfreeze()
        gc.enable()

    def frame(self, seconds: float) -> None:
        try:
            self._frame(seconds)
        except Exception as error:
            self.session.recover(error)
            self._is_stale = True

    def _frame(self, seconds: float) -> None:
        began, session = perf_counter(), self.session
        deadline = began + FRAME - SLACK
        had_input = self._take_input()
        # Collecting would walk through every pad that a search holds, and cost several frames.
        (gc.disable if session.is_busy else gc.enable)()
        if had_input and not session.popups.dialog:
            self._arrange()
            # A small search then ends before its first frame, so that edits feel live.
            session.work(deadline - 1.25 * self._drawing_seconds)
        if self._input.mouse.rests_on_something:
            session.projector.wake()
        changes = [one.tick(seconds) for one in (session, self._tooltip, self._parts)]
        if any(changes) or had_input or self._is_stale:
            self._present()
        # Where drawing takes the whole frame, the work must still get a turn now and then.
        if perf_counter() < deadline or began - self._worked_at > 3 * FRAME:
            self._worked_at = began
            session.work(deadline)

    def _take_input(self) -> bool:
        events = pygame.event.get()
        for event in events:
            if self._is_stale and self._input.aims_at_a_control(event):
                self._draw()  # An earlier press in this same frame may have changed the controls.
            self._is_stale |= event.type not in (pygame.MOUSEMOTION, pygame.KEYUP)
            if event.type in PRESSES:
                self._tooltip.dismiss()
            self._input.handle(event)
        return bool(events)

    def _present(self) -> None:
        began = self._shown_at = perf_counter()
        self._draw()
        projector = self.session.projector
        self.window.present(
            title_of(self.session), projector.is_fullscreen, projector.shows_controls
        )
        self.window.keep_awake(projector.is_presenting)
        field = self.canvas.hotspot(self.session.popups.focus) if self.session.typing_in else None
        self.window.take_text(
            self._input.keyboard.wants_text, field and self.canvas.rect(field.box)
        )
        self._is_stale = False
        self._drawing_seconds = max(perf_counter() - began, self._drawing_seconds * 0.98)

    def _arrange(self) -> None:
        """Lay the window out, and tell the camera the size of a pane."""
        stage, activity = self.session.stage, self.session.activity
        canvas = screen.canvas_for(self.window.surface, self.session.looks, self.window.density)
        mode = Mode.PRESENT if self.session.projector.is_presenting else Mode.WINDOW
        self.layout = Layout(canvas, stage.scene, activity.banner(), activity.allows_playback, mode)
        stage.camera.resize(*self.layout.pane_pixels, canvas.scale)

    def _draw(self) -> None:
        session, mouse, pointer = self.session, self._input.mouse, self._input.pointer
        self._arrange()
        pointer.catch_up()
        hovered = spot.name if mouse.position and (spot := mouse.hotspot) else None
        attention = Attention(hovered, session.popups.focus, pointer.scrolled)
        surface, density = self.window.surface, self.window.density
        setting = session.setting, attention, surface.get_size(), density, self.layout.pane_pixels
        if self._is_stale or setting != self._setting:
            self._setting, self._parts, self._edition = setting, Parts(), None
        if session.edition != self._edition:
            self._edition, self._commands = session.edition, commands(session, pointer)
        self._parts.begin_frame(surface)
        self.canvas = screen.canvas_for(surface, session.looks, density, attention, self._parts)
        if session.projector.is_blank:
            self.canvas.surface.fill(BLACK)
        else:
            by_mouse = mouse.pointed if session.projector.shows_controls else Pointed()
            pointed = (
                Pointed(pointer.pad, pointer.layers) if pointer.pad or pointer.layers else by_mouse
            )
            screen.draw(self.canvas, view_of(session, self._commands), self.layout, pointed)
        self._tooltip.rest_on(hovered)
        self._tooltip.draw(self.canvas)
        self._input.look_at(self.canvas, self.layout)


def _icon() -> pygame.Surface:
    icon = shapes.shape("square", 64, LIGHT.accent).copy()
    icon.blit(shapes.shape("drone", 50, WHITE), (7, 7))
    return icon
