"""Questions that the window puts to the user."""

from collections.abc import Generator
from dataclasses import dataclass, field
from time import perf_counter

from visualizer.controls.command import Command, Verb
from visualizer.controls.text_field import TextField

Task = Generator[float, None, None]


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

    def scroll(self, rows: float) -> None:
        """Move through its list, if it has one."""

    def close(self) -> None:
        """Stop whatever it has under way."""


class Help(Dialog):
    """Lists the keys of some commands, under headings."""

    def __init__(self, groups: dict[str, list[Command]], choices: list[Command]) -> None:
        super().__init__("Help", choices=choices)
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
