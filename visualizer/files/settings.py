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
    """The user's choices. Each field is a key of settings.json."""

    dark: bool = False
    large_text: bool = False
    recent_lessons: tuple[str, ...] = ()  # The user's own, the last used first.
    folder: str = ""  # The last in which a file was opened or saved.
    finished_rounds: tuple[str, ...] = ()  # The names of their topics.

    def with_lesson(self, path: Path) -> "Settings":
        """These settings, with `path` first among the recent lessons."""
        recent = dict.fromkeys([str(path.absolute()), *self.recent_lessons])
        return self._replace(recent_lessons=tuple(recent)[:MOST_RECENT])


def load_settings() -> Settings:
    """The saved settings. Any that is missing or damaged takes its default."""
    try:
        saved = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()
    if not isinstance(saved, dict):
        return Settings()
    folder = saved.get("folder")
    if not isinstance(folder, str):
        folder = ""
    return Settings(
        dark=saved.get("dark") is True,
        large_text=saved.get("large_text") is True,
        recent_lessons=_texts(saved.get("recent_lessons"))[:MOST_RECENT],
        folder=folder,
        finished_rounds=_texts(saved.get("finished_rounds")),
    )


def _texts(saved: object) -> tuple[str, ...]:
    """The strings of a saved list, or none if it is not a list."""
    if not isinstance(saved, list):
        return ()
    return tuple(item for item in saved if isinstance(item, str))


def save_settings(settings: Settings) -> None:
    """Save the settings for the next run. A failure is ignored."""
    with suppress(OSError, BadInput):  # The choice still holds until the window closes.
        _path().parent.mkdir(parents=True, exist_ok=True)
        write_text(_path(), json.dumps(settings._asdict()))


def _path() -> Path:
    return user_config_path("knight-hops", appauthor=False) / "settings.json"
