"""What becomes of a file or a folder that is dropped on the window."""

import os
from pathlib import Path

from visualizer.controls.dialogs import Progress
from visualizer.grading.submission import SUFFIXES
from visualizer.model.actions import checking, opening
from visualizer.model.session import Session


def drop(session: Session, path: Path) -> None:
    if isinstance(session.popups.dialog, Progress):
        return
    session.popups.dismiss()
    if os.path.isdir(path):
        checking.check_class(session, path)
    elif path.suffix.lower() in SUFFIXES:
        checking.check_file(session, path)
    else:
        opening.open_file(session, path)
