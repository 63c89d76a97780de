"""The finished route, and how many others are as short."""

from visualizer.model.commands import COMMANDS
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.route_book import RouteBook
from visualizer.model.session import Session
from visualizer.model.words import count
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, Style
from visualizer.ui.panels import chips

CONTROLS, MOST_ROWS = 30, 4
TALLY = Style(MEDIUM, 14)


def least_height(session: Session) -> float:
    book = session.stage.shown_book
    return chips.TITLE + chips.ROW + CONTROLS + 12 + (24 + len(_tally(book)) * 0.62 if book else 0)


def draw(canvas: Canvas, session: Session, lens: Lens, box: Box) -> None:
    run, book, box = lens.moment.run, session.stage.shown_book, box.inset()
    route = (book and book.route) or lens.moment.route or []
    tally = _tally(book) if book else ""
    spare = box.height - CONTROLS - 10 - chips.TITLE - chips.ROW
    tally_height = max(min(canvas.height_of(tally, TALLY, box.width) + 4, spare), 20) if book else 0
    if book and book.page is not None:
        title = f"Shortest route {book.page + 1:,}" if book.page < 10**12 else "A shortest route"
    else:
        title = "The route that it found" if run.missed else "One shortest route"
    rows = max(int((box.height - CONTROLS - 10 - tally_height - chips.TITLE) / chips.ROW), 1)
    place = box.take_top(chips.TITLE + chips.ROW * min(rows, MOST_ROWS, -(-len(route) // 3)), 2)
    chips.draw(
        canvas,
        place,
        title,
        len(route),
        lambda n: chips.Chip(route[n], Look.ROUTE),
        len(route),
        session.list_scroll,
        says_pads=True,
    )
    if book:
        canvas.paragraph(tally, box.take_top(tally_height, 2), TALLY)
    if canvas.has_controls:
        row = box.take_top(CONTROLS)
        widgets.button(canvas, session, row.take_left(170, 8), COMMANDS["all-routes"])
        for name, icon in (("previous-route", "left"), ("next-route", "right")) if book else ():
            widgets.button(canvas, session, row.take_left(36, 5), COMMANDS[name], icon=icon)


def _tally(book: RouteBook) -> str:
    routes = book.routes
    if not book.is_done:
        return "Counting…"
    if routes.count is None:
        return "These routes cover too many pads to count."
    exact = count(routes.count, "shortest route")
    if len(exact) > 130:
        digits = str(routes.count)
        about = f"{digits[0]}.{digits[1:4]} × 10^{len(digits) - 1}"
        return f"About {about} shortest routes. `solve --count` prints every digit."
    if routes.count_in_area == routes.count:
        return f"{exact} in all."
    held = (
        f"{routes.count_in_area:,}"
        if routes.count < 10**15
        else f"{routes.count_in_area / routes.count:.2%}"
    )
    return f"{exact} in all; the search area holds {held}."
