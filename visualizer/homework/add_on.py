"""What the homework adds to the window. The checker is loaded only when it is first used."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from solver.errors import BadInput
from visualizer.homework.handins.suffixes import SUFFIXES, advice_for, suffix_of
from visualizer.session.actions.action import Action, AddOn, on_the_grid
from visualizer.session.session import Session


def _checking(function: str) -> Callable[..., None]:
    """A function of `window.checking`, which is imported when the function is called."""

    def call(*arguments: object) -> None:
        getattr(import_module("visualizer.homework.window.checking"), function)(*arguments)

    return call


def _open_dropped(session: Session, paths: list[Path]) -> bool:
    path = paths[0]
    if len(paths) > 1 or os.path.isdir(path):
        _checking("check_class")(session, paths)
    elif suffix_of(path) in SUFFIXES:
        _checking("check_file")(session, path)
    elif advice := advice_for(path):
        raise BadInput(f"{path.name}: {advice}")
    else:
        return False
    return True


def _action(name: str, label: str, function: str, *places: str) -> Action:
    return Action(name, label, _checking(function), suits=on_the_grid, places=places)


ADD_ON = AddOn(
    actions=[
        _action("starter", "Write it yourself…", "write_it_yourself", "lessons", "welcome"),
        _action("check", "Check a solution…", "choose_solution", "lessons"),
        _action("check-class", "Check a class…", "choose_class", "teach"),
    ],
    open_dropped=_open_dropped,
)
