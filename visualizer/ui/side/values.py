"""The search's variables, under its code: small ones in a row, and a line for each container."""

from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.variables import LAST_STEP, Variable, Variables
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MONO, SMALL, Style
from visualizer.ui.kit.theme import Colour

ROW, GAP = 20, 12
TYPE = Style(MONO, 13)
CURRENT = "pad"  # It is outlined on the board.


def draw(canvas: Canvas, box: Box, variables: Variables, lens: Lens, most_height: float) -> None:
    """Takes room from the foot of `box`: as much at every step, so that the code stands still."""
    scalars = [one for one in variables.values if one.size is None]
    containers = [one for one in variables.values if one.size is not None]
    scalar_rows = 2 if box.width > 450 else 3
    rows = min(scalar_rows + max(len(containers), 3), int((most_height - 8) / ROW))
    if rows < 2:
        return
    own = box.take_bottom(rows * ROW + 4, 4)
    canvas.fill(own.take_top(1, 3), canvas.theme.line)
    if not variables.is_done or lens.moment.step > LAST_STEP:
        too_far = f"Values are shown for the first {LAST_STEP:,} steps."
        message = too_far if variables.is_done else "Running the search again, to this step…"
        canvas.paragraph(message, own, SMALL, canvas.theme.muted)
        return
    looks = lens.variable_looks()
    containers = sorted(containers, key=lambda one: one.name not in looks)[: rows - 1]
    _draw_scalars(
        canvas,
        own.take_top((rows - max(len(containers), min(3, rows - scalar_rows))) * ROW),
        scalars,
        looks,
    )
    indent = max((canvas.width_of(one.name, TYPE) for one in containers), default=0)
    for one in containers:
        _draw_container(canvas, own.take_top(ROW), one, indent, looks)


def draw_plate(canvas: Canvas, box: Box, name: str, looks: dict[str, Look]) -> Colour:
    """Puts a variable's board colour behind its name, and returns the ink to write that in."""
    theme = canvas.theme
    if name in looks:
        canvas.rounded(box, theme.fills[looks[name]], 4)
        return theme.inks[looks[name]]
    if name == CURRENT:
        canvas.rounded(box, theme.panel, 4, theme.ink, 1)
    return theme.ink


def _write(canvas: Canvas, line: Box, text: str, ink: Colour, is_new: bool = False) -> None:
    place = line.take_left(canvas.width_of(text, TYPE), 5)
    if is_new:
        canvas.rounded(place.inset(-2, 1), canvas.theme.ink, 4)
    canvas.text(text, place, TYPE, canvas.theme.panel if is_new else ink)


def _write_name(canvas: Canvas, line: Box, one: Variable, looks: dict[str, Look]) -> None:
    name = one.name
    if one.is_left_over:
        _write(canvas, line, name, canvas.theme.disabled)
        return
    plate = Box(line.x, line.y, canvas.width_of(name, TYPE), line.height).inset(-2, 1)
    ink = draw_plate(canvas, plate, name, looks)
    _write(canvas, line, name, ink if name in looks or name == CURRENT else canvas.theme.muted)


def _draw_scalars(
    canvas: Canvas, box: Box, scalars: list[Variable], looks: dict[str, Look]
) -> None:
    """If some must be left out, it is those that tell least: the two ends, and a pad's halves."""
    line = box.take_top(ROW)
    for one in sorted(
        scalars, key=lambda one: (one.name in ("start", "target"), one.name in ("x", "y"))
    ):
        if canvas.width_of(one.name + one.text, TYPE) + 7 > line.width:
            if box.height < ROW - 1:
                return
            line = box.take_top(ROW)
        _write_name(canvas, line, one, looks)
        ink = canvas.theme.disabled if one.is_left_over else canvas.theme.ink
        _write(canvas, line, one.text, ink, one.has_changed)
        line.take_left(GAP - 5)


def _draw_container(
    canvas: Canvas, line: Box, one: Variable, indent: float, looks: dict[str, Look]
) -> None:
    theme = canvas.theme
    ink, muted = (theme.disabled,) * 2 if one.is_left_over else (theme.ink, theme.muted)
    _write_name(canvas, line.take_left(indent, 9), one, looks)
    _write(canvas, line, f"{one.text} of {one.size:,}", muted, one.has_changed and not one.subject)
    line.take_left(2)
    # The item that this step is about stays in view, wherever in the container it is.
    kept = canvas.width_of(f"… {one.subject}" if one.subject else "…", TYPE) + 8
    shown: list[str] = []
    for item in one.items:
        is_kept_free = one.subject in (*shown, item)
        if canvas.width_of(item, TYPE) + (18 if is_kept_free else kept) > line.width:
            break
        _write(canvas, line, item, ink, one.has_changed and item == one.subject)
        shown.append(item)
        line.take_left(3)
    if len(shown) < (one.size or 0):
        _write(canvas, line, "…", muted)
    if (
        one.subject
        and one.subject not in shown
        and canvas.width_of(one.subject, TYPE) <= line.width + 6
    ):
        _write(canvas, line, one.subject, ink, one.has_changed)
