"""How a command is declared, and what an add-on may offer to the window."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from visualizer.add_ons import modules_named
from visualizer.controls.command import Column, Command, in_order_for_this_system
from visualizer.files.document import Document
from visualizer.session.session import Session

Commands = dict[str, Command]
Predicate = Callable[[Session], object]
MenuBuilder = Callable[[Session, Commands], list[Column]]


def never(session: Session) -> bool:
    """For a command that only an activity enables, by offering its own under the same name."""
    return False


def allows_playback(session: Session) -> bool:
    return session.activity.allows_playback


def can_edit(session: Session) -> bool:
    return session.activity.allows_editing


def can_play(session: Session) -> bool:
    return session.activity.allows_playback and bool(session.stage.runs)


def can_save(session: Session) -> bool:
    return can_edit(session) and not session.stage.scene.is_empty


def on_a_graph(session: Session) -> bool:
    return session.stage.scene.board.is_graph


def on_the_grid(session: Session) -> bool:
    return not on_a_graph(session)


class Action(NamedTuple):
    """The one declaration of a command. Its label and its hint may use the board's nouns."""

    name: str
    label: str | Callable[[Session], str]
    run: Callable[[Session], object] = never
    keys: tuple[str, ...] = ()
    hint: str = ""
    when: Predicate = lambda session: True  # Whether it is enabled.
    suits: Predicate = lambda session: True  # Whether it applies to this kind of board at all.
    checked: Predicate | None = None
    repeats: bool = False
    places: tuple[str, ...] = ()  # The menus that list it, or "bar", or "welcome".

    def command(self, session: Session) -> Command:
        nouns = session.stage.scene.board.nouns
        suits = bool(self.suits(session))
        return Command(
            name=self.name,
            label=nouns.fill(self.label) if isinstance(self.label, str) else self.label(session),
            run=partial(self.run, session),
            keys=in_order_for_this_system(self.keys) if suits else (),
            hint=nouns.fill(self.hint),
            enabled=suits and bool(self.when(session)),
            checked=bool(self.checked(session)) if self.checked else None,
            repeats=self.repeats,
        )


class AddOn(NamedTuple):
    actions: Sequence[Action]
    menus: Mapping[str, MenuBuilder] = {}
    menus_on_the_bar: Mapping[str, str] = {}  # The label of each one's button.
    # Returns False for files that are not the add-on's to open.
    open_dropped: Callable[[Session, list[Path]], bool] = lambda session, paths: False
    open_lesson: Callable[[Session, Document], None] | None = None


@cache
def add_ons() -> list[AddOn]:
    return [module.ADD_ON for module in modules_named("add_on")]
