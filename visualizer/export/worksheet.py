"""Practice on paper: the questions with boards to write on, and then their answer key."""

from pathlib import Path

from visualizer.controls.dialogs import Task
from visualizer.export.pages import TEXT, TITLE, Pages, chunks
from visualizer.files.course import course
from visualizer.model.activities.base import Activity
from visualizer.model.exercises.base import Exercise, Overlay
from visualizer.model.exercises.topics import questions
from visualizer.model.stage.stage import Stage
from visualizer.ui.kit.box import Box
from visualizer.ui.layout import Mode
from visualizer.words import shortened

GAP = 20
QUESTIONS_A_PAGE, ANSWERS_A_PAGE = 3, 4
BOARD_SHARE = 0.6  # Of a row's width.


class Posed(Activity):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__(Stage())
        self._exercise = exercise
        self.stage.load(exercise.scene, hints=exercise.shows_turns)
        self.stage.land()

    def overlay(self) -> Overlay:
        return self._exercise.overlay()

    @property
    def remark(self) -> str:
        return ""


def write_worksheet(topic: str, seed: int, path: Path) -> Task:
    exercises, title = questions(topic, seed), course()[topic].title
    sheets = [(False, own) for own in chunks(len(exercises), QUESTIONS_A_PAGE)]
    sheets += [(True, own) for own in chunks(len(exercises), ANSWERS_A_PAGE)]
    pages, label = Pages(f"Worksheet: {title}", len(sheets)), f"Set {shortened(str(seed), 12)}"
    for done, (is_key, numbers) in enumerate(sheets):
        aside = label if done or is_key else f"{label}     Name {'_' * 24}"
        room = pages.begin(f"Answers: {title}" if is_key else title, aside)
        rows = ANSWERS_A_PAGE if is_key else QUESTIONS_A_PAGE
        height = (room.height - GAP * (rows - 1)) / rows
        for number in numbers:
            _draw_question(pages, room.take_top(height, GAP), number + 1, exercises[number], is_key)
        pages.end()
        yield (done + 1) / len(sheets)
    pages.save(path)


def _draw_question(pages: Pages, room: Box, number: int, exercise: Exercise, is_key: bool) -> None:
    canvas, board = pages.canvas, room.take_right(room.width * BOARD_SHARE, 18)
    if is_key:
        exercise.give_up()
    canvas.rounded(board, canvas.theme.panel, 2, canvas.theme.line)
    offscreen = pages.offscreen(Posed(exercise), board.inset(1.5, 1.5), Mode.QUESTION)
    for _ in offscreen.record():
        pass
    offscreen.picture()
    pages.write(f"{number}.  {exercise.title}", room, TITLE)
    pages.write(exercise.key if is_key else exercise.on_paper, room, gap=10)
    for option in () if is_key else exercise.options:
        row = room.take_top(22, 4)
        canvas.rounded(
            row.take_left(16, 8).centred(16, 16), canvas.theme.panel, 3, canvas.theme.ink
        )
        canvas.text(option, row, TEXT)
    while not is_key and not exercise.options and room.height > 30:
        canvas.fill(room.take_top(30).take_bottom(1), canvas.theme.line)
