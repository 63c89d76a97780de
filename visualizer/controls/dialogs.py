"""Questions that the window puts to the user."""

from collections.abc import Callable, Generator, Sequence
from time import perf_counter

from visualizer.controls.command import Callback, Command
from visualizer.controls.text_field import TextField

Task = Generator[float, None, None]  # Long work, which yields the share of it that is done.


class Dialog:
    def __init__(
        self,
        title: str,
        text: str = "",
        choices: Sequence[Command] = (),
        fields: Sequence[TextField] = (),
        behind: "Dialog | None" = None,
    ) -> None:
        self.title = title
        self.text = text
        self.choices = list(choices)  # Enter takes the last.
        self.fields = list(fields)
        self.behind = behind  # The dialog that cancelling this one goes back to.
        self.error = ""

    @property
    def cancel(self) -> Command | None:
        for choice in self.choices:
            if choice.name == "cancel":
                return choice
        return None

    def complain(self, error: str) -> None:
        self.error = error

    def scroll(self, rows: float) -> None:
        """Move through its list, if it has one."""

    def take_key(self, key: str) -> bool:
        """Act on a key that moves through its list, if it has one. Return whether it was used."""
        return False

    def close(self) -> None:
        """Stop whatever it has under way."""


class WordsDialog(Dialog):
    """Takes words that must not be lost. `save` saves them, and then calls what it is given."""

    def __init__(
        self,
        title: str,
        text: str,
        choices: list[Command],
        fields: list[TextField],
        save: Callable[[Callback], None],
    ) -> None:
        super().__init__(title=title, text=text, choices=choices, fields=fields)
        self.save = save
        self._at_first = [field.text for field in fields]

    @property
    def is_changed(self) -> bool:
        return [field.text for field in self.fields] != self._at_first


class Help(Dialog):
    def __init__(
        self, groups: dict[str, list[Command]], choices: list[Command], mouse_help: str
    ) -> None:
        super().__init__("Help", choices=choices)
        self.groups = groups
        self.mouse_help = mouse_help


class Progress(Dialog):
    """Shows how far a long task has come. Closing the dialog cancels the task."""

    def __init__(self, title: str, task: Task, then: Callback, cancel: Command) -> None:
        super().__init__(title, choices=[cancel])
        self._task = task
        self.then = then
        self.fraction = 0.0

    def work(self, deadline: float) -> bool:
        """Run the task until `deadline`. Return whether any of it is left."""
        for fraction in self._task:
            self.fraction = fraction
            if perf_counter() >= deadline:
                return True
        return False

    def close(self) -> None:
        self._task.close()
