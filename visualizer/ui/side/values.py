"""The search's variables, under its code: small ones in a row, and a line for each container."""

from visualizer.replay.explainers import Explainer
from visualizer.replay.looks import Look
from visualizer.replay.recording.source import current_name
from visualizer.replay.recording.variables import Values, Variable
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import MONO, SMALL, Style
from visualizer.ui.themes import ink_for
from visualizer.words import printable

ROW = 20
TIGHT_ROW = 16.5
GAP = 5  # Between the pieces of a row.
RULE = 7  # The height for the line between the code and the values.
SCALAR_ROWS = 2
USUAL_CONTAINERS = 3  # Rows are kept for this many at every step, so that the code stands still.
COMPACT_HEIGHT = RULE + (1 + USUAL_CONTAINERS) * TIGHT_ROW
TYPE = Style(MONO, 13)
TIGHT_TYPE = Style(MONO, 12)


def draw(
    canvas: Canvas, box: Box, values: Values, explainer: Explainer, most_height: float
) -> None:
    scalars = [variable for variable in values.variables if variable.size is None]
    containers = [variable for variable in values.variables if variable.size is not None]
    container_rows = max(len(containers), USUAL_CONTAINERS)
    wanted = container_rows + SCALAR_ROWS
    is_tight = RULE + wanted * ROW > most_height
    row_height = TIGHT_ROW if is_tight else ROW
    rows = min(wanted, int((most_height - RULE) / row_height))
    if rows < 2:
        return
    area = box.take_bottom(RULE + rows * row_height)
    canvas.fill(area.take_top(RULE).centred(area.width, 1), canvas.theme.line)
    if values.limit:
        message = f"Values are shown for the first {values.limit:,} steps."
        canvas.paragraph(message, area, SMALL, canvas.theme.muted)
        return
    writer = Writer(canvas, explainer, TIGHT_TYPE if is_tight else TYPE)
    container_rows = min(container_rows, rows - 1)
    writer.write_scalars([area.take_top(row_height) for _ in range(rows - container_rows)], scalars)
    # If there are too many containers, leave out those that have no colour on the board.
    coloured = explainer.variable_looks()
    containers.sort(key=lambda variable: variable.name not in coloured)
    containers = containers[:container_rows]
    indent = max((writer.width_of(variable.name) for variable in containers), default=0)
    for container in containers:
        writer.write_container(area.take_top(row_height), container, indent)


def draw_output(canvas: Canvas, box: Box, lines: tuple[str, ...]) -> None:
    area = box.take_bottom(len(lines) * TIGHT_ROW + 6, 3)
    canvas.rounded(area, canvas.theme.background, 5, canvas.theme.line)
    area = area.inset(8, 3)
    label = area.take_left(canvas.width_of("printed", SMALL), 10).take_top(TIGHT_ROW)
    canvas.text("printed", label, SMALL, canvas.theme.muted)
    for line in lines:
        canvas.text(printable(line), area.take_top(TIGHT_ROW), TYPE)


def draw_name_background(canvas: Canvas, box: Box, look: Look) -> Colour:
    """Puts a colour of the board behind a name, and returns the ink to write that name in."""
    canvas.rounded(box, canvas.theme.fills[look], 4)
    return ink_for(canvas.theme, look)


class Writer:
    """Writes variables along rows. Each method takes its room from the left of the row."""

    def __init__(self, canvas: Canvas, explainer: Explainer, style: Style) -> None:
        self._canvas = canvas
        self._theme = canvas.theme
        self._explainer = explainer
        self._style = style
        self._looks = explainer.variable_looks_now()

    def width_of(self, text: str) -> float:
        return self._canvas.width_of(text, self._style)

    def write_scalars(self, rows: list[Box], scalars: list[Variable]) -> None:
        """Writes each name and value, going on to the next row when one is full.

        If there is not enough room, `start` and `target` are left out first.
        """
        for scalar in sorted(scalars, key=lambda scalar: scalar.name in ("start", "target")):
            if self.width_of(scalar.name + scalar.text) + GAP + 2 > rows[0].width:
                rows = rows[1:]
            if not rows:
                return
            self._write_name(rows[0], scalar)
            self._write(rows[0], scalar.text, self._ink_for(scalar), is_new=scalar.has_changed)
            rows[0].take_left(GAP + 1)

    def write_container(self, row: Box, container: Variable, indent: float) -> None:
        muted = self._theme.disabled if container.is_left_over else self._theme.muted
        self._write_name(row.take_left(indent, 9), container)
        size = f"{container.text} of {container.size:,}"
        self._write(row, size, muted, is_new=container.has_changed and not container.subject)
        row.take_left(2)
        if container.name in self._explainer.stacks:
            self._write_top(row, container, muted)
        else:
            self._write_front(row, container, muted)

    def _write_front(self, row: Box, container: Variable, muted: Colour) -> None:
        subject = container.subject
        shown: list[str] = []
        for item in container.first_items:
            is_subject_to_come = subject and subject != item and subject not in shown
            ending = f"… {subject}" if is_subject_to_come else "…"
            if self.width_of(item) + self.width_of(ending) + 8 > row.width:
                break
            self._write_item(row, container, item)
            shown.append(item)
        if len(shown) < (container.size or 0):
            self._write(row, "…", muted)
        if subject and subject not in shown and self.width_of(subject) <= row.width + 6:
            self._write_item(row, container, subject)

    def _write_top(self, row: Box, container: Variable, muted: Colour) -> None:
        """Writes the last items, since a stack pops those first."""
        shown = list(container.last_items)
        room = row.width - self.width_of("… ← top") - GAP
        while shown and sum(self.width_of(item) + GAP + 3 for item in shown) > room:
            del shown[0]
        if len(shown) < (container.size or 0):
            self._write(row, "…", muted)
        for item in shown:
            self._write_item(row, container, item)
        if shown:
            self._write(row, "← top", muted)

    def _write_item(self, row: Box, container: Variable, item: str) -> None:
        is_new = container.has_changed and item == container.subject
        self._write(row, item, self._ink_for(container), is_new=is_new)
        row.take_left(10 if " " in item else 3)

    def _write_name(self, row: Box, variable: Variable) -> None:
        name = variable.name
        theme, explainer = self._theme, self._explainer
        box = Box(row.x, row.y, self.width_of(name), row.height).inset(-2, 1)
        ink = theme.muted
        if variable.is_left_over:
            ink = theme.disabled
        elif name in self._looks:
            ink = draw_name_background(self._canvas, box, self._looks[name])
        elif name == current_name(explainer.run.source) and explainer.moment.current is not None:
            self._canvas.rounded(box, theme.panel, 4, theme.ink, 1)
            ink = theme.ink
        self._write(row, name, ink)

    def _ink_for(self, variable: Variable) -> Colour:
        return self._theme.disabled if variable.is_left_over else self._theme.ink

    def _write(self, row: Box, text: str, ink: Colour, is_new: bool = False) -> None:
        place = row.take_left(self.width_of(text), GAP)
        if is_new:
            self._canvas.rounded(place.inset(-2, 1), self._theme.ink, 4)
            ink = self._theme.panel
        self._canvas.text(text, place, self._style, ink)
