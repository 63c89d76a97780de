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
from visualizer.files.outputs import output
from visualizer.teaching.activities.base import Activity
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Attention, Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style
from visualizer.ui.layout import Mode
from visualizer.ui.themes import PAPER
from visualizer.words import NAME

MILLIMETRES = 210, 279  # As narrow as A4 and as short as Letter, so that it prints on either.
# In layout units, a hundred to the inch.
WIDTH = 827
HEIGHT = 1098
MARGIN = 56
# In pixels a unit.
SHARPEST = 2.2
COARSEST = 1.1
SHARP_PAGES = 30  # More pages get fewer pixels, to keep the file small.
LARGEST_PDF = 10_000_000  # Bytes.
COLOURS = 96  # In a page's palette.
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same pages make the same file.
PICTURE_SCALE = 0.68  # Of the page's own.
HEADING = Style(BOLD, 20)
TITLE = Style(BOLD, 16)
TEXT = Style(REGULAR, 14)


class Pages:
    """A PDF of `count` pages. Draw each on `canvas`, between `begin` and `end`, and then `save`."""

    def __init__(self, title: str, count: int) -> None:
        self._scale = _scale_for(count)
        self._count = count
        self._pdf = FPDF(unit="mm", format=MILLIMETRES)
        self._pdf.set_title(title)
        self._pdf.set_producer(NAME)
        self._pdf.set_creation_date(UNDATED)

    def begin(self, heading: str, aside: str) -> Box:
        """Start a page, and return the room on it."""
        surface = pygame.Surface(
            (round(WIDTH * self._scale), round(HEIGHT * self._scale)), depth=32
        )
        surface.fill(PAPER.panel)
        canvas = Canvas(surface, theme=PAPER, scale=self._scale, attention=Attention())
        self.canvas = canvas
        room = Box(0, 0, WIDTH, HEIGHT).inset(MARGIN, MARGIN - 8)
        head = room.take_top(30, 4)
        foot = room.take_bottom(16, 6)
        canvas.text(aside, head.take_right(canvas.width_of(aside, TEXT), 16), TEXT, PAPER.muted)
        canvas.text(heading, head, HEADING)
        canvas.fill(room.take_top(1, 10), PAPER.ink)
        canvas.text(NAME, foot, SMALL, PAPER.muted)
        canvas.text(f"{self._pdf.page + 1} of {self._count}", foot, SMALL, PAPER.muted, "right")
        return room

    def height_of(self, text: str, width: float) -> float:
        """The height that `text` takes when it is wrapped to `width`."""
        return self.canvas.height_of(text, TEXT, width)

    def write(self, text: str, room: Box, style: Style = TEXT, gap: float = 6) -> None:
        """Write a paragraph at the top of `room`, and take its height and `gap` off `room`."""
        if text:
            height = min(self.canvas.height_of(text, style, room.width), room.height)
            self.canvas.paragraph(text, room.take_top(height, gap), style)

    def offscreen(self, activity: Activity, box: Box, mode: Mode) -> Offscreen:
        """Draw a frame round `box`, and return what will draw the activity's stage inside it."""
        self.canvas.rounded(box, PAPER.panel, 2, PAPER.line)
        surface = self.canvas.surface.subsurface(self.canvas.rect(box.inset(1.5, 1.5)))
        scale = self._scale * PICTURE_SCALE
        canvas = Canvas(surface, theme=PAPER, scale=scale, attention=Attention())
        return Offscreen(activity, canvas, mode)

    def end(self) -> None:
        """Add the page that was drawn to the PDF."""
        surface = self.canvas.surface
        image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        self._pdf.add_page()
        width, height = MILLIMETRES
        self._pdf.image(_with_few_colours(image), x=0, y=0, w=width, h=height)

    def save(self, path: Path) -> None:
        """Write the PDF to `path`, or refuse if it is too large."""
        content = self._pdf.output()
        if len(content) > LARGEST_PDF:
            raise BadInput(
                f"{path.name} would pass {LARGEST_PDF // 10**6} MB. Split the lesson in two."
            )
        with output(path) as file:
            file.write(content)


def _scale_for(page_count: int) -> float:
    """The pixels a unit for a PDF of that many pages."""
    if page_count <= SHARP_PAGES:
        return SHARPEST
    # A page's pixels go as the square of this, so a power just over a half holds the size down.
    return max(SHARPEST * (SHARP_PAGES / page_count) ** 0.6, COARSEST)


def _with_few_colours(image: Image.Image) -> Image.Image:
    """The page with a palette, which makes it several times smaller. The paper stays pure white."""
    few = image.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    palette = few.getpalette() or []
    paper = few.getpixel((0, 0))  # The palette's entry for a corner, which is bare.
    assert isinstance(paper, int)
    palette[3 * paper : 3 * paper + 3] = PAPER.panel
    few.putpalette(bytes(palette))
    return few


def chunks(count: int, size: int) -> Iterator[range]:
    """The numbers below `count`, in runs of at most `size`."""
    return (range(first, min(first + size, count)) for first in range(0, count, size))
