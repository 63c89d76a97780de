"""What the course keeps in the settings: the learner's place, ticks, and recent lessons."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from visualizer.course.lessons.catalogue import CORE_NAME, course
from visualizer.course.lessons.player import LessonPlayer, SlidePlace
from visualizer.files.settings import MOST_RECENT, Bookmark, Preferences, Settings
from visualizer.scene import Lesson


def place_of(bookmark: Bookmark, lessons: Sequence[Lesson]) -> SlidePlace:
    """Where a bookmark lies among some of the course's lessons.

    If the slide is missing, use the start of its lesson, of a later lesson, or of the first lesson.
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
    """Move the bookmark to the current slide, or past a lesson that has just been finished."""
    if player.has_changed_scene:  # Exploring a finished slide must not move the bookmark back.
        return
    if player.is_lesson_over:
        _finish_lesson(preferences, player, is_core=is_core)
    elif player.page > 0 or not player.is_at_opening:  # Only opening slide 1 keeps the bookmark.
        here = Bookmark(lesson=player.lesson.name, slide=player.slide.title, is_core=is_core)
        _move_bookmark(preferences, here)


def _finish_lesson(preferences: Preferences, player: LessonPlayer, is_core: bool) -> None:
    """Tick the lesson, and move the bookmark past it. The core gets only one tick, at its end."""
    if not is_core:
        tick(preferences, "finished_lessons", player.lesson.name)
    if player.can_turn(1):
        following = player.lessons[player.pages[player.page + 1].lesson]
        _move_bookmark(preferences, Bookmark(following.name, following.slides[0].title, is_core))
        return
    _move_bookmark(preferences, Bookmark())
    if is_core:
        tick(preferences, "finished_lessons", CORE_NAME)


def _move_bookmark(preferences: Preferences, bookmark: Bookmark) -> None:
    if bookmark != preferences.settings.bookmark:
        preferences.set(bookmark=bookmark)


def tick(preferences: Preferences, key: str, name: str) -> None:
    """Mark a lesson or a topic as finished, by adding `name` to the setting `key`."""

    def ticked(settings: Settings) -> Settings:
        names: Any = tuple(dict.fromkeys([*getattr(settings, key), name]))
        return settings._replace(**{key: names})

    if name not in getattr(preferences.settings, key):
        preferences.change(ticked)


def recent_lessons(preferences: Preferences) -> list[Path]:
    return [Path(name) for name in preferences.settings.recent_lessons if os.path.isfile(name)]


def remember_lesson(preferences: Preferences, path: Path) -> None:
    def with_lesson(settings: Settings) -> Settings:
        recent = dict.fromkeys([str(path.absolute()), *settings.recent_lessons])
        return settings._replace(recent_lessons=tuple(recent)[:MOST_RECENT])

    preferences.change(with_lesson)
