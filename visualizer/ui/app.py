"""The loop: take input, draw if anything changed, and give the rest of the frame to recording."""

import gc
from time import perf_counter, sleep

import pygame

from visualizer.session.actions.table import commands
from visualizer.session.actions.viewing import contents_of, motion_of, title_of, view_of
from visualizer.session.session import Session
from visualizer.session.view import Pointed
from visualizer.ui import screen
from visualizer.ui.input.events import PRESSES, Input
from visualizer.ui.kit import shapes
from visualizer.ui.kit.canvas import HoverAndFocus
from visualizer.ui.kit.colours import BLACK, WHITE
from visualizer.ui.kit.draw_cache import DrawCache
from visualizer.ui.layout import Mode
from visualizer.ui.panels.cards import Tooltip
from visualizer.ui.themes import LIGHT
from visualizer.ui.window import Window

# All in seconds.
FRAME = 1 / 60
REFRESH = 1 / 15  # Between two refreshes of the text. Quicker changes could not be read.
LONGEST_TICK = 0.25  # Dragging the window stops the loop on Windows; time should not leap after.
IDLE_AFTER = 1.5  # With nothing to draw for this long, the loop looks half as often.
IDLE_FRAME = 1 / 5  # The time between frames while the app is idle and there is no input.
SLACK = 0.004  # The part of a frame that recording leaves alone, since it may overrun.

# After one of these, the surface may no longer hold the last frame.
SURFACE_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)


class App:
    """The main loop. Boards update in every frame; text and panels about 15 times a second."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.window = Window(_icon())
        self._input = Input(session, self.window)
        self._tooltip = Tooltip()
        self._draw_cache = DrawCache()
        self._since_refresh = 0.0
        self._drawn: object = None  # What the last frame showed.
        self._drawn_at = self._worked_at = perf_counter()
        self._drawing_seconds = 0.0  # The longest recent drawing time. It slowly decays.
        self._lay_out()
        session.stage.reframe()
        session.stage.camera.settle()
        self.draw_whole()
        self._show()
        gc.freeze()  # Spares every later collection from walking through the modules.

    def run(self) -> None:
        last = perf_counter()
        is_idle = False
        try:
            while not self.session.has_ended:
                began = perf_counter()
                if not is_idle or began - last > IDLE_FRAME or pygame.event.peek():
                    self.frame(min(began - last, LONGEST_TICK))
                    last = began
                is_idle = began - self._drawn_at > IDLE_AFTER and not self.session.is_busy
                period = 2 * FRAME if is_idle else FRAME
                sleep(max(began + period - perf_counter(), 0))
        finally:
            self.close()

    def close(self) -> None:
        self.session.close()
        self.window.close()
        gc.unfreeze()
        gc.enable()

    def frame(self, seconds: float) -> None:
        """One turn of the loop, in which `seconds` pass. An error does not end the app."""
        try:
            self._frame(seconds)
        except Exception as error:
            self.session.recover(error)
            self._draw_cache = DrawCache()
            self._since_refresh = REFRESH

    @property
    def is_refresh(self) -> bool:
        """Whether this frame also refreshes the text and the panels."""
        return self._since_refresh == 0

    def _frame(self, seconds: float) -> None:
        session = self.session
        began = perf_counter()
        deadline = began + FRAME - SLACK
        events = self._take_input()
        # Collecting would walk through every pad that a search holds, and cost several frames.
        if session.is_busy:
            gc.disable()
        else:
            gc.enable()
        if events and not session.popups.dialog:
            # A small search then ends before its first frame, so that edits feel live.
            session.work(deadline - 1.25 * self._drawing_seconds)
        self._since_refresh += seconds
        has_acted = any(event.type != pygame.MOUSEMOTION for event in events)
        if has_acted or seconds == 0 or self._since_refresh >= REFRESH - FRAME / 2:
            self._since_refresh = 0
        self._let_time_pass(seconds)
        self._draw_if_changed(has_input=bool(events))
        # Where drawing takes the whole frame, the work must still get a turn now and then.
        if perf_counter() < deadline or began - self._worked_at > 3 * FRAME:
            self._worked_at = began
            session.work(deadline)

    def _take_input(self) -> list[pygame.event.Event]:
        events = self._input.keyboard.without_stale_repeats(pygame.event.get())
        has_acted = False
        for event in events:
            if event.type in SURFACE_EVENTS:
                self._draw_cache = DrawCache()
            # An event acts on the frame that the user saw, unless an earlier event has changed it.
            if has_acted and self._input.aims_at_a_control(event):
                self.draw_whole()
            has_acted |= event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, *SURFACE_EVENTS)
            if event.type in PRESSES:
                self._tooltip.dismiss()
            self._input.handle(event)
        self._input.take_dropped_files()
        return events

    def _let_time_pass(self, seconds: float) -> None:
        if self._input.mouse.rests_on_something:
            self.session.projector.wake()
        if self.is_refresh:
            self._lay_out()  # The camera must know the size of a pane before it chooses a view.
        self.session.tick(seconds, self.is_refresh)
        self._tooltip.tick(seconds)
        self.session.update_pointer()

    def _draw_if_changed(self, has_input: bool) -> None:
        began = perf_counter()
        self._motion = motion_of(self.session.activity, self._pointed)
        if self.is_refresh or self._motion.pictures[0].scene is not self._view.scene:
            self._take_view()
        wanted = self._view, self._motion, self._tooltip.due_for
        shows_progress = self.is_refresh and self.session.popups.is_working
        if has_input or shows_progress or wanted != self._drawn:
            self._drawn = wanted
            self._drawn_at = began
            self._draw()
            self._show()
            self._drawing_seconds = max(perf_counter() - began, self._drawing_seconds * 0.98)

    def draw_whole(self) -> None:
        self._draw_cache = DrawCache()
        self._take_view()
        self._motion = motion_of(self.session.activity, self._pointed)
        self._draw()

    def _lay_out(self) -> None:
        session = self.session
        canvas = screen.canvas_for(
            self.window.surface, session.settings_in_force, self.window.density
        )
        mode = Mode.PRESENT if session.projector.is_presenting else Mode.WINDOW
        self.layout = screen.layout_for(canvas, contents_of(session.activity), mode)
        width, height = canvas.rect(self.layout.panes[0].board).size
        session.stage.camera.resize(width, height, canvas.scale)

    def _take_view(self) -> None:
        self._lay_out()
        table = commands(self.session)
        self._view = view_of(self.session, table, self._pointed)

    @property
    def _pointed(self) -> Pointed:
        pointer = self.session.pointer
        pointed = Pointed()
        if pointer.pad:
            pointed = Pointed(pad=pointer.pad)
        elif self.session.projector.shows_controls:
            pointed = self._input.mouse.pointed
        editor = self.session.graph_editor
        return pointed._replace(selected=editor.selected, dragged=editor.dragged)

    def _draw(self) -> None:
        session = self.session
        surface = self.window.surface
        hovered = self._input.mouse.hovered
        focus = HoverAndFocus(hovered, session.popups.focus, session.pointer.scrolled)
        self._draw_cache.begin_frame(surface)
        self.canvas = screen.canvas_for(
            surface, session.settings_in_force, self.window.density, focus, self._draw_cache
        )
        if session.projector.is_blank:
            surface.fill(BLACK)
        else:
            screen.draw(self.canvas, self.layout, self._view, self._motion)
        self._tooltip.rest_on(hovered)
        self._tooltip.draw(self.canvas)
        self._draw_cache.end_frame()
        self._input.set_last_frame(self.canvas, self.layout)

    def _show(self) -> None:
        window = self.window
        projector = self.session.projector
        popups = self.session.popups
        window.present(title_of(self.session), projector.is_fullscreen, projector.shows_controls)
        window.keep_awake(projector.is_presenting)
        field = self.canvas.hotspot(popups.focus) if popups.typing_in else None
        window.take_text(
            self._input.keyboard.wants_text, self.canvas.rect(field.box) if field else None
        )


def _icon() -> pygame.Surface:
    icon = shapes.shape("square", 64, LIGHT.accent).copy()
    icon.blit(shapes.shape("drone", 50, WHITE), (7, 7))
    return icon
