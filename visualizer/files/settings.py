"""What is remembered between runs, where that is possible."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path

from solver.errors import BadInput
from visualizer.files.disk import write_text

MOST_RECENT = 8


class Settings(NamedTuple):
    dark: bool = False
    large_text: bool = False
    recent_lessons: tuple[str, ...] = ()  # The user's own, the last used first.
    folder: str = ""  # The last in which a file was opened or saved.

    def with_lesson(self, path: Path) -> "Settings":
        recent = dict.fromkeys([str(path.absolute()), *self.recent_lessons])
        return self._replace(recent_lessons=tuple(recent)[:MOST_RECENT])


def load_settings() -> Settings:
    try:
        saved = json.loads(_path().read_bytes())
        listed = recent if isinstance(recent := saved.get("recent_lessons"), list) else []
        paths = tuple(path for path in listed[:MOST_RECENT] if isinstance(path, str))
        folder = folder if isinstance(folder := saved.get("folder"), str) else ""
        return Settings(saved.get("dark") is True, saved.get("large_text") is True, paths, folder)
    except (OSError, ValueError, AttributeError, RecursionError):
        return Settings()


def save_settings(settings: Settings) -> None:
    with suppress(OSError, BadInput):  # The choice still holds until the window closes.
        _path().parent.mkdir(parents=True, exist_ok=True)
        write_text(_path(), json.dumps(settings._asdict()))


def _path() -> Path:
    return user_config_path("knight-hops", appauthor=False) / "settings.json"
