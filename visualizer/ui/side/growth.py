"""The Growth panel: pads expanded against distance, with a curve for each pane's search."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from visualizer.replay.recording.growth import MOST_EXPANDED, Curve, CurveEnd, Sample
from visualizer.replay.recording.moment import Moment
from visualizer.session.view import View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import BODY, BOLD, MEDIUM, REGULAR, SMALL, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.panels import counters
from visualizer.ui.side import Panel, wide_width
from visualizer.words import count, listed, pruning_name, round_up

AXIS = Style(REGULAR, 14)
NAME = Style(BOLD, 14.5)
FIGURE = Style(BOLD, 22)
SENTENCE = Style(MEDIUM, 16)
LINE = 18  # The height of small text.
FIGURE_LINE = 26
MARK = 7  # The width of a point. The last point of a curve is 1.5 times as wide.
LABEL_GAP = 10  # From the end of a curve to its label.
LEAST_PADS = 5  # The least value at the top of the vertical axis.
EXPLANATION = "Each point is one search, to a pad on the route."
EFFORT_HEIGHT = 24


class Series(NamedTuple):
    title: str
    pruning: str  # Given only if both panes have the same search.
    curve: Curve
    moment: Moment
    colour: Colour
    shape: str

    @property
    def name(self) -> str:
        return f"{self.title} ({self.pruning})" if self.pruning else self.title

    @property
    def shown(self) -> tuple[Sample, ...]:
        return self.curve.played_by(self.moment)


class Axes(NamedTuple):
    box: Box
    most_hops: int
    most_pads: int

    def point(self, hops: int, expanded: int) -> Point:
        x = self.box.x + self.box.width * hops / self.most_hops
        y = self.box.bottom - self.box.height * expanded / self.most_pads
        return x, y

    def path(self, series: Series) -> list[Point]:
        return [self.point(sample.hops, sample.expanded) for sample in series.shown]


def draw(canvas: Canvas, box: Box, view: View) -> None:
    if not view.curves:
        reason = "Growth is measured only for the built-in searches."
        canvas.paragraph(reason, box.take_top(60), BODY, canvas.theme.muted)
        return
    all_series = _series_of(canvas, view)
    lines = [box.take_top(EFFORT_HEIGHT) for _ in all_series]
    for series, line in zip(all_series, lines, strict=True):
        canvas.icon(series.shape, line.take_left(12, 8), 10, series.colour)
    counters.draw(canvas, lines, view.pictures, shows_effort=True)
    foot = box.take_bottom((1 + len(all_series)) * SENTENCE.size * LEADING + 4, 6)
    canvas.paragraph(_sentence(all_series), foot, SENTENCE)
    canvas.text("Pads expanded", box.take_top(LINE + 4, FIGURE_LINE), AXIS, canvas.theme.muted)
    box.take_right(max(_label_width(canvas, series) for series in all_series), LABEL_GAP)
    axes = _draw_axes(canvas, box, _most_hops(view.curves), _most_pads(all_series))
    for series in all_series:
        _draw_curve(canvas, series, axes.path(series))
    _draw_labels(canvas, axes, all_series)


def _series_of(canvas: Canvas, view: View) -> list[Series]:
    looks = [(canvas.theme.accent, "disc"), (canvas.theme.ink, "square")]
    methods = view.scene.methods
    is_one_search_twice = len(methods) == 2 and methods[0].algorithm == methods[1].algorithm
    all_series = []
    for pane, method in enumerate(methods):
        explainer = view.pictures[pane].explainer
        assert explainer
        colour, shape = looks[pane]
        series = Series(
            title=explainer.run.search.title,
            pruning=pruning_name(*method.pruning(view.scene.board)) if is_one_search_twice else "",
            curve=view.curves[pane],
            moment=explainer.moment,
            colour=colour,
            shape=shape,
        )
        all_series.append(series)
    return all_series


def _most_hops(curves: list[Curve]) -> int:
    """The end of the horizontal axis: a multiple of five."""
    longest = max(curve.stopped_at or curve.distance for curve in curves)
    return 5 * ceil(max(longest, 1) / 5)


def _most_pads(all_series: list[Series]) -> int:
    figures = [LEAST_PADS]
    for series in all_series:
        figures += [sample.expanded for sample in series.curve.samples]
        if series.curve.ending is None:  # Make room now, or the plot would jump at each sample.
            figures.append(min(series.moment.expanded, MOST_EXPANDED))
    return max(figures)


def _draw_axes(canvas: Canvas, box: Box, most_hops: int, most_pads: int) -> Axes:
    theme = canvas.theme
    name_line = box.take_bottom(LINE)
    numbers_line = box.take_bottom(LINE, 7)
    widest_number = "0,000" if most_pads < 10_000 else "100,000"
    margin = box.take_left(canvas.width_of(widest_number, AXIS), 9)
    axes = Axes(box=box, most_hops=most_hops, most_pads=most_pads)
    hairline = canvas.pixels(1) / canvas.scale  # Whole pixels, so that all lines are alike.
    for pads in range(0, most_pads + 1, round_up(most_pads / 5)):
        _, y = axes.point(0, pads)
        canvas.fill(Box(box.x, y - 0.5, box.width, hairline), theme.line if pads else theme.muted)
        place = Box(margin.x, y - LINE / 2, margin.width, LINE)
        canvas.text(f"{pads:,}", place, AXIS, theme.muted, "right")
    most_numbers = min(box.width / (canvas.width_of(f"{most_hops:,}", AXIS) + 12), 5)
    for hops in range(0, most_hops + 1, round_up(most_hops / max(most_numbers, 1))):
        x, _ = axes.point(hops, 0)
        canvas.fill(Box(x - 0.5, box.bottom, hairline, 5), theme.muted)
        canvas.text(f"{hops:,}", Box(x - 25, numbers_line.y, 50, LINE), AXIS, theme.muted, "centre")
    place = Box(box.x, name_line.y, box.width, LINE).inset(-30)
    canvas.text("Distance, in hops", place, AXIS, theme.muted, "centre")
    return axes


def _draw_curve(canvas: Canvas, series: Series, path: list[Point]) -> None:
    nudge = 0.5 / canvas.scale  # Lines run through the middles of pixels, and marks between them.
    for start, end in pairwise((x - nudge, y - nudge) for x, y in path):
        canvas.line(start, end, series.colour, 2.5)
    for x, y in path:
        size = 1.5 * MARK if (x, y) == path[-1] else MARK
        canvas.icon(series.shape, Box(x - 1, y - 1, 2, 2), size, series.colour)


def _label_width(canvas: Canvas, series: Series) -> float:
    """The room for a label. It is the same for any figure, so that the plot stands still."""
    return max(
        canvas.width_of(series.title, NAME),
        canvas.width_of(series.pruning, SMALL),
        canvas.width_of("00,000", FIGURE),
    )


def _draw_labels(canvas: Canvas, axes: Axes, all_series: list[Series]) -> None:
    """Labels each curve that has begun. Two labels that would meet are put one over the other."""
    begun = [series for series in all_series if len(series.shown) > 1]
    begun.sort(key=lambda series: series.shown[-1].expanded)
    paths = [axes.path(series) for series in begun]
    places = [_label_place(canvas, axes, series, paths) for series in begun]
    if len(places) == 2 and canvas.rect(places[0]).colliderect(canvas.rect(places[1])):
        lower, upper = places
        lower.y = max(lower.y, axes.box.y - FIGURE_LINE + upper.height)
        upper.y = lower.y - upper.height
        for place in places:
            place.x = max(path[-1][0] for path in paths) + LABEL_GAP
    for series, place in zip(begun, places, strict=True):
        _draw_label(canvas, series, place)


def _label_place(canvas: Canvas, axes: Axes, series: Series, paths: list[list[Point]]) -> Box:
    """Just right of the end of a curve, or else right of whichever curve is in the way."""
    x, y = axes.path(series)[-1]
    height = FIGURE_LINE + (2 * LINE if series.pruning else LINE)
    top = min(max(y - height / 2, axes.box.y - FIGURE_LINE), axes.box.bottom - MARK - height)
    place = Box(x + LABEL_GAP, top, _label_width(canvas, series), height)
    for path in paths:
        for (from_x, from_y), (to_x, to_y) in pairwise(path):
            is_level = min(from_y, to_y) < place.bottom and max(from_y, to_y) > place.y
            if is_level and from_x < place.right:
                place.x = max(place.x, to_x + LABEL_GAP)
    return place


def _draw_label(canvas: Canvas, series: Series, box: Box) -> None:
    canvas.fill(box, canvas.theme.panel)  # The lines of the grid pass under it.
    canvas.text(series.title, box.take_top(LINE), NAME, series.colour)
    if series.pruning:
        canvas.text(series.pruning, box.take_top(LINE), SMALL, series.colour)
    canvas.text(f"{series.shown[-1].expanded:,}", box, FIGURE, series.colour)


def _sentence(all_series: list[Series]) -> str:
    """What the curves show, once all are measured: how they grow, or why a curve stops early."""
    endings = [series.curve.ending for series in all_series]
    if None in endings:
        return "Measuring…"
    if CurveEnd.NO_ROUTE in endings:
        return "No route leads to the target, so there is nothing to measure."
    if CurveEnd.TOO_FAR in endings:
        return "The route to the target takes too long to find. Choose a nearer target."
    is_played = all(len(series.shown) >= len(series.curve.samples) for series in all_series)
    if CurveEnd.WITHHELD in endings or not is_played:
        return EXPLANATION
    stopped = [series for series in all_series if series.curve.stopped_at is not None]
    if stopped:
        return " ".join(map(_why_it_stops, stopped))
    if not all(series.moment.trace.counts_hops for series in all_series):
        return "A pad in or behind a storm takes more work, so a curve may rise and fall."
    return _growth_sentence(all_series)


def _why_it_stops(series: Series) -> str:
    hops = count(series.curve.stopped_at or 0, "hop")
    if series.curve.ending is CurveEnd.LOST:
        return f"{series.name} never finds the pad that is {hops} away."
    return f"At {hops}, {series.name} expands over {MOST_EXPANDED:,} pads: too many to plot."


def _growth_sentence(all_series: list[Series]) -> str:
    """How the work grows over the longest doubling of the distance that was sampled."""
    distances = [sample.hops for sample in all_series[0].shown]  # They are the same for all.
    near = max(hops for hops in distances if 2 * hops in distances)
    if near == 0:
        return "Choose a farther target, and see how the work grows."
    phrases = []
    for series in all_series:
        work = dict(series.shown)
        phrase = f"by\N{NO-BREAK SPACE}{work[2 * near] / work[near]:,.1f}".removesuffix(".0")
        if len(all_series) == 2:
            phrase += f" for {series.name}"
        phrases.append(phrase)
    return f"Going from {count(near, 'hop')} to {2 * near:,} multiplies the work {listed(phrases)}."


PANEL = Panel(draw, width=wide_width, suits=lambda explainer: explainer.is_built_in)
