"""The settings that are saved between runs. The app also works if they cannot be saved."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_path

from solver.errors import BadInput
from visualizer.controls.chooser import usual_folders
from visualizer.files.disk import write_text

MOST_RECENT = 8


class Bookmark(NamedTuple):
    """A place in the course. It uses names, so it stays valid if the slides are reordered."""

    lesson: str = ""  # The lesson's name, or "" for the start of the course.
    slide: str = ""  # The slide's title, or "" for the lesson's first slide.
    is_core: bool = False


class Settings(NamedTuple):
    """The user's choices. Each field is a key of settings.json."""

    dark: bool = False
    large_text: bool = False
    reduce_motion: bool = False
    recent_lessons: tuple[str, ...] = ()  # Paths of the user's lessons, most recent first.
    folder: str = ""  # The folder in which a file was last opened or saved.
    finished_rounds: tuple[str, ...] = ()  # Topic names.
    finished_lessons: tuple[str, ...] = ()  # Lesson names.
    bookmark: Bookmark = Bookmark()  # Where the course continues.


def load_settings() -> Settings:
    """The saved settings. A missing or damaged setting takes its default."""
    try:
        saved = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()
    settings: Settings = _checked(saved, default=Settings())
    return settings._replace(recent_lessons=settings.recent_lessons[:MOST_RECENT])


def _checked(saved: object, default: Any) -> Any:
    """The saved value if it has the type of `default`, and otherwise `default`."""
    if isinstance(default, Settings | Bookmark) and isinstance(saved, dict):
        fields = default._asdict().items()
        return type(default)(*(_checked(saved.get(name), value) for name, value in fields))
    if default == () and isinstance(saved, list):
        return tuple(item for item in saved if isinstance(item, str))
    return saved if type(saved) is type(default) else default


def save_settings(settings: Settings) -> None:
    saved = {**settings._asdict(), "bookmark": settings.bookmark._asdict()}
    with suppress(OSError, BadInput):  # The choice still holds until the window closes.
        _path().parent.mkdir(parents=True, exist_ok=True)
        write_text(_path(), json.dumps(saved))


def _path() -> Path:
    return user_config_path("knight-hops", appauthor=False) / "settings.json"


class Preferences:
    """The settings of one window. Each change is saved at once."""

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
        """Apply `change` in memory, and separately to the file, which another window may share."""
        self.settings = change(self.settings)
        save_settings(change(load_settings()))
