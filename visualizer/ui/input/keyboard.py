"""Acts on keys: shortcuts, typing, and moving between controls."""

from time import perf_counter

import pygame
from pygame.event import Event

from visualizer.controls.command import Command
from visualizer.controls.dialogs import Help
from visualizer.controls.text_field import TextField
from visualizer.session.actions.table import ARROWS, HELP_KEYS, commands
from visualizer.session.actions.targets import edit_target, submit_target
from visualizer.session.session import Session
from visualizer.ui.input.keys import SHIFTS, chord, typed_by
from visualizer.ui.input.mouse import activate
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fields import columns_of
from visualizer.ui.window import clipboard_text

SIGN_SECONDS = 1.5  # A digit this soon after the zoom-out key was meant as a negative number.
PAGE_ROWS = 5  # How far PageUp and PageDown scroll a dialog.
# In a field of several rows, how far each key moves the caret: rows down, and whole widths across.
ROW_KEYS = {"Up": (-1, 0), "Down": (1, 0), "Home": (0, -1), "End": (0, 1)}
CLICKER_KEYS = {"Down": "PageDown", "Up": "PageUp"}  # In Present: some clickers send the arrows.
# Shortcuts that work even while the target, a name or a cost is being typed.
OUT_OF_FIELD = ["PageUp", "PageDown", "F1", "F5", "F11"]
OUT_OF_FIELD += ["Ctrl+Q", "Ctrl+S", "Ctrl+O", "Ctrl+F", "Ctrl+G", "Ctrl+Enter", "Ctrl+Z", "Ctrl+Y"]


class Keyboard:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.popups = session.popups
        self._held: set[int] = set()
        self._minus_at = -SIGN_SECONDS  # When the zoom-out key was last pressed.
        # A key pressed outside a field may open one. Its text must not then be typed there.
        self._ignores_text = False

    def set_last_frame(self, canvas: Canvas) -> None:
        """Take note of the frame just drawn, whose controls Tab and Enter reach."""
        self.canvas = canvas

    def release(self, key: int) -> None:
        self._held.discard(key)
        self._ignores_text = False

    def without_stale_repeats(self, events: list[Event]) -> list[Event]:
        """The events, less the repeats of any key that has come up since.

        pygame repeats a key until it reads the release, so a slow frame would multiply a tap.
        """
        released = {event.key for event in events if event.type == pygame.KEYUP}
        held = set(self._held)
        kept = []
        for event in events:
            if event.type == pygame.KEYUP:
                held.discard(event.key)
            elif event.type == pygame.KEYDOWN:
                if event.key in held and event.key in released:
                    continue
                held.add(event.key)
            kept.append(event)
        return kept

    def let_go(self) -> None:
        self._held.clear()
        self._ignores_text = False

    @property
    def wants_text(self) -> bool:
        """Whether text input should be on: in a field, or while Shift or the like is held.

        Only text input can tell which sign a shifted key types on the user's layout.
        At other times it is off, or an input method would swallow the shortcuts.
        """
        return self.popups.typing_in is not None or not self._held.isdisjoint(SHIFTS)

    def type(self, text: str) -> None:
        if self.popups.typing_in and not self._ignores_text:
            self.popups.type(text)

    def press(self, event: Event, takes_text: bool) -> None:
        """Act on a key that has gone down or repeats. `takes_text` says if text input is on."""
        typed = typed_by(event, takes_text=takes_text)
        key = chord(event, typed)
        is_repeat = event.key in self._held
        self._held.add(event.key)
        self._ignores_text = self.popups.typing_in is None
        if event.key in SHIFTS:
            return
        projector = self.session.projector
        if projector.is_blank:  # Any key brings the picture back, and does nothing else.
            if not is_repeat:
                projector.toggle_blank()
            return
        if self._navigate(key, is_repeat=is_repeat):
            return
        if self._edit_field(key, typed, takes_text=takes_text):
            return
        if self._start_target(key, typed):
            return
        has_popup = self.popups.dialog or self.popups.menu
        if not has_popup and self.session.activity.take_key(typed or key):
            return
        if has_popup:
            self._press_in_popup(key, is_repeat=is_repeat)
        else:
            key = CLICKER_KEYS.get(key, key) if projector.is_presenting else key
            if key in ARROWS and not self.session.activity.allows_playback:
                key = f"Shift+{key}"  # With nothing to play, the arrows point without Shift.
            self._run_shortcut(key, is_repeat=is_repeat)

    def _navigate(self, key: str, is_repeat: bool) -> bool:
        """Act on Tab, Esc, Enter and a dialog's paging keys. Return whether the key was used."""
        if key in ("Tab", "Shift+Tab"):
            self.session.projector.wake()
            self._move_focus(1 if key == "Tab" else -1)
            return True
        if key in ("Esc", "Enter") and is_repeat:  # Holding these down does no more.
            return True
        if key == "Esc":
            self._escape()
            return True
        if key == "Enter":
            field = self.popups.typing_in
            if field and field.rows > 1:
                # A slide's text is one paragraph, and Enter must not cut it short.
                self.popups.type(" ")
                return True
            return self._press_focused()
        if key in ("PageUp", "PageDown") and self.popups.dialog:
            self.popups.dialog.scroll(PAGE_ROWS if key == "PageDown" else -PAGE_ROWS)
            return True
        return False

    def _move_focus(self, direction: int) -> None:
        hotspots = self.canvas.hotspots[self.canvas.first_in_popup :]
        names = [hotspot.name for hotspot in hotspots]
        if not names:
            return
        if self.popups.focus in names:
            name = names[(names.index(self.popups.focus) + direction) % len(names)]
        elif direction > 0:
            name = names[0]
        else:
            name = names[-1]
        self.popups.focus_on(name)
        field = self.popups.field(name)
        if field is self.session.target_field:
            edit_target(self.session)
        elif field and field.rows == 1:  # One key must not wipe out a paragraph.
            field.select_all()

    def _escape(self) -> None:
        session = self.session
        popups = self.popups
        pointer = session.pointer
        if popups.dialog and (cancel := popups.dialog.cancel):
            cancel.run()
        elif popups.dialog or popups.menu or popups.focus:
            popups.dismiss()
        elif popups.notice or pointer.pad or session.board_editor.has_tool:
            popups.clear_notice()
            pointer.forget_pad()
            session.board_editor.deselect_tool()
        elif session.projector.is_fullscreen:
            session.projector.back_out()
        elif session.activity.banner():
            commands(session)["leave"].run()
        elif session.stage.scene.rival:
            commands(session)["compare"].run()

    def _press_focused(self) -> bool:
        """Press whatever has the keyboard. Return whether anything has."""
        hotspot = self.canvas.hotspot(self.popups.focus)
        if hotspot and hotspot.command:
            activate(self.popups, hotspot)
        elif self.popups.dialog:
            self.popups.dialog.choices[-1].run()  # The last choice is the default.
        elif self.popups.typing_in is self.session.target_field:
            submit_target(self.session)
        elif self.popups.typing_in:
            self.session.graph_editor.finish_typing()
        else:
            return False
        return True

    def _edit_field(self, key: str, typed: str, takes_text: bool) -> bool:
        """Give a key to the field that has the keyboard, if any. Return whether it was used."""
        field = self.popups.typing_in
        if field is None:
            return False
        if typed and not takes_text:
            # Text input comes on a frame after it is wanted. Until then, keys type for themselves.
            self.popups.type(typed)
        elif key == "Ctrl+V":
            self.popups.type(clipboard_text())
        elif field.rows > 1 and key in ROW_KEYS:
            self._move_by_rows(field, key)
        elif self.popups.dialog and key in ("Up", "Down"):  # These move between its controls.
            return False
        elif not self.popups.dialog and (
            key in OUT_OF_FIELD or self._deletes_selection(key, field)
        ):
            self.session.graph_editor.apply_typed_text()
            self.popups.focus_on(None)
            return False
        else:
            _edit(field, key)
        return True

    def _deletes_selection(self, key: str, field: TextField) -> bool:
        return key == "Delete" and field.is_selected and field is not self.session.target_field

    def _move_by_rows(self, field: TextField, key: str) -> None:
        if hotspot := self.canvas.hotspot(field.name):
            columns = columns_of(self.canvas, hotspot.box)
            row, column = field.caret_place(columns)
            down, across = ROW_KEYS[key]
            field.move_to_place(row + down, column + across * columns, columns)

    def _start_target(self, key: str, typed: str) -> bool:
        """Begin a new target with a digit, a bracket or a paste. Return whether one was begun."""
        if self.popups.dialog or not self.session.activity.allows_playback:
            return False
        if typed.isdigit() and perf_counter() - self._minus_at < SIGN_SECONDS:
            text = "-" + typed
        elif typed.isdigit() or typed == "(":
            text = typed
        elif key == "Ctrl+V" and not self.popups.menu:
            text = clipboard_text()
        else:
            return False
        self._minus_at = -SIGN_SECONDS
        edit_target(self.session)
        self.popups.type(text)
        return True

    def _press_in_popup(self, key: str, is_repeat: bool) -> None:
        if self.popups.dialog and self.popups.dialog.take_key(key):
            self.popups.focus_on(None)  # So that Enter takes what is now selected.
        elif key in ("Down", "Right"):
            self._move_focus(1)
        elif key in ("Up", "Left"):
            self._move_focus(-1)
        elif key == "Space":
            self._press_focused()
        elif self.popups.menu:
            self._run_shortcut(key, is_repeat=is_repeat)
        elif isinstance(self.popups.dialog, Help) and key in HELP_KEYS and not is_repeat:
            self.popups.dismiss()

    def _run_shortcut(self, key: str, is_repeat: bool) -> None:
        if key == "-":
            self._minus_at = perf_counter()
        command = self._command_for(key)
        if command and (command.repeats or not is_repeat):
            self.popups.open_menu(None)
            command.run()

    def _command_for(self, key: str) -> Command | None:
        for command in commands(self.session).values():
            if key in command.keys and command.enabled:
                return command
        return None


def _edit(field: TextField, key: str) -> None:
    match key:
        case "Backspace":
            field.erase(-1)
        case "Delete":
            field.erase(1)
        case "Left":
            field.move_to(0 if field.is_selected else field.caret - 1)
        case "Right":
            field.move_to(field.caret + 1)
        case "Home":
            field.move_to(0)
        case "End":
            field.move_to(len(field.text))
        case "Ctrl+A":
            field.select_all()
