"""What lies over the window, and which control has the keyboard."""

from functools import partial

from visualizer.controls.chooser import FileChooser, FileRequest
from visualizer.controls.command import Command, Note
from visualizer.controls.dialogs import Dialog, Progress, WordsDialog
from visualizer.controls.text_field import TextField

# A notice stays for a few seconds more than it takes to read.
LEAST_NOTICE_SECONDS = 5
CHARACTERS_READ_PER_SECOND = 15


class Popups:
    def __init__(self, window_fields: list[TextField]) -> None:
        self._window_fields = window_fields
        self.menu: str | None = None
        self.dialog: Dialog | None = None
        self.notice: Note | None = None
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
        if self.menu is None:
            return None
        return self.menu.partition("/")[0]

    def open_menu(self, menu: str | None) -> None:
        self.menu = menu

    def focus_on(self, name: str | None) -> None:
        self.focus = name

    def ask(self, dialog: Dialog) -> None:
        self.dismiss()
        self.dialog = dialog
        self.notice = None
        self.focus = dialog.fields[0].name if dialog.fields else None

    def choose_file(self, request: FileRequest, back: Dialog | None = None) -> FileChooser:
        """Open a file chooser. Cancelling it returns to `back`, with whatever was typed there."""
        cancel = self.cancel
        if back:
            cancel = Command("cancel", "Back", partial(self.ask, back))
        chooser = FileChooser(request, cancel, behind=back)
        self.ask(chooser)
        return chooser

    @property
    def unsaved_words(self) -> WordsDialog | None:
        """The dialog whose words would be lost by `dismiss`. It may wait behind the open one."""
        dialog = self.dialog
        while dialog:
            if isinstance(dialog, WordsDialog) and dialog.is_changed:
                return dialog
            dialog = dialog.behind
        return None

    def dismiss(self) -> None:
        if self.dialog:
            self.dialog.close()
        self.dialog = None
        self.menu = None
        self.focus = None

    def tell(self, text: str, is_error: bool = False) -> None:
        self.notice = Note(text, Command("dismiss-notice", "Dismiss", self.clear_notice), is_error)
        self._notice_seconds = LEAST_NOTICE_SECONDS + len(text) / CHARACTERS_READ_PER_SECOND

    def complain(self, error: str) -> None:
        if self.dialog:
            self.dialog.complain(error)
        else:
            self.tell(error, is_error=True)

    def clear_notice(self) -> None:
        self.notice = None

    def tick(self, seconds: float) -> None:
        self._notice_seconds -= seconds
        if self._notice_seconds < 0:
            self.clear_notice()

    def field(self, name: str | None) -> TextField | None:
        fields = self.dialog.fields if self.dialog else self._window_fields
        for field in fields:
            if field.name == name:
                return field
        return None

    @property
    def typing_in(self) -> TextField | None:
        return self.field(self.focus)

    def type(self, text: str) -> None:
        """Put text into the field that has the keyboard. Any complaint in its dialog then goes."""
        if self.typing_in:
            self.typing_in.insert(text)
        if self.dialog:
            self.dialog.complain("")

    @property
    def is_working(self) -> bool:
        return isinstance(self.dialog, Progress)

    def work(self, deadline: float) -> None:
        """Get on with the dialog's task. Once that ends or fails, the dialog closes."""
        progress = self.dialog
        if not isinstance(progress, Progress):
            return
        try:
            has_more = progress.work(deadline)
        except Exception:
            self.dismiss()
            raise
        if not has_more:
            self.dismiss()
            progress.then()
