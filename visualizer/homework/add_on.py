"""What the homework adds to the window. The checker is imported on first use."""

import os
from pathlib import Path

from solver.errors import BadInput
from visualizer.add_ons import lazy
from visualizer.session.actions.action import Action, AddOn, on_the_grid
from visualizer.session.session import Session

CHECKING = "homework.window.checking"


def _open_dropped(session: Session, paths: list[Path]) -> bool:
    from visualizer.homework.handins.suffixes import SUFFIXES, advice_for, suffix_of

    path = paths[0]
    if len(paths) > 1 or os.path.isdir(path):
        lazy(f"{CHECKING}:check_class")(session, paths)
    elif suffix_of(path) in SUFFIXES:
        lazy(f"{CHECKING}:check_file")(session, path)
    elif advice := advice_for(path):
        raise BadInput(f"{path.name}: {advice}")
    else:
        return False
    return True


def _action(name: str, label: str, function: str, *places: str) -> Action:
    return Action(name, label, lazy(f"{CHECKING}:{function}"), suits=on_the_grid, places=places)


ADD_ON = AddOn(
    actions=[
        _action("starter", "Write it yourself…", "write_it_yourself", "lessons", "welcome"),
        _action("check", "Check a solution…", "choose_solution", "lessons"),
        _action("check-class", "Check a class…", "choose_class", "teach"),
    ],
    open_dropped=_open_dropped,
)
