"""A lecturer's own lesson: adding slides, and editing the one on show."""

import os
from functools import partial
from pathlib import Path

from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Column, Command, Verb
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.model.actions.guarding import guard_turn
from visualizer.model.actions.saving import ask_where, report, snapshot
from visualizer.model.activities.slide_editor import SlideEditor
from visualizer.model.session import Session
from visualizer.scene import LONGEST_TEXT, LONGEST_TITLE, Slide
from visualizer.words import one_paragraph

ABOUT_ANSWER = "An answer, if you give one, takes the place of the text once the search has played."
NEW_LESSON_FILE = "my-lesson.toml"


def save_lesson_copy(session: Session) -> None:
    """Ask for a file, and save the lesson on show there, so that the user can edit it."""
    from visualizer.files.scene_writer import save_lesson

    def write(path: Path) -> None:
        assert session.activity.lesson
        if slide_editor := session.activity.slide_editor:
            slide_editor.copy_to(path)
        else:
            save_lesson(path, session.activity.lesson)
        session.preferences.remember_lesson(path)
        report(session, f"Saved to {path}. Open it from Lessons to edit it.")

    suggestion = session.preferences.folder / NEW_LESSON_FILE
    ask_where(session, "Save a copy of this lesson", suggestion, write)


def add_to_lesson(session: Session) -> None:
    """Ask for a slide's words and a lesson file, and add the scene on show to that lesson."""
    from visualizer.files.lesson_file import add_slide

    popups = session.popups
    slide_editor = session.activity.slide_editor
    fields = _fields(title="", text="", answer="")
    session.stage.playback.pause()  # Or the moment would be gone before the words are typed.

    def write(path: Path) -> None:
        title, text, answer = _words(fields)
        slide = Slide(title=title, text=text, scene=snapshot(session), answer=answer)
        if slide_editor and os.path.realpath(path) == os.path.realpath(slide_editor.path):
            number = slide_editor.append(slide)
        else:
            number = add_slide(path, slide)
        session.preferences.remember_folder_of(path)
        session.preferences.remember_lesson(path)
        session.stage.mark_saved()
        report(session, f"Added as slide {number} of {path}")

    request = FileRequest(
        title="Add it to which lesson?",
        verb="Add",
        suggestion=_likely_lesson(session),
        suffix=".toml",
        then=write,
    )
    choose = Command(
        "accept", "Choose the lesson…", lambda: popups.choose_file(request, back=dialog)
    )
    dialog = Dialog(
        title="Add this scene to a lesson",
        text=f"The slide opens on the moment and the view that are on show now. {ABOUT_ANSWER}",
        choices=[popups.cancel, choose],
        fields=fields,
    )
    popups.ask(dialog)


def _likely_lesson(session: Session) -> Path:
    """The lesson file that was used last, or else a new one."""
    preferences = session.preferences
    if preferences.recent_lessons:
        return preferences.recent_lessons[0]
    return preferences.folder / NEW_LESSON_FILE


def slide_menu(session: Session) -> Column:
    """The commands that edit the slide on show. Only a lesson of the user's own has any."""
    slide_editor = session.activity.slide_editor
    if slide_editor is None:
        return []

    def change(verb: Verb, message: str) -> None:
        verb()
        session.popups.tell(f"{message}. {slide_editor.path.name} is saved.")

    def take_picture() -> None:
        change(lambda: slide_editor.set_scene(snapshot(session)), "Picture replaced")

    def move(by: int) -> None:
        change(lambda: slide_editor.move(by), "Moved")

    # Deleting and undoing show another scene, which could lose walls painted on this one.
    def delete() -> None:
        guard_turn(session, lambda: change(slide_editor.delete, "Deleted"))

    def undo() -> None:
        guard_turn(session, lambda: change(slide_editor.undo, "Undone"))

    edit_words = partial(_edit_words, session, slide_editor)
    return [
        Command("slide-words", "Edit the title and text…", edit_words),
        Command("slide-picture", "Use the picture on show", take_picture),
        Command(
            "slide-earlier", "Move it earlier", partial(move, -1), enabled=slide_editor.can_move(-1)
        ),
        Command("slide-later", "Move it later", partial(move, 1), enabled=slide_editor.can_move(1)),
        Command("slide-delete", "Delete this slide", delete, enabled=slide_editor.can_delete),
        Command("slide-undo", "Undo the last edit", undo, enabled=slide_editor.can_undo),
    ]


def _edit_words(session: Session, slide_editor: SlideEditor) -> None:
    """Open a dialog that changes the slide's title, text and answer."""
    popups = session.popups
    slide = slide_editor.slide
    fields = _fields(slide.title, slide.text, slide.answer)

    def accept() -> None:
        title, text, answer = _words(fields)
        slide_editor.set_words(title, text, answer)
        popups.dismiss()

    choices = [popups.cancel, Command("accept", "Save", accept)]
    popups.ask(Dialog(title="Edit this slide", text=ABOUT_ANSWER, choices=choices, fields=fields))


def _fields(title: str, text: str, answer: str) -> list[TextField]:
    """The fields for a slide's title, text and answer, each with its caret at the end."""
    return [
        TextField(
            name="slide-title", label="Title", text=title, longest=LONGEST_TITLE, caret=len(title)
        ),
        TextField(
            name="slide-text",
            label="Text",
            text=text,
            longest=LONGEST_TEXT,
            rows=5,
            caret=len(text),
        ),
        TextField(
            name="slide-answer",
            label="Answer",
            text=answer,
            longest=LONGEST_TEXT,
            rows=4,
            caret=len(answer),
        ),
    ]


def _words(fields: list[TextField]) -> list[str]:
    """The text of each field as one paragraph, which is how a lesson file gives it back."""
    return [one_paragraph(field.text) for field in fields]
