"""Chooses the region that the camera should fit."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log, log2

from solver.area import Area, pruned
from solver.board import Pad
from visualizer.model.camera import Camera, Region
from visualizer.model.moment import Moment
from visualizer.model.scene import Scene

LEGIBLE_CELL = 22  # Below this, the view opens close to the start and widens with the search.
STILL_CELL = 30
SMALL_BOARD, SMALL_SEARCH = 30, 2_000
WIDENING = 1.5


def frame(scene: Scene, moments: Sequence[Moment], camera: Camera, whole: bool) -> Region:
    leg = max(scene.board.leaper)
    x, y = scene.start
    whole_region = _whole(scene, moments)
    reached = _union(_rounded_out(moment.extent) for moment in moments) if moments else whole_region
    ended = all(moment.is_end for moment in moments)
    if whole or ended or camera.cell_to_fit(whole_region) >= LEGIBLE_CELL * camera.scale:
        region = whole_region
    else:
        left, right, bottom, top = reached
        spread = max(x - left, right - x, y - bottom, top - y, 3 * leg)
        radius = WIDENING ** ceil(log(spread, WIDENING))
        region = _overlap(whole_region, (x - radius, x + radius, y - radius, y + radius))
    # A closed area already holds all that the search can reach.
    spills = [_rounded_out(m.extent) for m in moments if not m.trace.area.on_board().is_closed]
    # If even the finished search is legible, one still view serves from start to end.
    finals = [
        Moment(m.run, len(m.trace) - 1).extent
        for m in moments
        if m.trace.is_complete and len(m.marks) < SMALL_SEARCH
    ]
    if finals and camera.cell_to_fit(_union([whole_region, *finals])) >= STILL_CELL * camera.scale:
        spills = [*finals]
    left, right, bottom, top = _union([region, *spills])
    rim = 0.7 if scene.board.size else min(leg, 1.75)  # Room for the hops that land outside.
    return left - rim, right + rim, bottom - rim, top + rim


def mirror_images(pad: Pad, start: Pad) -> list[Pad]:
    """`pad` reflected left to right, top to bottom, and both, about the start."""
    x, y = pad
    far_x, far_y = 2 * start[0] - x, 2 * start[1] - y
    return [(far_x, y), (x, far_y), (far_x, far_y)]


def _whole(scene: Scene, moments: Sequence[Moment]) -> Region:
    board, problem = scene.board, scene.problem
    if board.size and max(board.size) <= SMALL_BOARD and not scene.mirror:
        return Area(board).on_board().edges
    if problem is None:
        (x, y), reach = scene.start, max(4, max(board.leaper) + 1)
        return x - reach, x + reach, y - reach, y + reach
    regions: list[Region] = []
    for moment in moments:
        area = moment.trace.area.on_board()
        is_boxed = moment.trace.area.is_closed
        regions.append(area.edges if is_boxed else pruned(problem, "box", 2).on_board().edges)
        run = moment.run
        extras = [
            *(run.true_route or [] if moment.is_end else []),
            run.mirrored_target or problem.target,
        ]
        regions += ((x, x, y, y) for x, y in extras)
    if scene.mirror:
        regions += ((x, x, y, y) for x, y in mirror_images(problem.target, problem.start))
    return _union(regions)


def _rounded_out(region: Region) -> Region:
    """Grow a region to coarse steps, so that the view widens now and then instead of creeping."""
    left, right, bottom, top = region
    step = 2 ** max(floor(log2(max(right - left, top - bottom, 1))) - 3, 0)
    return (
        floor(left / step) * step,
        ceil(right / step) * step,
        floor(bottom / step) * step,
        ceil(top / step) * step,
    )


def _union(regions: Iterable[Region]) -> Region:
    lefts, rights, bottoms, tops = zip(*regions, strict=True)
    return min(lefts), max(rights), min(bottoms), max(tops)


def _overlap(one: Region, other: Region) -> Region:
    return (
        max(one[0], other[0]),
        min(one[1], other[1]),
        max(one[2], other[2]),
        min(one[3], other[3]),
    )
