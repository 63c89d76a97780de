"""Asks which handout or worksheet to write, and where."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog, Task
from visualizer.controls.list_dialog import ListDialog, ListItem
from visualizer.course.activity import CourseActivity, current_seed, current_topic
from visualizer.course.exercises.on_graphs import exam_question_on
from visualizer.course.exercises.topics import new_seed, topics
from visualizer.course.lessons.catalogue import course
from visualizer.course.paper.handout import write_handout
from visualizer.course.paper.worksheet import write_graph_worksheet, write_worksheet
from visualizer.scene import Lesson
from visualizer.session.actions.saving import ask_where, show_progress
from visualizer.session.session import Session


def export_handout(session: Session, lesson: Lesson, what: str) -> None:
    """Ask whether to print the answers, and write a handout. The dialogs call the lesson `what`."""
    about = "Without the answers, each slide is printed as it opens, with lines to write on."
    name = lesson.name or "lesson"
    names = f"{name}-handout", f"{name}-questions"
    write = partial(write_handout, [lesson])
    _ask_about_answers(session, f"handout of {what}", about, names, write)


def _ask_about_answers(
    session: Session,
    what: str,
    about: str,
    names: tuple[str, str],
    task_for: Callable[[Path, bool], Task],
) -> None:
    """Ask whether to print answers, then for a file. `names` are with answers, and without."""

    def choose_file(name: str, has_answers: bool) -> None:
        def write(path: Path) -> None:
            show_progress(session, path, task_for(path, has_answers))

        ask_where(session, f"Save a {what}", session.preferences.folder / f"{name}.pdf", write)

    choices = [
        session.popups.cancel,
        Command("no-answers", "Without answers…", partial(choose_file, names[1], False)),
        Command("accept", "With answers…", partial(choose_file, names[0], True)),
    ]
    session.popups.ask(Dialog(title=f"A {what}", text=about, choices=choices))


def export_worksheet(session: Session) -> None:
    """Ask for a topic, and write a worksheet on it. The activity's own topic is selected."""
    if session.stage.scene.board.is_graph and not isinstance(session.activity, CourseActivity):
        question = partial(exam_question_on, session.stage.scene)
        question()  # Refuses at once a graph or a search that cannot be asked about.
        about = "The exam question for this graph and this search, and then its answer."
        _ask_about_answers(
            session,
            "worksheet on this graph",
            about,
            names=("graph-worksheet", "graph-question"),
            task_for=lambda path, has_answers: write_graph_worksheet(question(), path, has_answers),
        )
        return
    items = [
        ListItem(
            name=f"worksheet-{name}",
            number=str(course()[name].number) if name in course() else "",
            label=topic.title,
            run=partial(_export_worksheet_on, session, name, topic.title),
        )
        for name, topic in topics().items()
    ]
    dialog = ListDialog(
        title="A worksheet on which topic?",
        items=items,
        selected=list(topics()).index(current_topic(session.activity)),
        verb="Next…",
        close=session.popups.dismiss,
    )
    session.popups.ask(dialog)


def _export_worksheet_on(session: Session, topic: str, title: str) -> None:
    """Ask for a file, and write a worksheet. In Practice, use the current question set."""
    seed = current_seed(session.activity)
    if seed is None:
        seed = new_seed()

    about = "The answer key comes after the questions, on pages of its own."
    names = f"{topic}-worksheet-{seed}", f"{topic}-questions-{seed}"
    write = partial(write_worksheet, topic, seed)
    _ask_about_answers(session, f"worksheet on “{title}”", about, names, write)
