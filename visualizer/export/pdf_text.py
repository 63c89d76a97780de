"""Puts words into a PDF as real text, in the fonts that the window draws them with."""

import logging
from contextlib import suppress

from fontTools.ttLib import TTLibError
from fpdf import FPDF
from fpdf.enums import TextMode

from visualizer.ui.kit import fonts
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Align, Canvas, Written
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import Style

logging.getLogger("fontTools").setLevel(logging.ERROR)  # It logs each table that it drops.


class PageCanvas(Canvas):
    """A canvas that only records its text, for the PDF to draw, unless the script needs shaping."""

    def text(
        self, text: str, box: Box, style: Style, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Record where the text goes. Draw it only if the PDF could not draw it correctly."""
        if fonts.is_plain(text, style.face):
            self.surface.set_clip((0, 0, 0, 0))
        super().text(text, box, style, colour, align)
        self.surface.set_clip(None)


def add_text(pdf: FPDF, line: Written, unit: float, is_drawn: bool) -> None:
    """Write a line where it lies on the page, which has `unit` millimetres a pixel.

    If the picture already shows the line (`is_drawn`), the text is invisible. It can still be
    searched, copied and read aloud.
    """
    pieces = fonts.pieces_by_font(line.text, line.face)
    pieces = [(text, font, share) for text, font, share in pieces if _add_font(pdf, font)]
    points = line.pixels * unit * 72 / 25.4
    widths = []
    pdf.set_stretching(100)
    for text, font, share in pieces:
        pdf.set_font(font, size=points * share)
        widths.append(pdf.get_string_width(text))
    if not sum(widths):
        return
    stretch = line.rect.width * unit / sum(widths)  # fpdf2 and pygame space letters differently.
    pdf.set_stretching(100 * stretch)
    pdf.set_text_color(*line.colour)
    pdf.text_mode = TextMode.INVISIBLE if is_drawn else TextMode.FILL
    x = line.rect.left * unit
    baseline = (line.rect.centery + fonts.BASELINE * line.pixels) * unit
    for (text, font, share), width in zip(pieces, widths, strict=True):
        pdf.set_font(font, size=points * share)
        pdf.text(x, baseline, text)
        x += width * stretch


def _add_font(pdf: FPDF, path: str) -> bool:
    if path.lower() not in pdf.fonts:
        # A system font may be in a format that fpdf2 rejects.
        with suppress(TTLibError, ValueError):
            pdf.add_font(path, fname=path)
    return path.lower() in pdf.fonts
