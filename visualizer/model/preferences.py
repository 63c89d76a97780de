"""The theme and the text size, remembered between runs where that is possible."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from platformdirs import user_config_path

from solver.errors import BadInput
from solver.user_text import read_text
from visualizer.model.disk import write_text


@dataclass
class Preferences:
    dark: bool = False
    large_text: bool = False

    @classmethod
    def load(cls) -> "Preferences":
        try:
            saved = json.loads(read_text(_path(), megabytes=1))
            return cls(saved.get("dark") is True, saved.get("large_text") is True)
        except (ValueError, AttributeError, RecursionError):
            return cls()

    def toggle(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))
        with suppress(OSError, BadInput):  # The choice still holds until the window closes.
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_text(_path(), json.dumps(asdict(self)))


def _path() -> Path:
    return user_config_path("knight-hops", appauthor=False) / "settings.json"
