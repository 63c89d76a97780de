"""The bar along the bottom: the sentence, and under it the playback controls."""

from visualizer.model.command import Command
from visualizer.model.commands import COMMANDS, can_play
from visualizer.model.menus import opener
from visualizer.model.practice import Practice
from visualizer.model.scene import Unit
from visualizer.model.session import Session
from visualizer.model.timeline import Shared, Timeline
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fonts import REGULAR, SENTENCE, SMALL, Style
from visualizer.ui.kit.theme import blend
from visualizer.ui.layout import Layout

TIMELINE = "timeline"
KNOB = 18
TICK = Style(REGULAR, 11.5)


def draw(canvas: Canvas, session: Session, layout: Layout) -> None:
    theme, band = canvas.theme, layout.sentence.inset()
    canvas.fill(Box(band.x, band.y, band.width, band.height + layout.transport.height), theme.panel)
    canvas.fill(band.take_top(1), theme.line)
    margin = 14 if layout.is_narrow else 22
    band = band.inset(margin, 1)
    if isinstance(session.activity, Practice):
        _draw_feedback(canvas, session, session.activity, band)
        return
    sentence = session.activity.sentence
    if canvas.width_of(sentence, SENTENCE) * 0.86 <= band.width:  # Smaller beats two lines.
        canvas.text(sentence, band, SENTENCE)
    else:
        canvas.paragraph(sentence, band, Style(SENTENCE.face, 18))
    if canvas.has_controls:
        _draw_transport(
            canvas,
            session,
            layout.transport.inset(margin).take_top(widgets.HEIGHT + 4).inset(0, 2),
            layout,
        )


def _draw_feedback(canvas: Canvas, session: Session, practice: Practice, band: Box) -> None:
    theme, exercise = canvas.theme, practice.exercise
    box = band.take_right(156, 16).centred(156, widgets.HEIGHT + 4)
    is_primary = exercise.is_right is not None or exercise.needs_submitting
    command = Command("answer", practice.next_click, lambda s: practice.click(1), ("PageDown",))
    widgets.button(canvas, session, box, command, primary=is_primary)
    colour = {None: theme.ink, True: theme.success, False: theme.danger}[exercise.is_right]
    canvas.paragraph(exercise.feedback, band, SENTENCE, colour)


def _draw_transport(canvas: Canvas, session: Session, row: Box, layout: Layout) -> None:
    playback = session.stage.playback
    for name, icon in (
        ("start", "first"),
        ("back", "left"),
        ("play", ""),
        ("forward", "right"),
        ("end", "last"),
    ):
        if name == "play":
            is_moving = playback.is_playing or playback.is_waiting
            label, icon = (
                ("Pause", "pause")
                if is_moving
                else ("Replay" if playback.at_end else "Play", "play")
            )
            widgets.button(
                canvas, session, row.take_left(90, 5), COMMANDS[name], label, icon, primary=True
            )
        else:
            widgets.button(canvas, session, row.take_left(36, 5), COMMANDS[name], icon=icon)
    row.take_left(8 if layout.is_narrow else 14)
    if not layout.is_narrow:
        canvas.text(
            "Step by",
            row.take_left(canvas.width_of("Step by", SMALL), 8),
            SMALL,
            canvas.theme.muted,
        )
    lenses = session.stage.lenses
    round_word = lenses[0].round_word if len(lenses) == 1 else "layer"
    for unit in Unit:
        word = round_word if unit is Unit.LAYER else unit.value
        label = word if word.startswith("f ") else word.title()
        command = _unit_command(unit, word)
        widgets.button(
            canvas, session, row.take_left(64 if unit is Unit.LAYER else 48, 4), command, label
        )
    label = f"{'' if layout.is_narrow else 'Speed '}{playback.speed:g}×"
    speed = opener("speed", label, "Playback speed  ·  ↑ ↓")
    widgets.button(
        canvas, session, row.take_right(74 if layout.is_narrow else 124), speed, arrow="up"
    )
    _draw_timeline(canvas, session, row.inset(14), round_word)


def _unit_command(unit: Unit, word: str) -> Command:
    return Command(
        f"unit-{unit}",
        unit,
        lambda session: setattr(session.stage.playback, "unit", unit),
        ("S",),
        f"Step one {word} at a time",
        checked=lambda session: session.stage.playback.unit is unit,
    )


def track_of(timeline_box: Box) -> Box:
    return timeline_box.inset(KNOB / 2).centred(timeline_box.width - KNOB, 6)


def _draw_timeline(canvas: Canvas, session: Session, box: Box, round_word: str) -> None:
    theme, playback, track = canvas.theme, session.stage.playback, track_of(box)
    timeline = playback.timeline
    canvas.rounded(track, blend(theme.line, theme.panel, 0.5), 3)
    if timeline is None or not can_play(session):
        return

    def up_to(fraction: float) -> Box:
        return Box(track.x, track.y, track.width * fraction, track.height)

    canvas.rounded(up_to(timeline.fraction(timeline.last)), theme.line, 3)
    played = up_to(timeline.fraction(playback.position))
    canvas.rounded(played, theme.accent, 3)
    for fraction, label in timeline.ticks(max(int(track.width / 42), 1)):
        x = up_to(fraction).right
        canvas.fill(Box(x - 0.75, track.y - 5, 1.5, 16), theme.disabled)
        canvas.text(label, Box(x - 32, track.bottom + 8, 64, 14), TICK, theme.muted, "centre")
    knob = Box(played.right, track.centre[1], 0, 0)
    size = KNOB + 4 * (TIMELINE in (canvas.hovered, session.focus))
    canvas.icon("disc", knob, size, theme.ink if session.focus == TIMELINE else theme.accent)
    canvas.icon("disc", knob, size - 6, theme.panel)
    canvas.hotspots.append(
        Hotspot(TIMELINE, box, hint=f"Click or drag. {_measure(timeline, round_word)}")
    )


def _measure(timeline: Timeline, round_word: str) -> str:
    if isinstance(timeline, Shared):
        return f"The marks count pads {'reached' if timeline.by_reached else 'expanded'}."
    return f"Each {round_word} has the same width."
