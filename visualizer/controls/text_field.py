"""One line of editable text."""

from dataclasses import dataclass


@dataclass
class TextField:
    name: str
    label: str = ""
    text: str = ""
    hint: str = ""
    longest: int = 2_100
    caret: int = 0
    is_selected: bool = False  # All of it, so that typing replaces it.

    def reset(self, text: str) -> None:
        self.text = text
        self.select_all()

    def select_all(self) -> None:
        self.caret, self.is_selected = len(self.text), bool(self.text)

    def move_to(self, caret: int) -> None:
        self.caret, self.is_selected = min(max(caret, 0), len(self.text)), False

    def insert(self, typed: str) -> None:
        plain = (" " if char.isspace() else char for char in typed[: self.longest])
        kept = "".join(char for char in plain if char.isprintable())
        before, after = self._around_caret()
        kept = kept[: max(self.longest - len(before + after), 0)]
        self.text = before + kept + after
        self.move_to(len(before + kept))

    def erase(self, direction: int) -> None:
        before, after = self._around_caret()
        before, after = (before[:-1], after) if direction < 0 else (before, after[1:])
        self.text = before + after
        self.move_to(len(before))

    def _around_caret(self) -> tuple[str, str]:
        return ("", "") if self.is_selected else (self.text[: self.caret], self.text[self.caret :])
