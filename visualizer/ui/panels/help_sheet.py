"""The help: what the mouse does, and the keys, straight from the table of commands."""

from itertools import groupby

from visualizer.controls.command import Command, key_name
from visualizer.controls.dialogs import Help
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, SMALL, TAB, Style

INTRODUCTION_FOR_ALL_KEYS = (
    "On a touchpad, scroll to pan, and scroll with {ctrl} to zoom. "
    "Tab reaches every button, Enter presses it, and Esc goes back."
)
INTRODUCTION_HEIGHT = 52
HEADING_HEIGHT = 28
ROOMY_ROW = 28
TIGHT_ROW = 19
MOST_ROOMY_ROWS = 8


def size_of(sheet: Help) -> tuple[float, float]:
    rows = max(len(_rows(commands)) for commands in sheet.groups.values())
    if _is_short(sheet):
        return 720, INTRODUCTION_HEIGHT + HEADING_HEIGHT + rows * ROOMY_ROW + 8
    return 1000, INTRODUCTION_HEIGHT + HEADING_HEIGHT + rows * TIGHT_ROW + 8


def draw(canvas: Canvas, box: Box, sheet: Help) -> None:
    if _is_short(sheet):
        introduction = sheet.mouse_help
        style = BODY
        row_height = ROOMY_ROW
    else:
        introduction = INTRODUCTION_FOR_ALL_KEYS.format(ctrl=key_name("Ctrl"))
        style = SMALL
        row_height = TIGHT_ROW
    key_style = Style(BOLD, style.size)
    canvas.paragraph(introduction, box.take_top(INTRODUCTION_HEIGHT - 10, 10), BODY)
    columns = box.columns(len(sheet.groups), 40)
    for (heading, commands), column in zip(sheet.groups.items(), columns, strict=True):
        canvas.text(heading, column.take_top(HEADING_HEIGHT), TAB, canvas.theme.accent)
        for label, keys in _rows(commands):
            row = column.take_top(row_height)
            canvas.text(keys, row.take_right(canvas.width_of(keys, key_style), 8), key_style)
            canvas.text(label, row, style, canvas.theme.muted)


def _is_short(sheet: Help) -> bool:
    return all(len(commands) <= MOST_ROOMY_ROWS for commands in sheet.groups.values())


def _rows(commands: list[Command]) -> list[tuple[str, str]]:
    """What each key does, and its name. Keys that do alike share a row, as in Ctrl+← → ↑ ↓."""
    rows = []
    keyed = [command for command in commands if command.keys]
    for label, alike in groupby(keyed, lambda command: command.hint or command.label):
        first, *others = [key_name(command.keys[0]) for command in alike]
        without_modifiers = [key.rpartition("+")[2] for key in others]
        rows.append((label, " ".join([first, *without_modifiers])))
    return rows
