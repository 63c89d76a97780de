"""One window's state: the owner of each part of it, and which activity is under way."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solver.board import Board, Pad
from solver.errors import BadInput, quoted
from visualizer.controls.command import Callback
from visualizer.controls.dialogs import Task
from visualizer.controls.history import EditHistory
from visualizer.controls.popups import Popups
from visualizer.controls.text_field import TextField
from visualizer.files import error_log
from visualizer.files.document import Document
from visualizer.files.settings import Preferences, Settings
from visualizer.replay.stage.graph_map import with_places
from visualizer.replay.stage.stage import Stage, snapshot_of
from visualizer.scene import Scene
from visualizer.session.activity import Activity, Exploring
from visualizer.session.board_editor import BoardEditor
from visualizer.session.graph_editor import GraphEditor, graph_fields
from visualizer.session.pointer import Pointer
from visualizer.session.projector import Projector

LONGEST_CAUSE = 80  # Characters of an unexpected error that the user is shown.


# The type of `export.pictures.export`. The session is given it, since it may not import drawing.
PictureWriter = Callable[[Stage, Settings, Path, Pad, bool], Task]


class Interrupted(NamedTuple):
    activity: Activity
    scene: Scene


class Session:
    def __init__(self, settings: Settings, write_picture: PictureWriter) -> None:
        self.preferences = Preferences(settings)
        self.write_picture = write_picture
        self.stage = Stage()
        self.board_editor = BoardEditor(self.stage, lambda change: self.history.add(change))
        self.projector = Projector()
        self.target_field = TextField("target-field")
        fields = graph_fields()
        self.popups = Popups([self.target_field, *fields])
        self.graph_editor = GraphEditor(self.board_editor, self.popups, fields)
        self.activity: Activity = Exploring(self.stage)
        self.pointer = Pointer(self.stage)
        self._interrupted: list[Interrupted] = []  # What leaving comes back to, the latest last.
        self.scene_file: Document | None = None  # What Save may write again unasked.
        self._saved: dict[Path, Document] = {}  # The files used since the activity began.
        self.fault: Exception | None = None  # The last error that was not the user's.
        self.has_ended = False

    def attempt(self, callback: Callback) -> None:
        """Call `callback`, and show any error to the user instead of raising it."""
        try:
            callback()
        except BadInput as error:
            self.popups.complain(str(error))
        except Exception as error:
            self._report_error(error)

    def recover(self, error: Exception) -> None:
        """Start afresh on the same board, after an error in playing or drawing.

        Such an error would otherwise come again in every frame.
        """
        scene = self._scene_to_rescue()
        self.attempt(self.begin)
        self.stage.load(Scene(start=scene.start, board=scene.board))
        self._report_error(error)

    def _scene_to_rescue(self) -> Scene:
        """The scene on show, unless only an interrupted scene has unsaved edits."""
        if not self.has_unsaved_edits:
            for interrupted in self._interrupted:
                if self._is_unsaved(interrupted.scene.board, interrupted.activity):
                    return interrupted.scene
        return self.stage.scene

    def _report_error(self, error: Exception) -> None:
        self.fault = error
        log = error_log.record(error)
        cause = f"{type(error).__name__}: {quoted(error, LONGEST_CAUSE)}"
        where = f" The details are in {log}" if log else ""
        self.popups.complain(f"That went wrong inside Knight Hops ({cause}).{where}")

    def begin(self, activity: Callable[[Stage], Activity] = Exploring) -> None:
        """End every activity, including the interrupted ones, and start a new activity."""
        self.close()
        self._saved.clear()
        self.set_scene_file(None)
        self.activity = activity(self.stage)

    def interrupt(self, activity: Callable[[Stage], Activity]) -> None:
        """Start an activity. Leaving it comes back to the present one, just as it is."""
        self._tidy()
        self._interrupted.append(Interrupted(self.activity, scene=snapshot_of(self.stage)))
        self.activity = activity(self.stage)

    def leave(self) -> None:
        """Go back to the activity that was interrupted, or else explore the scene on show."""
        if not self._interrupted:
            kept = None if self.has_unsaved_edits else self.stage.scene.board
            self.begin(lambda stage: Exploring(stage, given=kept))
            return
        self._tidy()
        self.activity.close()
        interrupted = self._interrupted.pop()
        self.activity = interrupted.activity
        self.activity.resume(interrupted.scene)

    @property
    def is_interrupting(self) -> bool:
        return bool(self._interrupted)

    @property
    def hides_unsaved_edits(self) -> bool:
        return any(self._is_unsaved(one.scene.board, one.activity) for one in self._interrupted)

    @property
    def has_unsaved_edits(self) -> bool:
        """Whether putting another scene on would lose walls, storms or a drawn graph."""
        return self._is_unsaved(self.stage.scene.board, self.activity)

    def _is_unsaved(self, board: Board, activity: Activity) -> bool:
        """Whether a board has edits that are in no file, and that the app did not put there."""
        safe = [Board(), *activity.given_boards, *self.board_editor.ready_made]
        for document in self._saved.values():
            safe += [scene.board for scene in document.scenes]
        paints = [one.edits for one in safe]
        return board.edits not in paints and with_places(board).edits not in paints

    def note_saved(self, document: Document) -> None:
        self._saved[document.path] = document

    @property
    def history(self) -> EditHistory:
        """What can be undone and redone. Each activity has its own."""
        return self.activity.history

    def close(self) -> None:
        self._tidy()
        self.activity.close()
        while self._interrupted:
            self._interrupted.pop().activity.close()

    def _tidy(self) -> None:
        self.popups.dismiss()
        self.popups.clear_notice()
        self.board_editor.finish_stroke()
        self.board_editor.deselect_tool()

    def set_scene_file(self, document: Document | None) -> None:
        """Note which file holds the scene, if any, so that Save may write it again unasked."""
        self.scene_file = document
        if document:
            self.note_saved(document)

    @property
    def settings_in_force(self) -> Settings:
        if self.projector.is_presenting:
            return self.preferences.settings._replace(large_text=True)
        return self.preferences.settings

    def update_pointer(self) -> None:
        self.pointer.reset_if_changed(page=(self.activity, self.activity.page))

    def end(self) -> None:
        self.has_ended = True

    @property
    def is_busy(self) -> bool:
        return self.popups.is_working or self.stage.is_busy

    def work(self, deadline: float) -> None:
        if self.popups.is_working:
            self.attempt(lambda: self.popups.work(deadline))
        else:
            self.stage.work(deadline)

    def tick(self, seconds: float, is_refresh: bool) -> None:
        """Let time pass. It stands still during an export, and behind a blank screen."""
        if self.popups.is_working:
            return
        if self.projector.is_blank:
            seconds = 0
        if self.popups.menu or self.popups.dialog or self.popups.focus:
            self.projector.wake()
        self.graph_editor.apply_typed_text()
        self.stage.tick(seconds, is_refresh, self.preferences.settings.reduce_motion)
        if is_refresh:
            self.activity.tick()
        self.popups.tick(seconds)
        self.projector.tick(seconds)
