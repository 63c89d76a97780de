"""The theme and the text size, remembered between runs where that is possible."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path

from solver.errors import BadInput
from visualizer.files.disk import write_text


class Settings(NamedTuple):
    dark: bool = False
    large_text: bool = False


def load_settings() -> Settings:
    try:
        saved = json.loads(_path().read_bytes())
        return Settings(saved.get("dark") is True, saved.get("large_text") is True)
    except (OSError, ValueError, AttributeError, RecursionError):
        return Settings()


def save_settings(settings: Settings) -> None:
    with suppress(OSError, BadInput):  # The choice still holds until the window closes.
        _path().parent.mkdir(parents=True, exist_ok=True)
        write_text(_path(), json.dumps(settings._asdict()))


def _path() -> Path:
    return user_config_path("knight-hops", appauthor=False) / "settings.json"
