"""The commands that open the window: `show`, `lesson` and `practice`."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from visualizer.cli import exports
from visualizer.cli.questions import seed_of, topic_of
from visualizer.cli.scenes import document_of, read_and_warn, scene_of
from visualizer.files.course import as_lesson, core_of, course, is_file, lesson_name
from visualizer.files.document import Document
from visualizer.files.settings import load_settings
from visualizer.model.actions import opening
from visualizer.model.actions.lessons import SessionHost, start_lessons, start_own_lesson
from visualizer.model.session import Session
from visualizer.scene import Lesson, Show


def new_session() -> Session:
    """A session with the user's saved settings."""
    return Session(load_settings(), exports.LazyExporter())


def open_window(
    first: Callable[[Session], None] = lambda session: None, present: bool = False
) -> int:
    """Open the window, do `first` in it, and return the exit status once it is closed."""
    from visualizer.ui.app import App

    session = new_session()
    session.attempt(lambda: first(session))
    if present:
        session.projector.present()
    App(session).run()
    return 0


def explore(options: Namespace) -> int:
    """Open the window with nothing chosen."""
    return open_window()


def show(options: Namespace) -> int:
    """Open the window on a target, a scene file or a lesson file."""
    document = document_of(options)
    if document and isinstance(document.content, Lesson):
        return _open_lesson_file(document, options)
    scene = scene_of(options, document)
    return open_window(
        lambda session: opening.open_scene(session, scene, document), present=options.present
    )


def _open_lesson_file(document: Document, options: Namespace) -> int:
    """Open the window on a user's own lesson."""
    as_lesson(document.content, document.path)  # Refuses a far slide before the window opens.

    def first(session: Session) -> None:
        start_own_lesson(session, document)
        if getattr(options, "tree", False) and Show.TREE not in session.stage.scene.shown:
            session.stage.toggle(Show.TREE)

    return open_window(first, present=options.present)


def lesson(options: Namespace) -> int:
    """List the lessons, write them as a handout, or open them in the window."""
    if options.list:
        for listed in course().values():
            print(f"{listed.number:2}  {listed.name:14} {listed.title}")
        return 0
    name = options.name
    first_number = 0
    warning = ""
    if name and is_file(name):
        document = read_and_warn(Path(name))
        if not (options.core or options.output):
            return _open_lesson_file(document, options)
        lessons = [as_lesson(document.content, document.path)]
        warning = document.warning
    elif name and options.output:
        lessons = [course()[lesson_name(name)]]
    else:
        lessons = list(course().values())
        if name:
            first_number = course()[lesson_name(name)].number
    if options.core:
        lessons = core_of(lessons)
    if options.output:
        return exports.handout(lessons, options)

    def first(session: Session) -> None:
        start_lessons(session, lessons, _place_of(first_number, lessons))
        if warning:
            session.popups.tell(warning)

    return open_window(first, present=options.present)


def _place_of(number: int, lessons: Sequence[Lesson]) -> int:
    """The index of the first lesson with this number or a later one, or else 0."""
    for place, candidate in enumerate(lessons):
        if candidate.number >= number:
            return place
    return 0


def practice(options: Namespace) -> int:
    """Open the window on a round of questions."""
    topic = topic_of(options)
    seed = seed_of(options)
    return open_window(
        lambda session: SessionHost(session).practise(topic or session.activity.topic, seed)
    )


COMMANDS = {
    None: explore,
    "show": show,
    "lesson": lesson,
    "practice": practice,
    "export": exports.export,
    "worksheet": exports.worksheet,
}
