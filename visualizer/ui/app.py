"""The loop: take input, draw if anything changed, and give the rest of the frame to recording."""

import gc
from pathlib import Path
from time import perf_counter, sleep

import pygame
from pygame.event import Event

from visualizer.model import opening
from visualizer.model.session import Session
from visualizer.ui import screen
from visualizer.ui.keyboard import Keyboard
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import LIGHT, WHITE
from visualizer.ui.layout import Layout
from visualizer.ui.mouse import Mouse
from visualizer.ui.panels.menu import draw_tooltip
from visualizer.ui.window import Window

FRAME = 1 / 60
LONGEST_TICK = 0.1  # Dragging the window stops the loop on Windows; time should not leap after.
SLACK = 0.004  # The part of a frame that recording leaves alone, since it may overrun.
TOOLTIP_SECONDS = 0.5


class App:
    def __init__(self, session: Session) -> None:
        self.session, self.window = session, Window(_icon())
        self.mouse, self.keyboard = Mouse(session), Keyboard(session)
        self._is_stale = True  # Input has changed the model since the last drawing.
        self._drawing_seconds = 0.0  # The longest of late.
        self._worked_at = 0.0
        self._resting_on: str | None = None
        self._rested_seconds = 0.0
        self._arrange()
        session.stage.reframe()
        session.stage.camera.settle()
        self._draw()
        gc.freeze()  # Spares every later collection from walking through the modules.

    def run(self) -> None:
        last = perf_counter()
        try:
            while not self.session.is_over:
                began = perf_counter()
                self.frame(min(began - last, LONGEST_TICK))
                last = began
                sleep(max(began + FRAME - perf_counter(), 0))
        finally:
            self.close()

    def close(self) -> None:
        self.session.dismiss()
        self.session.activity.close()
        self.window.close()
        gc.unfreeze()
        gc.enable()

    def frame(self, seconds: float) -> None:
        began, session = perf_counter(), self.session
        events = pygame.event.get()
        for event in events:
            session.attempt(lambda _: self._handle(event))  # noqa: B023 (called at once)
        # Collecting would walk through every pad that a search holds, and cost several frames.
        (gc.disable if session.stage.is_busy else gc.enable)()
        if events:
            self._arrange()
            # A small search then ends before its first frame, so that edits feel live.
            session.work(began + FRAME - SLACK - self._drawing_seconds)
        if any([session.tick(seconds), self._rest(seconds), events, self._is_stale]):
            drawing_began = perf_counter()
            self._draw()
            self.window.present(screen.title(session), session.is_fullscreen)
            self._is_stale = False
            spent = perf_counter() - drawing_began
            self._drawing_seconds = max(spent, self._drawing_seconds * 0.98)
        # Where drawing takes the whole frame, the work must still get a turn now and then.
        if perf_counter() < began + FRAME - SLACK or began - self._worked_at > 3 * FRAME:
            self._worked_at = began
            session.work(began + FRAME - SLACK)

    def _handle(self, event: Event) -> None:
        session, mouse, keyboard = self.session, self.mouse, self.keyboard
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
            # These act on controls, which an earlier event of this frame may have changed.
            if self._is_stale and (
                event.type != pygame.KEYDOWN
                or session.focus
                or session.menu
                or session.dialog
                or event.key == pygame.K_TAB
            ):
                self._draw()
            self._is_stale, self._rested_seconds = True, -float("inf")
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            mouse.move(self.window.to_pixels(event.pos))
        match event.type:
            case pygame.MOUSEBUTTONDOWN:
                mouse.press(event.button)
            case pygame.MOUSEBUTTONUP:
                session.pointer = None  # The zoom buttons zoom about the centre.
                mouse.release(event.button)
            case pygame.MOUSEWHEEL:
                mouse.wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                session.pointer = mouse.in_pane
                keyboard.press(event)
            case pygame.KEYUP:
                keyboard.held.discard(event.key)
            case pygame.TEXTINPUT:
                keyboard.type(event.text)
            case pygame.WINDOWLEAVE if not mouse.is_held:
                mouse.position = None
            case pygame.WINDOWFOCUSLOST:
                mouse.let_go()
                keyboard.held.clear()
            case pygame.DROPFILE:
                opening.drop(session, Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                opening.quit_app(session)

    def _rest(self, seconds: float) -> bool:
        """Time the pointer's rest on a control. Say whether its tooltip has just become due."""
        was_due = self._rested_seconds >= TOOLTIP_SECONDS
        if self._resting_on:
            self._rested_seconds += seconds
        return not was_due and self._rested_seconds >= TOOLTIP_SECONDS

    def _arrange(self) -> None:
        canvas = screen.canvas_for(self.window.surface, self.session)
        self.layout = Layout(canvas, self.session)
        self.layout.fit_camera(canvas, self.session)

    def _draw(self) -> None:
        session, mouse = self.session, self.mouse
        self._arrange()
        hovered = spot.name if mouse.position and (spot := mouse.hotspot) else None
        pointed = session.keyboard_pad or (mouse.pad if mouse.position else None)
        if hovered != self._resting_on:
            self._resting_on, self._rested_seconds = hovered, 0
        self.canvas = canvas = screen.canvas_for(self.window.surface, session)
        canvas.hovered = self._resting_on
        screen.draw(canvas, session, self.layout, pointed)
        rested = (
            canvas.hotspot(self._resting_on) if self._rested_seconds >= TOOLTIP_SECONDS else None
        )
        if (tipped := rested or canvas.hotspot(session.focus)) and tipped.hint:
            draw_tooltip(canvas, tipped)
        session.code_scroll = canvas.code_scroll
        mouse.canvas = self.keyboard.canvas = canvas
        mouse.layout = self.layout


def _icon() -> pygame.Surface:
    icon = shapes.shape("square", 64, LIGHT.accent).copy()
    icon.blit(shapes.shape("drone", 50, WHITE), (7, 7))
    return icon
