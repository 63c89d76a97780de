"""Pages for printing: each is drawn on a canvas, like the window, and bound into a PDF."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import pairwise
from math import ceil
from pathlib import Path

import pygame
from fpdf import FPDF
from PIL import Image

from solver.board import KNIGHT, Board
from solver.errors import BadInput
from visualizer.export.offscreen import Offscreen, as_image
from visualizer.export.pdf_text import PageCanvas, add_text
from visualizer.files.outputs import output
from visualizer.session.activity import Activity
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, HoverAndFocus, Written
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style, is_plain
from visualizer.ui.layout import Mode
from visualizer.ui.themes import PAPER
from visualizer.words import NAME

MILLIMETRES = 210, 279  # As narrow as A4 and as short as Letter, so that it prints on either.
# In layout units, a hundred to the inch.
WIDTH = 827
HEIGHT = 1098
MARGIN = 56
GAP = 20  # Between rows.
# In pixels a unit.
SHARPEST = 2.2
COARSEST = 1.1
SHARP_PAGES = 30  # More pages get fewer pixels, to keep the file small.
LARGEST_PDF = 10_000_000  # Bytes.
COLOURS = 96  # In a page's palette.
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same pages make the same file.
PICTURE_SCALE = 0.68  # A picture that shares its page is drawn at this share of the page's scale.
HEADING = Style(BOLD, 20)
TITLE = Style(BOLD, 16)
TEXT = Style(REGULAR, 14)
KNIGHTS_MOVE = "The drone hops like a chess knight: two pads one way, then one pad sideways."


class Pages:
    """A PDF of `count` pages. Draw each on `canvas`, between `begin` and `end`, and then `save`."""

    def __init__(self, title: str, count: int) -> None:
        self._scale = _scale_for(count)
        self._count = count
        self._pdf = new_pdf(title, MILLIMETRES)

    def begin(self, heading: str, aside: str, boards: Iterable[Board]) -> Box:
        size = round(WIDTH * self._scale), round(HEIGHT * self._scale)
        surface = pygame.Surface(size, depth=32)
        surface.fill(PAPER.panel)
        self.canvas = canvas = PageCanvas(surface, PAPER, self._scale, HoverAndFocus())
        self._captions: list[Written] = []
        room = Box(0, 0, WIDTH, HEIGHT).inset(MARGIN, MARGIN - 8)
        head = room.take_top(30, 4)
        self._foot = room.take_bottom(16, 6)
        beside = head.take_right(canvas.width_of(aside, TEXT), 16)
        canvas.text(heading, head, HEADING)
        canvas.text(aside, beside, TEXT, PAPER.muted)
        canvas.fill(room.take_top(1, 8), PAPER.ink)
        if any(board.leaper == KNIGHT and not board.is_graph for board in boards):
            canvas.text(KNIGHTS_MOVE, room.take_top(16, 8), SMALL, PAPER.muted)
        return room

    def write(self, text: str, room: Box, style: Style = TEXT, gap: float = 6) -> None:
        """Write a paragraph at the top of `room`, and take its height and `gap` off `room`."""
        if text:
            height = min(self.canvas.height_of(text, style, room.width), room.height)
            self.canvas.paragraph(text, room.take_top(height, gap), style)

    def offscreen(self, activity: Activity, box: Box, mode: Mode) -> Offscreen:
        self.canvas.rounded(box, PAPER.panel, 2, PAPER.line)
        surface = self.canvas.surface.subsurface(self.canvas.rect(box.inset(1.5, 1.5)))
        scale = self._scale * (1 if box.height > HEIGHT * 0.6 else PICTURE_SCALE)
        canvas = Canvas(surface, theme=PAPER, scale=scale, hover_and_focus=HoverAndFocus())
        return Offscreen(activity, canvas, mode)

    def draw(self, offscreen: Offscreen) -> None:
        """Draw a picture in its frame, and keep the text around its board for the PDF."""
        corner = offscreen.picture().get_offset()
        for line in offscreen.captions:
            self._captions.append(line._replace(rect=line.rect.move(corner)))

    def end(self) -> None:
        canvas = self.canvas
        canvas.text(NAME, self._foot, SMALL, PAPER.muted)
        page_number = f"{self._pdf.page + 1} of {self._count}"
        canvas.text(page_number, self._foot, SMALL, PAPER.muted, "right")
        add_picture_page(self._pdf, canvas.surface)
        unit = self._pdf.w / canvas.surface.get_width()
        for line in canvas.written:
            add_text(self._pdf, line, unit, is_drawn=not is_plain(line.text, line.face))
        for line in self._captions:
            add_text(self._pdf, line, unit, is_drawn=True)

    def save(self, path: Path) -> None:
        content = self._pdf.output()
        if len(content) > LARGEST_PDF:
            raise BadInput(
                f"{path.name} would pass {LARGEST_PDF // 10**6} MB. Split the lesson in two."
            )
        with output(path) as file:
            file.write(content)


def new_pdf(title: str, millimetres: tuple[float, float]) -> FPDF:
    pdf = FPDF(unit="mm", format=millimetres)
    pdf.set_title(title)
    pdf.set_producer(NAME)
    pdf.set_creation_date(UNDATED)
    return pdf


def add_picture_page(pdf: FPDF, surface: pygame.Surface) -> None:
    pdf.add_page()
    pdf.image(_with_few_colours(as_image(surface)), x=0, y=0, w=pdf.w, h=pdf.h)


def _scale_for(page_count: int) -> float:
    if page_count <= SHARP_PAGES:
        return SHARPEST
    # A page's pixel count grows with the scale squared, so a power over 0.5 limits the total.
    return max(SHARPEST * (SHARP_PAGES / page_count) ** 0.6, COARSEST)


def _with_few_colours(image: Image.Image) -> Image.Image:
    """The page with a palette, which makes it several times smaller. The background is kept."""
    few = image.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    palette = few.getpalette() or []
    paper = few.getpixel((0, 0))  # The background's entry in the palette. Corners are blank.
    assert isinstance(paper, int)
    palette[3 * paper : 3 * paper + 3] = image.crop((0, 0, 1, 1)).tobytes()
    few.putpalette(bytes(palette))
    return few


def split_into_pages(count: int, most_a_page: int) -> list[range]:
    """Split `range(count)` evenly over the fewest pages, so that no page is half empty."""
    pages = ceil(count / most_a_page)
    firsts = [ceil(count * page / pages) for page in range(pages + 1)]
    return [range(first, stop) for first, stop in pairwise(firsts)]


def rows_in(room: Box, count: int) -> list[Box]:
    height = (room.height - GAP * (count - 1)) / count
    return [room.take_top(height, GAP) for _ in range(count)]
