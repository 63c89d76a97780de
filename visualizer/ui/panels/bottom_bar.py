"""The bars along the bottom: the status strip, the sentence and the playback controls."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.session.view import Motion, PlaybackBar
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas, Hotspot
from visualizer.ui.kit.colours import blend
from visualizer.ui.kit.fonts import REGULAR, SENTENCE, SMALL, Style
from visualizer.ui.layout import Layout, Mode

TIMELINE = "timeline"  # The name of its hotspot.
LEAST_TIMELINE = 80  # With no more width than this, it is left out.
TICK_SPACING = 48  # The least width for each tick along the timeline.
KNOB = 18
ZOOM_BUTTON = 30
ZOOM_GAP = 4
STEP_BUTTON = 36
PLAY_BUTTON = 90
STEP_GAP = 5
STEP_BUTTONS_WIDTH = 4 * STEP_BUTTON + PLAY_BUTTON + 4 * STEP_GAP
UNIT_GAP = 4
UNIT_WIDTHS: list[float] = [48, 48, 64]  # Of the buttons that choose what to step by, at least.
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
    strip = line.take_right(len(ZOOM_ICONS) * (ZOOM_BUTTON + ZOOM_GAP) - ZOOM_GAP, 12)
    for name, icon in ZOOM_ICONS.items():
        place = strip.take_left(ZOOM_BUTTON, ZOOM_GAP)
        place = place.centred(ZOOM_BUTTON, min(line.height, widgets.HEIGHT))
        widgets.button(canvas, place, commands[name], icon=icon)


def draw_sentence(canvas: Canvas, band: Box, layout: Layout, words: str) -> None:
    theme = canvas.theme
    canvas.fill(band, theme.panel)
    if layout.mode is Mode.PRESENT or not layout.status.height:
        canvas.fill(band.take_top(1), theme.line)
    style = UNDER_A_SLIDE if layout.mode is Mode.PRESENT and layout.banner.height else SENTENCE
    band = band.inset(margin(layout))
    size = min(style.size, int(style.size * band.width / (canvas.width_of(words, style) or 1)))
    # One line at that size is better than two, unless two lines could be set larger.
    if size * 2 * LEADING >= band.height:
        canvas.text(words, band, Style(style.face, size))
    else:
        canvas.paragraph(words, band, style)


def draw_playback_bar(canvas: Canvas, band: Box, layout: Layout, bar: PlaybackBar) -> Box:
    """Draws the playback controls on their band, and returns the room left for the timeline."""
    canvas.fill(band, canvas.theme.panel)
    row = band.inset(margin(layout)).take_top(36).inset(0, 1)
    draw_zoom_buttons(canvas, row, bar.commands)
    draw_buttons(canvas, row, bar, is_narrow=layout.is_narrow)
    return row


def draw_buttons(
    canvas: Canvas, row: Box, bar: PlaybackBar, is_narrow: bool, is_play_blue: bool = True
) -> None:
    """Draws the playback buttons, taking their room from both ends of `row`.

    A slide's buttons may share the row. A group that then has no room is left out: it has keys.
    """
    if row.width < STEP_BUTTONS_WIDTH:
        return
    _draw_step_buttons(canvas, row, bar, is_play_blue)
    row.take_left(8 if is_narrow else 14)
    if not is_narrow:
        place = row.take_left(canvas.width_of("Step by", SMALL), 8)
        canvas.text("Step by", place, SMALL, canvas.theme.muted)
    needed = [widgets.width_for(canvas, unit.label, padding=6) for unit in bar.units]
    widths = list(map(max, UNIT_WIDTHS, needed))
    if row.width >= sum(widths) + UNIT_GAP * len(widths):
        widgets.button_row(canvas, row, bar.units, widths, gap=UNIT_GAP)
    speed = bar.speed
    label, width = (speed.label, 74) if is_narrow else (f"Speed {speed.label}", 124)
    if row.width >= width:
        widgets.button(canvas, row.take_right(width), speed, label=label)


def _draw_step_buttons(canvas: Canvas, row: Box, bar: PlaybackBar, is_play_blue: bool) -> None:
    commands = bar.commands
    widgets.button(canvas, row.take_left(STEP_BUTTON, STEP_GAP), commands["start"], icon="first")
    widgets.button(canvas, row.take_left(STEP_BUTTON, STEP_GAP), commands["back"], icon="left")
    _draw_play_button(canvas, row.take_left(PLAY_BUTTON, STEP_GAP), bar, is_play_blue)
    widgets.button(canvas, row.take_left(STEP_BUTTON, STEP_GAP), commands["forward"], icon="right")
    widgets.button(canvas, row.take_left(STEP_BUTTON, STEP_GAP), commands["end"], icon="last")


def _draw_play_button(canvas: Canvas, place: Box, bar: PlaybackBar, is_play_blue: bool) -> None:
    if bar.is_moving:
        label = "Pause"
    elif bar.at_end:
        label = "Replay"
    else:
        label = "Play"
    icon = "pause" if bar.is_moving else "play"
    widgets.button(canvas, place, bar.commands["play"], label, icon, primary=is_play_blue)


def track_of(timeline_box: Box) -> Box:
    return timeline_box.inset(KNOB / 2).centred(timeline_box.width - KNOB, 6)


def draw_timeline(canvas: Canvas, row: Box, band: Box, motion: Motion) -> None:
    """Draws the timeline along `row`, over what the last frame left on that stretch of `band`."""
    if row.width <= LEAST_TIMELINE:
        return
    theme = canvas.theme
    canvas.fill(Box(row.x, band.y, row.width, band.height), theme.panel)
    box = row.inset(14)
    track = track_of(box)
    canvas.rounded(track, blend(theme.line, theme.panel, 0.5), 3)
    timeline = motion.timeline
    if timeline is None:
        return
    canvas.rounded(_up_to(track, timeline.fraction(timeline.last)), theme.line, 3)
    played = _up_to(track, timeline.fraction(motion.place))
    canvas.rounded(played, theme.accent, 3)
    hint = f"Click or drag. {timeline.explanation}"
    if timeline.links:
        walk = track.inset().take_right(track.width * (1 - timeline.search_share))
        _draw_walk_back(canvas, walk, played)
        hint += " In the pink part, the route is rebuilt."
    for fraction, label in motion.ticks(max(int(track.width / TICK_SPACING), 1)):
        x = _up_to(track, fraction).right
        canvas.fill(Box(x - 0.75, track.y - 5, 1.5, 16), theme.disabled)
        if box.height > 32:  # There is room for labels under the track.
            canvas.text(label, Box(x - 32, track.bottom + 8, 64, 14), TICK, theme.muted, "centre")
    _draw_knob(canvas, Box(played.right, track.centre[1], 0, 0))
    canvas.hotspots.append(Hotspot(name=TIMELINE, box=box, hint=hint))


def _up_to(track: Box, fraction: float) -> Box:
    return Box(track.x, track.y, track.width * fraction, track.height)


def _draw_walk_back(canvas: Canvas, walk: Box, played: Box) -> None:
    """Draws the walk back's stretch of the track, pale where it has not been played."""
    theme = canvas.theme
    canvas.rounded(walk, blend(theme.route, theme.panel, 0.7), 3)
    if played.right > walk.x:
        canvas.rounded(walk.inset().take_left(played.right - walk.x), theme.route, 3)


def _draw_knob(canvas: Canvas, centre: Box) -> None:
    theme = canvas.theme
    size = KNOB
    if TIMELINE in (canvas.hovered, canvas.focus):
        size += 4
    canvas.icon("disc", centre, size, theme.ink if canvas.focus == TIMELINE else theme.accent)
    canvas.icon("disc", centre, size - 6, theme.panel)
