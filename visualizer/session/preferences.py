"""The user's settings, each change to which is saved at once."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from visualizer.controls.chooser import usual_folders
from visualizer.files.settings import Bookmark, Settings, load_settings, save_settings


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def toggle_dark(self) -> None:
        """Switch to the other theme."""
        self._set(dark=not self.settings.dark)

    def toggle_large_text(self) -> None:
        """Switch to the other size of text."""
        self._set(large_text=not self.settings.large_text)

    def toggle_reduce_motion(self) -> None:
        self._set(reduce_motion=not self.settings.reduce_motion)

    @property
    def folder(self) -> Path:
        """Where choosing a file begins."""
        if os.path.isdir(self.settings.folder):
            return Path(self.settings.folder)
        usual = usual_folders()
        return usual.get("Documents") or usual.get("Home") or Path.cwd()

    def remember_folder_of(self, path: Path) -> None:
        """Begin the next choice of a file beside this one."""
        self._set(folder=str(path.absolute().parent))

    @property
    def recent_lessons(self) -> list[Path]:
        """The user's own lessons that still exist, the last used first."""
        return [Path(name) for name in self.settings.recent_lessons if os.path.isfile(name)]

    def remember_lesson(self, path: Path) -> None:
        """Put a lesson first among the recent ones."""
        self._change(lambda settings: settings.with_lesson(path))

    def finish_round(self, topic: str) -> None:
        """Tick a topic of Practice."""
        if topic not in self.settings.finished_rounds:
            self._change(lambda settings: settings.with_finished_round(topic))

    def finish_lesson(self, name: str) -> None:
        """Tick a lesson of the course."""
        if name not in self.settings.finished_lessons:
            self._change(lambda settings: settings.with_finished_lesson(name))

    def move_bookmark(self, bookmark: Bookmark) -> None:
        """Remember where in the course to go on from."""
        if bookmark != self.settings.bookmark:
            self._set(bookmark=bookmark)

    def _set(self, **values: Any) -> None:
        self._change(lambda settings: settings._replace(**values))

    def _change(self, change: Callable[[Settings], Settings]) -> None:
        """Make a change here, and that change alone in the file, which another window may share."""
        self.settings = change(self.settings)
        save_settings(change(load_settings()))
