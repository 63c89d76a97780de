"""Hands each event to the mouse, the keyboard or the model."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame.event import Event

from visualizer.model import opening
from visualizer.model.session import Session
from visualizer.ui.keyboard import Keyboard
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Layout
from visualizer.ui.mouse import Mouse, Pixel

BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
PRESSES = (*BUTTONS, pygame.KEYDOWN)


class Controls:
    def __init__(self, session: Session, to_pixels: Callable[[Pixel], Pixel]) -> None:
        self.session, self._to_pixels = session, to_pixels
        self.mouse, self.keyboard = Mouse(session), Keyboard(session)

    def look_at(self, canvas: Canvas, layout: Layout) -> None:
        """Input acts on the frame that the user can see."""
        self.mouse.canvas = self.keyboard.canvas = canvas
        self.mouse.layout = layout

    def aims_at_a_control(self, event: Event) -> bool:
        session = self.session
        if event.type == pygame.KEYDOWN:
            return bool(
                session.focus or session.menu or session.dialog or event.key == pygame.K_TAB
            )
        return event.type in BUTTONS

    def handle(self, event: Event) -> None:
        self.session.attempt(lambda _: self._dispatch(event))

    def _dispatch(self, event: Event) -> None:
        session, mouse, keyboard = self.session, self.mouse, self.keyboard
        if event.type in (pygame.MOUSEMOTION, *BUTTONS):
            mouse.move(self._to_pixels(event.pos))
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
