"""A lesson on paper: each slide's text, its picture and its answer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from visualizer.controls.dialogs import Task
from visualizer.export.pages import TITLE, Pages, chunks
from visualizer.model.activities.base import Activity
from visualizer.model.stage.stage import Stage
from visualizer.scene import Lesson, Slide
from visualizer.ui.kit.box import Box
from visualizer.ui.layout import Mode

SLIDES_A_PAGE = 2
GAP = 22  # Between slides.
MOST_CLICKS = 1_000  # Of a slide's own, that are followed to find its last picture.


class Printed(Activity):
    """A stage as a handout shows it."""

    @property
    def remark(self) -> str:
        """Nothing, since the slide's own text speaks for the picture."""
        return ""


def write_handout(lessons: Sequence[Lesson], path: Path) -> Task:
    """Write every slide of `lessons` to a PDF, yielding the share that is done."""
    sheets = []
    for lesson in lessons:
        for numbers in chunks(len(lesson.slides), SLIDES_A_PAGE):
            sheets.append((lesson, numbers))
    pages = Pages(lessons[0].title if len(lessons) == 1 else "The course", len(sheets))
    for done, (lesson, numbers) in enumerate(sheets):
        room = pages.begin(lesson.heading, aside="")
        height = (room.height - GAP) / SLIDES_A_PAGE
        for number in numbers:
            row = room.take_top(height, GAP)
            for _ in _draw_slide(pages, row, number + 1, lesson.slides[number]):
                yield done / len(sheets)
        pages.end()
        yield (done + 1) / len(sheets)
    pages.save(path)


def _draw_slide(pages: Pages, room: Box, number: int, slide: Slide) -> Task:
    """Draw a slide's words, and the picture that is on show when the slide is over."""
    pages.write(f"{number}.  {slide.title}", room, TITLE, gap=2)
    pages.write(slide.text, room)
    if slide.answer:
        answer = f"Answer: {slide.answer}"
        pages.write(answer, room.take_bottom(pages.height_of(answer, room.width), 6))
    stage = Stage()
    stage.load(replace(slide.scene, position=slide.scene.position or 0))
    offscreen = pages.offscreen(Printed(stage), room, Mode.PRINT)
    yield from offscreen.record()
    if slide.plays and not stage.may_never_end:
        stage.playback.go_to_end()
    else:
        for _ in range(min(slide.clicks, MOST_CLICKS)):
            stage.playback.step(1)
    stage.land()
    yield from offscreen.record()
    offscreen.picture()
