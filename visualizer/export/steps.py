"""A search as a PDF for slides: the start, a page for each vertex expanded, and the result."""

from time import perf_counter
from typing import BinaryIO

from solver.errors import BadInput
from visualizer.controls.dialogs import Task
from visualizer.export.offscreen import SLICE, Offscreen
from visualizer.export.pages import add_picture_page, new_pdf
from visualizer.export.pdf_text import add_text
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END, Unit

MOST_EXPANDED = 150
PAGE_WIDTH = 254  # Millimetres.


def write_steps(offscreen: Offscreen, file: BinaryIO) -> Task:
    stage = offscreen.stage
    stage.playback.go_to_end()
    while stage.work(perf_counter() + SLICE) and _most_expanded(stage) <= MOST_EXPANDED:
        yield 0
    if _most_expanded(stage) > MOST_EXPANDED:
        pads = stage.scene.board.nouns.pads
        raise BadInput(
            f"This search expands over {MOST_EXPANDED} {pads}, too many for a page each."
        )
    stage.playback.set_pace(Unit.PAD, plays_by_step=True)
    yield from offscreen.record()
    stage.camera_controller.hold_all_along(stage.pictures())
    stage.skip_flight()
    width, height = offscreen.picture().get_size()
    unit = PAGE_WIDTH / width
    pdf = new_pdf("The steps of a search", (PAGE_WIDTH, height * unit))
    positions = [0, *_after_each_expansion(stage), THE_END]
    for done, position in enumerate(positions):
        stage.playback.go_to(position)
        stage.playback.finish_moving()
        add_picture_page(pdf, offscreen.picture())
        for line in offscreen.captions:
            add_text(pdf, line, unit, is_drawn=True)
        yield done / len(positions)
    file.write(pdf.output())


def _most_expanded(stage: Stage) -> int:
    return max(run.trace.expanded_by(len(run.trace)) for run in stage.runs)


def _after_each_expansion(stage: Stage) -> list[int]:
    timeline = stage.playback.timeline
    assert timeline
    stops = timeline.stops(Unit.PAD)
    first_with: dict[int, int] = {}  # The first stop at which so many pads have been expanded.
    for position in map(stops.at, range(stops.total)):
        steps = zip(stage.runs, timeline.steps_at(position), strict=True)
        first_with.setdefault(sum(run.trace.expanded_by(step) for run, step in steps), position)
    return [position for expanded, position in first_with.items() if expanded]
