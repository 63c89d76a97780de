"""Practice on paper: the questions with boards to write on, and then their answer key."""

from pathlib import Path

from visualizer.controls.dialogs import Task
from visualizer.export.pages import TEXT, TITLE, Pages, chunks
from visualizer.replay.stage.stage import Stage
from visualizer.replay.veil import Veil
from visualizer.teaching.activities.base import Activity
from visualizer.teaching.exercises.base import Exercise, Overlay
from visualizer.teaching.exercises.topics import questions, topics
from visualizer.ui.kit.box import Box
from visualizer.ui.layout import Mode
from visualizer.words import shortened

GAP = 20  # Between rows.
QUESTIONS_A_PAGE = 3
ANSWERS_A_PAGE = 4
LINE_SPACING = 30  # Of the lines to write on.
BOARD_SHARE = 0.6  # Of a row's width.


class Posed(Activity):
    """An exercise's board as a worksheet shows it."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(Stage())
        self._exercise = exercise
        self.stage.load(exercise.scene)
        self.stage.land()

    def overlay(self) -> Overlay:
        return self._exercise.overlay()

    @property
    def veil(self) -> Veil:
        return self._exercise.veil

    @property
    def remark(self) -> str:
        """Nothing, since the words beside the board speak for it."""
        return ""


def write_worksheet(topic: str, seed: int, path: Path) -> Task:
    """Write a round of questions and then its key to a PDF, yielding the share that is done."""
    exercises = questions(topic, seed)
    title = topics()[topic].title
    label = f"Set {shortened(str(seed), 12)}"
    question_pages = list(chunks(len(exercises), QUESTIONS_A_PAGE))
    answer_pages = list(chunks(len(exercises), ANSWERS_A_PAGE))
    total = len(question_pages) + len(answer_pages)
    pages = Pages(f"Worksheet: {title}", total)

    for page, numbers in enumerate(question_pages, start=1):
        aside = f"{label}     Name {'_' * 24}" if page == 1 else label
        rows = _rows(pages.begin(title, aside), QUESTIONS_A_PAGE)
        for number, row in zip(numbers, rows, strict=False):
            _draw_question(pages, row, number + 1, exercises[number])
        pages.end()
        yield page / total

    for page, numbers in enumerate(answer_pages, start=len(question_pages) + 1):
        rows = _rows(pages.begin(f"Answers: {title}", label), ANSWERS_A_PAGE)
        for number, row in zip(numbers, rows, strict=False):
            _draw_answer(pages, row, number + 1, exercises[number])
        pages.end()
        yield page / total

    pages.save(path)


def _rows(room: Box, count: int) -> list[Box]:
    """`room` cut into `count` rows of one height."""
    height = (room.height - GAP * (count - 1)) / count
    return [room.take_top(height, GAP) for _ in range(count)]


def _draw_question(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    """Draw a question, with boxes to tick or lines to write on."""
    _draw_board_and_title(pages, room, number, exercise)
    pages.write(exercise.on_paper, room, gap=10)
    canvas = pages.canvas
    if exercise.options:
        for option in exercise.options:
            row = room.take_top(22, 4)
            tick_box = row.take_left(16, 8).centred(16, 16)
            canvas.rounded(tick_box, canvas.theme.panel, 3, canvas.theme.ink)
            canvas.text(option, row, TEXT)
    else:
        while room.height > LINE_SPACING:
            canvas.fill(room.take_top(LINE_SPACING).take_bottom(1), canvas.theme.line)


def _draw_answer(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    """Draw a question's answer, on its board and in words."""
    exercise.give_up()
    _draw_board_and_title(pages, room, number, exercise)
    pages.write(exercise.key, room, gap=10)


def _draw_board_and_title(pages: Pages, room: Box, number: int, exercise: Exercise) -> None:
    """Draw the board on the right of `room` and the title at its top, and take both off `room`."""
    board = room.take_right(room.width * BOARD_SHARE, 18)
    offscreen = pages.offscreen(Posed(exercise), board, Mode.QUESTION)
    for _ in offscreen.record():
        pass
    offscreen.picture()
    pages.write(f"{number}.  {exercise.title}", room, TITLE)
