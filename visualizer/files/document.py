"""A scene or lesson file, as it was when it was last read or written."""

from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.files.text import error_prefix
from visualizer.scene import Lesson, Scene


class Document(NamedTuple):
    """What a file held. A later save compares the file with this, to notice a change."""

    path: Path
    text: str
    content: Scene | Lesson

    @property
    def scenes(self) -> list[Scene]:
        if isinstance(self.content, Scene):
            return [self.content]
        return [slide.scene for slide in self.content.slides]

    def require_within_reach(self) -> None:
        for number, scene in enumerate(self.scenes, 1):
            with error_prefix(f"{self.path.name}: slide {number}: "):
                scene.require_within_reach()


class ChangedElsewhere(BadInput):
    """An edit was not saved, because another program has changed the file."""
