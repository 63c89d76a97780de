"""Pages for printing: each is drawn on a canvas, like the window, and bound into a PDF."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from visualizer import ui  # noqa: F401 (hides pygame's greeting, so it comes first)

# isort: split
import pygame
from fpdf import FPDF
from PIL import Image

from solver.errors import BadInput
from visualizer.export.offscreen import Offscreen
from visualizer.export.signature import LARGEST_PDF, SIGNATURE
from visualizer.files.disk import atomic
from visualizer.model.activities.base import Activity
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Attention, Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style
from visualizer.ui.layout import Mode
from visualizer.ui.themes import PAPER
from visualizer.words import NAME

MILLIMETRES = 210, 279  # As narrow as A4 and as short as Letter, so that it prints on either.
WIDTH, HEIGHT, MARGIN = 827, 1098, 56  # In layout units, a hundred to the inch.
SHARPEST, COARSEST = 2.2, 1.1  # Pixels a unit.
SHARP_PAGES = 30  # More pages get fewer pixels, to keep the file small.
COLOURS = 96
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same pages make the same file.
PICTURE_SCALE = 0.68  # Of the page's own.
HEADING, TITLE, TEXT = Style(BOLD, 20), Style(BOLD, 16), Style(REGULAR, 14)


class Pages:
    def __init__(self, title: str, count: int) -> None:
        self._scale = max(SHARPEST * min(SHARP_PAGES / count, 1) ** 0.6, COARSEST)
        self._count = count
        self._pdf = FPDF(unit="mm", format=MILLIMETRES)
        self._pdf.set_title(title)
        self._pdf.set_producer(SIGNATURE)
        self._pdf.set_creation_date(UNDATED)

    def begin(self, heading: str, aside: str) -> Box:
        """Start a page, and return the room on it."""
        surface = pygame.Surface(
            (round(WIDTH * self._scale), round(HEIGHT * self._scale)), depth=32
        )
        surface.fill(PAPER.panel)
        self.canvas = canvas = Canvas(surface, PAPER, self._scale, Attention())
        room = Box(0, 0, WIDTH, HEIGHT).inset(MARGIN, MARGIN - 8)
        head, foot = room.take_top(30, 4), room.take_bottom(16, 6)
        canvas.text(aside, head.take_right(canvas.width_of(aside, TEXT), 16), TEXT, PAPER.muted)
        canvas.text(heading, head, HEADING)
        canvas.fill(room.take_top(1, 10), PAPER.ink)
        canvas.text(NAME, foot, SMALL, PAPER.muted)
        canvas.text(f"{self._pdf.page + 1} of {self._count}", foot, SMALL, PAPER.muted, "right")
        return room

    def height_of(self, text: str, width: float) -> float:
        return self.canvas.height_of(text, TEXT, width)

    def write(self, text: str, room: Box, style: Style = TEXT, gap: float = 6) -> None:
        """Takes its room from the top of `room`."""
        if text:
            height = min(self.canvas.height_of(text, style, room.width), room.height)
            self.canvas.paragraph(text, room.take_top(height, gap), style)

    def offscreen(self, activity: Activity, box: Box, mode: Mode) -> Offscreen:
        surface = self.canvas.surface.subsurface(self.canvas.rect(box))
        return Offscreen(
            activity, Canvas(surface, PAPER, self._scale * PICTURE_SCALE, Attention()), mode
        )

    def end(self) -> None:
        surface = self.canvas.surface
        image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        self._pdf.add_page()
        self._pdf.image(_with_few_colours(image), 0, 0, *MILLIMETRES)

    def save(self, path: Path) -> None:
        if len(content := self._pdf.output()) > LARGEST_PDF:
            raise BadInput(
                f"{path.name} would pass {LARGEST_PDF // 10**6} MB. Split the lesson in two."
            )
        with atomic(path) as file:
            file.write(content)


def _with_few_colours(image: Image.Image) -> Image.Image:
    """A palette makes a page several times smaller. The paper must stay pure white."""
    few = image.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    palette, paper = few.getpalette() or [], few.getpixel((0, 0))
    assert isinstance(paper, int)
    palette[3 * paper : 3 * paper + 3] = PAPER.panel
    few.putpalette(bytes(palette))
    return few


def chunks(count: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, count)) for first in range(0, count, size))
