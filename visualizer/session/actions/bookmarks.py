"""Keeping a learner's place in the course, and finding it again."""

from collections.abc import Sequence

from visualizer.files.course import CORE_NAME, course
from visualizer.files.settings import Bookmark
from visualizer.scene import Lesson
from visualizer.session.preferences import Preferences
from visualizer.teaching.activities.lesson import LessonPlayer, SlidePlace


def place_of(bookmark: Bookmark, lessons: Sequence[Lesson]) -> SlidePlace:
    """Where a bookmark lies among some of the course's lessons.

    If its slide is not there, that is the start of its lesson, or else of the next, or else of all.
    """
    for index, lesson in enumerate(lessons):
        titles = [slide.title for slide in lesson.slides]
        if lesson.name == bookmark.lesson and bookmark.slide in titles:
            return SlidePlace(lesson=index, slide=titles.index(bookmark.slide))
    marked = course().get(bookmark.lesson)
    later = [
        (lesson.number, index)
        for index, lesson in enumerate(lessons)
        if marked and lesson.number >= marked.number
    ]
    _, index = min(later, default=(0, 0))
    return SlidePlace(lesson=index, slide=0)


def note_progress(preferences: Preferences, player: LessonPlayer, is_core: bool) -> None:
    """Move the bookmark to the slide on show. Once a lesson is over, tick it and move past it."""
    if player.has_strayed:  # Playing about on a finished slide must not bring the bookmark back.
        return
    if player.is_lesson_over:
        _finish_lesson(preferences, player, is_core=is_core)
    elif player.page > 0 or not player.is_at_opening:  # Just opening the course loses no place.
        here = Bookmark(lesson=player.lesson.name, slide=player.slide.title, is_core=is_core)
        preferences.move_bookmark(here)


def _finish_lesson(preferences: Preferences, player: LessonPlayer, is_core: bool) -> None:
    """Go on from the next lesson. The core has only a part of each, so it is ticked as a whole."""
    if not is_core:
        preferences.finish_lesson(player.lesson.name)
    if player.can_turn(1):
        following = player.lessons[player.pages[player.page + 1].lesson]
        preferences.move_bookmark(Bookmark(following.name, following.slides[0].title, is_core))
        return
    preferences.move_bookmark(Bookmark())
    if is_core:
        preferences.finish_lesson(CORE_NAME)
