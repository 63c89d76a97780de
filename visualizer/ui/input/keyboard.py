"""Turns keys into verbs: shortcuts, typing, and moving between controls."""

from time import perf_counter

from pygame.event import Event

from visualizer.controls.command import Command
from visualizer.controls.dialogs import Help
from visualizer.controls.text_field import TextField
from visualizer.model.actions.table import HELP_KEYS, commands
from visualizer.model.actions.targets import edit_target, submit_target
from visualizer.model.session import Session
from visualizer.ui.input.keys import SHIFTS, chord, typed_by
from visualizer.ui.input.mouse import activate
from visualizer.ui.input.pointer import Pointer
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fields import columns_of
from visualizer.ui.window import clipboard_text

SIGN_SECONDS = 1.5  # A digit this soon after the zoom-out key was meant as a negative number.
ROW_KEYS = {"Up": (-1, 0), "Down": (1, 0), "Home": (0, -1), "End": (0, 1)}
OUT_OF_FIELD = ["PageUp", "PageDown", "F1", "F5", "F11"]
OUT_OF_FIELD += [f"Ctrl+{name}" for name in ("Q", "S", "O", "F", "Enter")]


class Keyboard:
    def __init__(self, session: Session, pointer: Pointer) -> None:
        self.session, self.popups, self._pointer = session, session.popups, pointer
        self._held: set[int] = set()
        self._minus_at = -SIGN_SECONDS
        self._is_spent = False  # The key now down was no typing, even if it has opened a field.

    def look_at(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def release(self, key: int) -> None:
        self._held.discard(key)
        self._is_spent = False

    def let_go(self) -> None:
        self._held.clear()
        self._is_spent = False

    @property
    def wants_text(self) -> bool:
        """Only text input can tell which sign a shifted key types on the user's layout.

        At other times it is off, or an input method would swallow the shortcuts.
        """
        return self.session.popups.typing_in is not None or not self._held.isdisjoint(SHIFTS)

    def press(self, event: Event, text_follows: bool) -> None:
        """Text input comes on a frame after it is wanted. Until then, keys type for themselves."""
        session, popups, typed = self.session, self.popups, typed_by(event, text_follows)
        key, is_repeat = chord(event, typed), event.key in self._held
        self._held.add(event.key)
        self._is_spent = session.popups.typing_in is None
        if event.key in SHIFTS:
            return
        if session.projector.is_blank:  # Any key brings the picture back, and does nothing else.
            if not is_repeat:
                session.projector.toggle_blank()
        elif key in ("Tab", "Shift+Tab"):
            session.projector.wake()
            self._move_focus(1 if key == "Tab" else -1)
        elif key in ("Esc", "Enter") and is_repeat:
            return
        elif key == "Esc":
            self._escape()
        elif key == "Enter" and (field := session.popups.typing_in) and field.rows > 1:
            field.insert(" ")  # A slide's text is one paragraph, and Enter must not cut it short.
        elif key == "Enter" and self._enter():
            return
        elif popups.dialog and key in ("PageUp", "PageDown"):
            popups.dialog.scroll(5 if key == "PageDown" else -5)
        elif (field := session.popups.typing_in) and typed and not text_follows:
            field.insert(typed)
        elif (field := session.popups.typing_in) and field.rows > 1 and key in ROW_KEYS:
            self._move_in_box(field, key)
        elif (field := session.popups.typing_in) and not self._leaves_field(key):
            _edit(field, key)
        elif _begins_a_target(typed) and session.activity.allows_playback and not popups.dialog:
            is_negative = perf_counter() - self._minus_at < SIGN_SECONDS and typed != "("
            self._begin_target("-" * is_negative + typed)
        elif popups.dialog or popups.menu:
            self._in_popup(key, is_repeat)
        elif key == "Ctrl+V" and session.activity.allows_playback:
            self._begin_target(clipboard_text())
        else:
            self._shortcut(key, is_repeat)

    def _move_in_box(self, field: TextField, key: str) -> None:
        if hotspot := self.canvas.hotspot(field.name):
            columns = columns_of(self.canvas, hotspot.box)
            (row, column), (down, across) = field.caret_place(columns), ROW_KEYS[key]
            field.move_to_place(row + down, column + across * columns, columns)

    def _escape(self) -> None:
        """Back out of one thing."""
        session, popups, pointer = self.session, self.popups, self._pointer
        if popups.dialog and (cancel := popups.dialog.cancel):
            cancel.run()
        elif popups.dialog or popups.menu or popups.focus:
            popups.dismiss()
        elif popups.notice or pointer.pad or pointer.layers or session.board_editor.has_tool:
            popups.clear_notice()
            pointer.forget_pad()
            session.board_editor.put_down()
        elif session.projector.is_fullscreen:
            session.projector.back_out()
        else:
            self._shortcut("Esc", is_repeat=False)

    def _leaves_field(self, key: str) -> bool:
        if self.popups.dialog:
            return key in ("Up", "Down")
        if leaves := key in OUT_OF_FIELD:
            self.popups.focus_on(None)
        return leaves

    def _command_for(self, key: str) -> Command | None:
        table = commands(self.session, self._pointer)
        return next((one for one in table.values() if key in one.keys and one.enabled), None)

    def _shortcut(self, key: str, is_repeat: bool) -> None:
        if key == "-":
            self._minus_at = perf_counter()
        if (command := self._command_for(key)) and (command.repeats or not is_repeat):
            self.popups.open_menu(None)
            command.run()

    def _in_popup(self, key: str, is_repeat: bool) -> None:
        if key in ("Down", "Right", "Up", "Left"):
            self._move_focus(1 if key in ("Down", "Right") else -1)
        elif key == "Space":
            self._enter()
        elif self.popups.menu:
            self._shortcut(key, is_repeat)
        elif isinstance(self.popups.dialog, Help) and key in HELP_KEYS and not is_repeat:
            self.popups.dismiss()

    def _enter(self) -> bool:
        """Press whatever has the keyboard, if anything does."""
        popups, hotspot = self.popups, self.canvas.hotspot(self.popups.focus)
        if hotspot and hotspot.command:
            activate(popups, hotspot)
        elif popups.dialog:
            popups.dialog.choices[-1].run()
        elif self.session.popups.typing_in:
            submit_target(self.session)
        else:
            return False
        return True

    def _move_focus(self, direction: int) -> None:
        focus, hotspots = self.popups.focus, self.canvas.hotspots[self.canvas.first_in_popup :]
        names = [hotspot.name for hotspot in hotspots]
        if not names:
            return
        now = names.index(focus) if focus in names else -1 if direction > 0 else 0
        hotspot = hotspots[(now + direction) % len(names)]
        self.popups.focus_on(hotspot.name)
        field = self.popups.field(hotspot.name)
        if field is self.session.target_field:
            edit_target(self.session)
        elif field and field.rows == 1:  # One key must not wipe out a paragraph.
            field.select_all()

    def type(self, text: str) -> None:
        if (field := self.session.popups.typing_in) and not self._is_spent:
            field.insert(text)

    def _begin_target(self, text: str) -> None:
        self._minus_at = -SIGN_SECONDS
        edit_target(self.session)
        self.session.target_field.insert(text)


def _begins_a_target(typed: str) -> bool:
    return typed.isdigit() or typed == "("


def _edit(field: TextField, key: str) -> None:
    match key:
        case "Backspace" | "Delete":
            field.erase(-1 if key == "Backspace" else 1)
        case "Left":
            field.move_to(0 if field.is_selected else field.caret - 1)
        case "Right":
            field.move_to(field.caret + 1)
        case "Home" | "End":
            field.move_to(0 if key == "Home" else len(field.text))
        case "Ctrl+A":
            field.select_all()
        case "Ctrl+V":
            field.insert(clipboard_text())
