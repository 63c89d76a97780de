"""The commands that open the window: `show`, `lesson` and `practice`."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from visualizer.cli import exports
from visualizer.cli.scenes import content_of, scene_of, seed_of, topic_of
from visualizer.files.course import as_lesson, core_of, course, is_file, lesson_name, read_lesson
from visualizer.files.settings import load_settings
from visualizer.model.actions import opening
from visualizer.model.actions.lessons import SessionHost, start_lessons, start_own_lesson
from visualizer.model.session import Session
from visualizer.scene import Lesson, Show


def new_session() -> Session:
    return Session(load_settings(), exports.Exporter())


def open_window(
    first: Callable[[Session], None] = lambda session: None, present: bool = False
) -> int:
    from visualizer.ui.app import App

    session = new_session()
    session.attempt(lambda: first(session))
    if present:
        session.projector.present()
    App(session).run()
    return 0


def explore(options: Namespace) -> int:
    return open_window()


def show(options: Namespace) -> int:
    content = content_of(options)
    if isinstance(content, Lesson):
        return _open_own(as_lesson(content, options.scene), options.scene, options)
    scene = scene_of(options, content)
    return open_window(
        lambda session: opening.open_scene(session, scene, options.scene), options.present
    )


def _open_own(own: Lesson, path: Path, options: Namespace) -> int:
    def first(session: Session) -> None:
        start_own_lesson(session, own, path)
        if getattr(options, "tree", False) and Show.TREE not in session.stage.scene.shown:
            session.stage.toggle(Show.TREE)

    return open_window(first, options.present)


def lesson(options: Namespace) -> int:
    if options.list:
        for own in course().values():
            print(f"{own.number:2}  {own.name:14} {own.title}")
        return 0
    name, first = options.name, 0
    if name and is_file(name):
        lessons = [read_lesson(Path(name))]
        if not (options.core or options.output):
            return _open_own(lessons[0], Path(name), options)
    else:
        lessons = list(course().values())
        if name and options.output:
            lessons = [course()[lesson_name(name)]]
        elif name:
            first = course()[lesson_name(name)].number
    lessons = core_of(lessons) if options.core else lessons
    if options.output:
        return exports.handout(lessons, options)
    place = next((n for n, own in enumerate(lessons) if own.number >= first), 0)
    return open_window(lambda session: start_lessons(session, lessons, place), options.present)


def practice(options: Namespace) -> int:
    topic, seed = topic_of(options), seed_of(options)
    return open_window(
        lambda session: SessionHost(session).practise(topic or session.activity.topic, seed)
    )


COMMANDS = {None: explore, "show": show, "lesson": lesson, "practice": practice}
COMMANDS |= {"export": exports.export, "worksheet": exports.worksheet}
