"""The finished route, and how many others are as short."""

from collections.abc import Mapping

from solver.board import Route
from visualizer.controls.command import Command
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.shortest_routes import ShortestRoutes
from visualizer.model.stage.picture import Picture
from visualizer.ui import chips
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, Style
from visualizer.words import count

CONTROLS = 30
TALLY = Style(MEDIUM, 14)


def least_height(shortest: ShortestRoutes | None) -> float:
    tally_height = 24 + len(_tally(shortest)) * 0.62 if shortest else 0
    return chips.TITLE + chips.ROW + CONTROLS + 12 + tally_height


def draw(
    canvas: Canvas, box: Box, picture: Picture, lens: Lens, commands: Mapping[str, Command] | None
) -> None:
    shortest, route, box = picture.shortest, picture.route or [], box.inset()
    if walk := picture.walk:
        route = (lens.moment.route or [])[walk.first : walk.last + 1][::-1]
    tally = _tally(shortest) if shortest else ""
    spare = box.height - CONTROLS - 10 - chips.TITLE - chips.ROW
    wanted = canvas.height_of(tally, TALLY, box.width) + 4
    tally_height = max(min(wanted, spare), 20) if shortest else 0
    if shortest and shortest.page is not None:
        number = shortest.page + 1
        title = f"Shortest route {number:,}" if number <= 10**12 else "A shortest route"
    elif walk:
        title = "The way back, so far"
    else:
        title = "The route that it found" if lens.run.missed else "One shortest route"
    rows = max(int((box.height - CONTROLS - 10 - tally_height - chips.TITLE) / chips.ROW), 1)
    # Sized for the search's own route, so that paging moves no button from under the pointer.
    rows = min(rows, _chips(title, lens.moment.route or []).rows(canvas, box.width))
    chips.draw(canvas, box.take_top(chips.TITLE + chips.ROW * rows, 2), _chips(title, route))
    if commands and not walk:
        row = box.take_top(CONTROLS, 4)
        widgets.button(canvas, row.take_left(170, 8), commands["all-routes"])
        for name, icon in (("previous-route", "left"), ("next-route", "right")) if shortest else ():
            widgets.button(canvas, row.take_left(36, 5), commands[name], icon=icon)
    if shortest:
        canvas.paragraph(tally, box.take_top(tally_height), TALLY)


def _chips(title: str, route: Route) -> chips.Chips:
    pads = len(route)
    size = count(max(pads - 1, 0), "hop")
    return chips.Chips(title, size, lambda n: chips.Chip(route[n], Look.ROUTE), pads, pads)


def _tally(shortest: ShortestRoutes) -> str:
    if not shortest.is_counted:
        return "Counting…"
    if shortest.total is None:
        return "These routes cover too many pads to count."
    exact = count(shortest.total, "shortest route")
    if len(exact) > 130:
        digits = str(shortest.total)
        about = f"{digits[0]}.{digits[1:4]} × 10^{len(digits) - 1}"
        return f"About {about} shortest routes. `solve --count` prints every digit."
    if shortest.in_area == shortest.total:
        return f"{exact} in all."
    share = shortest.in_area / shortest.total
    held = f"{shortest.in_area:,}" if shortest.total < 10**15 else f"{share:.2%}"
    return f"{exact} in all; pruning leaves {held}."
