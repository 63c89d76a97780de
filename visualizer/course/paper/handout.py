"""A lesson on paper: each slide's question and its answer, with the pictures that they describe."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from visualizer.controls.dialogs import Task
from visualizer.course.activity import CourseActivity
from visualizer.course.hidden_answers import Hidden
from visualizer.course.lessons.slide_positions import go_to_finish, opens_finished, show_opening
from visualizer.export.pages import TEXT, TITLE, Pages, rows_in, split_into_pages
from visualizer.replay.stage.commentary import sentence_on
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Cells, Highlight, Lesson, Slide
from visualizer.ui.kit.box import Box
from visualizer.ui.layout import Mode

ROWS_A_PAGE = 2
BLANK_LINES = 2  # To write an answer on.
LINE_SPACING = 28
LAST_BARE_POSITION = 2  # Up to here, a search has reached only its start.


class HandoutRow(NamedTuple):
    slide: Slide
    title: str
    text: str = ""
    answer: str = ""
    is_opening: bool = False  # If not, the picture is the one on which the slide finishes.
    blank_lines: int = 0


class PrintedSlide(CourseActivity):
    def __init__(self, row: HandoutRow) -> None:
        super().__init__(Stage())
        self._row = row
        show_opening(self.stage, row.slide)
        self.stage.skip_flight()

    @property
    def hidden(self) -> Hidden:
        """Hide the outcome if the slide has an answer that this row does not print."""
        return Hidden.OUTCOME if self._row.slide.answer and not self._row.answer else Hidden.NOTHING

    @property
    def highlight(self) -> Highlight | None:
        is_opening = self._row.is_opening
        return self._row.slide.highlight(is_opening=is_opening, is_answered=not is_opening)

    def table(self) -> Cells:
        return self._row.slide.table

    @property
    def sentence(self) -> str:
        if self.highlight and self.highlight.lights_pads:
            return ""
        return sentence_on(self.stage, gives_reasons=not self._row.slide.answer)


def write_handout(lessons: Sequence[Lesson], path: Path, has_answers: bool) -> Task:
    """Write every slide of `lessons` to a PDF, yielding the share that is done."""
    sheets = []
    for lesson in lessons:
        rows = []
        for number, slide in enumerate(lesson.slides, 1):
            rows += _rows_of(slide, f"{number}.  {slide.title}", has_answers=has_answers)
        for numbers in split_into_pages(len(rows), ROWS_A_PAGE):
            sheets.append((lesson, [rows[number] for number in numbers]))
    pages = Pages(lessons[0].title if len(lessons) == 1 else "The course", len(sheets))
    for done, (lesson, rows) in enumerate(sheets):
        boards = [row.slide.scene.board for row in rows if not row.slide.table]
        room = pages.begin(lesson.heading, aside="", boards=boards)
        for row, place in zip(rows, rows_in(room, len(rows)), strict=True):
            for _ in _draw_row(pages, place, row):
                yield done / len(sheets)
        pages.end()
        yield (done + 1) / len(sheets)
    pages.save(path)


def _rows_of(slide: Slide, title: str, has_answers: bool) -> list[HandoutRow]:
    """Return a slide's rows. The text describes the opening, and the answer describes the finish.

    If the opening is an empty board, or is the same as the finish, one picture is enough.
    """
    question = HandoutRow(slide=slide, title=title, text=slide.text, is_opening=True)
    if not has_answers:
        return [question._replace(blank_lines=BLANK_LINES if slide.answer else 0)]
    position = slide.scene.position or 0
    if position and not slide.answer:
        return [question]
    moves = not opens_finished(slide) and (slide.plays or slide.clicks > 0)
    if slide.points_at or (moves and position > LAST_BARE_POSITION):
        return [question, HandoutRow(slide, title=f"{title} (continued)", answer=slide.answer)]
    return [HandoutRow(slide=slide, title=title, text=slide.text, answer=slide.answer)]


def _draw_row(pages: Pages, room: Box, row: HandoutRow) -> Task:
    pages.write(row.title, room, TITLE, gap=2)
    pages.write(row.text, room)
    if row.answer:
        answer = f"Answer: {row.answer}"
        pages.write(answer, room.take_bottom(pages.canvas.height_of(answer, TEXT, room.width), 6))
    for _ in range(row.blank_lines):
        pages.canvas.underline(room.take_bottom(LINE_SPACING))
    printed = PrintedSlide(row)
    # The sentence under a picture tells what the search has found, which may be the answer.
    mode = Mode.QUESTION if printed.hidden else Mode.PRINT
    offscreen = pages.offscreen(printed, room, mode)
    yield from offscreen.record()
    if not row.is_opening:
        go_to_finish(printed.stage, row.slide)
        yield from offscreen.record()
    pages.draw(offscreen)
