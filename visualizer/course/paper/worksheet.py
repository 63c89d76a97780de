"""Practice on paper: the questions with boards to write on, and then their answer key."""

from itertools import pairwise, product
from math import ceil
from pathlib import Path

from visualizer.controls.dialogs import Task
from visualizer.course.activity import CourseActivity
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import Exercise
from visualizer.course.exercises.topics import questions, topics
from visualizer.course.hidden_answers import Hidden
from visualizer.export.pages import TEXT, TITLE, Pages, rows_in, split_into_pages
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Cells
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.fonts import SMALL_BOLD
from visualizer.ui.layout import Mode
from visualizer.words import shortened

QUESTIONS_A_PAGE = 3
LINE_SPACING = 30  # The distance between the lines to write on.
BOARD_SHARE = 0.6  # The board's share of a row's width.
GRAPH_SHARE = 0.5
COLUMN_WIDTHS = (44, 76)  # The first two columns of a table. The last column takes the rest.
# For the user's own graph.
WIDE_COLUMN_WIDTHS = (44, 150)
CHARACTERS_A_LINE = 64
GRAPH_HEIGHT = 430
TABLE_HEIGHTS = (410, 880)  # On the first page, and on any other.


class PrintedQuestion(CourseActivity):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__(Stage())
        self._exercise = exercise
        self.stage.load(exercise.scene)
        self.stage.skip_flight()

    def overlay(self) -> AnswerMarks:
        return self._exercise.overlay()

    @property
    def hidden(self) -> Hidden:
        return self._exercise.hidden


def write_worksheet(topic: str, seed: int, path: Path, has_answers: bool) -> Task:
    """Write a round of questions, and perhaps its key, to a PDF. Yields the share that is done."""
    exercises = questions(topic, seed)
    title = topics()[topic].title
    label = f"Set {shortened(str(seed), 12)}"
    sheets = split_into_pages(len(exercises), QUESTIONS_A_PAGE)
    parts = [(title, _draw_question)]
    if has_answers:
        parts.append((f"Answers: {title}", _draw_answer))
    total = len(parts) * len(sheets)
    pages = Pages(f"Worksheet: {title}", total)
    for done, ((heading, draw), numbers) in enumerate(product(parts, sheets), start=1):
        aside = f"{label}     Name {'_' * 24}" if done == 1 else label
        room = pages.begin(heading, aside, [exercise.scene.board for exercise in exercises])
        for number, row in zip(numbers, rows_in(room, len(numbers)), strict=True):
            draw(pages, row, number + 1, exercises[number])
        pages.end()
        yield done / total
    pages.save(path)


def write_graph_worksheet(exercise: Exercise, path: Path, has_answers: bool) -> Task:
    """Write one question under a large picture of its graph. Its table may take several pages."""
    parts = [(exercise.title, exercise.on_paper, exercise.table, PrintedQuestion(exercise))]
    exercise.give_up()
    if has_answers:
        answer = PrintedQuestion(exercise)
        parts.append((f"Answer: {exercise.title}", exercise.key, exercise.table, answer))
    lines = max(ceil(len(row[-1]) / CHARACTERS_A_LINE) for row in exercise.table)
    row_height = 8 + 18 * lines
    on_first, on_others = (int(height / row_height) for height in TABLE_HEIGHTS)
    firsts = [1, *range(1 + on_first, len(parts[0][2]), on_others)]  # Row 0 is the headings.
    pages = Pages(f"Worksheet: {exercise.title}", len(parts) * len(firsts))
    row_ranges = pairwise([*firsts, None])
    for (heading, words, table, printed), (first, stop) in product(parts, row_ranges):
        room = pages.begin(heading, aside="", boards=[])
        if first == 1:
            pages.write(words, room, gap=8)
            offscreen = pages.offscreen(printed, room.take_top(GRAPH_HEIGHT, 8), Mode.QUESTION)
            yield from offscreen.record()
            pages.draw(offscreen)
        _draw_table(pages, room, (table[0], *table[first:stop]), row_height, WIDE_COLUMN_WIDTHS)
        pages.end()
    pages.save(path)


def _draw_question(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    _draw_board_and_title(pages, room, number, exercise)
    pages.write(exercise.on_paper, room, gap=8)
    canvas = pages.canvas
    if exercise.table:
        _draw_table(pages, room, exercise.table)
    elif exercise.options:
        for option in exercise.options:
            row = room.take_top(22, 4)
            tick_box = row.take_left(16, 8).centred(16, 16)
            canvas.rounded(tick_box, canvas.theme.panel, 3, canvas.theme.ink)
            canvas.text(option, row, TEXT)
    else:
        while room.height > LINE_SPACING:
            canvas.fill(room.take_top(LINE_SPACING).take_bottom(1), canvas.theme.line)


def _draw_answer(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    exercise.give_up()
    _draw_board_and_title(pages, room, number, exercise)
    pages.write(exercise.key, room, gap=8)
    if exercise.table:
        _draw_table(pages, room, exercise.table)


def _draw_table(
    pages: Pages,
    room: Box,
    cells: Cells,
    height: float = LINE_SPACING,
    widths: tuple[int, int] = COLUMN_WIDTHS,
) -> None:
    canvas = pages.canvas
    height = min(room.height / len(cells), height)
    for number, (*texts, last) in enumerate(cells):
        row, style = room.take_top(height), TEXT if number else SMALL_BOLD
        canvas.underline(row)
        for text, width in zip(texts, widths, strict=True):
            canvas.text(text, row.take_left(width), style)
        canvas.paragraph(last, row, style)


def _draw_board_and_title(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    share = GRAPH_SHARE if exercise.scene.board.is_graph else BOARD_SHARE
    frame = room.take_right(room.width * share, 18)
    offscreen = pages.offscreen(PrintedQuestion(exercise), frame, Mode.QUESTION)
    for _ in offscreen.record():
        pass
    pages.draw(offscreen)
    pages.write(f"{number}.  {exercise.title}", room, TITLE)
