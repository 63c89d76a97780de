"""A lecturer's own lesson: adding slides, and editing the one on show."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Column, Command
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.model.actions.guarding import guard_turn
from visualizer.model.actions.saving import ask_where, report, snapshot
from visualizer.model.activities.slide_editor import SlideEditor
from visualizer.model.session import Session
from visualizer.scene import LONGEST_TEXT, LONGEST_TITLE, Slide
from visualizer.words import one_paragraph

ABOUT_ANSWER = "An answer, if you give one, takes the place of the text once the search has played."


def save_lesson_copy(session: Session) -> None:
    from visualizer.files.scene_writer import save_lesson

    def write(path: Path) -> None:
        assert session.activity.lesson
        if slide_editor := session.activity.slide_editor:
            slide_editor.copy_to(path)
        else:
            save_lesson(path, session.activity.lesson)
        session.preferences.remember_lesson(path)
        report(session, f"Saved to {path}. Open it from Lessons to edit it.")

    ask_where(
        session, "Save a copy of this lesson", session.preferences.folder / "my-lesson.toml", write
    )


def add_to_lesson(session: Session) -> None:
    from visualizer.files.lesson_file import add_slide

    popups, slide_editor, fields = (
        session.popups,
        session.activity.slide_editor,
        _fields("", "", ""),
    )
    session.stage.playback.pause()  # Or the moment would be gone before the words are typed.

    def write(path: Path) -> None:
        title, text, answer = _words(fields)
        slide = Slide(title, text, snapshot(session), answer=answer)
        is_open = slide_editor and os.path.realpath(path) == os.path.realpath(slide_editor.path)
        number = slide_editor.append(slide) if slide_editor and is_open else add_slide(path, slide)
        session.preferences.remember_folder_of(path)
        session.preferences.remember_lesson(path)
        session.stage.mark_saved()
        report(session, f"Added as slide {number} of {path}")

    suggestion = next(
        iter(session.preferences.recent_lessons), session.preferences.folder / "my-lesson.toml"
    )
    request = FileRequest("Add it to which lesson?", "Add", suggestion, ".toml", write)
    choose = Command("accept", "Choose the lesson…", lambda: popups.choose_file(request, dialog))
    about = f"The slide opens on the moment and the view that are on show now. {ABOUT_ANSWER}"
    dialog = Dialog("Add this scene to a lesson", about, [popups.cancel, choose], fields)
    popups.ask(dialog)


def slide_menu(session: Session) -> Column:
    if (slide_editor := session.activity.slide_editor) is None:
        return []

    def change(verb: Callable[[], None], done: str) -> None:
        verb()
        session.popups.tell(f"{done}. {slide_editor.path.name} is saved.")

    def command(
        name: str, label: str, verb: Callable[[], None], done: str, enabled: bool = True
    ) -> Command:
        return Command(f"slide-{name}", label, partial(change, verb, done), enabled=enabled)

    def take_picture() -> None:
        slide_editor.set_scene(snapshot(session))

    delete = command(
        "delete", "Delete this slide", slide_editor.delete, "Deleted", slide_editor.can_delete
    )
    undo = command("undo", "Undo the last edit", slide_editor.undo, "Undone", slide_editor.can_undo)
    return [
        Command(
            "slide-words", "Edit the title and text…", lambda: _edit_words(session, slide_editor)
        ),
        command("picture", "Use the picture on show", take_picture, "Picture replaced"),
        command(
            "earlier",
            "Move it earlier",
            partial(slide_editor.move, -1),
            "Moved",
            slide_editor.can_move(-1),
        ),
        command(
            "later",
            "Move it later",
            partial(slide_editor.move, 1),
            "Moved",
            slide_editor.can_move(1),
        ),
        # Deleting and undoing put another scene on, which could lose walls painted on this one.
        *(replace(one, run=partial(guard_turn, session, one.run)) for one in (delete, undo)),
    ]


def _edit_words(session: Session, slide_editor: SlideEditor) -> None:
    popups, slide = session.popups, slide_editor.slide
    fields = _fields(slide.title, slide.text, slide.answer)

    def accept() -> None:
        slide_editor.set_words(*_words(fields))
        popups.dismiss()

    choices = [popups.cancel, Command("accept", "Save", accept)]
    popups.ask(Dialog("Edit this slide", ABOUT_ANSWER, choices, fields))


def _fields(title: str, text: str, answer: str) -> list[TextField]:
    return [
        TextField("slide-title", "Title", title, longest=LONGEST_TITLE, caret=len(title)),
        TextField("slide-text", "Text", text, longest=LONGEST_TEXT, rows=5, caret=len(text)),
        TextField(
            "slide-answer", "Answer", answer, longest=LONGEST_TEXT, rows=4, caret=len(answer)
        ),
    ]


def _words(fields: list[TextField]) -> list[str]:
    """As the reader will give them back."""
    return [one_paragraph(field.text) for field in fields]
