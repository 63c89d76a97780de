"""A lecturer's own lesson: adding slides, and editing the current slide."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Callback, Column, Command, Stepper
from visualizer.controls.dialogs import WordsDialog
from visualizer.controls.text_field import TextField
from visualizer.course.lessons.catalogue import as_lesson
from visualizer.course.lessons.lesson_file import add_slide
from visualizer.course.lessons.player import LessonPlayer
from visualizer.course.lessons.progress import recent_lessons, remember_lesson
from visualizer.course.lessons.slide_editor import SlideEditor
from visualizer.files.document import ChangedElsewhere, Document
from visualizer.files.scene_writer import save_lesson
from visualizer.scene import LONGEST_TEXT, LONGEST_TITLE, THE_END, Lesson, Scene, Slide
from visualizer.session.actions.guarding import guard_turn, guard_words
from visualizer.session.actions.saving import ask_where, report, snapshot
from visualizer.session.session import Session
from visualizer.words import one_paragraph

ABOUT_ANSWER = "An answer, if you give one, takes the place of the text once the search has played."
NEW_LESSON_FILE = "my-lesson.toml"
BLANK_SLIDE = Slide(title="", text="", scene=Scene())


def _slide_editor(session: Session) -> SlideEditor | None:
    return session.activity.slide_editor if isinstance(session.activity, LessonPlayer) else None


def save_lesson_copy(session: Session, lesson: Lesson, what: str) -> None:
    """Ask for a file, and save an editable copy of `lesson`. The dialog calls it `what`."""

    def write(path: Path) -> None:
        if slide_editor := _slide_editor(session):
            slide_editor.file.copy_to(path)
        else:
            save_lesson(path, lesson)
        remember_lesson(session.preferences, path)
        report(session, f"Saved to {path}. Open it from Lessons to edit it.")

    suggestion = session.preferences.folder / NEW_LESSON_FILE
    ask_where(session, f"Save a copy of {what}", suggestion, write)


def add_to_lesson(session: Session, words_from: Slide = BLANK_SLIDE) -> None:
    def current_slide() -> Slide:
        words = words_from.title, words_from.text
        return Slide(*words, scene=_scene_for_a_slide(session), answer=words_from.answer)

    about = "The slide opens on the moment and the view that you see now."
    _add_slide(session, "Add this scene to a lesson", about, current_slide)


def _scene_for_a_slide(session: Session) -> Scene:
    """Return the current scene, with its side panel unless that is the chart of the layers."""
    scene = snapshot(session)
    has_no_panel = session.projector.is_presenting or scene.rival or scene.board.is_graph
    if has_no_panel or scene.method.algorithm == "layers":
        return scene
    return scene.showing(scene.panel.name)


def add_whole_slide(session: Session, slide: Slide) -> None:
    about = "The slide opens and plays just as it does here."
    _add_slide(session, "Add this slide to a lesson", about, lambda: slide)


def _add_slide(session: Session, heading: str, about: str, draft: Callable[[], Slide]) -> None:
    slide_editor = _slide_editor(session)
    fields = _fields(draft())
    session.stage.playback.pause()  # Otherwise the search would move on while the user types.

    def write(path: Path, then: Callback) -> None:
        title, text, answer = _words(fields)
        slide = draft()._replace(title=title, text=text, answer=answer)

        def finish(saved: Document) -> None:
            number = len(as_lesson(saved).slides)
            session.preferences.remember_folder_of(saved.path)
            remember_lesson(session.preferences, saved.path)
            report(session, f"Added as slide {number} of {saved.path}")
            then()

        if slide_editor and os.path.realpath(path) == os.path.realpath(slide_editor.file.path):
            _edit(session, slide_editor, partial(slide_editor.append, slide), finish)
        else:
            saved = add_slide(path, slide)
            session.note_saved(saved)
            finish(saved)

    def choose_lesson(then: Callback) -> None:
        recent = recent_lessons(session.preferences)
        request = FileRequest(
            title="Add the slide to which lesson?",
            verb="Add",
            suggestion=recent[0] if recent else session.preferences.folder / NEW_LESSON_FILE,
            suffix=".toml",
            then=partial(write, then=then),
        )
        session.popups.choose_file(request, back=session.popups.dialog)

    _ask_for_words(
        session,
        title=heading,
        text=f"{about} {ABOUT_ANSWER}",
        fields=fields,
        verb="Choose the lesson…",
        save=choose_lesson,
    )


def slide_commands(session: Session) -> list[Command]:
    """The commands that edit the current slide. A built-in lesson has none."""
    slide_editor = _slide_editor(session)
    if slide_editor is None:
        return []

    def change(verb: Callback, message: str) -> None:
        _edit(session, slide_editor, verb, partial(_report_edit, session, message))

    def take_picture() -> None:
        change(lambda: slide_editor.set_scene(_scene_for_a_slide(session)), "Picture replaced")

    def move(name: str, label: str, by: int) -> Command:
        run = partial(change, partial(slide_editor.move, by), "Moved")
        return Command(name, label, run, enabled=slide_editor.can_move(by))

    # Deleting shows another scene, which could lose walls painted on this one.
    def delete() -> None:
        guard_turn(session, lambda: change(slide_editor.delete, "Deleted"))

    edit_words = partial(_edit_words, session, slide_editor)
    return [
        Command("slide-words", "Edit the title and text…", edit_words),
        Command("slide-picture", "Use the current picture", take_picture),
        move("slide-earlier", "Move it earlier", -1),
        move("slide-later", "Move it later", 1),
        Command("slide-delete", "Delete this slide", delete, enabled=slide_editor.can_delete),
    ]


def clicker_items(session: Session) -> Column:
    slide_editor = _slide_editor(session)
    if slide_editor is None:
        return []
    clicks, plays = slide_editor.slide.clicks, slide_editor.slide.plays

    def setter(name: str, label: str, clicks: int, plays: bool) -> Command:
        change = partial(slide_editor.set_clicks, clicks, plays)
        save = partial(_edit, session, slide_editor, change, then=lambda saved: None)
        # The slide opens again, which could lose walls painted on it.
        return Command(name, label, partial(guard_turn, session, save), enabled=clicks >= 0)

    toggled = 0 if clicks == THE_END else THE_END
    to_the_end = setter("slide-all-steps", "Step to the end", toggled, True)
    items: Column = ["The clicker", replace(to_the_end, checked=clicks == THE_END)]
    if clicks != THE_END:
        less = setter("slide-fewer-steps", "", clicks - 1, plays)
        more = setter("slide-more-steps", "", clicks + 1, plays)
        then_play = setter("slide-plays", "Then play to the end", clicks, not plays)
        items += [Stepper("Steps", clicks, less, more), replace(then_play, checked=plays)]
    return items


def _edit(
    session: Session, slide_editor: SlideEditor, change: Callback, then: Callable[[Document], None]
) -> None:
    """Make a change to the current lesson, and pass the saved file to `then`.

    If the file has been changed elsewhere, ask where to save the user's own version.
    """

    def save_own_version(path: Path) -> None:
        slide_editor.file.save_as(path)
        remember_lesson(session.preferences, path)
        _edit(session, slide_editor, change, then)

    try:
        change()
    except ChangedElsewhere as error:
        path = slide_editor.file.path
        ask_where(
            session,
            title="Save your version of this lesson",
            suggestion=path.with_name(f"{path.stem}-mine.toml"),
            write=save_own_version,
            own_file=slide_editor.file.document,
            text=f"{error} To keep both, give yours another name.",
            back=session.popups.dialog,
        )
        return
    session.board_editor.deselect_tool()
    then(slide_editor.file.document)


def _report_edit(session: Session, message: str, saved: Document) -> None:
    report(session, f"{message}. {saved.path.name} is saved.")


def _edit_words(session: Session, slide_editor: SlideEditor) -> None:
    fields = _fields(slide_editor.slide)

    def save(then: Callback) -> None:
        def finish(saved: Document) -> None:
            _report_edit(session, "Text changed", saved)
            then()

        title, text, answer = _words(fields)
        _edit(session, slide_editor, partial(slide_editor.set_words, title, text, answer), finish)

    _ask_for_words(
        session, title="Edit this slide", text=ABOUT_ANSWER, fields=fields, verb="Save", save=save
    )


def _ask_for_words(
    session: Session,
    title: str,
    text: str,
    fields: list[TextField],
    verb: str,
    save: Callable[[Callback], None],
) -> None:
    """Open a dialog for a slide's title, text and answer. It asks before it discards a change."""
    choices = [
        Command("cancel", "Cancel", partial(guard_words, session, then=lambda: None)),
        Command("accept", verb, partial(save, lambda: None)),
    ]
    session.popups.ask(
        WordsDialog(title=title, text=text, choices=choices, fields=fields, save=save)
    )


def _fields(slide: Slide) -> list[TextField]:
    def field(label: str, text: str, longest: int, rows: int) -> TextField:
        name = f"slide-{label.lower()}"
        return TextField(name, label, text, longest=longest, rows=rows, caret=len(text))

    return [
        field("Title", slide.title, LONGEST_TITLE, rows=1),
        field("Text", slide.text, LONGEST_TEXT, rows=5),
        field("Answer", slide.answer, LONGEST_TEXT, rows=4),
    ]


def _words(fields: list[TextField]) -> list[str]:
    return [one_paragraph(field.text) for field in fields]
