"""The state of one window. Input calls verbs that change it; drawing only reads it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from solver.board import Pad
from solver.errors import BadInput
from visualizer.model.activity import Activity
from visualizer.model.command import Verb
from visualizer.model.dialogs import Dialog, Progress
from visualizer.model.editor import Editor, Tool
from visualizer.model.preferences import Preferences
from visualizer.model.stage import Stage
from visualizer.model.text_field import TextField
from visualizer.model.typed import read_pad

PROGRESS_SECONDS = 0.1  # Drawing progress any more often would only slow the work.

Exporter = Callable[["Session", Path], Generator[float, None, None]]


@dataclass
class Notice:
    text: str
    is_error: bool
    seconds_left: float


class Session:
    def __init__(self, preferences: Preferences, exporter: Exporter | None = None) -> None:
        self.preferences, self.exporter = preferences, exporter
        self.stage = Stage()
        self.editor = Editor(self.stage)
        self.activity = Activity(self.stage)
        self.target_field = TextField("target-field", hint="Type a target, such as 5, -3  ·  T")
        self.scene_path: Path | None = None  # The file that Save may write again unasked.
        self.folder = Path.cwd()

        self.menu: str | None = None
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.focus: str | None = None  # The name of the control that has the keyboard.
        self.pointer: tuple[int, int] | None = None  # The mouse within a pane, in pixels.
        self.keyboard_pad: Pad | None = None  # The keyboard's stand-in for the mouse pointer.
        self.code_scroll = 0  # Lines by which the user has moved the code from its marked line.
        self.list_scroll = 0  # Rows, likewise, in the lists of pads.
        self.is_fullscreen = self.is_over = False
        self._has_worked, self._unshown_seconds = False, 0.0

    def attempt(self, verb: Verb) -> None:
        """Do what the user asked, or tell them why not."""
        try:
            verb(self)
        except BadInput as error:
            if self.dialog:
                self.dialog.error = str(error)
            else:
                self.tell(str(error), is_error=True)

    def tell(self, text: str, is_error: bool = False) -> None:
        self.notice = Notice(text, is_error, 5 + len(text) / 15)

    def ask(self, dialog: Dialog) -> None:
        self.dismiss()
        self.dialog, self.notice = dialog, None
        self.focus = dialog.fields[0].name if dialog.fields else None

    def dismiss(self) -> None:
        """Close any dialog or menu."""
        if isinstance(self.dialog, Progress):
            self.dialog.task.close()
        self.dialog = self.menu = self.focus = None

    def escape(self) -> None:
        """Back out of one thing."""
        if self.dialog or self.menu or self.focus:
            self.dismiss()
        else:
            self.notice = self.keyboard_pad = None
            self.editor.tool = Tool.TARGET

    def begin(self, activity: Callable[[Stage], Activity]) -> None:
        self.dismiss()
        self.activity.close()
        self.editor.forget()
        self.notice = self.keyboard_pad = self.scene_path = None
        self.activity = activity(self.stage)

    @property
    def typing_in(self) -> TextField | None:
        fields = self.dialog.fields if self.dialog else [self.target_field]
        return next((field for field in fields if field.name == self.focus), None)

    @property
    def target_text(self) -> str:
        target = self.stage.scene.target
        return f"{target[0]}, {target[1]}" if target and self.activity.allows_playback else ""

    def edit_target(self) -> None:
        self.menu, self.focus = None, self.target_field.name
        self.target_field.reset(self.target_text)

    def submit_target(self) -> None:
        self.activity.choose(read_pad(self.target_field.text))
        self.focus = self.notice = None

    def choose(self, pad: Pad) -> None:
        """A click on a pad, with whichever tool is in hand."""
        editor, self.notice = self.editor, None
        if editor.tool is Tool.WALLS:
            editor.begin_stroke(pad)
            editor.paint(pad, pad)
            editor.end_stroke()
        elif editor.tool is Tool.START:
            editor.place_start(pad)
        else:
            self.activity.choose(pad)

    def work(self, deadline: float) -> None:
        """Get on with whatever takes longer than a frame."""
        if isinstance(self.dialog, Progress):
            self._work_on(self.dialog, deadline)
            self._has_worked = True
        else:
            self._has_worked |= self.stage.work(deadline)

    def tick(self, seconds: float) -> bool:
        """Let time pass. Say whether the picture may have changed."""
        self._unshown_seconds += seconds
        is_busy = isinstance(self.dialog, Progress) or self.stage.is_busy
        shows_work = self._has_worked and (not is_busy or self._unshown_seconds >= PROGRESS_SECONDS)
        if shows_work:
            self._has_worked, self._unshown_seconds = False, 0
        if isinstance(self.dialog, Progress):
            return shows_work
        position = self.stage.playback.position
        self.stage.playback.catch_up(follow=shows_work)
        changes = [shows_work, self.activity.tick(), self.stage.tick(seconds)]
        changes.append(self.stage.playback.position != position)
        if changes[-1]:
            self.code_scroll = self.list_scroll = 0
        if self.notice:
            self.notice.seconds_left -= seconds
            if self.notice.seconds_left < 0:
                self.notice = None
                return True
        return any(changes)

    def _work_on(self, progress: Progress, deadline: float) -> None:
        try:
            progress.fraction = next(progress.task)
            while perf_counter() < deadline:
                progress.fraction = next(progress.task)
        except StopIteration:
            self.dismiss()
            self.tell(progress.done)
        except BadInput as error:
            self.dismiss()
            self.tell(str(error), is_error=True)
