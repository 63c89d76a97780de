"""The bars along the bottom: the status strip, the sentence and the playback controls."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.model.view import Motion, Transport
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas, Hotspot
from visualizer.ui.kit.fonts import REGULAR, SENTENCE, SMALL, Style
from visualizer.ui.kit.theme import blend
from visualizer.ui.layout import Layout, Mode

TIMELINE = "timeline"
KNOB = 18
ZOOM_ICONS = {"zoom-out": "minus", "zoom-in": "plus", "fit": "fit"}
UNDER_A_SLIDE = Style(SENTENCE.face, 18)  # So that the slide's own words are the largest.
TICK = Style(REGULAR, 11.5)


def margin(layout: Layout) -> float:
    return 18 if layout.is_narrow else 22


def draw_strip(canvas: Canvas, box: Box, has_top_edge: bool) -> Box:
    """Draws the empty status strip, and returns the room on it."""
    canvas.fill(box, canvas.theme.panel)
    if has_top_edge:
        canvas.fill(box.inset().take_top(1), canvas.theme.line)
    line = box.inset(18, 1)
    line.take_top(1)
    return line


def draw_zoom_buttons(canvas: Canvas, line: Box, commands: Mapping[str, Command]) -> None:
    """Takes their room from the right of `line`."""
    strip = line.take_right(len(ZOOM_ICONS) * 34 - 4, 12)
    for name, icon in ZOOM_ICONS.items():
        place = strip.take_left(30, 4).centred(30, min(line.height, widgets.HEIGHT))
        widgets.button(canvas, place, commands[name], icon=icon)


def draw_sentence(canvas: Canvas, band: Box, layout: Layout, words: str) -> None:
    """Draws what is happening, on one line or two."""
    theme = canvas.theme
    canvas.fill(band, theme.panel)
    if layout.mode is Mode.PRESENT or not layout.status.height:
        canvas.fill(band.take_top(1), theme.line)
    style = UNDER_A_SLIDE if layout.mode is Mode.PRESENT and layout.banner.height else SENTENCE
    band = band.inset(margin(layout))
    size = min(style.size, int(style.size * band.width / canvas.width_of(words, style)))
    if size * 2 * LEADING >= band.height:  # Smaller beats two lines, unless they can be larger.
        canvas.text(words, band, Style(style.face, size))
    else:
        canvas.paragraph(words, band, style)


def draw_transport(canvas: Canvas, band: Box, layout: Layout, transport: Transport) -> Box:
    """Draws the playback controls on their band, and returns the room left for the timeline."""
    canvas.fill(band, canvas.theme.panel)
    row = band.inset(margin(layout)).take_top(36).inset(0, 1)
    draw_zoom_buttons(canvas, row, transport.commands)
    draw_buttons(canvas, row, transport, layout.is_narrow)
    return row


def draw_buttons(canvas: Canvas, row: Box, transport: Transport, is_narrow: bool) -> None:
    """Takes their room from both ends of `row`."""

    def icon_buttons(**icons: str) -> None:
        for name, icon in icons.items():
            widgets.button(canvas, row.take_left(36, 5), transport.commands[name], icon=icon)

    label = "Pause" if transport.is_moving else "Replay" if transport.at_end else "Play"
    icon = "pause" if transport.is_moving else "play"
    icon_buttons(start="first", back="left")
    widgets.button(canvas, row.take_left(90, 5), transport.commands["play"], label, icon, True)
    icon_buttons(forward="right", end="last")
    row.take_left(8 if is_narrow else 14)
    if not is_narrow:
        place = row.take_left(canvas.width_of("Step by", SMALL), 8)
        canvas.text("Step by", place, SMALL, canvas.theme.muted)
    widgets.button_row(canvas, row, transport.units, [48, 48, 64], 4)
    label = f"{'' if is_narrow else 'Speed '}{transport.speed.label}"
    widgets.button(canvas, row.take_right(74 if is_narrow else 124), transport.speed, label)


def track_of(timeline_box: Box) -> Box:
    return timeline_box.inset(KNOB / 2).centred(timeline_box.width - KNOB, 6)


def draw_timeline(canvas: Canvas, row: Box, band: Box, motion: Motion) -> None:
    """Draws it along `row`, over whatever the last frame left on that stretch of `band`."""
    if row.width <= 80:
        return
    canvas.fill(Box(row.x, band.y, row.width, band.height), canvas.theme.panel)
    box = row.inset(14)
    theme, timeline, track = canvas.theme, motion.timeline, track_of(box)
    canvas.rounded(track, blend(theme.line, theme.panel, 0.5), 3)
    if timeline is None:
        return

    def up_to(fraction: float) -> Box:
        return Box(track.x, track.y, track.width * fraction, track.height)

    canvas.rounded(up_to(timeline.fraction(timeline.last)), theme.line, 3)
    played = up_to(timeline.fraction(motion.position))
    canvas.rounded(played, theme.accent, 3)
    walk = track.inset().take_right(track.width * (1 - timeline.search_share))
    if timeline.links:
        canvas.rounded(walk, blend(theme.route, theme.panel, 0.7), 3)
    if timeline.links and played.right > walk.x:
        canvas.rounded(walk.inset().take_left(played.right - walk.x), theme.route, 3)
    for fraction, label in timeline.ticks(max(int(track.width / 48), 1)):
        x = up_to(fraction).right
        canvas.fill(Box(x - 0.75, track.y - 5, 1.5, 16), theme.disabled)
        if box.height > 32:
            canvas.text(label, Box(x - 32, track.bottom + 8, 64, 14), TICK, theme.muted, "centre")
    knob = Box(played.right, track.centre[1], 0, 0)
    size = KNOB + 4 * (TIMELINE in (canvas.hovered, canvas.focus))
    canvas.icon("disc", knob, size, theme.ink if canvas.focus == TIMELINE else theme.accent)
    canvas.icon("disc", knob, size - 6, theme.panel)
    hint = f"Click or drag. {timeline.explanation}" + " Pink is the walk back." * bool(
        timeline.links
    )
    canvas.hotspots.append(Hotspot(TIMELINE, box, hint=hint))
