"""The help: how to read the board, and every key, straight from the table of commands."""

from itertools import groupby

from visualizer.controls.command import Command, key_name
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, SMALL, SMALL_BOLD, Style

HEIGHT, ROW = 404, 19
INTRODUCTION = (
    "Click a pad to search for it. In BFS, a pad’s number is its hops from the start; "
    "point at it to see the way. Drag, or scroll with two fingers, to pan. Turn the wheel, or "
    "scroll with {ctrl}, to zoom. Drag the drone or the target to move it. "
    "Tab reaches every button, Enter presses it, and Esc backs out."
)


def draw(canvas: Canvas, box: Box, groups: dict[str, list[Command]]) -> None:
    canvas.paragraph(
        INTRODUCTION.format(ctrl=key_name("Ctrl+").rstrip("+")), box.take_top(62, 6), BODY
    )
    for (title, commands), column in zip(groups.items(), box.columns(len(groups), 40), strict=True):
        canvas.text(title, column.take_top(26), Style(BOLD, 14.5), canvas.theme.accent)
        rows = []
        keyed = (command for command in commands if command.keys)
        for label, alike in groupby(keyed, lambda command: command.hint or command.label):
            first, *others = (key_name(command.keys[0]) for command in alike)
            rows.append((" ".join([first, *(key.rpartition("+")[2] for key in others)]), label))
        for keys, label in rows:
            row = column.take_top(ROW)
            place = row.take_right(canvas.width_of(keys, SMALL_BOLD), 8)
            canvas.text(label, row, SMALL, canvas.theme.muted)
            canvas.text(keys, place, SMALL_BOLD)
