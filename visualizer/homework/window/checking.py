"""Checking learners' solutions from the window: one file, or a whole class."""

from functools import partial
from pathlib import Path

from solver.board import Pad
from visualizer.controls.chooser import FileRequest
from visualizer.course.starting import SessionHost
from visualizer.homework import NO_SANDBOX, grade_sheet, starter
from visualizer.homework.handins import finding
from visualizer.homework.handins.submission import USUAL_NAMES, Submission, read_submission
from visualizer.homework.handins.suffixes import SUFFIXES
from visualizer.homework.judging.checker import Report
from visualizer.homework.window.class_list import ClassList, Reports
from visualizer.homework.window.editor import Editor
from visualizer.homework.window.watching import Watching
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Scene
from visualizer.session.actions.guarding import guard
from visualizer.session.actions.saving import ask_where, report
from visualizer.session.session import Session


def start_watching(
    session: Session,
    submission: Submission,
    target: Pad | None = None,
    editor: Editor | None = None,
) -> None:
    """Show a solution running to `target`. With no target, the solution is checked first."""

    def watching(stage: Stage) -> Watching:
        return Watching(stage, SessionHost(session).visit, submission, target, editor=editor)

    Scene(target).require_within_reach()
    guard(session, lambda: session.begin(watching))


def check_file(session: Session, path: Path) -> None:
    start_watching(session, read_submission(path))
    session.preferences.remember_folder_of(path)


def check_class(session: Session, paths: list[Path]) -> None:
    def open_case(submission: Submission, verdict: Report) -> None:
        read = submission.read()
        session.interrupt(
            lambda stage: Watching(stage, SessionHost(session).visit, read, None, report=verdict)
        )

    def save_sheet(reports: Reports) -> None:
        def write(path: Path) -> None:
            report(session, f"Saved to {grade_sheet.write(path, reports, force=True)}")

        ask_where(session, "Save the grade sheet", folder / "grades.csv", write)

    folder = paths[0] if len(paths) == 1 else paths[0].parent
    found = finding.find([str(path) for path in paths], USUAL_NAMES)
    session.preferences.remember_folder_of(paths[0])
    class_list = partial(
        ClassList, folder=folder, found=found, open_case=open_case, save_sheet=save_sheet
    )
    guard(session, lambda: session.begin(class_list))


def choose_solution(session: Session) -> None:
    request = FileRequest(
        title="Check and watch a solution",
        verb="Run",
        suggestion=session.preferences.folder,
        suffix=" ".join(SUFFIXES),
        then=partial(check_file, session),
        text=f"Choose a Python, Jupyter or Java file. {NO_SANDBOX}",
    )
    session.popups.choose_file(request)


def choose_class(session: Session) -> None:
    text = (
        "Open the folder that holds their files. This is not a sandbox: all run with your rights."
    )
    request = FileRequest(
        title="Check a class",
        verb="Check this folder",
        suggestion=session.preferences.folder,
        suffix="",
        then=lambda folder: check_class(session, [folder]),
        text=text,
    )
    session.popups.choose_file(request)


def write_it_yourself(session: Session) -> None:
    """Ask where to save a starter file, open it in the user's editor, and watch it."""

    def begin(path: Path) -> None:
        starter.write(path)
        session.projector.present(is_on=False)
        session.preferences.remember_folder_of(path)
        start_watching(session, read_submission(path), editor=Editor(path))

    request = FileRequest(
        title="Write it yourself",
        verb="Save",
        suggestion=starter.free_name(session.preferences.folder),
        suffix=".py",
        then=begin,
        text="Save a starter file, with the task and the eight hops. It opens in your editor.",
    )
    session.popups.choose_file(request)
