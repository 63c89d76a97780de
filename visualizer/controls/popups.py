"""What lies over the window, and which control has the keyboard."""

from functools import partial
from typing import NamedTuple

from visualizer.controls.chooser import FileChooser, FileRequest
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog, Progress
from visualizer.controls.text_field import TextField


class Notice(NamedTuple):
    text: str
    is_error: bool


class Popups:
    def __init__(self, window_fields: list[TextField]) -> None:
        self._window_fields = window_fields
        self.menu: str | None = None
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.focus: str | None = None
        self._notice_seconds = 0.0

    @property
    def cancel(self) -> Command:
        return Command("cancel", "Cancel", self.dismiss)

    def opener(self, menu: str, label: str, hint: str = "", enabled: bool = True) -> Command:
        """The command that opens a menu, or closes it. One named `a/b` is a page of menu `a`."""
        is_open = menu in (self.menu, self.main_menu)
        return Command(
            name=f"menu-{menu}",
            label=label,
            run=partial(self.open_menu, None if is_open else menu),
            hint=hint,
            enabled=enabled,
            checked=is_open,
            opens_menu=True,
        )

    @property
    def main_menu(self) -> str | None:
        """The open menu, or the one that it is a page of."""
        return self.menu and self.menu.partition("/")[0]

    def open_menu(self, menu: str | None) -> None:
        self.menu = menu

    def focus_on(self, name: str | None) -> None:
        self.focus = name

    def ask(self, dialog: Dialog) -> None:
        self.dismiss()
        self.dialog, self.notice = dialog, None
        self.focus = dialog.fields[0].name if dialog.fields else None

    def choose_file(self, request: FileRequest, back: Dialog | None = None) -> FileChooser:
        """Cancelling returns to `back`, with whatever was typed there."""
        cancel = Command("cancel", "Back", lambda: self.ask(back)) if back else self.cancel
        self.ask(chooser := FileChooser(request, cancel))
        return chooser

    def dismiss(self) -> None:
        """Close any dialog or menu."""
        if self.dialog:
            self.dialog.close()
        self.dialog = self.menu = self.focus = None

    def tell(self, text: str, is_error: bool = False) -> None:
        self.notice, self._notice_seconds = Notice(text, is_error), 5 + len(text) / 15

    def complain(self, error: str) -> None:
        if self.dialog:
            self.dialog.complain(error)
        else:
            self.tell(error, is_error=True)

    def clear_notice(self) -> None:
        self.notice = None

    def tick(self, seconds: float) -> None:
        """Let time pass, so that a notice runs out."""
        self._notice_seconds -= seconds
        if self._notice_seconds < 0:
            self.clear_notice()

    def field(self, name: str | None) -> TextField | None:
        """The field of that name: in the dialog if one is open, and otherwise in the window."""
        fields = self.dialog.fields if self.dialog else self._window_fields
        return next((field for field in fields if field.name == name), None)

    @property
    def typing_in(self) -> TextField | None:
        """The field that has the keyboard, if one does."""
        return self.field(self.focus)

    @property
    def is_working(self) -> bool:
        """Whether the dialog shows the progress of a task."""
        return isinstance(self.dialog, Progress)

    def work(self, deadline: float) -> None:
        """Get on with the dialog's task. Once that ends or fails, the dialog closes."""
        if not isinstance(progress := self.dialog, Progress):
            return
        try:
            has_more = progress.work(deadline)
        except Exception:
            self.dismiss()
            raise
        if not has_more:
            self.dismiss()
            progress.then()
