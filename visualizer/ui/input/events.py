"""Hands each event to the mouse, the keyboard or the model."""

from pathlib import Path

import pygame
from pygame.event import Event

from visualizer.session.actions import guarding, opening
from visualizer.session.session import Session
from visualizer.ui.input.keyboard import Keyboard
from visualizer.ui.input.keys import CTRL
from visualizer.ui.input.mouse import Mouse
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Layout
from visualizer.ui.window import Window

BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
PRESSES = (*BUTTONS, pygame.KEYDOWN)


class Input:
    def __init__(self, session: Session, window: Window) -> None:
        self.session = session
        self._window = window
        self._dropped: list[Path] = []
        self.mouse = Mouse(session)
        self.keyboard = Keyboard(session)

    def set_last_frame(self, canvas: Canvas, layout: Layout) -> None:
        """Take note of the frame just drawn, since input acts on what the user can see."""
        self.mouse.set_last_frame(canvas, layout)
        self.keyboard.set_last_frame(canvas)
        self.session.pointer.set_last_frame(canvas.scrollables)

    def aims_at_a_control(self, event: Event) -> bool:
        popups = self.session.popups
        if event.type == pygame.KEYDOWN:
            return bool(popups.focus or popups.menu or popups.dialog or event.key == pygame.K_TAB)
        return event.type in BUTTONS

    def handle(self, event: Event) -> None:
        """Act on one event. The session reports any error that it raises."""
        self.session.attempt(lambda: self._dispatch(event))
        self.session.update_pointer()

    def take_dropped_files(self) -> None:
        """Act on all that was dropped together. Each file comes as an event of its own."""
        paths, self._dropped = self._dropped, []
        if paths:
            self.session.attempt(lambda: opening.drop(self.session, paths))
            self.session.update_pointer()

    def _dispatch(self, event: Event) -> None:
        session = self.session
        mouse = self.mouse
        keyboard = self.keyboard
        if event.type in (pygame.MOUSEMOTION, *BUTTONS):
            mouse.move(self._window.to_pixels(event.pos))
        match event.type:
            case pygame.MOUSEBUTTONDOWN if session.projector.is_blank:
                session.projector.toggle_blank()
            case pygame.MOUSEBUTTONDOWN:
                mouse.press(event.button)
            case pygame.MOUSEBUTTONUP:
                session.pointer.aim(None)  # The zoom buttons zoom about the centre.
                mouse.release(event.button)
            case pygame.MOUSEWHEEL:
                # Windows sends a pinch as the wheel with Ctrl.
                is_pinching = bool(pygame.key.get_mods() & CTRL)
                mouse.wheel(event.precise_x, event.precise_y, is_pinching=is_pinching)
            case pygame.KEYDOWN:
                session.pointer.aim(mouse.in_pane)
                keyboard.press(event, takes_text=self._window.takes_text)
            case pygame.KEYUP:
                keyboard.release(event.key)
            case pygame.TEXTINPUT:
                keyboard.type(event.text)
            case pygame.WINDOWDISPLAYCHANGED:
                self._window.follow_monitor()
            case pygame.WINDOWLEAVE:
                mouse.leave()
            case pygame.WINDOWFOCUSLOST:
                mouse.let_go()
                keyboard.let_go()
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                guarding.quit_app(session)
