"""Checking learners' solutions from the window: one file, or a whole class."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from solver.board import Pad
from visualizer.controls.chooser import FileRequest
from visualizer.grading.submission import NO_SANDBOX, SUFFIXES, Submission
from visualizer.model.actions.guarding import guard
from visualizer.model.actions.saving import ask_where, report
from visualizer.model.activities.base import Host
from visualizer.model.session import Session
from visualizer.scene import Scene

if TYPE_CHECKING:  # Grading is kept out of start-up.
    from visualizer.grading.checker import Report


def start_watching(
    session: Session, host: Host, submission: Submission, target: Pad | None = None
) -> None:
    """Show a solution running to `target`. With no target, the solution is checked first."""
    from visualizer.model.activities.watching import Watching

    Scene(target).require_within_reach()
    watching = partial(Watching, host=host, submission=submission, target=target)
    guard(session, lambda: session.begin(watching))


def check_file(session: Session, host: Host, path: Path) -> None:
    """Check the solution in a file, and show it running."""
    start_watching(session, host, Submission(path).read())
    session.preferences.remember_folder_of(path)


def check_class(session: Session, host: Host, folder: Path) -> None:
    """Check every solution in a folder, and list the verdicts."""
    from visualizer.grading import classroom, grade_sheet
    from visualizer.model.activities.class_list import ClassList, Reports
    from visualizer.model.activities.watching import Watching

    def open_case(path: Path, verdict: "Report") -> None:
        submission = Submission(path).read()
        session.interrupt(lambda stage: Watching(stage, host, submission, None, report=verdict))

    def save_sheet(reports: Reports) -> None:
        def write(path: Path) -> None:
            report(session, f"Saved to {grade_sheet.write(path, reports)}")

        ask_where(session, "Save the grade sheet", folder / "grades.csv", write)

    solutions, passed_over = classroom.find([str(folder)])
    session.preferences.remember_folder_of(folder)
    class_list = partial(
        ClassList,
        folder=folder,
        solutions=solutions,
        passed_over=passed_over,
        open_case=open_case,
        save_sheet=save_sheet,
    )
    guard(session, lambda: session.begin(class_list))


def choose_solution(session: Session, host: Host) -> None:
    """Ask which solution to check."""
    request = FileRequest(
        title="Check and watch a solution",
        verb="Run",
        suggestion=session.preferences.folder,
        suffix=" ".join(SUFFIXES),
        then=partial(check_file, session, host),
        text=f"Choose a Python, Jupyter or Java file. {NO_SANDBOX}",
    )
    session.popups.choose_file(request)


def choose_class(session: Session, host: Host) -> None:
    """Ask which folder of solutions to check."""
    text = (
        "Open the folder that holds their files. This is not a sandbox: all run with your rights."
    )
    request = FileRequest(
        title="Check a class",
        verb="Check this folder",
        suggestion=session.preferences.folder,
        suffix="",
        then=partial(check_class, session, host),
        text=text,
    )
    session.popups.choose_file(request)


def write_it_yourself(session: Session, host: Host) -> None:
    """Ask where to save a starter file, open it in the user's editor, and watch it."""
    from visualizer.files import starter

    def begin(path: Path) -> None:
        starter.write(path)
        session.projector.present(is_on=False)
        check_file(session, host, path)
        if not starter.open_in_editor(path):
            session.popups.tell(f"Saved to {path}. Open it in your editor.")

    request = FileRequest(
        title="Write it yourself",
        verb="Save",
        suggestion=starter.free_name(session.preferences.folder),
        suffix=".py",
        then=begin,
        text="Save a starter file, with the task and the eight hops. It opens in your editor.",
    )
    session.popups.choose_file(request)
