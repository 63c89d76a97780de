"""What can be done with the slides on show: going to one, and saving them or one of them."""

from dataclasses import replace
from functools import partial

from visualizer.controls.command import Command
from visualizer.controls.list_dialog import ListDialog, ListItem
from visualizer.files.course import joined
from visualizer.replay.stage.snapshots import snapshot_of
from visualizer.scene import LONGEST_TITLE, Slide
from visualizer.session.actions import authoring, saving
from visualizer.session.session import Session
from visualizer.teaching.activities.lesson import LessonPlayer
from visualizer.words import at

# Outside a lesson, these stand in the table as they are.
GO_TO_SLIDE = Command(
    name="slide-list",
    label="Go to a slide…",
    run=lambda: None,
    keys=("Ctrl+G",),
    hint="Go to a slide",
    enabled=False,
    is_link=True,
)
COPY_LESSON = Command("copy-lesson", "Save a copy of this lesson…", lambda: None, enabled=False)
HANDOUT = Command("handout", "A handout of this lesson…", lambda: None, enabled=False)


def lesson_commands(session: Session, player: LessonPlayer, is_core: bool = False) -> list[Command]:
    """The commands that take the place of the table's while `player` is on show."""
    list_slides = partial(_list_slides, session, player, is_core)
    commands = [replace(GO_TO_SLIDE, run=list_slides, enabled=len(player.pages) > 1)]
    whole = joined(player.lessons) if is_core else player.lesson
    what = "the core" if is_core else "this lesson"
    save_copy = partial(authoring.save_lesson_copy, session, whole, what)
    export_handout = partial(saving.export_handout, session, [whole], whole.name, what)
    commands.append(Command(COPY_LESSON.name, f"Save a copy of {what}…", save_copy))
    commands.append(Command(HANDOUT.name, f"A handout of {what}…", export_handout))
    if player.lesson.name:
        add = partial(_add_built_in_slide, session, player)
        commands.append(Command("add-slide", "Add to a lesson…", add))
    return commands


def _list_slides(session: Session, player: LessonPlayer, is_core: bool) -> None:
    """Open a list of every slide, with the one on show selected."""
    items = []
    for page, place in enumerate(player.pages):
        lesson = player.lessons[place.lesson]
        item = ListItem(
            name=f"page-{page + 1}",
            number=str(page + 1),
            label=_label_of(lesson.slides[place.slide]),
            run=partial(player.jump_to, page),
            heading=lesson.heading if len(player.lessons) > 1 and not is_core else "",
        )
        items.append(item)
    popups = session.popups
    popups.ask(
        ListDialog(
            title="Go to a slide",
            items=items,
            selected=player.page,
            verb="Go",
            close=popups.dismiss,
        )
    )


def _label_of(slide: Slide) -> str:
    """What tells a slide from the others, even if it has no title."""
    scene = slide.scene
    label = slide.title or slide.text or f"To {at(scene.target or scene.start)}"
    return label[:LONGEST_TITLE]


def _add_built_in_slide(session: Session, player: LessonPlayer) -> None:
    """Add the slide on show to a lesson: whole, unless the user has chosen another picture."""
    slide = player.slide._replace(core=0)
    is_same_scene = snapshot_of(session.stage).opened() == slide.scene.opened()
    if is_same_scene and (player.is_at_opening or player.is_slide_over):
        authoring.add_whole_slide(session, slide)
    else:
        authoring.add_to_lesson(session, words_from=slide)
