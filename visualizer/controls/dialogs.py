"""Questions that the window puts to the user."""

import os
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.controls.command import Command, Verb
from visualizer.controls.text_field import TextField

Task = Generator[float, None, None]


class FileRequest(NamedTuple):
    title: str
    verb: str
    suggestion: Path  # A folder, or a file in one.
    suffix: str  # Or several, with spaces between. With none, a folder is chosen.
    then: Callable[[Path], None]
    text: str = ""


@dataclass
class Dialog:
    title: str
    text: str = ""
    choices: list[Command] = field(default_factory=list)  # Enter takes the last.
    fields: list[TextField] = field(default_factory=list)
    error: str = ""

    @property
    def cancel(self) -> Command | None:
        """What Esc does."""
        return next((choice for choice in self.choices if choice.name == "cancel"), None)

    def complain(self, error: str) -> None:
        self.error = error

    def scroll(self, rows: int) -> None:
        """Move through its list, if it has one."""

    def close(self) -> None:
        """Stop whatever it has under way."""


class Help(Dialog):
    def __init__(self, groups: dict[str, list[Command]], cancel: Command) -> None:
        super().__init__("Help", choices=[cancel._replace(label="Close")])
        self.groups = groups


class Progress(Dialog):
    """A long task that yields how far it has come. Closing the generator cancels it."""

    def __init__(self, title: str, task: Task, then: Verb, cancel: Command) -> None:
        super().__init__(title, choices=[cancel])
        self._task, self.then = task, then
        self.fraction = 0.0

    def work(self, deadline: float) -> bool:
        """Say whether any is left."""
        for fraction in self._task:
            self.fraction = fraction
            if perf_counter() >= deadline:
                return True
        return False

    def close(self) -> None:
        self._task.close()


class FileChooser(Dialog):
    """A folder to browse and a name to type. Native dialogs need a toolkit that may be missing."""

    def __init__(self, request: FileRequest, cancel: Command) -> None:
        self.name = TextField("file-name", "Name")
        title, verb, suggestion, self.suffix, self._then, text = request
        super().__init__(title, text, [cancel, Command("accept", verb, self.accept)], [self.name])
        self.entries: list[str] = []  # Folders end in a slash.
        self.first_shown = 0
        self.folder = suggestion if os.path.isdir(suggestion) else suggestion.parent
        self.name.reset("" if self.folder == suggestion else suggestion.name)
        try:
            self.enter(self.folder)
        except BadInput as error:
            self.error = str(error)

    def enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                names = [one.name + "/" * one.is_dir() for one in found if one.name[0] != "."]
        except OSError as error:
            raise BadInput(f"Cannot open {folder}: {error.strerror}.") from None
        wanted = [name for name in names if name.lower().endswith(("/", *self.suffix.split()))]
        self.entries = sorted(wanted, key=lambda name: (name[-1] != "/", name.lower()))
        self.folder, self.first_shown, self.error = folder.resolve(), 0, ""

    def scroll(self, rows: int) -> None:
        self.first_shown = min(max(self.first_shown + rows, 0), max(len(self.entries) - 1, 0))

    def pick(self, entry: str) -> None:
        """A second click on a file takes it."""
        if entry.endswith("/"):
            self.enter(self.folder / entry)
        elif self.name.text == entry:
            self.accept()
        else:
            self.name.reset(entry)

    def accept(self) -> None:
        typed = self.name.text.strip().strip('"')
        path, suffixes = self.folder / os.path.expanduser(typed), self.suffix.split()
        if not suffixes:
            self.enter(path)
            self._then(self.folder)
        elif not typed:
            raise BadInput("Choose a file, or type its name.")
        elif os.path.isdir(path):
            self.enter(path)
            self.name.reset("")
        elif path.suffix.lower() in suffixes:
            self._then(path)
        else:
            self._then(path.with_name(path.name + suffixes[0]))
