"""The finished route, and how many others are as short."""

from collections.abc import Mapping

from solver.board import Board, Route
from visualizer.controls.command import Command
from visualizer.replay.explainers import Explainer
from visualizer.replay.looks import Look
from visualizer.replay.recording.shortest_routes import ShortestRoutes
from visualizer.replay.stage.picture import Picture
from visualizer.ui import chips
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, Style
from visualizer.words import count

CONTROLS = 30  # The height of the row of buttons.
COUNT_STYLE = Style(MEDIUM, 14)
COUNT_HEIGHT_A_LETTER = 0.62  # An estimate, for when the panel's width is not known.
# Beyond these, a number is too long to write out.
LAST_NUMBERED_ROUTE = 10**12
LONGEST_COUNT = 130  # Characters.
PERCENTAGES_FROM = 10**15


def least_height(shortest: ShortestRoutes | None) -> float:
    count_height = 24 + len(_count_sentence(shortest)) * COUNT_HEIGHT_A_LETTER if shortest else 0
    return chips.TITLE_HEIGHT + chips.ROW + CONTROLS + 12 + count_height


def draw(
    canvas: Canvas,
    box: Box,
    picture: Picture,
    explainer: Explainer,
    commands: Mapping[str, Command] | None,
) -> None:
    box = box.inset()
    found = explainer.moment.route or []
    route = picture.route or []
    if walk := picture.walk:
        route = list(reversed(found[walk.first : walk.last + 1]))
    room = box.height - CONTROLS - 10  # For the chips and the count.
    count_text = ""
    count_height = 0.0
    if picture.shortest:
        count_text = _count_sentence(picture.shortest)
        wanted = canvas.height_of(count_text, COUNT_STYLE, box.width) + 4
        count_height = max(min(wanted, room - chips.TITLE_HEIGHT - chips.ROW), 20)
    title = _title(picture, explainer)
    rows = max(int((room - count_height - chips.TITLE_HEIGHT) / chips.ROW), 1)
    # Sized for the search's own route, so that paging moves no button from under the pointer.
    rows = min(rows, _chips(explainer.board, title, found).rows(canvas, box.width))
    place = box.take_top(chips.TITLE_HEIGHT + chips.ROW * rows, 2)
    chips.draw(canvas, place, _chips(explainer.board, title, route))
    if commands and not walk and (commands["all-routes"].enabled or not explainer.board.is_graph):
        row = box.take_top(CONTROLS, 4)
        widgets.button(canvas, row.take_left(170, 8), commands["all-routes"])
        if picture.shortest:
            widgets.button(canvas, row.take_left(36, 5), commands["previous-route"], icon="left")
            widgets.button(canvas, row.take_left(36, 5), commands["next-route"], icon="right")
    if count_text:
        canvas.paragraph(count_text, box.take_top(count_height), COUNT_STYLE)


def _title(picture: Picture, explainer: Explainer) -> str:
    if picture.shortest and picture.shortest.page is not None:
        number = picture.shortest.page + 1
        if number > LAST_NUMBERED_ROUTE:
            return "A shortest route"
        return f"Shortest route {number:,}"
    if picture.walk:
        return "The route so far, in reverse"
    if explainer.run.better_answer:
        return "The route that it found"
    return "One cheapest route" if explainer.board.has_costs else "One shortest route"


def _chips(board: Board, title: str, route: Route) -> chips.Chips:
    def chip(number: int) -> chips.Chip:
        return chips.Chip(place=chips.place_of(board, route[number]), look=Look.ROUTE)

    pads = len(route)
    size = board.nouns.count_hops(max(pads - 1, 0))
    return chips.Chips(title=title, size=size, at=chip, known=pads, total=pads)


def _count_sentence(shortest: ShortestRoutes) -> str:
    if not shortest.is_counted:
        return "Counting…"
    if shortest.total is None:
        return "These routes cover too many pads to count."
    exact = count(shortest.total, "shortest route")
    if len(exact) > LONGEST_COUNT:
        digits = str(shortest.total)
        about = f"{digits[0]}.{digits[1:4]} × 10^{len(digits) - 1}"
        return f"About {about} shortest routes. `solve --count` prints every digit."
    if shortest.in_area == shortest.total:
        return f"{exact} in all."
    share = shortest.in_area / shortest.total
    left = f"{shortest.in_area:,}" if shortest.total < PERCENTAGES_FROM else f"{share:.2%}"
    return f"{exact} in all; pruning leaves {left}."
