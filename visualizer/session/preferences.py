"""The user's settings, each change to which is saved at once."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from visualizer.controls.chooser import usual_folders
from visualizer.files.settings import Settings, load_settings, save_settings


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def toggle(self, name: str) -> None:
        self.set(**{name: not getattr(self.settings, name)})

    @property
    def folder(self) -> Path:
        if os.path.isdir(self.settings.folder):
            return Path(self.settings.folder)
        usual = usual_folders()
        return usual.get("Documents") or usual.get("Home") or Path.cwd()

    def remember_folder_of(self, path: Path) -> None:
        self.set(folder=str(path.absolute().parent))

    def set(self, **values: Any) -> None:
        self.change(lambda settings: settings._replace(**values))

    def change(self, change: Callable[[Settings], Settings]) -> None:
        """Make a change here, and that change alone in the file, which another window may share."""
        self.settings = change(self.settings)
        save_settings(change(load_settings()))
