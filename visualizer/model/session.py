"""One window's state: who owns each part of it, and the passing of time."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from solver.board import Pad
from solver.errors import BadInput, quoted
from visualizer.controls.chooser import usual_folders
from visualizer.controls.command import Verb
from visualizer.controls.dialogs import Progress, Task
from visualizer.controls.popups import Popups
from visualizer.controls.text_field import TextField
from visualizer.files import error_log
from visualizer.files.numbers import read_pad
from visualizer.files.settings import Settings, save_settings
from visualizer.model.activities.base import Activity
from visualizer.model.activities.exploring import Exploring
from visualizer.model.board_editor import BoardEditor, Tool
from visualizer.model.projector import Projector
from visualizer.model.stage.stage import Stage
from visualizer.scene import Lesson, Scene

PROGRESS_SECONDS = 0.1  # Drawing progress any more often would only slow the work.


class Exporter(Protocol):
    """Writes files of pictures. The command line supplies it, since it draws."""

    def picture(
        self, stage: Stage, settings: Settings, path: Path, bare_size: Pad | None
    ) -> Task: ...
    def handout(self, lessons: Sequence[Lesson], path: Path) -> Task: ...
    def worksheet(self, topic: str, seed: int, path: Path) -> Task: ...


class Interrupted(NamedTuple):
    activity: Activity
    scene: Scene
    has_unsaved_walls: bool


class Session:
    def __init__(self, settings: Settings, exporter: Exporter) -> None:
        self.settings, self.exporter = settings, exporter
        self.stage, self.popups = Stage(), Popups()
        self.scene_path: Path | None = None  # The file that Save may write again unasked.
        self.fault: Exception | None = None  # The last error that was not the user's.
        self.board_editor = BoardEditor(self.stage)
        self.activity: Activity = Exploring(self.stage)
        self._interrupted: list[Interrupted] = []
        self.target_field = TextField("target-field", hint="Type a target, such as 5, -3  ·  T")
        self.projector, self.is_over = Projector(), False
        self._has_worked, self._unshown_seconds = False, 0.0
        self._changes = self._showings = 0  # Counts of what time has changed, and of work shown.

    def attempt(self, verb: Verb) -> None:
        """Do what the user asked, or tell them why not."""
        try:
            verb()
        except BadInput as error:
            self.popups.complain(str(error))
        except Exception as error:
            self._own_up(error)

    def recover(self, error: Exception) -> None:
        """From an error in playing or drawing, which would come again in every frame."""
        waiting = (one.scene for one in self._interrupted if one.has_unsaved_walls)
        scene = (
            self.stage.scene if self.stage.has_unsaved_walls else next(waiting, self.stage.scene)
        )
        self.attempt(self.begin)
        self.stage.load(Scene(start=scene.start, board=scene.board))
        self._own_up(error)

    def _own_up(self, error: Exception) -> None:
        self.fault, log = error, error_log.record(error)
        cause = f"{type(error).__name__}: {quoted(error, 80)}"
        where = f" The details are in {log}" if log else ""
        self.popups.complain(f"That went wrong inside Knight Hops ({cause}).{where}")

    def begin(self, activity: Callable[[Stage], Activity] = Exploring) -> None:
        """Start afresh, with nothing to come back to."""
        self.close()
        self.board_editor.forget()
        self.scene_is_in(None)
        self.activity = activity(self.stage)

    def interrupt(self, activity: Callable[[Stage], Activity]) -> None:
        """Leaving the new activity comes back to the present one, just as it is."""
        stage = self.stage
        self._interrupted.append(
            Interrupted(self.activity, stage.snapshot(), stage.has_unsaved_walls)
        )
        self._tidy()
        self.activity = activity(stage)

    def leave(self) -> None:
        if not self._interrupted:
            self.begin()
            return
        self._tidy()
        if self.activity.allows_editing:
            self.board_editor.forget()
        self.activity.close()
        self.activity, scene, has_unsaved_walls = self._interrupted.pop()
        self.activity.resume(scene)
        self.stage.mark_saved(not has_unsaved_walls)

    @property
    def is_interrupting(self) -> bool:
        return bool(self._interrupted)

    @property
    def hides_unsaved_walls(self) -> bool:
        return any(one.has_unsaved_walls for one in self._interrupted)

    def close(self) -> None:
        self._tidy()
        self.activity.close()
        while self._interrupted:
            self._interrupted.pop().activity.close()

    def _tidy(self) -> None:
        self.popups.dismiss()
        self.popups.clear_notice()
        self.board_editor.put_down()

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        save_settings(settings)

    @property
    def folder(self) -> Path:
        """Where choosing a file begins."""
        if os.path.isdir(self.settings.folder):
            return Path(self.settings.folder)
        usual = usual_folders()
        return usual.get("Documents") or usual.get("Home") or Path.cwd()

    def used(self, path: Path) -> None:
        self.change_settings(self.settings._replace(folder=str(path.absolute().parent)))

    def scene_is_in(self, path: Path | None) -> None:
        self.scene_path = path and path.absolute()

    @property
    def looks(self) -> Settings:
        """A class always gets the larger text."""
        return (
            self.settings._replace(large_text=True)
            if self.projector.is_presenting
            else self.settings
        )

    def end(self) -> None:
        self.is_over = True

    # The target

    @property
    def typing_in(self) -> TextField | None:
        return self.field(self.popups.focus)

    def field(self, name: str | None) -> TextField | None:
        fields = self.popups.dialog.fields if self.popups.dialog else [self.target_field]
        return next((field for field in fields if field.name == name), None)

    @property
    def target_text(self) -> str:
        target = self.stage.scene.target
        return f"{target[0]}, {target[1]}" if target and self.activity.allows_playback else ""

    def edit_target(self) -> None:
        self.popups.open_menu(None)
        self.popups.focus_on(self.target_field.name)
        self.target_field.reset(self.target_text)

    def submit_target(self) -> None:
        self.activity.choose(read_pad(self.target_field.text))
        self.popups.focus_on(None)
        self.popups.clear_notice()

    def choose(self, pad: Pad) -> None:
        """A click on a pad, with whichever tool is in hand."""
        self.popups.clear_notice()
        (self.activity.choose if self.board_editor.tool is Tool.TARGET else self.board_editor.use)(
            pad
        )

    # Time

    @property
    def setting(self) -> object:
        """Stays the same for as long as only what is on the stage changes."""
        playback, projector = self.stage.playback, self.projector
        playing = playback.is_playing, playback.is_waiting, playback.at_end
        return self._changes, playing, projector.shows_controls

    @property
    def edition(self) -> object:
        """Stays the same for as long as, there, only the playhead and the camera move."""
        return self._showings, self.stage.scene

    @property
    def is_busy(self) -> bool:
        return isinstance(self.popups.dialog, Progress) or self.stage.is_busy

    def work(self, deadline: float) -> None:
        """Get on with whatever takes longer than a frame."""
        if not isinstance(progress := self.popups.dialog, Progress):
            self._has_worked |= self.stage.work(deadline)
        else:
            self.attempt(lambda: self._advance(progress, deadline))

    def _advance(self, progress: Progress, deadline: float) -> None:
        popups = self.popups
        fraction, has_ended = progress.fraction, True
        try:
            has_ended = not progress.work(deadline)
        finally:
            self._has_worked |= has_ended or progress.fraction != fraction
            if has_ended:
                popups.dismiss()
        if has_ended:
            progress.then()

    def tick(self, seconds: float) -> bool:
        """Let time pass. Say whether the picture may have changed."""
        self._unshown_seconds += seconds
        is_exporting, playback = isinstance(self.popups.dialog, Progress), self.stage.playback
        is_due = self._unshown_seconds >= PROGRESS_SECONDS
        shows_work = self._has_worked and (is_due or not self.is_busy)
        if shows_work:
            self._has_worked, self._unshown_seconds = False, 0
            self._showings += 1
        if is_exporting:
            return shows_work
        position = playback.position
        playback.catch_up(follow=shows_work)
        if self.popups.menu or self.popups.dialog or self.popups.focus:
            self.projector.wake()
        seconds *= not self.projector.is_blank  # Nothing plays on unseen.
        has_changed, has_moved = self.activity.tick(), self.stage.tick(seconds)
        has_changed |= self.popups.tick(seconds) | self.projector.tick(seconds)
        self._changes += has_changed
        return shows_work or has_changed or has_moved or playback.position != position
