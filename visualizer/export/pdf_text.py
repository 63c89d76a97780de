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

logging.getLogger("fontTools").setLevel(logging.ERROR)  # It tells of each table that it drops.


class PageCanvas(Canvas):
    """A canvas that leaves its words to the PDF, unless they are in a script that needs shaping."""

    def text(
        self, text: str, box: Box, style: Style, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Find the place of a line. It is drawn here only if the PDF could not draw it rightly."""
        if fonts.is_plain(text, style.face):
            self.surface.set_clip((0, 0, 0, 0))
        super().text(text, box, style, colour, align)
        self.surface.set_clip(None)


def letter(pdf: FPDF, line: Written, unit: float, is_drawn: bool) -> None:
    """Write a line where it lies on the page, which has `unit` millimetres a pixel.

    One that `is_drawn` there already is written unseen, to be searched, copied and read aloud.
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
    stretch = line.rect.width * unit / sum(widths)  # The two do not space letters quite alike.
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
        with suppress(TTLibError, ValueError):  # One of the system's may be of any kind.
            pdf.add_font(path, fname=path)
    return path.lower() in pdf.fonts
