"""Starting a lesson or a round of practice."""

from functools import partial

from visualizer.add_ons import lazy
from visualizer.controls.command import Callback, Command
from visualizer.controls.list_dialog import ListDialog, ListItem
from visualizer.course import authoring
from visualizer.course.activity import current_seed, current_topic
from visualizer.course.lessons.catalogue import core_as_one_lesson, course, lessons_of_course
from visualizer.course.lessons.lesson_file import LessonFile
from visualizer.course.lessons.player import LessonPlayer, SlidePlace
from visualizer.course.lessons.progress import note_progress, place_of, remember_lesson, tick
from visualizer.files.document import Document
from visualizer.files.settings import Bookmark
from visualizer.replay.stage.stage import snapshot_of
from visualizer.scene import LONGEST_TITLE, Lesson, Slide
from visualizer.session.actions.action import add_ons
from visualizer.session.actions.guarding import guard, guard_turn
from visualizer.session.session import Session
from visualizer.words import named


class SessionHost:
    def __init__(self, session: Session) -> None:
        self._session = session

    def opener(self, menu: str, label: str) -> Command:
        return self._session.popups.opener(menu, label)

    def guard(self, turn: Callback) -> None:
        guard_turn(self._session, turn)

    def practise(self, topic: str, seed: int | None = None) -> None:
        """Start a round of practice on `topic`. With no seed, the questions are new."""
        from visualizer.course.practice import Practice  # The exercises are slow to load.

        self._session.interrupt(lambda stage: Practice(stage, host=self, topic=topic, seed=seed))

    def finish_round(self, topic: str) -> None:
        tick(self._session.preferences, "finished_rounds", topic)

    def command(self, name: str) -> Command | None:
        actions = (action for add_on in add_ons() for action in add_on.actions)
        return next((one.command(self._session) for one in actions if one.name == name), None)

    def visit(self, lesson: str, slide: str) -> None:
        lessons = lessons_of_course(is_core=False)
        first = place_of(Bookmark(lesson=lesson, slide=slide), lessons)
        self._session.interrupt(_player_for(self._session, lessons, first))


def _player_for(
    session: Session, lessons: list[Lesson], first: SlidePlace, is_core: bool = False
) -> partial[LessonPlayer]:
    commands = partial(_lesson_commands, session, is_core=is_core)
    host = SessionHost(session)
    return partial(LessonPlayer, host=host, lessons=lessons, first=first, more_commands=commands)


def continue_course(session: Session) -> None:
    bookmark = session.preferences.settings.bookmark
    start_course(session, bookmark if bookmark.lesson in course() else Bookmark())


def start_course(session: Session, first: Bookmark) -> None:
    """Play the built-in course, or its core, from `first`. The bookmark is kept up to date."""
    lessons = lessons_of_course(first.is_core)
    player = _player_for(session, lessons, place_of(first, lessons), first.is_core)
    note = partial(note_progress, session.preferences, is_core=first.is_core)
    guard(session, partial(session.begin, partial(player, note_progress=note)))


def start_own_lesson(session: Session, document: Document) -> None:
    file = LessonFile(document)
    remember_lesson(session.preferences, document.path)
    start_lesson(session, file.lesson, file)


def start_lesson(session: Session, lesson: Lesson, file: LessonFile | None = None) -> None:
    """Play a lesson that is not built in. Its slides can be edited if it has a `file`."""
    player = _player_for(session, [lesson], SlidePlace(lesson=0, slide=0))
    session.begin(partial(player, file=file))
    if lesson.slides[0].scene.present:
        session.projector.present()


def _lesson_commands(session: Session, player: LessonPlayer, is_core: bool) -> list[Command]:
    list_slides = Command(
        name="slide-list",
        label="Go to a slide…",
        run=partial(_list_slides, session, player, is_core),
        keys=("Ctrl+G",),
        hint="Go to a slide",
        enabled=len(player.pages) > 1,
        is_link=True,
    )
    commands = [list_slides]
    whole = core_as_one_lesson(player.lessons) if is_core else player.lesson
    what = "the core" if is_core else "this lesson"
    save_copy = partial(authoring.save_lesson_copy, session, whole, what)
    export_handout = partial(lazy("course.paper.dialogs:export_handout"), session, whole, what)
    commands.append(Command("copy-lesson", f"Save a copy of {what}…", save_copy))
    commands.append(Command("handout", f"A handout of {what}…", export_handout))
    if player.lesson.name:
        add = partial(_add_built_in_slide, session, player)
        commands.append(Command("add-slide", "Add to a lesson…", add))
    return commands


def _list_slides(session: Session, player: LessonPlayer, is_core: bool) -> None:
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
    popups.ask(ListDialog("Go to a slide", items, player.page, verb="Go", close=popups.dismiss))


def _label_of(slide: Slide) -> str:
    scene = slide.scene
    place = named(scene.board, scene.target or scene.start)
    label = slide.title or slide.text or f"{'To' if scene.target else 'From'} {place}"
    return label[:LONGEST_TITLE]


def _add_built_in_slide(session: Session, player: LessonPlayer) -> None:
    """Add the current slide to a lesson. If the user has changed the picture, use that picture."""
    slide = player.slide._replace(core=0)
    is_same_scene = snapshot_of(session.stage).opened() == slide.scene.opened()
    if is_same_scene and (player.is_at_opening or player.is_slide_over):
        authoring.add_whole_slide(session, slide)
    else:
        authoring.add_to_lesson(session, words_from=slide)


def toggle_practice(session: Session) -> None:
    if current_seed(session.activity) is None:
        SessionHost(session).practise(current_topic(session.activity))
    else:
        session.leave()
