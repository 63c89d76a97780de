"""What the course adds to the window. The rest of the course is imported on first use."""

from visualizer.add_ons import lazy
from visualizer.course import LESSON_FILES
from visualizer.session.actions.action import Action, AddOn, can_save, never
from visualizer.session.session import Session


def _continue_label(session: Session) -> str:
    bookmark = session.preferences.settings.bookmark
    if bookmark.lesson not in LESSON_FILES:
        return "Start the course"
    if bookmark.is_core:
        return "Continue the core lecture"
    return f"Continue lesson {list(LESSON_FILES).index(bookmark.lesson) + 1}"


def _is_practising(session: Session) -> bool:
    return getattr(session.activity, "seed", None) is not None  # Only questions have a seed.


_continue_course = lazy("course.starting:continue_course")

ADD_ON = AddOn(
    actions=[
        Action("course", _continue_label, _continue_course, places=("welcome",)),
        Action(
            "clicker-course",
            "Clicker: start the course",
            _continue_course,
            keys=("PageDown",),
            suits=lambda session: session.activity.is_idle,
        ),
        Action(
            "practice",
            "Practice",
            lazy("course.starting:toggle_practice"),
            hint="Practice questions",
            checked=_is_practising,
            places=("bar",),
        ),
        Action("slide-list", "Go to a slide", keys=("Ctrl+G",), when=never, places=("lessons",)),
        Action(
            "add-slide",
            "Add to a lesson…",
            lazy("course.authoring:add_to_lesson"),
            when=can_save,
            places=("teach",),
        ),
        Action("copy-lesson", "Save a copy of this lesson…", when=never, places=("teach",)),
        Action("handout", "A handout of this lesson…", when=never, places=("teach", "export")),
        Action(
            "worksheet",
            "A worksheet…",
            lazy("course.paper.dialogs:export_worksheet"),
            places=("teach", "export"),
        ),
    ],
    menus={name: lazy(f"course.menus:{name}_menu") for name in ("lessons", "slide", "topics")},
    menus_on_the_bar={"lessons": "Lessons"},
    open_lesson=lazy("course.starting:start_own_lesson"),
)
