"""Puts a session and a window together."""

from collections.abc import Callable

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from visualizer.add_ons import lazy
from visualizer.files.settings import load_settings
from visualizer.session.session import Session


def new_session() -> Session:
    return Session(load_settings(), write_picture=lazy("export.pictures:export"))


def open_window(
    first: Callable[[Session], None] = lambda session: None, present: bool = False
) -> int:
    """Run the window until the user closes it. `first` prepares the session."""
    from visualizer.ui.app import App  # Only this needs pygame.

    session = new_session()
    session.attempt(lambda: first(session))
    if present:
        session.projector.present()
    App(session).run()
    return 0
